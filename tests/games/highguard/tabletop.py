"""Small forces for tests, and a table that is rigged by the kind of each throw."""

from support import Rigged, blue_and_red

from plotroom.games.highguard.attack import attack, name_salvo, open_volley, ready_batteries
from plotroom.games.highguard.events.throws import InitiativeRoll
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.records import Phase, Range


def ship(name="Ship", **values):
    """Size K, with no modifier to hit it, and no automatic criticals from light weapons."""
    basics = {"size": "K", "jump": 1, "maneuver": 4, "power_plant": 4, "agility": 0, "computer": 5}
    return {"name": name} | basics | values


def fighters(name="Fighter", **values):
    basics = {"count": 10, "tl": 13, "mounts": {"beam_laser": 1}, "computer": 5, "agility": 0}
    return {"name": name} | basics | values


def battle(blue, red, rounds=20, sides=({}, {}), **rules):
    side = blue_and_red(blue, red, sides, doctrine="stand")
    return {"game": "highguard", "rounds": rounds, "rules": rules, "side": side}


def lone_attack(table, battle, firer, weapon, batteries, target):
    """One salvo at a target whose defenses are all ready, on a battle that is only set up.

    The firer must have that many batteries of the weapon, and `battle.range` be within its reach.
    """
    for fleet in battle.fleets:
        ready_batteries(battle, fleet, fleet.units)
    open_volley(battle)
    name_salvo(table, battle, firer, weapon, batteries, target)
    attack(table, battle, target)


class Tabletop(Rigged):
    """`dice` maps a kind of throw to its totals in order. After those, Blue wins the initiative
    and every other throw is the lowest possible."""

    def __init__(self, scenario, dice=None, choices=None):
        super().__init__(scenario, choices=choices)
        self.queues = {kind: list(totals) for kind, totals in (dice or {}).items()}
        self.units = self.battle.units

    def next_dice(self, throw):
        if queue := self.queues.get(type(throw.subject)):
            return queue.pop(0)
        if isinstance(throw.subject, InitiativeRoll) and throw.side == 0:
            return 12
        return [1] * throw.dice

    def rounds(self, count=1):
        for _ in range(count):
            self.through(Phase.TERMINAL)
        return self

    def strike(self, weapon, firer=0, target=1, batteries=1, at=Range.SHORT):
        self.battle.range = at
        lone_attack(self, self.battle, self.units[firer], weapon, batteries, self.units[target])
        rebuild_rosters(self, self.battle)
        return self

    @property
    def ending(self):
        return self.writer.outcome(), self.writer.ending(self.battle).name
