"""Surprise, and how defenders come to their senses."""

from plotroom.games.invasion.checks import passes
from plotroom.games.invasion.events.fighting import Development, OnFacing
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Hazard
from plotroom.games.invasion.kinds import Alert, Order, Readiness
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.table import Table


def raise_alarm(
    table: Table, battle: Battle, force: Force, facing: int, is_surprise: bool, is_by_sled: bool
) -> None:
    """Where only hidden units are there to be alarmed, only their own side hears of it."""
    front = force.fronts[facing]
    front.alarm, front.is_surprised, front.was_sledded = 1, is_surprise, is_by_sled
    is_anyone_there = False
    for unit in force.units:
        if unit.is_ready and unit.stands_on(facing) and not unit.craft:
            unit.alert, unit.order = Alert.INACTIVE, Order.HOLD
            is_anyone_there = True
    development = Development.SURPRISE if is_surprise else Development.ALARM
    if battle.is_enemy_known_on(facing, 1 - force.side):
        table.tell(OnFacing(facing, force.side, development, 0))
    elif is_anyone_there:
        table.tell(OnFacing(facing, force.side, development, 0), force.side)


def roll_activations(table: Table, battle: Battle, force: Force) -> None:
    """Without surprise they begin in the second round. A raid's target rolls in that raid."""
    for unit in force.units:
        front = force.fronts[unit.facing]
        is_due = unit.alert == Alert.INACTIVE and (front.is_surprised or front.alarm != 1)
        is_due = is_due and unit.is_ready and not _is_raided(battle, unit)
        if is_due and activates(table, battle, unit, Hazard.ACTIVATION, max(1, front.alarm)):
            unit.alert = Alert.ACTIVATING
            report(table, unit, News.ACTIVATES, 0)


def _is_raided(battle: Battle, unit: Unit) -> bool:
    for raider in battle.enemy(unit.side).units:
        if raider.quarry == unit.number:
            return True
    return False


def activation_needs(battle: Battle, unit: Unit, round: int) -> int:
    rules, readiness = battle.rules.landing, unit.readiness
    needs = rules.activation + unit.grade + (round - 1) * rules.activation_a_round
    needs += rules.stood_down if readiness == Readiness.STOOD_DOWN else 0
    needs += rules.general_quarters if readiness == Readiness.GENERAL_QUARTERS else 0
    needs += rules.all_sleds if battle.force(unit.side).fronts[unit.facing].was_sledded else 0
    return max(rules.sure_activation, needs)


def activates(table: Table, battle: Battle, unit: Unit, hazard: Hazard, round: int) -> bool:
    return passes(table, unit, hazard, 10, activation_needs(battle, unit, round), 0)
