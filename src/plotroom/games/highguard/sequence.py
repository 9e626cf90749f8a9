"""The sequence of play, and what a battle cost."""

from plotroom.games.highguard.aftermath import recover_squadrons
from plotroom.games.highguard.combat import break_through, exchange_fire
from plotroom.games.highguard.formation import form_battle_lines
from plotroom.games.highguard.maneuver import contest_initiative, make_declarations, set_range
from plotroom.games.highguard.outcome import give_verdict, is_decided, is_time_up
from plotroom.games.highguard.pursuit import begin_chase, is_chase_waiting, pursue
from plotroom.games.highguard.records import Battle, Loss, Phase, Station
from plotroom.games.highguard.terminal import terminal_step
from plotroom.kernel.batch import Losses
from plotroom.kernel.table import Table


def step(table: Table, battle: Battle) -> None:
    phase = battle.clock.phase
    if phase == Phase.FORMATION:
        form_battle_lines(table, battle)
    elif phase == Phase.INITIATIVE:
        contest_initiative(table, battle)
        set_range(table, battle)
    elif phase == Phase.DECISIONS:
        make_declarations(table, battle)
    elif phase == Phase.COMBAT:
        exchange_fire(table, battle)
    elif phase == Phase.BREAKTHROUGH:
        break_through(table, battle)
    elif phase == Phase.PURSUIT:
        pursue(table, battle)
    elif phase == Phase.TERMINAL:
        terminal_step(table, battle)
        end_round(table, battle)
    else:
        for fleet in battle.fleets:
            recover_squadrons(table, battle, fleet)
        give_verdict(battle)
    if phase < Phase.TERMINAL:
        battle.clock.phase = phase + 1


def end_round(table: Table, battle: Battle) -> None:
    for fleet in battle.fleets:
        fleet.rounds_disarmed = 0 if fleet.firepower else fleet.rounds_disarmed + 1
    if is_decided(battle) and not is_time_up(battle) and is_chase_waiting(battle):
        begin_chase(table, battle)
    go_on_or_stop(battle)


def go_on_or_stop(battle: Battle) -> None:
    if is_time_up(battle) or is_decided(battle):
        battle.clock.phase = Phase.AFTERMATH
    else:
        battle.clock.phase = Phase.FORMATION
        battle.clock.round += 1


def count_losses(battle: Battle, losses: Losses) -> None:
    for unit in battle.units:
        is_captured = unit.station == Station.CAPTURED
        is_gone = unit.is_destroyed or is_captured
        is_disabled = unit.is_damaged and unit.best_firepower > 0 and not unit.is_armed
        is_disabled &= not (is_gone or unit.design.is_squadron)
        losses.add(unit.group, Loss.DESTROYED, unit.is_destroyed)
        losses.add(unit.group, Loss.DISABLED, is_disabled)
        losses.add(unit.group, Loss.DAMAGED, unit.is_damaged and not (is_gone or is_disabled))
        losses.add(unit.group, Loss.CAPTURED, is_captured)
        losses.add(unit.group, Loss.ESCAPED, unit.has_left)
        losses.add(unit.group, Loss.STRANDED, unit.is_stranded)
        if unit.design.size == 0:
            kept = 0 if is_captured or unit.is_wrecked_craft else unit.survivors
            losses.add(unit.group, Loss.CRAFT_LOST, unit.full_craft - kept)
