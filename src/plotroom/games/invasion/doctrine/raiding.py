"""What the computer does with its commandos."""

from plotroom.games.invasion.doctrine.estimates import (
    dares,
    expects_flak,
    keeps_searching,
    march,
    rounds_left,
    threat,
)
from plotroom.games.invasion.kinds import (
    FACINGS,
    INVADER,
    MISSIONS,
    Alert,
    Objective,
    Order,
    Role,
    Status,
)
from plotroom.games.invasion.legality import has_work, is_foe, may_assault, may_confront, may_order
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.targets import concealed_on
from plotroom.kernel.records import NOBODY

WORTH_A_RAID = 0.4  # of a `prize`: its first round is still better than even


def _missions_left(battle: Battle, force: Force) -> int:
    """Those of the objective that nobody has done, or is doing."""
    left = battle.setting.missions & ~force.deeds
    for unit in force.units:
        if unit.is_ready:
            left &= ~(unit.deeds | 1 << unit.order.value)
    return left


def raiding_ground(battle: Battle, force: Force, unit: Unit) -> int:
    """A team for each mission that is left, where the best prize is at the least risk."""
    left, teams = _missions_left(battle, force), 0
    for other in force.units:
        teams += other.status == Status.ABOARD and other.order != Order.HOLD
    for mission in MISSIONS:
        teams -= left >> mission.value & 1
    if not unit.design.is_commando or teams >= 0:
        return NOBODY
    enemy, pick, best = battle.enemy(force.side), NOBODY, 0.0
    for facing in range(FACINGS):
        if not _has_any_work(battle, force, facing, left):
            continue
        front, appeal = enemy.fronts[facing], 0.1 if battle.is_prize(facing) else 0.01
        if teams == -1 and left >> Order.RAID.value & 1:
            appeal += 1.0 if front.concealed else 0.0
            for target in enemy.units:
                if target.is_seen_on(facing):
                    appeal = max(appeal, 100 * unit.cfp / (1 + unit.cfp + target.cfp))
        appeal /= 50 + threat(battle, force.side, facing)
        appeal /= 1 + front.flak * front.flak
        appeal /= 1 + force.fronts[facing].inbound
        if appeal > best:
            pick, best = facing, appeal
    return pick


def _has_any_work(battle: Battle, force: Force, facing: int, missions: int) -> bool:
    """A raid's target may be hidden among the people."""
    for mission in MISSIONS:
        wanted = Order.INTELLIGENCE if mission in (Order.RAID, Order.ASSIST) else mission
        if missions >> mission.value & 1 and has_work(battle, force, facing, wanted):
            return True
    return False


def pick_mission(battle: Battle, force: Force, unit: Unit) -> Order:
    """`HOLD` if they would do better as ordinary troops."""
    is_raid = battle.setting.objective == Objective.RAID
    if unit.is_evading or unit.spied_on != NOBODY or (is_raid and unit.deeds):
        return _way_out(battle, force, unit)
    if is_raid:
        left = _missions_left(battle, force)
        for mission in MISSIONS:
            if left >> mission.value & 1 and may_order(battle, force, unit, mission):
                return mission
        return _way_out(battle, force, unit)
    facing, enemy = unit.facing, battle.enemy(force.side)
    if not enemy.fronts[facing].holders:
        is_safe = battle.is_held(facing, INVADER) and force.fronts[facing].regulars > 0
        is_spare = is_safe and keeps_searching(battle) and march(battle, force, unit) == NOBODY
        is_spare = is_spare and has_work(battle, force, facing, Order.INTELLIGENCE)
        return Order.INTELLIGENCE if is_spare else Order.HOLD
    if enemy.fronts[facing].concealed and force.armed_ships:
        return Order.RAID  # which shows the ships their target
    for target in enemy.units:
        if may_assault(battle, unit, target) and prize(unit, target) >= WORTH_A_RAID:
            return Order.RAID
    if dares(battle, force, facing):
        return Order.ASSIST if force.fronts[facing].regulars else Order.HOLD
    if battle.setting.rounds_a_month and not enemy.fronts[facing].is_cut:
        return Order.LOGISTICS
    if force.armed_ships:
        return Order.OBSERVE
    return Order.SABOTAGE if battle.setting.rounds_a_month else Order.HOLD


def _way_out(battle: Battle, force: Force, unit: Unit) -> Order:
    """They do not call shuttles into fire if they are free to slip away first."""
    if may_order(battle, force, unit, Order.ESCAPE):
        return Order.ESCAPE
    is_hot = battle.enemy(force.side).fronts[unit.facing].flak > 0
    can_wait = not unit.is_evading and rounds_left(battle) > 2
    return Order.MOVE if is_hot and can_wait and haven(battle, unit) != NOBODY else Order.EMBARK


def haven(battle: Battle, unit: Unit) -> int:
    for step in (1, FACINGS - 1):
        facing = (unit.facing + step) % FACINGS
        if not expects_flak(battle, battle.force(unit.side), facing):
            return facing
    return NOBODY


def prize(raider: Unit, target: Unit) -> float:
    """1 or more if a raid on it should succeed at once. Weapons and leaders are worth more."""
    odds = raider.cfp / (1 + target.cfp * (0.5 if target.alert == Alert.INACTIVE else 1.0))
    is_key = target.flak > 0 or target.has_leader or target.working[Role.SILO_CONTROL] > 0
    return min(odds, 2.0) * (1.2 if is_key else 1.0)


def disengages(battle: Battle, unit: Unit) -> bool:
    """It stays only to finish off a quarry that it outmatches, and that has no help."""
    quarry, against = battle.unit(unit.quarry), 0.0
    for other in battle.enemy(unit.side).units:
        against += other.cfp if is_foe(unit, other) else 0.0
    return not quarry.boxes or unit.cfp < against


def takes_prisoners(battle: Battle) -> bool:
    """Raiders have no use for the whereabouts of troops that they will not fight."""
    return battle.setting.objective == Objective.RAID


def quarry(battle: Battle, raider: Unit) -> int:
    """The best prize in the open, or else a concealed unit, if there is either."""
    enemy, best = battle.enemy(raider.side), 0.0
    pick = concealed_on(raider.facing) if enemy.fronts[raider.facing].concealed else NOBODY
    for target in enemy.units:
        if may_assault(battle, raider, target) and (pick < 0 or prize(raider, target) > best):
            pick, best = target.number, prize(raider, target)
    return pick


def challenger(force: Force, raider: Unit) -> int:
    """Its strongest unit on the spot, if that has over half the CFP of the commandos."""
    pick, best = NOBODY, raider.cfp / 2
    for unit in force.units:
        if may_confront(unit, raider) and unit.cfp > best:
            pick, best = unit.number, unit.cfp
    return pick


def responds(unit: Unit, raider: Unit) -> bool:
    """A unit breaks cover only for raiders whom it outmatches."""
    return unit.is_open or unit.cfp > raider.cfp
