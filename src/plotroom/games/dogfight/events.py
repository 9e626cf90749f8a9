"""What the rules ask, throw for and tell. Craft, sides and weapons' names are given by number."""

from typing import NamedTuple

from plotroom.games.dogfight.options import Critical
from plotroom.games.dogfight.records import Maneuver, Status
from plotroom.kernel.schema import Choice

# Questions


class WhichManeuver(NamedTuple):
    leader: int


class WhatRisk(NamedTuple):
    leader: int
    piloting: int
    risk_per_bonus: int
    sure_success: int
    sure_failure: int


class WhetherHighGStunt(NamedTuple):
    leader: int


class WhichWeapon(NamedTuple):
    firer: int
    target: int


class WhichTarget(NamedTuple):
    firer: int


class WhichTurretTarget(NamedTuple):
    firer: int
    weapon: int


class WhomToStrike(NamedTuple):
    leader: int
    maneuver: Maneuver


class WhichDodge(NamedTuple):
    craft: int
    dodge: int
    high_g_dodge: int
    fp: int
    sure_success: int
    sure_failure: int


class WhichPrize(NamedTuple):
    leader: int


class WhichRange(NamedTuple):
    leader: int
    band: int


class WhetherToBailOut(NamedTuple):
    craft: int


# Throws


class Test(Choice):
    """What a success roll is for."""

    CHASE = 0
    SENSORS = 1
    JAMMING = 2
    AMBUSH = 3
    STUNT = 4
    CONTROL = 5
    STRIKE = 6
    DODGE = 7
    HIGH_G = 8
    WILL = 9
    MAJOR_WOUND = 10
    FIRE = 11
    DESTRUCTION = 12
    HOLDING_TOGETHER = 13
    BAIL_OUT = 14
    ATTACK = 15


class SuccessRoll(NamedTuple):
    craft: int
    test: Test


class WhoIsQuicker(NamedTuple):
    leader: int
    rival: int


class DamageRoll(NamedTuple):
    target: int


class CriticalTable(NamedTuple):
    target: int


class FireDamage(NamedTuple):
    craft: int


# Results


class Hits(NamedTuple):
    target: int


class Blast(NamedTuple):
    target: int


class Injury(NamedTuple):
    target: int
    damage: int
    dr: int


class FatigueLost(NamedTuple):
    craft: int


# Events


class Declares(NamedTuple):
    leader: int
    wingmen: int
    maneuver: Maneuver
    risk: int
    is_high_g: bool


class Fires(NamedTuple):
    firer: int
    target: int
    weapon: int
    shots: int
    band: int


class Strikes(NamedTuple):
    leader: int
    target: int
    maneuver: Maneuver


class Lands(NamedTuple):
    """How the rolls that follow become injury."""

    target: int
    dice: int
    adds: int
    times: int
    divisor: int
    type: int
    is_incendiary: bool
    part: int
    is_missile: bool
    wounding: int  # in thirtieths


class CriticalEffect(NamedTuple):
    target: int
    effect: Critical


class Damaged(NamedTuple):
    craft: int
    injury: int
    hp: int
    full_hp: int


class Tires(NamedTuple):
    craft: int
    fp: int


class Leaves(NamedTuple):
    craft: int
    status: Status


class Fluke(NamedTuple):
    craft: int
    sure_failure: int


class WinsContest(NamedTuple):
    leader: int  # nobody, in a tie
    margin: int


class RangeChanges(NamedTuple):
    band: int
    was: int


# Events that need only the craft that they befall


class CriticalHit(NamedTuple):
    craft: int


class NotHit(NamedTuple):
    craft: int


class IsStatic(NamedTuple):
    craft: int


class StuntMade(NamedTuple):
    craft: int


class CloseCall(NamedTuple):
    craft: int


class Recovers(NamedTuple):
    craft: int


class BlacksOut(NamedTuple):
    craft: int


class PassesOut(NamedTuple):
    craft: int


class CatchesFire(NamedTuple):
    craft: int


class Slowed(NamedTuple):
    craft: int


class BailsOut(NamedTuple):
    craft: int


class GoesDown(NamedTuple):
    craft: int


class Freezes(NamedTuple):
    craft: int


class DetectsFirst(NamedTuple):
    craft: int


class Ambushes(NamedTuple):
    craft: int


class TakesTheLead(NamedTuple):
    craft: int


class MatchesSpeed(NamedTuple):
    craft: int


class ShakesOff(NamedTuple):
    craft: int


class GetsOnTheTail(NamedTuple):
    craft: int


class StaysOnTheTail(NamedTuple):
    craft: int


class ArmorHolds(NamedTuple):
    craft: int
