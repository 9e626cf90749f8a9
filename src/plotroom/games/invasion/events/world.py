"""What happens to the planet and its people, and at the end of a month."""

from typing import NamedTuple

from plotroom.games.invasion.kinds import ENVIRONMENTS, Task
from plotroom.games.invasion.words import companies, figure, place_name, planet_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted, which_hold
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event
from plotroom.kernel.vocabulary.subjects import Weight


@event("Fire or sabotage harms a facing's population (PU) and industry (IU).")
class Casualties(NamedTuple):
    facing: PlaceId
    points: float
    people: int
    industry: int
    left: int

    def narrate(self, cast: Cast) -> str:
        lost = " and ".join(
            which_hold({f"{self.people} PU": self.people, f"{self.industry} IU": self.industry})
        )
        toll = f"{lost}, leaving {self.left} PU" if lost else "no PU"
        where, points = place_name(self.facing), figure(self.points)
        return f"The people of {where} take {points} damage, and lose {toll}."

    def weigh(self) -> Weight:
        return "event" if self.people or self.industry else "detail"


class Change(Choice):
    """To the world."""

    MONTH_ENDS = 0
    LULL = 1
    TAINTED = 2
    CLEANSED = 3
    DIE_OFF = 4
    COLONISTS = 5


_CHANGES = {
    Change.MONTH_ENDS: "Month {amount} ends.",
    Change.LULL: "All is quiet until the end of round {amount}.",
    Change.TAINTED: "Fallout raises the taint of {planet} to {amount}: it is {environment}.",
    Change.CLEANSED: "The taint of {planet} falls to {amount}: it is {environment}.",
    Change.DIE_OFF: "{amount} PU die, being more than {planet} can now hold.",
    Change.COLONISTS: "{amount} PU of colonists settle on {planet}.",
}


@event("Time passes, or the planet changes.")
class OnWorld(NamedTuple):
    change: Change
    amount: int

    def narrate(self, cast: Cast) -> str:
        environment = ENVIRONMENTS[min(self.amount, len(ENVIRONMENTS) - 1)]
        return _CHANGES[self.change].format(
            amount=self.amount, planet=planet_name(cast), environment=environment
        )


@event("The invader's troops are counted against the people that they must keep in order.")
class Garrison(NamedTuple):
    present: int
    needed: int

    def narrate(self, cast: Cast) -> str:
        return f"The garrison counts {companies(self.present)}, and needs {self.needed}."


@event("A side pays to undo craters and taint.")
class Restored(NamedTuple):
    side: SideId
    points: int
    left: int  # before the taint falls, or the last crater is gone

    def narrate(self, cast: Cast) -> str:
        work = f"{counted(self.points, 'point')} of damage to {planet_name(cast)}"
        rest = f", with {self.left:,} to go" * bool(self.left)
        return f"{cast.sides[self.side]} repairs {work}{rest}."


_TASKS = {
    Task.REPAIR: "is repaired",
    Task.REORGANIZE: "is reorganized",
    Task.BUILD: "is laid down",
    Task.BUILD_CONCEALED: "is laid down, concealed",
    Task.BUILD_HIDDEN: "is laid down, hidden",
    Task.MOTHBALL: "goes into mothballs",
    Task.REACTIVATE: "is taken out of mothballs",
    Task.CONVERT: "is converted to regulars",
    Task.GO_HOME: "goes home",
    Task.UPGRADE: "is upgraded to commandos",
}


@event("A unit is set its task for the month.")
class Tasked(NamedTuple):
    unit: UnitId
    task: Task
    cost: float

    def narrate(self, cast: Cast) -> str:
        price = f", for {figure(self.cost)} MCr" * bool(self.cost)
        return f"{cast.name(self.unit)} {_TASKS[self.task]}{price}."


@event("A side collects its income, and pays for its units. Only that side is told.")
class Accounts(NamedTuple):
    side: SideId
    income: float
    upkeep: float
    funds: float

    def narrate(self, cast: Cast) -> str:
        return (
            f"{cast.sides[self.side]} takes in {figure(self.income)} MCr, "
            f"pays {figure(self.upkeep)} in upkeep, and has {figure(self.funds)}."
        )
