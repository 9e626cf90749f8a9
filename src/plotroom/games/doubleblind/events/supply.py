"""Events of resupply. The enemy hears nothing of a squadron that stays covered."""

from typing import NamedTuple

from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event


@event("A squadron takes on the fuel for another jump.")
class Refuelled(NamedTuple):
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.squadron)} refuels."


@event("A base, or supply in its hex, gives a squadron back some points.")
class Repaired(NamedTuple):
    squadron: UnitId
    points: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.squadron)} has {counted(self.points, 'point')} repaired."


@event("A base gives a squadron back supply that it has spent.")
class Reloaded(NamedTuple):
    squadron: UnitId
    supply: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.squadron)} reloads at the base, and has supply {self.supply}."


@event("Supply is used up on fuel or repairs in its hex.")
class SpentSupply(NamedTuple):
    squadron: UnitId
    factors: int
    left: int

    def narrate(self, cast: Cast) -> str:
        left = self.left or "none"
        return f"{cast.name(self.squadron)} spends {self.factors} supply, and has {left} left."


@event("A convoy lands its supply on the world that it was bound for, and scores.")
class Delivered(NamedTuple):
    squadron: UnitId
    system: PlaceId
    supply: int
    score: int

    def narrate(self, cast: Cast) -> str:
        cargo = f"{self.supply} supply on {cast.places[self.system]}"
        return f"{cast.name(self.squadron)} lands {cargo}, which scores {self.score}."


@event("Only damage that lasts is scored, so hidden repairs are counted at the end.")
class RepairsDeclared(NamedTuple):
    side: SideId
    points: int

    def narrate(self, cast: Cast) -> str:
        repairs = f"{counted(self.points, 'point')} of repairs made under cover"
        return f"{cast.sides[self.side]} declares {repairs}, which its enemy no longer scores."
