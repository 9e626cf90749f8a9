"""Orders that can be said, for those who would rather pick than write."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from plotroom.kernel.expressions.parser import parse
from plotroom.kernel.orders.records import Anchor, Order, Verb
from plotroom.kernel.orders.sight import PRESENT
from plotroom.kernel.records import NOBODY, fields
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary.subjects import meaning_of
from plotroom.orders.glossary import EITHER, ENEMY, OWN, Glossary
from plotroom.orders.names import OrderNames
from plotroom.orders.topics import Topic

_SHARES = ("least", "25%", "50%", "75%", "most")
_RANGES = (1, 2, 3, 5)
_MOST_PLACES = 12  # that are worth naming one by one
_KEYWORDS = r"if|when|and|or|with|lowest|highest|nearest|towards?|from"


def sentence(who: str, topic: Topic, answer: str, condition: str = "") -> str:
    return f"{who}{f' if {condition}' * bool(condition)}: {topic.name} {answer}"


def quoted(name: str) -> str:
    """As an order must write it."""
    is_plain = re.fullmatch(r"[^\W\d][\w ]*", name) and not re.search(
        rf"(?i)\b({_KEYWORDS})\b", name
    )
    return name if is_plain else f'"{name}"'


def addressees(glossary: Glossary, topic: Topic) -> list[str]:
    """Whom an order on this question may be given to, short of single units."""
    return ["all", *map(quoted, glossary.classes(OWN) if topic.is_of_a_unit else ())]


def answers_to(glossary: Glossary, topic: Topic) -> list[str]:
    """Each simple answer, the plainest first."""
    named = [each.value for each in topic.question.named.values()]
    amounts = _SHARES if topic.question.is_amount else ()
    return [*glossary.words(topic), *named, *amounts, *_descriptions(glossary, topic)]


def _descriptions(glossary: Glossary, topic: Topic) -> Iterator[str]:
    has_map = glossary.game.has_map
    if topic.names_units:
        whose = tuple(to for to in EITHER if to in topic.question.refers)
        yield from (
            _class_names(glossary, whose)
            if len(whose) > 1
            else map(quoted, glossary.classes(whose))
        )
    if has_map and (topic.names_units or topic.names_places):
        yield from ("nearest", "farthest")
    for key, kind in option_stats_for(glossary, topic).items():
        if kind in (int, float) and key != "distance":
            yield from (f"lowest {key}", f"highest {key}")
    if has_map and topic.names_places:
        for anchor in anchors(glossary):
            yield from (f"toward {anchor}", f"away from {anchor}")
            yield from (f"range {each} from {anchor}" for each in _RANGES)


def anchors(glossary: Glossary) -> list[str]:
    """What may follow `toward`."""
    places = glossary.places if len(glossary.places) <= _MOST_PLACES else ()
    enemy = ["enemy"] * bool(glossary.spans(ENEMY))
    names = [*enemy, *glossary.readables("landmark"), *_class_names(glossary, EITHER)]
    return list(dict.fromkeys([*names, *map(quoted, places)]))


def _class_names(glossary: Glossary, whose: Sequence[Any]) -> Iterator[str]:
    for to in whose:
        owner = "own" if (to,) == OWN else "enemy"
        yield from (f"{owner} {quoted(name)}" for name in glossary.classes((to,)))


def stats_for(glossary: Glossary, topic: Topic) -> dict[str, Any]:
    """What a condition may simply test, and the type of each."""
    plain = {
        key: kind for key, kind in fields(topic.subject).items() if key not in topic.references
    }
    stats = {"round": int} | {key: each.kind for key, each in glossary.readables("side").items()}
    stats |= plain
    if topic.is_of_a_unit:
        stats |= {key: each.kind for key, each in glossary.readables("unit").items()}
    for name, to in topic.references.items():
        if (to,) == ENEMY:
            stats |= {
                f"{name}.{key}": each.kind for key, each in glossary.readables("unit").items()
            }
    return {key: kind for key, kind in stats.items() if key.rpartition(".")[2] != PRESENT}


def option_stats_for(glossary: Glossary, topic: Topic) -> dict[str, Any]:
    """What may follow `lowest` or `with`, and the type of each."""
    stats = dict(glossary.readables("place") if topic.names_places else {})
    stats |= glossary.readables("unit") if topic.names_units else {}
    kinds = {key: stat.kind for key, stat in stats.items() if key != PRESENT}
    is_located = glossary.game.has_map and (topic.names_places or topic.names_units)
    return kinds | ({"distance": float} if is_located else {})


def probe(glossary: Glossary, topic: Topic, stat: str, is_of_options: bool = False) -> Order:
    """An order whose `value` is a stat, with which to read it."""

    def read() -> Order:
        names = OrderNames(glossary, topic)
        code = parse(stat, names.of_options() if is_of_options else names)
        anchor = Anchor.HERE if glossary.game.has_map else Anchor.NOTHING
        return Order(topic.form, 0, Verb.PICK, value=code, anchor=anchor)

    return glossary.remembered(("probe", topic, stat, is_of_options), read)


def random_orders(glossary: Glossary, luck: Random, count: int) -> list[str]:
    """For testing a game: orders of every kind, whether or not they are sensible."""
    orders = []
    topics = [topic for topic in glossary.topics if answers_to(glossary, topic)]
    for topic in luck.choices(topics, k=count) if topics else ():
        key, kind = luck.choice(list(stats_for(glossary, topic).items()))
        if issubclass(kind, Choice):
            condition = f"{key} {luck.choice(('==', '!='))} {luck.choice(list(kind)).key}"
        else:
            condition = (
                f"{key} {luck.choice(('>=', '<'))} {1 if kind is bool else luck.randint(1, 5)}"
            )
        who = luck.choice(("all", luck.choice(addressees(glossary, topic))))
        answer = luck.choice(answers_to(glossary, topic))
        orders.append(sentence(who, topic, answer, luck.choice(("", condition))))
    return orders


def order_repeating(
    glossary: Glossary, question: Any, option: int, options: Sequence[int], is_for_class: bool
) -> str | None:
    """An order that gives this answer again, for the asked unit's class or for the whole side."""
    if hasattr(question, "intent") and (intent := question.intent(option)):
        question, option = intent
    topic = glossary.topic_for(question)
    if not (topic and (answer := _answer(glossary, topic, question, option, options))):
        return None
    unit = question[topic.form.unit_field] if topic.is_of_a_unit else NOBODY
    who = quoted(glossary.class_of(unit)) if is_for_class and unit != NOBODY else "all"
    return sentence(who, topic, answer)


def _answer(
    glossary: Glossary, topic: Topic, question: Any, option: int, options: Sequence[int]
) -> str:
    if option in topic.question.named:
        return topic.question.named[option].value
    if topic.question.is_amount:
        return "most" if option == max(options) else str(option)
    choice, unit, place = meaning_of(question, glossary.battle, option, topic.question)
    word = next((word for word, choices in glossary.words(topic).items() if choice in choices), "")
    if unit != NOBODY:
        is_own = glossary.cast.units[unit].side == glossary.side
        is_either = all(to in topic.question.refers for to in EITHER)
        owner = ("own " if is_own else "enemy ") * is_either
        return f"{word} {owner}{quoted(glossary.cast.units[unit].name)}".strip()
    name = next((name for name, each in glossary.places.items() if each == place), "")
    return f"{word} toward {quoted(name)}".strip() if name and glossary.game.has_map else word
