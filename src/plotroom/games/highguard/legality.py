"""What a unit may do. Both the offers to a player and doctrine ask here."""

from plotroom.games.highguard.condition import (
    emergency_agility,
    has_power,
    has_working,
    is_crewed,
    spare_power,
)
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.profile import WEAPONS, System
from plotroom.games.highguard.records import Battle, Fleet, Posture, Range, Station, Unit
from plotroom.kernel.primitives import same_kind


def has_open_deck(carrier: Unit) -> bool:
    return carrier.is_present and carrier.has_hangars


def may_use_deck(carrier: Unit, unit: Unit) -> bool:
    return has_open_deck(carrier) and carrier.deck >= unit.craft


def jump_power(rules: Rules, fleet: Fleet) -> int:
    """The energy for a jump to its haven, in rounds of a factor 1 power plant."""
    return rules.break_off.jump_power * fleet.haven


def can_jump(rules: Rules, fleet: Fleet, unit: Unit) -> bool:
    if unit.factors[System.JUMP] < fleet.haven or not has_power(unit):
        return False
    fuel = unit.design.tons * fleet.haven * rules.break_off.jump_fuel_percent / 100
    has_helm = unit.bridges > 0 and unit.factors[System.COMPUTER] > 0
    power = rules.break_off.rounds_to_jump * unit.factors[System.POWER_PLANT]
    power += stored_power(rules, unit)
    return has_helm and unit.fuel >= fuel and power >= jump_power(rules, fleet)


def stored_power(rules: Rules, unit: Unit) -> int:
    """What its capacitors hold, in the units of `jump_power`."""
    return int(100 * unit.stored_energy / (unit.design.tons * rules.power_percent))


def may_adopt(battle: Battle, fleet: Fleet, unit: Unit, posture: Posture) -> bool:
    if posture == Posture.FIGHT:
        return True
    if posture == Posture.JUMP:
        return can_jump(battle.rules, fleet, unit)
    if not unit.can_maneuver:
        return False
    if posture == Posture.EVADE:
        return emergency_agility(unit) > max(0, spare_power(unit))
    return battle.range == Range.LONG or not battle.rules.break_off.only_at_long_range


def reaches(weapon: System, at: Range) -> bool:
    return weapon != System.ENERGY or at == Range.SHORT


def is_exposed(battle: Battle, target: Unit) -> bool:
    is_hidden = target.design.is_stealthed and battle.range == Range.LONG
    return battle.clock.round >= target.design.exposed_from and not is_hidden


def may_fire(battle: Battle, firer: Unit, weapon: System, target: Unit) -> bool:
    armament = firer.weapons[weapon]
    return armament.ready > 0 and armament.target != target.number and reaches(weapon, battle.range)


def salvo_option(firer: int, weapon: System) -> int:
    return firer * len(WEAPONS) + weapon


def split_salvo_option(option: int) -> tuple[int, System]:
    return option // len(WEAPONS), same_kind(System.SAND, option % len(WEAPONS))


def fewest_hits(target: Unit, systems: tuple[System, ...]) -> int:
    """On any of these systems that still works, or -1 if none does."""
    fewest = -1
    for system in systems:
        if has_working(target, system) and (fewest < 0 or target.hits[system] < fewest):
            fewest = target.hits[system]
    return fewest


def may_take_hit(target: Unit, system: System, most_hits: int) -> bool:
    return has_working(target, system) and target.hits[system] <= most_hits


def count_hittable(target: Unit, systems: tuple[System, ...], most_hits: int) -> int:
    count = 0
    for system in systems:
        count += may_take_hit(target, system, most_hits)
    return count


def may_pursue(unit: Unit, slowest_runner: int) -> bool:
    is_free = unit.posture == Posture.FIGHT or unit.posture == Posture.EVADE
    return is_free and unit.is_armed and unit.can_accelerate and unit.agility >= slowest_runner


def is_boardable(unit: Unit) -> bool:
    has_globe = unit.effective[System.BLACK_GLOBE] > 0
    return unit.is_disabled and not (has_globe or unit.design.has_boxes)


def may_board(rules: Rules, unit: Unit) -> bool:
    is_ship = unit.design.size > 0 and unit.station == Station.RESERVE
    return (
        is_ship and unit.posture == Posture.FIGHT and unit.can_maneuver and is_crewed(rules, unit)
    )
