"""Changing a library's text a row at a time. Titles, bad rows and the user's own columns stay."""

from collections.abc import Iterable, Mapping
from itertools import chain

from plotroom.formats.numbers import readings_of
from plotroom.formats.spreadsheets import guarded, guarded_cell, spell_row
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import fold
from plotroom.scenarios.document import flatten
from plotroom.scenarios.fields import as_typed
from plotroom.scenarios.library import Library, Unit, columns_of

EMPTY = "name\n"


def with_units(text: str, library: Library, units: Iterable[Unit], game: AnyGame) -> str:
    """Each takes the place of the row of its name, or else goes last. Columns are added at need."""
    sheet, new = library.sheet, [flatten(unit) for unit in units]
    wanted = [key for key in columns_of(game, chain(*new)) if key not in library.keys]
    wanted = [key for key in wanted if any(key in unit for unit in new)]
    widest = max(len(row.cells) for row in (sheet.header, *sheet.rows))
    spare = [""] * (widest - len(library.keys) if wanted else 0)  # so that no stray cell is headed
    keys = [*library.keys, *spare, *wanted]
    changes = {sheet.header.line: [*sheet.header.cells, *spare, *wanted]} if wanted else {}
    good_last = sorted(library.entries, key=lambda entry: entry.unit is not None)
    rows = {fold(entry.name): entry.row for entry in good_last}
    added = []
    for unit in new:
        old = rows.get(fold(str(unit["name"])))
        own = dict(enumerate(old.cells if old else ()))
        cells = [
            _cell(unit.get(key), sheet.separator) if key else guarded_cell(own.get(place, ""))
            for place, key in enumerate(keys)
        ]
        if old:
            changes[old.line] = cells
        else:
            added.append(spell_row(cells, sheet.separator))
    return "\n".join([with_rows(text, library, changes).rstrip("\n"), *added, ""])


def with_rows(text: str, library: Library, changes: Mapping[int, list[str]]) -> str:
    """New cells for the row that begins on each line. With none, the row goes.

    Tables that stand one below another are all given the same columns.
    """
    lines, sheet = text.split("\n"), library.sheet
    headers = [sheet.header, *sheet.later_headers]
    if sheet.later_headers:
        headings = changes.get(sheet.header.line, sheet.header.cells)
        rows = {row.line: row.cells for row in sheet.rows if not row.fault}
        changes = {**rows, **dict.fromkeys((row.line for row in headers), headings), **changes}
    changed = sorted(row for row in (*headers, *sheet.rows) if row.line in changes)
    for row in reversed(changed):
        cells = changes[row.line]
        span = slice(row.line - 1, row.line - 1 + row.height)
        lines[span] = [spell_row(cells, sheet.separator)] if any(cells) else []
    return "\n".join(lines)


def _cell(value: object, separator: str) -> str:
    if isinstance(value, str):
        return guarded(value)
    text = as_typed(value)
    is_unclear = separator != "," and len(readings_of(text.removeprefix("-"))) > 1
    return f"{text}0" if is_unclear else text
