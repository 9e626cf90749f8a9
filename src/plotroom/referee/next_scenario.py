"""The survivors of a battle, as the scenario of the next."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import tomli_w

from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import Mistake
from plotroom.kernel.view import may_know
from plotroom.orders import book_of
from plotroom.referee.stage import Stage
from plotroom.scenarios.document import nest
from plotroom.scenarios.scenario import Scenario, load


def next_scenario(stage: Stage, viewer: int) -> str:
    """As TOML. It has only those sides' standing orders that the viewer may know."""
    scenario = stage.scenario
    data = scenario.outline.model_dump(mode="json", exclude_none=True, exclude_defaults=True)
    data |= {"title": f"After: {scenario.title}"[:200], "rounds": scenario.outline.rounds}
    data.pop("description", None)
    data["rules"] = nest(scenario.house_rules)
    for number, side in enumerate(data["side"]):
        side["unit"] = scenario.game.survivors(stage.battle, stage.cast, number)
        if not may_know(viewer, number):
            side.pop("orders", None)
    data["side"] = scenario.game.aftermath(stage.battle, stage.cast, data["side"])
    wiped_out = (side["name"] for side in data["side"] if not side["unit"])
    remarks = [f"Nothing is left of {name}. Give that side new units." for name in wiped_out]
    remarks += drop_what_is_gone(scenario, data)
    return "".join(f"# {' '.join(each.split())}\n" for each in remarks) + tomli_w.dumps(data)


def drop_what_is_gone(old: Scenario, data: dict[str, Any]) -> list[str]:
    """Take the clauses and orders that name missing units out of `data`, with a remark on each."""
    remarks = list(_set_aside_stale_clauses(old, data))
    if any(side.get("orders") for side in data["side"]):
        remarks += _drop_stale_orders(old, data)
    return remarks


def _loadable(old: Scenario, data: dict[str, Any]) -> dict[str, Any]:
    """Without orders, and with its old units for a side that is wiped out."""
    had = {side["name"]: side.get("unit", []) for side in old.to_data()["side"]}
    filled = [s | {"orders": [], "unit": s["unit"] or had[s["name"]]} for s in data["side"]]
    return data | {"side": [{k: v for k, v in side.items() if v != []} for side in filled]}


def _set_aside_stale_clauses(old: Scenario, data: dict[str, Any]) -> Iterator[str]:
    for clause in data["rules"]["clause"] if old.house.clause else ():
        try:
            load(_loadable(old, data) | {"rules": data["rules"] | {"clause": [clause]}})
        except InputError:
            clause["off"] = True
            yield f"The clause {clause['name']} names what is gone, so it is off."


def _drop_stale_orders(old: Scenario, data: dict[str, Any]) -> Iterator[str]:
    """Take out each order that names something that is gone, with a remark."""
    sides, new = data["side"], load(_loadable(old, data))
    battle, cast = new.set_up()
    game = dataclasses.replace(
        new.game, has_heard_of=lambda battle, side, unit: bool(sides[cast.units[unit].side]["unit"])
    )
    glossaries = dataclasses.replace(new, game=game).glossaries(battle, cast, is_live=True)
    for side, glossary in zip(sides, glossaries, strict=True):
        for order in list(side.get("orders", ())):
            try:
                book_of([order], glossary)
            except Mistake:
                side["orders"].remove(order)
                yield f"{side['name']}'s order names what is gone, so it is left out: {order}"
