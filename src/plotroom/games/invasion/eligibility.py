"""Which tasks a unit may be set at the end of a month, and their prices."""

from plotroom.games.invasion.kinds import INVADER, Form, Kind, Status, Task
from plotroom.games.invasion.legality import is_overdue
from plotroom.games.invasion.records import SLACK, Battle, Force, Unit
from plotroom.kernel.records import NOBODY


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
        return can_mend and repairs(battle, unit, force.funds)[0] > 0
    if not is_free or unit.kind != Kind.REGIMENT:
        return False
    if task == Task.REORGANIZE:
        return _has_donor(force, unit)
    if task == Task.UPGRADE:
        is_promotion = (
            unit.papers.designs[upgraded_form(unit)].is_commando > unit.design.is_commando
        )
        return is_promotion and unit.grade >= battle.rules.commandos.least_grade
    return (task == Task.MOTHBALL and unit.is_ready) or (task == Task.CONVERT and unit.is_reserve)


def upgraded_form(unit: Unit) -> Form:
    return Form.STORED_UPGRADED if unit.form == Form.STORED else Form.UPGRADED


def price(battle: Battle, force: Force, unit: Unit, task: Task) -> float:
    rules = battle.rules.months
    if task == Task.REPAIR:
        return repairs(battle, unit, force.funds)[1]
    if task == Task.BUILD or (task == Task.BUILD_HIDDEN and unit.kind == Kind.SILOS):
        return unit.worth
    if task in (Task.BUILD_CONCEALED, Task.BUILD_HIDDEN):
        factor = rules.build_hidden if task == Task.BUILD_HIDDEN else rules.build_concealed
        return unit.worth * factor
    if task in (Task.REACTIVATE, Task.CONVERT):
        return unit.worth * (rules.conversion if task == Task.CONVERT else rules.reactivation) / 100
    if task == Task.UPGRADE:
        return max(0.0, unit.papers.designs[upgraded_form(unit)].cost - unit.design.cost)
    return 0.0


def repairs(battle: Battle, unit: Unit, funds: float) -> tuple[int, float]:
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


def _has_donor(force: Force, unit: Unit) -> bool:
    if unit.boxes < unit.size:
        for donor in force.units:
            if may_give(donor, unit):
                return True
    return False


def may_give(donor: Unit, unit: Unit) -> bool:
    """They must be together, and reserves cannot fill out regulars."""
    is_together = donor.status == unit.status and (donor.facing == unit.facing or not unit.is_ready)
    is_free = donor.kind == Kind.REGIMENT and donor.number != unit.number and donor.quarry == NOBODY
    if not (is_together and is_free) or (donor.is_reserve and not unit.is_reserve):
        return False
    for index in range(unit.size):
        if matching_box(donor, unit, index) != NOBODY:
            return True
    return False


def matching_box(donor: Unit, unit: Unit, index: int) -> int:
    """The donor's box that could replace one of the unit's, and leave both their loads legal."""
    box = unit.design.boxes[index]
    can_spare = box.capacity <= max(0.0, donor.spare) + SLACK
    can_carry = box.hs <= max(0.0, unit.spare) + SLACK
    if unit.is_lost[index] and can_spare and can_carry:
        for other in range(donor.size):
            if not donor.is_lost[other] and donor.design.boxes[other].code == box.code:
                return other
    return NOBODY
