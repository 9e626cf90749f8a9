"""The star, its gravity, and delta."""

import math
from dataclasses import dataclass

from plotroom.games.joust.geometry import INCH, ZERO, Motion, Vector, hundredths
from plotroom.games.joust.options import DeltaReading, Rules


@dataclass(frozen=True, slots=True)
class Band:
    radius: int
    pull: int


@dataclass(frozen=True, slots=True)
class Space:
    """The rules' distances, in hundredths of an inch."""

    star_radius: int
    bands: tuple[Band, ...]  # from the star outwards
    group_reach: int
    ship_reach: int


def space_of(rules: Rules) -> Space:
    radius, reading = hundredths(rules.star.diameter / 2), rules.gravity.reading.key
    rows = sorted((getattr(row, reading), row.pull) for row in rules.gravity.table)
    bands = tuple(Band(radius + hundredths(height), hundredths(pull)) for height, pull in rows)
    return Space(radius, bands, hundredths(rules.group_reach), hundredths(rules.ship_reach))


def pull_strength(space: Space, position: Vector) -> int:
    for band in space.bands:
        if position.is_within(band.radius):
            return band.pull
    return 0


def pull_at(space: Space, position: Vector) -> Vector:
    strength = pull_strength(space, position)
    return position.times(-strength / max(position.length, 1.0)) if strength else ZERO


def next_turn(space: Space, motion: Motion) -> Motion:
    """After this move, and the gravity phase that follows."""
    return Motion(motion.marker, motion.velocity.plus(pull_at(space, motion.marker)))


def enters_star(space: Space, motion: Motion) -> bool:
    farthest = abs(motion.velocity.x) + abs(motion.velocity.y)
    if not motion.position.is_within(space.star_radius + farthest):
        return False
    return motion.nearest(ZERO).position.is_within(space.star_radius - 1)


def delta_between(rules: Rules, first: Motion, second: Motion) -> int:
    if rules.fixed_delta:
        return rules.fixed_delta
    if rules.delta == DeltaReading.VELOCITIES:
        return math.ceil(first.velocity.minus(second.velocity).length / INCH)
    return math.ceil(first.marker.minus(second.marker).length / INCH)


def face_needed(rules: Rules, delta: int, bonus: int) -> int:
    """The lowest face that succeeds. A natural 1 never does, and a natural 10 always does."""
    die, face = rules.die, delta + rules.must_beat_delta - bonus
    return min(max(face, die.failing_faces + 1), die.sides + 1 - die.sure_faces)


def hit_chance(rules: Rules, delta: int) -> float:
    return (rules.die.sides + 1 - face_needed(rules, delta, 0)) / rules.die.sides
