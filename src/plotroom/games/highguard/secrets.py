"""A guess at the one thing that a side cannot see: the enemy's sealed formation."""

from random import Random

from plotroom.games.highguard.formation import give_orders
from plotroom.games.highguard.records import Battle, fleet_of
from plotroom.kernel.guessing import stand_in


def is_sealed(battle: Battle, side: int) -> bool:
    return fleet_of(battle, side).is_sealed and battle.rules.secret_formation


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    """Suppose that the enemy played as it usually does."""
    enemy = fleet_of(battle, 1 - side)
    if enemy.is_sealed:
        give_orders(stand_in(battle, luck), battle, enemy)
