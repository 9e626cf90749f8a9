"""The sequence of play, and how a game ends."""

from plotroom.games.doubleblind.damage import apply_damage
from plotroom.games.doubleblind.deployment import deploy
from plotroom.games.doubleblind.movement import advance_transit, move_fleets
from plotroom.games.doubleblind.new_counters import place_counter
from plotroom.games.doubleblind.options import Sight
from plotroom.games.doubleblind.records import Battle, Ending, Loss, Phase
from plotroom.games.doubleblind.resupply import resupply
from plotroom.games.doubleblind.sight import update_sight
from plotroom.games.doubleblind.volleys import exchange_fire
from plotroom.games.doubleblind.worlds import declare_repairs, lead_of, take_worlds
from plotroom.kernel.batch import Losses
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def step(table: Table, battle: Battle) -> None:
    """Where orders are sealed, the side that acted last gives them first: by post, that saves a
    message."""
    clock, phase = battle.clock, battle.clock.phase
    leader = battle.side_one if phase <= Phase.FIRST_VOLLEY else 1 - battle.side_one
    if phase == Phase.DEPLOYMENT:
        deploy(table, battle)
    elif phase == Phase.FIRST_MOVEMENT or phase == Phase.SECOND_MOVEMENT:
        move_fleets(table, battle, leader)
    elif phase == Phase.FIRST_VOLLEY or phase == Phase.SECOND_VOLLEY:
        exchange_fire(table, battle, 1 - leader)
        for fleet in battle.in_turn(leader):
            apply_damage(table, battle, fleet)
        for fleet in battle.fleets:
            take_worlds(table, battle, fleet)
    elif phase == Phase.RESUPPLY:
        for fleet in battle.in_turn(battle.side_one):
            resupply(table, battle, fleet)
    elif phase == Phase.TRANSIT:
        for fleet in battle.fleets:
            advance_transit(table, battle, fleet)
    else:
        for fleet in battle.in_turn(leader):
            for _ in range(battle.rules.counters_a_day):
                place_counter(table, battle, fleet)
        clock.round += 1
    if battle.rules.sight != Sight.EVERYWHERE:
        update_sight(table, battle)
    clock.phase = int(Phase.FIRST_MOVEMENT) if phase == Phase.NEW_COUNTERS else phase + 1
    see_who_has_won(table, battle)


def see_who_has_won(table: Table, battle: Battle) -> None:
    """The last day ends with its transit: nobody has a use for more counters."""
    clock, (first, second) = battle.clock, battle.fleets
    if not first.survivors and not second.survivors:
        clock.end(Ending.BOTH_DESTROYED, NOBODY)
    elif not first.survivors or not second.survivors:
        clock.end(Ending.ENEMY_DESTROYED, 0 if first.survivors else 1)
    elif clock.round >= clock.last_round and clock.phase == Phase.NEW_COUNTERS:
        for fleet in battle.fleets:
            declare_repairs(table, battle, fleet)
        lead = lead_of(battle, first)
        if lead == 0:
            clock.end(Ending.LEVEL_SCORES, NOBODY)
        else:
            clock.end(Ending.ON_POINTS, 0 if lead > 0 else 1)


def count_losses(battle: Battle, losses: Losses) -> None:
    for squadron in battle.squadrons:
        losses.add(squadron.group, Loss.DESTROYED, squadron.is_destroyed)
        losses.add(squadron.group, Loss.DAMAGED, squadron.damage > 0 and not squadron.is_destroyed)
