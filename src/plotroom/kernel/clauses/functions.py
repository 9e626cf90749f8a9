"""The dice and the tables in a clause's expression."""

import math

from plotroom.kernel.clauses.events import ClauseFinds, ClauseRoll, Dice
from plotroom.kernel.clauses.scope import Scope, fact, unit_to_name
from plotroom.kernel.dice import LARGEST_REAL_DIE, POOL_SIDES, Pool
from plotroom.kernel.expressions.code import UNKNOWN, Instruction
from plotroom.kernel.house import Function, Slot
from plotroom.kernel.pairing import higher_in_sorted_pairs, through_best_pairs
from plotroom.kernel.table import EVERYONE, NO_NUMBER
from plotroom.kernel.view import REFEREE

MOST_DICE = 1_000  # in one throw
LARGEST_MODIFIER = 100

_COUNT_BITS = 10


def apply_function(
    scope: Scope, function: Instruction, first: float, second: float, third: float
) -> float:
    """Fewer dice than none are none. Too many give no value."""
    if math.isnan(first) or math.isnan(second) or math.isnan(third):
        return UNKNOWN
    if function.source == Function.CELL:
        return cell_of(scope, function.first, first, second)
    if function.source >= Function.SHOWING:
        last = scope.house.opposed if function.source == Function.BLOCKING else scope.house.thrown
        return float(last >> _COUNT_BITS * (face_for(first) - 1) & 2**_COUNT_BITS - 1)
    if first > MOST_DICE or second > LARGEST_REAL_DIE or abs(third) > LARGEST_MODIFIER:
        return UNKNOWN
    dice, other, modifier = int(max(first, 0)), int(max(second, 0)), math.floor(third)
    if function.source == Function.DICE:
        return float(total(scope, dice, other)) if other else UNKNOWN
    if function.source == Function.HITS:
        needs = face_for(second)
        return float(pool(scope, Dice.ALONE, dice, 0, needs).scores().at_least(needs))
    if function.source == Function.HIGHEST:
        return float(highest(pool(scope, Dice.ALONE, dice, 0, NO_NUMBER)))
    attack = pool(scope, Dice.ATTACK, dice, 0, NO_NUMBER)
    return float(oppose(scope, function.source, attack, other, modifier))


def face_for(number: float) -> int:
    return math.ceil(min(max(number, 1), POOL_SIDES + 1))


def packed(scores: Pool) -> int:
    """How many dice reach each face, in one number."""
    counts = 0
    for face in range(POOL_SIDES, 0, -1):
        counts = counts << _COUNT_BITS | scores.at_least(face)
    return counts


def oppose(scope: Scope, function: int, attack: Pool, dice: int, modifier: int) -> int:
    defense = pool(scope, Dice.DEFENSE, dice if attack.size else 0, modifier, NO_NUMBER)
    scores = defense.scores(-attack.modifier)
    if function == Function.PAIRED:
        return higher_in_sorted_pairs(attack, scores, min(attack.size, defense.size))
    return through_best_pairs(attack, scores)


def highest(dice: Pool) -> int:
    face = POOL_SIDES
    while face and not dice.at_least(face):
        face -= 1
    return face + dice.modifier if face else 0


def total(scope: Scope, dice: int, sides: int) -> int:
    side, to = thrower(scope, Dice.ALONE), scope.house.audience
    return scope.table.roll(side, purpose(scope, Dice.ALONE), dice, sides, 0, NO_NUMBER, to)


def pool(scope: Scope, role: Dice, dice: int, modifier: int, needs: int) -> Pool:
    side, to = thrower(scope, role), scope.house.audience
    thrown = scope.table.pool(side, purpose(scope, role), dice, modifier, needs, to)
    if role == Dice.DEFENSE:
        scope.house.opposed = packed(thrown.scores())
    else:
        scope.house.thrown = packed(thrown.scores())
    return thrown


def purpose(scope: Scope, role: Dice) -> ClauseRoll:
    house = scope.house
    name = house.statutes.clauses[house.clause].name
    return ClauseRoll(unit_to_name(scope), fact(house, Slot.SIDE), name, role)


def thrower(scope: Scope, role: Dice) -> int:
    """The side that the clause concerns. Its enemy throws if that side is the one under attack,
    or else for the defense."""
    house = scope.house
    is_target = house.statutes.clauses[house.clause].hook.is_on_a_target
    is_enemys = role != Dice.ALONE and (role == Dice.ATTACK) == is_target
    side = fact(house, Slot.ENEMY if is_enemys else Slot.SIDE)
    return side if side >= 0 and house.audience in (EVERYONE, side) else REFEREE


def cell_of(scope: Scope, number: int, row: float, column: float) -> float:
    house = scope.house
    chart, clause = house.statutes.charts[number], house.statutes.clauses[house.clause]
    cell = chart.cells[band(chart.rows, row) * len(chart.columns) + band(chart.columns, column)]
    if len(chart.words) and not len(clause.forbid):
        side, word = fact(house, Slot.SIDE), chart.words[int(cell)]
        scope.table.tell(ClauseFinds(unit_to_name(scope), side, clause.name, word), house.audience)
    return cell


def band(lowest: tuple[int, ...], number: float) -> int:
    """A number beyond either end leads to that end."""
    place = 0
    while place + 1 < len(lowest) and lowest[place + 1] <= number:
        place += 1
    return place
