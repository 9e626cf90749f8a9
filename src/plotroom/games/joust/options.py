"""The type and range of each value in `rules.toml`, which says what they mean."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.kernel.schema import Choice, Mistake, Model, Real, Whole, between

MOST_FIGHTERS = 500  # a side
MOST_THRUST = 20  # inches

Fighters = Annotated[Whole, between(0, MOST_FIGHTERS)]
Rating = Annotated[Whole, between(0, 100)]
Hull = Annotated[Whole, between(1, 1000)]
Damage = Annotated[Whole, between(0, 1000)]
Thrust = Annotated[Real, between(0, MOST_THRUST)]
Distance = Annotated[Real, between(0, 200)]


class DeltaReading(Choice):
    MARKERS = 0
    VELOCITIES = 1


class GravityReading(Choice):
    SORTED = 0
    PRINTED = 1
    MISTYPED = 2


class Objective(Choice):
    POINTS = 0
    LANDING = 1


class GravityRow(Model):
    """The height over the surface out to which a pull applies, in each reading."""

    pull: Thrust
    printed: Distance
    sorted: Distance
    mistyped: Distance


class Gravity(Model):
    reading: GravityReading
    table: Annotated[tuple[GravityRow, ...], Field(max_length=20)]


class Star(Model):
    diameter: Annotated[Real, between(0.1, 100)]
    mass: Annotated[Real, between(1, 100_000)]


class Points(Model):
    fighter: Rating
    hull: Rating
    decisive: Annotated[Whole, between(1, 10_000)]


class Landing(Model):
    least_attackers: Fighters
    most_defenders: Fighters
    points: Annotated[Whole, between(0, 1000)]


class Recovery(Model):
    unattacked: Rating
    coasting: Rating


class Die(Model):
    sides: Annotated[Whole, between(2, 100)]
    failing_faces: Rating
    sure_faces: Rating

    @model_validator(mode="after")
    def _check_faces(self) -> Self:
        if self.failing_faces + self.sure_faces > self.sides:
            raise Mistake(f"the failing and the sure faces are more than its {self.sides} sides.")
        return self


class Tabletop(Model):
    width: Annotated[Real, between(12, 400)]
    depth: Annotated[Real, between(12, 400)]


class Rules(Model):
    objective: Objective
    points: Points
    landing: Landing
    die: Die
    delta: DeltaReading
    fixed_delta: Rating
    must_beat_delta: bool
    rational: bool
    matched_delta: Rating
    merging_delta: Rating
    most_interceptors: Fighters
    launches: Fighters
    most_groups: Rating
    fighter_thrust: Thrust
    group_reach: Distance
    ship_reach: Distance
    recovery: Recovery
    star: Star
    gravity: Gravity
    table: Tabletop
