"""Ways to measure, shared by the topics."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from typing import NamedTuple

import plotroom
from plotroom.scenarios.scenario import Source

REPEATS = 3
SECONDS = 0.7


class Row(NamedTuple):
    case: str
    measured: str
    ratio: str = ""


def best_seconds(action: Callable[[], object], repeats: int = REPEATS) -> float:
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        action()
        times.append(time.perf_counter() - began)
    return min(times)


def fastest_odds(scenario: Source, workers: int = 1, engine: str = "compiled") -> plotroom.Odds:
    tries = (
        plotroom.odds(
            scenario, runs=10**12, seconds=SECONDS, seed=1, workers=workers, engine=engine
        )
        for _ in range(REPEATS)
    )
    return max(tries, key=rate)


def rate(odds: plotroom.Odds) -> float:
    """Battles a second."""
    return odds.runs / odds.seconds


def seconds_per_round(scenario: Source) -> float:
    odds = fastest_odds(scenario)
    return 1 / rate(odds) / odds.length.mean


def start(*arguments: object, **environment: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-m", "plotroom", *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
    )


def command(*arguments: object) -> None:
    process = start(*arguments)
    _, errors = process.communicate()
    if process.returncode:
        raise RuntimeError(errors)


def peak_megabytes(*arguments: object) -> float:
    """Of a command. Not on Windows."""
    with start(*arguments) as process:
        assert process.stderr
        process.stderr.read()
        _, _, usage = os.wait4(process.pid, 0)
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
