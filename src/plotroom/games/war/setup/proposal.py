"""A war for some sectors, with factions, capitals and fleets from their allegiances and economy."""

import bisect
import itertools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from plotroom.formats import sectors
from plotroom.formats.importer import Assumed, Data, Reading
from plotroom.games.war.economy import income
from plotroom.games.war.options import YEAR, Rules
from plotroom.games.war.setup.atlas import Atlas, Sector, atlas_of, clean
from plotroom.games.war.setup.charters import design_of
from plotroom.games.war.setup.navies import prewar_counts
from plotroom.games.war.setup.realms import Realm
from plotroom.games.war.setup.sides import Side, standard_navy
from plotroom.kernel.schema import LONGEST_NAME, fold

# Official sectors' own files leave these codes unnamed.
_POWERS = {"Im": "Imperium", "Zh": "Zhodani", "So": "Solomani", "As": "Aslan", "Hv": "Hivers"}
_POWERS |= {"Kk": "K'kree", "SwCf": "Sword Worlds", "DaCf": "Darrians"}


@dataclass(frozen=True)
class Map:
    path: Path
    table: Data  # for `[[sector]]`
    metadata: sectors.Metadata


def propose(readings: Sequence[Reading], folder: Path, rules: Rules) -> Data:
    """For a file in `folder`. Sectors that do not say where they lie are set side by side."""
    maps: list[Map] = [reading.found for reading in readings]
    east = max((each.table.get("x", -1) for each in maps), default=0)
    files: list[object] = []
    tables = []
    for each in maps:
        file, place = _relative(each.path, folder), {}
        if len(maps) > 1 and "x" not in each.table:
            east += 1
            place = {"x": east, "y": maps[0].table.get("y", 0)}
        files.append({"file": file} | place if place else file)
        tables.append(Sector.model_validate(each.table | place))
    atlas, metadata = atlas_of(tuple(tables)), sectors.Metadata()
    for each in maps:
        metadata = metadata.filled_from(each.metadata)
    names = ", ".join(table.name for table in tables)
    scenario = {"title": f"A war in {names}"[:200], "rounds": 20 * YEAR, "sectors": files}
    return scenario | {"side": _sides(atlas, metadata, rules)}


def _relative(path: Path, folder: Path) -> str:
    path, folder = path.resolve(), folder.resolve()
    if path.parent == Path(__file__).resolve().parents[1] / "maps":
        return f"war/{path.stem}"
    is_on_one_drive = path.anchor == folder.anchor
    return Path(os.path.relpath(path, folder) if is_on_one_drive else path).as_posix()


def _sides(atlas: Atlas, metadata: sectors.Metadata, rules: Rules) -> list[Data]:
    paid = [income(rules.economy, system, False) for system in atlas.systems]
    states: dict[str, list[str]] = {}
    namesakes: dict[str, str] = {}  # sectors from different hands give one state different codes
    for code in atlas.allegiances:
        if state := sectors.state_of(code, metadata):
            name = metadata.allegiances.get(state, sectors.Allegiance("")).name or state
            states.setdefault(namesakes.setdefault(name, state), []).append(code)
    worlds = {
        s: [n for code in codes for n in atlas.allegiances[code]] for s, codes in states.items()
    }
    worth = {state: sum(paid[world] for world in held) for state, held in worlds.items()}
    ranked = sorted(states, key=lambda state: (-worth[state], -len(worlds[state])))
    least = max(
        rules.new.least_income, max(worth.values(), default=0) * rules.new.least_percent / 100
    )
    powers = [state for state in ranked[: rules.new.most_factions] if worth[state] >= least]
    if len(powers) < 2 <= len(ranked):
        powers = ranked[:2]
    if len(powers) < 2:
        claims = _civil_war(atlas, worlds[ranked[0]] if ranked else range(len(paid)), paid)
    else:
        names = _names({state: states[state] for state in powers}, metadata)
        claims = [
            ({"name": name, "allegiances": sorted(states[state])}, worlds[state])
            for name, state in zip(names, powers, strict=True)
        ]
    return [_side(atlas, rules, claim, held) for claim, held in claims]


def _names(states: dict[str, list[str]], metadata: sectors.Metadata) -> list[str]:
    """`Third Imperium, Domain of Deneb` is the Third Imperium. Like names are numbered."""
    names = []
    for state, codes in states.items():
        known = (metadata.allegiances.get(code) for code in (state, *codes))
        name = next((each.name for each in known if each and each.name), _POWERS.get(state, state))
        names.append(clean(name.partition(",")[0])[: LONGEST_NAME - 10] or state)
    taken = [*map(fold, names), "draw", "referee", "all"]
    return [
        f"{name} {place + 1}" if taken.count(fold(name)) > 1 else name
        for place, name in enumerate(names)
    ]


def _civil_war(
    atlas: Atlas, worlds: Sequence[int], paid: list[float]
) -> list[tuple[Data, list[int]]]:
    """Where there is one state or none, its spinward worlds fight its trailing ones."""
    ordered = sorted(worlds, key=lambda world: atlas.sites[world].location)
    weights = list(itertools.accumulate(paid[world] + 0.01 for world in ordered))
    cut = min(max(bisect.bisect(weights, weights[-1] / 2), 1), len(ordered) - 1) if weights else 0
    halves = {"Spinward": ordered[:cut], "Trailing": ordered[cut:]}
    return [
        ({"name": name, "worlds": [atlas.names[world] for world in held]}, held)
        for name, held in halves.items()
    ]


def _side(atlas: Atlas, rules: Rules, claim: Data, worlds: list[int]) -> Data:
    if not worlds:
        return claim
    side = Side(name="Side")
    realm = Realm(atlas, rules, side, worlds)
    table = claim | {"capital": atlas.names[realm.capital]}
    if seats := [n for n in worlds if atlas.sites[n].rank > 1 and n != realm.capital][:100]:
        table["regional_capitals"] = [atlas.names[world] for world in seats]
    if sum(realm.paid.values()) < rules.new.least_income:
        table["off_map_income"] = rules.new.subsidy
    limits, step = rules.yards.jump_limits, realm.tech_level - rules.yards.least_tech_level
    jump = max(limits[min(max(step, 0), len(limits) - 1)], rules.new.least_jump)
    units = [
        unit.model_copy(update={"standard": False, "jump": min(unit.jump or 0, jump)})
        for unit in (each.under(rules) for each in standard_navy())
    ]
    given = {
        key: table[key]
        for key in ("capital", "regional_capitals", "off_map_income")
        if key in table
    }
    realm = Realm(atlas, rules, side.model_copy(update=given | {"unit": units}), worlds)
    counts = prewar_counts(realm, [design_of(unit, 0, rules) for unit in units])
    for key in ("doctrine", "aggressiveness", "leader", "off_map_income"):
        table.setdefault(key, Assumed(side.model_dump(mode="json")[key]))
    table["unit"] = [
        {"name": unit.name, "count": count} | unit.model_dump(mode="json", exclude_defaults=True)
        for unit, count in zip(units, counts, strict=True)
    ]
    return table
