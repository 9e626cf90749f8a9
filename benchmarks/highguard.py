"""`highguard`: a tournament fleet against itself, and ten times the fighters."""

from collections.abc import Iterator
from typing import Any

import plotroom
from benchmarks.measure import Row, best_seconds, figure, growth
from plotroom.experiments.experiment import Experiment
from plotroom.kernel.native import Build
from plotroom.players import Player


def mirror_match(rounds: int = 100) -> dict[str, Any]:
    """The 1981 Eurisko fleet against itself."""
    scenario = plotroom.load("highguard/eurisko").to_data()
    fleet = scenario["side"][0]
    return scenario | {"rounds": rounds, "side": [fleet, fleet | {"name": "Mirror"}]}


def carrier_action(scale: int, squadrons: bool) -> dict[str, Any]:
    """Its first five rounds, since battles of different sizes thin out at different rates."""
    changes = {"squadrons": squadrons, "rounds": 5}
    scenario = plotroom.load("highguard/carrier", set=changes).to_data()
    for side in scenario["side"]:
        for unit in side["unit"]:
            unit["count"] *= scale
    return scenario


def seconds_per_round(scenario: dict[str, Any], runs: int) -> float:
    """On one core, and without laying out the units, which takes seconds for 15,000."""
    experiment = Experiment(plotroom.load(scenario), [Player.DOCTRINE] * 2, seed=1)
    with Build(experiment.program()) as build:
        play = experiment.compiled(build.function())
    rounds = sum(length * count for length, count in enumerate(play(0, runs).lengths))
    return best_seconds(lambda: play(0, runs)) / rounds


def rows() -> Iterator[Row]:
    for rounds, case in ((100, "100 rounds"), (5, "its first 5 rounds")):
        rate = 1 / seconds_per_round(mirror_match(rounds), 5000 // rounds)
        yield Row(f"Eurisko mirror, 96 v 96, {case}", f"{figure(rate)} rounds a second")
    for squadrons, case in ((True, "in squadrons"), (False, "singly")):
        runs = 2000 if squadrons else 200
        small, large = (seconds_per_round(carrier_action(n, squadrons), runs // n) for n in (1, 10))
        yield growth(f"15,000 fighters {case}", small, large, "1,500")
