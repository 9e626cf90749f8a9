"""What was meant by an order whose parts are right, but are not in their places."""

import re
from collections.abc import Iterator

from plotroom.kernel.outline import LONGEST_ORDER
from plotroom.kernel.schema import Mistake, fold
from plotroom.kernel.vocabulary import Ref
from plotroom.orders.glossary import Glossary
from plotroom.orders.parsing import read_order

_MOST_WORDS_IN_A_NAME = 6


def advice_on(text: str, glossary: Glossary) -> str:
    """For an order that cannot be read. Empty if no rearrangement of it can."""
    if len(text) > LONGEST_ORDER:
        return ""
    text = " ".join(text.split())
    if ";" in text and all(_reads(each, glossary) for each in text.split(";")):
        return "that is several orders. Give each on its own."
    meant = next((each for each in _rearranged(text, glossary) if _reads(each, glossary)), "")
    return meant and f"an order is 'WHO if CONDITION: QUESTION ANSWER'. Did you mean {meant!r}?"


def _reads(text: str, glossary: Glossary) -> bool:
    try:
        return bool(read_order(text, 0, glossary))
    except Mistake:
        return False


def _rearranged(text: str, glossary: Glossary) -> Iterator[str]:
    for who, rest in _divisions(text):
        if parts := re.fullmatch(r"(?i)(.+?),? ((?:if|when) .+)", rest):
            who, rest = f"{who} {parts[2]}", parts[1]
        yield from (f"{who}: {each}" for each in (rest, *_by_labels(rest, glossary)))


def _divisions(text: str) -> Iterator[tuple[str, str]]:
    """Into who and the rest, wherever a colon is or may have been left out."""
    who, colon, rest = text.partition(":")
    if colon:
        yield who.strip(), rest.strip()
        return
    words = text.split()
    yield "all", text
    for count in range(1, min(len(words), _MOST_WORDS_IN_A_NAME + 1)):
        yield " ".join(words[:count]), " ".join(words[count:])


def _by_labels(rest: str, glossary: Glossary) -> Iterator[str]:
    """A player has seen `Attack Cruiser` on offer, and never the question's name."""
    verb, _, name = rest.partition(" ")
    for topic in glossary.topics:
        labels = (each.label for each in topic.question.answers if isinstance(each, Ref))
        if any(fold(label.partition(" ")[0]) == fold(verb) for label in labels):
            yield f"{topic.name} {name}"
