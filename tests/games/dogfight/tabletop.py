"""The bundled duel, set up for one round with given dice and choices."""

from support import Rigged

import plotroom
from plotroom.games.dogfight.questions import WhichManeuver
from plotroom.games.dogfight.records import Maneuver, Phase

VIPER, MIG = 0, 1
CANNON, MISSILE = 0, 1  # the Viper's


def duel(dice=(), viper=Maneuver.MOVE, mig=Maneuver.MOVE, choices=(), preset=(), **changes):
    """Played up to the first maneuvers, with the Viper on the MiG's tail.

    In a change's name, `Viper__hp` is the Viper's HP.
    """
    changes = {"Maverick.pursuer": True, "radar_roll": "never"} | {
        _path(key): value for key, value in changes.items()
    }
    flown = [(WhichManeuver(VIPER), viper), (WhichManeuver(MIG), mig)]
    scenario = plotroom.load("dogfight/maverick", rules=preset, set=changes)
    return Tabletop(scenario, dice, [*choices, *flown]).until(Phase.MANEUVERS)


def _path(key):
    side = {"Viper": "Maverick.", "MiG": "Russian."}.get(key.partition("__")[0], "")
    return side + key.replace("__", ".")


class Tabletop(Rigged):
    def until(self, phase):
        self.step()
        while self.battle.clock.phase != phase and not self.battle.clock.is_over:
            self.step()
        return self

    def round(self):
        """Play on to the next round's upkeep, which must take all the dice."""
        self.until(Phase.UPKEEP)
        assert not self.dice
        return self

    @property
    def viper(self):
        return self.battle.craft[VIPER]

    @property
    def mig(self):
        return self.battle.craft[-1]

    def targets(self, test):
        return [throw.modifier for throw in self.throws if throw.subject[-1] is test]
