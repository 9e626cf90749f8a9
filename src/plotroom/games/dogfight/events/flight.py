"""Events of contact, maneuvers and the chase."""

from typing import NamedTuple

from plotroom.games.dogfight.records import Maneuver
from plotroom.games.dogfight.words import band_name, maneuver_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import UnitId, event


@event("A side finds its enemy first, and starts on its tail.")
class DetectsFirst(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} finds the enemy first, and starts as pursuer."


@event("A side that hid was not found. It may slip away, or attack by surprise.")
class Ambushes(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} comes in unseen."


@event("An ambushed pilot can neither fire nor dodge in the first round.")
class Freezes(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"The pilot of {cast.name(self.craft)} freezes."


@event("A side shows its maneuver for the round.")
class Declares(NamedTuple):
    leader: UnitId
    wingmen: int
    maneuver: Maneuver
    risk: int
    is_high_g: bool

    def narrate(self, cast: Cast) -> str:
        company = f", with {counted(self.wingmen, 'wingman', 'wingmen')}," if self.wingmen else ""
        maneuver = maneuver_name(self.maneuver, self.risk, self.is_high_g)
        return f"{cast.name(self.leader)}{company} declares {maneuver}."


@event("A stunt works. The leader's adds to the Chase Roll.")
class StuntMade(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} pulls off the stunt."


@event("A craft nearly goes out of control, and can do nothing next round but recover.")
class CloseCall(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} has a close call, and must spend next round recovering."


@event("A craft spends the round regaining control.")
class Recovers(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} fights its way back under control."


@event("The highest rolls fail, however good the pilot.")
class Fluke(NamedTuple):
    craft: UnitId
    sure_failure: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} fumbles: {self.sure_failure} or more always fails."


@event("A side has halted, or cannot follow, and so gives up its speed in the chase.")
class IsStatic(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return (
            f"{cast.name(self.craft)} is static: it has no speed bonus, and cannot move the range."
        )


@event("The side that makes its Chase Roll by more wins. A wide margin moves the range.")
class WinsContest(NamedTuple):
    leader: UnitId  # nobody, in a tie
    margin: int

    def narrate(self, cast: Cast) -> str:
        if not self.margin:
            return "The chase is a tie."
        return f"{cast.name(self.leader)} wins the chase by {self.margin}."


@event("A side becomes the pursuer, and its forward weapons bear.")
class GetsOnTheTail(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} gets on the enemy's tail."


@event("The pursuer is still the pursuer.")
class StaysOnTheTail(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} stays on the enemy's tail."


@event("The quarry wins the chase, so its enemy loses the advantage.")
class ShakesOff(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} shakes off its pursuer."


@event("The pursuer holds steady, and its guns add their Accuracy.")
class MatchesSpeed(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} matches speed."


@event("The range band for the next round is settled.")
class RangeChanges(NamedTuple):
    band: int
    was: int

    def narrate(self, cast: Cast) -> str:
        band, was = self
        verb = "closes to" if band < was else "opens to" if band > was else "stays at"
        return f"The range {verb} {band_name(band)}."


@event("The next craft replaces a lost leader, and makes the side's Chase Rolls.")
class TakesTheLead(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.craft)} takes over as leader."


@event("High G costs a pilot fatigue points. With few left, he dodges badly.")
class Tires(NamedTuple):
    craft: UnitId
    fp: int

    def narrate(self, cast: Cast) -> str:
        return f"The strain leaves the pilot of {cast.name(self.craft)} with {self.fp} FP."


@event("High G leaves a pilot helpless for the rest of the round.")
class BlacksOut(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        craft = cast.name(self.craft)
        return f"The pilot of {craft} blacks out, and must spend next round recovering."


@event("An exhausted pilot is unconscious, and the craft is lost.")
class PassesOut(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"The pilot of {cast.name(self.craft)} passes out."
