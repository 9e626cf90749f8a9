"""What the computer does with its ships and its missiles."""

import math

from plotroom.games.invasion.doctrine.estimates import keeps_searching, rounds_left
from plotroom.games.invasion.geography import gap
from plotroom.games.invasion.gunnery import damage_a_hit, hit_needs, needs_care
from plotroom.games.invasion.kinds import (
    FACINGS,
    INVADER,
    MUNITIONS,
    Cover,
    Doctrine,
    Kind,
    Munition,
    Objective,
    Order,
    Role,
    Station,
)
from plotroom.games.invasion.legality import facing_under, is_loaded, may_order, may_strike
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.sheets import reach, weapon
from plotroom.games.invasion.targets import concealed_on, is_people, people_of
from plotroom.kernel.records import NOBODY

BOXES_CONCEALED = 6  # a guess, for each concealed unit
ROUNDS_OF_SUPPORT = 8  # for which a ship keeps ammunition back
POINTS_A_ROUND = 4  # that a launcher may spend at a careful pace
PLENTY = 10_000


def _is_ruthless(battle: Battle, side: int) -> bool:
    return battle.force(side).nation.doctrine == Doctrine.RUTHLESS


def _is_low(ship: Unit) -> bool:
    return ship.ammunition <= ROUNDS_OF_SUPPORT * ship.launchers


def post(battle: Battle, force: Force, ship: Unit) -> int:
    """Over its own troops' fight, or else over the enemy's strength, out of its reach if it can.
    With nothing to fire at it sweeps the facings, low down if it has no sensors."""
    enemy = battle.enemy(force.side)
    facing, best = _next_to_sweep(battle, ship), 0.0
    for each in range(FACINGS):
        own, theirs = force.fronts[each], enemy.fronts[each]
        appeal = theirs.strength + 20.0 * (theirs.concealed + theirs.flak + theirs.units)
        appeal *= 4.0 if own.holders or own.inbound else 1.0
        if appeal > best:
            facing, best = each, appeal
    station, danger = Station.ORBIT, enemy.fronts[facing].reach
    if danger and (_can_outrange(battle, ship, danger) or not ship.guns):
        station = Station.STANDING_OFF
    elif battle.setting.has_atmosphere and not danger:
        is_blind = not best and not ship.working[Role.SENSORS]
        is_fight = battle.is_contested(facing) and force.fronts[facing].regulars > 0
        station = Station.ATMOSPHERE if is_blind or (is_fight and not ship.is_armed) else station
    return station.value * FACINGS + facing


def _next_to_sweep(battle: Battle, ship: Unit) -> int:
    """The facings that matter, each in its turn."""
    prizes = 0
    for facing in range(FACINGS):
        prizes += battle.is_prize(facing)
    turn = (ship.number + battle.clock.round) % prizes
    for facing in range(FACINGS):
        turn -= battle.is_prize(facing)
        if turn < 0:
            return facing
    return ship.facing


def _can_outrange(battle: Battle, ship: Unit, danger: int) -> bool:
    return not ship.is_armed or reach(battle.rules, ship, ship.longest_missile) > danger


def distance(battle: Battle, ship: Unit, facing: int) -> int:
    """To stand off at. If it cannot get out of range, it keeps clear of sprint missiles."""
    danger = battle.enemy(ship.side).fronts[facing].reach
    return danger + 1 if _can_outrange(battle, ship, danger) else 0


def order(battle: Battle, force: Force, ship: Unit) -> Order:
    own, theirs = force.fronts[ship.facing], battle.enemy(force.side).fronts[ship.facing]
    is_fight = theirs.holders > 0 and (own.holders > 0 or own.inbound > 0)
    if ship.station == Station.ATMOSPHERE:
        for unit in force.units:
            if unit.order == Order.ATTACK and unit.facing == ship.facing:
                return Order.ATTACK
    can_support = is_fight and may_order(battle, force, ship, Order.SUPPORT)
    if can_support and _support_would_tell(battle, force, ship):
        return Order.SUPPORT
    if should_fire(battle, force, ship):
        return Order.BOMBARD
    if can_support:
        return Order.SUPPORT
    return Order.SEARCH if keeps_searching(battle) else Order.HOLD


def _support_would_tell(battle: Battle, force: Force, ship: Unit) -> bool:
    """Whether the fleet's launchers would take a good share off a small enemy in a fight. With
    missiles to last until the end, it does better to fire them."""
    has_plenty = ship.ammunition > POINTS_A_ROUND * ship.launchers * rounds_left(battle)
    if (has_plenty and not _is_low(ship)) or _is_ruthless(battle, force.side):
        return False
    if not battle.is_contested(ship.facing):
        return False
    companies = battle.enemy(force.side).fronts[ship.facing].companies
    return companies > 0 and force.launchers >= companies * (1 if _is_low(ship) else 3)


