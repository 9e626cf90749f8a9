"""The value of a clause's expression.

A clause reads with the eyes of those who will see it work. What any of them may not know is
`UNKNOWN` to it, so neither its working nor its effect can give that away.
"""

import math

from plotroom.kernel.clauses.counting import count_units, is_counted
from plotroom.kernel.clauses.functions import apply_function
from plotroom.kernel.clauses.scope import Scope, fact, is_fighting, is_in_sight
from plotroom.kernel.expressions.code import UNKNOWN, Code, Instruction, Op, evaluate, operand
from plotroom.kernel.house import House, SeenBy, Slot, Source, is_for
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE


def reckon(scope: Scope, code: Code) -> float:
    first = code[0]
    if len(code) == 1:
        return operand(first, 1.0 if first.op == Op.NUMBER else read_name(scope, first))
    return evaluate(code, scope.house.stack, read_name, apply_function, scope)


def read_name(scope: Scope, name: Instruction) -> float:
    house, source = scope.house, name.source
    if source == Source.FACT:
        return house.facts[name.second]
    if source <= Source.HOUSE_STAT:
        return stat_of(scope, source, name.first, fact(house, name.second))
    return float(house.round) if source == Source.ROUND else read_rarer_name(scope, name)


def read_rarer_name(scope: Scope, name: Instruction) -> float:
    house, source, clock = scope.house, name.source, scope.sight.battle.clock
    if source == Source.LAST_ROUND or source == Source.PHASE:
        return float(clock.phase if source == Source.PHASE else clock.last_round)
    if source == Source.ENDING or source == Source.WINNER:
        return float(clock.ending if source == Source.ENDING else clock.winner)
    if source == Source.KNOWN_UNIT:
        unit = fact(house, name.second)
        return float(unit) if unit == NOBODY or is_in_sight(scope, unit) else withhold(house)
    if source <= Source.PLACE_DISTANCE:
        return stat_of(scope, source, name.first, fact(house, name.second))
    if source <= Source.ENEMY_FIELDED:
        return count_units(scope, name)
    return best_enemy(scope, name) if source == Source.BEST_ENEMY else total_of(scope, name)


def stat_of(scope: Scope, source: int, stat: int, subject: int) -> float:
    """Of a unit, a side or a place, as the source has it."""
    house = scope.house
    if subject < 0:
        house.is_beside_the_point = True
        return UNKNOWN
    if source == Source.HOUSE_STAT:
        return house_stat(scope, stat, subject)
    if source <= Source.OWNERS_STAT:
        seen_by = SeenBy.OWNER if source == Source.OWNERS_STAT else SeenBy.EVERYONE
        is_allowed = is_for(house.eyes, seen_by, house.statutes.owners[subject])
        if not (is_allowed and is_in_sight(scope, subject)):
            return withhold(house)
        return scope.truth.stat_of(subject, stat) + change_to_come(house, subject, stat)
    if source == Source.SIDE_STAT:
        is_open = house.eyes in (subject, REFEREE) or not house.statutes.is_blind
        value = scope.sight.worked_stat(subject, subject, stat) if is_open else UNKNOWN
    else:
        value = as_all_reckon(scope, source, stat, subject)
    return withhold(house) if math.isnan(value) else value


def house_stat(scope: Scope, stat: int, subject: int) -> float:
    house, statutes = scope.house, scope.house.statutes
    is_seen = statutes.stats[stat].is_of_sides or is_in_sight(scope, subject)
    if is_seen and statutes.shows(stat, subject, house.eyes):
        return float(house.values[stat][subject])
    return withhold(house)


def change_to_come(house: House, unit: int, stat: int) -> int:
    for place in range(0, len(house.changes), 3):
        if house.changes[place] == unit and house.changes[place + 1] == stat:
            return house.changes[place + 2]
    return 0


def as_all_reckon(scope: Scope, source: int, stat: int, subject: int) -> float:
    """Of what each side works out for itself. The referee takes its owner's word."""
    house = scope.house
    if house.eyes != EVERYONE:
        is_of_a_unit = source == Source.UNIT_STAT
        owner = house.statutes.owners[subject] if is_of_a_unit else fact(house, Slot.SIDE)
        viewer = max(owner, 0) if house.eyes == REFEREE else house.eyes
        return as_side_reckons(scope, viewer, source, stat, subject)
    value = as_side_reckons(scope, 0, source, stat, subject)
    for side in range(1, len(house.statutes.camps)):
        if as_side_reckons(scope, side, source, stat, subject) != value:
            return UNKNOWN
    return value


def as_side_reckons(scope: Scope, side: int, source: int, stat: int, subject: int) -> float:
    sight = scope.sight
    if source < Source.DISTANCE:
        return sight.worked_stat(side, subject, stat)
    there = sight.place_of(side, subject) if source == Source.DISTANCE else subject
    return sight.distance_between(side, sight.place_of(side, fact(scope.house, stat)), there)


def withhold(house: House) -> float:
    house.is_withheld = True
    return UNKNOWN


def total_of(scope: Scope, name: Instruction) -> float:
    is_own, total = name.source == Source.OWN_TOTAL, 0.0
    for unit in range(len(scope.house.statutes.owners)):
        if is_counted(scope, unit, is_own, not is_own) and is_fighting(scope, unit):
            total += stat_of(scope, name.second, name.first, unit)
    return total


def best_enemy(scope: Scope, name: Instruction) -> float:
    camps, side, best = scope.house.statutes.camps, fact(scope.house, Slot.SIDE), -math.inf
    if side < 0:
        return stat_of(scope, name.second, name.first, NOBODY)
    for other in range(len(camps)):
        if camps[other] != camps[side]:
            value = stat_of(scope, name.second, name.first, other)
            if math.isnan(value):
                return UNKNOWN
            best = max(best, value)
    return best
