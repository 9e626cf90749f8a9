"""A scenario lists like units as one entry, and a roster has each on its own."""

import copy
import itertools
import json
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from plotroom.campaign.records import Data, Member
from plotroom.kernel.schema import fold
from plotroom.kernel.units import usual_names
from plotroom.referee.stage import Stage


class Single(NamedTuple):
    name: str
    entry: Data
    place: int  # of the entry that it came from, in its side's list
    is_class: bool = False


def sides_after(stage: Stage) -> list[Data]:
    """The `side` list of the scenario that would follow."""
    game, house = stage.scenario.game, stage.scenario.house
    sides = [
        {key: value for key, value in table.items() if key not in house.stats}
        | {"unit": game.survivors(stage.battle, stage.cast, number)}
        for number, table in enumerate(stage.scenario.to_data()["side"])
    ]
    plain: list[Data] = json.loads(json.dumps(game.aftermath(stage.battle, stage.cast, sides)))
    return plain


def survivors_of(stage: Stage, table: Data) -> dict[str, Single]:
    """By name, from one of `sides_after`."""
    side, game = stage.scenario.side_number(table["name"]), stage.scenario.game
    alive: defaultdict[str, list[str]] = defaultdict(list)
    own = {u.name: n for n, u in enumerate(stage.cast.units) if u.side == side and u.group >= 0}
    for name, number in own.items():
        if not ((fate := game.fate(stage.battle, number)) and fate.is_destroyed):
            alive[fold(stage.cast.groups[stage.cast.units[number].group].name)].append(name)

    def names_in(entry: Data) -> list[str]:
        """A game may leave out names that go without saying, or give none at all."""
        pool, count = alive[fold(entry["name"])], entry.get("count", 1)
        usual = usual_names(entry["name"], count)
        names: list[str] = entry.get("names") or (usual if {*usual} <= {*own} else pool[:count])
        taken = set(names)
        pool[:] = (name for name in pool if name not in taken)
        return names

    singles = _split(stage, ((entry, names_in(entry)) for entry in table.get("unit", ())))
    return {single.name: single for single in singles}


def survivors_at(stage: Stage, side: str) -> dict[str, Single]:
    tables = (table for table in sides_after(stage) if table["name"] == side)
    return next((survivors_of(stage, table) for table in tables), {})


def as_written(stage: Stage, side: int, survivors: dict[str, Single]) -> list[Single]:
    """A side's units before the battle. Its `survivors` say how a `count` was shared out."""
    members, groups = defaultdict(list), defaultdict[str, deque[int]](deque)
    for unit in stage.cast.units:
        members[unit.group].append(unit.name)
    for number, group in enumerate(stage.cast.groups):
        if group.side == side:
            groups[fold(group.name)].append(number)

    def names_in(entry: Data) -> list[str]:
        alike = groups[fold(entry["name"])]
        return members[alike.popleft()] if alike else []

    entries = stage.scenario.to_data()["side"][side].get("unit", ())
    singles = _split(stage, ((entry, names_in(entry)) for entry in entries))
    by_entry = itertools.groupby(singles, lambda single: single.place)
    return [each for n, own in by_entry for each in _shared_out(entries[n], [*own], survivors)]


def _shared_out(entry: Data, singles: list[Single], survivors: dict[str, Single]) -> list[Single]:
    """The game may have divided the entry by its `count`, or else by some other number."""
    if any(single.is_class or single.name not in survivors for single in singles):
        return singles
    parts = [survivors[single.name].entry for single in singles]
    numbers = (key for key in entry if all(type(part.get(key)) is int for part in parts))
    divided = [key for key in numbers if sum(part[key] for part in parts) == entry[key]]
    keys = ["count"] if "count" in divided else ["count", *divided]
    return [
        single._replace(entry=single.entry | {key: part[key] for key in keys})
        for single, part in zip(singles, parts, strict=True)
    ]


def _split(stage: Stage, named: Iterable[tuple[Data, list[str]]]) -> Iterator[Single]:
    """A clause's stat may have a list, with a value for each unit."""
    stats, classes = stage.scenario.house.stats, set[str]()
    starts = {key: stat.start for key, stat in stats.items() if stat.of == "unit"}
    for place, (entry, names) in enumerate(named):
        if not names:
            classes.add(name := free_name(entry["name"], classes))
            yield Single(name, entry, place, is_class=True)
        for index, name in enumerate(names):
            own = starts | {key: value for key, value in entry.items() if key != "names"}
            own |= {key: own[key][index] for key in starts if isinstance(own[key], list)}
            own["count"] = entry.get("count", 1) // len(names)
            yield Single(name, copy.deepcopy(own), place)


def free_name(name: str, taken: set[str]) -> str:
    numbered = (f"{name} {serial}" for serial in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in taken)


def keys_of(members: Iterable[Member]) -> Iterator[tuple[str, Member]]:
    """The name that each has among the survivors. A whole class is known only by its kind."""
    classes = set[str]()
    for member in members:
        if member.is_class:
            classes.add(key := free_name(member.kind, classes))
        yield key if member.is_class else member.name, member


def gathered(members: Iterable[Member]) -> list[Data]:
    """A side's `unit` list."""
    entries: dict[object, Data] = {}
    for member in members:
        if member.is_class:
            entries[member.number] = dict(member.entry)
            continue
        blank = member.entry | {"count": 0, "names": []}
        entry = entries.setdefault((member.batch, json.dumps(blank, sort_keys=True)), blank)
        entry["count"] += member.entry["count"]
        entry["names"].append(member.name)
    return list(entries.values())
