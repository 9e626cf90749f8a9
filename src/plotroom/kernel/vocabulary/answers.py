"""The kinds of answer that a question may have. To the table, every option is just a number."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY


class Wording(NamedTuple):
    """An option in words."""

    value: str  # short, unique among the options, and what a person types
    label: str


class Meaning(NamedTuple):
    """An option in its parts, where it has several."""

    choice: int = NOBODY  # one of the question's `OneOf`
    unit: int = NOBODY
    place: int = NOBODY


def means(choice: int = NOBODY, unit: int = NOBODY, place: int = NOBODY) -> Meaning:
    """For rules: compiled code cannot leave out a named tuple's fields."""
    return Meaning(int(choice), int(unit), int(place))


class Refers(Enum):
    """What a number stands for."""

    UNIT = auto()  # in a question, one of the side that is asked
    ENEMY = auto()  # a unit of another side
    SIDE = auto()
    PLACE = auto()
    CLASS = auto()  # one of the cast's groups
    PART = auto()  # such as a weapon

    def name_in(self, cast: Cast, number: int) -> str:
        if self.is_unit:
            return cast.name(number)
        if self is Refers.CLASS:
            return cast.groups[number].name
        names = {Refers.SIDE: cast.sides, Refers.PLACE: cast.places, Refers.PART: cast.parts}
        return names[self][number]

    @property
    def is_unit(self) -> bool:
        return self in (Refers.UNIT, Refers.ENEMY)


class Named(NamedTuple):
    """One special option, such as holding fire."""

    option: int
    value: str
    label: str


@dataclass(frozen=True)
class OneOf:
    """Members of a `Choice`, each with its label. One whose key will not do has a `Wording`."""

    labels: Mapping[Any, str | Wording]

    def word(self, option: int, cast: Cast) -> Wording:
        return self.wordings[option]

    @functools.cached_property
    def wordings(self) -> dict[int, Wording]:
        return {
            int(member): label if isinstance(label, Wording) else Wording(member.key, label)
            for member, label in self.labels.items()
        }


class YesNo(OneOf):
    def __init__(self, yes: str, no: str) -> None:
        super().__init__({True: Wording("yes", yes), False: Wording("no", no)})


@dataclass(frozen=True)
class Ref:
    """A unit, side, place, class or part. `{}` in the label and the value is its name."""

    to: Refers
    label: str = "{}"
    value: str = "{}"

    def word(self, option: int, cast: Cast) -> Wording:
        name = self.to.name_in(cast, option)
        return Wording(self.value.format(name), self.label.format(name))


@dataclass(frozen=True)
class Amount:
    """A quantity."""

    label: Callable[[int], str] = str

    def word(self, option: int, cast: Cast) -> Wording:
        return Wording(str(option), self.label(option))


Answer = OneOf | Ref | Amount | Named
