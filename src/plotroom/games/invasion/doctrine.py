"""What the computer does with its troops. Of the enemy, it reads only what is public."""

from plotroom.games.invasion import fire_plan
from plotroom.games.invasion.estimates import (
    LAST_ROUNDS,
    LONGEST_ODDS,
    ODDS_TO_ATTACK,
    ODDS_TO_LAND,
    dares,
    expects_flak,
    has_regulars,
    is_on_the_planet,
    is_wanted,
    keeps_searching,
    march,
    rounds_left,
    threat,
)
from plotroom.games.invasion.garrisons import garrison, garrison_needed
from plotroom.games.invasion.geography import hexes_apart, middle_of, step_towards
from plotroom.games.invasion.kinds import (
    Cover,
    Doctrine,
    Kind,
    Mobility,
    Objective,
    Order,
    Status,
    Task,
)
from plotroom.games.invasion.legality import is_overdue, may_order
from plotroom.games.invasion.raiding import haven, pick_mission, raiding_ground
from plotroom.games.invasion.records import FACINGS, INVADER, Battle, Force, Unit
from plotroom.kernel.records import NOBODY

HEAVY_FLAK = 6  # shots
ODDS_TO_PRESS = 0.9


def order(battle: Battle, force: Force, unit: Unit) -> Order:
    if unit.raid_round:
        return Order.RAID
    if unit.status == Status.ABOARD:
        wish = _way_down(battle, force, unit)
    elif not unit.is_active:
        wish = Order.HOLD
    elif unit.is_aloft:
        wish = fire_plan.order(battle, force, unit)
    else:
        is_raider = unit.design.is_commando and unit.side == INVADER
        has_mission = is_raider and battle.rules.commandos.missions
        wish = pick_mission(battle, force, unit) if has_mission else Order.HOLD
        wish = _ground_order(battle, force, unit) if wish == Order.HOLD else wish
    return wish if may_order(battle, force, unit, wish) else Order.HOLD


def _way_down(battle: Battle, force: Force, unit: Unit) -> Order:
    facing = _landing_ground(battle, force, unit)
    if facing == NOBODY:
        return Order.HOLD
    is_hot = expects_flak(battle, force, facing)
    if is_hot and may_order(battle, force, unit, Order.SLED):
        return Order.SLED
    if unit.design.mobility != Mobility.AIR:
        return Order.LAND
    return Order.DROP if may_order(battle, force, unit, Order.DROP) else Order.SLED


def _landing_ground(battle: Battle, force: Force, unit: Unit) -> int:
    """It backs up a landing that is short of strength before it opens another, takes the weakest
    facings first, and keeps shuttles away from heavy fire while the ships can still silence it."""
    if battle.setting.objective == Objective.RAID:
        return raiding_ground(battle, force, unit)
    enemy, pick, best = battle.enemy(force.side), NOBODY, 0.0
    is_patient = rounds_left(battle) > 2 * LAST_ROUNDS
    for facing in range(FACINGS):
        own, danger = force.fronts[facing], threat(battle, force.side, facing)
        committed, flak = own.strength + own.inbound, enemy.fronts[facing].flak
        if not is_wanted(battle, force.side, facing) or committed > ODDS_TO_LAND * danger:
            continue
        if unit.design.is_commando and not committed and has_regulars(force):
            continue
        is_covered = flak >= HEAVY_FLAK and force.armed_ships > 0 and not own.holders
        if is_patient and (is_covered or committed + force.embarked < danger):
            continue
        appeal = (3.0 if committed else 1.0) / (1 + danger + 10 * flak)
        if appeal > best:
            pick, best = facing, appeal
    if pick == NOBODY and battle.setting.objective == Objective.OCCUPATION:
        return _thinnest_garrison(battle, force)
    return pick


def _thinnest_garrison(battle: Battle, force: Force) -> int:
    pick, least = NOBODY, 0.0
    for facing in range(FACINGS):
        strength = force.fronts[facing].strength + force.fronts[facing].inbound
        if battle.is_held(facing, force.side) and (pick == NOBODY or strength < least):
            pick, least = facing, strength
    return pick


def place(battle: Battle, force: Force, unit: Unit) -> int:
    """Where it lands or moves. Something legal, even under an order that was not doctrine's."""
    chart = battle.rules.map
    if unit.status == Status.ABOARD:
        return _foe_on(battle, unit, max(0, _landing_ground(battle, force, unit)))
    facing = unit.facing if _must_close(battle, unit) else march(battle, force, unit)
    if battle.setting.objective == Objective.RAID and unit.side == INVADER:
        facing = haven(battle, unit)
    goal = _foe_on(battle, unit, facing) if facing != NOBODY else unit.place
    if goal == unit.place:
        goal = middle_of(chart, (unit.facing + 1) % FACINGS)
    return step_towards(chart, unit, goal)


def _foe_on(battle: Battle, unit: Unit, facing: int) -> int:
    """The place of the nearest enemy on a facing, or else its middle."""
    chart = battle.rules.map
    pick, nearest = middle_of(chart, facing), -1
    if chart.hexes_across > 1:
        for other in battle.enemy(unit.side).units:
            if other.is_seen_on(facing):
                apart = hexes_apart(chart, unit.place, other.place)
                if nearest < 0 or apart < nearest:
                    pick, nearest = other.place, apart
    return pick


def _must_close(battle: Battle, unit: Unit) -> bool:
    """On the detailed map, the enemy may be on its facing and yet out of reach."""
    force, front = battle.force(unit.side), battle.enemy(unit.side).fronts[unit.facing]
    is_apart = battle.rules.map.hexes_across > 1 and front.units > 0
    return is_apart and not may_order(battle, force, unit, Order.ATTACK)


