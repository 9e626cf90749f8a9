"""Reading a sector's worlds, in whichever layout they are."""

import re
from dataclasses import dataclass, field
from itertools import islice

from plotroom.formats.sectors.comments import read_comments
from plotroom.formats.sectors.legacy import find_legacy
from plotroom.formats.sectors.lines import Layout, Line, doubts, make_world
from plotroom.formats.sectors.metadata import Metadata
from plotroom.formats.sectors.tables import SEPARATORS, find_table
from plotroom.formats.sectors.world import World
from plotroom.kernel.schema import Mistake

MOST_LINES = 20_000  # that are not blank; a sector has 1,280 hexes
LONGEST_LINE = 2_000

_EMPTY_CELLS = SEPARATORS + ' "\xa0'


@dataclass(frozen=True)
class Sector:
    worlds: tuple[World, ...]
    """One to a hex, in the file's order."""
    warnings: tuple[str, ...] = ()
    metadata: Metadata = field(default_factory=Metadata)
    """What the file's own comments say."""


def read_sector(text: str) -> Sector | None:
    """`None` if the text is not a sector file. Raises `Mistake` if it is, but cannot be used."""
    # Not `splitlines`, which also breaks at characters that are found within comments.
    numbered = enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1)
    filled = (Line(number, line) for number, line in numbered if line.strip().strip(_EMPTY_CELLS))
    comments, lines, overlong = [], [], {}
    for line in islice(filled, MOST_LINES):
        if line.text.lstrip(' "').startswith("#"):
            comments.append(line.text[:LONGEST_LINE])
        elif len(line.text) > LONGEST_LINE:
            overlong[line.number] = f"it is over the limit of {LONGEST_LINE:,} characters."
        else:
            lines.append(line)
    layout = find_table(lines) or find_legacy(lines)
    if layout is None:
        return None
    if next(filled, None):
        raise Mistake(f"it is over the limit of {MOST_LINES:,} lines for a sector.")
    worlds, damaged, doubtful = _read_worlds(layout)
    damaged |= overlong
    if damaged and not worlds:
        first = min(damaged)
        raise Mistake(f"no worlds recognised. On line {first}, {damaged[first]}")
    notes = [*((n, f"{cause} The line is left out.") for n, cause in damaged.items()), *doubtful]
    warnings = tuple(f"line {number}: {note}" for number, note in sorted(notes))
    return Sector(worlds, warnings, read_comments(comments))


def _read_worlds(layout: Layout) -> tuple[tuple[World, ...], dict[int, str], list[tuple[int, str]]]:
    """The worlds, why each damaged line is left out, and the doubts about the others."""
    worlds: dict[str, World] = {}
    damaged = {}
    doubtful: list[tuple[int, str]] = []
    for number, text in layout.rows:
        try:
            cells = layout.split(text)
            if cells is None:
                continue
            world = make_world(cells, number, layout.legacy)
        except Mistake as mistake:
            damaged[number] = str(mistake)
            continue
        doubtful += ((number, doubt) for doubt in doubts(world, cells))
        if earlier := worlds.pop(world.hex, None):
            note = f"hex {world.hex} is also on line {earlier.line}. This later world is kept."
            doubtful.append((number, note))
        worlds[world.hex] = world
    return tuple(worlds.values()), damaged, doubtful
