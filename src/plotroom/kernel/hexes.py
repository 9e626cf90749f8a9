"""Hex maps, numbered as Traveller's are.

A hex is the number that is printed in it: 1207 is column 12, row 7. Both run from 1 to 99, and even
columns lie half a hex lower than odd ones. Everything above `name_of` may be used by rules.
"""

import re
from collections.abc import Collection, Mapping
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer

from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

NOWHERE = 0
"""In place of a hex: none, or one that is off the map."""

LAST = 99  # column or row
DIRECTIONS = 6  # clockwise from 0, which is up the page

_ACROSS = (0, 1, 1, 0, -1, -1)
_DOWN = (-1, -1, 0, 1, 1, 0)  # in slants
_COLUMN_WIDTH = 3
WIDEST_MARK = 2 * _COLUMN_WIDTH - 1


def hex_at(column: int, row: int) -> int:
    return column * 100 + row if 1 <= column <= LAST and 1 <= row <= LAST else NOWHERE


def column_of(hex: int) -> int:
    return hex * 5243 >> 19  # `hex // 100` for any hex, without the cost of allowing for a sign


def row_of(hex: int) -> int:
    return hex - column_of(hex) * 100


def _rise(column: int) -> int:
    """A row's number less that of its slant: a line of hexes that falls to the right."""
    return (column + 1) >> 1


def _offset(start: int, end: int) -> tuple[int, int]:
    """Columns across, and slants down."""
    first, second = column_of(start), column_of(end)
    return second - first, row_of(end) - _rise(second) - row_of(start) + _rise(first)


def _shift(hex: int, across: int, down: int) -> int:
    column = column_of(hex)
    return hex_at(column + across, row_of(hex) - _rise(column) + down + _rise(column + across))


def distance(start: int, end: int) -> int:
    across, down = _offset(start, end)
    return max(abs(across), abs(down), abs(across + down))


def stride(start: int, direction: int, steps: int) -> int:
    """The hex that is `steps` away in a straight line."""
    return _shift(start, _ACROSS[direction] * steps, _DOWN[direction] * steps)


def toward(start: int, goal: int, steps: int) -> int:
    """The hex that is `steps` along a shortest path to `goal`, or `goal` if that is nearer."""
    length = distance(start, goal)
    if steps >= length:
        return goal
    across, down = _offset(start, goal)
    # Of the three axes, the longest changes at every step. One other is rounded.
    along = (2 * across * steps + length) // (2 * length)
    if abs(down) == length:
        hex = _shift(start, along, down * steps // length)
    elif abs(across + down) == length:
        hex = _shift(start, along, (across + down) * steps // length - along)
    else:
        hex = _shift(start, along, (2 * down * steps + length) // (2 * length))
    if hex == NOWHERE:  # the top and bottom edges are ragged
        return hex_at(column_of(start) + along, 1 if row_of(start) < LAST // 2 else LAST)
    return hex


def span(reach: int) -> int:
    """How many indices `around` takes."""
    return (2 * reach + 1) ** 2


def around(centre: int, reach: int, index: int) -> int:
    """Each hex within `reach` once, in rising order, as `index` runs up to `span(reach)`. The
    other indices give `NOWHERE`."""
    across, down = index // (2 * reach + 1) - reach, index % (2 * reach + 1) - reach
    return _shift(centre, across, down) if abs(across + down) <= reach else NOWHERE


def name_of(hex: int) -> str:
    return f"{hex:04}"


def area(centre: int, reach: int) -> list[int]:
    """Every hex within `reach`."""
    hexes = (around(centre, reach, index) for index in range(span(reach)))
    return [hex for hex in hexes if hex != NOWHERE]


def _extent(hexes: Collection[int]) -> tuple[range, range]:
    columns, rows = list(map(column_of, hexes)), list(map(row_of, hexes))
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)


def rectangle(hexes: Collection[int]) -> list[int]:
    """Every hex of the smallest map that holds these."""
    columns, rows = _extent(hexes)
    return [hex_at(column, row) for column in columns for row in rows]


def _read(name: object) -> int:
    hex = int(str(name)) if re.fullmatch(r"[0-9]{3,4}", str(name)) else NOWHERE
    if hex_at(column_of(hex), row_of(hex)) == NOWHERE:
        raise Mistake(f'{quote(name)} is not a hex. Give its column and row, as in "0712".')
    return hex


Hex = Annotated[int, BeforeValidator(_read), PlainSerializer(name_of)]
"""A hex in a user's file."""


def draw(marks: Mapping[int, str]) -> tuple[str, ...]:
    """A map of the given hexes, each shown by a mark of up to `WIDEST_MARK` characters.

    Columns are numbered along the top. A row's number is level with its hexes in odd columns, and
    those in even columns are on the line below.
    """
    columns, rows = _extent(marks)
    lines = ["     " + " ".join(f"{column:02}" for column in columns)]
    for row in rows:
        for parity, margin in ((1, f"{row:02}"), (0, "")):
            own = [column for column in columns if column % 2 == parity]
            indent = _COLUMN_WIDTH * (1 if columns[0] % 2 == parity else 2)
            cells = (marks.get(hex_at(column, row), "").center(WIDEST_MARK) for column in own)
            lines.append((margin.ljust(indent) + " ".join(cells)).rstrip())
    return tuple(lines)
