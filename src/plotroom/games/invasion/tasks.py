"""What a unit may do with a month: be built, mended, reorganized, stored, converted or upgraded."""

from plotroom.games.invasion import doctrine
from plotroom.games.invasion.cover import recount, reveal
from plotroom.games.invasion.damage import mark, restore, settle, strike_off
from plotroom.games.invasion.events import HowMany, News, Quantity, Tasked, WhichDonor, WhichTask
from plotroom.games.invasion.kinds import (
    POOR,
    TASKS,
    Cover,
    Form,
    Kind,
    Role,
    Status,
    Task,
)
from plotroom.games.invasion.legality import is_overdue
from plotroom.games.invasion.muster import survey, take_stock
from plotroom.games.invasion.options import Months
from plotroom.games.invasion.records import INVADER, SLACK, Battle, Force, Unit
from plotroom.games.invasion.throws import report
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def set_task(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    if table.asking(force.side):
        for task in TASKS:
            if may_do(battle, force, unit, task):
                table.offer(task)
    question = WhichTask(unit.number, force.funds)
    task = table.choose(force.side, question, _doctrines_task(battle, force, unit))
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
        restore(unit, _repairs(battle, unit, cost + SLACK)[0])
        unit.status = Status.READY if unit.status == Status.DESTROYED else unit.status
        settle(table, battle, unit)
    elif unit.status == Status.PLANNED:
        _build(table, battle, unit, task)
    else:
        _change_service(battle, unit, task)


def may_do(battle: Battle, force: Force, unit: Unit, task: Task) -> bool:
    is_away = unit.is_reserve and unit.is_serving and unit.side == INVADER
    if task == Task.GO_HOME:
        return is_away
    if is_away and is_overdue(battle, unit):
        return task == Task.CONVERT and _can_pay(battle, force, unit, task)
    if task == Task.NOTHING:
        return True
    is_afloat = unit.status == Status.ABOARD or unit.is_aloft
    is_afloat = is_afloat or (unit.status == Status.PLANNED and unit.papers.is_shipped)
    is_safe = is_afloat or battle.is_held(unit.facing, unit.side)
    return is_safe and _suits(battle, force, unit, task) and _can_pay(battle, force, unit, task)


def _can_pay(battle: Battle, force: Force, unit: Unit, task: Task) -> bool:
    return price(battle, force, unit, task) <= max(0.0, force.funds)


def _suits(battle: Battle, force: Force, unit: Unit, task: Task) -> bool:
    if unit.status == Status.PLANNED:
        if unit.kind == Kind.SILOS:
            return task == Task.BUILD_HIDDEN
        is_secret = task in (Task.BUILD_CONCEALED, Task.BUILD_HIDDEN)
        return task == Task.BUILD or (is_secret and not unit.papers.is_shipped)
    if unit.status == Status.MOTHBALLED:
        return task == Task.REACTIVATE
    is_free = unit.is_serving and unit.quarry == NOBODY
    if task == Task.REPAIR:
        is_spent = unit.kind == Kind.SILOS and unit.status == Status.DESTROYED
        can_mend = (is_free and unit.is_supplied) or is_spent
        return can_mend and _repairs(battle, unit, force.funds)[0] > 0
    if not is_free or unit.kind != Kind.REGIMENT:
        return False
    if task == Task.REORGANIZE:
        return _best_donor(force, unit) != NOBODY
    if task == Task.UPGRADE:
        is_promotion = unit.papers.designs[_upgraded(unit)].is_commando > unit.design.is_commando
        return is_promotion and unit.grade >= battle.rules.commandos.least_grade
    return (task == Task.MOTHBALL and unit.is_ready) or (task == Task.CONVERT and unit.is_reserve)


def _upgraded(unit: Unit) -> Form:
    return Form.STORED_UPGRADED if unit.form == Form.STORED else Form.UPGRADED


def price(battle: Battle, force: Force, unit: Unit, task: Task) -> float:
    rules = battle.rules.months
    if task == Task.REPAIR:
        return _repairs(battle, unit, force.funds)[1]
    if task == Task.BUILD or (task == Task.BUILD_HIDDEN and unit.kind == Kind.SILOS):
        return unit.worth
    if task in (Task.BUILD_CONCEALED, Task.BUILD_HIDDEN):
        factor = rules.build_hidden if task == Task.BUILD_HIDDEN else rules.build_concealed
        return unit.worth * factor
    if task in (Task.REACTIVATE, Task.CONVERT):
        return unit.worth * (rules.conversion if task == Task.CONVERT else rules.reactivation) / 100
    if task == Task.UPGRADE:
        return max(0.0, unit.papers.designs[_upgraded(unit)].cost - unit.design.cost)
    return 0.0


def _repairs(battle: Battle, unit: Unit, funds: float) -> tuple[int, float]:
    """The boxes that so much would mend, from the right, and what they would cost."""
    percent = (
        battle.rules.months.silo_repair if unit.kind == Kind.SILOS else battle.rules.months.repair
    )
    boxes, cost = 0, 0.0
    for index in range(unit.size - 1, -1, -1):
        if unit.is_lost[index]:
            more = cost + unit.design.boxes[index].cost * percent / 100
            if more > funds:
                break
            boxes, cost = boxes + 1, more
    return boxes, cost


def _doctrines_task(battle: Battle, force: Force, unit: Unit) -> Task:
    for task in TASKS:
        is_wanted = task != Task.NOTHING and doctrine.wants(battle, force, unit, task)
        if is_wanted and may_do(battle, force, unit, task):
            return task
    return Task.NOTHING if may_do(battle, force, unit, Task.NOTHING) else Task.GO_HOME


def _build(table: Table, battle: Battle, unit: Unit, task: Task) -> None:
    """A site lacks some boxes until the next month ends. What is built at home is shipped out."""
    if unit.papers.is_shipped:
        unit.status = Status.COMING
        unit.arrives = battle.clock.round + battle.setting.rounds_a_month + 1
        return
    unit.status = Status.BUILDING
    mark(unit, unbuilt_boxes(battle.rules.months, unit), False)
    take_stock(battle.rules, unit)
    if task == Task.BUILD:
        reveal(table, battle, unit)
    elif task == Task.BUILD_CONCEALED:
        unit.cover = Cover.CONCEALED
        recount(table, battle, unit)


def unbuilt_boxes(rules: Months, unit: Unit) -> int:
    return unit.size * (100 - rules.site_percent) // 100


def _change_service(battle: Battle, unit: Unit, task: Task) -> None:
    if task == Task.GO_HOME:
        strike_off(battle, unit, Status.GONE)
    elif task == Task.CONVERT:
        unit.is_reserve = False
    elif task == Task.UPGRADE:
        unit.form = _upgraded(unit)
        take_stock(battle.rules, unit)
    else:
        unit.status = Status.MOTHBALLED if task == Task.MOTHBALL else Status.REACTIVATING
    if unit.is_open:
        survey(battle)


def _may_give(donor: Unit, unit: Unit) -> bool:
    """They must be together, and reserves cannot fill out regulars."""
    is_together = donor.status == unit.status and (donor.facing == unit.facing or not unit.is_ready)
    is_free = donor.kind == Kind.REGIMENT and donor.number != unit.number and donor.quarry == NOBODY
    if not (is_together and is_free) or (donor.is_reserve and not unit.is_reserve):
        return False
    for index in range(unit.size):
        if _match(donor, unit, index) != NOBODY:
            return True
    return False


def _match(donor: Unit, unit: Unit, index: int) -> int:
    """The donor's box that could replace one of the unit's, and leave both their loads legal."""
    box = unit.design.boxes[index]
    can_spare = box.capacity <= max(0.0, donor.spare) + SLACK
    can_carry = box.hs <= max(0.0, unit.spare) + SLACK
    if unit.is_lost[index] and can_spare and can_carry:
        for other in range(donor.size):
            if not donor.is_lost[other] and donor.design.boxes[other].code == box.code:
                return other
    return NOBODY


def _best_donor(force: Force, unit: Unit) -> int:
    pick, fewest = NOBODY, 0
    if unit.boxes < unit.size:
        for donor in force.units:
            if (pick == NOBODY or donor.companies < fewest) and _may_give(donor, unit):
                pick, fewest = donor.number, donor.companies
    return pick


def _reorganize(table: Table, battle: Battle, force: Force, unit: Unit) -> None:
    """Companies and systems move into the boxes that it has lost."""
    if table.asking(force.side):
        for other in force.units:
            if _may_give(other, unit):
                table.offer(other.number)
    donor = battle.unit(table.choose(force.side, WhichDonor(unit.number), _best_donor(force, unit)))
    survivors, boxes, donors_boxes = unit.companies, unit.boxes, donor.boxes
    most = min(len(unit.design.ranked) - survivors, donor.companies)
    wanted = table.measure(force.side, HowMany(unit.number, Quantity.REPLACEMENTS), 0, most, most)
    for _ in range(2):  # what moves in the first pass may make room for more
        for index in range(unit.size - 1, -1, -1):
            is_company = unit.design.boxes[index].role == Role.COMPANY
            given = _match(donor, unit, index)
            if given != NOBODY and (unit.companies - survivors < wanted or not is_company):
                unit.is_lost[index], donor.is_lost[given] = False, True
                take_stock(battle.rules, unit)
                take_stock(battle.rules, donor)
    replacements = unit.companies - survivors
    if donor.grade < unit.grade and is_diluted(battle.rules.months, survivors, replacements):
        unit.grade = max(POOR, unit.grade - 1)
        report(table, unit, News.REGRADED, unit.grade)
    unit.boxes, donor.boxes = boxes, donors_boxes  # so that the change is told
    settle(table, battle, unit)
    if donor.companies:
        settle(table, battle, donor)
    else:
        _disband(table, battle, donor, unit)


def is_diluted(rules: Months, survivors: int, replacements: int) -> bool:
    return 100 * replacements > rules.dilution * survivors


def _disband(table: Table, battle: Battle, donor: Unit, heir: Unit) -> None:
    take_stock(battle.rules, donor)
    reveal(table, battle, donor)
    report(table, donor, News.DISBANDED, 0)
    strike_off(battle, donor, Status.GONE)
    if donor.has_leader and not heir.has_leader:
        heir.leader = donor.leader
        report(table, heir, News.LEADER_JOINS, heir.leader)
    survey(battle)
