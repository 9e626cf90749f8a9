"""Ways to measure, shared by the sections."""

import contextlib
import os
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from typing import NamedTuple

import plotroom
from plotroom.scenarios.scenario import Source

REPEATS = 3
SECONDS = 0.25
PLOTROOM = (sys.executable, "-m", "plotroom")
PATIENCE = 180  # seconds, for one command
FAILED = "failed"

failures: list[str] = []

# A process inherits its parent's peak memory, so a small one stands between.
_STOPWATCH = f"""
import resource, signal, subprocess, sys, time
began = time.perf_counter()
# Given a timeout, `call` would look only every 50 ms.
status = subprocess.call(
    sys.argv[1:], stdout=subprocess.DEVNULL, preexec_fn=lambda: signal.alarm({PATIENCE})
)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


class Row(NamedTuple):
    """Of a topic."""

    case: str
    measured: str
    ratio: str = ""
    gap: float = 0  # how many times worse than its aim, if it has one


class Cell(NamedTuple):
    """Of a game's column in a grid."""

    row: str
    text: str = "n/a"
    seconds: tuple[float, float] | None = None  # at the usual size, and at ten times it


class Usage(NamedTuple):
    seconds: float
    megabytes: float  # at its peak


@contextlib.contextmanager
def surviving(title: str) -> Iterator[None]:
    """Note a failure in the block, and go on."""
    try:
        yield
    except Exception:
        traceback.print_exc()
        failures.append(title)


def figure(number: float) -> str:
    """To two significant figures, or three from 100."""
    return f"{float(f'{number:.3g}'):,.0f}" if number >= 9.95 else f"{number:.2g}"


def seconds_of(action: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def best_seconds(action: Callable[[], object], repeats: int = REPEATS) -> float:
    return min(seconds_of(action) for _ in range(repeats))


def fastest_odds(scenario: Source, workers: int = 1, engine: str = "compiled") -> plotroom.Odds:
    scenario = plotroom.load(scenario)
    limits = {"runs": 10**12, "seconds": SECONDS, "workers": workers, "engine": engine}
    return max((plotroom.odds(scenario, seed=1, **limits) for _ in range(REPEATS)), key=rate)


def rate(odds: plotroom.Odds) -> float:
    """Battles a second."""
    return odds.runs / odds.seconds


def seconds_per_round(scenario: Source) -> float:
    odds = fastest_odds(scenario)
    return 1 / rate(odds) / odds.length.mean


def growth(case: str, small: float, large: float, against: str, times: float = 10) -> Row:
    """From two costs of a round, in seconds. The aim is that it grows at most so many `times`."""
    ratio = large / small
    return Row(case, f"{figure(large * 1e6)} µs a round", f"{ratio:.1f} x {against}", ratio / times)


def against_plain(case: str, scenario: Source) -> Row:
    compiled, plain = rate(fastest_odds(scenario)), rate(fastest_odds(scenario, engine="plain"))
    measured, ratio = f"{figure(compiled)} battles a second", compiled / plain
    return Row(case, measured, f"{figure(ratio)} x plain Python", 100 / ratio)


def command(*arguments: object, status: int = 0, **environment: str) -> Usage:
    """Run `plotroom` with these arguments, and expect that exit status. Not on Windows."""
    ended = subprocess.run(
        [sys.executable, "-S", "-c", _STOPWATCH, *PLOTROOM, *map(str, arguments)],
        input="",
        capture_output=True,
        text=True,
        env=os.environ | environment,
    )
    if ended.returncode != status:
        raise RuntimeError(f"{arguments}: {ended.stderr}")
    seconds, peak = map(float, ended.stdout.split())
    return Usage(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))
