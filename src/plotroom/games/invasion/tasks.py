"""What a unit may do with a month: be built, mended, reorganized, stored, converted or upgraded."""

from plotroom.games.invasion.cover import recount, reveal
from plotroom.games.invasion.damage import mark, remove_from_play, report_and_survey, restore
from plotroom.games.invasion.doctrine import budget
from plotroom.games.invasion.eligibility import (
    matching_box,
    may_do,
    may_give,
    price,
    repairs,
    upgraded_form,
)
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.world import Tasked
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.kinds import POOR, TASKS, Cover, Quantity, Role, Status, Task
from plotroom.games.invasion.options import Months
from plotroom.games.invasion.questions.commands import WhichDonor, WhichTask
from plotroom.games.invasion.questions.units import how_many
from plotroom.games.invasion.records import SLACK, Battle, Force, Unit
from plotroom.games.invasion.sheets import update_totals
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def set_task(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    question = WhichTask(unit.number, force.funds)
    if table.asking(force.side, question):
        for task in TASKS:
            if may_do(battle, force, unit, task):
                table.offer(task)
    task = table.choose(force.side, question, budget.monthly_task(battle, force, unit))
    if task == Task.NOTHING:
        return
    cost = price(battle, force, unit, task)
    force.funds -= cost
    if task == Task.GO_HOME:
        reveal(table, battle, unit)
    elif unit.status == Status.PLANNED and unit.papers.is_shipped:
        unit.cover = Cover.OPEN
    table.tell(Tasked(unit.number, task, cost), unit.audience)
    if task == Task.REORGANIZE:
        _reorganize(table, battle, force, unit)
    elif task == Task.REPAIR:
        restore(unit, repairs(battle, unit, cost + SLACK)[0])
        unit.status = Status.READY if unit.status == Status.DESTROYED else unit.status
        report_and_survey(table, battle, unit)
    elif unit.status == Status.PLANNED:
        _build(table, battle, unit, task)
    else:
        _change_service(battle, unit, task)


def _build(table: Table, battle: Battle, unit: Unit, task: Task) -> None:
    """A site lacks some boxes until the next month ends. What is built at home is shipped out."""
    if unit.papers.is_shipped:
        unit.status = Status.COMING
        unit.arrives = battle.clock.round + battle.setting.rounds_a_month + 1
        return
    unit.status = Status.BUILDING
    mark(unit, unbuilt_boxes(battle.rules.months, unit), False)
    update_totals(battle.rules, unit)
    if task == Task.BUILD:
        reveal(table, battle, unit)
    elif task == Task.BUILD_CONCEALED:
        unit.cover = Cover.CONCEALED
        recount(table, battle, unit)


def unbuilt_boxes(rules: Months, unit: Unit) -> int:
    return unit.size * (100 - rules.site_percent) // 100


def _change_service(battle: Battle, unit: Unit, task: Task) -> None:
    if task == Task.GO_HOME:
        remove_from_play(battle, unit, Status.GONE)
    elif task == Task.CONVERT:
        unit.is_reserve = False
    elif task == Task.UPGRADE:
        unit.form = upgraded_form(unit)
        update_totals(battle.rules, unit)
    else:
        unit.status = Status.MOTHBALLED if task == Task.MOTHBALL else Status.REACTIVATING
    if unit.is_open:
        survey(battle)


def _reorganize(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    """Companies and systems move into the boxes that it has lost."""
    question = WhichDonor(unit.number)
    if table.asking(force.side, question):
        for other in force.units:
            if may_give(other, unit):
                table.offer(other.number)
    donor = battle.unit(table.choose(force.side, question, budget.donor(force, unit)))
    survivors, boxes, donors_boxes = unit.companies, unit.boxes, donor.boxes
    most = min(len(unit.design.ranked) - survivors, donor.companies)
    wanted = how_many(table, unit, Quantity.REPLACEMENTS, 0, most, most)
    for _ in range(2):  # what moves in the first pass may make room for more
        for index in range(unit.size - 1, -1, -1):
            is_company = unit.design.boxes[index].role == Role.COMPANY
            given = matching_box(donor, unit, index)
            if given != NOBODY and (unit.companies - survivors < wanted or not is_company):
                unit.is_lost[index], donor.is_lost[given] = False, True
                update_totals(battle.rules, unit)
                update_totals(battle.rules, donor)
    replacements = unit.companies - survivors
    if donor.grade < unit.grade and is_diluted(battle.rules.months, survivors, replacements):
        unit.grade = max(POOR, unit.grade - 1)
        report(table, unit, News.REGRADED, unit.grade)
    unit.boxes, donor.boxes = boxes, donors_boxes  # so that the change is told
    report_and_survey(table, battle, unit)
    if donor.companies:
        report_and_survey(table, battle, donor)
    else:
        _disband(table, battle, donor, unit)


def is_diluted(rules: Months, survivors: int, replacements: int) -> bool:
    return 100 * replacements > rules.dilution * survivors


def _disband(table: Table, battle: Battle, donor: Unit, heir: Unit) -> None:
    update_totals(battle.rules, donor)
    reveal(table, battle, donor)
    report(table, donor, News.DISBANDED, 0)
    remove_from_play(battle, donor, Status.GONE)
    if donor.has_leader and not heir.has_leader:
        heir.leader = donor.leader
        report(table, heir, News.LEADER_JOINS, heir.leader)
    survey(battle)
