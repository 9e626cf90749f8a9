"""Reading a sector's worlds, in whichever layout they are."""

import re
from dataclasses import dataclass, field
from itertools import islice

from plotroom.formats.lines import Line, Note, Unreadable, as_warnings
from plotroom.formats.posts import unquoted
from plotroom.formats.sectors.comments import read_comments
from plotroom.formats.sectors.customs import Entry, apply_customs
from plotroom.formats.sectors.layout import Layout, doubts, make_world
from plotroom.formats.sectors.legacy import find_legacy, has_world
from plotroom.formats.sectors.metadata import Metadata
from plotroom.formats.sectors.tables import SEPARATORS, find_table
from plotroom.formats.sectors.world import World
from plotroom.kernel.prose import counted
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
    lines: frozenset[int] = frozenset()
    """Those that it explains."""


def read_sector(text: str) -> Sector | None:
    """`None` if the text is not a sector file. Raises `Mistake` if it is, but cannot be used."""
    # Not `splitlines`, which also breaks at characters that are found within comments.
    numbered = enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1)
    plain = (Line(number, unquoted(line)) for number, line in numbered if line)
    filled = (line for line in plain if line.text.strip().strip(_EMPTY_CELLS))
    comments, lines, overlong = [], [], {}
    for line in islice(filled, MOST_LINES):
        if line.text.lstrip(' "').startswith("#"):
            comments.append(Line(line.number, line.text[:LONGEST_LINE]))
        elif len(line.text) > LONGEST_LINE:
            overlong[line.number] = f"it is over the limit of {LONGEST_LINE:,} characters."
        else:
            lines.append(line)
    layout = find_table(lines) or find_legacy(lines)
    if layout is None:
        return None
    if next(filled, None):
        raise Mistake(f"it is over the limit of {MOST_LINES:,} lines for a sector.")
    entries, damaged = _read_entries(layout)
    explained = {layout.header, *damaged, *(world.line for world, _ in entries)} - {0}
    damaged |= overlong
    if damaged and not entries:
        first = min(damaged)
        raise Unreadable(f"no worlds recognised. On line {first}, {damaged[first]}", explained)
    notes = [Note(number, f"{cause} The line is left out.") for number, cause in damaged.items()]
    notes += (Note(world.line, doubt) for world, cells in entries for doubt in doubts(world, cells))
    notes += _commented_out(comments)
    worlds = _one_to_a_hex(apply_customs(entries, sorted(comments + lines), notes), notes)
    return Sector(
        worlds=worlds,
        warnings=tuple(as_warnings([*layout.notes, *notes])),
        metadata=read_comments([comment.text for comment in comments]),
        lines=frozenset(explained.union(comment.number for comment in comments)),
    )


def _read_entries(layout: Layout) -> tuple[list[Entry], dict[int, str]]:
    """The worlds, and why each damaged line is left out."""
    entries, damaged = [], {}
    for number, text in layout.rows:
        try:
            if cells := layout.split(text):
                entries.append(Entry(make_world(cells, number, layout.legacy), cells))
        except Mistake as mistake:
            damaged[number] = str(mistake)
    return entries, damaged


def _commented_out(comments: list[Line]) -> list[Note]:
    numbers = [number for number, text in comments if has_world(text)]
    more = f" So are {counted(len(numbers) - 1, 'more world')}." if len(numbers) > 1 else ""
    return [Note(n, f"this world begins with #, and is left out.{more}") for n in numbers[:1]]


def _one_to_a_hex(worlds: list[World], notes: list[Note]) -> tuple[World, ...]:
    kept: dict[str, World] = {}
    for world in worlds:
        if earlier := kept.pop(world.hex, None):
            note = f"hex {world.hex} is also on line {earlier.line}. This later world is kept."
            notes.append(Note(world.line, note))
        kept[world.hex] = world
    return tuple(kept.values())
