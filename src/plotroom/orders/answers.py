"""The answer in an order: what follows the name of its question."""

import contextlib
import dataclasses
import functools
import re
from typing import Any, NoReturn

from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.expressions.code import Code, Op
from plotroom.kernel.expressions.parser import parse
from plotroom.kernel.orders.records import Anchor, Options, Order, Source, Verb
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, fold
from plotroom.orders.glossary import EITHER, EVERY, Ambiguous, Glossary
from plotroom.orders.names import OrderNames
from plotroom.orders.topics import Topic

HANDINGS_OVER = {"doctrine": Verb.DOCTRINE, "ask": Verb.ASK, "ask_me": Verb.ASK}

_AMOUNTS = {"all": "most", "none": "least", "half": "most / 2"}
_RANKINGS = ("lowest", "highest", "weakest", "strongest", "biggest", "largest", "smallest")
_PARTS = re.compile(
    r"""(?P<name>(?:"[^"]*"|[^"])*?)
    (?:\s*\b(?:with\s+)?(?:the\s+)?(?:
        (?P<lowest>lowest|highest)\s+(?P<stat>.+?)
      | (?P<nearest>nearest|closest|farthest|furthest)\b(?!\s+(?:to|from)\b)\s*(?P<of>.*?)
      | (?:(?P<toward>towards?|(?:nearest|closest)\s+to)
          | (?:away|farthest|furthest)\s+from
          | (?:at\s+)?range\s+(?P<range>.+?)\s+from
        )\s+(?P<anchor>.+?)
    ))?
    (?:\s*\bwith\s+(?P<filter>.+))?""",
    re.VERBOSE | re.IGNORECASE,
)
_FILLER = re.compile(r"^(?:(?:at|on|to|the)\s+)+", re.IGNORECASE)


def with_answer(order: Order, answer: str, glossary: Glossary, topic: Topic) -> Order:
    """Raises `Mistake`."""
    read = functools.partial(_Answer(glossary, topic).read, answer.strip())
    parts = glossary.remembered(("answer", topic, answer), read)
    if topic.form.options == Options.CHOICES and "choices" in parts:
        parts = {"exactly": parts["choices"]}
    order = dataclasses.replace(order, **parts)
    return dataclasses.replace(order, is_steady=True) if _is_steady(order) else order


def _is_steady(order: Order) -> bool:
    names = (each for each in (*order.value, *order.filter) if each.op in (Op.NAME, Op.WITHIN))
    is_of_units = order.form.options == Options.UNITS and order.verb == Verb.PICK
    is_placed = order.place != NOBODY or order.anchor != Anchor.NOTHING
    is_kept = all(each.source in (Source.OPTION_KEPT_STAT, Source.ROUND) for each in names)
    return is_of_units and is_kept and not (is_placed or order.exactly)


