"""Setting up a battle without editing a file.

What comes from a browser is loaded as plain data, which can name no file and no plug-in.
"""

import tomllib
from typing import Literal

import tomli_w
from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from plotroom.clauses.schema import ClauseRule
from plotroom.games import find_game
from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.kernel.prose import counted
from plotroom.lab.evidence import Evidence, is_evidence
from plotroom.referee.clause_samples import clause_samples
from plotroom.scenarios.document import Document
from plotroom.scenarios.draft import Draft
from plotroom.scenarios.forces import check
from plotroom.scenarios.importing import import_file, units_expected
from plotroom.scenarios.library import for_library, for_scenario, use_library, with_stats_apart
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web.clause_form import (
    DECLARATIONS,
    filled_boxes,
    hookbook_for,
    with_stats,
    write_declarations,
)
from plotroom.web.consent import Consent
from plotroom.web.folder import slug
from plotroom.web.form import Data, data_of, list_at, main_keys, points_of, read_form, rule_boxes
from plotroom.web.lab import start_rerun
from plotroom.web.pages import render
from plotroom.web.room import Room, TheRoom, Upload
from plotroom.web.scenario_files import to_scenario
from plotroom.web.uploads import received, units_added, units_in

MOST_UNITS = 300
MOST_FILES = 200
SAMPLING_SECONDS = 0.7

routes = APIRouter()


class Form(BaseModel):
    boxes: dict[str, str]


class Saving(Form):
    over: str = ""  # one of the folder's scenarios


class Opened(Upload, Consent):
    others: list[Upload] = Field(default=[], max_length=MOST_FILES)  # chosen along with it


class Edit(Form, Consent):
    verb: Literal["add", "copy", "remove", "shelve", "take", "import", "redraw"]
    path: str  # of a list of tables
    index: int = 0
    name: str = ""  # of a unit in the library
    file: Upload | None = None


@routes.get("/edit", response_class=HTMLResponse)
def edit_page(room: TheRoom, name: str = "", game: str = "") -> str:
    scenario = (
        room.folder.scenario(name) if name else load(find_game(game).folder / "template.toml")
    )
    own = name if room.folder.is_own(name) else ""
    return render("edit", own=own, **_form(room, scenario.game, data_of(scenario)))


@routes.post("/upload")
def upload_scenario(room: TheRoom, opened: Opened) -> dict[str, str]:
    """A scenario in TOML, evidence, any other program's file that can be imported, or maps."""
    with received([opened, *opened.others]) as uploads:
        if is_evidence(opened.content):
            return start_rerun(room, Evidence.read(uploads.paths[0]))
        if opened.name.lower().endswith(".toml") and not opened.others:
            return _keep(room, load(_with_library(room, Document.read(uploads.paths[0]))))
        found = import_file(*uploads.paths, folder=uploads.folder).sound()
        scenario = load(tomllib.loads(found.toml), folder=uploads.folder)  # it names only these
        uploads.confirm(found, opened, "Make a scenario of this?", "Make it", found.summary)
    return _keep(room, scenario)


@routes.post("/edit/{game}/check")
def check_form(game: str, form: Form) -> dict[str, str | bool]:
    try:
        scenario = load(read_form(find_game(game), form.boxes))
    except InputError as error:
        problems = [line.removeprefix("scenario: ") for line in str(error).splitlines()]
        return {"html": render("verdict", forces=None, problems=problems)}
    html = render("verdict", forces=check(scenario), points=points_of(scenario), problems=[])
    return {"html": html, "has_clauses": bool(scenario.house.clause)}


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
            stats = data.get("rules", {}).get("stats", ())
            units = [with_stats_apart(unit, stats) for unit in tables[chosen]]
            notice = "It is in your library." + _shelve(room, found, units, edit)
        case "take":
            units = room.folder.library(found).units()
            tables += (for_scenario(unit, found) for unit in units if unit["name"] == edit.name)
        case "import":
            with units_in(edit.file, found) as (uploads, read):
                uploads.confirm(read, edit, f"Add {counted(len(read.units), 'unit')}?", "Add")
            tables += (for_scenario(for_library(unit, None), found) for unit in read.units)
            notice = units_added(read)
    form = _form(room, found, data) | {"declarations": edit.boxes.get(DECLARATIONS, "")}
    return {"html": render("form", **form), "notice": notice}


@routes.post("/edit/{game}/samples")
def sample_clauses(game: str, form: Form) -> dict[int, str]:
    scenario = load(read_form(find_game(game), form.boxes))
    samples = clause_samples(scenario, SAMPLING_SECONDS)
    in_force = (number for number, clause in enumerate(scenario.house.clause) if not clause.off)
    return {number: render("clause_sample", sample=samples.get(number)) for number in in_force}


@routes.post("/edit/{game}/save")
def save_form(room: TheRoom, game: str, form: Saving) -> dict[str, str]:
    scenario = load(read_form(find_game(game), form.boxes))
    if not form.over:
        return _keep(room, scenario)
    room.folder.save_over(form.over, scenario)
    return to_scenario(
        form.over, "Saved. The old one is on the home page, under Earlier scenarios."
    )


@routes.post("/edit/{game}/toml")
def form_as_toml(game: str, form: Form) -> dict[str, str]:
    scenario = load(read_form(find_game(game), form.boxes))
    return {"name": f"{slug(scenario.title)}.toml", "text": tomli_w.dumps(data_of(scenario))}


def _form(room: Room, game: AnyGame, data: Data) -> Data:
    if any(len(side.get("unit", ())) > MOST_UNITS for side in data.get("side", ())):
        raise InputError(f"The form holds {MOST_UNITS} kinds of unit a side. Edit more as TOML.")
    return {
        "game": game,
        "data": data,
        "main_keys": main_keys(game),
        "fields_of": with_stats(game, rules := data.get("rules", {}), filled_boxes(data)),
        "declarations": write_declarations(rules),
        "clause_model": ClauseRule,
        "hookbook": hookbook_for(game, data) if rules.get("clause") else None,
        "rules": rule_boxes(game, data),
        "library": [unit["name"] for unit in room.folder.library(game).units()],
        "expects": units_expected(game),
    }


def _shelve(room: Room, game: AnyGame, units: list[Data], consent: Consent) -> str:
    shelf = room.folder.library(game)
    if lost := shelf.losses(units):
        consent.require("Replace what is in your library?", "Replace", *lost.values())
    shelf.add(units)
    return f"\nReplaced: {', '.join(lost)}." if lost else ""


def _keep(room: Room, scenario: Scenario) -> dict[str, str]:
    name = room.folder.keep(scenario)
    return to_scenario(name, f"Saved {name}.")


def _with_library(room: Room, document: Document) -> Data:
    """The one file that an upload may name is its game's library in the folder."""
    if "library" not in document.data or "game" not in document.data:
        return document.data
    game = find_game(str(document.data["game"]))
    own = room.folder.library(game).file.name
    if document.data["library"] != own:
        raise InputError(
            f'{document.name}: an upload cannot name files, other than the library "{own}".'
        )
    draft = Draft(game.schema, document)
    use_library(draft, game, room.folder.path)
    return draft.data
