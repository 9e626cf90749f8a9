"""The layouts that have a header: T5's tabs and ruled columns, and a spreadsheet's export."""

import csv
import re
from functools import partial
from itertools import pairwise

from plotroom.formats.sectors.lines import Cells, Layout, Line
from plotroom.formats.sectors.world import PBG, UWP
from plotroom.kernel.schema import Mistake

SEPARATORS = "\t,;|"
_MOST_TITLE_LINES = 50
_HEADINGS = {
    "hex": ("hex",),
    "name": ("name",),
    "uwp": ("uwp",),
    "bases": ("bases", "base", "b"),
    "zone": ("zone", "z"),
    "pbg": ("pbg",),
    "allegiance": ("allegiance", "alleg", "al", "a"),
    "remarks": ("remarks", "trade codes", "comments"),
    "stars": ("stars", "stellar", "stellar data"),
}
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_WORLD = re.compile(UWP, re.IGNORECASE)
_Span = tuple[int, int | None]


def find_table(lines: list[Line]) -> Layout | None:
    """The layout that a header near the top gives, if there is one."""
    for index, (_, text) in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        if "uwp" not in text.casefold():
            continue
        below = lines[index + 1 :]
        if index and below and not any(_WORLD.search(line.text) for line in below):
            return None  # some other document, which quotes a header
        for separator in SEPARATORS:
            header = _separate(text, separator)
            if columns := _find_columns(header):
                return Layout(below, partial(_split_separated, separator, header, columns))
        if below and _is_rule(below[0].text):
            spans = _spans_of(below[0].text)
            if columns := _find_columns(_slice(text, spans)):
                return Layout(below, partial(_split_ruled, spans, columns))
    return None


def _find_columns(header: list[str]) -> dict[str, int]:
    """The column of each field, or nothing unless hexes and UWPs are among them."""
    names = [" ".join(cell.casefold().replace("_", " ").split()) for cell in header]
    columns: dict[str, int] = {}
    for field, headings in _HEADINGS.items():
        for heading in headings:
            if heading in names:
                columns.setdefault(field, names.index(heading))
    return columns if {"hex", "uwp"} <= columns.keys() else {}


def _pick(row: list[str], columns: dict[str, int]) -> Cells | None:
    cells = {field: row[column] for field, column in columns.items() if column < len(row)}
    is_header_again = cells.get("uwp", "").casefold() == "uwp"
    return None if is_header_again else cells


def _is_rule(text: str) -> bool:
    return not text.strip("- \t")


def _separate(text: str, separator: str) -> list[str]:
    if separator != "\t":
        [row] = csv.reader([text], delimiter=separator, skipinitialspace=True)
        return [cell.strip() for cell in row]
    # T5 has no quoting, so a quote mark is text unless a spreadsheet put it round a whole cell.
    cells = (cell.strip() for cell in text.split(separator))
    return [c[1:-1].replace('""', '"').strip() if _QUOTED.fullmatch(c) else c for c in cells]


def _split_separated(
    separator: str, header: list[str], columns: dict[str, int], text: str
) -> Cells | None:
    if _is_rule(text.replace(separator, "")):
        return None
    row = _separate(text, separator)
    # Editors trim empty cells from a line's end. A sound PBG shows that none before it is lost.
    pbg = columns.get("pbg")
    is_aligned = pbg is None or (pbg < len(row) and re.fullmatch(f"{PBG}|[0-9]+", row[pbg]))
    if any(row[len(header) :]) or (len(row) < len(header) and not is_aligned):
        raise Mistake(f"the header has {len(header)} cells, but this line has {len(row)}.")
    return _pick(row, columns)


def _spans_of(rule: str) -> list[_Span]:
    """Each run of dashes is a column. The last goes on to the end of the line."""
    *spans, (last, _) = (dashes.span() for dashes in re.finditer("-+", rule))
    return [*spans, (last, None)]


def _slice(text: str, spans: list[_Span]) -> list[str]:
    return [text[start:end].strip() for start, end in spans]


def _split_ruled(spans: list[_Span], columns: dict[str, int], text: str) -> Cells | None:
    if _is_rule(text):
        return None
    for (_, end), (start, _) in pairwise(spans):
        if text[end:start].strip():
            raise Mistake(f"it is out of line with the header's dashes, at character {start}.")
    return _pick(_slice(text, spans), columns)