class _Answer:
    def __init__(self, glossary: Glossary, topic: Topic) -> None:
        self.glossary, self.topic, self.question = glossary, topic, topic.question
        self.whose = tuple(to for to in EITHER if to in topic.question.refers)

    def read(self, answer: str) -> dict[str, Any]:
        if not answer and not self.glossary.choices_called(self.topic, "yes"):
            raise Mistake(
                f"{self.topic.name!r} needs an answer. Valid: {', '.join(self._valid())}."
            )
        for named in self.question.named.values():
            if fold(answer) in (fold(named.value), fold(named.label)):
                return {"exactly": (int(named.option),)}
        if (whole := self._named(answer or "yes")) is not None:
            return whole
        if fold(answer) in HANDINGS_OVER:
            return {"verb": HANDINGS_OVER[fold(answer)]}
        if self.question.is_amount:
            return {"verb": Verb.AMOUNT, "value": self._amount(answer)}
        parts = _PARTS.fullmatch(answer)
        if not (parts and (self.topic.names_units or self.topic.names_places)):
            raise Mistake(unknown("answer", answer, self._valid()))
        return self._described(parts)

    def _amount(self, answer: str) -> Code:
        """A bare percentage is of the most."""
        answer = _AMOUNTS.get(fold(answer), re.sub(r"^([\d.]+\s*%)$", r"\1 * most", answer))
        return parse(answer, OrderNames(self.glossary, self.topic).of_amounts())

    def _described(self, parts: re.Match[str]) -> dict[str, Any]:
        name = f"{parts['name']} {parts['of'] or ''}".strip()
        if (answer := self._named(name) if name else {}) is None:
            self._refuse(name)
        names = OrderNames(self.glossary, self.topic).of_options()
        if parts["lowest"]:
            sign = "-" * (fold(parts["lowest"]) == "highest")
            parse(parts["stat"], names)  # so that a mistake is quoted as it was written
            answer["value"] = parse(f"{sign}({parts['stat']})", names)
        elif parts["nearest"] or parts["anchor"]:
            answer |= self._steered(parts)
        if parts["filter"]:
            answer["filter"] = parse(parts["filter"], names)
        steps = (*answer.get("value", ()), *answer.get("filter", ()))
        if any(step.source == Source.DISTANCE for step in steps):
            answer.setdefault("anchor", Anchor.HERE)
        return answer

    def _steered(self, parts: re.Match[str]) -> dict[str, Any]:
        if not self.glossary.game.has_map:
            raise Mistake("this game has no map to measure on. Try 'lowest' or 'highest' a stat.")
        own = OrderNames(self.glossary, self.topic)
        own.terms["how_far"] = OrderNames(self.glossary, self.topic).of_options().terms["distance"]
        if parts["range"]:
            parse(parts["range"], own)
            cost = f"abs(how_far - ({parts['range']}))"
        else:
            is_drawn = parts["toward"] or fold(parts["nearest"] or "") in ("nearest", "closest")
            cost = "how_far" if is_drawn else "-how_far"
        return {"value": parse(cost, own)} | (
            self._anchor(parts["anchor"]) if parts["anchor"] else {}
        )

    def _anchor(self, name: str) -> dict[str, Any]:
        glossary = self.glossary
        landmarks = glossary.readables("landmark")
        for each in (name, bare := re.sub(r"(?i)^(the\s+)?((nearest|closest)\s+)?", "", name)):
            if landmark := landmarks.get(fold(each)):
                return {"anchor": Anchor.LANDMARK, "anchor_number": landmark.number}
            if (place := glossary.place_called(each)) is not None:
                return {"anchor": Anchor.PLACE, "anchor_number": place}
        try:
            return {"anchor": Anchor.UNITS, "anchor_units": glossary.units_called(bare, EITHER)}
        except Ambiguous:
            raise
        except Mistake:
            valid = ["enemy", *landmarks, *glossary.classes(EITHER), *glossary.places]
            raise Mistake(unknown("thing to steer by", bare, valid)) from None

    def _named(self, name: str) -> dict[str, Any] | None:
        """A choice, a class or a place, or a choice and then one of the others."""
        glossary, words = self.glossary, name.split()
        for count in range(len(words), 0, -1):
            if choices := glossary.choices_called(self.topic, " ".join(words[:count])):
                rest = " ".join(words[count:])
                if (thing := self._thing(rest) if rest else {}) is not None:
                    return {"choices": choices} | thing
        return self._thing(name)

    def _thing(self, name: str) -> dict[str, Any] | None:
        glossary, topic = self.glossary, self.topic
        if fold(name) in EVERY and (topic.names_units or topic.names_places):
            return {}
        for each in (name, _FILLER.sub("", name)):
            if topic.names_places and (place := glossary.place_called(each)) is not None:
                return {"place": place}
            with contextlib.suppress(Ambiguous):
                if units := glossary.any_units_called(each, self.whose):
                    return {"units": units}
        return None

    def _refuse(self, name: str) -> NoReturn:
        """Where only units can be meant, the glossary can say more of what is wrong."""
        question = self.question
        if fold(name) in _RANKINGS:
            raise Mistake(f"{quote(name)} by what? Say 'lowest' or 'highest', and then a stat.")
        if self.whose and not (self.topic.names_places or question.choices or question.named):
            self.glossary.units_called(_FILLER.sub("", name), self.whose)
        raise Mistake(unknown("answer", name, self._valid()))

    def _valid(self) -> list[str]:
        glossary, topic = self.glossary, self.topic
        named = [each.value for each in self.question.named.values()]
        amounts = ["most", "least", "a number"] * self.question.is_amount
        places = list(glossary.places) if topic.names_places else []
        return [*glossary.words(topic), *named, *amounts, *glossary.classes(self.whose), *places]
