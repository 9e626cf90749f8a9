"""A library of a user's own units: a spreadsheet with a row for each. A bad row spoils no other."""

import tomllib
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from plotroom.formats.importer import Data, FileText, Finding, Importer, Reading
from plotroom.formats.lines import Note, Unreadable, as_warnings
from plotroom.formats.spreadsheets import MOST_COLUMNS, Row, Spreadsheet, unguarded
from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.files import read_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import Mistake, Model, as_input_error, fold, within
from plotroom.scenarios.document import Document, flatten, fold_keys, nest
from plotroom.scenarios.draft import Draft, read_value
from plotroom.scenarios.fields import Field, as_typed, fields_of, unit_model

MOST_UNITS = 5_000

Unit = dict[str, Any]

_SURELY_HEADINGS = 3
_TOTALS = ("total", "totals", "subtotal", "grand_total", "sum")
_NOTES = Field("notes", "text", about="Your own remarks.")  # a column in every game
_STATS = "stats"  # heads the columns for the stats that clauses bring: `stats.hull`
_FIRST_HEADINGS = ("ship", "squadron", "design", "craft")  # the name, if nothing else is
_OTHER_HEADINGS = {
    "name": ("class", "unit", "ship_name", "ship_class", "class_name", "unit_name"),
    "attack": ("attack_factor",),
    "jump": ("jump_number",),
    "count": ("quantity", "qty", "number"),
    "notes": ("note", "remarks", "comment", "comments", "description"),
    "defense": ("defence", "defense_factor", "defence_factor"),
    "armor": ("armour",),
    "maneuver": ("manoeuvre",),
    "tons": ("tonnage",),
    "tl": ("tech_level",),
}


class Entry(NamedTuple):
    """A row, and the unit that it makes or else its fault."""

    row: Row
    name: str
    unit: Unit | None
    fault: str = ""


@dataclass(frozen=True)
class Library:
    game: AnyGame
    sheet: Spreadsheet
    keys: list[str]
    """Of its columns. One that is the user's own has none."""

    @cached_property
    def entries(self) -> list[Entry]:
        return list(_entries(self.sheet, self.keys, self.game))

    @cached_property
    def notes(self) -> list[Note]:
        unused = _unused_columns(self.sheet, self.keys, columns_of(self.game))
        above = "it is above the row of headings, and is not used."
        strays = [Note(row.line, above) for row in self.sheet.strays]
        return [*strays, *(Note(self.sheet.header.line, note) for note in unused)]

    @property
    def units(self) -> list[Unit]:
        return [entry.unit for entry in self.entries if entry.unit]

    def labelled(self, row: Row) -> list[tuple[str, str]]:
        """Each of a row's cells, after its heading."""
        pairs = zip_longest(self.sheet.header.cells, row.cells, fillvalue="")
        return [(heading, unguarded(cell)) for heading, cell in pairs]

    @property
    def weight(self) -> float:
        """How many values it explains. Those in a bad row are half explained."""
        rows = (_known_cells(e.row, self.keys) / (1 if e.unit else 2) for e in self.entries)
        return _known_cells(self.sheet.header, self.keys) + sum(rows)

    @property
    def warnings(self) -> list[str]:
        bad = (entry for entry in self.entries if not entry.unit)
        faults = [Note(entry.row.line, f"{entry.fault} The row is left out.") for entry in bad]
        return as_warnings([*self.notes, *faults])