def should_fire(battle: Battle, force: Force, unit: Unit) -> bool:
    if not may_order(battle, force, unit, Order.BOMBARD):
        return False
    return munition(battle, force, unit, 0) != Munition.NONE


def munition(battle: Battle, force: Force, firer: Unit, used: int) -> Munition:
    """That which would do the most to its best target, a shot."""
    pick, best = Munition.NONE, 0.0
    for each in MUNITIONS:
        if not is_loaded(battle, force, firer, each, used):
            continue
        aim = target(battle, firer, each, False)
        if aim != NOBODY:
            rules = weapon(battle.rules, each)
            effect = _effect(battle, firer, each, aim) / (1 + rules.points / 4 + rules.cost / 100)
            if effect > best:
                pick, best = each, effect
    return pick


def target(battle: Battle, firer: Unit, munition: Munition, must_pick: bool) -> int:
    pick, best = NOBODY, -1.0 if must_pick else 0.0
    for facing in range(FACINGS):
        for each in _candidates(battle, firer.side, facing):
            if each != NOBODY and may_strike(battle, firer, munition, each):
                effect = _effect(battle, firer, munition, each)
                if effect > best:
                    pick, best = each, effect
    return pick


def _candidates(battle: Battle, side: int, facing: int) -> tuple[int, int, int, int]:
    """If anything on or over the facing can be struck, one of these can."""
    front = battle.enemy(side).fronts[facing]
    concealed = concealed_on(facing) if front.concealed else NOBODY
    people = people_of(facing) if battle.world.facings[facing].people else NOBODY
    return front.best_target, front.nearest_ship, concealed, people


def _effect(battle: Battle, firer: Unit, munition: Munition, aim: int) -> float:
    """Of one shot."""
    return _worth(battle, firer, munition, aim) * _damage_a_shot(battle, firer, munition, aim)


def _worth(battle: Battle, firer: Unit, munition: Munition, aim: int) -> float:
    """Of a hit. 0 if it is better left alone."""
    facing, is_ruthless = facing_under(battle, aim), _is_ruthless(battle, firer.side)
    is_delicate = needs_care(battle, munition, aim)
    if is_people(aim):
        return 0.01 if is_ruthless and not (is_delicate or battle.is_held(facing, INVADER)) else 0.0
    if battle.burst and not is_ruthless and (is_delicate or aim < 0):
        return 0.0
    is_sparing = firer.is_aloft and weapon(battle.rules, munition).points > 0 and _is_low(firer)
    if is_sparing or (battle.setting.objective == Objective.RAID and firer.is_aloft):
        return 0.0
    if aim < 0:
        return 0.0 if firer.kind == Kind.SILOS else 1.0
    unit = battle.unit(aim)
    if firer.cover == Cover.HIDDEN and not _is_worth_an_ambush(battle, firer, unit):
        return 0.0
    return unit.menace


def _is_worth_an_ambush(battle: Battle, firer: Unit, victim: Unit) -> bool:
    """A hidden launcher waits for troops on the ground, or for the fleet's magazines to empty.
    Silos have nothing to lose."""
    is_safe = not battle.enemy(firer.side).armed_ships or battle.is_contested(firer.facing)
    is_clear = not victim.is_aloft and gap(firer.facing, victim.facing) <= 1
    return is_safe or (firer.kind == Kind.SILOS and (is_clear or battle.clock.round > 2))


def _damage_a_shot(battle: Battle, firer: Unit, munition: Munition, aim: int) -> float:
    through = hit_needs(battle, firer, aim) / 10
    if aim >= 0 and battle.unit(aim).working[Role.POINT_DEFENSE]:
        for _ in range(battle.rules.fire.shots_a_missile):
            through *= 1 - weapon(battle.rules, munition).stopped_on / 11
    return through * damage_a_hit(battle, firer, munition)


def shots_needed(battle: Battle, firer: Unit, munition: Munition, aim: int) -> int:
    if is_people(aim):
        return PLENTY
    boxes = battle.unit(aim).boxes if aim >= 0 else BOXES_CONCEALED
    damage = _damage_a_shot(battle, firer, munition, aim)
    return max(1, math.ceil(min(PLENTY, boxes / damage))) if damage else PLENTY


def volleys(battle: Battle, firer: Unit, munition: Munition, aim: int, firing: int) -> int:
    if needs_care(battle, munition, aim) and not _is_ruthless(battle, firer.side):
        return 1
    return math.ceil(shots_needed(battle, firer, munition, aim) / firing)


def mounts_fired(battle: Battle, firer: Unit, munition: Munition, aim: int, most: int) -> int:
    return min(most, shots_needed(battle, firer, munition, aim))
