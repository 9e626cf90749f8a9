"""The terminal step: boarding, damage control, the frozen watch, reloading and jumps."""

from plotroom.games.highguard.boarding import board
from plotroom.games.highguard.condition import has_power, is_crewed, is_short_of_shots, needs_repair
from plotroom.games.highguard.events.movement import Jumped
from plotroom.games.highguard.events.recovery import Rearmed, Repaired, WatchWoken
from plotroom.games.highguard.events.throws import DamageControl
from plotroom.games.highguard.legality import can_jump, jump_power, may_board, stored_power
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.profile import REPAIRABLE, System
from plotroom.games.highguard.records import (
    FULLY_ON,
    Battle,
    Fleet,
    Posture,
    Station,
    Unit,
    enemy_of,
)
from plotroom.kernel.table import Table


def terminal_step(table: Table, battle: Battle) -> None:
    rules = battle.rules
    for fleet in battle.fleets:
        for number in fleet.reserve:
            unit = battle.units[number]
            unit.rounds_in_reserve += 1
            if enemy_of(battle, fleet).adrift and may_board(rules, unit):
                board(table, battle, unit, enemy_of(battle, fleet))
            if unit.is_damaged and not unit.design.has_boxes:
                control_damage(table, rules, unit)
                wake_frozen_watch(table, rules, unit)
        for number in fleet.units:
            unit = battle.units[number]
            if unit.station == Station.ABOARD and rules.launch.rearms and not unit.is_destroyed:
                rearm(table, unit)
            charge_jump_drive(table, rules, fleet, unit)
            stand_down(rules, unit)
    rebuild_rosters(table, battle)


def control_damage(table: Table, rules: Rules, unit: Unit) -> None:
    """One try at each damaged system. Success restores one factor, or else one battery."""
    if not is_crewed(rules, unit):
        return
    needs = rules.crew.repair_needs
    for system in REPAIRABLE:
        if not needs_repair(unit, system):
            continue
        if table.roll(unit.side, DamageControl(unit.number, system), 2, needs=needs) >= needs:
            batteries = 0
            if unit.factors[system] < unit.limits[system]:
                unit.factors[system] += 1
            else:
                batteries = unit.weapons[system].batteries = unit.weapons[system].batteries + 1
            unit.hits[system] = max(0, unit.hits[system] - 1)
            unit.has_changed = True
            table.tell(Repaired(unit.number, system, unit.factors[system], batteries))


def wake_frozen_watch(table: Table, rules: Rules, unit: Unit) -> None:
    is_due = unit.has_frozen_watch and unit.rounds_in_reserve >= rules.crew.rounds_to_wake
    if is_due and unit.crew_hits:
        unit.crew_hits -= 1
        unit.has_frozen_watch, unit.has_changed = False, True
        table.tell(WatchWoken(unit.number))


def rearm(table: Table, unit: Unit) -> None:
    if is_short_of_shots(unit):
        for weapon in (System.SAND, System.MISSILE):
            unit.weapons[weapon].shots = unit.design.turrets[weapon].shots
        unit.has_changed = True
        table.tell(Rearmed(unit.number))


def charge_jump_drive(table: Table, rules: Rules, fleet: Fleet, unit: Unit) -> None:
    if not (unit.posture == Posture.JUMP and unit.is_present and can_jump(rules, fleet, unit)):
        unit.jump_charge = 0
        return
    unit.jump_charge += unit.factors[System.POWER_PLANT]
    if unit.jump_charge + stored_power(rules, unit) >= jump_power(rules, fleet):
        unit.station = Station.JUMPED
        table.tell(Jumped(unit.number))


def stand_down(rules: Rules, unit: Unit) -> None:
    """Drain its capacitors, and end this round's declarations."""
    if unit.stored_energy > 0 and has_power(unit):
        output = unit.design.tons * unit.factors[System.POWER_PLANT] * rules.power_percent / 100
        drained = output * (FULLY_ON - unit.flicker) / FULLY_ON
        unit.stored_energy = max(0.0, unit.stored_energy - drained)
    if unit.posture != Posture.FIGHT or unit.flicker:
        unit.posture, unit.flicker, unit.has_changed = Posture.FIGHT, 0, True
