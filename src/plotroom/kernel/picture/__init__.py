"""How a game is drawn. Its folder may hold a `picture.py`, which exports a `Picture` as `PICTURE`.

A game draws shapes and gives them classes. The page sees to colours, layout, zoom and taps.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Literal

from plotroom.kernel.batch import Battle
from plotroom.kernel.cast import Cast
from plotroom.kernel.picture.svg import Svg
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject
from plotroom.kernel.view import View
from plotroom.kernel.vocabulary import Facts
from plotroom.kernel.vocabulary.subjects import meaning_of, unit_in_question

MM = 96 / 25.4
"""A millimetre of paper, in a figure's units."""


@dataclass(frozen=True)
class Scene(Generic[Battle]):
    """Draw only what `viewer` may know of `battle`. All the rest is already safe to show."""

    battle: Battle
    cast: Cast
    viewer: int
    view: View
    question: Subject | None = None  # if it is the viewer's to answer
    answers: Mapping[int, str] = field(default_factory=dict)  # by option, with doctrine's first

    def facts_of(self, unit: int) -> Facts:
        """What the view says of the piece that has a unit's name."""
        facts = self._facts[self.cast.name(unit)]
        return facts if isinstance(facts, Facts) else Facts(facts)

    def is_asked(self, unit: int) -> bool:
        """Whether the open question is about a unit."""
        return unit != NOBODY and unit == self._unit_asked

    def answers_picking(self, unit: int) -> tuple[str, ...]:
        """The answers on offer that name a unit."""
        return tuple(self._answers_by["unit"].get(unit, ()))

    def answers_at(self, place: int) -> tuple[str, ...]:
        """The answers on offer that name a place."""
        return tuple(self._answers_by["place"].get(place, ()))

    @cached_property
    def _unit_asked(self) -> int:
        return NOBODY if self.question is None else unit_in_question(self.question)

    @cached_property
    def _answers_by(self) -> dict[str, dict[int, list[str]]]:
        found: dict[str, dict[int, list[str]]] = {"unit": {}, "place": {}}
        for option, answer in self.answers.items():
            meaning = meaning_of(self.question, self.battle, option)
            for part, answers in found.items():
                if (number := getattr(meaning, part)) != NOBODY:
                    answers.setdefault(number, []).append(answer)
        return found

    @cached_property
    def _facts(self) -> dict[str, Mapping[str, str | int]]:
        return {piece.name: piece.facts for force in self.view.forces for piece in force.pieces}


@dataclass(frozen=True)
class Figure:
    """Cards, counters and graphs flow in rows. A map zooms, and on paper is spread over pages."""

    kind: Literal["card", "counter", "graph", "map"]
    label: str
    width: float
    height: float
    body: Svg
    left: float = 0
    top: float = 0
    scale: float = 1  # on paper


@dataclass(frozen=True)
class Panel:
    title: str
    figures: Sequence[Figure]
    side: int = NOBODY
    note: str = ""
    is_folded: bool = False  # on the screen, until it is tapped


@dataclass(frozen=True, kw_only=True)
class Picture(Generic[Battle]):
    board: Callable[[Scene[Battle]], Iterable[Panel]]
    paper: Callable[[Scene[Battle]], Iterable[Panel]]
    """Record sheets, counters and maps."""

    chances: Callable[[Scene[Battle], Mapping[str, Sequence[float]]], Iterable[Panel]] | None = None
    """The odds of each place, by the game's kinds of fortune, on the map as the battle starts."""
