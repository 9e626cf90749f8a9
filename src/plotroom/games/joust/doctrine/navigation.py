"""Flying a strike group to a meeting, through gravity and round the star.

A plan is a rehearsal: a steering law is flown move by move under the real rules. So next turn's
rehearsal of the rest of it gives the same answer, and nobody has to remember a plan.
"""

from typing import NamedTuple

from plotroom.games.joust.courses import NO_PLAN, Plan
from plotroom.games.joust.geometry import ZERO, Motion, Vector
from plotroom.games.joust.records import Battle, Unit
from plotroom.games.joust.space import delta_between, enters_star, next_turn, pull_at

CHARGE = -1.0
"""The care of a group that ends by passing its target as fast as it can."""

_TURNS_OF_SAFETY = 2
_LONGEST_SWERVE = 3  # in moves
_SAFE_SHARE_OF_REACH = 0.9


class Meeting(NamedTuple):
    """Where a target will be after some moves, and how to come at it."""

    motion: Motion
    turns: int
    reach: int
    must_stop: bool  # the move has to end in touch, not just pass by
    wait: int  # turns before the first of the moves
    care: float  # from 0 for any speed to 1 for the target's own, or else `CHARGE`


class Departure(NamedTuple):
    """A group as it will be when it next moves."""

    motion: Motion
    side: int
    wait: int  # turns until then


_BLOCKED = Plan(ZERO, 0, -1)


def departure_of(battle: Battle, group: Unit) -> Departure:
    """Of a group that is not in the middle of its move."""
    if not group.has_moved:
        return Departure(group.motion, group.side, 0)
    return Departure(group.motion.thrusting(pull_at(battle.space, group.position)), group.side, 1)


def departure_after(battle: Battle, group: Unit, path: Motion) -> Departure:
    return Departure(next_turn(battle.space, path), group.side, 1)


def forecast(battle: Battle, target: Unit, turns: int) -> Motion:
    """Where a target will be for the last of so many moves. A strike group is taken to coast."""
    if target.is_ship:
        return target.motion_on(battle.clock.round + turns - 1)
    motion = target.motion
    for turn in range(1, turns):
        if turn > 1 or target.has_moved:
            motion = motion.thrusting(pull_at(battle.space, motion.position))
        motion = motion.after(1.0)
    return motion


def plan_meeting(battle: Battle, start: Motion, most: int, meeting: Meeting) -> Plan:
    """Straight there, or else after the shortest swerve that clears the star, and any pull that
    is stronger than the thrust."""
    plan = rehearse(battle, start, most, meeting, 0)
    if plan != _BLOCKED:
        return plan
    is_anticlockwise = start.position.turned_left.dot(start.velocity) > 0
    for moves in range(1, min(meeting.turns, _LONGEST_SWERVE + 1)):
        for swerve in (moves, -moves):
            plan = rehearse(battle, start, most, meeting, swerve if is_anticlockwise else -swerve)
            if plan.turns:
                return plan
    return NO_PLAN


def rehearse(battle: Battle, start: Motion, most: int, meeting: Meeting, swerve: int) -> Plan:
    """`swerve` counts first moves that go round the star: anticlockwise, if it is positive."""
    path, first, is_dragged = start, ZERO, False
    for move in range(meeting.turns):
        if move:
            if enters_star(battle.space, path):
                return _BLOCKED
            before, path = path.velocity, next_turn(battle.space, path)
            is_dragged |= not path.velocity.minus(before).is_within(most)
        if move < abs(swerve):
            thrust = path.position.turned_left.stretched(most if swerve > 0 else -most)
        else:
            thrust = steer(battle, path, most, meeting, meeting.turns - move)
        path, first = path.thrusting(thrust), first if move else thrust
    goal = meeting.motion
    contact = path.after(1.0) if meeting.must_stop else path.nearest(goal.position)
    if not contact.position.minus(goal.position).is_within(meeting.reach):
        return _BLOCKED if is_dragged else NO_PLAN
    turns_after = 0 if meeting.must_stop else battle.turns_left - meeting.wait - meeting.turns
    if not is_safe(battle, path, most, turns_after):
        return _BLOCKED
    return Plan(first, meeting.wait + meeting.turns, delta_between(battle.rules, contact, goal))


def steer(battle: Battle, motion: Motion, most: int, meeting: Meeting, turns: int) -> Vector:
    """The thrust for the first of so many moves.

    It blends the steady thrust that just arrives with the gentlest series that also matches
    speed. Only the last pull of gravity is allowed for: the others are corrected as they come.
    """
    goal = meeting.motion
    miss = goal.position.minus(motion.position.plus(motion.velocity.times(turns)))
    slip = goal.velocity.minus(motion.velocity)
    if turns == 1 and meeting.care == CHARGE:
        onward = goal.position.minus(motion.position).stretched(max(0, int(most - miss.length)))
        return miss.plus(onward).capped(most)
    care = max(meeting.care, 0.0)
    if turns == 1:  # stopping short, or a little beyond, brings the markers closer
        leeway = slip.minus(miss).times(0.5).capped(int(meeting.reach * _SAFE_SHARE_OF_REACH))
        return miss.plus(leeway.times(care)).capped(most)
    pull = pull_at(battle.space, goal.position.minus(goal.velocity))
    for_miss = miss.minus(pull).times((2 + 4 * care) / (turns * (turns + 1)))
    return for_miss.minus(slip.minus(pull).times(2 * care / turns)).capped(most)


def evasion(motion: Motion, most: int) -> Vector:
    """Full thrust away from the star, as seen from where the move comes nearest to it."""
    nearest = motion.nearest(ZERO).position
    return (motion.velocity.turned_left if nearest == ZERO else nearest).stretched(most)


def is_safe(battle: Battle, path: Motion, most: int, turns_after: int) -> bool:
    """Whether this move misses the star, and leaves the group able to keep out of it."""
    for _ in range(min(turns_after, _TURNS_OF_SAFETY)):
        if enters_star(battle.space, path):
            return False
        path = next_turn(battle.space, path)
        path = path.thrusting(evasion(path, most))
    return not enters_star(battle.space, path)
