"""The jump board and its system boards, which never change in a game."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from plotroom.kernel.hexes import NOWHERE, distance, hex_at
from plotroom.kernel.records import NOBODY

LONGEST_ROUTED_JUMP = 6
_HEXES = 10_000


@dataclass(frozen=True, slots=True)
class System:
    number: int
    hex: int  # on the jump board
    star: int  # this and what follows are on its own board
    radius: int
    limit: int
    world: int
    gas_giant: int  # or `NOWHERE`
    planets: tuple[int, ...]  # all of them
    tech_level: int
    sells_fuel: bool
    has_base: bool
    routes: tuple[int, ...] = ()  # see `next_stop`

    def contains(self, hex: int) -> bool:
        return hex != NOWHERE and distance(self.star, hex) <= self.radius

    def is_clear(self, hex: int) -> bool:
        """Whether a hex is outside the star's 100-diameter limit, and has no planet."""
        for planet in self.planets:
            if planet == hex:
                return False
        return distance(self.star, hex) > self.limit

    def next_stop(self, goal: int, jump: int) -> int:
        """The first system on the shortest way to another, with any fuel needed at every stop."""
        if jump == 0:
            return NOBODY
        return self.routes[goal * LONGEST_ROUTED_JUMP + min(jump, LONGEST_ROUTED_JUMP) - 1]


def place_at(system: int, hex: int) -> int:
    """A system and a hex of its board, as one number."""
    return system * _HEXES + hex


def is_a_hex(place: int) -> bool:
    """A place may also be a whole system, by its number, which is less than any hex's."""
    return place >= hex_at(1, 1)


def system_of(place: int) -> int:
    return place // _HEXES


def hex_of(place: int) -> int:
    return place % _HEXES


def find_routes(systems: Sequence[System], needs_fuel: bool) -> list[tuple[int, ...]]:
    """Each system's `routes`."""
    jumps = range(1, LONGEST_ROUTED_JUMP + 1)
    neighbours = {
        jump: [[far for far in systems if distance(near.hex, far.hex) <= jump] for near in systems]
        for jump in jumps
    }
    ways = [_ways_to(goal, neighbours[jump], needs_fuel) for goal in systems for jump in jumps]
    return [tuple(way.get(system.number, NOBODY) for way in ways) for system in systems]


def _ways_to(goal: System, neighbours: list[list[System]], needs_fuel: bool) -> dict[int, int]:
    next_stops = {goal.number: NOBODY}
    frontier = deque([goal])
    while frontier:
        stop = frontier.popleft()
        for system in neighbours[stop.number]:
            if system.number not in next_stops:
                next_stops[system.number] = stop.number
                if not needs_fuel or system.sells_fuel or system.gas_giant != NOWHERE:
                    frontier.append(system)
    return next_stops
