"""Six facings in a ring, each of which may be a block of hexes.

A place is a facing, from 0, or on the detailed map a hex.
"""

from plotroom.games.invasion.kinds import FACINGS, Mobility
from plotroom.games.invasion.options import Map
from plotroom.games.invasion.records import Unit
from plotroom.kernel.hexes import column_of, distance, hex_at, row_of


def gap(first: int, second: int) -> int:
    """Between two facings: 1 if they touch."""
    apart = abs(first - second)
    return min(apart, FACINGS - apart)


def places(chart: Map) -> int:
    return FACINGS * chart.hexes_across * chart.hexes_across


def place_at(chart: Map, index: int) -> int:
    """Each place once, as `index` runs up to `places`."""
    across = chart.hexes_across
    return index if across == 1 else hex_at(index // across + 1, index % across + 1)


def facing_of(chart: Map, place: int) -> int:
    return place if place < FACINGS else (column_of(place) - 1) // chart.hexes_across


def middle_of(chart: Map, facing: int) -> int:
    across = chart.hexes_across
    middle = (across + 1) // 2
    return facing if across == 1 else hex_at(facing * across + middle, middle)


def is_place(chart: Map, place: int) -> bool:
    across = chart.hexes_across
    if across == 1:
        return place < FACINGS
    return 1 <= column_of(place) <= FACINGS * across and 1 <= row_of(place) <= across


def hexes_apart(chart: Map, first: int, second: int) -> int:
    """The short way round the planet."""
    girth = 100 * FACINGS * chart.hexes_across
    return min(distance(first, second), distance(min(first, second) + girth, max(first, second)))


def is_near(chart: Map, first: Unit, second: Unit) -> bool:
    """Whether they could fight. A ship is near all of its facing."""
    if first.facing != second.facing:
        return False
    if chart.hexes_across == 1 or first.is_aloft or second.is_aloft:
        return True
    return distance(first.place, second.place) <= 1


def rounds_a_facing(chart: Map, unit: Unit) -> int:
    if unit.design.mobility == Mobility.AIR:
        return chart.air
    return chart.vehicles if unit.design.mobility == Mobility.VEHICLES else chart.foot


def hexes_a_round(chart: Map, unit: Unit) -> int:
    return max(1, chart.hexes_across // rounds_a_facing(chart, unit))


def may_move_to(chart: Map, unit: Unit, place: int) -> bool:
    if place == unit.place:
        return False
    if chart.hexes_across > 1:
        return hexes_apart(chart, unit.place, place) <= hexes_a_round(chart, unit)
    return unit.design.mobility == Mobility.AIR or gap(unit.facing, place) == 1


def rounds_to_goal(chart: Map, unit: Unit) -> int:
    if chart.hexes_across > 1:
        return 1
    return rounds_a_facing(chart, unit) * (
        1 if gap(unit.facing, unit.goal) == 1 else chart.far_flight
    )


def step_towards(chart: Map, unit: Unit, goal: int) -> int:
    """The place on the way to `goal` that it may be ordered to."""
    if may_move_to(chart, unit, goal):
        return goal
    if chart.hexes_across == 1:
        ahead = (unit.facing + 1) % FACINGS
        is_ahead = gap(ahead, goal) < gap(unit.facing, goal)
        return ahead if is_ahead else (unit.facing + FACINGS - 1) % FACINGS
    place = unit.place
    for _ in range(hexes_a_round(chart, unit)):
        place = _next_hex(chart, place, goal)
    return place


def _next_hex(chart: Map, place: int, goal: int) -> int:
    columns, left = FACINGS * chart.hexes_across, hexes_apart(chart, place, goal)
    for around in range(9):
        column = (column_of(place) + around // 3 + columns - 2) % columns + 1
        step = hex_at(column, row_of(place) + around % 3 - 1)
        is_next = is_place(chart, step) and hexes_apart(chart, place, step) == 1
        if is_next and hexes_apart(chart, step, goal) < left:
            return step
    return place


def put(chart: Map, unit: Unit, place: int) -> None:
    unit.place, unit.facing = place, facing_of(chart, place)
