"""Points and motions, in whole hundredths of an inch from the star's centre.

Fractions last only within one calculation, which keeps to + - * / and square roots. Those round
alike everywhere, so plain and compiled rules agree to the last digit.
"""

import math
from typing import NamedTuple

INCH = 100


class Vector(NamedTuple):
    x: int
    y: int

    @property
    def length(self) -> float:
        return math.sqrt(self.dot(self))

    @property
    def turned_left(self) -> "Vector":
        return Vector(-self.y, self.x)

    def dot(self, other: "Vector") -> int:
        return self.x * other.x + self.y * other.y

    def plus(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y)

    def minus(self, other: "Vector") -> "Vector":
        return Vector(self.x - other.x, self.y - other.y)

    def times(self, factor: float) -> "Vector":
        return Vector(round(self.x * factor), round(self.y * factor))

    def is_within(self, reach: int) -> bool:
        return self.dot(self) <= reach * reach

    def stretched(self, length: int) -> "Vector":
        """This direction, or along x if there is none. Rounding never adds to the length."""
        own = self.length
        if own == 0:
            return Vector(length, 0)
        return Vector(int(self.x * length / own), int(self.y * length / own))

    def capped(self, most: int) -> "Vector":
        return self if self.is_within(most) else self.stretched(most)


ZERO = Vector(0, 0)


class Motion(NamedTuple):
    position: Vector
    velocity: Vector

    @property
    def marker(self) -> Vector:
        """The inertia marker: where one move ends."""
        return self.position.plus(self.velocity)

    def thrusting(self, thrust: Vector) -> "Motion":
        return Motion(self.position, self.velocity.plus(thrust))

    def share_nearest(self, point: Vector) -> float:
        """How much of the move is made when it comes nearest to a point."""
        ahead = point.minus(self.position).dot(self.velocity)
        return min(1.0, ahead / self.velocity.dot(self.velocity)) if ahead > 0 else 0.0

    def after(self, share: float) -> "Motion":
        return Motion(self.position.plus(self.velocity.times(share)), self.velocity)

    def nearest(self, point: Vector) -> "Motion":
        return self.after(self.share_nearest(point))


def hundredths(inches: float) -> int:
    return round(inches * INCH)


def vector_of(inches: tuple[float, float]) -> Vector:
    return Vector(hundredths(inches[0]), hundredths(inches[1]))


def in_inches(vector: Vector) -> tuple[float, float]:
    return vector.x / INCH, vector.y / INCH


def spell(x: int, y: int) -> str:
    """`(10.62, -4.4)`, in inches."""
    return f"({x / INCH:g}, {y / INCH:g})"
