"""The fire phase: non-nuclear support, then bursts of missiles and beams from each side in turn."""

import math

from plotroom.games.invasion.checks import passes, successes
from plotroom.games.invasion.cover import is_spotting, reveal
from plotroom.games.invasion.damage import lose_companies
from plotroom.games.invasion.doctrine import fire_plan
from plotroom.games.invasion.events.fighting import Development, OnFacing
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Hazard, Trial
from plotroom.games.invasion.gunnery import needs_care
from plotroom.games.invasion.kinds import MUNITIONS, Kind, Munition, Order, Quantity, Role
from plotroom.games.invasion.legality import (
    battery,
    has_target,
    is_loaded,
    may_strike,
    mounts,
    supporting_mounts,
    target_at,
    targets,
)
from plotroom.games.invasion.questions.aiming import WhichMunition, WhichTarget
from plotroom.games.invasion.questions.units import how_many
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.salvoes import fire_salvo
from plotroom.games.invasion.sheets import weapon
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def exchange_fire(table: Table, battle: Battle) -> None:
    rules = battle.rules.fire
    for force in battle.by_initiative:
        for ship in force.units:
            if ship.order == Order.SUPPORT:
                _give_support(table, battle, force, ship)
    for burst in range(math.ceil(rules.turns_a_round / rules.burst)):
        battle.burst, was_busy = burst, False
        for force in battle.by_initiative:
            for unit in force.units:
                if unit.order == Order.BOMBARD:
                    was_busy = _fire_burst(table, battle, force, unit) or was_busy
        if not was_busy:
            break
        for force in battle.by_initiative:
            force.silos_launched = 0
            for unit in force.units:
                unit.shots_used = 0
    battle.burst = 0
    for force in battle.by_initiative:
        for unit in force.units:
            if unit.order in (Order.SPOT, Order.OBSERVE):
                _risk_spotters(table, battle, force, unit)


def _give_support(table: Table, battle: Battle, force: Force, ship: Unit) -> None:
    firing = supporting_mounts(battle, ship)
    force.fronts[ship.facing].support += firing
    ship.ammunition -= min(ship.launchers, ship.ammunition)
    report(table, ship, News.SUPPORTS, firing)


def _fire_burst(table: Table, battle: Battle, force: Force, firer: Unit) -> bool:
    """Return whether it fired. One that does not is done for the round."""
    used = 0
    while firer.order == Order.BOMBARD:
        question = WhichMunition(firer.number, firer.ammunition)
        if table.asking(force.side, question):
            table.offer(Munition.NONE)
            for munition in MUNITIONS:
                is_ready = is_loaded(battle, force, firer, munition, used)
                if is_ready and has_target(battle, firer, munition):
                    table.offer(munition)
        pick = fire_plan.munition(battle, force, firer, used)
        munition = table.choose(force.side, question, pick)
        if munition == Munition.NONE:
            break
        used |= battery(munition)
        _fire_battery(table, battle, force, firer, munition)
    if not used:
        firer.order = Order.HOLD
        report(table, firer, News.CEASES_FIRE, battle.burst)
    return used > 0


def _fire_battery(
    table: Table, battle: Battle, force: Force, firer: Unit, munition: Munition
) -> None:
    """Multiplex lets it divide its mounts among more targets."""
    left, others = mounts(battle, force, firer, munition), firer.working[Role.MULTIPLEX]
    for salvo in range(1 + others):
        target = _pick_target(table, battle, firer, munition, salvo > 0)
        if target == NOBODY:
            return
        firing = left
        if salvo < others or firer.kind == Kind.SILOS:
            enough = fire_plan.mounts_fired(battle, firer, munition, target, left)
            firing = how_many(table, firer, Quantity.MOUNTS, 1, left, enough)
        volleys = _pick_volleys(table, battle, firer, munition, target, firing)
        fire_salvo(table, battle, firer, munition, target, firing * volleys, volleys)
        left = min(left - firing, mounts(battle, force, firer, munition))
        if left <= 0:
            return


def _pick_target(
    table: Table, battle: Battle, firer: Unit, munition: Munition, may_decline: bool
) -> int:
    question = WhichTarget(firer.number, munition)
    if table.asking(firer.side, question):
        if may_decline:
            table.offer(NOBODY)
        for index in range(targets(battle, firer.side)):
            target = target_at(battle, firer.side, index)
            if may_strike(battle, firer, munition, target):
                table.offer(target)
    pick = fire_plan.target(battle, firer, munition, not may_decline)
    return table.choose(firer.side, question, pick)


def _pick_volleys(
    table: Table, battle: Battle, firer: Unit, munition: Munition, target: int, firing: int
) -> int:
    if firer.kind == Kind.SILOS:
        return 1
    rules, points = battle.rules.fire, weapon(battle.rules, munition).points
    most = min(rules.burst, rules.turns_a_round - battle.burst * rules.burst)
    if points:
        most = max(1, min(most, firer.ammunition // (points * firing)))
    is_delicate = needs_care(battle, munition, target)
    quantity = Quantity.CONTESTED_VOLLEYS if is_delicate else Quantity.VOLLEYS
    enough = fire_plan.volleys(battle, firer, munition, target, firing)
    return how_many(table, firer, quantity, 1, most, min(most, enough))


def _risk_spotters(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    """Those that called down nuclear fire may be hit by it, and observers may be found."""
    rules, front = battle.rules, force.fronts[unit.facing]
    if not is_spotting(unit, unit.facing):
        return
    is_support = front.support > 0 and battle.enemy(force.side).fronts[unit.facing].holders > 0
    if unit.order == Order.OBSERVE and (unit.has_spotted or is_support):
        unit.deeds |= 1 << Order.OBSERVE.value
        front.is_observed = True
        table.tell(OnFacing(unit.facing, unit.side, Development.OBSERVED, 0))
        if passes(table, unit, Hazard.DISCOVERY, 100, rules.commandos.observer_risk, 0):
            reveal(table, battle, unit)
    if unit.has_spotted:
        risk = rules.fire.spotter_risk
        lost = successes(table, rules, unit, Trial.SPOTTERS_LOST, unit.companies, risk, 100)
        lose_companies(table, battle, unit, News.SPOTTERS_HIT, lost)
