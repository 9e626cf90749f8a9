"""Giving, moving and withdrawing a side's standing orders in a live game."""

import functools
import re
from collections.abc import Sequence
from typing import NamedTuple, get_args

from plotroom.kernel.errors import InputError, quote, require_between, unknown
from plotroom.kernel.orders.records import Spans, Verb, includes
from plotroom.kernel.outline import MOST_ORDERS
from plotroom.kernel.schema import Mistake, as_input_error
from plotroom.orders import Glossary, book_of
from plotroom.orders.parsing import tidy
from plotroom.orders.phrases import order_repeating
from plotroom.players.base_table import Decision
from plotroom.referee.match import Match
from plotroom.referee.save import Line
from plotroom.referee.secrecy import Knowledge
from plotroom.referee.standing_orders import Span, StandingOrder, live_glossary


class OrderList:
    """One side's, first to last. Each change is told to that side in a note."""

    def __init__(self, match: Match, side: int) -> None:
        self.side = side
        self.notes: list[Line] = []
        self.settings = match.settings()
        self._match = match
        self._knowledge = Knowledge(match, side)
        kept = self.settings.orders.get(side, [])
        self.orders = [each for each in kept if not each.is_spent(*self._knowledge.date)]
        self.settings.orders[side] = self.orders

    def glossary(self) -> Glossary:
        return live_glossary(self._knowledge.stage(), self.side)

    def add(self, texts: Sequence[str], span: str, heeds_asks: bool = True) -> None:
        """Each goes first, but behind the narrower orders that it would hide, and behind an `ask`
        unless it is an exception to that."""
        now, glossary = self._match.now, self.glossary()
        lasting = self._read_span(span)
        if not 1 <= len(texts) <= MOST_ORDERS:
            raise InputError(f"Give from 1 to {MOST_ORDERS} orders.")
        with as_input_error():
            book_of(texts, glossary)
        scope = functools.cache(functools.partial(_scope, glossary=glossary))
        for text in map(tidy, reversed(texts)):
            order = StandingOrder(text, lasting, now.stage.moment, now.writer.phase)
            self.orders[:] = [o for o in self.orders if (o.text, o.span) != (text, lasting)]
            new, place = scope(text), 0
            for number, old in enumerate((scope(each.text) for each in self.orders), 1):
                is_narrower = new.covers(old) and not old.covers(new)
                if is_narrower or (heeds_asks and old.is_ask and not old.covers(new)):
                    place = number
            self.orders.insert(place, order)
        if len(self.orders) > MOST_ORDERS:
            raise InputError(f"A side may have at most {MOST_ORDERS} orders. Withdraw some.")
        when = words_for(lasting, self._match.scenario.game.round_name)
        for text in texts:
            self._note(f"New order, {when}: {tidy(text)}")

    def replace(self, orders: Sequence[StandingOrder]) -> None:
        if orders or self.orders:
            self._note(f"Orders: {'; '.join(each.text for each in orders) or 'none'}")
        self.orders[:] = orders

    def withdraw(self, numbers: Sequence[int]) -> None:
        for order in dict.fromkeys([self._numbered(number) for number in numbers]):
            self.orders.remove(order)
            self._note(f"Order withdrawn: {order.text}")

    def move(self, number: int, to: int) -> None:
        order = self._numbered(number)
        require_between("to", to, 1, len(self.orders))
        self.orders.insert(to - 1, self.orders.pop(number - 1))
        self._note(f"Order moved to place {to}: {order.text}")

    def _numbered(self, number: int) -> StandingOrder:
        if not self.orders:
            raise InputError(f"{self._match.scenario.sides[self.side]} has no standing orders.")
        require_between("order", number, 1, len(self.orders))
        return self.orders[number - 1]

    def _read_span(self, word: str) -> Span:
        game, waiting = self._match.scenario.game, self._match.seen_by(self.side).waiting
        spans: dict[str, Span] = {each: each for each in get_args(Span)}
        if not (span := spans.get("round" if word.lower() == game.round_name else word.lower())):
            raise InputError(unknown("span", word, spans))
        if span != "always" and game.is_blind and waiting and waiting.request.side != self.side:
            raise InputError(f"While it waits, a side cannot tell which {word} it is. Use always.")
        return span

    def _note(self, text: str) -> None:
        self.notes.append(self._match.note(text, self.side))


def words_for(span: Span, round_name: str) -> str:
    return {"phase": "for this phase", "round": f"for this {round_name}"}.get(span, "until changed")


def extension(glossary: Glossary, decision: Decision, option: int, to: str) -> str:
    """The order that gives an answer for the rest of the `class`, or of the `side`."""
    text = order_repeating(glossary, decision.subject, option, decision.options, to == "class")
    if not text:
        answer = glossary.game.word_option(decision.subject, option, glossary.cast).value
        raise InputError(f"No order would repeat {quote(answer)}. `plotroom orders` lists those.")
    return text


class _Scope(NamedTuple):
    """The questions that an order could settle."""

    question: object  # None for all
    who: Spans
    condition: object
    is_ask: bool

    def covers(self, other: "_Scope") -> bool:
        runs = zip(other.who[::2], other.who[1::2], strict=True)
        has_units = not self.who or (
            bool(other.who) and all(includes(self.who, n) for run in runs for n in range(*run))
        )
        is_as_often = not self.condition or self.condition == other.condition
        return has_units and is_as_often and self.question in (None, other.question)


def _scope(text: str, glossary: Glossary) -> _Scope:
    try:
        first, *rest = (o for o in book_of([text], glossary).orders if o.verb != Verb.PLANNED)
    except Mistake:  # it names what the side has yet to hear of
        return _Scope(text, (), text, False)
    condition = re.search(r"(?i)\b(?:if|when)\b(.*):", text) if first.condition else None
    words = "".join(condition[1].lower().split()) if condition else ""
    return _Scope(None if rest else first.form, first.who, words, first.verb == Verb.ASK)
