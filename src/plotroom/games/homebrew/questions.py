"""What the rules ask a player."""

from typing import NamedTuple

from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import Named, Ref, Refers, UnitId, asks


@asks(
    "stance",
    "Both sides choose unseen. The scenario's clauses say what each stance does.",
    Ref(Refers.PART),
    limits="Any stance that no clause forbids.",
)
class WhichStance(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Which stance does {cast.name(self.unit)} take?"


@asks(
    "target",
    "Each armed unit attacks one enemy. The scenario's clauses say what an attack does.",
    Ref(Refers.ENEMY, "Attack {}"),
    Named(NOBODY, "hold", "Hold fire"),
    limits="Any enemy that no clause forbids.",
)
class WhichTarget(NamedTuple):
    firer: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.firer)} attack?"