def parse_library(text: FileText, game: AnyGame) -> Library | None:
    """The headings are a unit's keys, with dots for nested ones: `batteries.laser`.

    `None` if it has no row of headings. Raises `Mistake` only for a fault of the whole.
    """
    known = columns_of(game)
    spellings = {other: key for key in known for other in _OTHER_HEADINGS.get(key, ())}
    spellings |= {key.replace(".", "_"): key for key in known}

    def keys_of(headings: list[str]) -> list[str]:
        """Another word for a key gives way to the key itself."""
        words = [fold(heading.replace(".", " ").strip(" :*")) for heading in headings]
        if words[:1] and words[0] in _FIRST_HEADINGS and "name" not in map(spellings.get, words):
            words[0] = "name"
        keys, taken = (spellings.get(word) or _stat_key(word) for word in words), set(words)
        return [k if w == k or k not in taken else "" for w, k in zip(words, keys, strict=True)]

    def merit(headings: list[str]) -> int:
        keys = set(keys_of(headings[:MOST_COLUMNS])) - {""}
        return len(keys) if "name" in keys or len(keys) >= _SURELY_HEADINGS else 0

    def labels_of(headings: list[str]) -> list[str]:
        return [key or f" {fold(h)}" for key, h in zip(keys_of(headings), headings, strict=True)]

    def is_header(cells: list[str]) -> bool:
        is_repeat = list(filter(None, cells)) == first_headings
        has_numbers = any(cell.isdecimal() for cell in cells)
        return is_repeat or (not has_numbers and merit(cells) > 1)

    if not (sheet := Spreadsheet.find(text, merit)):
        return None
    first_headings = list(filter(None, sheet.header.cells))
    sheet = sheet.joined(is_header, labels_of)
    line, headings, keys = sheet.header.line, sheet.header.cells, keys_of(sheet.header.cells)
    lines = [line, *(row.line for row in sheet.rows)]
    weight = sum(_known_cells(row, keys) for row in sheet.rows)
    if len(sheet.rows) > MOST_UNITS:
        raise Unreadable(f"a library holds at most {MOST_UNITS:,} units.", lines, weight)
    if any(headings[MOST_COLUMNS:]):
        raise Unreadable(f"a library has at most {MOST_COLUMNS} columns.", lines, weight)
    if "name" not in keys:
        raise Unreadable(f"line {line}: no column is headed 'name'.", lines, weight + len(keys))
    if twice := [h for n, h in enumerate(headings) if keys[n] and keys[n] in keys[:n]]:
        message = f"line {line}: two columns are headed {quote(twice[0])}."
        raise Unreadable(message, lines, weight)
    return Library(game, sheet, keys)


def _stat_key(word: str) -> str:
    table, _, stat = word.partition("_")
    return f"{_STATS}.{stat}" if table == _STATS and stat else ""


def _known_cells(row: Row, keys: list[str]) -> int:
    """A line of prose would be a name and no more, so that counts for nothing."""
    known = sum(bool(key and cell) for key, cell in zip(keys, row.cells, strict=False))
    return known if known > 1 else 0


def _unused_columns(sheet: Spreadsheet, keys: list[str], known: dict[str, Field]) -> Iterator[str]:
    filled = {place for row in sheet.rows for place, cell in enumerate(row.cells) if cell}
    for place, (heading, key) in enumerate(zip(sheet.header.cells, keys, strict=True)):
        if heading and not key:
            advice = unknown("column", heading, known).partition(" Valid:")[0]
            yield f"{advice} It is not used."
        elif not heading and place in filled:
            yield f"column {place + 1} has no heading. It is not used."


def _entries(sheet: Spreadsheet, keys: list[str], game: AnyGame) -> Iterator[Entry]:
    known, firsts = columns_of(game, keys), dict[str, int]()
    for row in sheet.rows:
        cells = {key: cell for key, cell in zip(keys, row.cells, strict=False) if key and cell}
        in_order = [(key, cells[key]) for key in known if key in cells]
        name = unguarded(cells.get("name", ""))
        try:
            if row.fault:
                raise Mistake(row.fault)
            if fold(name.rstrip(":")) in _TOTALS:
                raise Mistake("it is taken as a total of the rows above.")
            if strays := [cell for cell in row.cells[len(keys) :] if cell]:
                raise Mistake(f"{quote(strays[0])} is in a column that has no heading.")
            unit = nest({k: _read_cell(cell, k, known[k], sheet) for k, cell in in_order})
            name = check_unit(unit, game, "unit")
            if (first := firsts.setdefault(fold(name), row.line)) != row.line:
                raise Mistake(f"{quote(name)} is listed twice, first on line {first}.")
            yield Entry(row, name, unit)
        except (Mistake, InputError) as error:
            fault = " ".join(line.removeprefix("unit: ") for line in str(error).splitlines())
            yield Entry(row, name, None, fault)


