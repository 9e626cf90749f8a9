"""A ship's route: from waypoints, a straight line, or a true orbit."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from plotroom.games.joust.geometry import Motion, vector_of
from plotroom.games.joust.records import Waypoint
from plotroom.games.joust.space import Space, enters_star
from plotroom.kernel.schema import Mistake

MOST_TURNS = 40
FARTHEST = 1000  # inches along either axis
_HALVINGS = 60
_NEARLY_PARABOLIC = 1e-6

Point = tuple[float, float]


def lay_route(
    points: Iterable[Point], burns: Sequence[int], space: Space, turns: int
) -> tuple[Waypoint, ...]:
    """As far as it can be flown, which must be at least `turns`."""
    route: list[Waypoint] = []
    fault = "has no waypoint. A route needs one for the set-up, and one for each turn"
    for turn, point in enumerate(itertools.islice(points, MOST_TURNS + 1)):
        if max(map(abs, point)) > FARTHEST:
            fault = f"takes the ship over {FARTHEST:,} inches from the star"
            break
        position = vector_of(point)
        before = route[-1].position if route else position
        if enters_star(space, Motion(before, position.minus(before))):
            fault = "takes the ship into the star"
            break
        route.append(Waypoint(*position, turn in burns))
    if len(route) <= turns:
        raise Mistake(f"{f'turn {len(route)}' if route else 'the set-up'} {fault}.")
    return tuple(route)


def straight(at: Point, velocity: Point) -> Iterator[Point]:
    return ((at[0] + turn * velocity[0], at[1] + turn * velocity[1]) for turn in itertools.count())


def orbit(
    mass: float, at: Point, velocity: Point | None, burns: Mapping[int, Point]
) -> Iterator[Point]:
    """Without a velocity, an anticlockwise circle. A burn changes it as its turn starts."""
    yield at
    position = complex(*at)
    circular = 1j * position * math.sqrt(mass / abs(position) ** 3)
    speed = circular if velocity is None else complex(*velocity)
    for turn in itertools.count(1):
        position, speed = _one_turn(mass, position, speed + complex(*burns.get(turn, (0, 0))))
        yield position.real, position.imag


def _one_turn(mass: float, position: complex, velocity: complex) -> tuple[complex, complex]:
    """Solve Kepler's equation in universal variables, which serve for every conic."""
    radius, root = abs(position), math.sqrt(mass)
    climb = (position.conjugate() * velocity).real / root
    binding = 2 / radius - abs(velocity) ** 2 / mass  # 1 over the semi-major axis

    def is_early(anomaly: float) -> bool:
        c, s = _stumpff(binding * anomaly**2)
        swept = climb * anomaly**2 * c + (1 - binding * radius) * anomaly**3 * s
        return swept + radius * anomaly < root

    low, high = 0.0, 1e-3
    while is_early(high):
        low, high = high, 2 * high
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if is_early(middle) else (low, middle)
    c, s = _stumpff(binding * high**2)
    end = (1 - high**2 * c / radius) * position + (1 - high**3 * s / root) * velocity
    distance = max(abs(end), _NEARLY_PARABOLIC)
    turning = root * high * (binding * high**2 * s - 1) / (radius * distance)
    return end, turning * position + (1 - high**2 * c / distance) * velocity


def _stumpff(z: float) -> tuple[float, float]:
    if abs(z) < _NEARLY_PARABOLIC:
        return 1 / 2, 1 / 6
    root = math.sqrt(abs(z))
    if z > 0:
        return (1 - math.cos(root)) / z, (root - math.sin(root)) / root**3
    return (1 - math.cosh(root)) / z, (math.sinh(root) - root) / root**3
