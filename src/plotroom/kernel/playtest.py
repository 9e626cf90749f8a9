"""What a game gives the lab. Its folder may hold a `lab.py`, which exports one `Lab` as `LAB`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from plotroom.kernel.batch import Battle
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Schema
from plotroom.kernel.table import Subject, Table


class Effect(NamedTuple):
    """Something that an attack does, as a whole number from 0 to `most`."""

    name: str
    most: int = 1
    is_yes_or_no: bool = False


@dataclass(frozen=True)
class Attack:
    """One attack, cut out of its battle so that it can be played again and again."""

    title: str
    effects: tuple[Effect, ...]
    rule: Callable[[Table, Any], tuple[int, ...]]
    """Plays it by the game's own rules, and returns an `int` for each effect, and perhaps more
    that go unused. It must compile."""

    state: Any
    """The record that `rule` is given. Only copies of it are changed."""

    is_pass_fail: bool = False
    """Whether a throw that `needs` a number matters only by reaching it. That saves many paths."""

    units: tuple[int, ...] = ()
    """For clauses: the numbers that its units have in the battle, if it has renumbered them."""

    battle: Any = None
    """For clauses: the whole battle as the attack supposes it, if that is not as it stands."""


Design = tuple[int, ...]
"""A unit: one value for each of a yard's factors."""

Force = tuple[tuple[Design, int], ...]
"""Designs, and how many of each."""


class Yard(Protocol):
    """What one side of a scenario may build, and at what price."""

    @property
    def factors(self) -> Mapping[str, range]:
        """The values that each may take. Near values should make like units."""

    @property
    def spent(self) -> int:
        """The price of the force that the scenario gives the side."""

    @property
    def most_units(self) -> int: ...

    def price(self, design: Design) -> int | None:
        """At least 1, or None if the design is not allowed."""

    def describe(self, design: Design) -> str:
        """In the game's own notation."""

    def muster(self, force: Force, side: int) -> dict[str, Any]:
        """The keys to replace in a `[[side]]` table, for that side to field this force."""


@dataclass(frozen=True, kw_only=True)
class Lab(Generic[Schema, Battle]):
    """Any part may be left out. The commands that need it then say so."""

    attacks: Callable[[Battle, Cast, Sequence[int], int], Iterable[Attack]] | None = None
    """Each way in which some firers, together, could attack a target, as the battle starts."""

    attack_of: Callable[[Battle, Cast, Subject, int], Attack | None] | None = None
    """The attack that an option of the open question would make, from what its side knows."""

    yard: Callable[[Schema, int], Yard] | None = None
    """By the number of the side."""


AnyLab = Lab[Any, Any]
