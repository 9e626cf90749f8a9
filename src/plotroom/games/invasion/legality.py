"""What a unit may be ordered to do, and what it may fire at. None of it reads an enemy's secret."""

import math

from plotroom.games.invasion.geography import gap, is_near
from plotroom.games.invasion.kinds import (
    FACINGS,
    INVADER,
    MUNITIONS,
    Cover,
    Kind,
    Mobility,
    Munition,
    Order,
    Phase,
    Role,
    Station,
    Status,
)
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.sheets import reach, weapon
from plotroom.games.invasion.targets import concealed_on, facing_named, is_people, people_of
from plotroom.kernel.records import NOBODY


def may_order(battle: Battle, force: Force, unit: Unit, order: Order) -> bool:
    if unit.raid_round:
        return order == Order.RAID  # until it breaks off
    if order == Order.HOLD:
        return True
    if unit.status == Status.ABOARD:
        return _may_come_down(battle, force, unit, order)
    if not unit.is_active:
        return False
    if order == Order.BOMBARD:
        return battle.clock.phase == Phase.ORDERS and _is_armed(battle, force, unit)
    if unit.is_aloft:
        return _may_order_ship(battle, force, unit, order)
    if not unit.is_troops:
        return False
    if order.value >= Order.ESCAPE.value:
        return _may_order_commandos(battle, force, unit, order)
    if order == Order.EMBARK:
        is_in_time = battle.clock.phase == Phase.ORDERS
        return is_in_time and shuttles_for(battle, unit) <= force.idle_shuttles
    return not unit.is_evading and _may_order_troops(battle, unit, order)


def is_overdue(battle: Battle, unit: Unit) -> bool:
    """Reserves that must now become regulars, or go home."""
    return unit.is_reserve and unit.months_away > battle.rules.months.reserve_months


def shuttles_for(battle: Battle, unit: Unit) -> int:
    return max(1, math.ceil(unit.lift / battle.rules.landing.shuttle_lift))


def _may_come_down(battle: Battle, force: Force, unit: Unit, order: Order) -> bool:
    can_drop = unit.design.mobility == Mobility.AIR
    if order == Order.SLED:
        has_sleds = unit.companies * battle.rules.landing.sleds <= force.sleds
        return can_drop and has_sleds and unit.companies <= force.idle_bays
    has_shuttles = shuttles_for(battle, unit) <= force.idle_shuttles
    return has_shuttles and (order == Order.LAND or (order == Order.DROP and can_drop))


def _may_order_ship(battle: Battle, force: Force, ship: Unit, order: Order) -> bool:
    if order == Order.SEARCH:
        can_see = ship.working[Role.SENSORS] > 0 or ship.station == Station.ATMOSPHERE
        return can_see or force.fronts[ship.facing].holders > 0
    if order == Order.SUPPORT:
        return ship.station != Station.STANDING_OFF and supporting_mounts(battle, ship) > 0
    is_low = ship.station == Station.ATMOSPHERE
    return order == Order.ATTACK and is_low and _can_attack(battle, ship)


def _may_order_troops(battle: Battle, unit: Unit, order: Order) -> bool:
    if order == Order.ATTACK:
        return _can_attack(battle, unit)
    if order == Order.MOVE:
        return True
    if unit.kind != Kind.REGIMENT:
        return False
    if order == Order.CONCEAL:
        return unit.cover != Cover.CONCEALED
    if order == Order.HIDE:
        return unit.cover == Cover.CONCEALED
    if order == Order.SUBDUE:
        return unit.side == INVADER and battle.world.facings[unit.facing].people > 0
    return order in (Order.SPOT, Order.SEARCH)


def _may_order_commandos(battle: Battle, force: Force, unit: Unit, order: Order) -> bool:
    if not (unit.design.is_commando and battle.rules.commandos.missions):
        return False
    if order == Order.ESCAPE:
        return (unit.is_evading or unit.deeds > 0) and refuge(force, unit) != NOBODY
    if order == Order.RAID:
        return _can_attack(battle, unit)
    is_waiting = order == Order.OBSERVE  # observers may take post before the enemy comes
    return not unit.is_evading and (is_waiting or has_work(battle, force, unit.facing, order))


def has_work(battle: Battle, force: Force, facing: int, mission: Order) -> bool:
    """Whether a facing has what a mission is aimed at."""
    front = battle.enemy(force.side).fronts[facing]
    has_units = front.units + front.concealed > 0
    if mission == Order.SABOTAGE:
        return force.side == INVADER and battle.world.facings[facing].people > 0
    if mission == Order.ASSIST:
        return has_units and force.fronts[facing].regulars > 0
    if mission == Order.RAID:
        return has_units
    return battle.is_enemy_known_on(facing, force.side)


def refuge(force: Force, unit: Unit) -> int:
    """A facing at hand with friendly troops on it."""
    for step in (0, 1, FACINGS - 1):
        if force.fronts[(unit.facing + step) % FACINGS].regulars:
            return (unit.facing + step) % FACINGS
    return NOBODY


def _can_attack(battle: Battle, unit: Unit) -> bool:
    enemy = battle.enemy(unit.side)
    front = enemy.fronts[unit.facing]
    if front.concealed or not front.units:
        return front.concealed > 0
    if may_assault(battle, unit, battle.unit(front.best_target)):  # which saves a search
        return True
    for other in enemy.units:
        if may_assault(battle, unit, other):
            return True
    return False


def is_assailable(target: Unit, facing: int) -> bool:
    """Commandos on a mission are fought only as that mission's rules say."""
    return target.is_seen_on(facing) and not target.is_on_mission