def _read_cell(cell: str, key: str, field: Field, sheet: Spreadsheet) -> Any:
    cell = unguarded(cell)
    with as_input_error(key):
        number = sheet.read_number(cell) if field.kind in ("value", "stat") else None
    return fold_keys(field.read(cell), key) if number is None else number


def read_library(path: Path, game: AnyGame, name: str = "") -> tuple[list[Entry], list[str]]:
    """The rows of a file, or of all a workbook's sheets, and the warnings about them."""
    entries: list[Entry] = []
    warnings: list[str] = []
    for text in FileText.read_all(path, name):
        with as_input_error(text.name):
            library = parse_library(text, game)
        entries += library.entries if library else []
        found = library.warnings if library else ["it has no row of headings, and is not used."]
        warnings += (f"{text.name}: {warning}" for warning in found)
        if not (library or text.sheet):
            raise InputError(no_headings(text.name))
    return entries, warnings


def no_headings(name: str) -> str:
    return f"{name}: has no row of headings, such as name,count. One must be 'name'."


def library_importer(game: AnyGame) -> Importer | None:
    """For `import`, which sets all a library's units against themselves."""
    if "unit" not in fields_of(game.reinforcements):
        return None

    def read(text: FileText, _: Model) -> Reading | None:
        library = parse_library(text, game)
        if not library or set(library.keys) <= {"", "name", _NOTES.key}:
            return None
        good = [(entry, entry.unit) for entry in library.entries if entry.unit]
        lines = [library.sheet.header.line, *(entry.row.line for entry in library.entries)]
        if not (good or library.weight > 2):  # it may be a table of anything that has names
            return None
        if not good:
            faults = library.warnings or ["it has headings, but no units."]
            raise Unreadable(" ".join(faults[: len(library.notes) + 1]), lines, library.weight)
        return Reading(
            items=library.units,
            scenario=_against_itself(library.units, game),
            warnings=library.warnings,
            units=library.units,
            findings=[Finding(e.row.line, e.name, _summary(unit)) for e, unit in good],
            lines=lines,
            # Of games that explain it equally, it suits the one that it leaves least blank.
            weight=library.weight + sum(map(bool, library.keys)) / len(columns_of(game)) / 2,
        )

    def join(readings: Sequence[Reading]) -> Data:
        return _against_itself([unit for each in readings for unit in each.items], game)

    expects = "a spreadsheet of units, with headings such as name,count"
    return Importer(
        kind="library",
        item="unit",
        expects=expects,
        read=read,
        join=join,
        expand=lambda data, _: data,
    )


def _against_itself(units: list[Unit], game: AnyGame) -> Data:
    template = tomllib.loads(read_text(game.folder / "template.toml"))
    units = [for_scenario(unit, game) for unit in units]
    sides = [side | {"unit": units} for side in template["side"]]
    return _without(template, "description") | {"title": "A library against itself", "side": sides}


def _summary(unit: Unit) -> str:
    cells = flatten(_without(unit, "name"))
    return ", ".join(f"{key} {as_typed(value)}" for key, value in cells.items())


def check_unit(unit: Unit, game: AnyGame, where: str) -> str:
    """Return its name, if it is valid."""
    own = _without(unit, _NOTES.key, _STATS)
    valid = Draft(unit_model(game), Document(where, own)).validate()
    return str(vars(valid)["name"])


def for_scenario(unit: Unit, game: AnyGame) -> Unit:
    """A library's unit. Its notes go with it, line by line, if the game's units can have any."""
    notes = unit.get(_NOTES.key)
    rest: Unit = _without(unit, _NOTES.key, _STATS) | unit.get(_STATS, {})
    if not (notes and _NOTES.key in fields_of(unit_model(game))):
        return rest
    listed = read_value(notes)
    return rest | {_NOTES.key: listed if isinstance(listed, list) else notes.splitlines()}


