"""The winner is the side that a player would name from the final position."""

import pytest

import plotroom
from plotroom.games.squadrons.records import Station
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation


@pytest.mark.parametrize(("name", "runs"), [("duel", 40), ("even", 20), ("riders", 20)])
def test_the_winner_alone_is_left_on_the_field(name, runs):
    scenario, table = plotroom.load(f"squadrons/{name}"), Simulation()
    for run in range(runs):
        state, _ = scenario.set_up()
        table.restart(1, run)
        while not state.clock.is_over:
            scenario.game.step(table, state)
        alive = (squadron for squadron in state.squadrons if not squadron.is_destroyed)
        left = {squadron.side for squadron in alive if squadron.station != Station.ESCAPED}
        assert state.clock.winner == (left.pop() if len(left) == 1 else NOBODY), run
