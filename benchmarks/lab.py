"""The lab's own costs: a sweep and a comparison against `odds`, and `exact` against sampling."""

from collections.abc import Iterator

import plotroom
from benchmarks.measure import REPEATS, Row, best_seconds, figure, seconds_of
from plotroom.lab.compare import compare
from plotroom.lab.exact import exact
from plotroom.lab.sweep import sweep
from plotroom.lab.variants import Variant

# Values that hardly matter to these battles, so that every point costs what the scenario does.
LIKE_POINTS = {"rounds": "100..119", "recovery_modifier": "-19..0"}


def rows() -> Iterator[Row]:
    yield _sweep("squadrons/even", 1_000)
    yield _sweep("squadrons/even", 5_000)
    yield _sweep("squadrons/duel", 20_000)
    yield _comparison("squadrons/even", 100_000)
    duel = {"scenario": "squadrons/duel", "firers": ["Atlantic"]}
    paths = exact(**duel).attacks[0].paths
    walked = best_seconds(lambda: exact(**duel))
    sampled = best_seconds(lambda: exact(**duel, most_paths=1, runs=paths))
    ratio = f"{walked / sampled:.1f} x as many samples"
    yield Row(f"`exact`, 8 dice against 10: {paths:,} paths", f"{walked:.2f} s", ratio)


def _sweep(name: str, runs: int) -> Row:
    """The sweep's time includes validating and setting up its 400 scenarios."""
    battles, swept, alone = 400 * runs, [], []
    for _ in range(REPEATS):
        swept.append(seconds_of(lambda: sweep(name, LIKE_POINTS, runs=runs, seed=1)))
        alone.append(plotroom.odds(name, runs=battles, seed=1).seconds)
    case, measured = f"20 x 20 sweep of `{name}`, {runs:,} runs", battles / min(swept)
    gap = min(swept) / min(alone)
    return Row(case, f"{figure(measured)} battles a second", f"{1 / gap:.2f} x `odds`", gap)


def _comparison(name: str, runs: int) -> Row:
    same = [Variant("again")]
    counted = min(compare(name, same, runs=runs, seed=1).seconds for _ in range(REPEATS))
    bare = min(plotroom.odds(name, runs=2 * runs, seed=1).seconds for _ in range(REPEATS))
    measured = f"{figure(2 * runs / counted)} battles a second"
    return Row(f"`compare` of `{name}`", measured, f"{bare / counted:.2f} x `odds`")
