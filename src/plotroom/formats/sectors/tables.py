"""The layouts that have a header: T5's tabs and ruled columns, and a spreadsheet's export."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from plotroom.formats.ehex import DIGITS
from plotroom.formats.lines import Line, Note, Unreadable
from plotroom.formats.sectors.layout import WRITTEN_UWP, Cells, Layout, is_ticked
from plotroom.formats.sectors.world import PBG
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

SEPARATORS = "\t,;|"
_MOST_TITLE_LINES = 50
_HEADINGS = {
    "hex": ("hex", "hexnbr", "hex no", "hex number", "location", "loc", "coordinates", "coords"),
    "name": ("name", "world", "world name", "mainworld", "planet", "system", "system name"),
    "uwp": ("uwp", "upp", "profile", "world profile", "statistics"),
    "bases": ("bases", "base", "b"),
    "naval": ("naval base", "naval", "navy base"),
    "scout": ("scout base", "scout", "scouts"),
    "zone": ("zone", "travel zone", "travel code", "tz", "z"),
    "pbg": ("pbg",),
    "allegiance": ("allegiance", "alleg", "al", "a", "polity", "faction"),
    "remarks": ("remarks", "trade codes", "trade", "codes", "codes comments", "comments"),
    "stars": ("stars", "stellar", "stellar data"),
    "giants": ("gas giants", "gas giant", "gg"),
    "sector": ("sector",),
    "subsector": ("ss", "subsector"),
}
_DIGITS_OF_A_UWP = {
    "starport": ("starport", "port"),
    "size": ("size", "siz"),
    "atmosphere": ("atmosphere", "atm", "atmo"),
    "hydrographics": ("hydrographics", "hyd", "hydro"),
    "population": ("population", "pop"),
    "government": ("government", "gov", "govt"),
    "law": ("law level", "law"),
    "tech": ("tech level", "tl", "tech"),
}
_NO_PART_IN_A_WAR = ("", "ix", "ex", "cx", "nobility", "nobz", "n", "w", "worlds", "ru")
_SURE_SIGNS = {"uwp", "pbg", "allegiance", "bases", "zone", "stars"}
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_OPENS_A_CELL = re.compile(rf'(?:^|[{SEPARATORS}])"(?:[^"]|"")*+$')
_CLOSES_A_CELL = re.compile(rf'(?:[^"]|"")*+"(?:[{SEPARATORS}]|$)')
_MOST_LINES_IN_A_CELL = 20
_WORLD = re.compile(WRITTEN_UWP, re.IGNORECASE)
_Span = tuple[int, int | None]
_Columns = dict[str, int]


def find_table(lines: list[Line]) -> Layout | None:
    """The layout that a header near the top gives, if there is one.

    Raises `Unreadable` if the header is a sector's, but lacks a column that every world needs.
    """
    for index, (number, text) in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        below = lines[index + 1 :]
        readings: list[tuple[list[str], Callable[[_Columns, str], Cells | None]]] = []
        for separator in filter(text.__contains__, SEPARATORS):
            header = _separate(text, separator)
            readings.append((header, partial(_split_separated, separator, header)))
        if below and _is_rule(below[0].text):
            spans = _spans_of(below[0].text)
            readings.append((_slice(text, spans), partial(_split_ruled, spans)))
        for header, split in readings:
            columns = _find_columns(header)
            has_uwp = "uwp" in columns or columns.keys() >= _DIGITS_OF_A_UWP.keys()
            if "hex" in columns and has_uwp:
                if index and below and "uwp" in columns and not _has_a_world(below):
                    return None  # some other document, which quotes a header
                notes = _unused(header, columns, number)
                return Layout(
                    list(_whole_rows(below)), partial(split, columns), header=number, notes=notes
                )
            if len(columns.keys() & _SURE_SIGNS) + ("hex" in columns or has_uwp) >= 3 or (
                has_uwp and "name" in columns and _has_a_world(below[:5])
            ):
                missing = "Hex" if has_uwp else "UWP"
                weight = len(columns) * len(lines[index:])
                message = f"line {number}: this sector's header has no column headed {missing}."
                raise Unreadable(message, [line.number for line in lines[index:]], weight)
    return None


def _whole_rows(lines: list[Line]) -> Iterator[Line]:
    """A spreadsheet puts quotes round a cell that has line breaks in it."""
    start = 0
    while start < len(lines):
        end = start + 1
        if lines[start].text.count('"') % 2 and _OPENS_A_CELL.search(lines[start].text):
            ahead = range(end, min(len(lines), end + _MOST_LINES_IN_A_CELL))
            last = next((n for n in ahead if lines[n].text.count('"') % 2), None)
            end = last + 1 if last and _CLOSES_A_CELL.match(lines[last].text) else end
        yield Line(lines[start].number, " ".join(line.text for line in lines[start:end]))
        start = end


def _has_a_world(lines: list[Line]) -> bool:
    return any(_WORLD.search(line.text) for line in lines)


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading.casefold()))


def _find_columns(header: list[str]) -> _Columns:
    names = list(map(_plain, header))
    columns: _Columns = {}
    for field, headings in (_HEADINGS | _DIGITS_OF_A_UWP).items():
        for heading in headings:
            if heading in names:
                columns.setdefault(field, names.index(heading))
    return columns


def _unused(header: list[str], columns: _Columns, line: int) -> list[Note]:
    spare = (heading for place, heading in enumerate(header) if place not in columns.values())
    unused = (heading for heading in spare if _plain(heading) not in _NO_PART_IN_A_WAR)
    return [Note(line, f"the column {quote(heading)} is not used.") for heading in unused]


def _pick(row: list[str], columns: _Columns) -> Cells | None:
    cells = {field: row[column] for field, column in columns.items() if column < len(row)}
    if _plain(cells.get("hex", "")) in _HEADINGS["hex"]:
        return None  # the header again
    for field, letter in (("naval", "N"), ("scout", "S")):
        if is_ticked(cells.pop(field, "")):
            cells["bases"] = f"{cells.get('bases', '')}{letter}"
    if "uwp" not in columns:
        *digits, level = (_digit(cells.get(field, "")) for field in _DIGITS_OF_A_UWP)
        cells["uwp"] = f"{''.join(digits)}-{level}"
    return cells


def _digit(cell: str) -> str:
    is_number = re.fullmatch("[0-9]{2}", cell) and int(cell) < len(DIGITS)
    return DIGITS[int(cell)] if is_number else cell or "?"


def _is_rule(text: str) -> bool:
    return not text.strip("-=: \t")


def _separate(text: str, separator: str) -> list[str]:
    if separator != "\t":
        [row] = csv.reader([text], delimiter=separator, skipinitialspace=True)
        return [cell.strip() for cell in row]
    # T5 has no quoting, so a quote mark is text unless a spreadsheet put it round a whole cell.
    cells = (cell.strip() for cell in text.split(separator))
    return [c[1:-1].replace('""', '"').strip() if _QUOTED.fullmatch(c) else c for c in cells]


def _split_separated(
    separator: str, header: list[str], columns: _Columns, text: str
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
    spans: list[_Span] = [dashes.span() for dashes in re.finditer("[-=]+", rule)]
    return [*spans[:-1], *((start, None) for start, _ in spans[-1:])]


def _slice(text: str, spans: list[_Span]) -> list[str]:
    return [text[start:end].strip() for start, end in spans]


def _split_ruled(spans: list[_Span], columns: _Columns, text: str) -> Cells | None:
    if _is_rule(text):
        return None
    for (_, end), (start, _) in pairwise(spans):
        if text[end:start].strip():
            raise Mistake(f"it is out of line with the header's dashes, at character {start}.")
    return _pick(_slice(text, spans), columns)
