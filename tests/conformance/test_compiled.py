"""Plain and compiled rules agree run for run, and compiled ones stay within bounds."""

import pytest
from conformance.harness import arbitrary, every_game

import plotroom
from plotroom.kernel.native import Build, Image
from plotroom.lab.experiment import Experiment
from plotroom.players import Player, simulation_for

SCENARIOS = 30


def compile_for(experiment, checked):
    with Build(experiment.program(checked)) as build:
        return build.function()


def final_state(experiment, function, run):
    start = Image.of(experiment.start)
    battle = start.copy()
    table, tally = Image.of(simulation_for(experiment.seats)), Image.of(experiment.blank_tally())
    function(table, start, battle, tally, experiment.seed, run, 1)
    return battle.read()


def plain_final_state(experiment, run):
    battle, _ = experiment.scenario.set_up()
    table = simulation_for(experiment.seats)
    table.restart(experiment.seed, run)
    while not battle.clock.is_over:
        experiment.scenario.game.step(table, battle)
    return battle


@every_game
@pytest.mark.parametrize("random_sides", [0, 1], ids=["doctrine", "random-and-checked"])
def test_plain_and_compiled_agree(game, random_sides):
    for seed in range(SCENARIOS):
        scenario = arbitrary(game, seed)
        seats = [Player.DOCTRINE] * len(scenario.sides)
        for side in range(random_sides * (1 + seed % 2)):
            seats[(seed // 2 + side) % len(seats)] = Player.RANDOM
        experiment = Experiment(scenario, seats, seed)
        function = compile_for(experiment, checked=bool(random_sides))
        assert final_state(experiment, function, 7) == plain_final_state(experiment, 7)
        assert experiment.compiled(function)(0, 3) == experiment.plain()(0, 3)
        assert experiment.compiled(function)(0, 200).runs == 200


@pytest.mark.parametrize("name", [listing.name for listing in plotroom.list_scenarios()])
def test_bundled_scenarios_run_clean_under_bounds_checks(name):
    scenario = plotroom.load(name)
    count = len(scenario.sides)
    function = compile_for(Experiment(scenario, [Player.RANDOM] * count, 1), checked=True)
    for side in range(count):
        seats = [Player.RANDOM if other == side else Player.DOCTRINE for other in range(count)]
        assert Experiment(scenario, seats, 1).compiled(function)(0, 5).runs == 5


@every_game
def test_run_tells_the_battles_that_odds_counts(game):
    odds = plotroom.odds(f"{game}/even", runs=6, seed=5)
    reports = [plotroom.run(f"{game}/even", seed=5, battle=number) for number in range(1, 7)]
    for outcome, share in odds.outcomes.items():
        assert share.count == sum(report.outcome == outcome for report in reports)
    assert odds.length.mean == sum(report.rounds for report in reports) / 6
