"""The lab's pages."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import HTMLResponse
from fastapi.sse import EventSourceResponse
from pydantic import NonNegativeInt

from plotroom.games import find_lab
from plotroom.kernel.files import for_spreadsheets
from plotroom.referee.recording import Recording
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Scenario
from plotroom.web.display import shown_frame
from plotroom.web.folder import slug
from plotroom.web.form import data_of
from plotroom.web.jobs import MOST_SECONDS, Job, Query
from plotroom.web.pages import render
from plotroom.web.room import TheRoom, download
from plotroom.web.samples import sample_battle
from plotroom.web.seats import TICK_SECONDS

routes = APIRouter(prefix="/lab")


async def _job(room: TheRoom, number: int) -> Job:
    if number not in room.jobs.kept:
        raise HTTPException(404, "That job is no longer kept. Run it again.")
    return room.jobs.kept[number]


TheJob = Annotated[Job, Depends(_job)]


@routes.get("", response_class=HTMLResponse)
def lab_page(room: TheRoom, name: str, job: int = 0) -> str:
    """With a `job`, the form is as it was filled in for that."""
    scenario, shown = room.folder.scenario(name), room.jobs.kept.get(job)
    return render(
        "lab",
        scenario=scenario,
        lab=find_lab(scenario.game),
        paths=list(_paths(scenario)),
        options=[rule for rule in rulebook_of(scenario.game).rules if rule.choices],
        asked=shown.order.query.model_dump_json() if shown else "{}",
        jobs=room.jobs.kept,
        most_seconds=MOST_SECONDS,
    )


def _paths(scenario: Scenario) -> Iterator[str]:
    """What might be varied, starting with the last side's numbers."""

    def quoted(name: str) -> str:
        return f'"{name}"' if "." in name else name

    for side in reversed(data_of(scenario)["side"]):
        for unit in (unit for unit in side.get("unit", ()) if "name" in unit):
            keys = _numbers({"count": 1} | unit)
            yield from (f"{quoted(side['name'])}.{quoted(unit['name'])}.{key}" for key in keys)
        yield from (f"{quoted(side['name'])}.{key}" for key in _numbers(side))
    yield "rounds"
    yield from (rule.name for rule in rulebook_of(scenario.game).rules)


def _numbers(table: dict[str, Any]) -> list[str]:
    return [key for key, value in table.items() if type(value) is int]


@routes.post("/jobs")
def start_job(room: TheRoom, name: str, query: Query) -> dict[str, int]:
    return {"number": room.jobs.start(room.folder.scenario(name), query)}


@routes.get("/jobs/{number}/events", response_class=EventSourceResponse)
async def job_events(room: TheRoom, job: TheJob, number: int) -> AsyncIterator[dict[str, Any]]:
    told = None
    while not room.is_closing() and not (told and told.is_over):
        if told is not (told := job.news):
            links = render("samples", news=told, number=number)
            yield told.model_dump(exclude={"samples", "files", "posts"}) | {"links": links}
        await asyncio.sleep(TICK_SECONDS)


@routes.post("/jobs/{number}/cancel")
def cancel_job(job: TheJob) -> dict[str, str]:
    job.cancel()
    return {}


@routes.get("/jobs/{number}/file")
def job_file(job: TheJob, suffix: str) -> Response:
    if (text := job.news.files.get(suffix)) is None:
        raise HTTPException(404, "That job made no such file.")
    name = f"{slug(job.order.scenario['title'])}-{job.order.query.kind}.{suffix}"
    return download(name, for_spreadsheets(text) if suffix == "csv" else text)


def _played(job: TheJob, case: int = 0, battle: int = 1) -> Recording:
    if not 0 <= case < len(job.news.samples):
        raise HTTPException(404, "That job has no such case.")
    return sample_battle(job, case, battle)


Played = Annotated[Recording, Depends(_played)]


@routes.get("/jobs/{number}/battle", response_class=HTMLResponse)
def battle_page(job: TheJob, played: Played, number: int, case: int = 0, battle: int = 1) -> str:
    return render(
        "battle",
        scenario=played.scenario,
        sample=job.news.samples[case],
        log=played.log,
        frame=shown_frame(played.scenario.game, played.frame(), has_log=False),
        number=number,
        case=case,
        battle=battle,
    )


@routes.get("/jobs/{number}/board")
def battle_board(played: Played, stop: NonNegativeInt) -> dict[str, object]:
    return shown_frame(played.scenario.game, played.frame(stop), has_log=False)
