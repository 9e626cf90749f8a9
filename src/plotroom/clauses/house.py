"""Give a battle its clauses, and their stats."""

import dataclasses
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from plotroom.clauses.hooks import hooks_of
from plotroom.clauses.lexicon import Lexicon
from plotroom.clauses.reader import read_clause
from plotroom.clauses.schema import HouseRules, StatRule
from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import unknown
from plotroom.kernel.expressions.code import Code, Op
from plotroom.kernel.house import (
    SLOTS,
    UPSHOTS,
    Clause,
    Hook,
    House,
    HouseStat,
    Moment,
    Phrase,
    SeenBy,
    Source,
    Statutes,
)
from plotroom.kernel.orders.records import bit_for
from plotroom.kernel.records import Roster
from plotroom.kernel.schema import Mistake, Model, fold, within
from plotroom.orders import Glossary
from plotroom.orders.books import room_for_options
from plotroom.orders.glossary import OWN

_NO_HOOK = Hook(0)

Starts = Sequence[Mapping[str, Any]]
"""By side: its table in a scenario, of which only the house's stats and the units' names matter."""


def lay_house(rules: HouseRules, game_rules: Model, glossaries: Sequence[Glossary]) -> House:
    """For the glossaries' battle, with every stat at its usual start. Raises `Mistake`."""
    lexicon = Lexicon(rules, game_rules, glossaries)
    game, battle, cast = lexicon.game, glossaries[0].battle, lexicon.cast
    clauses = tuple(_clauses(lexicon, glossaries[0]))
    has_question = any(clause.forbid for clause in clauses)
    statutes = Statutes(
        clauses=clauses,
        stats=tuple(_stat(number, *each) for number, each in enumerate(rules.stats.items())),
        charts=tuple(table.chart() for table in rules.tables.values()),
        kinds=sum({bit_for(clause.hook.kind) for clause in clauses if clause.hook != _NO_HOOK}),
        has_question=has_question,
        counts_in_play=any(map(_counts_in_play, clauses)),
        is_blind=game.is_blind,
        owners=tuple(unit.side for unit in cast.units),
        own=tuple(glossary.spans(OWN) for glossary in glossaries),
        camps=tuple(game.camp(battle, side) for side in range(len(cast.sides))),
        room=room_for_options(cast) * has_question,
    )
    free = {each.stat for c in clauses for each in c.settings if each.source != Source.HOUSE_STAT}
    return House(
        statutes,
        values=[
            [stat.start] * len(cast.sides if stat.is_of_sides else cast.units)
            for stat in statutes.stats
        ],
        changes=Roster(3 * len(free) * len(cast.units)),
        upshots=[0] * UPSHOTS * len(clauses),
        facts=[0.0] * SLOTS,
        stack=[0.0] * max((len(code) for each in clauses for code in _codes(each)), default=0),
        muster=[0] * (len(cast.units) + 1),
        offered=Roster(statutes.room),
    )


def _codes(clause: Clause) -> list[Code]:
    own = [clause.when, clause.roll, clause.modifier, clause.value, clause.forbid]
    return own + [setting.value for setting in clause.settings]


def _counts_in_play(clause: Clause) -> bool:
    names = (step for code in _codes(clause) for step in code if step.op in (Op.NAME, Op.WITHIN))
    is_counting = any(Source.COUNT <= name.source <= Source.ENEMY_FIELDED for name in names)
    return is_counting and clause.hook.kind not in list(Moment)


def _clauses(lexicon: Lexicon, glossary: Glossary) -> Iterator[Clause]:
    points = hooks_of(lexicon.game, glossary.topics)
    for number, rule in enumerate(lexicon.rules.clause):
        with within("clause", number):
            if rule.off:
                yield Clause(Phrase(number, rule.name), _NO_HOOK)
            elif point := points.get(fold(rule.on)):
                yield read_clause(rule, number, point, lexicon)
            else:
                advice = f" `rules {lexicon.game.name} --hooks` lists them."
                raise Mistake(unknown("hook", rule.on, points) + advice, "on")


def _stat(number: int, name: str, rule: StatRule) -> HouseStat:
    words = Phrase(number, name), Phrase(number, rule.help or "A house rule's stat.")
    kind = rule.of == "side", rule.is_yes_or_no, rule.shown
    return HouseStat(*words, int(rule.start), *rule.bounds, rule.seen_by, *kind)


def give_starts(house: House, rules: HouseRules, cast: Cast, sides: Starts, first: int = 0) -> None:
    """To the sides, and to the units from the `first` on. A list has a value for each unit."""
    members = defaultdict(list)
    for number, unit in enumerate(cast.units[first:], first):
        members[unit.group].append(number)
    entries: defaultdict[tuple[int, str], deque[tuple[int, Any]]] = defaultdict(deque)
    for side, table in enumerate(sides):
        with within("side", side):
            give_values(house, rules, "side", table, [side])
        for place, entry in enumerate(table.get("unit", ())):
            entries[side, fold(str(entry.get("name")))].append((place, entry))
    for number, group in enumerate(cast.groups):
        if members[number] and (alike := entries[group.side, fold(group.name)]):
            place, entry = alike.popleft() if len(alike) > 1 else alike[0]
            with within("side", group.side, "unit", place):
                give_values(house, rules, "unit", entry, members[number])
            summary = ", ".join(filter(None, (group.summary, *_summary(rules, entry))))
            cast.groups[number] = dataclasses.replace(group, summary=summary)


def _summary(rules: HouseRules, entry: Mapping[str, Any]) -> Iterator[str]:
    for name, stat in rules.stats.items():
        is_open = stat.shown and stat.of == "unit" and stat.seen_by == SeenBy.EVERYONE
        if is_open and (value := entry.get(name, stat.start)):
            values = value if isinstance(value, list) else [value]
            figures = "" if value is True else "/".join(dict.fromkeys(map(str, values))).lower()
            yield f"{name.replace('_', ' ')} {figures}".strip()


def give_values(
    house: House, rules: HouseRules, of: str, table: Mapping[str, Any], subjects: list[int]
) -> None:
    for values, (name, stat) in zip(house.values, rules.stats.items(), strict=True):
        if name not in table:
            continue
        with within(name):
            if stat.of != of:
                raise Mistake(f"this is a stat of each {stat.of}, and not of a {of}.")
            given = table[name] if isinstance(table[name], list) else [table[name]] * len(subjects)
            if len(given) != len(subjects):
                raise Mistake(f"give one value for all, or one for each of the {len(subjects):,}.")
            for subject, value in zip(subjects, given, strict=True):
                values[subject] = stat.value_from(value)


def carry_over(old: House, old_rules: HouseRules, new: House, new_rules: HouseRules) -> None:
    """Into the house that a ruling has made: where the battle stands, and the stats that last."""
    kept = dict(zip(old_rules.stats, old.values, strict=True))
    for values, (name, stat) in zip(new.values, new_rules.stats.items(), strict=True):
        if name in kept and old_rules.stats[name].of == stat.of:
            least, most = stat.bounds
            values[: len(kept[name])] = (min(max(each, least), most) for each in kept[name])
    new.round, new.ended_by = old.round, old.ended_by
