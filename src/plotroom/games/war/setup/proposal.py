"""A war for some sectors, with camps, capitals and fleets from their allegiances and economy."""

import bisect
import itertools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from plotroom.formats import sectors
from plotroom.formats.importer import Assumed, Data, Reading
from plotroom.games.war.economy import income
from plotroom.games.war.options import YEAR, Rules
from plotroom.games.war.setup.atlas import Atlas, Sector, atlas_of
from plotroom.games.war.setup.camps import Camp, State, camps_of, income_of, states_of
from plotroom.games.war.setup.charters import design_of
from plotroom.games.war.setup.navies import prewar_counts
from plotroom.games.war.setup.realms import Realm
from plotroom.games.war.setup.sides import Side, standard_navy
from plotroom.kernel.schema import Mistake

_LARGEST_SCALE = 10**4
_SMALL_SCALES = (0.1, 0.01)
_MOST_OFF_MAP = 100_000  # that a side may be given


@dataclass(frozen=True)
class Map:
    path: Path
    table: Data  # for `[[sector]]`
    metadata: sectors.Metadata


class _War(NamedTuple):
    description: str
    sides: list[Data]
    is_subsidized: bool
    """Whether the worlds of some side are too poor to keep a navy."""


def propose(readings: Sequence[Reading], folder: Path, rules: Rules) -> Reading:
    """For a file in `folder`. Sectors that do not say where they lie are set side by side."""
    maps: list[Map] = [reading.found for reading in readings]
    east = max((each.table.get("x", -1) for each in maps), default=0)
    files: list[object] = []
    tables, warnings = [], []
    for each in maps:
        file, place = _relative(each.path, folder), {}
        if len(maps) > 1 and "x" not in each.table:
            east += 1
            place = {"x": east, "y": maps[0].table.get("y", 0)}
            warnings.append(
                f"{each.table['name']} does not say where it lies, so it is put at x = {east}, "
                f"y = {place['y']}. Its XML may tell."
            )
        files.append({"file": file} | place if place else file)
        tables.append(Sector.model_validate(each.table | place))
    atlas, metadata = atlas_of(tuple(tables)), sectors.Metadata()
    for each in maps:
        metadata = metadata.filled_from(each.metadata)
    names = ", ".join(table.name for table in tables)
    scenario: Data = {"title": f"A war in {names}"[:200]}
    if len(atlas.systems) < 2:
        worlds = "only one world" if atlas.systems else "no worlds"
        raise Mistake(f"{names} has {worlds}, and a war needs two.")
    scale, (description, sides, _) = _war_to_scale(atlas, metadata, rules)
    scenario |= {"description": description, "rounds": 20 * YEAR, "sectors": files}
    if scale != 1:
        scenario["rules"] = _worth_of_a_point(rules, scale)
    if scale > 1:
        warnings.append(
            f"These worlds could pay for over {rules.new.most_squadrons:,} squadrons, so all "
            f"incomes and fleets are scaled down {scale:,} times."
        )
    elif scale < 1:
        description += f" These worlds are poor, so incomes are scaled up {1 / scale:,.0f} times."
    if codes := [side["name"] for side in sides if side["name"] in side.get("allegiances", ())]:
        description += f" The map gives no name for {', '.join(codes)}: change each side's `name`."
    if bare := [m.table["name"] for m in maps if not m.table.keys() & {"x", "subsectors"}]:
        description += f" No XML came with {', '.join(bare)}, to give its place and subsectors."
    return Reading([], scenario | {"side": sides}, warnings, summary=description)


def _war_to_scale(atlas: Atlas, metadata: sectors.Metadata, rules: Rules) -> tuple[float, _War]:
    """Incomes are divided by tens until the fleets fit, or multiplied until all can pay."""
    scale, war = 1, _war(atlas, metadata, rules)
    while _squadrons(war.sides) > rules.new.most_squadrons and scale < _LARGEST_SCALE:
        scale *= 10
        war = _war(atlas, metadata, _scaled(rules, scale))
    if (excess := _squadrons(war.sides) / rules.new.most_squadrons) > 1:
        for unit in (unit for side in war.sides for unit in side.get("unit", ())):
            unit["count"] = int(unit["count"] / excess)
    for smaller in _SMALL_SCALES if scale == 1 and war.is_subsidized else ():
        richer = _war(atlas, metadata, _scaled(rules, smaller))
        if _squadrons(richer.sides) > rules.new.most_squadrons / 10:
            break
        if not richer.is_subsidized:
            return smaller, richer
    return scale, war


def _squadrons(sides: list[Data]) -> int:
    return sum(unit["count"] for side in sides for unit in side.get("unit", ()))


