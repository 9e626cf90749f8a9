"""The host's pages: scenarios, games in progress, and the links to their seats."""

import tomllib
from urllib.parse import urlencode

import segno
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from pydantic import BaseModel

from plotroom.games import find_game, game_names
from plotroom.kernel.native.availability import NO_COMPILER
from plotroom.kernel.view import REFEREE
from plotroom.players import KINDS, Player
from plotroom.referee.scenes import opening_scene
from plotroom.referee.session import start
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.forces import check
from plotroom.web import paper
from plotroom.web.form import points_of
from plotroom.web.inputs import plain_player
from plotroom.web.pages import render
from plotroom.web.room import Room, TheCoach, TheRoom

routes = APIRouter()


class Seating(BaseModel):
    players: list[str]
    dice: list[str]


@routes.get("/", response_class=HTMLResponse)
def home(room: TheRoom) -> str:
    shelves = {
        find_game(game): {
            name: tomllib.loads(path.read_text(encoding="utf-8"))
            for name, path in bundled([game]).items()
        }
        for game in game_names()
    }
    own, saves = list(room.folder.scenarios()), room.folder.saves()
    warning = NO_COMPILER if room.is_plain else ""
    return render(
        "home",
        shelves=shelves,
        own=own,
        saves=saves,
        earlier=room.folder.bin.contents(),
        warning=warning,
    )


@routes.get("/scenario", response_class=HTMLResponse)
def scenario_page(room: TheRoom, name: str) -> str:
    scenario = room.folder.scenario(name)
    forces, points = check(scenario), points_of(scenario)
    computers = ["doctrine" if each else "practised" for each in scenario.is_as_written]
    return render(
        "scenario",
        forces=forces,
        is_own=room.folder.is_own(name),
        points=points,
        game=scenario.game,
        players=KINDS,
        seated=["human", *computers[1:]],
    )


@routes.get("/sheets", response_class=HTMLResponse)
def sheets(room: TheRoom, name: str) -> str:
    scenario = room.folder.scenario(name)
    return paper.sheets_of(scenario, opening_scene(scenario, REFEREE))


@routes.post("/start")
def start_game(room: TheRoom, coach: TheCoach, name: str, seating: Seating) -> dict[str, str]:
    """Someone who plays alone goes straight to their seat."""
    scenario = room.folder.scenario(name)
    players = dict(zip(scenario.sides, map(plain_player, seating.players), strict=False))
    dice = dict(zip(scenario.sides, seating.dice, strict=False))
    needs_practice = any(Player(player).needs_practice for player in players.values())
    tactics = coach(scenario) if needs_practice else None
    path = room.folder.free_name(scenario.title, "plotroom")
    start(scenario, path, players=players, dice=dice, tactics=tactics).close()
    people = [n for n, side in enumerate(scenario.sides) if players.get(side, "human") == "human"]
    if len(people) > 1:
        return _to_seats(path.name)
    return {"go": _link(room, path.name, f"side-{people[0]}" if people else "referee")}


@routes.get("/game", response_class=HTMLResponse)
def game_page(request: Request, room: TheRoom, name: str) -> str:
    game = room.games.at(room.folder.save(name))
    site = room.reach.site() or str(request.base_url).rstrip("/")
    seats = []
    for role in game.roles.values():
        link = _link(room, name, role.key)
        code = segno.make(site + link).svg_inline(omitsize=True, border=3, light="#fff")
        seats.append((role, link, Markup(code)))
    reach = {"reach": room.reach, "sites": room.reach.sites(), "site": site}
    return render("game", name=name, scenario=game.scenario, seats=seats, **reach)


@routes.post("/game/lan")
async def let_phones_join(room: TheRoom, name: str) -> dict[str, str]:
    if not room.reach.is_on_lan:
        await room.open_to_lan()
    return _to_seats(name)


@routes.post("/game/site")
def pick_site(room: TheRoom, name: str, origin: str) -> dict[str, str]:
    room.reach.picked = origin
    return _to_seats(name)


@routes.post("/game/renew")
def renew_links(room: TheRoom, name: str) -> dict[str, str]:
    room.keys.withdraw(room.folder.save(name).name)
    return _to_seats(name)


def _to_seats(game: str) -> dict[str, str]:
    return {"go": f"/game?{urlencode({'name': game})}"}


def _link(room: Room, game: str, role: str) -> str:
    return f"/seat/{room.keys.key_for(game, role)}"
