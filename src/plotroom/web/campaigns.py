"""A campaign's page. It is the host's, since it shows every side's roster."""

import contextlib
from collections.abc import Iterator
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Depends
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from plotroom.campaign.campaign import Campaign, new_campaign
from plotroom.campaign.records import State
from plotroom.campaign.standing import Standing
from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import Model
from plotroom.players import KINDS
from plotroom.scenarios.campaign_files import SUFFIX
from plotroom.scenarios.catalogue import bundled
from plotroom.scenarios.fields import entry_model, fields_of, side_model
from plotroom.scenarios.forces import check
from plotroom.scenarios.rulebook import rulebook_of
from plotroom.scenarios.scenario import Source
from plotroom.web.home import Seating, usual_players, way_in
from plotroom.web.pages import render
from plotroom.web.room import Room, TheCoach, TheRoom

LIBRARY = "library"
ROSTERS = "rosters"

routes = APIRouter(prefix="/campaign")


def _campaign(room: TheRoom, name: str, expect: int | None = None) -> Campaign:
    return Campaign(room.folder.campaign(name), expect=expect)


TheCampaign = Annotated[Campaign, Depends(_campaign)]


class Change(BaseModel):
    verb: Literal[
        "in", "out", "add", "repair", "resupply", "set", "rename", "strike", "revive",
        "end", "undo", "redo",
    ]  # fmt: skip
    who: str = ""  # a side, or a unit's number
    key: str = ""
    value: str = ""
    note: str = ""
    periods: int | None = None
    offer: str = ""  # `SOURCE//CLASS`. With no class, it is a whole side.
    count: int = 1
    is_new: bool = False  # the side

    def make(self, room: Room, campaign: Campaign) -> Standing:
        match self.verb:
            case "in":
                return campaign.pick(also=[self.who])
            case "out":
                return campaign.pick(out=[self.who])
            case "add":
                return self._add(room, campaign)
            case "repair":
                return campaign.repair(self.who, periods=self.periods, note=self.note)
            case "resupply":
                return campaign.resupply(self.who, note=self.note)
            case "set":
                path = f'"{self.who}".{self.key}' if self.who else self.key
                return campaign.set({path: self.value}, note=self.note)
            case "rename":
                return campaign.rename(self.who, self.value)
            case "strike":
                return campaign.strike(self.who, note=self.note)
            case "revive":
                return campaign.revive(self.who, note=self.note)
            case "end":
                return campaign.end_battle()
            case "undo":
                return campaign.undo()
            case "redo":
                return campaign.redo()

    def _add(self, room: Room, campaign: Campaign) -> Standing:
        name, _, kind = self.offer.partition("//")
        source: Source | None = None
        if name == LIBRARY:
            source = room.folder.library(campaign.records().game).file
        elif name != ROSTERS:
            source = room.folder.scenario(name)
        units = [f"{self.count} x {kind}"] if kind else []
        names = [each.strip() for each in self.value.split(",") if each.strip()]
        return campaign.add(self.who, *units, source=source, names=names, new_side=self.is_new)


def to_campaign(name: str) -> dict[str, str]:
    return {"go": f"/campaign?{urlencode({'name': name})}"}


def begin_campaign(room: Room, source: Source, title: str) -> dict[str, str]:
    path = room.folder.free_name(title, SUFFIX.removeprefix("."))
    new_campaign(source, path)
    return to_campaign(path.name)


@routes.post("/new")
def new(room: TheRoom, name: str) -> dict[str, str]:
    scenario = room.folder.scenario(name)
    return begin_campaign(room, scenario, scenario.title)


@routes.get("", response_class=HTMLResponse)
def page(campaign: TheCampaign) -> str:
    return _render("campaign", campaign, campaign.show())


@routes.post("/change")
def change(room: TheRoom, campaign: TheCampaign, given: Change) -> dict[str, str]:
    undone = campaign.show().last_change if given.verb == "undo" else ""
    standing = given.make(room, campaign)
    notice = f"Undone: {undone}" if undone else standing.last_change
    is_plain_to_see = given.verb in ("in", "out")
    html = _render("campaign_state", campaign, standing)
    return {"html": html, "notice": "" if is_plain_to_see else notice}


@routes.post("/fight")
def fight(
    room: TheRoom, coach: TheCoach, campaign: TheCampaign, seating: Seating
) -> dict[str, str]:
    players, dice, tactics = seating.at(scenario := campaign.next_battle(), coach)
    path = campaign.fight(players=players, dice=dice, tactics=tactics)
    return way_in(room, path.name, scenario, players)


@routes.get("/unit")
def unit_form(campaign: TheCampaign, number: int) -> dict[str, str]:
    standing, state = campaign.show(), campaign.records()
    units = (unit for roster in standing.rosters for unit in roster.units)
    if not (unit := next((each for each in units if each.number == number), None)):
        raise InputError("That unit is no longer on a roster. Reload the page.")
    stats = state.setting["rules"].get("stats", {})
    keys = dict.fromkeys(stats, "") | dict(_keys_of(entry_model(state.game)))
    keys = {key: keys[key] for key in state.game.refit.damage if key in keys} | keys
    return {"html": render("campaign_unit", unit=unit, keys=keys, is_open=not standing.is_fighting)}


def _keys_of(model: type[Model]) -> Iterator[tuple[str, str]]:
    """Each that a ruling can set, with its help."""
    for key, field in fields_of(model).items():
        if field.kind == "table" and field.model:
            yield from ((f"{key}.{k}", inner.help) for k, inner in fields_of(field.model).items())
        elif key not in ("name", "names") and field.kind != "tables":
            yield key, field.help


@routes.get("/offers")
def offers_form(room: TheRoom, campaign: TheCampaign, side: str = "") -> dict[str, str]:
    """With no `side`, for a new one."""
    state = campaign.records()
    game, members = state.game, sorted(state.members(), key=lambda each: each[0].name != side)
    shelves = {
        ROSTERS: ("On the rosters", [*dict.fromkeys(member.kind for _, member in members)]),
        LIBRARY: ("Your library", [unit["name"] for unit in room.folder.library(game).units()]),
    }
    own = [each.name for each in room.folder.scenarios() if each.game == game.name]
    for name in (*own, *bundled([game.name])):
        with contextlib.suppress(InputError):
            scenario = room.folder.scenario(name)
            sides = scenario.to_data()["side"]
            kinds = (unit["name"] for each in sides for unit in each.get("unit", ()))
            shelves[name] = scenario.title, ["", *dict.fromkeys(kinds)]
    return {"html": render("campaign_offers", side=side, shelves=shelves, game=game)}


def _render(template: str, campaign: Campaign, standing: Standing) -> str:
    state, seats, warnings = campaign.records(), {}, tuple[str, ...]()
    if standing.next_sides:
        scenario = campaign.next_battle()
        players = dict(zip(scenario.sides, usual_players(scenario), strict=True))
        players, dice = players | state.players, state.dice
        seats = {side: (players[side], dice.get(side, "")) for side in scenario.sides}
        warnings = check(scenario).warnings
    return render(
        template,
        name=campaign.path.name,
        standing=standing,
        game=state.game,
        seats=seats,
        players=KINDS,
        warnings=warnings,
        paths=["rounds", *_side_paths(state), *(r.name for r in rulebook_of(state.game).rules)],
    )


def _side_paths(state: State) -> Iterator[str]:
    keys = [key for key, _ in _keys_of(side_model(state.game))]
    return (f"{side.name}.{key}" for side in state.sides for key in keys)
