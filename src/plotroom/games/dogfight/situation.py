"""What a side can work out about the fight, for its standing orders.

The range bands are its map. Every craft lies at Close, so `toward enemy` closes the range.
"""

from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.records import Battle, Maneuver, enemy_of, flight_of
from plotroom.games.dogfight.target_numbers import Aside, chase_edge, dodge_target
from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.vocabulary import of_side, of_unit


def locate(battle: Battle, side: int, number: int) -> int:
    return int(Band.CLOSE)


def bands_between(battle: Battle, side: int, first: int, second: int) -> float:
    return float(abs(first - second))


@of_side("The band that the two sides are in.", Band)
def range_(battle: Battle, side: int) -> int:
    return battle.band


@of_side("Whether your side is on the enemy's tail.")
def pursuing(battle: Battle, side: int) -> bool:
    return battle.pursuer == side


@of_side("Whether the enemy is on your tail.")
def pursued(battle: Battle, side: int) -> bool:
    return battle.pursuer == 1 - side


@of_side("Your Chase Roll less the enemy's, if both just Move. Above 0 you should outfly him.")
def edge(battle: Battle, side: int) -> int:
    flight = flight_of(battle, side)
    return 0 if flight.is_gone or enemy_of(battle, flight).is_gone else chase_edge(battle, flight)


@of_side("What the enemy flies this round, once he has declared it.", Maneuver)
def enemy_maneuver(battle: Battle, side: int) -> float:
    enemy = flight_of(battle, 1 - side)
    return float(enemy.maneuver) if enemy.has_declared else UNKNOWN


@of_side("The risk of the enemy's stunt, once he has declared it. Match it to follow his escape.")
def enemy_risk(battle: Battle, side: int) -> float:
    enemy = flight_of(battle, 1 - side)
    return float(enemy.risk) if enemy.has_declared else UNKNOWN


@of_side("Your craft over the enemy's. Above 1 you have more.")
def odds(battle: Battle, side: int) -> float:
    return len(flight_of(battle, side).flying) / max(1, len(flight_of(battle, 1 - side).flying))


@of_unit("The hit points that it has left, in percent.")
def health(battle: Battle, side: int, number: int) -> float:
    craft = battle.craft[number]
    return 100 * craft.hp / craft.frame.hp


@of_unit("What it must roll to dodge a gun. High is hard to hit.")
def dodge(battle: Battle, side: int, number: int) -> int:
    return dodge_target(Aside(side), battle, battle.craft[number], False)


@of_unit("The missiles that it has left.")
def missiles_left(battle: Battle, side: int, number: int) -> int:
    count = 0
    for mount in battle.craft[number].mounts:
        count += mount.shots if mount.weapon.missile else 0
    return count
