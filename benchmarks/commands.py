"""Whole commands, from process start, against starting Python. And peak memory."""

import functools
import os
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.measure import Row, best_seconds, command, peak_megabytes

CASES = (
    "--help",
    "check squadrons/armada",
    "run squadrons/duel --seed 1",
    "run squadrons/armada --seed 1",
    "odds squadrons/duel --runs 1000000",
)


def rows() -> Iterator[Row]:
    python = best_seconds(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True))
    for case in CASES:
        seconds = best_seconds(functools.partial(command, *case.split()))
        yield Row(f"`{case}`", f"{seconds:.2f} s", f"{seconds / python:.0f} x `python -c pass`")
    if hasattr(os, "wait4"):
        few, many = (peak_megabytes("odds", "squadrons/duel", "--runs", n) for n in (10**4, 10**8))
        yield Row("Peak memory, 100 million duels", f"{many:.0f} MB", f"{many / few:.2f} x 10,000")
