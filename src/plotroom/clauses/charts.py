"""A designer's table: a list, whose rows count from 1, or rows under keys such as `2-6` and `10+`.

Each row is one cell, or is itself such a table of columns.
"""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from plotroom.kernel.errors import quote
from plotroom.kernel.house import Chart, Phrase
from plotroom.kernel.schema import LONGEST_NAME, Mistake, check_prose, fold, within

MOST_CELLS = 2_000
LARGEST_CELL = 1_000_000

_NUMBER = r"([-+]?\d{1,7})"
_BAND = re.compile(
    rf"(?:<=|>=|[≤≥]|upto)?{_NUMBER}(?:(?:-|\.\.|to){_NUMBER}|[-+]|or(?:less|more))?"
)
_DASHES = str.maketrans("\N{EN DASH}\N{MINUS SIGN}", "--", " _")

Cell = int | float | str


class Band(NamedTuple):
    lowest: int
    highest: int

    def __str__(self) -> str:
        return str(self.lowest) + f" to {self.highest}" * (self.highest > self.lowest)


@dataclass(frozen=True)
class Cells:
    rows: tuple[Band, ...]
    columns: tuple[Band, ...]  # none, if each row is one cell
    cells: tuple[Cell, ...]

    @property
    def words(self) -> list[str]:
        """Each once, however it is spelt. A table of numbers has none."""
        words = (cell for cell in reversed(self.cells) if isinstance(cell, str))
        return list({fold(word): word for word in words}.values())[::-1]

    def chart(self) -> Chart:
        numbers = {fold(word): number for number, word in enumerate(self.words)}
        return Chart(
            rows=tuple(row.lowest for row in self.rows),
            columns=tuple(column.lowest for column in self.columns) or (0,),
            cells=tuple(float(numbers[fold(c)] if isinstance(c, str) else c) for c in self.cells),
            words=tuple(itertools.starmap(Phrase, enumerate(self.words))),
        )

    def to_data(self) -> Any:
        if not (width := len(self.columns)):
            return _keyed(self.rows, self.cells)
        starts = range(0, len(self.cells), width)
        return _keyed(self.rows, [_keyed(self.columns, self.cells[n : n + width]) for n in starts])


def _keyed(bands: Sequence[Band], items: Sequence[Any]) -> Any:
    is_a_list = all(band == (number, number) for number, band in enumerate(bands, 1))
    return list(items) if is_a_list else dict(zip(map(str, bands), items, strict=True))


def read_cells(data: object) -> Cells:
    rows = _banded(data)
    if not any(isinstance(item, list | dict) for _, _, item in rows):
        return _checked(rows, (), [_cell(key, item) for _, key, item in rows])
    columns: tuple[Band, ...] = ()
    cells: list[Cell] = []
    for _, key, row in rows:
        with within(key):
            own = _banded(row)
            if (columns := columns or _bands(own)) != _bands(own):
                raise Mistake(f"every row needs the same columns: {', '.join(map(str, columns))}.")
            cells += (_cell(column, item) for _, column, item in own)
            if len(cells) > MOST_CELLS:
                raise Mistake(f"a table may have at most {MOST_CELLS:,} cells.")
    return _checked(rows, columns, cells)


Row = tuple[Band, str | int, Any]


def _bands(rows: list[Row]) -> tuple[Band, ...]:
    return tuple(band for band, _, _ in rows)


def _checked(rows: list[Row], columns: tuple[Band, ...], cells: list[Cell]) -> Cells:
    if len({isinstance(cell, str) for cell in cells}) > 1:
        raise Mistake("a table holds either numbers or words. Make two tables of it.")
    return Cells(_bands(rows), columns, tuple(cells))


def _banded(data: object) -> list[Row]:
    """In order, each with the numbers that lead to it and its place in the file."""
    if not (isinstance(data, list | dict) and 0 < len(data) <= MOST_CELLS):
        raise Mistake(f'expected 1 to {MOST_CELLS:,} cells, as in [0, 1, 1] or {{ "2-6" = 0 }}.')
    if isinstance(data, list):
        return [(Band(place + 1, place + 1), place, item) for place, item in enumerate(data)]
    rows: list[Row] = [(_band(key), key, item) for key, item in data.items()]
    rows.sort(key=lambda row: row[0])
    for (below, _, _), (above, key, _) in itertools.pairwise(rows):
        if above.lowest <= below.highest:
            raise Mistake(f"{above.lowest} is in another row too.", key)
        if above.lowest > below.highest + 1:
            raise Mistake(f"nothing is given for {Band(below.highest + 1, above.lowest - 1)}.", key)
    return rows


def _band(key: str) -> Band:
    parts = _BAND.fullmatch(key.lower().translate(_DASHES))
    if not parts or int(parts[1]) > int(parts[2] or parts[1]):
        raise Mistake('a row is for a number, or for a run such as "2-6" or "10+".', key)
    return Band(int(parts[1]), int(parts[2] or parts[1]))


def _cell(key: str | int, item: object) -> Cell:
    with within(key):
        if isinstance(item, str) and 0 < len(word := check_prose(item)) <= LONGEST_NAME:
            return " ".join(word.split())
        if isinstance(item, int | float) and abs(item) <= LARGEST_CELL:
            return item
        raise Mistake(
            f"a cell is a number up to {LARGEST_CELL:,} or a few words, not {quote(item)}."
        )
