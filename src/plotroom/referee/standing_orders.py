"""The standing orders of a live game: how long each lasts, and which are in force at a step."""

import contextlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from plotroom.kernel.cast import Cast
from plotroom.kernel.orders.records import Book, Orders
from plotroom.kernel.schema import Mistake
from plotroom.orders import Glossary, book_of, orders_from
from plotroom.players.tactics import Tactics, orders_that_fit, texts_of
from plotroom.referee.stage import Moment, Stage

Span = Literal["phase", "round", "always"]
Texts = tuple[tuple[str, ...], ...]
"""Orders in words, by side."""

_LISTS_KEPT = 32


@dataclass(frozen=True)
class StandingOrder:
    text: str
    span: Span = "always"  # `always` is until it is withdrawn
    since: Moment = (0, 0)  # a correction does not carry it further back
    phase: str = ""  # in which it was given
    is_practised: bool = False  # part of the computer's plan, from which search may depart

    def is_spent(self, round: int, phase: str) -> bool:
        if self.span == "always" or round < self.since[0]:
            return False
        return round > self.since[0] or (self.span == "phase" and phase != self.phase)

    def to_json(self) -> dict[str, str]:
        return {"text": self.text, "span": self.span}


def asks(order: str) -> bool:
    """Whether it has a person asked, as `Carrier: ask` does."""
    return bool(re.search(r"(?i)[\s:]ask\W*$", order))


def leaves_all_to_doctrine(order: str) -> bool:
    return bool(re.fullmatch(r"(?i)\s*all\s*:\s*doctrine\W*", order))


def followed_by_a_plan(orders: Iterable[str]) -> tuple[str, ...]:
    """Without those that only say what a person is to be asked, and would hide a plan."""
    return tuple(each for each in orders if not (asks(each) or leaves_all_to_doctrine(each)))


class InForce(NamedTuple):
    orders: Orders | None  # for a table that is played by `obeying`
    texts: Texts  # by the numbers that they have there


class OrderReader:
    """Reads a list of orders once, for as long as the units are the same."""

    def __init__(self) -> None:
        self._cast: Cast | None = None
        self._glossaries: list[Glossary] = []
        self._read: dict[Texts, InForce] = {}

    def read(self, stage: Stage, texts: Texts) -> InForce:
        if not any(texts):
            return InForce(None, texts)
        self._follow(stage)
        if texts not in self._read:
            sides = [self._book(stage, side, own) for side, own in enumerate(texts)]
            orders = orders_from([[(1, book)] for book, _ in sides], self._glossaries[0])
            self._read[texts] = InForce(orders, tuple(kept for _, kept in sides))
        return self._read[texts]

    def read_mixtures(self, stage: Stage, mixtures: Sequence[Tactics]) -> Orders | None:
        """For search, which knows of an enemy only how often it follows each list."""
        if not any(map(texts_of, mixtures)):
            return None
        self._follow(stage)
        books = [
            [(share, self._book(stage, side, tuple(plan))[0]) for share, plan in own]
            for side, own in enumerate(mixtures)
        ]
        return orders_from(books, self._glossaries[0])

    def _follow(self, stage: Stage) -> None:
        if stage.cast is not self._cast or len(self._read) > _LISTS_KEPT:
            self._cast, self._read = stage.cast, {}
            self._glossaries = stage.scenario.glossaries(stage.battle, stage.cast)

    def _book(
        self, stage: Stage, side: int, texts: tuple[str, ...]
    ) -> tuple[Book, tuple[str, ...]]:
        """A name may be plain only among the units that the side has heard of. An order for units
        that a correction has taken away is left out."""
        glossary = self._glossaries[side]
        with contextlib.suppress(Mistake):
            return book_of(texts, glossary), texts
        with contextlib.suppress(Mistake):
            return book_of(texts, live_glossary(stage, side)), texts
        kept = tuple(orders_that_fit(texts, glossary))
        return book_of(kept, glossary), kept


def live_glossary(stage: Stage, side: int) -> Glossary:
    return stage.scenario.glossaries(stage.battle, stage.cast, is_live=True)[side]