def may_assault(battle: Battle, unit: Unit, target: Unit) -> bool:
    return is_assailable(target, unit.facing) and is_near(battle.rules.map, unit, target)


def is_foe(raider: Unit, other: Unit) -> bool:
    """Whether it takes part in that raid."""
    is_in_it = other.is_responding or other.number == raider.quarry
    return is_in_it and other.is_seen_on(raider.facing)


def supporting_mounts(battle: Battle, ship: Unit) -> int:
    """That can give non-nuclear support."""
    return min(ship.launchers, ship.ammunition) + ship.working[Role.PRIMARY] + beams(battle, ship)


def beams(battle: Battle, unit: Unit) -> int:
    """Other than primaries, and only where there is no air to stop them."""
    return 0 if battle.setting.has_atmosphere else unit.working[Role.BEAM]


def _is_armed(battle: Battle, force: Force, unit: Unit) -> bool:
    if unit.kind == Kind.SHIP and not unit.is_aloft:
        return False
    for munition in MUNITIONS:
        if mounts(battle, force, unit, munition):
            return True
    return False


def mounts(battle: Battle, force: Force, unit: Unit, munition: Munition) -> int:
    """How many of these it could fire in one volley."""
    if unit.kind == Kind.SILOS:
        if munition != unit.design.missile:
            return 0
        control = 0
        for other in force.units:
            control += other.working[Role.SILO_CONTROL] if other.is_active else 0
        return max(0, min(unit.boxes, control - force.silos_launched))
    if munition == Munition.BEAM:
        return beams(battle, unit)
    if munition == Munition.PRIMARY:
        return 0 if battle.setting.has_atmosphere else unit.working[Role.PRIMARY]
    tubes = unit.capital_launchers if munition in (Munition.CM, Munition.SBM) else unit.launchers
    tubes = unit.guns if munition == Munition.SPRINT else tubes
    if not (tubes and unit.ammunition):
        return 0
    return min(tubes, unit.ammunition // max(1, weapon(battle.rules, munition).points))


def targets(battle: Battle, side: int) -> int:
    """How many indices `target_at` takes."""
    return len(battle.enemy(side).units) + 2 * FACINGS


def target_at(battle: Battle, side: int, index: int) -> int:
    """Each thing that a side knows it could fire at, once. Other indices give `NOBODY`."""
    enemy = battle.enemy(side)
    facing = index - len(enemy.units)
    if facing < 0:
        unit = enemy.units[index]
        return unit.number if unit.is_open and unit.is_present else NOBODY
    if facing < FACINGS:
        return concealed_on(facing) if enemy.fronts[facing].concealed else NOBODY
    is_fair = side == INVADER and battle.world.facings[facing - FACINGS].people > 0
    return people_of(facing - FACINGS) if is_fair else NOBODY


def facing_under(battle: Battle, target: int) -> int:
    return battle.unit(target).facing if target >= 0 else facing_named(target)


def is_in_flight(battle: Battle, target: int) -> bool:
    return target >= 0 and battle.unit(target).is_aloft


def range_to(battle: Battle, firer: Unit, target: int) -> int:
    return battle.unit(target).range if is_in_flight(battle, target) else firer.range


def may_strike(battle: Battle, firer: Unit, munition: Munition, target: int) -> bool:
    """Ships in flight do not fight each other here: that is the space game's business."""
    if target == NOBODY or (firer.is_aloft and is_in_flight(battle, target)):
        return False
    if is_people(target) and firer.side != INVADER:
        return False
    facings = 0
    if munition.value <= Munition.SBM.value:
        facings = (
            FACINGS if battle.force(firer.side).nation.has_hawk else battle.rules.missiles.facings
        )
    if gap(firer.facing, facing_under(battle, target)) > facings:
        return False
    return range_to(battle, firer, target) <= reach(battle.rules, firer, munition)


def has_target(battle: Battle, firer: Unit, munition: Munition) -> bool:
    for index in range(targets(battle, firer.side)):
        if may_strike(battle, firer, munition, target_at(battle, firer.side, index)):
            return True
    return False


def is_loaded(battle: Battle, force: Force, firer: Unit, munition: Munition, used: int) -> bool:
    """`used` has the `battery` of each munition that it has fired in this burst."""
    return not used & battery(munition) and mounts(battle, force, firer, munition) > 0


def battery(munition: Munition) -> int:
    """A bit for the mounts that fire it. All missiles share one."""
    return 1 << max(0, munition.value - Munition.SPRINT.value)


def may_join(battle: Battle, unit: Unit, target: Unit) -> bool:
    """In the defense of `target`."""
    if unit.is_engaged or not unit.is_active or unit.is_on_mission:
        return False
    can_fight = unit.can_hold_ground or unit.station == Station.ATMOSPHERE
    return can_fight and is_near(battle.rules.map, unit, target)


def may_attack(battle: Battle, force: Force, target: Unit, is_first: bool) -> bool:
    """One of an attack's targets must be within reach of one of its attackers."""
    if target.is_engaged or battle.rules.map.hexes_across == 1:
        return not target.is_engaged
    for unit in force.units:
        is_in_it = is_attacking(unit, target.facing) if is_first else unit.is_engaged
        if is_in_it and may_assault(battle, unit, target):
            return True
    return False


def is_attacking(unit: Unit, facing: int) -> bool:
    return unit.order == Order.ATTACK and unit.facing == facing and not unit.has_attacked


def may_confront(unit: Unit, raider: Unit) -> bool:
    can_fight = unit.is_ready and unit.can_hold_ground and not unit.is_on_mission
    return can_fight and unit.stands_on(raider.facing)
