"""The orders that the computer gives its units."""

from plotroom.games.invasion.doctrine import fire_plan
from plotroom.games.invasion.doctrine.drops import landing_ground, way_down
from plotroom.games.invasion.doctrine.estimates import (
    dares,
    facings_left,
    is_last_ditch,
    is_shy,
    keeps_searching,
    lies_low,
    march,
    rounds_left,
    threat,
)
from plotroom.games.invasion.doctrine.raiding import haven, pick_mission
from plotroom.games.invasion.geography import hexes_apart, middle_of, step_towards
from plotroom.games.invasion.kinds import (
    FACINGS,
    INVADER,
    Cover,
    Doctrine,
    Kind,
    Objective,
    Order,
    Status,
)
from plotroom.games.invasion.legality import may_order
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.victory import any_resists, resists
from plotroom.kernel.records import NOBODY


def order(battle: Battle, force: Force, unit: Unit) -> Order:
    if unit.raid_round:
        return Order.RAID
    if unit.status == Status.ABOARD:
        wish = way_down(battle, force, unit)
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


def place(battle: Battle, force: Force, unit: Unit) -> int:
    """Where it lands or moves. Something legal, even under an order that was not doctrine's."""
    chart = battle.rules.map
    if unit.status == Status.ABOARD:
        return _foe_on(battle, unit, max(0, landing_ground(battle, force, unit)))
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
    if unit.kind == Kind.REGIMENT and lies_low(battle, force):
        return _guerrillas_order(battle, force, unit)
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
    is_wary = is_shy(battle, force)
    if is_wary and not unit.flak:
        if unit.is_open:
            return Order.CONCEAL
        is_needed = force.fronts[facing].holders == 1 and facings_left(battle, facing) == 0
        return Order.HOLD if is_needed or rounds_left(battle) == 0 else Order.HIDE
    is_free = not enemy.fronts[facing].holders and not is_wary
    return Order.MOVE if is_free and march(battle, force, unit) != NOBODY else Order.HOLD


def _guerrillas_order(battle: Battle, force: Force, unit: Unit) -> Order:
    """It keeps under cover, and shows no more than will deny the invader his victory."""
    if unit.cover == Cover.HIDDEN and _is_sent_up(battle, force, unit):
        return Order.CONCEAL
    if fire_plan.should_fire(battle, force, unit):
        return Order.BOMBARD
    if unit.is_open:
        return Order.CONCEAL
    is_alone = force.fronts[unit.facing].holders == 1 or rounds_left(battle) == 0
    return Order.HOLD if is_alone and is_last_ditch(battle, unit.facing) else Order.HIDE


def _is_sent_up(battle: Battle, force: Force, unit: Unit) -> bool:
    """Out of hiding. All go in the last round, unless they deny their facing from where they are.
    Before that, they go if the planet is about to fall: the one with the best odds on a guarded
    facing, and the strongest on each empty one, where the ships can fire freely."""
    if rounds_left(battle) == 0:
        return _must_show(battle, force, unit.facing) and not resists(battle, unit.facing, 1)
    is_conquest = battle.setting.objective == Objective.CONQUEST
    if not (is_conquest and battle.rounds_held) or any_resists(battle, 1):
        return False
    pick, best, guards = NOBODY, -1.0, battle.invader.fronts
    for other in force.units:
        is_able = other.is_active and other.kind == Kind.REGIMENT and battle.is_prize(other.facing)
        are_guarded = guards[other.facing].holders > 0 and guards[unit.facing].holders > 0
        if is_able and (are_guarded or other.facing == unit.facing):
            odds = other.cfp / (1 + threat(battle, force.side, other.facing))
            pick, best = (other.number, odds) if odds > best else (pick, best)
    return pick == unit.number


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
    return not battle.invader.fronts[facing].holders or facings_left(battle, facing) == 0


def _invaders_order(battle: Battle, force: Force, unit: Unit) -> Order:
    if battle.defender.fronts[unit.facing].holders:
        is_few = 0 < battle.world.facings[unit.facing].people <= unit.companies
        is_worth_it = is_few and not battle.rules.combat.ruins_count
        if is_worth_it and force.nation.doctrine == Doctrine.RUTHLESS:
            return Order.SUBDUE  # an empty facing need not be taken
        return Order.SPOT if force.armed_ships else Order.HOLD
    if battle.is_held(unit.facing, INVADER) and march(battle, force, unit) != NOBODY:
        return Order.MOVE
    return Order.SEARCH if keeps_searching(battle) else Order.HOLD
