"""A referee's changes to a battle under way."""

import dataclasses
from typing import Annotated, Any

from plotroom.formats.ehex import Factor
from plotroom.games.highguard.condition import capacitor_limit
from plotroom.games.highguard.muster import destroy
from plotroom.games.highguard.options import Rules, Small
from plotroom.games.highguard.outcome import give_verdict, is_on_the_field
from plotroom.games.highguard.records import (
    SYSTEMS,
    UNLIMITED,
    WEAPONS,
    Battle,
    Phase,
    Station,
    System,
    Unit,
)
from plotroom.games.highguard.sequence import go_on_or_stop
from plotroom.games.highguard.set_up import call_the_roll
from plotroom.games.highguard.ships import Batteries, Factors, Shots, Tons
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, Whole, between, stated

_BUILT_IN = ("squadrons", "turrets", "bearing", "unstated")


class UnitValues(Factors):
    batteries: Batteries | None = None
    shots: Shots | None = None
    agility: Factor | None = None
    fuel: Tons | None = None
    stored_energy: Tons | None = None
    crew_hits: Small | None = None
    bridges: Annotated[Whole, between(0, 2)] | None = None
    fire_control: bool | None = None
    hangars: bool | None = None
    frozen_watch: bool | None = None
    troops: bool | None = None
    craft: Small | None = None
    destroyed: bool | None = None
    station: Station | None = None


def set_values(battle: Battle, number: int, values: UnitValues) -> None:
    """A factor that is lowered counts as damage, which can be repaired."""
    unit = battle.units[number]
    _check_that_it_is_there(unit, values)
    _check_fittings(battle.rules, unit, values)
    _check_weapons(unit, values)
    if values.station is not None:
        _move(battle, unit, values.station)
    for system in SYSTEMS:
        if (factor := getattr(values, system.key)) is not None:
            unit.factors[system], unit.limits[system] = factor, max(factor, unit.limits[system])
            unit.is_damaged |= factor < unit.limits[system]
    for weapon in WEAPONS:
        _set_weapon(unit, weapon, values)
    for key, value in stated(values).items():
        if key in ("fuel", "stored_energy", "crew_hits", "bridges"):
            setattr(unit, key, value)
        elif key in ("fire_control", "hangars", "frozen_watch", "troops"):
            setattr(unit, f"has_{key}", value)
    unit.is_damaged |= unit.crew_hits > 0
    if values.agility is not None:
        power = unit.factors[System.POWER_PLANT]
        unit.design = dataclasses.replace(unit.design, agility=values.agility, power_plant=power)
    if values.destroyed or values.craft == 0:
        destroy(unit)
        unit.craft_gained, unit.is_stranded = 0, False
    elif values.craft or (values.destroyed is False and _fate_of(unit)):
        _restore(battle, unit, values.craft or unit.craft or unit.full_craft)


def _fate_of(unit: Unit) -> str:
    """How it was lost, if it was."""
    if unit.is_destroyed or unit.is_stranded:
        return "destroyed" if unit.is_destroyed else "stranded"
    return "" if unit.survivors else "merged into another squadron"


def _check_that_it_is_there(unit: Unit, values: UnitValues) -> None:
    if (fate := _fate_of(unit)) and values.destroyed is None and values.craft is None:
        raise Mistake(f"it is {fate}. To bring it back, first set its `destroyed` to false.")


def _check_fittings(rules: Rules, unit: Unit, values: UnitValues) -> None:
    if (values.craft or 0) > unit.full_craft:
        raise Mistake(f"its full strength is {unit.full_craft}.", "craft")
    maneuver = unit.factors[System.MANEUVER] if values.maneuver is None else values.maneuver
    if (values.agility or 0) > maneuver:
        raise Mistake(f"that is over its maneuver drive, {maneuver}. Set that first.", "agility")
    if (values.stored_energy or 0) > (limit := capacitor_limit(rules, unit)):
        problem = f"its capacitors hold {limit:,.0f} EP. To burst them, set `destroyed` to true."
        raise Mistake(problem, "stored_energy")
    if values.troops and not (unit.design.marines or unit.design.troops):
        raise Mistake("it never had any. Use a modifier on its boarding throw.", "troops")
    if values.hangars and not unit.design.capacity:
        raise Mistake("it is not a carrier. Use `reinforce` to bring one in.", "hangars")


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
    return carrier.has_hangars and is_on_the_field(carrier)


def _move(battle: Battle, unit: Unit, station: Station) -> None:
    """A unit that comes back has not run, and brings the craft that left aboard it."""
    if station == Station.ABOARD and unit.carrier == NOBODY:
        raise Mistake("it has no carrier.", "station")
    if station == Station.ABOARD and not _has_a_berth(battle, unit):
        raise Mistake("its carrier is gone, or has no hangars. Restore that first.", "station")
    before, was_away = unit.station, unit.has_left or unit.station == Station.CAPTURED
    unit.station = station
    if was_away and not (unit.has_left or station == Station.CAPTURED):
        unit.has_run = False
        for craft in battle.units:
            if craft.carrier == unit.number and craft.station == before and not craft.has_run:
                craft.station = Station.ABOARD


def _restore(battle: Battle, unit: Unit, craft: int) -> None:
    """Craft that were lost with their carrier come back in the reserve."""
    unit.craft, unit.craft_gained = craft, 0
    unit.is_destroyed = unit.is_stranded = False
    unit.recoverable = min(unit.recoverable, unit.full_craft - craft)
    if unit.station == Station.ABOARD and not _has_a_berth(battle, unit):
        unit.station = Station.RESERVE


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
    call_the_roll(battle)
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
