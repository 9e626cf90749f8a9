"""What the rules ask, throw for and tell. Lengths are in hundredths of an inch."""

from typing import NamedTuple

from plotroom.kernel.schema import Choice


class Weapon(Choice):
    STRIKE_GROUP = 0
    PATROL = 1
    POINT_DEFENSE = 2


# Questions


class WhoMovesFirst(NamedTuple):
    side: int


class HowManyLaunch(NamedTuple):
    ship: int


class HowManyStrike(NamedTuple):
    ship: int


class HowManySpentLeave(NamedTuple):
    ship: int


class WhichGroup(NamedTuple):
    side: int


class WhichCourse(NamedTuple):
    group: int
    thrust: int


class HowManySplit(NamedTuple):
    group: int


class ThrustAcross(NamedTuple):
    group: int


class ThrustAlong(NamedTuple):
    group: int


class WhetherToFire(NamedTuple):
    firer: int
    target: int
    delta: int


class WhetherToAttack(NamedTuple):
    group: int
    ship: int
    delta: int


class WhetherToIntercept(NamedTuple):
    ship: int
    group: int
    delta: int


class WhichBerth(NamedTuple):
    unit: int
    ship: int
    delta: int


# Throws


class InitiativeRoll(NamedTuple):
    side: int


class Shot(NamedTuple):
    firer: int
    target: int
    weapon: Weapon
    die: int
    dice: int


class RecoveryRoll(NamedTuple):
    unit: int
    ship: int
    die: int
    dice: int


# Results


class Hits(NamedTuple):
    firer: int
    target: int
    weapon: Weapon


class Landings(NamedTuple):
    unit: int
    ship: int


class LandingSucceeds(NamedTuple):
    side: int


# Events


class Pulled(NamedTuple):
    group: int
    pull: int


class MomentumPasses(NamedTuple):
    side: int


class MovesFirst(NamedTuple):
    winner: int
    side: int


class Launched(NamedTuple):
    ship: int
    fighters: int
    patrol: int


class Detached(NamedTuple):
    group: int
    ship: int
    fighters: int
    is_armed: bool


class Split(NamedTuple):
    group: int
    new: int
    fighters: int


class Travels(NamedTuple):
    ship: int
    x: int
    y: int
    distance: int
    is_burn: bool


class Moved(NamedTuple):
    group: int
    thrust_x: int
    thrust_y: int
    x: int
    y: int
    speed: int


class Crashed(NamedTuple):
    group: int
    fighters: int


class Joust(NamedTuple):
    first: int
    second: int
    size: int
    delta: int
    by_patrol: bool


class Ambush(NamedTuple):
    firer: int
    target: int
    size: int
    delta: int


class Attack(NamedTuple):
    group: int
    ship: int
    fighters: int
    delta: int


class Separated(NamedTuple):
    group: int
    armed: int
    new: int
    spent: int


class Disarmed(NamedTuple):
    group: int
    spent: int


class WipedOut(NamedTuple):
    group: int


class Damaged(NamedTuple):
    ship: int
    hull_left: int
    fighter_rating: int


class Wrecked(NamedTuple):
    ship: int
    fighters_aboard: int


class Merged(NamedTuple):
    group: int
    into: int
    fighters: int


class Joined(NamedTuple):
    group: int
    ship: int
    fighters: int


class Recovering(NamedTuple):
    unit: int
    ship: int
    fighters: int
    delta: int


class Recovered(NamedTuple):
    unit: int
    ship: int
    fighters: int
    left: int


class CannotRecover(NamedTuple):
    ship: int


class Rearmed(NamedTuple):
    ship: int
    fighters: int


class Landed(NamedTuple):
    side: int


class TurnedBack(NamedTuple):
    side: int


class Score(NamedTuple):
    first: int
    second: int
