"""The lab's pages."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Response
from fastapi.responses import HTMLResponse
from fastapi.sse import EventSourceResponse

from plotroom.games import find_lab
from plotroom.lab.variants import Variant
from plotroom.referee.run import run
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Scenario
from plotroom.web.folder import for_spreadsheets, slug
from plotroom.web.form import data_of
from plotroom.web.jobs import MOST_SECONDS, Job, Query
from plotroom.web.pages import render
from plotroom.web.room import TheRoom, download
from plotroom.web.seats import TICK_SECONDS, plain_player

routes = APIRouter(prefix="/lab")


async def _job(room: TheRoom, number: int) -> Job:
    if number not in room.jobs.kept:
        raise HTTPException(404, "That job is no longer kept. Run it again.")
    return room.jobs.kept[number]


TheJob = Annotated[Job, Depends(_job)]


@routes.get("", response_class=HTMLResponse)
def lab_page(room: TheRoom, name: str) -> str:
    scenario = room.folder.scenario(name)
    return render(
        "lab",
        scenario=scenario,
        lab=find_lab(scenario.game),
        paths=list(_paths(scenario)),
        options=[rule for rule in rulebook_of(scenario.game).rules if rule.choices],
        jobs=room.jobs.kept,
        most_seconds=MOST_SECONDS,
    )


def _paths(scenario: Scenario) -> Iterator[str]:
    """What might be varied, starting with the last side's numbers."""

    def quoted(name: str) -> str:
        return f'"{name}"' if "." in name else name

    for side in reversed(data_of(scenario)["side"]):
        for unit in side.get("unit", ()):
            keys = [key for key, value in ({"count": 1} | unit).items() if type(value) is int]
            yield from (f"{quoted(side['name'])}.{quoted(unit['name'])}.{key}" for key in keys)
    yield "rounds"
    yield from (rule.name for rule in rulebook_of(scenario.game).rules)


@routes.post("/jobs")
def start_job(room: TheRoom, name: str, query: Query) -> dict[str, int]:
    return {"number": room.jobs.start(room.folder.scenario(name), query)}


@routes.get("/jobs/{number}/events", response_class=EventSourceResponse)
async def job_events(room: TheRoom, job: TheJob, number: int) -> AsyncIterator[dict[str, Any]]:
    told = None
    while not room.is_closing() and not (told and told.is_over):
        if told is not (told := job.news):
            links = render("samples", news=told, number=number)
            yield told.model_dump(exclude={"samples", "files"}) | {"links": links}
        await asyncio.sleep(TICK_SECONDS)


@routes.post("/jobs/{number}/cancel")
def cancel_job(job: TheJob) -> dict[str, str]:
    job.cancel()
    return {}


@routes.get("/jobs/{number}/file")
def job_file(job: TheJob, suffix: str) -> Response:
    if (text := job.news.files.get(suffix)) is None:
        raise HTTPException(404, "That job made no such file.")
    name = f"{slug(job.scenario.title)}-{job.query.kind}.{suffix}"
    return download(name, for_spreadsheets(text) if suffix == "csv" else text)


@routes.get("/jobs/{number}/battle", response_class=HTMLResponse)
def sample_battle(job: TheJob, number: int, case: int = 0, battle: int = 1) -> str:
    if not 0 <= case < len(job.news.samples):
        raise HTTPException(404, "That job has no such case.")
    sample = job.news.samples[case]
    players = {side: plain_player(player) for side, player in sample.players.items()}
    variant = Variant(sample.label, set=sample.changes, players=players)
    scenario, seats = variant.apply(job.scenario, None)
    seated = dict(zip(scenario.sides, seats, strict=True))
    report = run(scenario, seed=sample.seed, battle=battle, players=seated)
    return render("battle", report=report, label=sample.label, number=number, case=case)
