"""The names that an order's expressions may use."""

import functools
from collections.abc import Callable, Mapping
from typing import Any

from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.expressions.code import Instruction, Op
from plotroom.kernel.expressions.parser import Term
from plotroom.kernel.orders.records import Source, Spans
from plotroom.kernel.records import fields
from plotroom.kernel.schema import Choice, Mistake, fold
from plotroom.kernel.vocabulary import Refers
from plotroom.kernel.vocabulary.situation import Of
from plotroom.orders.glossary import EITHER, ENEMY, OWN, Glossary
from plotroom.orders.topics import Topic

Terms = dict[str, Term]

_IN_RECORD = {Source.UNIT_STAT: Source.KEPT_STAT, Source.OPTION_UNIT_STAT: Source.OPTION_KEPT_STAT}


class OrderNames:
    """In a condition, a stat is that of the unit that is asked."""

    def __init__(self, glossary: Glossary, topic: Topic) -> None:
        self._glossary, self._topic = glossary, topic
        game = glossary.game
        self.owners: dict[str, Terms] = {}  # of the names that have a dot in them
        own = (
            self._stats("unit", Source.UNIT_STAT, topic.form.unit_field)
            if topic.is_of_a_unit
            else {}
        )
        here = self._stats("place", Source.HERE_STAT)
        self.owners |= {"own": own, "here": here}
        clock = dict.fromkeys(("round", fold(game.round_name)), _term(Source.ROUND))
        clock["phase"] = _term(Source.PHASE, kind=game.phases)
        self.terms = clock | here | self._stats("side", Source.SIDE_STAT) | self._fields() | own

    def term(self, path: tuple[str, ...]) -> Term:
        *owners, name = path
        terms = self.terms
        for owner in owners:
            if not (terms := self.owners.get(fold(owner), {})):
                raise Mistake(unknown("name", owner, filter(self.owners.get, self.owners)))
        if fold(name) in terms:
            return terms[fold(name)]
        if not owners and fold(name) in self._glossary.readables("unit"):
            raise Mistake(f"{self._topic.name!r} is asked of no one unit, so has no {quote(name)}.")
        raise Mistake(unknown("stat", name, terms))

    def call(self, function: str, argument: str) -> Term:
        if function != "count":
            raise Mistake(unknown("function", function, ("count", "min", "max", "abs")))
        spans = self._glossary.units_called(argument, EITHER)
        counts = [_name(Source.COUNT, *span) for span in zip(spans[::2], spans[1::2], strict=True)]
        return Term(
            (counts[0], *(step for each in counts[1:] for step in (each, Instruction(Op.ADD))))
        )

    def of_options(self) -> "OrderNames":
        """Now a stat is that of the unit or the place that an option names."""
        topic, has_map = self._topic, self._glossary.game.has_map
        if topic.names_places or (topic.names_units and has_map):
            self.terms |= self._stats("place", Source.OPTION_PLACE_STAT)
        if topic.names_units:
            self.terms |= self._stats("unit", Source.OPTION_UNIT_STAT)
        if has_map:
            self.terms["distance"] = _term(Source.DISTANCE)
        return self

    def of_amounts(self) -> "OrderNames":
        self.terms |= {"most": _term(Source.MOST), "least": _term(Source.LEAST)}
        return self

    def _stats(self, of: Of, source: Source, field: int = 0) -> Terms:
        stats = self._glossary.readables(of).items()
        return {
            key: _term(
                _IN_RECORD[source] if stat.is_kept else source, stat.number, field, stat.kind
            )
            for key, stat in stats
        }

    def _fields(self) -> Terms:
        glossary, terms = self._glossary, {}
        for place, (name, kind) in enumerate(fields(self._topic.subject).items()):
            to = self._topic.references.get(name)
            if to is None:
                terms[name] = _term(Source.FIELD, place, kind=kind)
            elif to.is_unit:
                whose = OWN if to is Refers.UNIT else ENEMY
                called = functools.partial(glossary.units_called, whose=whose)
                terms[name] = Term((_name(Source.KNOWN_UNIT, place),), called)
                self.owners[name] = self._stats("unit", Source.UNIT_STAT, place)
            elif to is Refers.PLACE:
                terms[name] = Term((_name(Source.FIELD, place),), _among(glossary.places))
                self.owners[name] = self._stats("place", Source.PLACE_STAT, place)
        return terms


def _name(source: Source, first: int = 0, second: int = 0) -> Instruction:
    return Instruction(Op.NAME, 1.0, int(source), first, second)


def _term(source: Source, first: int = 0, second: int = 0, kind: Any = int) -> Term:
    is_choice = isinstance(kind, type) and issubclass(kind, Choice)
    called = _among({member.key: int(member) for member in kind}) if is_choice else None
    return Term((_name(source, first, second),), called)


def _among(words: Mapping[str, int]) -> Callable[[str], Spans]:
    def called(word: str) -> Spans:
        for each, number in words.items():
            if fold(each) == fold(word):
                return number, number + 1
        raise Mistake(unknown("choice", word, words))

    return called
