"""Setting up a battle without editing a file, and the library of units.

What comes from a browser is loaded as plain data, which can name no file and no plug-in.
"""

import tomllib
from pathlib import Path
from typing import Literal
from urllib.parse import urlencode

import tomli_w
from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from plotroom.games import find_game
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import write_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.prose import counted
from plotroom.scenarios.document import Document
from plotroom.scenarios.fields import fields_of
from plotroom.scenarios.forces import check
from plotroom.scenarios.importing import import_file, import_units, unit_importer_of
from plotroom.scenarios.library import columns_of, for_library, for_scenario, read_library
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web.consent import Consent
from plotroom.web.folder import as_file, slug
from plotroom.web.form import Data, data_of, list_at, points_of, read_form, rule_boxes
from plotroom.web.pages import render
from plotroom.web.room import Room, TheRoom, Upload, download

MOST_UNITS = 300

routes = APIRouter()


class Form(BaseModel):
    boxes: dict[str, str]


class Units(Upload, Consent):
    pass


class Edit(Form, Consent):
    verb: Literal["add", "copy", "remove", "shelve", "take", "import"]
    path: str  # of a list of tables
    index: int = 0
    name: str = ""  # of a unit in the library
    file: Upload | None = None


@routes.get("/edit", response_class=HTMLResponse)
def edit_page(room: TheRoom, name: str = "", game: str = "") -> str:
    scenario = (
        room.folder.scenario(name) if name else load(find_game(game).folder / "template.toml")
    )
    return render("edit", **_form(room, scenario.game, data_of(scenario)))


@routes.post("/upload")
def upload_scenario(room: TheRoom, file: Upload) -> dict[str, str]:
    """A scenario in TOML, or any other program's file that can be imported."""
    with as_file(file.name, file.content) as path:
        if file.name.lower().endswith(".toml"):
            return _keep(room, load(Document.read(path).data))
        found = import_file(path)  # its scenario may name the upload, and no other file
        kept = _keep(room, load(tomllib.loads(found.toml), folder=Path()))
    warnings = (warning.removeprefix(f"{path}: ") for warning in found.warnings)
    return kept | {"notice": "\n".join([kept["notice"], *warnings])}


@routes.post("/edit/{game}/check")
def check_form(game: str, form: Form) -> dict[str, str]:
    try:
        scenario = load(read_form(find_game(game), form.boxes))
    except InputError as error:
        problems = [line.removeprefix("scenario: ") for line in str(error).splitlines()]
        return {"html": render("verdict", forces=None, problems=problems)}
    return {
        "html": render("verdict", forces=check(scenario), points=points_of(scenario), problems=[])
    }


@routes.post("/edit/{game}/change")
def change_form(room: TheRoom, game: str, edit: Edit) -> dict[str, str]:
    found, notice = find_game(game), ""
    data = read_form(found, edit.boxes)
    tables = list_at(data, edit.path)
    chosen = slice(edit.index, edit.index + 1)
    match edit.verb:
        case "add":
            tables.append({})
        case "copy":
            tables[chosen] *= 2
        case "remove":
            del tables[chosen]
        case "shelve":
            notice = "It is in your library." + _shelve(room, found, tables[chosen], edit)
        case "take":
            units = room.folder.library(found).units()
            tables += (for_scenario(unit, found) for unit in units if unit["name"] == edit.name)
        case "import":
            units, notice = _import_units(found, edit.file)
            tables += (for_scenario(for_library(unit, None), found) for unit in units)
    return {"html": render("form", **_form(room, found, data)), "notice": notice}


@routes.post("/edit/{game}/save")
def save_form(room: TheRoom, game: str, form: Form) -> dict[str, str]:
    return _keep(room, load(read_form(find_game(game), form.boxes)))


@routes.post("/edit/{game}/toml")
def form_as_toml(game: str, form: Form) -> dict[str, str]:
    scenario = load(read_form(find_game(game), form.boxes))
    return {"name": f"{slug(scenario.title)}.toml", "text": tomli_w.dumps(data_of(scenario))}


@routes.get("/library/{game}", response_class=HTMLResponse)
def library_page(room: TheRoom, game: str) -> str:
    found = find_game(game)
    library = room.folder.library(found)
    units, file, columns = library.units(), library.file.name, columns_of(found)
    every = dict.fromkeys(column.partition(".")[0] for column in columns)
    keys = [key for key in every if any(key in unit for unit in units)]
    return render("library", game=found, units=units, keys=keys, file=file, columns=columns)


@routes.get("/library/{game}/csv")
def library_file(room: TheRoom, game: str) -> Response:
    library = room.folder.library(find_game(game))
    return download(library.file.name, library.text(library.units()))


@routes.post("/library/{game}/upload")
def add_to_library(room: TheRoom, game: str, file: Units) -> dict[str, str]:
    found = find_game(game)
    units, notice = _import_units(found, file)
    return {"go": f"/library/{found.name}", "notice": notice + _shelve(room, found, units, file)}


@routes.post("/library/{game}/remove")
def remove_from_library(room: TheRoom, game: str, name: str) -> dict[str, str]:
    found = find_game(game)
    room.folder.library(found).remove(name)
    return {"go": f"/library/{found.name}", "notice": f"Removed {quote(name)}."}


def _form(room: Room, game: AnyGame, data: Data) -> Data:
    if any(len(side.get("unit", ())) > MOST_UNITS for side in data.get("side", ())):
        raise InputError(f"The form holds {MOST_UNITS} kinds of unit a side. Edit more as TOML.")
    return {
        "game": game,
        "data": data,
        "fields_of": fields_of,
        "rules": rule_boxes(game, data),
        "library": [unit["name"] for unit in room.folder.library(game).units()],
        "importer": unit_importer_of(game),
    }


def _import_units(game: AnyGame, file: Upload | None) -> tuple[list[Data], str]:
    """From a spreadsheet, or from another program's file. The notice has any warnings."""
    if file is None:
        raise InputError("Choose a file, or paste its text.")
    with as_file(file.name, file.content) as path:
        importer = unit_importer_of(game)
        if importer and not file.name.lower().endswith((".csv", ".tsv")):
            units, warnings = import_units(path, game, importer)
        else:
            units, warnings = read_library(path, game), []
    return units, "\n".join([f"Read {counted(len(units), 'unit')}.", *warnings])


def _shelve(room: Room, game: AnyGame, units: list[Data], consent: Consent) -> str:
    replaced = room.folder.library(game).add(units, consent)
    return f"\nReplaced: {', '.join(replaced)}." if replaced else ""


def _keep(room: Room, scenario: Scenario) -> dict[str, str]:
    """Always as a new file, so that nothing is lost."""
    path = room.folder.free_name(scenario.title, "toml")
    write_text(path, tomli_w.dumps(data_of(scenario)))
    return {"go": f"/scenario?{urlencode({'name': path.name})}", "notice": f"Saved {path.name}."}
