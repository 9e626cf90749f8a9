"""The grid of verdicts: how long each takes, and how far a fresh search for orders can move it."""

import contextlib
import time
from collections.abc import Iterator
from random import Random

import plotroom
from benchmarks.measure import Cell
from plotroom.lab.steps import steps_from
from plotroom.scenarios.values import values_of

STEPS = 12  # from a bundled scenario to a new one
DRAFTS = 20  # of a new scenario, of which the closest fight is used


def column(game: str) -> Iterator[Cell]:
    even = plotroom.load(f"{game}/even")
    plotroom.odds(even, runs=10, practice=400)  # which compiles
    began = time.perf_counter()
    verdict = plotroom.odds(even, seed=1)
    seconds = time.perf_counter() - began
    assert verdict.range
    score, low, high = verdict.scores[even.sides[0]].value, verdict.range.low, verdict.range.high
    yield Cell("Seconds for the verdict on `even`", f"{seconds:.0f}")
    yield Cell("The first side's score, and its range", f"{score:.0%} ({low:.0%} to {high:.0%})")
    yield Cell("Draws", f"{verdict.outcomes['draw'].share:.0%}")
    yield Cell("`exploit` gains, in `even`", gains(even))
    for seed in (1, 2):
        yield Cell(f"In new scenario {seed}", gains(new_scenario(even, seed)))


def gains(scenario: plotroom.Scenario) -> str:
    """In points of score, for each side against the other's practised tactics."""
    searches = (
        plotroom.exploit(scenario, side, players={"all": "practised"}, seed=2, practice="5x")
        for side in scenario.sides
    )
    return " / ".join(f"{100 * (each.after - each.before):+.1f}" for each in searches)


def new_scenario(given: plotroom.Scenario, seed: int) -> plotroom.Scenario:
    def imbalance(draft: plotroom.Scenario) -> float:
        odds = plotroom.odds(draft, runs=200, seed=seed, practice=0)
        return abs(odds.scores[draft.sides[0]].value - 0.5) + odds.outcomes["draw"].share / 2

    luck = Random(seed)
    return min((stepped(given, luck) for _ in range(DRAFTS)), key=imbalance)


def stepped(scenario: plotroom.Scenario, luck: Random) -> plotroom.Scenario:
    """With random steps in the numbers of its sides and units."""
    for _ in range(STEPS):
        numbers = [v for v in values_of(scenario) if v.owner and type(v.value) is int and v.value]
        value = luck.choice(numbers)
        with contextlib.suppress(plotroom.InputError):
            step = luck.choice(list(steps_from(value)))
            scenario = plotroom.load(scenario, set={value.path: step.to})
    return scenario
