"""The sequence of play."""

import math

from plotroom.games.invasion.combat import make_attacks
from plotroom.games.invasion.commandos import run_missions
from plotroom.games.invasion.events.world import Change, OnWorld
from plotroom.games.invasion.fire import exchange_fire
from plotroom.games.invasion.fronts import survey
from plotroom.games.invasion.kinds import Loss, Phase, Status
from plotroom.games.invasion.landings import make_landings
from plotroom.games.invasion.months import end_month
from plotroom.games.invasion.movement import finish_round
from plotroom.games.invasion.orders import give_orders
from plotroom.games.invasion.records import Battle
from plotroom.games.invasion.victory import judge_round, judge_time_out
from plotroom.kernel.batch import Losses
from plotroom.kernel.table import Table


def step(table: Table, battle: Battle) -> None:
    clock = battle.clock
    if clock.phase == Phase.ORDERS:
        give_orders(table, battle)
    elif clock.phase == Phase.FIRE:
        exchange_fire(table, battle)
    elif clock.phase == Phase.LANDINGS:
        for force in battle.by_initiative:
            make_landings(table, battle, force)
    elif clock.phase == Phase.MISSIONS:
        run_missions(table, battle)
    elif clock.phase == Phase.COMBAT:
        for force in battle.by_initiative:
            make_attacks(table, battle, force)
    elif clock.phase == Phase.MOVEMENT:
        finish_round(table, battle)
        _skip_lull(table, battle)
    else:
        end_month(table, battle)
    survey(battle)
    move_on(battle)


def _skip_lull(table: Table, battle: Battle) -> None:
    """After a round in which nothing is seen to happen, the rest of the month passes. The last
    round of all is always played."""
    clock, length = battle.clock, battle.setting.rounds_a_month
    if battle.is_quiet and length:
        until = min(math.ceil(clock.round / length) * length, clock.last_round - 1)
        if until > clock.round:
            clock.round = until
            table.tell(OnWorld(Change.LULL, until))


def move_on(battle: Battle) -> None:
    """From the phase that has just been played. At the end, the clock stays on that phase."""
    clock, length = battle.clock, battle.setting.rounds_a_month
    if clock.phase < Phase.MOVEMENT.value:
        clock.phase += 1
        return
    judge_round(battle)
    if clock.is_over:
        return
    if clock.phase == Phase.MOVEMENT and length and clock.round % length == 0:
        clock.phase = Phase.END_OF_MONTH
    elif clock.round < clock.last_round:
        clock.round, clock.phase = clock.round + 1, Phase.ORDERS
    else:
        judge_time_out(battle)


def count_losses(battle: Battle, losses: Losses) -> None:
    for force in battle.forces:
        for unit in force.units:
            losses.add(unit.group, Loss.PEOPLE_KILLED, unit.people_killed)
            losses.add(unit.group, Loss.BOXES_BOMBARDED, unit.boxes_bombarded)
            losses.add(unit.group, Loss.DESTROYED, unit.status == Status.DESTROYED)
            if unit.number != battle.rebels:  # their sheet has room for more than ever rose
                companies = len(unit.design.ranked) - unit.companies
                losses.add(unit.group, Loss.COMPANIES_LOST, companies)
                losses.add(unit.group, Loss.BOXES_LOST, unit.damage)
