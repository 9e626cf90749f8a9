"""The lab's pages."""

import dataclasses
import functools
import hashlib
import itertools
import json
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import HTMLResponse
from pydantic import NonNegativeInt

from plotroom.formats.workbook_writer import workbook
from plotroom.games import find_lab
from plotroom.kernel.errors import InputError
from plotroom.kernel.files import for_spreadsheets
from plotroom.lab.evidence import Evidence
from plotroom.lab.queries import MOST_SECONDS, Query
from plotroom.lab.rerun import inquiry_in
from plotroom.lab.suggestions import first_axis, offered, suggested_variants, values_for
from plotroom.referee.recording import Recording
from plotroom.scenarios.scenario import Scenario
from plotroom.web.display import shown_frame
from plotroom.web.folder import slug
from plotroom.web.inputs import plain_player
from plotroom.web.pages import render
from plotroom.web.room import Room, TheRoom, download
from plotroom.web.studies import KeptStudy

routes = APIRouter(prefix="/lab")


def _study(room: TheRoom, number: int) -> KeptStudy:
    if not (study := room.studies.find(number)):
        raise HTTPException(404, "That study is no longer kept. Run it again.")
    return study


TheStudy = Annotated[KeptStudy, Depends(_study)]


@routes.get("", response_class=HTMLResponse)
def lab_page(room: TheRoom, name: str, job: int = 0) -> str:
    """With a study's number as `job`, the form is as it was filled in for that."""
    shown = room.studies.find(job)
    scenario = _scenario(room, name, shown)
    room.studies.get_ready(scenario.game.name)
    lab, (_, cast) = find_lab(scenario.game), scenario.set_up()
    kinds = ["odds", "playtest", "matters", "exploit", "compare", "sweep", "balance"]
    kinds += ["design"] * bool(lab.yard and len(scenario.sides) == 2)
    kinds += ["exact"] * bool(lab.attacks)
    return render(
        "lab",
        scenario=scenario,
        kinds=kinds,
        offered=json.dumps(offered(scenario)),
        axis=first_axis(scenario),
        units=list(dict.fromkeys(f"{cast.sides[each.side]} {each.name}" for each in cast.groups)),
        variants=list(itertools.islice(suggested_variants(scenario), 2)),
        asked=shown.record.order.query.model_dump_json(exclude_defaults=True) if shown else "{}",
        studies=room.studies.recent(),
        most_seconds=MOST_SECONDS,
    )


def _scenario(room: Room, name: str, shown: KeptStudy | None) -> Scenario:
    """A result outlasts its scenario's file."""
    try:
        return room.folder.scenario(name)
    except InputError:
        if shown is None:
            raise
        return shown.scenario()


@routes.get("/values")
def suggest_values(room: TheRoom, name: str, path: str) -> dict[str, str]:
    return {"values": values_for(room.folder.scenario(name), path)}


@routes.post("/jobs")
def start_study(room: TheRoom, name: str, query: Query) -> dict[str, int]:
    return {"number": room.studies.start(room.folder.scenario(name), query)}


def start_rerun(room: Room, evidence: Evidence) -> dict[str, str]:
    """Its scenario joins the folder, unless that has it already."""
    scenario = inquiry_in(evidence).scenarios[0]
    try:
        is_here = room.folder.scenario(scenario.name).to_data() == scenario.to_data()
    except InputError:
        is_here = False
    name = scenario.name if is_here else room.folder.keep(scenario)
    query = Query(kind=evidence.kind, is_rerun=True)
    number = room.studies.start(dataclasses.replace(scenario, name=name), query, evidence.to_text())
    return {"go": f"/lab?{urlencode({'name': name, 'job': number})}"}


@routes.get("/jobs/{number}/news")
def study_news(room: TheRoom, study: TheStudy, number: int, seen: str = "") -> dict[str, Any]:
    """Only its version, if the page has `seen` that."""
    news = study.news
    told = news.model_dump(exclude={"samples", "twins", "sheets", "files", "posts"})
    version = hashlib.sha256(repr(told).encode()).hexdigest()[:20]
    if version == seen:
        return {"version": version}
    return told | {
        "version": version,
        "links": render("samples", news=news, number=number),
        "recent": render("recent", studies=room.studies.recent()),
    }


@routes.post("/jobs/{number}/cancel")
def stop_study(study: TheStudy) -> dict[str, str]:
    study.stop()
    return {}


@routes.get("/jobs/{number}/file")
def study_file(study: TheStudy, suffix: str) -> Response:
    name = f"{slug(study.record.order.scenario['title'])}-{study.record.order.query.kind}.{suffix}"
    if suffix == "xlsx" and study.news.sheets:
        return download(name, workbook(study.news.sheets))
    if (text := study.news.files.get(suffix)) is None:
        raise HTTPException(404, "That study made no such file.")
    return download(name, for_spreadsheets(text) if suffix == "csv" else text)


@functools.lru_cache(maxsize=2)
def _recording(study: KeptStudy, case: int, battle: int) -> Recording:
    sample = study.news.samples[case]
    for player in sample.players.values():
        plain_player(player)
    return sample.battle(study.scenario(), battle)


def _played(study: TheStudy, case: int = 0, battle: int = 1) -> Recording:
    if not 0 <= case < len(study.news.samples):
        raise HTTPException(404, "That study has no such case.")
    return _recording(study, case, battle)


Played = Annotated[Recording, Depends(_played)]


@routes.get("/jobs/{number}/battle", response_class=HTMLResponse)
def battle_page(
    study: TheStudy, played: Played, number: int, case: int = 0, battle: int = 1
) -> str:
    return render(
        "battle",
        scenario=played.scenario,
        sample=study.news.samples[case],
        log=played.log,
        plans=played.plans,
        frame=shown_frame(played.scenario.game, played.frame(), has_log=False),
        number=number,
        case=case,
        battle=battle,
    )


@routes.get("/jobs/{number}/twins", response_class=HTMLResponse)
def twins_page(study: TheStudy, number: int, rule: NonNegativeInt) -> str:
    if rule >= len(study.news.twins):
        raise HTTPException(404, "That study has no such rule.")
    twins, scenario = study.news.twins[rule], study.scenario()
    return render(
        "twins", scenario=scenario, twins=twins, parting=twins.tell(scenario), number=number
    )


@routes.get("/jobs/{number}/board")
def battle_board(played: Played, stop: NonNegativeInt) -> dict[str, object]:
    return shown_frame(played.scenario.game, played.frame(stop), has_log=False)
