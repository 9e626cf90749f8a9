"""The host's pages: scenarios, games in progress, and the links to their seats."""

import tomllib
from collections.abc import Sequence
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
from plotroom.players.tactics import Tactics
from plotroom.referee.scenes import opening_scene
from plotroom.referee.session import start
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.forces import check
from plotroom.scenarios.scenario import Scenario, load
from plotroom.web import paper
from plotroom.web.form import points_of
from plotroom.web.inputs import plain_player
from plotroom.web.pages import render
from plotroom.web.room import Coach, Room, TheCoach, TheRoom

routes = APIRouter()


class Seating(BaseModel):
    players: list[str]
    dice: list[str]
    stops: list[bool] = []  # whether a war is to stop at its battles

    def at(
        self, scenario: Scenario, coach: Coach
    ) -> tuple[dict[str, str], dict[str, str], Sequence[Tactics] | None]:
        """The players and the dice by side, and the tactics if any player needs them."""
        players = dict(zip(scenario.sides, map(plain_player, self.players), strict=False))
        dice = dict(zip(scenario.sides, self.dice, strict=False))
        needs_practice = any(Player(player).needs_practice for player in players.values())
        return players, dice, coach(scenario) if needs_practice else None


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
        campaigns=room.folder.campaigns(),
        earlier=room.folder.bin.contents(),
        warning=warning,
    )


@routes.get("/scenario", response_class=HTMLResponse)
def scenario_page(room: TheRoom, name: str) -> str:
    scenario = room.folder.scenario(name)
    forces, points = check(scenario), points_of(scenario)
    return render(
        "scenario",
        forces=forces,
        is_own=room.folder.is_own(name),
        points=points,
        game=scenario.game,
        players=KINDS,
        seated=usual_players(scenario),
    )


@routes.get("/sheets", response_class=HTMLResponse)
def sheets(room: TheRoom, name: str) -> str:
    scenario = room.folder.scenario(name)
    return paper.sheets_of(scenario, opening_scene(scenario, REFEREE))


@routes.post("/start")
def start_game(room: TheRoom, coach: TheCoach, name: str, seating: Seating) -> dict[str, str]:
    scenario = room.folder.scenario(name)
    players, dice, tactics = seating.at(scenario, coach)
    if any(seating.stops) and scenario.game.tabletop:
        scenario = load(scenario, set=dict(scenario.game.tabletop.house_rules))
    path = room.folder.free_name(scenario.title, "plotroom")
    start(scenario, path, players=players, dice=dice, tactics=tactics).close()
    return way_in(room, path.name, scenario, players)


def usual_players(scenario: Scenario) -> list[str]:
    return ["human", *("doctrine" if each else "practised" for each in scenario.is_as_written[1:])]


def way_in(room: Room, save: str, scenario: Scenario, players: dict[str, str]) -> dict[str, str]:
    """Someone who plays alone goes straight to their seat."""
    people = [n for n, side in enumerate(scenario.sides) if players.get(side, "human") == "human"]
    if len(people) > 1:
        return _to_seats(save)
    return {"go": _link(room, save, f"side-{people[0]}" if people else "referee")}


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
