"""The sequence of play."""

from plotroom.games.highguard.aftermath import recover_squadrons
from plotroom.games.highguard.combat import break_through, exchange_fire
from plotroom.games.highguard.formation import form_battle_lines
from plotroom.games.highguard.maneuver import contest_initiative, make_declarations, set_range
from plotroom.games.highguard.outcome import give_verdict, is_decided, is_time_up
from plotroom.games.highguard.pursuit import begin_chase, is_chase_waiting, pursue
from plotroom.games.highguard.records import Battle, Phase
from plotroom.games.highguard.terminal import see_to_the_ships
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
        see_to_the_ships(table, battle)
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
