"""The winner is the side that a player would name from the final position."""

import pytest
from conformance.test_compiled import compile_for, final_state

import plotroom
from plotroom.games.dogfight.records import Goal, Status
from plotroom.kernel.records import NOBODY
from plotroom.lab.engines import Experiment
from plotroom.players import Player


def plain_winner(state):
    for craft in state.craft:
        if craft.status == Status.ESCAPED and state.flights[craft.side].goal == Goal.ESCAPE:
            return craft.side
    flying = {craft.side for craft in state.craft if craft.is_flying}
    return flying.pop() if len(flying) == 1 else NOBODY


@pytest.mark.parametrize(
    ("name", "runs"),
    [("maverick", 100), ("even", 100), ("blockade", 100), ("capital", 50), ("strike", 10)],
)
def test_the_winner_agrees_with_the_final_position(name, runs):
    experiment = Experiment(plotroom.load(f"dogfight/{name}"), [Player.DOCTRINE] * 2, 1)
    function = compile_for(experiment, checked=False)
    for run in range(runs):
        state = final_state(experiment, function, run)
        assert state.clock.winner == plain_winner(state), run
