"""A guess at the one thing that a side cannot see: a maneuver chosen blind."""

from random import Random

from plotroom.games.dogfight.maneuvers import choose_maneuver
from plotroom.games.dogfight.records import Battle, flight_of
from plotroom.kernel.guessing import stand_in


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    """Suppose that the enemy played as it usually does."""
    enemy = flight_of(battle, 1 - side)
    if enemy.is_sealed:
        choose_maneuver(stand_in(battle, luck), battle, enemy)
