"""The names that a clause's expressions may use at one hook."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from plotroom.clauses.functions import FUNCTIONS, dice_function, table_cell
from plotroom.clauses.hooks import HookPoint
from plotroom.clauses.lexicon import Lexicon, StatName
from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.expressions.parser import Term, number
from plotroom.kernel.house import Each, Moment, SeenBy, Slot, Source
from plotroom.kernel.orders.records import Options, Spans
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, fold
from plotroom.kernel.vocabulary import Refers
from plotroom.kernel.vocabulary.situation import Of
from plotroom.orders.terms import among, name_in, summed, words_for

_COUNTS = {
    "count": {"": Source.COUNT, "own": Source.OWN_COUNT, "enemy": Source.ENEMY_COUNT},
    "fielded": {"": Source.FIELDED, "own": Source.OWN_FIELDED, "enemy": Source.ENEMY_FIELDED},
}
_TOTALS = {"own": Source.OWN_TOTAL, "enemy": Source.ENEMY_TOTAL}


class Owner(NamedTuple):
    """What may stand before a dot."""

    of: Of
    slot: int


class ClauseNames:
    """A stat alone is that of the unit that the clause concerns, or else of its side."""

    functions = FUNCTIONS

    def __init__(self, lexicon: Lexicon, point: HookPoint, each: Each) -> None:
        self._lexicon, self._point = lexicon, point
        self.seen_by = SeenBy.EVERYONE  # as the most secret name that has been read is
        self.secret = ""  # that name
        self.owners: dict[str, Owner] = {}
        self.terms = self._clock()
        if point.unit or each == Each.UNIT:
            self._add_unit("unit", Slot.UNIT)
        self.has_side = each != Each.BATTLE or point.kind in ("throw", "question")
        self.has_side |= bool(point.unit) or point.hook.side_field != NOBODY
        if self.has_side:
            self._add_side("side", Slot.SIDE)
            self._add_side("enemy", Slot.ENEMY)
            self.owners["own"] = self.owners["side"]
        if point.kind in ("throw", "result"):
            self.terms["dice" if point.kind == "throw" else "value"] = _fact(Slot.VALUE)
        self._add_fields()
        if point.topic:
            self._add_option()

    def term(self, path: tuple[str, ...]) -> Term:
        *owners, name = map(fold, path)
        lexicon = self._lexicon
        if owners == ["rules"]:
            return Term(number(_pick("rule", name, lexicon.game_rules)))
        if not owners and name in lexicon.rules.parameters:
            if name in self.terms:
                raise Mistake(f"{quote(name)} means something else here. Rename the parameter.")
            return Term(number(lexicon.rules.parameters[name]))
        if not owners and name in self.terms:
            if name in lexicon.rules.stats:
                owner = lexicon.rules.stats[name].of
                raise Mistake(
                    f"{quote(name)} means something else here. Rename the stat, or write "
                    f"{owner}.{name} for it."
                )
            return self.terms[name]
        stat, slot = self.stat(path)
        self._note(stat)
        is_any_enemy = slot == Slot.ENEMY and len(lexicon.cast.sides) > 2
        source, second = (Source.BEST_ENEMY, stat.source) if is_any_enemy else (stat.source, slot)
        return Term((name_in(source, stat.number, second),), words_for(stat.kind, lexicon.cast))

    def stat(self, path: tuple[str, ...]) -> tuple[StatName, int]:
        """With the slot of whoever it is a stat of."""
        *owners, name = map(fold, path)
        stats = self._lexicon.stats
        if owners:
            of, slot = _pick("name", owners[0], self.owners)
            if of == "side" and name in stats["unit"] and name not in stats["side"]:
                raise Mistake(f"a side has no {quote(name)}. Is total({owners[0]}.{name}) meant?")
            return _pick(f"stat of a {of}", name, stats[of]), slot
        usual = [self.owners[key] for key in ("unit", "side") if key in self.owners]
        for of, slot in usual:
            if name in stats[of]:
                return stats[of][name], slot
        raise self._not_here(name, [key for of, _ in usual for key in stats[of]])

    def call(self, function: str, path: tuple[str, ...]) -> Term:
        """`count(own)`, `fielded(enemy Cruiser)`, `count(Blue)` or `total(own.damage)`."""
        first, _, rest = " ".join(" ".join(path).split()).partition(" ")
        whose = fold(first) if fold(first) in _TOTALS else ""
        if whose and not self.has_side:
            raise self._of_nobody(whose, "side")
        if function == "total":
            if not (whose and rest):
                raise Mistake("write total(own.STAT) or total(enemy.STAT).")
            self._note(stat := _pick("stat of a unit", fold(rest), self._lexicon.stats["unit"]))
            return Term((name_in(_TOTALS[whose], stat.number, stat.source),))
        if function not in _COUNTS:
            raise Mistake(unknown("function", function, [*_COUNTS, "total", *FUNCTIONS]))
        name = rest if whose else " ".join(path)
        return summed(_COUNTS[function][whose], self._lexicon.units_called(name or "all"))

    def apply(self, function: str, arguments: Sequence[Term]) -> Term:
        if self._point.kind == "question":
            raise Mistake("a clause on a question throws no dice. Set a stat beforehand.")
        return dice_function(function, arguments)

    def cell(self, table: str, indices: Sequence[Term]) -> Term:
        return table_cell(self._lexicon.rules.tables, table, indices)

    def _note(self, stat: StatName) -> None:
        if stat.seen_by > self.seen_by:
            self.seen_by, self.secret = stat.seen_by, stat.key

    def _not_here(self, name: str, stats: list[str]) -> Mistake:
        for of, known in self._lexicon.stats.items():
            if name in known:
                return self._of_nobody(name, of)
        if name == "roll":
            return Mistake("`roll` is known only after the clause's own `roll`, and not in `when`.")
        if name in self._lexicon.rules.tables:
            return Mistake(f"{quote(name)} is a table. Give its row, as in {name}[2d6].")
        if self._point.topic and name in self._lexicon.options_of(self._point.topic):
            return Mistake(f"{quote(name)} is an option. Write option == {name}.")
        return Mistake(
            unknown("name", name, [*self.terms, *self._lexicon.rules.parameters, *stats])
        )

    def _of_nobody(self, name: str, of: str) -> Mistake:
        if owner := next((key for key, each in self.owners.items() if each.of == of), None):
            return Mistake(f"say whose {quote(name)} is meant, as in {owner}.{name}.")
        advice = f' Add each = "{of}".' * (self._point.kind == "moment" and of != "place")
        return Mistake(f"{quote(name)} needs a {of}, and {self._point.name} concerns none.{advice}")

    def _clock(self) -> dict[str, Term]:
        game, cast = self._lexicon.game, self._lexicon.cast
        terms = dict.fromkeys(("round", fold(game.round_name)), Term((name_in(Source.ROUND),)))
        terms["last_round"] = Term((name_in(Source.LAST_ROUND),))
        if self._point.hook.kind == Moment.BATTLE_END:
            winners = {"nobody": NOBODY} | {name: side for side, name in enumerate(cast.sides)}
            terms["ending"] = Term((name_in(Source.ENDING),), words_for(game.endings, cast))
            terms["winner"] = Term((name_in(Source.WINNER),), among(winners))
        elif self._point.kind != "moment" and not game.is_blind:
            terms["phase"] = Term((name_in(Source.PHASE),), words_for(game.phases, cast))
        return terms

    def _add_unit(self, name: str, slot: int) -> None:
        self.terms[name] = Term((name_in(Source.KNOWN_UNIT, 0, slot),), self._lexicon.units_called)
        self.owners[name] = Owner("unit", slot)

    def _add_side(self, name: str, slot: int) -> None:
        self.terms[name] = _fact(slot)._replace(called=words_for(Refers.SIDE, self._lexicon.cast))
        self.owners[name] = Owner("side", slot)

    def _add_fields(self) -> None:
        for slot, (name, kind) in enumerate(self._point.fields.items()):
            if kind in (Refers.UNIT, Refers.ENEMY):
                self._add_unit(name, slot)
            elif kind is Refers.SIDE:
                self._add_side(name, slot)
            elif name not in ("dice", "value") or name not in self.terms:
                self.terms[name] = _fact(slot)._replace(called=self._words_for(kind))
                self.owners |= {name: Owner("place", slot)} if kind is Refers.PLACE else {}
        if len(units := self._point.hook.unit_fields) > 1 and self._lexicon.game.has_map:
            self.terms.setdefault("distance", Term((name_in(Source.DISTANCE, *units[:2]),)))

    def _add_option(self) -> None:
        """`option` is a word or an amount if the question has those, and else a unit or a place."""
        topic = self._point.topic
        assert topic
        self.terms["option"] = Term(_fact(Slot.OPTION).code, self._option_called)
        is_located = self._lexicon.game.has_map and bool(self._point.unit)
        if topic.names_places:
            self.owners["option"] = self.owners["option_place"] = Owner("place", Slot.OPTION_PLACE)
            distance = name_in(Source.PLACE_DISTANCE, Slot.UNIT, Slot.OPTION_PLACE)
        if topic.names_units:
            self._add_unit("option_unit", Slot.OPTION_UNIT)
            self.owners["option"] = self.owners["option_unit"]
            distance = name_in(Source.DISTANCE, Slot.UNIT, Slot.OPTION_UNIT)
        if is_located and (topic.names_places or topic.names_units):
            self.terms["distance"] = Term((distance,))

    def _option_called(self, word: str) -> Spans:
        topic = self._point.topic
        assert topic
        words = self._lexicon.options_of(topic)
        if found := sorted(words.get(fold(word), ())):
            return tuple(end for option in found for end in (option, option + 1))
        if topic.form.options == Options.UNITS:
            return self._lexicon.units_called(word)
        if topic.form.options == Options.PLACES:
            return among(self._lexicon.places)(word)
        advice = " For a unit, compare option_unit." * topic.names_units
        raise Mistake(unknown("option", word, words) + advice)

    def _words_for(self, kind: Any) -> Any:
        lexicon = self._lexicon
        return among(lexicon.places) if kind is Refers.PLACE else words_for(kind, lexicon.cast)


def _fact(slot: int) -> Term:
    return Term((name_in(Source.FACT, 0, slot),))


def _pick(what: str, name: str, among: Mapping[str, Any]) -> Any:
    if name not in among:
        raise Mistake(unknown(what, name, among))
    return among[name]
