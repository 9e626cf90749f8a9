"""A library of a user's own units: a spreadsheet in CSV, with a row for each unit."""

import contextlib
import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.files import read_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import Mistake, Model, fold, within
from plotroom.scenarios.document import Document, flatten, fold_keys, nest
from plotroom.scenarios.draft import Draft, read_value
from plotroom.scenarios.fields import Field, as_typed, fields_of, unit_model

MOST_UNITS = 5_000

Unit = dict[str, Any]

_SEPARATORS = ",;\t|"
_FORMULA = ("=", "+", "-", "@", "'")
_NOTES = Field("notes", "text")  # a column for the owner, in every game
_NOTES_HEADINGS = ("note", "notes", "remarks", "comment", "comments", "description")
_NUMBER = re.compile(
    r"(?P<whole>[+-]?(?:\d+|[1-9]\d{0,2}(?P<gap>[,.\s])\d{3}(?:(?P=gap)\d{3})*))"
    r"(?:(?!(?P=gap))[,.](?P<fraction>\d+))?"
)


def read_library(path: Path, game: AnyGame, name: str = "") -> list[Unit]:
    """The headings are a unit's keys, with dots for nested ones: `batteries.laser`."""
    name = name or str(path)
    lines = read_text(path).split("\n")
    start, separator = _find_headings(lines, name)
    rows = _rows(lines, start, separator, name)
    line, headings = next(rows)
    columns = _read_headings(headings, columns_of(game), f"{name}, line {line}")
    units: dict[str, Unit] = {}
    for line, cells in rows:
        where = f"{name}, line {line}"
        if len(units) == MOST_UNITS:
            raise InputError(f"{where}: a library holds at most {MOST_UNITS:,} units.")
        if cells != headings:
            unit = _read_row(columns, cells, separator, where)
            key = fold(check_unit(unit, game, where))
            if key in units:
                raise InputError(f"{where}: {quote(unit['name'])} is listed twice.")
            units[key] = unit
    return list(units.values())


def check_unit(unit: Unit, game: AnyGame, where: str) -> str:
    """Return its name, if it is valid."""
    valid = Draft(unit_model(game), Document(where, _without(unit, _NOTES.key))).validate()
    return str(vars(valid)["name"])


def for_scenario(unit: Unit, game: AnyGame) -> Unit:
    """A library's unit. Its notes go with it, line by line, if the game's units can have any."""
    notes, rest = unit.get(_NOTES.key), _without(unit, _NOTES.key)
    if not (notes and _NOTES.key in fields_of(unit_model(game))):
        return rest
    listed = read_value(notes)
    return rest | {_NOTES.key: listed if isinstance(listed, list) else notes.splitlines()}


def for_library(unit: Unit, old: Unit | None) -> Unit:
    """A unit that is to take the place of the `old` one, whose notes stay unless it has its own."""
    notes = unit.get(_NOTES.key) or (old or {}).get(_NOTES.key)
    text = "\n".join(map(as_typed, notes)) if isinstance(notes, list) else notes
    return _without(unit, _NOTES.key) | ({_NOTES.key: text} if text else {})


def losses(old: Unit, new: Unit) -> list[str]:
    """What a library would forget of a unit, as in `attack 4`. How many there are is no loss."""
    kept = flatten(new)
    lost = ((key, value) for key, value in flatten(old).items() if kept.get(key) != value)
    return [f"{key} {as_typed(value)}" for key, value in lost if key not in ("name", "count")]


def _without(unit: Unit, key: str) -> Unit:
    return {other: value for other, value in unit.items() if other != key}


def read_title(path: Path) -> list[list[str]]:
    """The rows above a library's headings."""
    lines = read_text(path).split("\n")
    start, separator = _find_headings(lines, path.name)
    above = (f"{line}\n" for line in lines[:start] if not line.lower().startswith("sep="))
    return list(csv.reader(above, delimiter=separator))


