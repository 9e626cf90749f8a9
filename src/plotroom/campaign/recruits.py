"""New units, on their way on to a roster."""

import itertools
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from plotroom.campaign import muster
from plotroom.campaign.condition import differences, undamaged, with_values
from plotroom.campaign.entries import Single, as_written, free_name, survivors_at
from plotroom.campaign.naming import is_called, named, of_class, split_count
from plotroom.campaign.records import Data, Member, Side, State
from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.schema import LONGEST_NAME, as_input_error, fold
from plotroom.kernel.units import require_room
from plotroom.referee.stage import Stage
from plotroom.scenarios.document import fold_keys
from plotroom.scenarios.draft import read_value
from plotroom.scenarios.importing import import_units
from plotroom.scenarios.library import for_library, for_scenario
from plotroom.scenarios.scenario import Source, load

MOST_MEMBERS = 20_000  # of a side, the lost included
MOST_SIDES = 50

Recruits = str | Mapping[str, object]
"""So many of a class, as in `2 Cruiser`; or a unit's table, as data or as inline TOML."""


class Offer(NamedTuple):
    entry: Data
    size: int = 1  # the `count` that makes one unit
    is_by_default: bool = True  # whether it joins when no class is named


def enrol(state: State, side: Side, singles: Sequence[Single]) -> list[Member]:
    with as_input_error():
        require_room(len(side.members) + len(singles), MOST_MEMBERS, "units")
    batches = {place: state.next_serial() for place in dict.fromkeys(s.place for s in singles)}
    members = [
        Member(
            number=state.next_serial(),
            name=single.name,
            is_class=single.is_class,
            entry=single.entry,
            batch=batches[single.place],
        )
        for single in singles
    ]
    side.members += members
    return members


def enrol_side(state: State, side: Side, stage: Stage) -> list[Member]:
    """All that it has in a battle that has not begun."""
    number = stage.scenario.side_number(side.name)
    members = enrol(state, side, as_written(stage, number, survivors_at(stage, side.name)))
    muster.read_off(stage, side, members)
    for member in members:
        member.sound = undamaged(state.refit, member.now)
        state.note(member, "joined")
    return members


def add(
    state: State, name: str, recruits: Sequence[Recruits], source: Source | None, names: list[str]
) -> str:
    side = next((each for each in state.sides if fold(each.name) == fold(name)), None)
    if side is None:
        raise InputError(
            f"{unknown('side', name, (each.name for each in state.sides))} "
            "Give --new-side to bring it into the campaign."
        )
    on_offer = None if source is None else _offered_by(state, source, side)
    if not (recruits or on_offer):
        raise InputError('Say what to add, as in "2 Cruiser".')
    entries = [_entry_for(state, side, each, on_offer) for each in recruits]
    entries = entries or [offer.entry for offer in on_offer or () if offer.is_by_default]
    if names and len(entries) != 1:
        raise InputError("Names can be given to one class at a time.")
    if names:
        count = entries[0].get("count", 1)
        is_short = isinstance(count, int) and count < len(names)
        entries[0] |= {"names": names} | ({"count": len(names)} if is_short else {})
    stage = muster.on_trial(state, side, entries)
    own_names = {fold(str(name)) for entry in entries for name in entry.get("names", ())}
    old, written = list(side.members), _ties_of(state, entries)
    members = enrol_side(state, side, stage)
    members = [_with_its_class(state, side, old, member) for member in members]
    name_apart(old, [member for member in members if member not in old], own_names)
    for member in members:
        member.entry |= written.get(member.kind, {})
    return f"Added {named(members)} to {side.name}."


def _with_its_class(state: State, side: Side, old: list[Member], new: Member) -> Member:
    """Where a member is a whole class, more of the same are counted with it."""
    for member in (each for each in old if each.is_class and each.status != "lost"):
        apart = (each.need(state.refit) for each in differences(member.now, new.now))
        if member.kind == new.kind and set(apart) <= {None, "replacements"}:
            side.members.remove(new)
            count = {"count": member.now["count"] + new.now["count"]}
            member.entry, member.now = member.entry | count, member.now | count
            member.sound = member.sound | count
            state.note(member, f"{new.now['count']:,} more joined")
            return member
    return new


