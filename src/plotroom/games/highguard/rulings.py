"""A referee's changes to a battle under way."""

import dataclasses
from typing import Annotated, Any

from plotroom.formats.ehex import Factor
from plotroom.games.highguard.muster import destroy
from plotroom.games.highguard.options import Rules, Small
from plotroom.games.highguard.outcome import give_verdict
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

_BUILT_IN = ("squadrons", "turrets", "bearing")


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
    _check(unit, values)
    for system in SYSTEMS:
        if (factor := getattr(values, system.key)) is not None:
            unit.factors[system], unit.limits[system] = factor, max(factor, unit.limits[system])
            unit.is_damaged |= factor < unit.limits[system]
    for weapon in WEAPONS:
        _set_weapon(unit, weapon, values)
    for key, value in stated(values).items():
        if key in ("fuel", "stored_energy", "crew_hits", "bridges", "station"):
            setattr(unit, key, value)
        elif key in ("fire_control", "hangars", "frozen_watch", "troops"):
            setattr(unit, f"has_{key}", value)
    unit.is_damaged |= unit.crew_hits > 0
    if values.agility is not None:
        power = unit.factors[System.POWER_PLANT]
        unit.design = dataclasses.replace(unit.design, agility=values.agility, power_plant=power)
    if values.destroyed or values.craft == 0:
        destroy(unit)
    elif values.craft or values.destroyed is False:
        unit.is_destroyed, unit.craft = False, values.craft or unit.craft or unit.full_craft
        unit.recoverable = min(unit.recoverable, unit.full_craft - unit.craft)


def _check(unit: Unit, values: UnitValues) -> None:
    if (values.craft or 0) > unit.full_craft:
        raise Mistake(f"its full strength is {unit.full_craft}.", "craft")
    if values.station == Station.ABOARD and unit.carrier == NOBODY:
        raise Mistake("it has no carrier.", "station")
    if values.agility is not None:
        maneuver = unit.factors[System.MANEUVER] if values.maneuver is None else values.maneuver
        if values.agility > maneuver:
            raise Mistake(f"that is over its maneuver drive, {maneuver}. Set both.", "agility")
    for key, shots in values.shots or ():
        if shots is not None and not unit.design.turrets[System.named(key)].mounts:
            raise Mistake("only a small craft's own launchers have shots.", "shots", key)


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
