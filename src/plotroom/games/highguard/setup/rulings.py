"""A referee's changes to a battle under way."""

import dataclasses
from typing import Annotated, Any

from plotroom.games.highguard.condition import capacitor_limit
from plotroom.games.highguard.muster import destroy
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.outcome import give_verdict, is_on_the_field
from plotroom.games.highguard.profile import UNLIMITED, WEAPONS, System
from plotroom.games.highguard.records import Battle, Phase, Station, Unit
from plotroom.games.highguard.sequence import go_on_or_stop
from plotroom.games.highguard.setup.set_up import make_ready
from plotroom.games.highguard.setup.ships import Batteries, Shots
from plotroom.kernel.game import Fate
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Model, about, stated
from plotroom.kernel.vocabulary import assign

_BUILT_IN = ("squadrons", "turrets", "bearing", "unstated")


class UnitValues(Model):
    batteries: Annotated[Batteries | None, about("Those that work: { laser = 2 }.")] = None
    shots: Annotated[Shots | None, about("Left on each small craft: { missile = 3 }.")] = None


def fate(battle: Battle, number: int) -> Fate:
    is_lost = bool(_fate_of(battle.units[number]))
    return Fate(is_lost, {"destroyed": not is_lost})


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    unit, ruled = battle.units[number], stated(values)
    fate, before = _fate_of(unit), clone(unit)
    if fate and not ruled.keys() & {"destroyed", "craft"}:
        raise Mistake(f"it is {fate}. To bring it back, first set its `destroyed` to false.")
    _check_fittings(battle, unit, ruled)
    _check_weapons(unit, values)
    assign(unit, values)
    _count_as_damage(unit, values)
    if "agility" in ruled:
        power = unit.factors[System.POWER_PLANT]
        unit.design = dataclasses.replace(unit.design, agility=unit.agility, power_plant=power)
    if _is_away(before) and not _is_away(unit):
        _call_back(battle, unit, before.station)
    if ruled.get("destroyed") or ruled.get("craft") == 0:
        destroy(unit)
        unit.craft_gained, unit.is_stranded = 0, False
    elif fate or "craft" in ruled:
        _restore(battle, unit)


def _fate_of(unit: Unit) -> str:
    """How it was lost, if it was."""
    if unit.is_destroyed or unit.is_stranded:
        return "destroyed" if unit.is_destroyed else "stranded"
    return "" if unit.survivors else "merged into another squadron"


def _check_fittings(battle: Battle, unit: Unit, ruled: dict[str, Any]) -> None:
    design = unit.design
    if ruled.get("craft", 0) > unit.full_craft:
        raise Mistake(f"its full strength is {unit.full_craft}.", "craft")
    if ruled.get("agility", 0) > (drive := ruled.get("maneuver", unit.factors[System.MANEUVER])):
        raise Mistake(f"that is over its maneuver drive, {drive}. Set that first.", "agility")
    if ruled.get("stored_energy", 0) > (limit := capacitor_limit(battle.rules, unit)):
        problem = f"its capacitors hold {limit:,.0f} EP. To burst them, set `destroyed` to true."
        raise Mistake(problem, "stored_energy")
    if ruled.get("troops") and not (design.marines or design.troops):
        raise Mistake("it never had any. Set its `marines` or `ships_troops`.", "troops")
    if ruled.get("hangars") and not design.capacity:
        raise Mistake("it is not a carrier. Set its `capacity`.", "hangars")
    if "capacity" in ruled:
        _check_capacity(battle, unit, ruled["capacity"])
    if ruled.keys() & {"pulse", "fusion"} and any(turret.mounts for turret in design.turrets):
        raise Mistake("its mounts decide that. Use `reinforce` for other craft.")
    if ruled.get("station") == Station.ABOARD and not _has_a_berth(battle, unit):
        raise Mistake("it has no carrier here with hangars. Restore that first.", "station")


def _check_capacity(battle: Battle, unit: Unit, capacity: int) -> None:
    if capacity and (unit.carrier != NOBODY or not unit.design.size):
        raise Mistake("a carrier is a ship, and is not carried itself.", "capacity")
    own = (each for each in battle.units if each.carrier == unit.number)
    if capacity < (load := sum(each.craft for each in own if each.station == Station.ABOARD)):
        raise Mistake(f"it has {load:,} craft aboard. Launch some first.", "capacity")


