"""The winner is the side that a player would name from the final position."""

import pytest

import plotroom
from plotroom.games.dogfight.records import Goal, Status
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation


def plain_winner(state):
    for craft in state.craft:
        if craft.status == Status.ESCAPED and state.flights[craft.side].goal == Goal.ESCAPE:
            return craft.side
    flying = {craft.side for craft in state.craft if craft.is_flying}
    return flying.pop() if len(flying) == 1 else NOBODY


@pytest.mark.parametrize(
    ("name", "runs"),
    [("maverick", 60), ("even", 60), ("blockade", 60), ("capital", 20), ("strike", 3)],
)
def test_the_winner_agrees_with_the_final_position(name, runs):
    scenario, table = plotroom.load(f"dogfight/{name}"), Simulation()
    for run in range(runs):
        state, _ = scenario.set_up()
        table.restart(1, run)
        while not state.clock.is_over:
            scenario.game.step(table, state)
        assert state.clock.winner == plain_winner(state), run
