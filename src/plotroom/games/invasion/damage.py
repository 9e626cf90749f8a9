"""Marking a sheet, and what becomes of a unit and its leader when it is full."""

from plotroom.games.invasion.cover import reveal
from plotroom.games.invasion.events import Condition, News, Roll, Throw
from plotroom.games.invasion.kinds import Kind, Order, Role, Status
from plotroom.games.invasion.muster import may_carry_leader, survey_force, take_stock
from plotroom.games.invasion.records import NO_LEADER, Battle, Unit
from plotroom.games.invasion.throws import report
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def mark(unit: Unit, hits: int, companies_only: bool) -> None:
    """Cross out boxes from the left."""
    boxes = unit.design.boxes
    for index in range(len(boxes)):
        is_fair = not companies_only or boxes[index].role == Role.COMPANY
        if hits > 0 and is_fair and not unit.is_lost[index]:
            unit.is_lost[index] = True
            hits -= 1


def restore(unit: Unit, boxes: int) -> None:
    """Rub out marks from the right."""
    for index in range(unit.size - 1, -1, -1):
        if boxes > 0 and unit.is_lost[index]:
            unit.is_lost[index] = False
            boxes -= 1


def wound(table: Table, battle: Battle, unit: Unit, hits: int, companies: int) -> None:
    """Take some companies, and then some hits."""
    if hits + companies > 0:
        mark(unit, companies, True)
        mark(unit, hits, False)
        settle(table, battle, unit)


def lose_companies(table: Table, battle: Battle, unit: Unit, cause: News, lost: int) -> None:
    if lost:
        report(table, unit, cause, lost)
        wound(table, battle, unit, 0, lost)


def settle(table: Table, battle: Battle, unit: Unit) -> None:
    """After its sheet changes."""
    call_roll(table, battle, unit)
    if unit.is_open:
        survey_force(battle, battle.force(unit.side))


def call_roll(table: Table, battle: Battle, unit: Unit) -> None:
    """`settle`, for one of many units: the survey is left to the caller. A wreck is always seen."""
    before = unit.boxes
    take_stock(battle.rules, unit)
    if is_finished(unit):
        reveal(table, battle, unit)
        report(table, unit, News.DESTROYED, 0)
        strike_off(battle, unit, Status.DESTROYED)
        if unit.has_leader:
            _risk_leader(table, battle, unit)
    else:
        condition = Condition(
            unit.number, unit.boxes - before, unit.boxes, unit.companies, unit.cfp
        )
        table.tell(condition, unit.audience)


def is_finished(unit: Unit) -> bool:
    needs_men = unit.kind == Kind.REGIMENT and unit.status != Status.BUILDING
    return unit.boxes == 0 or (needs_men and unit.companies == 0)


def strike_off(battle: Battle, unit: Unit, status: Status) -> None:
    if status == Status.DESTROYED:
        mark(unit, unit.size, False)
        take_stock(battle.rules, unit)
    unit.status, unit.order = status, Order.HOLD
    unit.raid_round, unit.quarry, unit.is_evading = 0, NOBODY, False


def _risk_leader(table: Table, battle: Battle, unit: Unit) -> None:
    rules, leader = battle.rules.combat, unit.leader
    unit.leader = NO_LEADER
    fate = table.roll(unit.side, Roll(unit.number, Throw.LEADERS_FATE), 1, 10)
    if fate <= rules.leader_escapes:
        for other in battle.force(unit.side).units:
            has_room = may_carry_leader(battle.rules, other) and not other.has_leader
            if has_room and other.is_ready and other.stands_on(unit.facing):
                other.leader = leader
                report(table, other, News.LEADER_JOINS, leader)
                return
    news = News.LEADER_CAPTURED if fate <= rules.leader_captured else News.LEADER_KILLED
    report(table, unit, news, leader)
