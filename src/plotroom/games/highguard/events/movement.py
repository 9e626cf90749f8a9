"""Events of forming up, maneuvering and leaving."""

from typing import NamedTuple

from plotroom.games.highguard.records import FULLY_ON, Posture, Range, Station
from plotroom.games.highguard.words import POSTURE_WORDS
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import SideId, UnitId, event


@event("A unit moves between the line and the reserve.")
class TakesStation(NamedTuple):
    unit: UnitId
    station: Station

    def narrate(self, cast: Cast) -> str:
        move = "joins the line" if self.station == Station.LINE else "falls back to the reserve"
        return f"{cast.name(self.unit)} {move}."


@event("Craft leave their carrier.")
class Launched(NamedTuple):
    unit: UnitId
    carrier: UnitId
    station: Station

    def narrate(self, cast: Cast) -> str:
        carrier, unit = cast.name(self.carrier), cast.name(self.unit)
        return f"{carrier} launches {unit} into the {self.station.words}."


@event("Craft go back aboard their carrier.")
class Landed(NamedTuple):
    unit: UnitId
    carrier: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.carrier)} recovers {cast.name(self.unit)}."


@event("A side shows its line and its reserve.")
class Deployed(NamedTuple):
    side: SideId
    line: int
    reserve: int

    def narrate(self, cast: Cast) -> str:
        line, reserve = self.line or "none", self.reserve or "none"
        return f"{cast.sides[self.side]}: {line} in the line, {reserve} in reserve."


@event("The side with the initiative sets the range, except as a battle opens.")
class RangeSet(NamedTuple):
    attacker: SideId
    range: Range
    is_chosen: bool

    def narrate(self, cast: Cast) -> str:
        at = self.range.words
        choice = f", and chooses {at} range" if self.is_chosen else f". The range is {at}"
        return f"{cast.sides[self.attacker]} has the initiative{choice}."


@event("A ship that can neither move nor fire is left behind, and may be boarded.")
class Abandoned(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} is left adrift as its fleet opens the range."


@event("A unit will evade, run or jump this round.")
class Declares(NamedTuple):
    unit: UnitId
    posture: Posture
    agility: int

    def narrate(self, cast: Cast) -> str:
        posture = POSTURE_WORDS[self.posture]
        return f"{cast.name(self.unit)} is {posture}, at agility {self.agility}."


@event("A ship turns its black globe on, for part or all of the time.")
class Flickers(NamedTuple):
    unit: UnitId
    tenths: int

    def narrate(self, cast: Cast) -> str:
        setting = "fully on" if self.tenths == FULLY_ON else f"flickering at {10 * self.tenths}%"
        return f"{cast.name(self.unit)} has its black globe {setting}."


@event("A unit leaves the main action to chase those that run.")
class Pursues(NamedTuple):
    unit: UnitId
    agility: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} pursues at agility {self.agility}."


@event("A unit breaks off. It escapes unless a pursuer is as agile.")
class Runs(NamedTuple):
    unit: UnitId
    agility: int
    is_caught: bool

    def narrate(self, cast: Cast) -> str:
        fate = "cannot shake off the pursuit" if self.is_caught else "escapes"
        return f"{cast.name(self.unit)} runs at agility {self.agility}, and {fate}."


@event("The main action is decided, so the runners and their pursuers now fight.")
class ChaseBegins(NamedTuple):
    units: int

    def narrate(self, cast: Cast) -> str:
        return f"The battle follows the chase, with {counted(self.units, 'unit')}."


@event("A ship leaves the battle for good, with any craft that are aboard.")
class Jumped(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} jumps out."
