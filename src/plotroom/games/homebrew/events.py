"""What happens. Each is a hook for a scenario's clauses."""

from typing import Annotated, NamedTuple

from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import Refers, UnitId, event
from plotroom.kernel.vocabulary.subjects import Weight


@event("A unit shows the stance that it has chosen.")
class TakesStance(NamedTuple):
    unit: UnitId
    stance: Annotated[int, Refers.PART]

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} takes the stance {cast.parts[self.stance]}."

    def weigh(self) -> Weight:
        return "event" if self.stance else "detail"


@event("One unit attacks another.")
class Attack(NamedTuple):
    firer: UnitId
    target: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.firer)} attacks {cast.name(self.target)}."


@event("After all the attacks, once for each unit that was attacked. Pool dice here.", "detail")
class Volley(NamedTuple):
    target: UnitId
    attackers: int

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.target)} is under fire from {counted(self.attackers, 'attacker')}."


@event("A unit that a clause has destroyed is removed, as the phase ends.")
class Destroyed(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.unit)} is destroyed."