def _check_weapons(unit: Unit, values: UnitValues) -> None:
    for weapon in WEAPONS:
        key, turret = weapon.key, unit.design.turrets[weapon]
        factor = getattr(values, key)
        if turret.mounts and (factor or 0) > (most := turret.factors[unit.craft * turret.mounts]):
            raise Mistake(
                f"its craft's own weapons give at most {most}. Set `craft` to bring some back, "
                "or use `reinforce` for better ones.",
                key,
            )
        if getattr(values.batteries, key, None) and not (factor or unit.factors[weapon]):
            raise Mistake(f"these have no factor. Set its `{key}` first.", "batteries", key)
        if getattr(values.shots, key, None) is not None and not turret.mounts:
            raise Mistake("only a small craft's own launchers have shots.", "shots", key)


def _has_a_berth(battle: Battle, unit: Unit) -> bool:
    carrier = battle.units[unit.carrier]
    return unit.carrier != NOBODY and carrier.has_hangars and is_on_the_field(carrier)


def _is_away(unit: Unit) -> bool:
    return unit.has_left or unit.station == Station.CAPTURED


def _call_back(battle: Battle, unit: Unit, away: Station) -> None:
    """It no longer counts as having run, and it brings the craft that left aboard it."""
    unit.has_run = False
    for craft in battle.units:
        if craft.carrier == unit.number and craft.station == away and not craft.has_run:
            craft.station = Station.ABOARD


def _restore(battle: Battle, unit: Unit) -> None:
    """Craft that were lost with their carrier come back in the reserve."""
    unit.craft, unit.craft_gained = unit.craft or unit.full_craft, 0
    unit.is_destroyed = unit.is_stranded = False
    unit.recoverable = min(unit.recoverable, unit.full_craft - unit.craft)
    if unit.station == Station.ABOARD and not _has_a_berth(battle, unit):
        unit.station = Station.RESERVE


def _count_as_damage(unit: Unit, values: UnitValues) -> None:
    """What is lowered can be repaired. What is raised is as good as built in."""
    unit.limits = list(map(max, unit.limits, unit.factors))
    unit.is_damaged |= unit.factors != unit.limits or unit.crew_hits > 0
    for weapon in WEAPONS:
        _set_weapon(unit, weapon, values)


def _set_weapon(unit: Unit, weapon: System, values: UnitValues) -> None:
    armament = unit.weapons[weapon]
    batteries = getattr(values.batteries, weapon.key, None)
    if batteries is None and getattr(values, weapon.key):
        batteries = max(1, armament.batteries)
    if batteries is not None:
        armament.bearing = max(1, armament.bearing + max(0, batteries - armament.installed))
        armament.batteries, armament.installed = batteries, max(batteries, armament.installed)
        unit.is_damaged |= batteries < armament.installed
    if (shots := getattr(values.shots, weapon.key, None)) is not None:
        armament.shots = shots
        turrets = list(unit.design.turrets)
        if turrets[weapon].shots == UNLIMITED or turrets[weapon].shots < shots:
            turrets[weapon] = dataclasses.replace(turrets[weapon], shots=shots)
            unit.design = dataclasses.replace(unit.design, turrets=tuple(turrets))


def detach(unit: dict[str, Any]) -> dict[str, Any]:
    """Craft arrive launched, without a carrier."""
    return {key: value for key, value in unit.items() if key not in ("carried_by", "launched")}


def amend(battle: Battle, rules: Rules) -> None:
    changed = [key for key in _BUILT_IN if getattr(rules, key) != getattr(battle.rules, key)]
    if changed or rules.squadron.size != battle.rules.squadron.size:
        name = changed[0] if changed else "squadron.size"
        raise Mistake(f"{name} shaped the units, so it cannot change in mid-battle.")
    battle.rules = rules
    make_ready(battle)
    clock = battle.clock
    if clock.phase != Phase.AFTERMATH:
        return
    was_over = clock.is_over
    clock.resume()
    go_on_or_stop(battle)
    if clock.phase != Phase.AFTERMATH:
        for unit in battle.units:
            unit.craft_gained, unit.is_stranded = 0, False
    elif was_over:
        give_verdict(battle)
