"""A side's standing orders, as a form lists them."""

import re
from dataclasses import dataclass
from typing import Self

from plotroom.kernel.errors import InputError
from plotroom.kernel.outline import MOST_ORDERS
from plotroom.kernel.schema import as_input_error, fold
from plotroom.orders import book_of
from plotroom.orders.parsing import tidy
from plotroom.referee.match import Match
from plotroom.referee.ordering import OrderList
from plotroom.referee.standing_orders import Span, StandingOrder, leaves_all_to_doctrine

LEAVE_ALL = "all: doctrine"

_SPAN = re.compile(r"(?i)[ ,(]+(always|(?:for )?this (\w+))[). ]*$")
_ASK = re.compile(r"(?i)([^:]*): ?ask")
_ENDINGS = {"round": "", "always": " (always)", "phase": " (this phase)"}


@dataclass(frozen=True)
class TurnOrders:
    """They last for the round unless they say otherwise, and the next form offers them again. A
    side that has any is asked no more in that round, but about what it names."""

    lines: tuple[str, ...]
    ask_about: str

    @classmethod
    def of(cls, match: Match, side: int) -> Self:
        writer, kept = match.now.writer, match.settings().orders.get(side, [])
        lines, whom = [], []
        for order in kept:
            if order.span == "phase" and order.is_spent(writer.round, writer.phase):
                continue
            if asked := _ASK.fullmatch(order.text):
                whom.append(asked[1])
            elif not leaves_all_to_doctrine(order.text) or len(kept) == 1:
                lines.append(order.text + _ENDINGS[order.span])
        return cls(tuple(lines), "; ".join(whom))

    def put_in_force(self, match: Match, side: int) -> OrderList:
        """In place of all that the side had. The list's `settings` have them."""
        own, now = OrderList(match, side), match.now
        names = re.split(";" if "(" in self.ask_about else "[;,]", self.ask_about)
        whom = [name.strip() for name in names if name.strip()]
        orders: list[tuple[str, Span]] = []
        orders += ((f"{who}: ask", "always") for who in whom if fold(who) != "all")
        orders += (split_span(line, now.writer.game.round_name) for line in self.lines)
        if "all" in map(fold, whom):
            orders.append(("all: ask", "always"))
        elif orders and not leaves_all_to_doctrine(orders[-1][0]):
            orders.append((LEAVE_ALL, "round"))
        if len(orders) > MOST_ORDERS:
            raise InputError(f"A side may have at most {MOST_ORDERS} orders.")
        with as_input_error():
            book_of([text for text, _ in orders], own.glossary())
        since = now.stage.moment, now.writer.phase
        own.replace([StandingOrder(tidy(text), span, *since) for text, span in orders])
        return own


def split_span(line: str, round_name: str) -> tuple[str, Span]:
    found = _SPAN.search(line)
    spans: dict[str, Span] = {"always": "always", "phase": "phase"}
    spans |= {"round": "round", round_name: "round"}
    span = found and spans.get((found[2] or found[1]).lower())
    return (line[: found.start()], span) if found and span else (line, "round")
