"""The grid of battles a second, and of compiling from a cold cache."""

import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from benchmarks.cases import Case, cases_of
from benchmarks.measure import Cell, Usage, command, fastest_odds, figure, rate
from plotroom.kernel import cache
from plotroom.kernel.cores import usable_cores


def column(game: str) -> Iterator[Cell]:
    usual, large = cases_of(game)
    cold = _compile_afresh(usual)
    one, tenfold = fastest_odds(usual.scenario), fastest_odds(large.scenario)
    two, plain = fastest_odds(usual.scenario, 2), fastest_odds(usual.scenario, engine="plain")
    short, long = (1 / rate(each) / each.length.mean for each in (one, tenfold))
    yield Cell("Battles a second, one worker", figure(rate(one)))
    yield Cell("Against plain Python", f"{figure(rate(one) / rate(plain))} x")
    yield Cell("Two workers against one", f"{rate(two) / rate(one):.2f} x")
    yield Cell("Battles a second, tenfold", figure(rate(tenfold)))
    yield Cell("Cost of a tenfold round", f"{long / short:.1f} x")
    for name, usage in cold.items():
        yield Cell(f"Cold cache: `{name}`", f"{usage.seconds:.0f} s")
    yield Cell("Cold cache: peak MB", figure(max(usage.megabytes for usage in cold.values())))


def _compile_afresh(case: Case) -> dict[str, Usage]:
    """Two programs at a time, a core to each. They are kept, for the other sections."""
    lines = [
        ("odds", case.file, "--runs", 100),
        ("hint", case.under_way, "--referee", "--budget", 10),
        ("compare", case.file, "--runs", 100, "--variant", "rounds=4"),
    ]
    with tempfile.TemporaryDirectory() as cold, ThreadPoolExecutor(min(2, usable_cores())) as pool:
        usages = list(pool.map(lambda words: command(*words, PLOTROOM_CACHE=cold), lines))
        shutil.copytree(cold, cache.folder(), dirs_exist_ok=True)
    return {words[0]: usage for words, usage in zip(lines, usages, strict=True)}
