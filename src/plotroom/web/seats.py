"""What a seat's link opens."""

import dataclasses
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.background import BackgroundTask

from plotroom.games import find_guide
from plotroom.kernel.view import REFEREE
from plotroom.lab.chances import chances_at
from plotroom.lab.distribution import Distribution
from plotroom.referee.teaching import key_to, key_to_house
from plotroom.reports.markup import MARKUPS, POSTS
from plotroom.web import paper
from plotroom.web.display import Display, display, replay
from plotroom.web.folder import slug
from plotroom.web.guide import guide_for
from plotroom.web.inputs import Input, practise
from plotroom.web.orders import orders_of, spans_in
from plotroom.web.pages import render
from plotroom.web.room import Seat, TheCoach, TheSeat, download
from plotroom.web.rulings import pickings

_SUFFIXES = {
    "markdown": "md",
    "html": "html",
    "scenario": "toml",
    "battle": "toml",
    "record": "record",
}

routes = APIRouter(prefix="/seat/{key}")


def _require_player(seat: Seat) -> None:
    if not seat.role.may_act:
        raise HTTPException(403, "Spectators can only watch.")


@routes.get("", response_class=HTMLResponse)
def page(seat: TheSeat) -> str:
    shown, scenario = display(seat.game, seat.role), seat.game.scenario
    return render(
        "seat",
        seat=seat,
        shown=shown,
        scenario=scenario,
        key=[*key_to(scenario.game), *key_to_house(scenario)],
        figures=find_guide(scenario.game).figures,
        spans=spans_in(scenario.game),
    )


@routes.get("/state")
def state(seat: TheSeat) -> Display:
    return display(seat.game, seat.role)


@routes.post("/input")
def make_input(seat: TheSeat, coach: TheCoach, given: Input) -> Response:
    """An input that is sent twice counts once: the second time, its stamp is stale."""
    _require_player(seat)
    with seat.game.changing(seat.role) as session:
        is_fresh = given.stamp == display(seat.game, seat.role).stamp
        made = given.make(session, coach) if is_fresh else None
        shown = display(seat.game, seat.role, made)
        standing = session.pending()
    notice = "\n".join(each for each in (made.notices if made else ()) if each not in standing)
    reply = dataclasses.asdict(shown) | {"is_taken": is_fresh, "notice": notice}
    return JSONResponse(reply, background=BackgroundTask(seat.game.get_ready))


@routes.get("/version")
def version(seat: TheSeat) -> dict[str, str]:
    """That of the seat's display, which a secret input does not change. Pages ask for it often."""
    return {"version": seat.game.glance(seat.role, lambda: display(seat.game, seat.role).version)}


@routes.get("/replay")
def look_back(seat: TheSeat, stop: Annotated[int, Query(ge=0)]) -> dict[str, object]:
    return replay(seat.game, seat.role, stop)


@routes.get("/guide")
def guide(seat: TheSeat) -> dict[str, str]:
    with seat.game.looking(seat.role) as session:
        return {"html": guide_for(session)}


@routes.get("/progress")
def progress(seat: TheSeat) -> dict[str, object]:
    """It plays the rest of the phase, so the page asks for it once the prompt is on show."""
    _require_player(seat)
    with seat.game.looking(seat.role) as session:
        ahead = session.forecast()
        return {
            "stamp": display(seat.game, seat.role).stamp,
            "words": str(ahead.progress or ""),
            "is_final": ahead.is_final,
        }


@routes.get("/chances")
def attack_chances(seat: TheSeat) -> dict[str, str]:
    _require_player(seat)
    with seat.game.turn_aside(seat.role):
        with seat.game.looking(seat.role) as session:
            request, scene = session.open_prompt().request, session.scene()
        chances = chances_at(seat.game.scenario.game, scene, request)
    return {value: _in_brief(odds) for value, odds in chances.items()}


def _in_brief(odds: Distribution) -> str:
    """Without the effects that cannot come about."""
    possible = [each for each in odds.effects if each.mean] or odds.effects[:1]
    return str(dataclasses.replace(odds, effects=possible))


@routes.get("/orders")
def standing_orders(seat: TheSeat, side: str = "") -> dict[str, object]:
    _require_player(seat)
    with seat.game.looking(seat.role) as session:
        return orders_of(session, side or None)


@routes.get("/rulings")
def ruling_form(seat: TheSeat, line: int | None = None) -> dict[str, object]:
    with seat.game.looking(seat.role) as session:
        if not session.may_rule:
            raise HTTPException(403, "Only the referee can make a ruling.")
        return pickings(session.shared_with(REFEREE), line)


@routes.get("/hint")
def hint(seat: TheSeat, coach: TheCoach) -> dict[str, str]:
    _require_player(seat)
    with seat.game.aside(seat.role) as session:
        session.open_prompt()
        practise(session, coach)
        return {"html": render("hint", advice=session.hint())}


@routes.get("/report", response_class=HTMLResponse)
def report(seat: TheSeat) -> str:
    with seat.game.aside(seat.role) as session:
        seen = session.show(since=0)
        return render("report", seat=seat, position=seen, luck=session.luck(), audit=None)


@routes.get("/audit", response_class=HTMLResponse)
def audit(seat: TheSeat) -> str:
    """Once the game is over, every seat may see all of it."""
    with seat.game.aside(seat.role) as session:
        found = session.audit()
        seen = session.shared_with(REFEREE).show(since=0)
        return render("report", seat=seat, position=seen, luck=found.luck, audit=found)


@routes.get("/post", response_class=HTMLResponse)
def post(seat: TheSeat, since: int = 0) -> str:
    """A summary, unless the log is asked for from some round."""
    with seat.game.looking(seat.role) as session:
        seen = session.with_news(0)
        posts = {each: session.export(each, since=since, summary=not since) for each in POSTS}
    return render("post", seat=seat, position=seen, since=since, posts=posts)


@routes.get("/export")
def export(seat: TheSeat, format: str) -> Response:
    if format not in (*MARKUPS, "record"):
        _require_player(seat)
    with seat.game.looking(seat.role) as session:
        text = session.export(format)
    return download(f"{slug(seat.game.scenario.title)}.{_SUFFIXES.get(format, 'txt')}", text)


@routes.get("/sheets", response_class=HTMLResponse)
def sheets(seat: TheSeat) -> str:
    with seat.game.looking(seat.role) as session:
        return paper.sheets_of(session.scenario, session.scene())
