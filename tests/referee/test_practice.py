"""Practised tactics in a narrated battle and in a live game."""

import pytest
from support import as_json, command

import plotroom
from plotroom.experiments.experiment import Experiment
from plotroom.players import Player

EVEN = "squadrons/even"
BUDGET = 4000
MIXED = [
    [(1.0, ())],
    [(0.5, ("all: target Dreadnought",)), (0.5, ("all: station reserve", "all: jump yes"))],
]


def test_run_draws_the_plan_that_the_lab_does():
    scenario, seats = plotroom.load(EVEN), [Player.PRACTISED] * 2
    play, drawn = Experiment(scenario, seats, 5, MIXED).plain(), set()
    for number in range(1, 7):
        report = plotroom.run(scenario, seed=5, battle=number, tactics=MIXED)
        counted, plan = play(number - 1, 1), report.plans[1]
        assert counted.lengths[report.rounds] == 1
        assert any(counted.endings[["draw", *scenario.sides].index(report.outcome)])
        assert bool(counted.followed[0]) == (plan.orders == ("all: target Dreadnought",))
        drawn.add(str(plan))
    assert (
        "Red drew plan 1 of 2, which it uses in 50% of battles: all: target Dreadnought." in drawn
    )
    assert len(drawn) == 2


def test_run_practises_only_the_sides_that_are_not_written():
    arguments = ("run", EVEN, "--practice", BUDGET, "--set", "Blue.doctrine=prudent", "--seed", 1)
    [plan] = as_json(*arguments)["plans"]
    assert (plan["side"], bool(plan["orders"])) == ("Red", True)
    assert "Red plays its practised plan" in command(*arguments).stdout
    assert not plotroom.run(EVEN, practice=BUDGET, players={"all": "doctrine"}).plans


def test_a_script_is_played_as_written(write):
    script = write("round 1\n", "script.txt")
    assert not plotroom.run(EVEN, script=script, practice=10**9).plans


def test_a_bad_budget_is_refused():
    with pytest.raises(plotroom.InputError, match="not a budget"):
        plotroom.run(EVEN, practice="lots")
