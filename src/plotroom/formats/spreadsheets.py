"""A table under a row of headings, in CSV or on a workbook's sheet."""

import contextlib
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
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

    @classmethod
    def find(cls, text: FileText, merit: Callable[[list[str]], int]) -> Self | None:
        """Its header is the first row of the greatest `merit`, if any has some."""
        if text.rows is not None:
            rows = [Row(n, [cell.strip() for cell in row]) for n, row in enumerate(text.rows, 1)]
            header = max(rows[:_MOST_TITLE_ROWS], key=lambda row: merit(row.cells))
            return cls._under(header, rows[header.line :], ",") if merit(header.cells) else None
        lines = text.split("\n", _MOST_TITLE_ROWS)
        tries = [
            (n, mark) for n in range(min(len(lines), _MOST_TITLE_ROWS)) for mark in _SEPARATORS
        ]
        start, separator = max(tries, key=lambda at: merit(_split(lines[at[0]], at[1])))
        if not merit(_split(lines[start], separator)):
            return None
        found = _rows(text.split("\n"), start, separator)
        return cls._under(next(found), found, separator)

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

    @classmethod
    def _under(cls, header: Row, rows: Iterable[Row], separator: str) -> Self:
        def is_data(cells: list[str]) -> bool:
            filled = list(filter(None, cells))
            is_rule = not "".join(filled).strip("-=:") or filled[0].startswith("```")
            is_remark = len(filled) == 1 and filled[0].startswith("#")
            return not (is_rule or is_remark or filled == list(filter(None, header.cells)))

        return cls(
            header, list(islice((r for r in rows if is_data(r.cells)), MOST_ROWS)), separator
        )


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
