"""Renaming, deleting and bringing back the host's scenarios, and their rules in a spreadsheet."""

from urllib.parse import urlencode

from fastapi import APIRouter, Response
from pydantic import BaseModel

from plotroom.scenarios.rule_sheets import read_rule_sheets, to_spreadsheet
from plotroom.scenarios.scenario import load
from plotroom.web.folder import slug
from plotroom.web.room import TheRoom, Upload, download
from plotroom.web.uploads import received

routes = APIRouter(prefix="/scenario")


class Retitling(BaseModel):
    title: tuple[str]


def to_scenario(name: str, notice: str) -> dict[str, str]:
    return {"go": f"/scenario?{urlencode({'name': name})}", "notice": notice}


@routes.post("/rename")
def rename(room: TheRoom, name: str, retitling: Retitling) -> dict[str, str]:
    room.folder.retitle(name, *retitling.title)
    return to_scenario(name, "Renamed.")


@routes.post("/delete")
def delete(room: TheRoom, name: str) -> dict[str, str]:
    room.folder.delete(name)
    return {"go": "/", "notice": f"Deleted {name}. It is under Earlier scenarios."}


@routes.post("/restore")
def restore(room: TheRoom, key: str) -> dict[str, str]:
    name = room.folder.bin.restore(key)
    return to_scenario(name, f"Brought back {name}.")


@routes.get("/rules")
def rules_out(room: TheRoom, name: str) -> Response:
    scenario = room.folder.scenario(name)
    return download(f"{slug(scenario.title)}-rules.xlsx", to_spreadsheet(scenario.rulebook))


@routes.post("/rules")
def rules_in(room: TheRoom, name: str, file: Upload) -> dict[str, str]:
    """As a new scenario, so that the lab can set the two side by side."""
    scenario = room.folder.scenario(name)
    with received([file]) as uploads:
        rules = read_rule_sheets(uploads.paths[0], scenario.rulebook, file.name)
    if not rules.data:
        return to_scenario(name, "That spreadsheet changes no rule.")
    changed = load(
        scenario, rules=[rules], set={"title": f"{scenario.title}, with {uploads.paths[0].stem}"}
    )
    return to_scenario(room.folder.keep(changed), "Saved a copy with those house rules.")
