"""A table under a row of headings, in CSV or on a workbook's sheet."""

import contextlib
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple, Self

from plotroom.formats.importer import FileText
from plotroom.formats.lines import PLAIN_DASHES
from plotroom.formats.numbers import plain, readings_of
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_SEPARATORS = ",;\t|"
_FORMULA = ("=", "+", "-", "@", "'")
MOST_ROWS = 20_000  # that are read
MOST_COLUMNS = 500
_NEGATIVE = re.compile(r"-(.*)|\((.*)\)|(.*)-")
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,15})?[eE][-+]?\d\d?")
_DECIMALS = re.compile(r"[-+]?(?:\d+(?:[.,]\d{3})*)([.,])(?:\d\d?|\d{4,})")
_MOST_TITLE_ROWS = 100
_LONGEST_HEADER = 10_000  # characters that are searched for headings
_MOST_LINES_IN_A_ROW = 200


class Row(NamedTuple):
    line: int
    cells: list[str]
    height: int = 1
    """The lines that it takes up."""
    fault: str = ""


@dataclass(frozen=True)
class Spreadsheet:
    header: Row
    rows: list[Row]
    """Those below the header that hold data."""
    separator: str = ","
    above: Sequence[Row] = ()
    later_headers: Sequence[Row] = ()
    """Of the tables that were `joined` to the first."""

    @classmethod
    def find(cls, text: FileText, merit: Callable[[list[str]], int]) -> Self | None:
        """Its header is the first row whose `merit` is over 1, or else is 1."""
        if text.rows is not None:
            rows = [Row(n, [cell.strip() for cell in row]) for n, row in enumerate(text.rows, 1)]
            tops, separator = rows[:_MOST_TITLE_ROWS], ","
        else:
            lines = text.split("\n", _MOST_TITLE_ROWS)[:_MOST_TITLE_ROWS]
            tries = {
                mark: [Row(n, _split(line, mark)) for n, line in enumerate(lines, 1)]
                for mark in _SEPARATORS
            }
            separator = max(tries, key=lambda mark: max(merit(row.cells) for row in tries[mark]))
            tops = tries[separator]
        header = max(tops, key=lambda row: min(merit(row.cells), 2))
        if not merit(header.cells):
            return None
        start = header.line - 1
        below = iter(rows[start:]) if text.rows else _rows(text.split("\n"), start, separator)
        header, data = next(below), islice(filter(_is_data, below), MOST_ROWS)
        return cls(header, list(data), separator, above=tops[:start])

    @property
    def strays(self) -> list[Row]:
        """Rows above the header that look like data, as when it was sorted along with them."""
        least = max(2, sum(map(bool, self.header.cells)) // 2 + 1)
        full = (row for row in self.above if sum(map(bool, row.cells)) >= least)
        return [row for row in full if any(cell.isdecimal() for cell in row.cells)]

    def joined(
        self, is_header: Callable[[list[str]], bool], labels_of: Callable[[list[str]], list[str]]
    ) -> Self:
        """As one table, where several with their own headers stand one below another.

        Columns are matched by what `labels_of` makes of their headings.
        """
        headings, labels = list(self.header.cells), labels_of(self.header.cells)
        rows: list[Row] = []
        headers: list[Row] = []
        places: list[int] = []
        for row in self.rows:
            if max(len(labels), len(row.cells)) <= MOST_COLUMNS and is_header(row.cells):
                places = []
                for heading, label in zip(row.cells, labels_of(row.cells), strict=True):
                    free = (n for n, old in enumerate(labels) if old == label and n not in places)
                    places.append(next(free, len(labels)))
                    if places[-1] == len(labels):
                        labels.append(label)
                        headings.append(heading)
                if rows and sum(map(bool, rows[-1].cells)) == 1:
                    rows.pop()  # its title
                headers.append(row)
            elif places:
                cells = dict(zip(places, row.cells, strict=False))
                moved = [cells.get(place, "") for place in range(len(labels))]
                rows.append(row._replace(cells=moved + row.cells[len(places) :]))
            else:
                rows.append(row)
        header = self.header._replace(cells=headings)
        return replace(self, header=header, rows=rows, later_headers=headers)

    @cached_property
    def decimal_mark(self) -> str:
        """The one that its clear numbers have, if they agree."""
        clear = (_DECIMALS.fullmatch(cell) for row in self.rows for cell in row.cells)
        marks = {found[1] for found in clear if found}
        return marks.pop() if len(marks) == 1 else ""

    def read_number(self, cell: str) -> float | None:
        """`None` if it is no number. Raises `Mistake` if it could be either of two."""
        cell = unicodedata.normalize("NFKC", cell).translate(PLAIN_DASHES)
        negative = _NEGATIVE.fullmatch(cell)
        digits = "".join(negative.groups("")) if negative else cell.removeprefix("+")
        if _EXPONENT.fullmatch(digits):
            readings = [plain(float(digits.replace(",", ".")))]
        else:
            readings = readings_of(digits)
        # Where commas separate the cells, a point is a decimal point.
        if len(readings) > 1 and (self.separator != "," or "," in cell):
            if not self.decimal_mark:
                whole = cell.replace(",", "").replace(".", "")
                advice = f"Write {whole}, or if those are decimals, add a 0."
                raise Mistake(f"{quote(cell)} is unclear. {advice}")
            readings = [readings[self.decimal_mark == ","]]
        return (-readings[0] if negative else readings[0]) if readings else None


def _is_data(row: Row) -> bool:
    filled = list(filter(None, row.cells))
    is_rule = not "".join(filled).strip("-=:") or filled[0].startswith("```")
    return not (is_rule or (len(filled) == 1 and filled[0].startswith("#")))


def _split(line: str, separator: str) -> list[str]:
    reader = csv.reader([line[:_LONGEST_HEADER]], delimiter=separator, skipinitialspace=True)
    with contextlib.suppress(csv.Error):
        return [cell.strip() for cell in next(reader, [])]
    return []


def _rows(lines: list[str], start: int, separator: str) -> Iterator[Row]:
    """A stray quotation mark spoils its own line, and not those that follow."""
    while start < len(lines):
        if not lines[start]:
            start += 1
            continue
        most = _MOST_LINES_IN_A_ROW if '"' in lines[start] else 1
        ahead = (f"{line}\n" for line in lines[start : start + most])
        reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = [cell.strip() for cell in next(reader)]
            yield Row(start + 1, cells, reader.line_num)
            start += reader.line_num
        except csv.Error as error:
            cells = [cell.strip(' "') for cell in lines[start].split(separator)]
            yield Row(start + 1, cells, fault=f"{error}. Check its quotation marks.")
            start += 1


def guarded(text: str) -> str:
    """Text that a spreadsheet would take for a formula begins with an apostrophe."""
    return f"'{text}" if text.startswith(_FORMULA) else text


def guarded_cell(cell: str) -> str:
    """The same for a cell as it was typed, which may be a number, or be guarded already."""
    return cell if readings_of(cell.lstrip("+-")) else guarded(unguarded(cell))


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA) else cell


def spell_row(cells: list[str], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerow(cells)
    return text.getvalue().removesuffix("\n")
