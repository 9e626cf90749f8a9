"""The end of a month: garrisons and revolt, income and upkeep, the units' tasks, and the planet."""

from plotroom.games.invasion.damage import report_and_survey, restore
from plotroom.games.invasion.environment import roll_for_taint, settle_people, undo_taint
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.world import Accounts, Change, OnWorld
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.kinds import INVADER, Alert, Form, Kind, Status
from plotroom.games.invasion.options import CoverCost, Logistics
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.games.invasion.revolt import check_garrison
from plotroom.games.invasion.sheets import magazine, update_totals
from plotroom.games.invasion.tasks import set_task, unbuilt_boxes
from plotroom.kernel.table import Table


def end_month(table: Table, battle: Battle) -> None:
    table.tell(OnWorld(Change.MONTH_ENDS, battle.clock.round // battle.setting.rounds_a_month))
    is_in_revolt = check_garrison(table, battle)
    for force in battle.forces:
        _keep_accounts(table, battle, force, is_in_revolt and force.side == INVADER)
        for unit in force.units:
            _finish_work(table, battle, unit)
        survey(battle)
        for unit in force.units:
            if unit.number != battle.rebels:
                set_task(table, battle, force, unit)
        for front in force.fronts:
            front.alarm, front.is_surprised = 0, False
            front.is_cut = front.was_sledded = False
    roll_for_taint(table, battle)
    for force in battle.forces:
        undo_taint(table, battle, force)
    settle_people(table, battle)


def upkeep(battle: Battle, unit: Unit) -> float:
    rules, cover = battle.rules.months, battle.rules.cover
    is_free = unit.kind == Kind.SILOS or unit.number == battle.rebels
    if is_free or unit.status == Status.BUILDING or unit.status.value > Status.ABOARD.value:
        return 0.0
    percent = rules.reserve_upkeep if unit.is_reserve else rules.upkeep
    percent = rules.mothball_upkeep if unit.status == Status.MOTHBALLED else percent
    is_dear = not unit.is_open and cover.cost == CoverCost.UPKEEP
    return unit.worth * percent / 100 * (cover.upkeep if is_dear else 1.0)


def _keep_accounts(table: Table, battle: Battle, force: Force, is_in_revolt: bool) -> None:
    """Units are paid for in the order of the list, while the money lasts."""
    income, paid = force.nation.income, 0.0
    for facing in battle.world.facings:
        if facing.holder == force.side and not is_in_revolt:
            income += (facing.people + facing.industry) * battle.rules.people.income
    force.funds += income
    for unit in force.units:
        bill = upkeep(battle, unit)
        if bill:
            paid += _maintain(table, battle, force, unit, bill)
    table.tell(Accounts(force.side, income, paid, force.funds), force.side)


def _maintain(table: Table, battle: Battle, force: Force, unit: Unit, bill: float) -> float:
    """Return what was paid. Reloads are bought at the price of standard missiles."""
    rules = battle.rules.commandos
    is_cut = force.fronts[unit.facing].is_cut and unit.stands_on(unit.facing)
    if is_cut and rules.logistics == Logistics.MONEY:
        bill, is_cut = bill * (100 + rules.logistics_percent) / 100, False
    reloads = magazine(battle.rules, unit) - unit.ammunition
    bill += reloads * battle.rules.missiles.sm.cost
    is_supplied = bill <= force.funds and not is_cut
    if is_supplied != unit.is_supplied:
        unit.is_supplied = is_supplied
        update_totals(battle.rules, unit)
        report(table, unit, News.RESUPPLIED if is_supplied else News.UNSUPPLIED, 0)
    if not is_supplied:
        return 0.0
    force.funds -= bill
    if reloads:
        unit.ammunition += reloads
        report(table, unit, News.RELOADED, unit.ammunition)
    return bill


def _finish_work(table: Table, battle: Battle, unit: Unit) -> None:
    unit.has_tried_for_grade, unit.alert = False, Alert.ACTIVE
    is_away = unit.side == INVADER and unit.status.value <= Status.ABOARD.value
    unit.months_away += unit.is_reserve and is_away
    if unit.status == Status.BUILDING:
        restore(unit, unbuilt_boxes(battle.rules.months, unit))
    elif unit.status == Status.REACTIVATING:
        unit.grade = min(unit.grade, battle.rules.months.mothball_grade)
        is_upgraded = unit.form in (Form.UPGRADED, Form.STORED_UPGRADED)
        unit.form = Form.STORED_UPGRADED if is_upgraded else Form.STORED
    else:
        return
    unit.status = Status.READY
    report(table, unit, News.ENTERS_SERVICE, 0)
    report_and_survey(table, battle, unit)
    unit.ammunition = magazine(battle.rules, unit)