def new_side(state: State, name: str) -> None:
    """It starts where the side that it relieves did, with none of that one's orders."""
    if any(fold(side.name) == fold(name) for side in state.sides):
        raise InputError(f"There is already a side called {quote(name)}.")
    if len(state.sides) == MOST_SIDES:
        raise InputError(f"A campaign may have {MOST_SIDES} sides at most.")
    place = muster.place_of(state, side := Side(table={"name": name}))
    model = state.setting["side"][place]
    side.table = {k: v for k, v in model.items() if k not in ("unit", "orders")} | side.table
    side.table["name"] = muster.on_trial(state, side, model["unit"]).scenario.sides[place]
    state.sides.append(side)


def _ties_of(state: State, entries: list[Data]) -> dict[str, Data]:
    """What a trial may have taken from each class, since its carrier is already on the roster."""
    changes = ((entry, differences(state.game.detach(entry), entry)) for entry in entries)
    return {
        str(entry["name"]): {str(each.place[0]): each.now for each in ties if each.now is not None}
        for entry, ties in changes
    }


def name_apart(old: list[Member], new: list[Member], own_names: set[str]) -> None:
    """Not even a lost unit's name is used again. A class goes on from its highest number."""
    taken = {fold(member.name) for member in old}
    serials = {m.kind: itertools.count(len(of_class(old, m.kind)) + 1) for m in new}
    known = {fold(member.kind) for member in old}
    for member in new:
        if fold(member.name) in own_names & taken:
            raise InputError(f"The name {quote(member.name)} is taken.")
        if member.is_class:
            member.name = free_name(member.kind, {each.name for each in old})
        elif fold(member.name) not in own_names and (
            fold(member.kind) in known or fold(member.name) in taken
        ):
            names = (f"{member.kind[: LONGEST_NAME - 6]} {n}" for n in serials[member.kind])
            member.name = next(name for name in names if fold(name) not in taken | own_names)
        taken.add(fold(member.name))


def classes_of(state: State, side: Side) -> list[Data]:
    """One of each class on a roster, as it was when sound, and with no stat that it has earned."""
    classes: dict[str, Data] = {}
    for member in sorted(side.members, key=lambda each: -each.sound.get("count", 1)):
        if fold(member.kind) not in classes:
            worn = differences(member.sound, member.now)
            sound = ((each.place, each.was) for each in worn if each.need(state.game.refit))
            entry = state.game.detach(with_values(member.entry, sound))
            classes[fold(member.kind)] = entry | ({"count": 1} if member.is_class else {})
    return list(classes.values())


def _offered_by(state: State, source: Source, side: Side) -> list[Offer]:
    """Those that a scenario gives by default are its side of the same name, or the same place."""
    path = Path(source) if isinstance(source, str | os.PathLike) else None
    if path and os.path.isfile(path) and path.suffix.lower() != ".toml":  # noqa: PTH113 - any name
        units = import_units(path, state.game).units
        return [Offer(for_scenario(for_library(unit, None), state.game)) for unit in units]
    scenario = load(source)
    if scenario.game.name != state.game.name:
        raise InputError(f"{scenario.name}: is for {scenario.game.name}, not {state.game.name}.")
    names, stage = list(map(fold, scenario.sides)), Stage.set_up(scenario)
    place = min(muster.place_of(state, side), len(names) - 1)
    own = names.index(fold(side.name)) if fold(side.name) in names else place
    offers = []
    for number, table in enumerate(scenario.to_data()["side"]):
        singles = as_written(stage, number, survivors_at(stage, table["name"]))
        sizes = {s.place: s.entry["count"] for s in reversed(singles) if not s.is_class}
        for index, entry in enumerate(table.get("unit", ())):
            offers.append(Offer(entry, sizes.get(index, 1), number == own))
    return sorted(offers, key=lambda offer: not offer.is_by_default)


def _entry_for(state: State, side: Side, recruits: Recruits, offers: list[Offer] | None) -> Data:
    if not isinstance(recruits, str) or recruits.lstrip().startswith("{"):
        if not isinstance(table := read_value(recruits), Mapping):
            raise InputError(f"Cannot read {quote(recruits)}. The form is: {{name='Picket', ...}}")
        entry: Data = fold_keys(table, "add")
        return entry
    if offers is None:
        classes = (entry for each in (side, *state.sides) for entry in classes_of(state, each))
        offers = [Offer(entry, entry["count"]) for entry in classes]
    for count, kind in ((None, recruits), split_count(recruits)):
        for entry, size, _ in (each for each in offers if is_called(each.entry["name"], kind)):
            unnamed = {k: v for k, v in state.game.detach(entry).items() if k != "names"}
            return unnamed | {"count": size * (1 if count is None else count)}
    raise InputError(unknown("class", kind, (offer.entry["name"] for offer in offers)))
