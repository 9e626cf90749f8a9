"""The courses that a strike group is offered. Each is one number, which holds its whole plan."""

from plotroom.games.joust.geometry import INCH, ZERO, Vector
from plotroom.games.joust.legality import may_split
from plotroom.games.joust.navigation import (
    CHARGE,
    NO_PLAN,
    Departure,
    Meeting,
    Plan,
    evasion,
    forecast,
    is_safe,
    plan_meeting,
)
from plotroom.games.joust.options import MOST_THRUST
from plotroom.games.joust.prospects import raid_worth
from plotroom.games.joust.records import Battle, Unit
from plotroom.games.joust.space import enters_star
from plotroom.kernel.schema import Choice
from plotroom.kernel.table import Table

HORIZON = 14  # the most moves in a plan: for a group that has no quicker way home
_SHIP_HORIZON = 6
_GROUP_HORIZON = 2  # for meeting a strike group, which may thrust meanwhile
_WORTH_OF_A_TURN = 0.05  # in points
_DELTA_WORTH_A_TURN = 1.5  # on the way home

# The digits of a course, from the lowest. Its delta comes last.
_AIMS, _UNITS, _TURNS = 8, 4096, HORIZON + 1
_FULL_THRUST = MOST_THRUST * INCH
_THRUSTS = 2 * _FULL_THRUST + 1
_HIGHEST_DELTA = 999


class Aim(Choice):
    COAST = 0
    EVADE = 1  # away from the star
    THRUST = 2  # by hand
    SPLIT = 3
    INTERCEPT = 4  # as soon as possible
    MATCH = 5  # at the lowest delta
    STRIKE = 6  # when and how the attack is worth most
    HOME = 7


MEETINGS = (Aim.INTERCEPT, Aim.MATCH, Aim.STRIKE, Aim.HOME)


def course_of(aim: Aim, target: int, plan: Plan) -> int:
    course = min(plan.delta, _HIGHEST_DELTA) * _THRUSTS + plan.thrust.y + _FULL_THRUST
    course = course * _THRUSTS + plan.thrust.x + _FULL_THRUST
    return ((course * _TURNS + plan.turns) * _UNITS + target) * _AIMS + aim


def aim_of(course: int) -> int:
    return course % _AIMS


def target_of(course: int) -> int:
    return course // _AIMS % _UNITS


def plan_of(course: int) -> Plan:
    rest, turns = divmod(course // (_AIMS * _UNITS), _TURNS)
    rest, x = divmod(rest, _THRUSTS)
    delta, y = divmod(rest, _THRUSTS)
    return Plan(Vector(x - _FULL_THRUST, y - _FULL_THRUST), turns, delta)


def offer_all(table: Table, battle: Battle, group: Unit) -> None:
    enemy = battle.enemy_of(group.side)
    if group.armed:
        for number in enemy.ships:
            for aim in (Aim.STRIKE, Aim.INTERCEPT, Aim.MATCH):
                offer_meeting(table, battle, group, number, aim)
        for number in enemy.groups:
            for aim in (Aim.INTERCEPT, Aim.MATCH):
                offer_meeting(table, battle, group, number, aim)
    for number in battle.fleet(group.side).ships:
        if is_home(group, battle.units[number]):
            offer_meeting(table, battle, group, number, Aim.HOME)
    table.offer(coast(battle, group))
    if needs_to_evade(battle, group):
        table.offer(evade(battle, group))
    table.offer(course_of(Aim.THRUST, 0, NO_PLAN))
    if may_split(battle, group):
        table.offer(course_of(Aim.SPLIT, 0, NO_PLAN))


def offer_meeting(table: Table, battle: Battle, group: Unit, target: int, aim: Aim) -> None:
    plan = plot(battle, group, group.armed, battle.units[target], aim, HORIZON)
    if plan.turns:
        table.offer(course_of(aim, target, plan))


def is_home(group: Unit, ship: Unit) -> bool:
    """Armed fighters may also go to escort a ship that is not a carrier."""
    return ship.is_carrier or group.armed > 0


def coast(battle: Battle, group: Unit) -> int:
    """Its plan has a meeting if it ends in the star."""
    return course_of(Aim.COAST, 0, Plan(ZERO, int(enters_star(battle.space, group.motion)), 0))


def evade(battle: Battle, group: Unit) -> int:
    return course_of(Aim.EVADE, 0, Plan(evasion(group.motion, battle.thrust_of(group.side)), 0, 0))


def needs_to_evade(battle: Battle, group: Unit) -> bool:
    return not is_safe(battle, group.motion, battle.thrust_of(group.side), battle.turns_left - 1)


def plot(battle: Battle, unit: Unit, armed: int, target: Unit, aim: Aim, horizon: int) -> Plan:
    """The best plan for an aim. `unit` is a strike group, or a ship that might send one."""
    return plot_from(battle, Departure(unit.motion, unit.side, 0), armed, target, aim, horizon)


def plot_from(
    battle: Battle, start: Departure, armed: int, target: Unit, aim: Aim, horizon: int
) -> Plan:
    most, reach = battle.thrust_of(start.side), battle.reach_of(target)
    best, best_merit = NO_PLAN, 0.0
    far_enough = _SHIP_HORIZON if target.is_ship else _GROUP_HORIZON
    for turns in range(1, min(horizon, battle.turns_left - start.wait) + 1):
        if turns > far_enough and (best.turns or aim != Aim.HOME):
            break
        goal = forecast(battle, target, start.wait + turns)
        for care in (1.0, 0.5, 0.0, CHARGE):
            if care == CHARGE and aim != Aim.STRIKE:
                break
            meeting = Meeting(goal, turns, reach, aim == Aim.HOME, start.wait, care)
            plan = plan_meeting(battle, start.motion, most, meeting)
            if plan.turns:
                merit = merit_of(battle, armed, target, aim, plan)
                if not best.turns or merit > best_merit:
                    best, best_merit = plan, merit
        if best.turns and aim == Aim.INTERCEPT:
            break
    return best


def merit_of(battle: Battle, armed: int, target: Unit, aim: Aim, plan: Plan) -> float:
    if aim == Aim.STRIKE:
        worth = raid_worth(battle, target, armed, plan.turns, plan.delta)
        return worth - _WORTH_OF_A_TURN * plan.turns
    if aim != Aim.HOME:
        return -max(plan.delta, battle.rules.matched_delta) - plan.turns / _TURNS
    turns = plan.turns + target.route[battle.clock.round + plan.turns - 1].is_burn
    slow_enough = battle.rules.matched_delta + (0 if armed else battle.rules.recovery.coasting)
    return -turns - max(plan.delta, slow_enough) / _DELTA_WORTH_A_TURN
