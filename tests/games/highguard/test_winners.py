"""The winner is the side that a player would name from the final position."""

import pytest
from games.highguard.tabletop import Tabletop, battle, fighters, ship

import plotroom
from plotroom.games.highguard.events.movement import Abandoned
from plotroom.games.highguard.questions import WhichRange
from plotroom.games.highguard.records import Ending, Range, Station
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation

IN_THE_FIGHT = (Station.LINE, Station.RESERVE, Station.IN_CHASE, Station.LEFT_BEHIND)


def stands(state, unit):
    """It is still there to fight, or to be fought over."""
    hull = state.units[unit.carrier] if unit.station == Station.ABOARD else unit
    is_holding = state.fleets[unit.side].wins_on_time and unit.can_maneuver
    matters = unit.is_armed or unit.design.is_objective or is_holding
    return matters and hull.station in IN_THE_FIGHT and not (unit.is_destroyed or hull.has_run)


def plain_winner(state):
    for unit in state.units:
        if unit.design.is_objective and unit.is_destroyed:
            return 1 - unit.side
    standing = {unit.side for unit in state.units if stands(state, unit)}
    if len(standing) == 2:
        standing = {fleet.side for fleet in state.fleets if fleet.wins_on_time}
    return standing.pop() if standing else NOBODY


@pytest.mark.parametrize(
    ("name", "runs"),
    [("ambush", 60), ("dogfight", 30), ("even", 60), ("carrier", 3), ("eurisko", 1)],
)
def test_the_winner_agrees_with_the_final_position(name, runs):
    scenario, table = plotroom.load(f"highguard/{name}"), Simulation()
    for run in range(runs):
        state, _ = scenario.set_up()
        table.restart(1, run)
        while not state.clock.is_over:
            scenario.game.step(table, state)
        assert state.clock.winner == plain_winner(state), run
        if state.clock.ending == Ending.STALEMATE:
            assert state.quiet_rounds >= state.rules.stalemate_rounds, run


def test_craft_in_an_abandoned_carrier_do_not_hold_the_field():
    blue = [ship(maneuver=0, jump=0), fighters(carried_by="Ship")]
    table = Tabletop(battle(blue, [ship(laser=1)]), choices=[(WhichRange(0), Range.LONG)])
    table.rounds().battle.range = Range.SHORT
    assert table.play_out().told(Abandoned) == [(0,)]
    assert table.ending == ("Red", "enemy_disabled")
