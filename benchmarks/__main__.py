"""The benchmark. It prints the tables of docs/performance.md, then its worst rows.

A grid has a column for each game. A topic is any module here with a `rows` function.
"""

import argparse
import compileall
import importlib
import os
import pkgutil
import platform
import sys
import sysconfig
import time
from collections.abc import Callable, Iterable, Iterator

import benchmarks
import plotroom
from benchmarks import engines, opponents, routes, tables, verdicts
from benchmarks.measure import FAILED, Row, failures, surviving
from plotroom.games import game_names
from plotroom.kernel.cores import usable_cores

GRIDS = {
    "engines": engines.column,
    "cli": routes.cli,
    "api": routes.api,
    "web": routes.web,
    "verdicts": verdicts.column,
    "opponents": opponents.column,
}
PRACTISED = ("verdicts", "opponents")  # which take minutes a game, and so must be named


def main() -> None:
    topics, games = find_topics(), game_names()
    sections = [*GRIDS, *topics]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("section", nargs="*", help=", ".join(sections))
    parser.add_argument("--game", action="append", choices=games, help="only this one")
    parser.add_argument("--write", action="store_true", help="put each table in the manual")
    asked = parser.parse_args()
    if unknown := set(asked.section) - set(sections):
        parser.error(f"no such section: {', '.join(unknown)}")
    if asked.write and asked.game:
        parser.error("--write is for whole tables, so it cannot go with --game")
    usual = [*GRIDS, *(name for name in topics if name in (asked.game or topics))]
    chosen = asked.section or [name for name in usual if name not in PRACTISED]

    def report(name: str, text: str) -> None:
        print(f"<!-- {name} -->\n{text}\n", flush=True)
        if asked.write:
            tables.write(name, text)

    for folder in (plotroom.__path__[0], sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2, workers=0)  # as pip does, and some others do not
    system = f"{platform.system()} on {usable_cores()} {platform.machine()} cores"
    report("machine", f"Measured under {system}, with Python {platform.python_version()}.")
    grids: dict[str, tables.Grid] = {}
    rows: dict[str, list[Row]] = {}
    for name in chosen:
        os.environ["PLOTROOM_PRACTICE"] = "1x" if name in PRACTISED else "0"
        if name in GRIDS:
            grids[name] = {g: collect(f"{name}, {g}", GRIDS[name](g)) for g in asked.game or games}
            report(name, tables.of_grid(grids[name]))
        else:
            rows[name] = collect(name, topics[name]())
            rows[name] += [Row("The rest", FAILED)] * (name in failures)
            report(name, tables.of_topic(rows[name]))
    print(tables.of_worst(grids, rows))
    if failures:
        sys.exit(f"Failed: {'; '.join(failures)}")


def find_topics() -> dict[str, Callable[[], Iterator[Row]]]:
    names = (module.name for module in pkgutil.iter_modules(benchmarks.__path__))
    modules = {n: importlib.import_module(f"benchmarks.{n}") for n in names if n != "__main__"}
    return {name: module.rows for name, module in modules.items() if hasattr(module, "rows")}


def collect(title: str, figures: Iterable) -> list:
    """All that can be measured before anything fails."""
    began, found = time.perf_counter(), []
    with surviving(title):
        found += figures
    print(f"{title}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return found


main()
