"""A guess at what a side cannot see: the enemy's sealed orders and targets."""

from random import Random

from plotroom.games.squadrons.deployment import give_orders
from plotroom.games.squadrons.options import Deployment
from plotroom.games.squadrons.records import Battle, Fleet, Phase, enemy_of
from plotroom.games.squadrons.targeting import assign_line_fire
from plotroom.kernel.guessing import stand_in
from plotroom.kernel.records import NOBODY


def is_sealed(battle: Battle, side: int) -> bool:
    return battle.fleets[side].is_sealed and battle.rules.deployment != Deployment.OPEN


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    """Suppose that the enemy played as it usually does."""
    enemy = enemy_of(battle, battle.fleets[side])
    if not enemy.is_sealed:
        return
    if battle.clock.phase == Phase.DEPLOYMENT:
        give_orders(stand_in(battle, luck), battle, enemy)
    else:
        _take_back_targets(battle, enemy)
        assign_line_fire(stand_in(battle, luck), battle, enemy)


def _take_back_targets(battle: Battle, fleet: Fleet) -> None:
    for firer in (battle.squadrons[number] for number in fleet.line):
        if firer.target != NOBODY:
            fleet.bonus_dice += firer.has_bonus
            fleet.firers_left += 1
            firer.target = NOBODY
    for target in (battle.squadrons[number] for number in enemy_of(battle, fleet).present):
        target.incoming, target.attacker, target.is_outclassed = 0, NOBODY, False
