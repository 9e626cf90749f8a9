"""What the words in some orders mean, from the help that their game declares."""

import re
from collections.abc import Iterable, Iterator

from plotroom.kernel.schema import fold
from plotroom.orders import Glossary
from plotroom.orders.parsing import parts_of


def terms_in(orders: Iterable[str], glossary: Glossary) -> dict[str, str]:
    """Each question, answer and stat that has any help, in the order of first use."""
    terms = {word: help for order in orders for word, help in _terms(order, glossary) if help}
    questions = {topic.name: topic.question.help for topic in glossary.topics}
    return {word: questions.get(word) or help for word, help in terms.items()}


def _terms(order: str, glossary: Glossary) -> Iterator[tuple[str, str]]:
    _, condition, topic, answer = parts_of(order, glossary)
    if topic:
        question = topic.question
        yield topic.name, question.help
        labels = {each.value: each.label for each in question.choices.values()}
        labels |= {each.value: each.label for each in question.named.values()}
        if label := labels.get(answer):
            is_plain = fold(answer) in fold(label)
            yield f"{topic.name} {answer}", "" if is_plain else f"{label.rstrip('.')}."
            answer = ""
    for word in re.findall(r"\w+", re.sub('"[^"]*"', "", f"{condition} {answer}")):
        for of in ("unit", "side", "place", "landmark"):
            if stat := glossary.readables(of).get(word):
                yield word, stat.help
                break
