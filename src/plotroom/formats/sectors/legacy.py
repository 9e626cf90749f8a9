"""Legacy SEC, which has no header and no fixed widths: a world is found by its hex and UWP."""

import re
from functools import partial
from statistics import mode

from plotroom.formats.sectors.lines import Cells, Layout, Line
from plotroom.formats.sectors.world import UWP
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_ANCHOR = re.compile(rf"(?P<hex>[0-9]{{4}})\s++(?P<uwp>{UWP})(?!\S)", re.IGNORECASE)
_HEX = re.compile(r"\b[0-3][0-9][0-4][0-9](?!\S)\s*+\S{0,9}")
_BASE = re.compile(r"\s{1,2}(\S)(?!\S)")
_STAR = r"[OBAFGKM][0-9] ?(?:[IV]|D\b)"
_ENDING = re.compile(
    r"(?<!\S)(?:(?P<zone>[ABDFGHORU-])\s*+)?"
    r"(?P<pbg>[0-9X?][0-9A-FX?]{2})"
    r"(?:(?:\s++|(?=[A-Za-z]))(?P<allegiance>(?![0-9]{3})[\w?-]\S{1,3})(?!\S)|\s*+$)"
)
_NO_ALLEGIANCE = re.compile(rf"\s{{3}}\s*+{_STAR}")
_DAMAGED = re.compile(
    r"[0-9]{4}\s++[A-HXY?](?=[A-Z]{0,3}[0-9?])[0-9A-Z?]{4,8}(?![a-z])"  # a hex, and nearly a UWP
    rf"|(?<![\w-]){UWP}(?!\S)"  # or a UWP without its hex
)
_BOOK_STYLE = re.compile(
    r"[0-9]{4}\s++[A-EX][0-9A-F]{6}(?![\w-])"
)  # of 1981: recognised, to be refused
_FEWEST_WORLDS = 3  # to make a sector of a file that is mostly prose


def find_legacy(lines: list[Line]) -> Layout | None:
    """The layout, unless the text only mentions a world in passing."""
    rows = [line for line in lines if not line.text.startswith(("$", "@"))]  # routes, subsectors
    anchors = [found for row in rows if (found := _ANCHOR.search(row.text))]
    whole = sum(bool(_ENDING.search(found.string, found.end())) for found in anchors)
    book_style = sum(bool(_BOOK_STYLE.search(row.text)) for row in rows)
    if whole >= _FEWEST_WORLDS or 2 * max(len(anchors), book_style) >= len(rows) > 0:
        hex_column = mode(found.start() for found in anchors) if anchors else None
        return Layout(rows, partial(_split, hex_column), legacy=True)
    return None


def _split(hex_column: int | None, text: str) -> Cells | None:
    anchor = _ANCHOR.search(text)
    if anchor is None:
        in_column = None if hex_column is None else _HEX.match(text, hex_column)
        if damaged := _DAMAGED.search(text) or in_column:
            near = quote(text[damaged.start() : damaged.end() + 2].strip())
            raise Mistake(f"{near} is not a hex and a UWP, such as '0712 B564789-A'.")
        return None
    cells = {"name": text[: anchor.start()], **anchor.groupdict()}
    rest = text[anchor.end() :]
    if base := _BASE.match(rest):
        cells["bases"], rest = base[1], rest[base.end() :]
    if ending := _ENDING.search(rest):
        cells |= ending.groupdict("")
        stars_begin = ending.end()
        if _NO_ALLEGIANCE.match(rest, ending.end("pbg")):
            cells["allegiance"], stars_begin = "", ending.end("pbg")
        cells["stars"], rest = rest[stars_begin:], rest[: ending.start()]
    cells["remarks"] = rest
    return {field: cell.strip() for field, cell in cells.items()}