def for_library(unit: Unit, old: Unit | None) -> Unit:
    """A unit that is to take the place of the `old` one, whose notes stay unless it has its own."""
    notes = unit.get(_NOTES.key) or (old or {}).get(_NOTES.key)
    text = "\n".join(map(as_typed, notes)) if isinstance(notes, list) else notes
    return _without(unit, _NOTES.key) | ({_NOTES.key: text} if text else {})


def with_stats_apart(unit: Unit, stats: Container[str]) -> Unit:
    """A scenario's unit. Its clauses' stats go into columns of their own."""
    own = {key: value for key, value in unit.items() if key in stats}
    return _without(unit, *own) | ({_STATS: own} if own else {})


def losses(old: Unit, new: Unit) -> list[str]:
    """What a library would forget of a unit, as in `attack 4`. How many there are is no loss."""
    kept = flatten(new)
    lost = ((key, value) for key, value in flatten(old).items() if kept.get(key) != value)
    return [f"{key} {as_typed(value)}" for key, value in lost if key not in ("name", "count")]


def _without(unit: Unit, *keys: str) -> Unit:
    return {other: value for other, value in unit.items() if other not in keys}


def columns_of(game: AnyGame, in_use: Iterable[str] = ()) -> dict[str, Field]:
    """The game's own, and any clauses' stats among the keys `in_use`."""

    def flattened(model: type[Model], prefix: str) -> Iterator[tuple[str, Field]]:
        for key, field in fields_of(model).items():
            if field.model and field.kind == "table":
                yield from flattened(field.model, f"{prefix}{key}.")
            else:
                yield prefix + key, field

    stats = {key: Field(key, "stat") for key in in_use if key.startswith(f"{_STATS}.")}
    return dict(flattened(unit_model(game), "")) | stats | {_NOTES.key: _NOTES}


def use_library(draft: Draft[Any], game: AnyGame, folder: Path | None) -> list[str]:
    """Fill in each unit that says `from = "NAME"`, out of the scenario's `library = "FILE"`.

    Return the warnings about that file.
    """
    with draft.citing():
        if folder is None:
            raise Mistake("this scenario is not in a folder, so it cannot name files.", "library")
        file = str(draft.data["library"])
        try:
            entries, warnings = read_library(folder / file, game, file)
        except (InputError, ValueError) as error:  # a ValueError is an impossible name
            raise Mistake(str(error), "library") from None
        data = fold_keys(draft.data, file)  # a copy
        for side, table in _tables(data.get("side")):
            for index, unit in _tables(table.get("unit")):
                with within("side", side, "unit", index, "from"):
                    table["unit"][index] = _filled_in(unit, entries, game, file)
    del data["library"]
    draft.data = data
    return warnings


def _tables(value: Any) -> list[tuple[int, Unit]]:
    """Anything else is left for validation to explain."""
    listed = enumerate(value if isinstance(value, list) else ())
    return [(index, table) for index, table in listed if isinstance(table, dict)]


def _filled_in(unit: Unit, entries: list[Entry], game: AnyGame, file: str) -> Unit:
    if "from" not in unit:
        return unit
    wanted = str(unit.pop("from"))
    namesakes = [entry for entry in entries if fold(entry.name) == fold(wanted)]
    units = [entry.unit for entry in namesakes if entry.unit]
    if len(units) > 1:
        raise Mistake(f"{file}: {quote(wanted)} is on several sheets. Rename all but one.")
    if units:
        return for_scenario(units[0], game) | unit
    if namesakes:
        raise Mistake(f"{file}, line {namesakes[0].row.line}: {namesakes[0].fault}")
    raise Mistake(unknown("library unit", wanted, (entry.name for entry in entries if entry.unit)))
