"""Bring damage into effect, and keep each fleet's rosters true."""

from plotroom.games.highguard.condition import assess
from plotroom.games.highguard.events.combat import LostAboard, Silenced
from plotroom.games.highguard.legality import has_open_deck, jump_power
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import Battle, Fleet, Station, Unit
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def rebuild_rosters(table: Table, battle: Battle) -> None:
    for fleet in battle.fleets:
        fleet.present.clear()
        fleet.line.clear()
        fleet.reserve.clear()
        fleet.adrift.clear()
        fleet.firepower = 0
        fleet.is_line_broken = True
        fleet.objective = NOBODY
        has_objective = False
        for number in fleet.units:
            unit = battle.units[number]
            has_objective |= unit.design.is_objective
            if unit.station == Station.ABOARD and not unit.is_destroyed:
                follow_carrier(table, unit, battle.units[unit.carrier])
            if unit.has_changed:
                was_armed = unit.is_armed
                reassess(battle, fleet, unit)
                if was_armed and not (unit.is_armed or unit.is_destroyed):
                    table.tell(Silenced(number, unit.can_maneuver))
            if not unit.is_destroyed:
                list_unit(battle, fleet, unit)
        fleet.has_lost_objective = has_objective and fleet.objective == NOBODY
        fleet.best_firepower = max(fleet.best_firepower, fleet.firepower)


def reassess(battle: Battle, fleet: Fleet, unit: Unit) -> None:
    still_needed = jump_power(battle.rules, fleet) - unit.jump_charge
    assess(battle.rules, unit, min(still_needed, unit.factors[System.POWER_PLANT]))


def list_unit(battle: Battle, fleet: Fleet, unit: Unit) -> None:
    if unit.design.is_objective:
        fleet.objective = unit.number
    if unit.is_present:
        fleet.present.append(unit.number)
        fleet.firepower += unit.firepower
    if unit.station == Station.LINE:
        fleet.line.append(unit.number)
        fleet.is_line_broken &= not unit.is_armed
    elif unit.station == Station.RESERVE:
        fleet.reserve.append(unit.number)
    elif unit.station == Station.ADRIFT:
        fleet.adrift.append(unit.number)
    elif unit.station == Station.ABOARD and has_open_deck(battle.units[unit.carrier]):
        fleet.firepower += unit.firepower


def follow_carrier(table: Table, unit: Unit, carrier: Unit) -> None:
    """Craft aboard share their carrier's fate."""
    if carrier.is_destroyed or not carrier.has_hangars:
        destroy(unit)
        unit.recoverable = 0
        table.tell(LostAboard(unit.number, carrier.number))
    elif carrier.has_left or carrier.station == Station.CAPTURED:
        unit.station = carrier.station


def destroy(unit: Unit) -> None:
    unit.is_destroyed = unit.has_changed = True
    unit.craft = 0
