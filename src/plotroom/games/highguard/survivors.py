"""What a side takes to its next battle."""

from collections import Counter
from typing import Any

from plotroom.games.highguard.records import (
    SYSTEMS,
    UNLIMITED,
    WEAPONS,
    Battle,
    Station,
    System,
    Unit,
)
from plotroom.games.highguard.shipyard import turret_kind
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.units import gather_alike

_DESIGN_KEYS = ("size", "tons", "tl", "crew", "ship_tactics", "pilot", "launch_tubes")


def survivors(battle: Battle, cast: Cast, side: int) -> list[dict[str, Any]]:
    """Ships keep their damage as their new factors. Small craft are refuelled and rearmed."""
    left = [unit for unit in battle.units if unit.side == side and _is_left(unit)]
    carriers = {unit.number for unit in left if unit.design.capacity and unit.has_hangars}
    entries = []
    for unit in left:
        is_carrier = unit.number in carriers
        name = cast.units[unit.number].name if is_carrier else cast.groups[unit.group].name
        entry = {"name": name} | _describe(unit)
        if unit.carrier != NOBODY and unit.carrier in carriers:
            entry["carried_by"] = cast.units[unit.carrier].name
        if is_carrier:
            entry["capacity"] = unit.design.capacity
        entries.append(entry | {"count": 1 if unit.design.is_objective else unit.survivors})
    return _with_room_for_merged_squadrons(gather_alike(entries))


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


def _describe(unit: Unit) -> dict[str, Any]:
    design = unit.design
    is_craft = design.size == 0 and not design.is_objective
    factors = unit.limits if design.is_squadron else unit.factors
    entry: dict[str, Any] = {key: getattr(design, key) for key in _DESIGN_KEYS}
    entry |= {key: getattr(design, f"is_{key}") for key in ("fib", "nuclear", "pulse", "fusion")}
    entry |= {system.key: factors[system] for system in SYSTEMS}
    entry["agility"] = max(0, design.agility - design.power_plant + factors[System.POWER_PLANT])
    entry["agility"] = min(entry["agility"], factors[System.MANEUVER])
    entry["fuel"] = design.fuel if is_craft else unit.fuel
    entry |= _turrets(unit) if any(t.mounts for t in design.turrets) else _batteries(unit)
    entry = {key: value for key, value in entry.items() if value or key in _NEVER_LEFT_OUT}
    if design.is_objective:
        entry["objective"] = {"hits": unit.craft, "stealthed": design.is_stealthed}
    remarks = {
        "marines": design.marines * unit.has_troops,
        "troops": design.troops * unit.has_troops,
        "capacitors": design.capacitor_tons,
        "frozen_watch": unit.has_frozen_watch,
        "spare_bridge": unit.bridges > 1,
        "crew_hits": min(unit.crew_hits, 100),
        "bridge_destroyed": unit.bridges == 0,
        "fire_control_out": not unit.has_fire_control,
    }
    return entry | {key: value for key, value in remarks.items() if value}


_NEVER_LEFT_OUT = (
    *("size", "tl", "maneuver", "power_plant", "agility", "fuel"),
    *("nuclear", "fusion"),  # which are otherwise assumed
)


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
