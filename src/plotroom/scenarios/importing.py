"""Other programs' files: made into scenarios, or named by them."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from plotroom.formats.importer import Assumed, Data, FileText, Importer, Reading
from plotroom.games import find_game, game_names, optional_part
from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import Mistake, Model, as_input_error
from plotroom.scenarios.catalogue import find_file, on_shelf
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import Draft
from plotroom.scenarios.rulebook import default_rules, rulebook_of, rules_model, spell


@dataclass(frozen=True)
class Import:
    kind: str
    game: str
    items: list[Data]
    warnings: list[str]
    toml: str  # a scenario that uses them

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


def import_file(file: str | PathLike[str], *, game: str | None = None) -> Import:
    """Read another program's file, of whichever kind its content shows it to be.

    The scenario is for `game`, or else for the first game that can use such a file.
    Raises `InputError`.
    """
    text, expected = FileText.read(Path(file)), []
    for candidate in map(find_game, [game] if game else game_names()):
        if importer := importer_of(candidate):
            if reading := _read(candidate, importer, text):
                return _as_import(candidate, importer, {text.path: reading}, Path())
            expected.append(importer.expects)
    if not expected:
        raise InputError(f"{file}: {game} reads no other program's files.")
    raise InputError(f"{file}: {_holds_none_of(expected)}")


def import_units(file: Path, game: AnyGame, importer: Importer) -> tuple[list[Data], list[str]]:
    """Only the units that a file describes, and the warnings."""
    if not (reading := _read(game, importer, FileText.read(file))):
        raise InputError(f"{file}: {_holds_none_of([importer.expects])}")
    units = reading.units or reading.scenario["side"][0]["unit"]
    return _without_assumptions(units), reading.warnings


def propose(game: AnyGame, files: Sequence[Path], folder: Path) -> Import:
    """One scenario for several maps, to be kept in `folder`. It is valid, or else `InputError`."""
    importer = importer_of(game)
    if not (importer and importer.propose):
        raise InputError(f"--sector: {game.name} is not played on sector maps.")
    readings = {}
    for file in files:
        text = FileText.read(find_file(file, game, "maps"))
        if not (reading := _read(game, importer, text)):
            raise InputError(f"{file}: {_holds_none_of([importer.expects])}")
        readings[file] = reading
    return _as_import(game, importer, readings, folder, must_be_valid=True)


def _read(game: AnyGame, importer: Importer, text: FileText) -> Reading | None:
    with as_input_error(str(text.path)):
        return importer.read(text, default_rules(game))


def _holds_none_of(expected: list[str]) -> str:
    return f"holds nothing to import. Expected {'; or '.join(dict.fromkeys(expected))}."


def importer_of(game: AnyGame) -> Importer | None:
    importer: Importer | None = optional_part(game, "importing", "IMPORTER")
    return importer


def unit_importer_of(game: AnyGame) -> Importer | None:
    """One that proposes scenarios reads maps, and not units."""
    importer = importer_of(game)
    return None if importer and importer.propose else importer


def _as_import(
    game: AnyGame,
    importer: Importer,
    readings: dict[Path, Reading],
    folder: Path,
    must_be_valid: bool = False,
) -> Import:
    first, *_ = each = list(readings.values())
    drawn = (
        importer.propose(each, folder, default_rules(game)).scenario if importer.propose else first.scenario
    )
    scenario = {"game": game.name} | drawn
    warnings = [f"{path}: {doubt}" for path, got in readings.items() for doubt in got.warnings]
    data = _without_assumptions(scenario) | {"rules": rulebook_of(game).values()}
    title = "no scenario can be made of that" if must_be_valid else "the scenario needs editing"
    draft = Draft(game.schema, Document(title, data))
    try:
        read_named_files(draft, game, folder)
        draft.validate()
    except InputError as error:
        if must_be_valid:
            raise
        warnings.append(str(error).partition("\n")[0])
    toml = "\n".join(_toml_lines(scenario, "")) + "\n"
    return Import(importer.kind, game.name, first.items, warnings, toml)


def _without_assumptions(data: Any) -> Any:
    if isinstance(data, list):
        return [_without_assumptions(item) for item in data]
    if not isinstance(data, dict):
        return data
    return {k: _without_assumptions(v) for k, v in data.items() if not isinstance(v, Assumed)}


def _toml_lines(table: Data, prefix: str) -> Iterator[str]:
    def is_tables(value: Any) -> bool:
        return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)

    for key, value in table.items():
        if isinstance(value, Assumed):
            yield f"# {key} = {spell(value.value)}   (assumed)"
        elif not is_tables(value):
            yield f"{key} = {spell(value)}"
    for key, value in table.items():
        for inner in value if is_tables(value) else ():
            yield from ("", f"[[{prefix}{key}]]", *_toml_lines(inner, f"{prefix}{key}."))


def read_named_files(draft: Draft[Any], game: AnyGame, folder: Path | None) -> list[str]:
    """Replace each file that a draft names with what it holds. Return the warnings."""
    if not (importer := importer_of(game)):
        return []
    named: list[tuple[str, Reading]] = []

    def read(file: str) -> Reading:
        path = on_shelf(file, game, "maps")
        if folder is not None and (path is None or (folder / file).is_file()):
            path = folder / file
        if path is None:
            raise Mistake("this scenario is not in a folder, so it cannot name files.")
        try:
            reading = importer.read(FileText.read(path), _rules_in(draft, game))
        except Mistake as mistake:
            raise Mistake(f"{file}: {mistake}") from None
        except (InputError, ValueError) as error:  # a ValueError is an impossible name
            raise Mistake(str(error)) from None
        if not reading:
            raise Mistake(f"{file}: {_holds_none_of([importer.expects])}")
        named.append((file, reading))
        return dataclasses.replace(reading, scenario=_without_assumptions(reading.scenario))

    with draft.citing():
        draft.data = importer.expand(draft.data, read)
    return list(dict.fromkeys(f"{file}: {doubt}" for file, got in named for doubt in got.warnings))


def _rules_in(draft: Draft[Any], game: AnyGame) -> Model:
    """Faulty rules are explained later, with the rest of the scenario."""
    try:
        return rules_model(game).model_validate(draft.data["rules"])
    except ValueError:
        return default_rules(game)
