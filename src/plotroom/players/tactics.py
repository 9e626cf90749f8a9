"""The standing orders by which computer players fight a scenario."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.cast import Cast
from plotroom.kernel.orders.records import SHARES, Book, Orders, Progress, Shortlist
from plotroom.kernel.records import Roster
from plotroom.kernel.schema import Mistake
from plotroom.orders import Glossary, book_of, orders_from
from plotroom.players import Player
from plotroom.scenarios.scenario import Scenario

Tactics = Sequence[tuple[float, Sequence[str]]]
"""One side's lists of orders, each with the share of battles in which it is the one in force."""


@dataclass(frozen=True)
class WeightedPlan:
    """A list of orders, and the share of battles in which a side follows it."""

    weight: float
    orders: list[str]


NamedTactics = Mapping[str, Sequence[WeightedPlan]]
"""By side, as results give them. A side whose tactics are just doctrine has no plans."""


def by_name(sides: Sequence[str], tactics: Sequence[Tactics]) -> dict[str, list[WeightedPlan]]:
    return {
        side: [WeightedPlan(share, list(plan)) for share, plan in own] if texts_of(own) else []
        for side, own in zip(sides, tactics, strict=True)
    }


def by_number(scenario: Scenario, named: NamedTactics) -> list[Tactics]:
    """A side that is not named follows the scenario's orders."""
    tactics: list[Tactics] = [[(1.0, orders)] for orders in scenario.orders]
    for side, plans in named.items():
        tactics[scenario.side_number(side)] = [(p.weight, p.orders) for p in plans] or [(1.0, [])]
    return tactics


def tactics_in_play(
    scenario: Scenario, seats: Sequence[Player], tactics: Sequence[Tactics] | None = None
) -> list[Tactics]:
    """By side: those given, or else the scenario's orders. A random player follows none."""
    given = tactics or [[(1.0, tuple(orders))] for orders in scenario.orders]
    sides = zip(given, seats, strict=True)
    return [[(1.0, ())] if player == Player.RANDOM else own for own, player in sides]


def texts_of(tactics: Tactics) -> list[str]:
    """By the numbers that `orders_for` gives them."""
    return [text for _, texts in tactics for text in texts]


def orders_for(
    scenario: Scenario,
    battle: Any,
    cast: Cast,
    seats: Sequence[Player],
    tactics: Sequence[Tactics] | None = None,
) -> Orders | None:
    """For a table that is played by `obeying`. None if no side has any order, unless they
    are `tactics`: empty ones then share their compiled rules with the rest."""
    is_given, tactics = bool(tactics), tactics_in_play(scenario, seats, tactics)
    if not (is_given or any(map(texts_of, tactics))):
        return None
    glossaries = scenario.glossaries(battle, cast)
    mixtures = [list(_books(*side)) for side in zip(tactics, glossaries, strict=True)]
    return orders_from(mixtures, glossaries[0])


def _books(tactics: Tactics, glossary: Glossary) -> Iterator[tuple[float, Book]]:
    """Each book's orders are numbered on from the last book's, so that they are counted apart."""
    first = 0
    for share, texts in tactics:
        book = book_of(texts, glossary)
        if first:
            later = (dataclasses.replace(o, number=first + o.number) for o in book.orders)
            book = dataclasses.replace(book, orders=tuple(later))
        yield share, book
        first += len(texts)


def orders_that_fit(texts: Sequence[str], glossary: Glossary) -> list[str]:
    """Those that name nothing that this battle lacks."""

    def fits(text: str) -> bool:
        try:
            book_of([text], glossary)
        except Mistake:
            return False
        return True

    return list(filter(fits, texts))


def as_known_to(orders: Orders, side: int) -> Orders:
    """A fresh copy, with the side's own book for this battle, and the others' still to be drawn."""
    books = list(orders.books)
    books[side] = (dataclasses.replace(orders.book_of(side), share=SHARES),)
    return Orders(
        books=tuple(books),
        progress=[[Progress() for _ in each] for each in orders.progress],
        in_force=[0] * len(books),
        offered=Roster(orders.room),
        room=orders.room,
        shortlist=Shortlist(Roster(orders.shortlist.units.capacity)),
        stack=list(orders.stack),
        asked=list(orders.asked),
    )
