"""Workbooks as Excel, LibreOffice and Google Sheets save them: `.xlsx` and `.ods`.

A few bytes of either can stand for gigabytes, and Calamine lays out a whole sheet in memory. So a
workbook is measured before it is read.
"""

import re
import zipfile
import zlib
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import Element, ParseError, iterparse

from plotroom.formats.numbers import plain
from plotroom.kernel.files import LARGEST_FILE
from plotroom.kernel.schema import Mistake

LARGEST_UNPACKED = 8 * LARGEST_FILE
MOST_CELLS = 1_000_000  # in all its sheets, from A1 to the last that is filled
MOST_PARTS = 2_000

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Save it as .xlsx, .ods or CSV, with no password."
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ParseError, RuntimeError, LookupError)

Rows = list[list[str]]


def is_workbook(path: Path) -> bool:
    """By its first bytes, whatever it is called."""
    if not path.is_file():  # a pipe can be read only once
        return False
    try:
        with path.open("rb") as file:
            return file.read(len(_ZIP)) in (_ZIP, _OLD_OFFICE)
    except OSError:
        return False


def read_workbook(path: Path) -> dict[str, Rows]:
    """Each sheet that is not empty, by its name. A formula gives the value that was last saved.

    Raises `Mistake`.
    """
    from python_calamine import CalamineError, CalamineWorkbook

    if path.stat().st_size > LARGEST_FILE:
        raise Mistake(f"is over the limit of {LARGEST_FILE // 2**20} MB.")
    try:
        _check_size(path)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheets = (book.get_sheet_by_name(n, load_merged_cells=False) for n in book.sheet_names)
            return {
                sheet.name: [
                    list(map(_as_text, row))
                    for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
                ]
                for sheet in sheets
                if sheet.end
            }
    except Mistake:
        raise
    except (CalamineError, OSError, ValueError, *_DAMAGE):
        raise Mistake(f"cannot be read as a workbook. {_SAVE_AS}") from None


def _as_text(cell: object) -> str:
    if isinstance(cell, float):
        return str(plain(float(f"{cell:.15g}")))  # as many digits as a spreadsheet shows
    return str(getattr(cell, "value", cell))  # an error's is such as `#DIV/0!`


def _check_size(path: Path) -> None:
    size = _Size()
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
        if not {"xl/workbook.xml", "content.xml"}.intersection(archive.namelist()):
            raise Mistake(f"is not a workbook of a kind that can be read. {_SAVE_AS}")
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise Mistake(f"unpacks to over the limit of {LARGEST_UNPACKED // 2**20} MB.")
        for part in parts:
            if b"<" in archive.read(part)[:4]:  # which also checks its stated size
                with archive.open(part) as xml:
                    size.measure(xml)
    size.add_text(sum(size.shared[index] for index in size.uses))


@dataclass
class _Size:
    """Raises `Mistake` as soon as the sheets are seen to be too large."""

    cells: int = 0
    characters: int = 0
    shared: list[int] = field(default_factory=list)
    """The length of each of Excel's shared strings."""
    uses: list[int] = field(default_factory=list)

    def measure(self, xml: IO[bytes]) -> None:
        row = height = width = 0
        for _, element in iterparse(xml):
            match _local(element.tag):
                case "si":
                    self.shared.append(_length(element))
                case "row" | "table-row":
                    first = int(element.get("r", row + 1))
                    row = first + _times(element, "number-rows-repeated") - 1
                    last_row, last_column = self._measure_row(element, row)
                    self.cells -= height * width
                    height, width = max(height, last_row), max(width, last_column)
                    self.cells += height * width
                    if self.cells > MOST_CELLS:
                        raise Mistake(f"is over the limit of {MOST_CELLS:,} cells.")
                case "table":
                    row = height = width = 0
                case _:
                    continue
            element.clear()

    def _measure_row(self, cells: Element, row: int) -> tuple[int, int]:
        """The last row and column that it fills."""
        column = last_row = last_column = 0
        for cell in cells:
            place = re.fullmatch("([A-Z]+)([0-9]+)", cell.get("r", "").upper())
            times = _times(cell, "number-columns-repeated")
            column = _column_number(place[1]) if place else column + times
            if len(cell) or any(_local(key).endswith("value") for key in cell.attrib):
                last_row = max(last_row, int(place[2]) if place else row)
                last_column = max(last_column, column)
                self.add_text(_length(cell) * times * _times(cells, "number-rows-repeated"))
                if cell.get("t") == "s" and (index := cell.findtext("{*}v")):
                    self.uses.append(int(index))
        return last_row, last_column

    def add_text(self, characters: int) -> None:
        self.characters += characters
        if self.characters > LARGEST_FILE:
            raise Mistake(f"is over the limit of {LARGEST_FILE // 2**20} MB of text.")


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _times(element: Element, attribute: str) -> int:
    return max(1, next((int(n) for key, n in element.items() if _local(key) == attribute), 1))


def _length(element: Element) -> int:
    spaces = sum(_times(inner, "c") for inner in element.iter() if _local(inner.tag) == "s")
    stated = sum(len(value) for key, value in element.items() if _local(key) == "string-value")
    return spaces + stated + sum(map(len, element.itertext()))


def _column_number(letters: str) -> int:
    return reduce(lambda number, letter: 26 * number + ord(letter) - ord("@"), letters[:9], 0)
