"""The best course for each aim. A person is offered the same ones that doctrine picks among."""

from plotroom.games.joust.courses import HORIZON, NO_PLAN, Aim, Plan, course_of
from plotroom.games.joust.doctrine.navigation import (
    CHARGE,
    Departure,
    Meeting,
    evasion,
    forecast,
    is_safe,
    plan_meeting,
)
from plotroom.games.joust.doctrine.prospects import raid_worth
from plotroom.games.joust.geometry import ZERO
from plotroom.games.joust.records import Battle, Unit
from plotroom.games.joust.space import enters_star

_SHIP_HORIZON = 6
_GROUP_HORIZON = 2  # for meeting a strike group, which may thrust meanwhile
_WORTH_OF_A_TURN = 0.05  # in points
_DELTA_WORTH_A_TURN = 1.5  # on the way home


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
        return -max(plan.delta, battle.rules.matched_delta) - plan.turns / (HORIZON + 1)
    turns = plan.turns + target.route[battle.clock.round + plan.turns - 1].is_burn
    slow_enough = battle.rules.matched_delta + (0 if armed else battle.rules.recovery.coasting)
    return -turns - max(plan.delta, slow_enough) / _DELTA_WORTH_A_TURN
