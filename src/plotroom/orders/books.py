"""Each side's orders, gathered for a table."""

import dataclasses
from collections.abc import Sequence

from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import quote
from plotroom.kernel.orders.records import (
    SHARES,
    Book,
    Order,
    Orders,
    Progress,
    Shortlist,
    Verb,
    bit_for,
)
from plotroom.kernel.records import Roster, fields
from plotroom.kernel.schema import Mistake
from plotroom.orders.glossary import OWN, Glossary
from plotroom.orders.parsing import read_order
from plotroom.orders.slips import advice_on

Mixture = Sequence[tuple[float, Book]]
"""A side's books, each with the share of battles in which it is in force."""

_OPTIONS_A_THING, _OPTIONS_BESIDES = 16, 4096


def book_of(orders: Sequence[str], glossary: Glossary) -> Book:
    """Raises `Mistake`, whose path is the order's place in the list."""
    read = []
    for number, text in enumerate(orders):
        try:
            read += _read(text, number, glossary)
        except Mistake as mistake:
            problem = advice_on(text, glossary) or mistake
            raise Mistake(f"{quote(text)}: {problem}", number) from None
    read.sort(key=lambda order: order.verb == Verb.PLANNED)
    kinds = sum({bit_for(order.form.kind) for order in read})
    return Book(tuple(read), kinds, glossary.spans(OWN))


def _read(text: str, number: int, glossary: Glossary) -> list[Order]:
    def numbered() -> list[Order]:
        read = glossary.remembered(("order", text), lambda: read_order(text, 0, glossary))
        return [dataclasses.replace(order, number=number) for order in read]

    return glossary.remembered(("order", text, number), numbered)


def room_for_options(cast: Cast) -> int:
    """More than any question has."""
    return _OPTIONS_BESIDES + _OPTIONS_A_THING * (len(cast.units) + len(cast.places))


def orders_from(mixtures: Sequence[Mixture], glossary: Glossary) -> Orders:
    """The mixtures are by side, and the glossary is any side's."""
    books = tuple(
        tuple(dataclasses.replace(book, share=round(share * SHARES)) for share, book in mixture)
        for mixture in mixtures
    )
    by_side = [[order for book in side for order in book.orders] for side in books]
    orders = [order for side in by_side for order in side]
    codes = (code for order in orders for code in (order.condition, order.filter, order.value))
    room = room_for_options(glossary.cast) * bool(orders)
    return Orders(
        books=books,
        progress=[
            [Progress() for _ in range(max((order.number + 1 for order in side), default=0))]
            for side in by_side
        ],
        in_force=[0] * len(books),
        offered=Roster(room),
        room=room,
        shortlist=Shortlist(Roster(len(glossary.cast.units))),
        stack=[0.0] * max(map(len, codes), default=0),
        asked=[0.0] * max((len(fields(topic.subject)) for topic in glossary.topics), default=0),
    )