def _ground_order(battle: Battle, force: Force, unit: Unit) -> Order:
    facing, enemy = unit.facing, battle.enemy(force.side)
    if unit.is_troops and enemy.fronts[facing].holders and dares(battle, force, facing):
        return Order.MOVE if _must_close(battle, unit) else Order.ATTACK
    if unit.cover == Cover.HIDDEN and unit.is_troops and _must_show(battle, force, facing):
        return Order.CONCEAL if unit.companies else Order.MOVE
    if fire_plan.should_fire(battle, force, unit):
        return Order.BOMBARD
    if not unit.is_troops:
        return Order.HOLD
    if unit.side == INVADER:
        return _invaders_order(battle, force, unit)
    is_shy = _is_shy(battle, force)
    if is_shy and not unit.flak:
        if unit.is_open:
            return Order.CONCEAL
        is_needed = force.fronts[facing].holders == 1 and _facings_left(battle, facing) == 0
        return Order.HOLD if is_needed or rounds_left(battle) == 0 else Order.HIDE
    is_free = not enemy.fronts[facing].holders and not is_shy
    return Order.MOVE if is_free and march(battle, force, unit) != NOBODY else Order.HOLD


def _is_shy(battle: Battle, force: Force) -> bool:
    return battle.enemy(force.side).armed_ships > 0 and force.nation.doctrine != Doctrine.STAND


def _facings_left(battle: Battle, but_for: int) -> int:
    """That the invader has yet to take."""
    left = 0
    for facing in range(FACINGS):
        left += facing != but_for and is_wanted(battle, INVADER, facing)
    return left


def _must_show(battle: Battle, force: Force, facing: int) -> bool:
    """A hidden defender holds nothing. It surfaces to take back a facing that has been left empty,
    or to keep the planet from falling."""
    if force.side == INVADER:
        return True
    if battle.setting.objective == Objective.CONQUEST and rounds_left(battle) == 0:
        return battle.is_prize(facing)
    if not (battle.is_prize(facing) and battle.is_held(facing, INVADER)):
        return False
    if battle.setting.objective == Objective.OCCUPATION:
        return rounds_left(battle) == 0 and not battle.invader.fronts[facing].holders
    return not battle.invader.fronts[facing].holders or _facings_left(battle, facing) == 0


def _invaders_order(battle: Battle, force: Force, unit: Unit) -> Order:
    if battle.defender.fronts[unit.facing].holders:
        is_few = 0 < battle.world.facings[unit.facing].people <= unit.companies
        if is_few and force.nation.doctrine == Doctrine.RUTHLESS:
            return Order.SUBDUE  # an empty facing need not be taken
        return Order.SPOT if force.armed_ships else Order.HOLD
    if battle.is_held(unit.facing, INVADER) and march(battle, force, unit) != NOBODY:
        return Order.MOVE
    return Order.SEARCH if keeps_searching(battle) else Order.HOLD


def leads_initiative(battle: Battle, unit: Unit) -> bool:
    """A good leader is kept for the fighting, and a bad one out of it."""
    return battle.is_contested(unit.facing) != (unit.leader > 0)


def presses_attack(battle: Battle, force: Force, facing: int) -> bool:
    """Not if the round's losses, or units that have broken cover, have turned the odds."""
    is_desperate = force.side == INVADER and rounds_left(battle) < LAST_ROUNDS
    odds = LONGEST_ODDS if is_desperate else ODDS_TO_PRESS
    return force.fronts[facing].strength >= odds * battle.enemy(force.side).fronts[facing].strength


def joins(battle: Battle, force: Force, unit: Unit) -> bool:
    """A unit under cover stays there unless it can make a fight of it."""
    own, danger = force.fronts[unit.facing], threat(battle, force.side, unit.facing)
    is_close = ODDS_TO_ATTACK * (own.strength + own.lurking) >= danger
    return unit.is_open or (is_close and unit.is_troops)


def restores(battle: Battle, force: Force) -> bool:
    """It pays to mend the planet once the enemy is off it, and can no longer bombard it."""
    enemy = battle.enemy(force.side)
    return not (is_on_the_planet(enemy) or enemy.armed_ships)


def ambushes(unit: Unit) -> bool:
    """Whether it breaks cover to fire on craft."""
    return unit.cover == Cover.CONCEALED or unit.flak >= HEAVY_FLAK // 2


def wants(battle: Battle, force: Force, unit: Unit, task: Task) -> bool:
    """It builds out of sight while it is under blockade, merges what it cannot mend, and sends
    reserves home when their time is up, if the garrison can spare them."""
    if task in (Task.GO_HOME, Task.CONVERT):
        return is_overdue(battle, unit) and (task == Task.CONVERT or _can_be_spared(battle, unit))
    if task in (Task.BUILD_HIDDEN, Task.BUILD_CONCEALED):
        return _is_shy(battle, force) or unit.kind == Kind.SILOS
    if task == Task.BUILD:
        return unit.papers.is_shipped or not _is_shy(battle, force)
    if task in (Task.MOTHBALL, Task.REACTIVATE):
        is_poor = force.side != INVADER and force.funds < unit.worth
        is_a_burden = is_poor and not is_on_the_planet(battle.invader)
        return is_a_burden and not unit.is_supplied if task == Task.MOTHBALL else not is_a_burden
    if task == Task.REORGANIZE:
        return 2 * unit.companies <= len(unit.design.ranked)
    return task == Task.REPAIR or battle.setting.missions > 0


def _can_be_spared(battle: Battle, unit: Unit) -> bool:
    is_at_peace = _facings_left(battle, NOBODY) == 0
    is_relieved = battle.invader.fronts[unit.facing].holders > 1
    surplus = garrison(battle) - garrison_needed(battle)
    return is_at_peace and is_relieved and surplus >= unit.companies
