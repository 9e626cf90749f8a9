"""Sides that enter the war, and leave it. Everyone hears of that at once."""

from typing import NamedTuple

from plotroom.games.war.records import Status
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event, throw


@throw("Once a year, a strong admiral of a side with low Will revolts on a high score.")
class RevoltRoll(NamedTuple):
    fleet: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Revolt of {cast.name(self.fleet)}"


@event("An admiral claims the throne, with his fleet and the worlds near it.")
class Revolts(NamedTuple):
    pretender: SideId
    against: SideId
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        pretender, ruler = cast.sides[self.pretender], cast.sides[self.against]
        return f"{pretender} revolts against {ruler}, at {cast.places[self.world]}."


@event("A claimant has the throne, with all that its holder had.")
class Enthroned(NamedTuple):
    side: SideId
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} takes the throne at {cast.places[self.world]}."


@event("A side leaves the war.")
class Stops(NamedTuple):
    side: SideId
    status: Status
    heir: SideId
    will: float  # at the outset, and then its changes
    weariness: float
    battles: float
    worlds: float
    upsets: float
    usurping: float
    peace: float

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} {self.word_reason(cast)}"

    def word_reason(self, cast: Cast) -> str:
        if self.status == Status.CONQUERED:
            return "has lost its last world."
        if self.status == Status.DEPOSED:
            return f"has lost the throne to {cast.sides[self.heir]}."
        deed = "is exhausted" if self.status == Status.EXHAUSTED else "has sued for peace"
        terms = (
            "accepts an armistice" if self.heir == NOBODY else f"submits to {cast.sides[self.heir]}"
        )
        causes = {"battles": self.battles, "worlds won and lost": self.worlds}
        causes |= {"the war's length": self.weariness, "upsets": self.upsets}
        causes |= {"seizing the throne": self.usurping, "peace": self.peace}
        ranked = sorted(causes.items(), key=lambda cause: cause[1])
        told = ", ".join(f"{will:+.0f} from {cause}" for cause, will in ranked if abs(will) >= 0.5)
        history = f" Its Will began at {self.will:g}, and went {told}." if told else ""
        return f"{deed}, and {terms}.{history}"
