"""What a unit can do, given its damage and its posture."""

import math

from plotroom.games.highguard.options import HIGHEST_FACTOR, Rules
from plotroom.games.highguard.profile import REPAIRABLE, SYSTEMS, UNLIMITED, WEAPONS, System
from plotroom.games.highguard.records import FULLY_ON, Posture, Unit
from plotroom.kernel.table import Working

SPINAL_WEIGHT = 4  # in `firepower`, beyond the square of its factor


def is_spinal(factor: int) -> bool:
    return factor > HIGHEST_FACTOR


def is_offensive(weapon: System) -> bool:
    return weapon != System.SAND and weapon != System.REPULSOR


def draws_power(weapon: System) -> bool:
    return weapon != System.SAND and weapon != System.MISSILE


def has_power(unit: Unit) -> bool:
    return unit.factors[System.POWER_PLANT] > 0 and unit.fuel > 0 and not unit.is_destroyed


def is_crewed(rules: Rules, unit: Unit) -> bool:
    sections = math.ceil(unit.design.tons / rules.crew.tons_per_section)
    spare = sections * rules.crew.most_lost_percent // 100 if rules.crew.sections else 0
    return unit.crew_hits <= spare


def has_working(unit: Unit, system: System) -> bool:
    is_weapon = system <= System.MISSILE
    return unit.factors[system] > 0 and not (is_weapon and unit.weapons[system].batteries == 0)


def needs_repair(unit: Unit, system: System) -> bool:
    if unit.factors[system] < unit.limits[system]:
        return True
    if system > System.MISSILE or unit.limits[system] == 0:
        return False
    return unit.weapons[system].batteries < unit.weapons[system].installed


def can_be_restored(rules: Rules, unit: Unit) -> bool:
    """Whether time in reserve could undo any of its damage."""
    if not unit.is_damaged or unit.fuel <= 0 or unit.limits[System.POWER_PLANT] == 0:
        return False
    if not is_crewed(rules, unit):
        return unit.has_frozen_watch
    for system in REPAIRABLE:
        if needs_repair(unit, system):
            return True
    return False


def is_short_of_shots(unit: Unit) -> bool:
    for weapon in (System.SAND, System.MISSILE):
        if unit.weapons[weapon].shots < unit.design.turrets[weapon].shots:
            return True
    return False


def skill_bonus(rules: Rules, level: int) -> int:
    return max(0, level - 1) // rules.crew.levels_per_bonus


def emergency_agility(unit: Unit) -> int:
    return min(unit.factors[System.MANEUVER], unit.factors[System.POWER_PLANT])


def spare_power(unit: Unit) -> int:
    """The power plant factors left for agility."""
    return unit.design.agility - unit.design.power_plant + unit.factors[System.POWER_PLANT]


def capacitor_limit(rules: Rules, unit: Unit) -> float:
    in_drive = unit.design.tons * unit.limits[System.JUMP] * rules.globe.jump_capacitor_percent
    return (in_drive / 100 + unit.design.capacitor_tons) * rules.globe.energy_per_capacitor_ton


def assess(rules: Rules, unit: Unit, jump_power: int) -> None:
    """Bring damage into effect. `jump_power` is what a jump would take from its power plant."""
    unit.has_changed = False
    for system in SYSTEMS:
        unit.effective[system] = unit.factors[system]
    is_powered = has_power(unit)
    diverted = jump_power if unit.posture == Posture.JUMP else 0
    unit.is_full_strength = unit.design.is_squadron and unit.craft >= rules.squadron.size
    unit.can_maneuver = is_powered and unit.bridges > 0 and unit.factors[System.MANEUVER] > 0
    unit.agility = _agility(rules, unit, diverted, unit.is_evading)
    _assess_weapons(unit, is_powered and is_crewed(rules, unit), diverted)
    if not is_powered or (unit.is_evading and not rules.screens_in_emergency):
        unit.effective[System.MESON_SCREEN] = unit.effective[System.NUCLEAR_DAMPER] = 0
    if not is_powered:
        unit.effective[System.BLACK_GLOBE] = 0
    unit.flicker = unit.flicker if unit.effective[System.BLACK_GLOBE] else 0
    computer = unit.factors[System.COMPUTER]
    if not unit.bridges:
        computer = computer * rules.damage.computer_without_bridge // 100
    unit.effective[System.COMPUTER] = computer + skill_bonus(rules, unit.design.ship_tactics)


def attacking_agility(rules: Rules, unit: Unit) -> int:
    """Emergency agility makes a unit harder to hit, and does nothing for its aim."""
    if unit.is_evading and not rules.squadron.emergency_agility_aims:
        return _agility(rules, unit, 0, False)
    return unit.agility


def _agility(rules: Rules, unit: Unit, diverted: int, is_emergency: bool) -> int:
    if not unit.can_maneuver:
        return 0
    agility = max(0, min(unit.factors[System.MANEUVER], spare_power(unit) - diverted))
    if is_emergency:
        agility = max(agility, emergency_agility(unit))
    agility += skill_bonus(rules, unit.design.pilot)
    return agility * (FULLY_ON - unit.flicker) // FULLY_ON


def _assess_weapons(unit: Unit, can_fire: bool, diverted: int) -> None:
    lacks_power = unit.is_evading or diverted > max(0, spare_power(unit))
    unit.firepower = unit.stamina = 0
    for weapon in WEAPONS:
        factor = _firing_factor(unit, weapon) if can_fire else 0
        if factor:
            armament = unit.weapons[weapon]
            unit.stamina += armament.batteries + factor - 1
            weight = SPINAL_WEIGHT if is_spinal(factor) else int(is_offensive(weapon))
            unit.firepower += weight * factor * factor * min(armament.batteries, armament.bearing)
        is_silent = unit.flicker == FULLY_ON or (lacks_power and draws_power(weapon))
        unit.effective[weapon] = 0 if is_silent else factor
    unit.best_firepower = max(unit.best_firepower, unit.firepower)


def _firing_factor(unit: Unit, weapon: System) -> int:
    factor = unit.factors[weapon]
    if not (has_working(unit, weapon) and (unit.has_fire_control or is_spinal(factor))):
        return 0
    turret, shots = unit.design.turrets[weapon], unit.weapons[weapon].shots
    if turret.mounts == 0:
        return factor
    loaded = turret.mounts if shots == UNLIMITED else min(turret.mounts, shots)
    return min(factor, turret.factors[unit.craft * loaded])


def boarding_strength(table: Working, rules: Rules, unit: Unit) -> int:
    design, total = unit.design, 0
    if unit.has_troops:
        total += table.modifier("marines", design.marines // rules.boarding.marines)
        total += table.modifier("ship's troops", design.troops // rules.boarding.troops)
    return total + table.modifier("crew", design.crew // rules.boarding.crew)
