"""What the words in some orders mean, from the help that their game declares."""

import re
from collections.abc import Iterable, Iterator

from plotroom.kernel.schema import fold
from plotroom.orders import Glossary
from plotroom.orders.parsing import parts_of


def terms_in(orders: Iterable[str], glossary: Glossary) -> dict[str, str]:
    """Each question, answer and stat that has any help, in the order of first use."""
    return {word: help for order in orders for word, help in _terms(order, glossary) if help}


def _terms(order: str, glossary: Glossary) -> Iterator[tuple[str, str]]:
    _, condition, topic, answer = parts_of(order, glossary)
    if topic:
        question = topic.question
        yield topic.name, question.help
        for each in (*question.choices.values(), *question.named.values()):
            if fold(each.value) == fold(answer):
                is_plain = fold(each.value) in fold(each.label).split("_")
                yield f"{topic.name} {each.value}", "" if is_plain else f"{each.label}."
                answer = ""
    for word in re.findall(r"\w+", re.sub('"[^"]*"', "", f"{condition} {answer}")):
        for of in ("unit", "side", "place", "landmark"):
            if stat := glossary.readables(of).get(word):
                yield word, stat.help
                break
