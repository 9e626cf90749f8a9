"""The sequence of play, and how a battle ends."""

from plotroom.games.homebrew.events import Destroyed
from plotroom.games.homebrew.fire import fire_alone, fire_together
from plotroom.games.homebrew.options import Fire
from plotroom.games.homebrew.records import Battle, Ending, Force, Loss, Phase
from plotroom.games.homebrew.stances import take_stances
from plotroom.kernel.batch import Losses
from plotroom.kernel.records import NOBODY, retain
from plotroom.kernel.table import Table


def step(table: Table, battle: Battle) -> None:
    clock = battle.clock
    if clock.phase == battle.opening_phase:
        begin_round(battle)
    if clock.phase == Phase.STANCES:
        take_stances(table, battle)
        clock.phase = Phase.FIRE
    elif clock.phase == Phase.RETURN_FIRE:
        fire_alone(table, battle, battle.second)
        end_round(battle)
    elif battle.rules.fire == Fire.IN_TURN:
        fire_alone(table, battle, battle.first)
        clock.phase = Phase.RETURN_FIRE
    else:
        fire_together(table, battle)
        end_round(battle)


def begin_round(battle: Battle) -> None:
    for unit in battle.units:
        unit.attacks_borne += unit.attackers
        unit.target, unit.attackers = NOBODY, 0
    for force in battle.forces:
        force.unengaged = len(force.units)


def end_round(battle: Battle) -> None:
    clock = battle.clock
    clock.phase = battle.opening_phase
    if clock.round >= clock.last_round:
        clock.end(Ending.ROUND_LIMIT, NOBODY)
    else:
        clock.round += 1


def recount(table: Table, battle: Battle) -> None:
    for force in battle.forces:
        remove_destroyed(table, battle, force)
    see_who_is_left(battle)


def remove_destroyed(table: Table, battle: Battle, force: Force) -> None:
    for number in force.units:
        unit = battle.units[number]
        if unit.is_destroyed:
            force.losses += 1
            force.attacks_on_losses += 2 * unit.attacks_borne + unit.attackers + 1
            table.tell(Destroyed(number))
    retain(force.units, is_present, battle)


def is_present(battle: Battle, number: int) -> bool:
    return battle.units[number].is_present


def see_who_is_left(battle: Battle) -> None:
    first, second = battle.forces
    if not (first.units or second.units):
        battle.clock.end(Ending.BOTH_DESTROYED, NOBODY)
    elif not (first.units and second.units):
        battle.clock.end(Ending.ENEMY_DESTROYED, 0 if first.units else 1)


def count_losses(battle: Battle, losses: Losses) -> None:
    for unit in battle.units:
        losses.add(unit.group, Loss.DESTROYED, unit.is_destroyed)
