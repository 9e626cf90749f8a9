"""What a side takes to its next battle."""

from collections import Counter
from typing import Any

from plotroom.games.highguard.condition import spare_power
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.profile import UNLIMITED, WEAPONS, System
from plotroom.games.highguard.records import Battle, Station, Unit
from plotroom.games.highguard.setup.ships import Ship
from plotroom.games.highguard.setup.shipyard import turret_kind
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.refit import Refit
from plotroom.kernel.units import gather_alike, survivor, usual_names
from plotroom.kernel.vocabulary import carried

_OTHERWISE_ASSUMED = (
    "size",
    "tl",
    "maneuver",
    "power_plant",
    "agility",
    "fuel",
    "nuclear",
    "fusion",
)


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """Ships keep their damage as their new factors. Small craft are refuelled and rearmed."""
    left = [unit for unit in battle.units if unit.side == side and _is_left(unit)]
    carriers = {unit.number for unit in left if unit.design.capacity and unit.has_hangars}
    entries = []
    for unit in left:
        entry = survivor(cast, unit.number) | _describe(unit, battle.rules)
        if unit.number in carriers:  # a class of its own, so that its craft can name it
            entry |= {"name": cast.units[unit.number].name, "capacity": unit.design.capacity}
        if unit.carrier in carriers:
            entry["carried_by"] = cast.units[unit.carrier].name
        if unit.design.is_squadron:  # two that are under strength must not be gathered into one
            is_full = unit.survivors == battle.rules.squadron.size
            entry["strength"] = unit.survivors, NOBODY if is_full else unit.number
        entries.append(entry)
    units = gather_alike(entries)
    for each in units:
        if "strength" in each:
            each.setdefault("names", usual_names(each["name"], each["count"]))
            each["count"] *= each.pop("strength")[0]
    return _with_room_for_merged_squadrons(units)


def _is_left(unit: Unit) -> bool:
    return unit.survivors > 0 and unit.station != Station.CAPTURED and not unit.is_wrecked_craft


def _with_room_for_merged_squadrons(units: list[dict[str, Any]]) -> list[dict[str, Any]]:
    loads: Counter[str] = Counter()
    for unit in units:
        loads[unit.get("carried_by", "")] += unit["count"]
    for unit in units:
        if "capacity" in unit:
            unit["capacity"] = max(unit["capacity"], loads[unit["name"]])
    return units


def _describe(unit: Unit, rules: Rules) -> dict[str, Any]:
    design = unit.design
    is_craft = design.size == 0 and not design.is_objective
    entry = carried(unit, Ship) | {
        "agility": max(0, min(spare_power(unit), unit.factors[System.MANEUVER])),
        "fuel": design.fuel if is_craft else unit.fuel,
        "marines": design.marines * unit.has_troops,
        "troops": design.troops * unit.has_troops,
        "crew_hits": min(unit.crew_hits, 100),
        "capacity": 0,
        "spare_bridge": unit.bridges > 1,
        "bridge_destroyed": unit.bridges == 0,
        "fire_control_out": not unit.has_fire_control,
        "squadron": design.is_squadron or not (is_craft and rules.squadrons),
    }
    entry |= _turrets(unit) if any(t.mounts for t in design.turrets) else _batteries(unit)
    if design.is_objective:
        entry["objective"] = {"hits": unit.craft, "stealthed": design.is_stealthed}
    return {key: value for key, value in entry.items() if _needs_saying(key, value)}


def _needs_saying(key: str, value: Any) -> bool:
    default = Ship.model_fields[key].default
    return key in _OTHERWISE_ASSUMED or value not in (default or 0, {})


def _batteries(unit: Unit) -> dict[str, Any]:
    armed = {weapon.key: unit.weapons[weapon] for weapon in WEAPONS if unit.factors[weapon]}
    return {
        "batteries": {key: each.batteries for key, each in armed.items()},
        "bearing": {key: min(each.batteries, each.bearing) for key, each in armed.items()},
    }


def _turrets(unit: Unit) -> dict[str, Any]:
    design = unit.design
    fitted = {weapon: design.turrets[weapon] for weapon in WEAPONS if design.turrets[weapon].mounts}
    mounts = {
        turret_kind(weapon, design.is_pulse, design.is_fusion): turret.mounts
        for weapon, turret in fitted.items()
    }
    shots = {w.key: turret.shots for w, turret in fitted.items() if turret.shots != UNLIMITED}
    return {weapon.key: 0 for weapon in WEAPONS} | {"mounts": mounts, "shots": shots}


REFIT = Refit(
    damage=("crew_hits", "bridge_destroyed", "fire_control_out"),
    stores=("fuel", "shots"),
    lasting=("carried_by",),
)
