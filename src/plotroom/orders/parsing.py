"""From one order in words to its records."""

import re
from collections.abc import Iterator

from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.expressions.code import Code
from plotroom.kernel.expressions.parser import parse
from plotroom.kernel.orders.records import Order, Spans, Verb
from plotroom.kernel.outline import LONGEST_ORDER
from plotroom.kernel.schema import Mistake, check_prose, fold
from plotroom.orders.answers import HANDINGS_OVER, with_answer
from plotroom.orders.glossary import EVERY, OWN, Glossary
from plotroom.orders.names import OrderNames
from plotroom.orders.topics import Topic

_ORDER = re.compile(
    r"""(?P<who>(?:"[^"]*"|[^":])*?)
    (?:\s*\b(?:if|when)\b(?P<condition>(?:"[^"]*"|[^":])*))?
    :(?P<rest>.*)""",
    re.VERBOSE | re.IGNORECASE,
)
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u2212\u00d7\uff1a", '""-*:')


def tidy(order: str) -> str:
    """As it is kept and shown: on one line, with plain spaces and signs."""
    return " ".join(check_prose(order).translate(_TYPOGRAPHY).split())


def read_order(text: str, number: int, glossary: Glossary) -> list[Order]:
    """A record for each question that it bears on. Raises `Mistake`."""
    if len(text) > LONGEST_ORDER:
        raise Mistake(f"an order may have at most {LONGEST_ORDER} characters.")
    if not (parts := _ORDER.fullmatch(tidy(text).removesuffix("."))):
        raise Mistake("an order is 'WHO: QUESTION ANSWER', or 'WHO if CONDITION: QUESTION ANSWER'.")
    who, rest = _who(parts["who"], glossary), parts["rest"].strip()

    def blank(topic: Topic, verb: Verb) -> Order:
        if not (topic.is_of_a_unit or who in ((), glossary.spans(OWN))):
            raise Mistake(f"{topic.name!r} is asked of the whole side, so begin with 'all'.")
        code = _condition(parts["condition"], glossary, topic)
        return Order(topic.form, number, verb, who if topic.is_of_a_unit else (), code)

    if fold(rest) in HANDINGS_OVER and fold(rest) not in glossary.topics_by_name:
        orders, mistakes = [], []
        for topic in glossary.topics:
            try:
                orders += [blank(topic, HANDINGS_OVER[fold(rest)])] * (not topic.question.settles)
            except Mistake as mistake:
                mistakes.append((not topic.is_of_a_unit, mistake))
        if mistakes and not orders:
            raise min(mistakes, key=lambda pair: pair[0])[1]
        return orders
    topic, answer = _question(rest, glossary)
    order = with_answer(blank(topic, Verb.PICK), answer, glossary, topic)
    return [order, *_settled_with(topic, order, glossary)]


def parts_of(order: str, glossary: Glossary) -> tuple[str, str, Topic | None, str]:
    """Of a valid order: who, its condition, its question if it names one, and its answer."""
    parts = _ORDER.fullmatch(tidy(order).removesuffix("."))
    assert parts
    rest = parts["rest"].strip()
    topic, answer = (None, rest) if fold(rest) in HANDINGS_OVER else _question(rest, glossary)
    return parts["who"].strip(), (parts["condition"] or "").strip(), topic, answer


def _who(names: str, glossary: Glossary) -> Spans:
    """No spans, if it is the whole side."""
    is_everyone = fold(names) in (*EVERY, "", fold(glossary.cast.sides[glossary.side]))
    return () if is_everyone else glossary.units_called(names, OWN)


def _condition(text: str | None, glossary: Glossary, topic: Topic) -> Code:
    if text is None:
        return ()
    key = "condition", topic, text
    return glossary.remembered(key, lambda: parse(text, OrderNames(glossary, topic)))


def _question(text: str, glossary: Glossary) -> tuple[Topic, str]:
    words = text.split()
    for count in range(len(words), 0, -1):
        if topic := glossary.topics_by_name.get(fold(" ".join(words[:count]))):
            return topic, " ".join(words[count:])
    for topic in glossary.topics:
        if glossary.choices_called(topic, text) and fold(text) not in ("yes", "no"):
            raise Mistake(f"the question is missing. Did you mean {quote(f'{topic.name} {text}')}?")
    names = [topic.name for topic in glossary.topics]
    raise Mistake(unknown("question", words[0] if words else "", names))


def _settled_with(topic: Topic, order: Order, glossary: Glossary) -> Iterator[Order]:
    for name in topic.question.settles if order.verb != Verb.ASK else ():
        yield Order(glossary.topics_by_name[name].form, order.number, Verb.PLANNED)
