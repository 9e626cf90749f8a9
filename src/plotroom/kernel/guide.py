"""How a game teaches itself. Its folder may hold a `guide.py`, which exports a `Guide` as `GUIDE`.

Questions, throws and stats bring their own help. This is the rest of what a newcomer needs.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from plotroom.kernel.batch import Battle
from plotroom.kernel.cast import Cast


class Score(NamedTuple):
    """How one side stands."""

    value: float  # the higher the better, on one scale for every side
    words: str
    in_full: str = ""  # where there is more to say than a line of the screen has room for


def forces_left(left: int, units: int, strength: float) -> Score:
    """For a game without points. `strength` is the share of the side's that remains."""
    return Score(
        100 * strength, f"{left:,} of {units:,} left", f"{left:,} at {strength:.0%} strength"
    )


class Remark(NamedTuple):
    words: str
    rank: float  # the lowest is listed first


class Term(NamedTuple):
    """A word, an abbreviation or a sign that is not a stat's label."""

    name: str
    help: str
    pattern: str = ""  # where it is not written as its name. JavaScript reads this too.

    @property
    def sought(self) -> str:
        name = re.sub(r"[^\w\s]", lambda sign: f"[{sign[0]}]", self.name)
        return self.pattern or rf"(^|\W){name}s?(?![A-Za-z])"

    def is_in(self, text: str) -> bool:
        return bool(re.search(self.sought, text, re.IGNORECASE))


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[Battle]):
    """Its functions may tell only what the viewer knows."""

    goal: Callable[[Battle, Cast, int], str] | None = None
    """What a side must do to win, in a short sentence that every seat may read."""

    scores: Callable[[Battle, Cast, int], Sequence[Score | None]] | None = None
    """By side, for a viewer. None for a side that is not in play."""

    hidden: Callable[[Battle, Cast, int], str] | None = None
    """What is being kept from a viewer other than the referee."""

    remark: Callable[[Battle, Cast, Any, int], Remark | None] | None = None
    """Given a question and an option: what would help to choose it among many."""

    at_most: Callable[[Battle, Any, int], int | None] | None = None
    """Given a throw's purpose and its modifier, or its target: the highest that the dice may show,
    if they must be low. By default that is the target of a `roll_under`."""

    phases: Mapping[Any, str] = field(default_factory=dict)
    """What happens in each."""

    figures: Mapping[str, str] = field(default_factory=dict)
    """How to read its picture's `card`, `counter`, `map` and `graph`."""

    terms: Sequence[Term] = ()


AnyGuide = Guide[Any]
