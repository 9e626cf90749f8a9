"""Marking a sheet, and what becomes of a unit and its leader when it is full."""

from plotroom.games.invasion.cover import reveal
from plotroom.games.invasion.events.fighting import Condition
from plotroom.games.invasion.events.reports import News, report
from plotroom.games.invasion.events.throws import Roll, Throw
from plotroom.games.invasion.fronts import survey_force
from plotroom.games.invasion.kinds import NO_LEADER, Kind, Order, Role, Status
from plotroom.games.invasion.leaders import may_carry_leader
from plotroom.games.invasion.records import Battle, Unit
from plotroom.games.invasion.sheets import update_totals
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


def take_losses(table: Table, battle: Battle, unit: Unit, hits: int, companies: int) -> None:
    """Take some companies, and then some hits."""
    if hits + companies > 0:
        mark(unit, companies, True)
        mark(unit, hits, False)
        report_and_survey(table, battle, unit)


def lose_companies(table: Table, battle: Battle, unit: Unit, cause: News, lost: int) -> None:
    if lost:
        report(table, unit, cause, lost)
        take_losses(table, battle, unit, 0, lost)


def report_and_survey(table: Table, battle: Battle, unit: Unit) -> None:
    """Call this after its sheet changes."""
    report_condition(table, battle, unit)
    if unit.is_open:
        survey_force(battle, battle.force(unit.side))


def report_condition(table: Table, battle: Battle, unit: Unit) -> None:
    """For one of many units, whose caller then makes the survey. A wreck is always seen."""
    before = unit.boxes
    update_totals(battle.rules, unit)
    if is_finished(unit):
        reveal(table, battle, unit)
        report(table, unit, News.DESTROYED, 0)
        remove_from_play(battle, unit, Status.DESTROYED)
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


def remove_from_play(battle: Battle, unit: Unit, status: Status) -> None:
    if status == Status.DESTROYED:
        mark(unit, unit.size, False)
        update_totals(battle.rules, unit)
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
