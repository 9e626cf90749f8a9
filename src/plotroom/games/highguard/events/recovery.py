"""Events of the terminal step, and of the aftermath."""

from typing import NamedTuple

from plotroom.formats.ehex import DIGITS
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.words import batteries_of, equipment
from plotroom.kernel.cast import Cast
from plotroom.kernel.vocabulary import UnitId, event


@event("A ship that is adrift is boarded. If it is taken, its side loses it.")
class Boarded(NamedTuple):
    boarder: UnitId
    prize: UnitId
    is_taken: bool

    def narrate(self, cast: Cast) -> str:
        fate = "takes it" if self.is_taken else "is thrown back"
        return f"{cast.name(self.boarder)} boards {cast.name(self.prize)}, and {fate}."


@event("Damage control restores one factor, or one battery.")
class Repaired(NamedTuple):
    unit: UnitId
    system: System
    factor: int
    batteries: int

    def narrate(self, cast: Cast) -> str:
        unit, system = cast.name(self.unit), self.system
        if self.batteries:
            return f"{unit} jury-rigs a battery, and has {batteries_of(self.batteries, system)}."
        return f"{unit} jury-rigs its {equipment(system)} back to {DIGITS[self.factor]}."


@event("A spare crew is woken from cold sleep, which makes good one crew hit.")
class WatchWoken(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} wakes its frozen watch."


@event("Craft aboard their carrier take on missiles and sand.")
class Rearmed(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} is rearmed."


@event("The battle is over, and some craft have no carrier or base to go to.")
class Stranded(NamedTuple):
    unit: UnitId
    craft: int

    def narrate(self, cast: Cast) -> str:
        unit = cast.name(self.unit)
        return f"{unit} has nowhere to land: {self.craft} craft lost or surrendered."


@event("After the battle, a weakened squadron fills up another of its type.")
class Merged(NamedTuple):
    unit: UnitId
    into: UnitId
    craft: int
    strength: int

    def narrate(self, cast: Cast) -> str:
        unit, into = cast.name(self.unit), cast.name(self.into)
        return f"{unit} gives {self.craft} craft to {into}, which now has {self.strength}."
