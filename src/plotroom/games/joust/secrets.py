"""A guess at the one thing that a side cannot see: the enemy's sealed launch orders."""

from random import Random

from plotroom.games.joust.launch import give_orders
from plotroom.games.joust.records import Battle
from plotroom.kernel.guessing import stand_in


def is_sealed(battle: Battle, side: int) -> bool:
    return battle.fleets[side].is_sealed


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    """Suppose that the enemy played as it usually does."""
    enemy = battle.enemy_of(side)
    if enemy.is_sealed:
        give_orders(stand_in(battle, luck), battle, enemy)
