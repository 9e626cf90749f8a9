"""A guess at the one thing that a side cannot see: a maneuver chosen blind."""

from random import Random

from plotroom.games.dogfight.maneuvers import choose_maneuver, who_has_the_upper_hand
from plotroom.games.dogfight.records import Battle, Phase, flight_of
from plotroom.kernel.guessing import stand_in
from plotroom.kernel.records import NOBODY


def is_sealed(battle: Battle, side: int) -> bool:
    return battle.clock.phase == Phase.MANEUVERS and who_has_the_upper_hand(battle) == NOBODY


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    """Suppose that the enemy played as it usually does."""
    enemy = flight_of(battle, 1 - side)
    if enemy.is_sealed:
        choose_maneuver(stand_in(battle, luck), battle, enemy)
