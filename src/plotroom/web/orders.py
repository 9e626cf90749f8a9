"""A seat's standing orders, as its page shows them."""

from typing import Any

from plotroom.kernel.game import AnyGame
from plotroom.orders.glossary import OWN, Glossary
from plotroom.orders.phrases import quoted
from plotroom.referee.position import Position
from plotroom.referee.session import Session
from plotroom.scenarios.phrasebook import phrasebook_of
from plotroom.web.pages import render

MOST_UNITS_LISTED = 60


def spans_in(game: AnyGame) -> dict[str, str]:
    """How long an order may stand, in words."""
    return {"phase": "this phase", "round": f"this {game.round_name}", "always": "from now on"}


def extents_of(session: Session, position: Position) -> dict[str, str]:
    """Whom an answer to the open prompt may be extended to, in words."""
    prompt = position.prompt
    if not (prompt and prompt.kind in ("choice", "number") and session.may_order):
        return {}
    first, last = prompt.options[0].value, prompt.options[-1].value
    orders = session.extensions(first) | session.extensions(last)
    whom = {key: order.rpartition(": ")[0].strip('"') for key, order in orders.items()}
    extents = {"class": f"every {whom['class']}"} if whom.get("class", "all") != "all" else {}
    return extents | ({"side": "the whole side"} if "side" in whom else {})


def _single_units(glossary: Glossary) -> list[str]:
    """The side's own, if they are few enough to pick from."""
    spans, classes = glossary.spans(OWN), glossary.classes(OWN)
    units = (unit for run in zip(spans[::2], spans[1::2], strict=True) for unit in range(*run))
    names = [name for unit in units if (name := glossary.cast.units[unit].name) not in classes]
    return list(map(quoted, names)) if len(names) <= MOST_UNITS_LISTED else []


def orders_of(session: Session, side: str | None) -> dict[str, Any]:
    glossary, question = session.glossary(side=side), session.scene().question
    book, spans = phrasebook_of(glossary), spans_in(glossary.game)
    topic = question and glossary.topic_for(question)
    return {
        "html": render("order_list", orders=session.orders(side=side), side=book.side, spans=spans),
        "phrasebook": book.to_json() | {"units": _single_units(glossary)},
        "asked": topic.name if topic else "",
    }
