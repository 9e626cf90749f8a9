"""Where the computer lands its troops, and how."""

from plotroom.games.invasion.doctrine.estimates import (
    HEAVY_FLAK,
    LAST_ROUNDS,
    ODDS_TO_LAND,
    expects_flak,
    has_regulars,
    is_wanted,
    rounds_left,
    threat,
)
from plotroom.games.invasion.doctrine.raiding import raiding_ground
from plotroom.games.invasion.kinds import FACINGS, Mobility, Objective, Order
from plotroom.games.invasion.legality import may_order
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY


def way_down(battle: Battle, force: Force, unit: Unit) -> Order:
    facing = landing_ground(battle, force, unit)
    if facing == NOBODY:
        return Order.HOLD
    is_hot = expects_flak(battle, force, facing)
    if is_hot and may_order(battle, force, unit, Order.SLED):
        return Order.SLED
    if unit.design.mobility != Mobility.AIR:
        return Order.LAND
    return Order.DROP if may_order(battle, force, unit, Order.DROP) else Order.SLED


def landing_ground(battle: Battle, force: Force, unit: Unit) -> int:
    """It backs up a landing that is short of strength before it opens another, takes the weakest
    facings first, and keeps shuttles away from heavy fire while the ships can still silence it.
    Troops that no landing needs go down as garrisons."""
    if battle.setting.objective == Objective.RAID:
        return raiding_ground(battle, force, unit)
    enemy, pick, best = battle.enemy(force.side), NOBODY, 0.0
    is_patient, is_waiting = rounds_left(battle) > 2 * LAST_ROUNDS, False
    for facing in range(FACINGS):
        own, danger = force.fronts[facing], threat(battle, force.side, facing)
        committed, flak = own.strength + own.inbound, enemy.fronts[facing].flak
        if not is_wanted(battle, force.side, facing) or committed > ODDS_TO_LAND * danger:
            continue
        is_waiting = True
        if unit.design.is_commando and not committed and has_regulars(force):
            continue
        is_covered = flak >= HEAVY_FLAK and force.armed_ships > 0 and not own.holders
        if is_patient and (is_covered or committed + force.embarked < danger):
            continue
        appeal = (3.0 if committed else 1.0) / (1 + danger + 10 * flak)
        if appeal > best:
            pick, best = facing, appeal
    is_occupation = battle.setting.objective == Objective.OCCUPATION
    if pick == NOBODY and (is_occupation or not is_waiting):
        return _thinnest_garrison(battle, force)
    return pick


def _thinnest_garrison(battle: Battle, force: Force) -> int:
    pick, least = NOBODY, 0.0
    for facing in range(FACINGS):
        strength = force.fronts[facing].strength + force.fronts[facing].inbound
        is_taken = battle.is_prize(facing) and battle.is_held(facing, force.side)
        if is_taken and (pick == NOBODY or strength < least):
            pick, least = facing, strength
    return pick


def decoys(battle: Battle, force: Force, facing: int, most: int) -> int:
    return most if expects_flak(battle, force, facing) else 0
