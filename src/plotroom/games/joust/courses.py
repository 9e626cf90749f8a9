"""A strike group's course, as one number that holds its aim, its target and its plan."""

from typing import NamedTuple

from plotroom.games.joust.geometry import INCH, ZERO, Vector
from plotroom.games.joust.options import MOST_THRUST
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice

HORIZON = 14  # the most moves in a plan: for a group that has no quicker way home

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


class Plan(NamedTuple):
    thrust: Vector  # for this turn
    turns: int  # moves until the meeting, counting this one; 0 if there is none
    delta: int  # at the meeting


NO_PLAN = Plan(ZERO, 0, 0)


def course_of(aim: Aim, target: int, plan: Plan) -> int:
    course = min(plan.delta, _HIGHEST_DELTA) * _THRUSTS + plan.thrust.y + _FULL_THRUST
    course = course * _THRUSTS + plan.thrust.x + _FULL_THRUST
    return ((course * _TURNS + plan.turns) * _UNITS + target) * _AIMS + aim


def aim_of(course: int) -> int:
    return course % _AIMS


def target_of(course: int) -> int:
    """The aims from `INTERCEPT` on have one."""
    return course // _AIMS % _UNITS if aim_of(course) >= Aim.INTERCEPT else NOBODY


def plan_of(course: int) -> Plan:
    rest, turns = divmod(course // (_AIMS * _UNITS), _TURNS)
    rest, x = divmod(rest, _THRUSTS)
    delta, y = divmod(rest, _THRUSTS)
    return Plan(Vector(x - _FULL_THRUST, y - _FULL_THRUST), turns, delta)
