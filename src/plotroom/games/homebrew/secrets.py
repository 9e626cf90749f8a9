"""A guess at what a side cannot see: the enemy's sealed stances and targets."""

from random import Random

from plotroom.games.homebrew.fire import pick_targets
from plotroom.games.homebrew.options import Fire
from plotroom.games.homebrew.records import Battle, Phase, enemy_of
from plotroom.games.homebrew.stances import choose_stances
from plotroom.kernel.guessing import stand_in


def is_sealed(battle: Battle, side: int) -> bool:
    return battle.clock.phase == Phase.STANCES or battle.rules.fire == Fire.TOGETHER


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    """Suppose that the enemy played as it usually does."""
    own = battle.forces[side]
    if not (enemy := enemy_of(battle, own)).is_sealed:
        return
    if battle.clock.phase == Phase.STANCES:
        choose_stances(stand_in(battle, luck), battle, enemy)
        return
    for number in own.units:
        battle.units[number].attackers = 0
    pick_targets(stand_in(battle, luck), battle, enemy)