def library_text(units: Iterable[Unit], game: AnyGame, title: Iterable[list[str]] = ()) -> str:
    """CSV. Text that a spreadsheet would take for a formula begins with an apostrophe."""
    rows = [dict(_cells(unit)) for unit in units]
    used = {"name", *(key for row in rows for key in row)}
    headings = [key for key in columns_of(game) if key in used or not rows]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(title)
    writer = csv.DictWriter(text, headings, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def columns_of(game: AnyGame) -> dict[str, Field]:
    def flattened(model: type[Model], prefix: str) -> Iterator[tuple[str, Field]]:
        for key, field in fields_of(model).items():
            if field.model and field.kind == "table":
                yield from flattened(field.model, f"{prefix}{key}.")
            else:
                yield prefix + key, field

    return dict(flattened(unit_model(game), "")) | {_NOTES.key: _NOTES}


def use_library(draft: Draft[Any], game: AnyGame, folder: Path | None) -> None:
    """Fill in each unit that says `from = "NAME"`, out of the scenario's `library = "FILE"`."""
    with draft.citing():
        if folder is None:
            raise Mistake("this scenario is not in a folder, so it cannot name files.", "library")
        file = str(draft.data["library"])
        try:
            library = {str(unit["name"]): unit for unit in read_library(folder / file, game, file)}
        except (InputError, ValueError) as error:  # a ValueError is an impossible name
            raise Mistake(str(error), "library") from None
        data = fold_keys(draft.data, file)  # a copy
        for side, table in _tables(data.get("side")):
            for index, unit in _tables(table.get("unit")):
                with within("side", side, "unit", index, "from"):
                    table["unit"][index] = _filled_in(unit, library, game)
    del data["library"]
    draft.data = data


def _tables(value: Any) -> list[tuple[int, Unit]]:
    """Anything else is left for validation to explain."""
    listed = enumerate(value if isinstance(value, list) else ())
    return [(index, table) for index, table in listed if isinstance(table, dict)]


def _filled_in(unit: Unit, library: dict[str, Unit], game: AnyGame) -> Unit:
    if "from" not in unit:
        return unit
    wanted = str(unit.pop("from"))
    for name, model in library.items():
        if fold(name) == fold(wanted):
            return for_scenario(model, game) | unit
    raise Mistake(unknown("library unit", wanted, library))


def _rows(
    lines: list[str], start: int, separator: str, name: str
) -> Iterator[tuple[int, list[str]]]:
    """Those that are not blank, each with the number of its line."""
    reader = csv.reader((f"{line}\n" for line in lines[start:]), delimiter=separator, strict=True)
    line = start + 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                yield line, cells
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{name}, line {line}: {error}. Check its quotation marks.") from None


def _find_headings(lines: list[str], name: str) -> tuple[int, str]:
    for number, line in enumerate(lines[:100]):
        for separator in _SEPARATORS:
            with contextlib.suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=separator), [])
                if "name" in map(fold, cells):
                    return number, separator
    raise InputError(f"{name}: has no row of headings, such as name,count. One must be 'name'.")


def _read_headings(
    headings: list[str], known: dict[str, Field], where: str
) -> list[tuple[str, Field] | None]:
    by_spelling = dict.fromkeys(_NOTES_HEADINGS, _NOTES.key)
    by_spelling |= {key.replace(".", "_"): key for key in known}
    columns: list[tuple[str, Field] | None] = []
    for heading in headings:
        key = by_spelling.get(fold(heading.replace(".", " ")))
        if heading and key is None:
            raise InputError(f"{where}: {unknown('column', heading, known)}")
        if key and (key, known[key]) in columns:
            raise InputError(f"{where}: two columns are headed {quote(heading)}.")
        columns.append((key, known[key]) if key else None)
    return columns


def _read_row(
    columns: list[tuple[str, Field] | None], cells: list[str], separator: str, where: str
) -> Unit:
    unit: Unit = {}
    for place, cell in enumerate(cells):
        if not cell:
            continue
        if place >= len(columns) or not (column := columns[place]):
            raise InputError(f"{where}: {quote(cell)} is in a column that has no heading.")
        path, field = column
        unit[path] = fold_keys(_read_cell(cell, field, separator, f"{where}: {path}"), where)
    return nest(unit)


def _read_cell(cell: str, field: Field, separator: str, where: str) -> Any:
    cell = cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA) else cell
    if field.kind == "value":
        cell = cell.replace("\N{MINUS SIGN}", "-")
        # Where commas separate the cells, a point is a decimal point.
        if re.fullmatch(r"[+-]?[1-9]\d{0,2}[,.]\d{3}", cell) and (separator != "," or "," in cell):
            whole = re.sub("[,.]", "", cell)
            advice = f"Write {whole}, or if those are decimals, add a 0."
            raise InputError(f"{where}: {quote(cell)} is unclear. {advice}")
        if number := _NUMBER.fullmatch(cell):
            whole = re.sub(r"[,.\s]", "", number["whole"])
            cell = f"{whole}.{number['fraction']}" if number["fraction"] else whole
    value = field.read(cell)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _cells(table: Unit, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{prefix}{key}.")
        else:
            is_risky = isinstance(value, str) and value.startswith(_FORMULA)
            yield prefix + key, "'" * is_risky + as_typed(value)
