"""From rosters to a scenario: the next battle, or a trial in which the game rates some units."""

import copy
from collections.abc import Sequence
from typing import Any

from plotroom.campaign.entries import gathered, keys_of, survivors_at
from plotroom.campaign.records import Data, Member, Side, State
from plotroom.kernel.errors import InputError
from plotroom.kernel.prose import listed
from plotroom.kernel.schema import as_input_error
from plotroom.referee.next_scenario import drop_what_is_gone
from plotroom.referee.stage import Stage
from plotroom.scenarios.fields import sides_field
from plotroom.scenarios.kept import load_kept
from plotroom.scenarios.scenario import Scenario


def next_battle(state: State, name: str, title: str = "") -> tuple[Scenario, list[str]]:
    """With a remark on each order or clause that it has to do without."""
    sides = [side for side in state.sides if side.picked]
    _require_opponents(state, sides)
    data = _seated(state.setting, [side.table | {"unit": gathered(side.picked)} for side in sides])
    data["title"] = title or f"{state.title}, battle {len(state.battles) + 1}"
    try:
        return loaded(data, name), []
    except InputError:
        data = _berthed(state, data)
        remarks = drop_what_is_gone(loaded(bare(data)), data)
        return loaded(data, name), remarks


def loaded(data: Data, name: str = "") -> Scenario:
    try:
        return load_kept(data, name)
    except InputError as error:
        lines = (line.removeprefix("scenario: ") for line in str(error).splitlines())
        raise InputError("\n".join(lines)) from None


def _require_opponents(state: State, sides: list[Side]) -> None:
    allowed = sides_field(state.game)
    if len(sides) > allowed.most:
        raise InputError(
            f"{listed(side.name for side in sides)} all have units picked, and a battle has "
            f"{allowed.most} sides. Let one sit out."
        )
    if len(sides) < max(2, allowed.least):
        faults = (
            f"No unit of {side.name} is picked to fight."
            if side.living
            else f"Nothing is left of {side.name}. Add forces to it, or to a new side."
            for side in state.sides
            if not side.picked
        )
        raise InputError("\n".join(faults))


def _seated(setting: Data, tables: list[Data]) -> Data:
    """A side that did not fight last time takes the place of one that does not now, wherever the
    scenario names that."""
    own, before = {table["name"]: table for table in tables}, side_names(setting)
    absent, new = (n for n in before if n not in own), (n for n in own if n not in before)
    heirs = dict(zip(absent, new, strict=False))
    order = [name for name in (heirs.get(name, name) for name in before) if name in own]

    def renamed(value: Any) -> Any:
        if isinstance(value, dict):
            return {k: v if k in ("name", "rules") else renamed(v) for k, v in value.items()}
        if isinstance(value, list):
            return list(map(renamed, value))
        return heirs.get(value, value) if isinstance(value, str) else value

    data: Data = renamed(setting | {"side": []})
    return copy.deepcopy(data | {"side": [own[name] for name in dict.fromkeys([*order, *own])]})


def side_names(setting: Data) -> list[str]:
    return [table["name"] for table in setting["side"]]


def bare(data: Data) -> Data:
    """Without the orders and clauses, which may name units that are not there."""
    sides = [{k: v for k, v in table.items() if k != "orders"} for table in data["side"]]
    rules = data["rules"]
    if clauses := rules.get("clause"):
        rules = rules | {"clause": [clause | {"off": True} for clause in clauses]}
    return data | {"side": sides, "rules": rules}


def _berthed(state: State, data: Data) -> Data:
    """Units whose carrier is absent, or full, start on their own. Raises any other fault."""
    tied = []
    for units in (table["unit"] for table in data["side"]):
        for place, entry in enumerate(units):
            if (alone := state.game.detach(entry)) != entry:
                tied.append((units, place, entry))
                units[place] = alone
    loaded(bare(data))
    for units, place, entry in tied:
        alone, units[place] = units[place], entry
        try:
            loaded(bare(data))
        except InputError:
            units[place] = alone
    return data


def place_of(state: State, side: Side) -> int:
    """In the setting: its own, or else that of a side with nothing picked, or else the last."""
    names = side_names(state.setting)
    fighting = {each.name for each in state.sides if each.picked}
    vacant = (place for place, name in enumerate(names) if name not in fighting)
    return names.index(side.name) if side.name in names else next(vacant, len(names) - 1)


def with_side(state: State, side: Side, units: list[Data] | None = None) -> Data:
    """The setting with this side in it, and with these units for it."""
    tables, place = list(state.setting["side"]), place_of(state, side)
    tables[place] = side.table | {"unit": units or tables[place].get("unit", [])}
    return _seated(state.setting, tables)


def on_trial(state: State, side: Side, units: list[Data]) -> Stage:
    """A battle in which these are all of the side's units. Raises `InputError` if it cannot be."""
    data = bare(with_side(state, side, units))
    try:
        scenario = loaded(data)
    except InputError:
        scenario = loaded(_berthed(state, data))
    with as_input_error():
        return Stage.set_up(scenario)


def survey(state: State, side: Side, members: Sequence[Member]) -> None:
    """Have the game check and rate members whose entries have changed."""
    if members:
        read_off(on_trial(state, side, gathered(members)), side, members)


def read_off(stage: Stage, side: Side, members: Sequence[Member]) -> None:
    """Take their ratings and their present state from a battle that has not begun."""
    cast, number = stage.cast, stage.scenario.side_number(side.name)
    survivors = survivors_at(stage, side.name)
    classes = {group.name: group for group in cast.groups if group.side == number}
    groups = {u.name: cast.groups[u.group] for u in cast.units if u.side == number and u.group >= 0}
    for key, member in keys_of(members):
        group = classes.get(member.kind) if member.is_class else groups.get(member.name)
        member.ratings = group.summary if group else ""
        if found := survivors.get(key):
            member.now = found.entry


def checked_orders(state: State, side: Side) -> list[str]:
    """They may name any unit that is on a roster, whether or not it fights next."""
    rosters = {each.name: gathered(each.living) for each in state.sides}
    data = bare(with_side(state, side))
    for table in data["side"]:
        table["unit"] = rosters.get(table["name"]) or table["unit"]
    data = _berthed(state, data)
    data["side"][place_of(state, side)]["orders"] = side.table["orders"]
    return loaded(data).orders[place_of(state, side)]
