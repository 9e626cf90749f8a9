"""What a side can work out about the battle, for its standing orders.

Nothing on the table is secret. A place is that of a piece, and goes by its number.
"""

import math

from plotroom.games.joust.geometry import INCH
from plotroom.games.joust.groups import armed_fighters
from plotroom.games.joust.records import Battle
from plotroom.games.joust.scoring import score
from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import of_side, of_unit


def locate(battle: Battle, side: int, unit: int) -> int:
    return unit if battle.units[unit].is_present else NOBODY


def inches_between(battle: Battle, side: int, first: int, second: int) -> float:
    return battle.units[first].position.minus(battle.units[second].position).length / INCH


@of_side("Your score, less the enemy's.")
def lead(battle: Battle, side: int) -> int:
    return score(battle, side) - score(battle, 1 - side)


@of_side("The turns still to be played, after this one.")
def turns_left(battle: Battle, side: int) -> int:
    return battle.turns_left - 1


@of_side("Your armed fighters: aboard, on patrol and on strike.")
def wing(battle: Battle, side: int) -> int:
    return armed_fighters(battle, battle.fleet(side))


@of_side("The enemy's armed fighters: aboard, on patrol and on strike.")
def enemy_wing(battle: Battle, side: int) -> int:
    return wing(battle, 1 - side)


@of_side("The enemy's armed fighters that are away from their ships, in strike groups.")
def raiders(battle: Battle, side: int) -> int:
    count = 0
    for number in battle.enemy_of(side).groups:
        count += battle.units[number].armed
    return count


@of_unit("The inches from it to the nearest ship of its enemy.")
def ship_range(battle: Battle, side: int, unit: int) -> float:
    ship = _nearest_enemy_ship(battle, unit)
    return UNKNOWN if ship == NOBODY else inches_between(battle, side, unit, ship)


@of_unit("The armed fighters on patrol around the nearest ship of its enemy.")
def enemy_patrol(battle: Battle, side: int, unit: int) -> float:
    ship = _nearest_enemy_ship(battle, unit)
    return UNKNOWN if ship == NOBODY else float(battle.units[ship].armed)


def _nearest_enemy_ship(battle: Battle, unit: int) -> int:
    side, nearest, shortest = battle.units[unit].side, NOBODY, math.inf
    for ship in battle.enemy_of(side).ships:
        gap = inches_between(battle, side, unit, ship)
        if gap < shortest:
            nearest, shortest = ship, gap
    return nearest
