"""The page of a game's library of units, on which rows are added, mended and removed."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from plotroom.formats.spreadsheets import guarded_cell
from plotroom.games import find_game
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import for_spreadsheets
from plotroom.kernel.prose import counted
from plotroom.scenarios.library import columns_of
from plotroom.web.consent import Consent
from plotroom.web.pages import render
from plotroom.web.room import TheRoom, Upload, download
from plotroom.web.uploads import units_added, units_in

routes = APIRouter(prefix="/library/{game}")


class Addition(Upload, Consent):
    pass


class Mending(BaseModel):
    cells: list[str]


@routes.get("", response_class=HTMLResponse)
def library_page(room: TheRoom, game: str) -> str:
    shelf = room.folder.library(find_game(game))
    columns = columns_of(shelf.game)
    page = {"game": shelf.game, "file": shelf.file.name, "columns": columns}
    try:
        library = shelf.read()
    except InputError as error:
        return render("library", library=None, fault=str(error), **page)
    every = dict.fromkeys(key.partition(".")[0] for key in columns_of(shelf.game, library.keys))
    units = library.units
    keys = [key for key in every if any(key in unit for unit in units)]
    return render("library", library=library, keys=keys, **page)


@routes.get("/csv")
def library_file(room: TheRoom, game: str) -> Response:
    """An empty library has all its headings, to fill in."""
    shelf = room.folder.library(find_game(game))
    text = shelf.text() if shelf.file.exists() else ",".join(columns_of(shelf.game)) + "\n"
    return download(shelf.file.name, for_spreadsheets(text))


@routes.post("/upload")
def add_to_library(room: TheRoom, game: str, file: Addition) -> dict[str, str]:
    shelf = room.folder.library(find_game(game))
    with units_in(file, shelf.game) as (uploads, found):
        lost = shelf.losses(found.units)
        question = f"Add {counted(len(found.units), 'unit')} to your library?"
        uploads.confirm(found, file, question, "Add and replace" if lost else "Add", *lost.values())
    shelf.add(found.units)
    replaced = f" Replaced: {', '.join(lost)}." if lost else ""
    return {"go": f"/library/{shelf.game.name}", "notice": units_added(found) + replaced}


@routes.post("/mend")
def mend_row(room: TheRoom, game: str, name: str, line: int, row: Mending) -> dict[str, str]:
    shelf = room.folder.library(find_game(game))
    shelf.rewrite(name, line, [guarded_cell(cell.strip()) for cell in row.cells])
    return {"go": f"/library/{shelf.game.name}", "notice": f"Saved line {line}."}


@routes.post("/remove")
def remove_row(room: TheRoom, game: str, name: str, line: int | None = None) -> dict[str, str]:
    shelf = room.folder.library(find_game(game))
    shelf.rewrite(name, line, [])
    return {"go": f"/library/{shelf.game.name}", "notice": f"Removed {quote(name)}."}
