"""What the rules ask, throw for and tell.

Counters are given by tag. In what both sides are told, a `squadron` is `NOBODY` unless it is face
up. In what one side is told or asked, `NOBODY` is a blank.
"""

from typing import NamedTuple

# Questions


class WhichStart(NamedTuple):
    counter: int


class WhereToDeploy(NamedTuple):
    counter: int
    squadron: int
    system: int


class WhereToMove(NamedTuple):
    counter: int
    squadron: int
    system: int
    hex: int


class WhereToArrive(NamedTuple):
    counter: int
    squadron: int
    system: int


class WhichTarget(NamedTuple):
    counter: int
    squadron: int


class WhichCapability(NamedTuple):
    counter: int
    squadron: int
    hits: int


class HowToSpendSupply(NamedTuple):
    side: int


class WhereToPlaceCounter(NamedTuple):
    side: int


# Throws


class SecretShuffle(NamedTuple):
    side: int


class SideOneRoll(NamedTuple):
    side: int


class AttackDice(NamedTuple):
    counter: int
    squadron: int


# Results


class HitsOn(NamedTuple):
    counter: int
    squadron: int


# Events that only a counter's owner is told


class Conceals(NamedTuple):
    counter: int
    squadron: int


class BoundFor(NamedTuple):
    counter: int
    squadron: int
    system: int
    hex: int
    day: int


# Events that the enemy is told only if the squadron is face up


class Face(NamedTuple):
    squadron: int
    jump: int
    maneuver: int
    sensors: int
    attack: int
    range: int
    defense: int
    supply: int
    hits_left: int
    has_fuel: bool


class Refuelled(NamedTuple):
    squadron: int


class Repaired(NamedTuple):
    squadron: int
    points: int


class Reloaded(NamedTuple):
    squadron: int
    supply: int


class SpentSupply(NamedTuple):
    squadron: int
    factors: int
    left: int


# Events that the enemy is told only if he has the counter in sight


class Deployed(NamedTuple):
    counter: int
    squadron: int
    system: int
    hex: int


class Moved(NamedTuple):
    counter: int
    squadron: int
    start: int
    hex: int


class Jumped(NamedTuple):
    counter: int
    squadron: int
    system: int


class Arrived(NamedTuple):
    counter: int
    system: int
    hex: int


class CounterPlaced(NamedTuple):
    counter: int
    system: int
    hex: int


class Shuffled(NamedTuple):
    side: int
    counters: int
    hex: int


# Events that both sides are told


class IsSideOne(NamedTuple):
    side: int


class Sighted(NamedTuple):
    counter: int
    system: int
    hex: int


class LostToSight(NamedTuple):
    counter: int
    squadron: int
    system: int


class PlacedUnseen(NamedTuple):
    counter: int


class Spotted(NamedTuple):
    counter: int
    squadron: int


class Exposed(NamedTuple):
    counter: int
    squadron: int
    system: int
    hex: int


class BlankRemoved(NamedTuple):
    counter: int
    system: int
    hex: int


class Fired(NamedTuple):
    counter: int
    squadron: int
    target: int
    target_squadron: int
    range: int
    attack: int
    admiral_hits: int


class Damaged(NamedTuple):
    """The points that each capability lost."""

    squadron: int
    jump: int
    maneuver: int
    sensors: int
    attack: int
    range: int
    defense: int
    supply: int


class Destroyed(NamedTuple):
    counter: int
    squadron: int
    with_admiral: bool


class WorldTaken(NamedTuple):
    squadron: int
    system: int


class Delivered(NamedTuple):
    squadron: int
    system: int
    supply: int
    score: int


class Covered(NamedTuple):
    counter: int
    squadron: int


class RepairsDeclared(NamedTuple):
    side: int
    points: int
