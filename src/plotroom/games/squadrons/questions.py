"""What the rules ask a player."""

from typing import NamedTuple

from plotroom.games.squadrons.records import Station
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import dice
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import Named, OneOf, Ref, Refers, UnitId, YesNo, asks


@asks(
    "station",
    "A squadron in the line fires, and shields the reserve. One in reserve can repair or jump out.",
    OneOf(
        {
            Station.LINE: "In the line of battle",
            Station.RESERVE: "In reserve",
            Station.RECOVERY: "In reserve, waiting to be recovered",
        }
    ),
    effects={
        "line": "It fires, and can be fired on.",
        "reserve": "It does not fire, and may repair or jump out.",
        "recovery": "It goes aboard a tender, and defends badly meanwhile.",
    },
    needs={
        "line": "not once its fleet must break off.",
        "recovery": "only for a rider.",
    },
)
class WhichStation(NamedTuple):
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Where does {cast.name(self.squadron)} stand this round?"


@asks(
    "launch",
    "A tender in reserve may launch its riders. Aboard, they cannot fight, and share its fate.",
    OneOf(
        {
            Station.LINE: "Launch to the line",
            Station.RESERVE: "Launch to the reserve",
            Station.ABOARD: "Stay aboard",
        }
    ),
)
class WhetherToLaunch(NamedTuple):
    rider: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Is {cast.name(self.rider)} launched?"


@asks(
    "target",
    "A squadron in the line throws all its dice at one enemy. Firers may double up, or reach the "
    "reserve, only if enough are left to engage the whole of the enemy's line.",
    Ref(Refers.ENEMY, "Attack {}"),
    limits="An enemy is missing if firing on it would leave one in its line without an attacker.",
)
class WhichTarget(NamedTuple):
    firer: UnitId
    dice: int

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.firer)} attack with its {dice(self.dice)}?"


@asks(
    "fire_back",
    "A squadron that is attacked in reserve may fire on an attacker, but then cannot repair.",
    Ref(Refers.ENEMY, "Attack {}"),
    Named(NOBODY, "hold fire", "Hold fire, to repair or be recovered"),
)
class WhetherToFireBack(NamedTuple):
    firer: UnitId
    dice: int

    def narrate(self, cast: Cast) -> str:
        return f"Does {cast.name(self.firer)} fire back with its {dice(self.dice)}?"


@asks(
    "bonus",
    "An admiral who won the contest of tactics has a few extra attack dice. A firer may use one.",
    YesNo("Add a die", "Keep it for later"),
)
class WhetherToSpendBonus(NamedTuple):
    firer: UnitId
    left: int

    def narrate(self, cast: Cast) -> str:
        firer = cast.name(self.firer)
        return f"Does {firer} use one of the admiral's bonus dice ({self.left} left)?"


@asks(
    "tender",
    "A rider has no jump drive, so it can leave the battle only aboard a tender with room.",
    Ref(Refers.UNIT, "Go aboard {}"),
    Named(NOBODY, "stay out", "Stay out"),
)
class WhichTender(NamedTuple):
    rider: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Which tender recovers {cast.name(self.rider)}?"


@asks(
    "jump",
    "A squadron in reserve that was not attacked may leave for good. It survives, but the side "
    "that is last in the system wins.",
    YesNo("Jump out of the battle", "Stay"),
    effects={
        "yes": "It is safe, and never comes back.",
        "no": "It stays in reserve, and can fight again.",
    },
)
class WhetherToJump(NamedTuple):
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Does {cast.name(self.squadron)} jump out?"
