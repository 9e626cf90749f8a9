"""Plain and compiled rules agree run for run, and compiled ones stay within bounds."""

from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.native import Build, Image, NativeFunction, can_compile
from plotroom.kernel.orders.table import obeying
from plotroom.kernel.primitives import clone
from plotroom.kernel.stopping import StopFlag
from plotroom.lab.odds import odds
from plotroom.players import Player
from plotroom.referee.run import run
from plotroom.scenarios.scenario import Scenario, load
from plotroom.testing.checking import Cases, NotApplicable, check, require_equal
from plotroom.testing.scenarios import own_scenarios

SCENARIOS = 30
RUNS_TOLD = 6


def compile_for(experiment: Experiment, checked: bool) -> NativeFunction:
    if not can_compile():
        raise NotApplicable("This computer has no compiler.")
    with Build(experiment.program(checked)) as build:
        return build.function()


def without_orders(scenario: Scenario, seats: list[Player], seed: int) -> Experiment:
    """At a table that could obey them, so that one compilation serves for orders and for none."""
    return Experiment(scenario, seats, seed, tactics=[[(1.0, ())]] * len(seats))


def final_state(experiment: Experiment, function: NativeFunction, run: int) -> Any:
    start, never = Image.of(experiment.start), StopFlag()
    battle = start.copy()
    table, tally = Image.of(experiment.table), Image.of(experiment.blank_tally())
    function(table, start, battle, tally, experiment.seed, run, 1, never.address)
    return battle.read()


def plain_final_state(experiment: Experiment, run: int) -> Any:
    battle, _ = experiment.scenario.set_up()
    table, game = clone(experiment.table), experiment.scenario.game
    step = obeying(game) if experiment.orders else game.step
    table.restart(experiment.seed, run)
    while not battle.clock.is_over:
        step(table, battle)
    return battle


def require_agreement(experiment: Experiment, checked: bool) -> None:
    function = compile_for(experiment, checked)
    states = plain_final_state(experiment, 7), final_state(experiment, function, 7)
    require_equal(*states, "Plain and compiled rules end in different states")
    tallies = experiment.plain()(0, 3), experiment.compiled(function)(0, 3)
    require_equal(*tallies, "Plain and compiled rules count different results")
    experiment.compiled(function)(0, 200)


@check("Compiled rules reach the same state as plain ones, under doctrine")
def compiled(cases: Cases) -> None:
    for scenario, seed in cases.take(SCENARIOS):
        seats = [Player.DOCTRINE] * len(scenario.sides)
        require_agreement(Experiment(scenario, seats, seed), checked=False)


@check("They do so under random play too, and keep every index within bounds")
def compiled_at_random(cases: Cases) -> None:
    for scenario, seed in cases.take(SCENARIOS):
        seats = [Player.DOCTRINE] * len(scenario.sides)
        for side in range(1 + seed % 2):
            seats[(seed // 2 + side) % len(seats)] = Player.RANDOM
        require_agreement(without_orders(scenario, seats, seed), checked=True)
    for scenario in map(load, own_scenarios(cases.game)):
        sides = range(len(scenario.sides))
        for side in sides:
            seats = [Player.RANDOM if other == side else Player.DOCTRINE for other in sides]
            experiment = without_orders(scenario, seats, 1)
            experiment.compiled(compile_for(experiment, checked=True))(0, 5)


@check("They do so under random standing orders too")
def compiled_under_orders(cases: Cases) -> None:
    for scenario, seed in cases.take(SCENARIOS, with_orders=True):
        seats = [Player.DOCTRINE] * len(scenario.sides)
        require_agreement(Experiment(scenario, seats, seed), checked=True)


@check("`run` tells the very battles that `odds` counts")
def run_and_odds(cases: Cases) -> None:
    for scenario, seed in cases.take(3):
        counted = odds(scenario, runs=RUNS_TOLD, seed=seed, practice=0)
        told = [
            run(scenario, seed=seed, battle=number + 1, practice=0) for number in range(RUNS_TOLD)
        ]
        counts = {outcome: share.count for outcome, share in counted.outcomes.items()}
        tally = {outcome: sum(each.outcome == outcome for each in told) for outcome in counts}
        require_equal(counts, tally, "Their outcomes differ")
        length = sum(each.rounds for each in told) / RUNS_TOLD
        require_equal(counted.length.mean, length, "Their lengths differ")


CHECKS = (compiled, compiled_at_random, compiled_under_orders, run_and_odds)
