"""The commands that depend on no game, memory over a long run, and refusing too much."""

import base64
import subprocess
import sys
import time
from collections.abc import Iterator

import plotroom
from benchmarks.cases import scratch
from benchmarks.club import Club
from benchmarks.measure import REPEATS, Row, best_seconds, command, figure
from benchmarks.starfield import sector_text
from plotroom.referee.script import LARGEST_SCRIPT


def rows() -> Iterator[Row]:
    python = best_seconds(lambda: subprocess.run([sys.executable, "-c", "pass"], check=True))

    def row(case: str, *seconds: float) -> Row:
        measured = " / ".join(figure(1000 * each) for each in seconds)
        return Row(case, f"{measured} ms", f"{seconds[0] / python:.0f} x `python -c pass`")

    yield row("`--help`", _best("--help"))
    yield row("`odds` of a million duels", _best("odds", "squadrons/duel", "--runs", 10**6))
    began = time.perf_counter()
    with Club(scratch()).serving() as club:
        yield row("`serve`, to its first page", time.perf_counter() - began)
        home = best_seconds(lambda: club.insist("GET", "/"))
        yield row("`list`", _best("list"), best_seconds(plotroom.list_scenarios), home)
        for worlds in (100, 1000):
            yield row(f"`import` of a sector of {worlds:,} worlds", *_import(club, worlds))
    few, many = (command("odds", "squadrons/duel", "--runs", n).megabytes for n in (10**4, 10**7))
    yield Row("Peak memory, 10 million duels", f"{many:.0f} MB", f"{many / few:.2f} x 10,000")
    yield from _refusals()


def _best(*arguments: object) -> float:
    return min(command(*arguments).seconds for _ in range(REPEATS))


def _import(club: Club, worlds: int) -> Iterator[float]:
    sector = scratch() / "sector.tab"
    sector.write_text(sector_text(1, worlds=worlds), encoding="utf-8")
    content = base64.b64encode(sector.read_bytes()).decode()
    upload = {"name": sector.name, "content": content, "is_agreed": True}
    yield _best("import", sector)
    yield best_seconds(lambda: plotroom.import_file(sector))
    yield best_seconds(lambda: club.insist("POST", "/upload", upload))


def _refusals() -> Iterator[Row]:
    script = scratch() / "script.txt"
    script.write_bytes(b"roll 1\n" * (LARGEST_SCRIPT // 7 - 1) + b"oops\n")
    fleets = ("--set", "Blue.Tigress.count=2000", "--vary", "rounds=1..1000")
    for case, words in (
        ("a 64 MB script, wrong in its last line", ("run", "squadrons/duel", "--script", script)),
        ("a sweep of two million units", ("sweep", "squadrons/duel", *fleets)),
    ):
        seconds, peak = command(*words, status=2)
        yield Row(f"Refusing {case}", f"{seconds:.1f} s, {peak:.0f} MB")
