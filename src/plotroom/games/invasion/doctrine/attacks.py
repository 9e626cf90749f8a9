"""Whom the computer attacks on the ground, and with what help."""

import math

from plotroom.games.invasion.doctrine.estimates import (
    LAST_ROUNDS,
    LONGEST_ODDS,
    ODDS_TO_ATTACK,
    concealed_cfp,
    is_last_ditch,
    lies_low,
    rounds_left,
    threat,
)
from plotroom.games.invasion.kinds import FACINGS, INVADER
from plotroom.games.invasion.legality import may_attack
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.sheets import fighting_cfp
from plotroom.games.invasion.targets import concealed_on
from plotroom.kernel.records import NOBODY

ODDS_TO_PRESS = 0.9
ODDS_TO_OVERRUN = 3.0  # at which one attack may clear a facing


def first_target(battle: Battle, force: Force, facing: int) -> int:
    """None if the round's losses, or units that have broken cover, have turned the odds."""
    is_desperate = force.side == INVADER and rounds_left(battle) < LAST_ROUNDS
    odds = LONGEST_ODDS if is_desperate else ODDS_TO_PRESS
    if force.fronts[facing].strength < odds * battle.enemy(force.side).fronts[facing].strength:
        return NOBODY
    return _weakest(battle, force, facing, True)[0]


def further_target(battle: Battle, force: Force, facing: int, attack: float, defense: float) -> int:
    """It takes on more while it would still have the odds. The CFP is of those engaged so far."""
    pick, cfp = _weakest(battle, force, facing, False)
    return pick if attack >= ODDS_TO_ATTACK * (defense + cfp) else NOBODY


def _weakest(battle: Battle, force: Force, facing: int, is_first: bool) -> tuple[int, float]:
    """That target, and its CFP. A concealed unit is left for last."""
    enemy, pick, least = battle.enemy(force.side), NOBODY, 0.0
    if enemy.fronts[facing].concealed:
        pick, least = concealed_on(facing), concealed_cfp(battle, enemy)
    for index in enemy.shortlist:
        target = enemy.units[index]
        if may_attack(battle, force, target, is_first):
            cfp = fighting_cfp(battle.rules.combat, target, 0, False)
            if pick < 0 or cfp < least:
                pick, least = target.number, cfp
    return pick, least


def joins(battle: Battle, force: Force, unit: Unit) -> bool:
    """A unit under cover stays there unless it can make a fight of it. Under the enemy's ships,
    it comes out only to keep the planet from falling."""
    own, danger = force.fronts[unit.facing], threat(battle, force.side, unit.facing)
    if lies_low(battle, force) and not unit.is_open:
        is_falling = is_last_ditch(battle, unit.facing) and danger >= ODDS_TO_OVERRUN * own.strength
        return is_falling and unit.is_troops
    is_close = ODDS_TO_ATTACK * (own.strength + own.lurking) >= danger
    return unit.is_open or (is_close and unit.is_troops)


def air_support(battle: Battle, facing: int, idle: int) -> int:
    """It shares its craft among the contested facings that are still to be fought over."""
    fights = 1
    for later in range(facing + 1, FACINGS):
        fights += battle.is_contested(later)
    return math.ceil(idle / fights)


def maneuvers(edge: int) -> bool:
    """`edge` is what it would add to its roll, less what the enemy would."""
    return edge > 0


def leads_initiative(battle: Battle, unit: Unit) -> bool:
    """A good leader is kept for the fighting, and a bad one out of it."""
    return battle.is_contested(unit.facing) != (unit.leader > 0)
