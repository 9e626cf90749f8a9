"""The names that an order's expressions may use."""

import functools
from collections.abc import Sequence

from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.expressions.parser import Term
from plotroom.kernel.orders.records import Source
from plotroom.kernel.records import fields
from plotroom.kernel.schema import Mistake, fold
from plotroom.kernel.vocabulary import Refers
from plotroom.kernel.vocabulary.situation import Of
from plotroom.orders.glossary import EITHER, ENEMY, OWN, Glossary
from plotroom.orders.terms import among, name_in, summed, words_for
from plotroom.orders.topics import Topic

Terms = dict[str, Term]

_IN_RECORD = {Source.UNIT_STAT: Source.KEPT_STAT, Source.OPTION_UNIT_STAT: Source.OPTION_KEPT_STAT}


class OrderNames:
    """In a condition, a stat is that of the unit that is asked."""

    functions = ()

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
        clock["phase"] = Term((name_in(Source.PHASE),), words_for(game.phases, glossary.cast))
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

    def call(self, function: str, path: tuple[str, ...]) -> Term:
        if function != "count":
            raise Mistake(unknown("function", function, ("count", "min", "max", "abs")))
        spans = self._glossary.units_called(" ".join(path), EITHER)
        return summed(Source.COUNT, spans)

    def apply(self, function: str, arguments: Sequence[Term]) -> Term:
        raise Mistake("an order cannot throw dice.")

    def cell(self, table: str, indices: Sequence[Term]) -> Term:
        raise Mistake("an order cannot look up a table.")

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
            key: Term(
                (name_in(_IN_RECORD[source] if stat.is_kept else source, stat.number, field),),
                words_for(stat.refers or stat.kind, self._glossary.cast),
            )
            for key, stat in stats
        }

    def _fields(self) -> Terms:
        glossary, terms = self._glossary, {}
        for place, (name, kind) in enumerate(fields(self._topic.subject).items()):
            to = self._topic.references.get(name)
            if to is None:
                terms[name] = Term((name_in(Source.FIELD, place),), words_for(kind, glossary.cast))
            elif to.is_unit:
                whose = OWN if to is Refers.UNIT else ENEMY
                called = functools.partial(glossary.units_called, whose=whose)
                terms[name] = Term((name_in(Source.KNOWN_UNIT, place),), called)
                self.owners[name] = self._stats("unit", Source.UNIT_STAT, place)
            elif to is Refers.PLACE:
                terms[name] = Term((name_in(Source.FIELD, place),), among(glossary.places))
                self.owners[name] = self._stats("place", Source.PLACE_STAT, place)
        return terms


def _term(source: Source) -> Term:
    return Term((name_in(source),))