def _worth_of_a_point(rules: Rules, scale: float) -> dict[str, Data]:
    """The house rules that divide incomes and yards alike."""
    return {
        "economy": {"megacredits_per_point": round(rules.economy.megacredits_per_point * scale)},
        "yards": {"tons_per_point": round(rules.yards.tons_per_point * scale)},
    }


def _scaled(rules: Rules, scale: float) -> Rules:
    changes = _worth_of_a_point(rules, scale).items()
    groups = {name: getattr(rules, name).model_copy(update=rule) for name, rule in changes}
    return rules.model_copy(update=groups)


def _relative(path: Path, folder: Path) -> str:
    path, folder = path.resolve(), folder.resolve()
    if path.parent == Path(__file__).resolve().parents[1] / "maps":
        return f"war/{path.stem}"
    is_on_one_drive = path.anchor == folder.anchor
    return Path(os.path.relpath(path, folder) if is_on_one_drive else path).as_posix()


def _war(atlas: Atlas, metadata: sectors.Metadata, rules: Rules) -> _War:
    paid = [income(rules.economy, system, False) for system in atlas.systems]
    states = states_of(atlas, metadata, paid)
    if len(states) < 2:
        is_divisible = bool(states) and len(states[0].worlds) > 1
        worlds = states[0].worlds if is_divisible else range(len(paid))
        whose = f"the worlds of {states[0].name}" if is_divisible else "its worlds"
        halves = _civil_war(atlas, worlds, paid)
        return _War(
            f"The map has no two states, so {whose} are split down the middle.",
            [_side(atlas, rules, *half) for half in halves],
            any(sum(paid[world] for world in held) < rules.new.least_income for _, held in halves),
        )
    camps = camps_of(states, atlas, rules.new)
    sides = []
    for camp, enemy in (camps, camps[::-1]):
        leader, *allies = camp
        sides.append(_state_side(atlas, rules, leader, _heartland(camp, enemy, rules)))
        sides += (_state_side(atlas, rules, ally, {"ally_of": leader.name}) for ally in allies)
    sides.insert(1, sides.pop(len(camps[0])))  # the two leaders come first
    is_poor = any(state.income < rules.new.least_income for camp in camps for state in camp)
    return _War(_describe(camps, states), sides, is_poor)


def _heartland(camp: Camp, enemy: Camp, rules: Rules) -> Data:
    """A great power has only its frontier on the map. The rest of it pays towards the war."""
    lack = round(income_of(enemy) * rules.new.heartland_percent / 100 - income_of(camp))
    return (
        {"off_map_income": min(lack, _MOST_OFF_MAP)} if camp[0].is_great_power and lack > 0 else {}
    )


def _describe(camps: tuple[Camp, Camp], states: list[State]) -> str:
    def listed(states: list[State]) -> str:
        more = [f"{len(states) - 12} more"] if len(states) > 12 else []
        return ", ".join([*(state.name for state in states[:12]), *more])

    ours, theirs = (c[0].name + (f" (with {listed(c[1:])})" if c[1:] else "") for c in camps)
    neutrals = [state for state in states if state not in camps[0] + camps[1]]
    return f"{ours} against {theirs}." + (f" Neutral: {listed(neutrals)}." if neutrals else "")


def _state_side(atlas: Atlas, rules: Rules, state: State, more: Data) -> Data:
    claim = {"name": state.name, "allegiances": sorted(state.codes) + sorted(state.clients)}
    clients = [world for code in state.clients for world in atlas.allegiances[code]]
    return _side(atlas, rules, claim | more, state.worlds, clients)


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


def _side(
    atlas: Atlas, rules: Rules, claim: Data, worlds: list[int], clients: Sequence[int] = ()
) -> Data:
    if not worlds:
        return claim
    side = Side(name="Side")
    realm = Realm(atlas, rules, side, worlds)
    table = claim | {"capital": atlas.names[realm.capital]}
    if seats := [n for n in worlds if atlas.sites[n].rank > 1 and n != realm.capital][:100]:
        table["regional_capitals"] = [atlas.names[world] for world in seats]
    if sum(realm.paid.values()) < rules.new.least_income:
        table["off_map_income"] = max(rules.new.subsidy, table.get("off_map_income", 0))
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
    realm = Realm(
        atlas, rules, side.model_copy(update=given | {"unit": units}), [*worlds, *clients]
    )
    counts = prewar_counts(realm, [design_of(unit, 0, rules) for unit in units])
    for key in ("doctrine", "aggressiveness", "leader", "off_map_income"):
        table.setdefault(key, Assumed(side.model_dump(mode="json")[key]))
    table["unit"] = [
        {"name": unit.name, "count": count} | unit.model_dump(mode="json", exclude_defaults=True)
        for unit, count in zip(units, counts, strict=True)
    ]
    return table
