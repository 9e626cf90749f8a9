"""The grids of commands: from the command line, in Python and over HTTP."""

import functools
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import plotroom
from benchmarks.cases import Case, cases_of, scratch
from benchmarks.club import Club
from benchmarks.commands import COMMANDS, Command, Sitting
from benchmarks.measure import FAILED, Cell, command, figure, seconds_of, surviving
from plotroom.games import find_lab

Times = dict[str, float | None]  # in seconds, by command; None if it failed


def cli(game: str) -> Iterator[Cell]:
    _warm_up(game)
    peaks = dict.fromkeys((case.file for case in cases_of(game)), 0.0)

    def run(each: Command, sitting: Sitting) -> float:
        usage = command(each.name, *map(sitting.fill, each.cli.split()))
        peaks[sitting.file] = max(peaks[sitting.file], usage.megabytes)
        return usage.seconds

    yield from _cells("cli", *(_sit("cli", _sitting(case), run) for case in cases_of(game)))
    yield Cell("Peak MB", " / ".join(map(figure, peaks.values())))


def api(game: str) -> Iterator[Cell]:
    _warm_up(game)
    yield from _cells("api", *map(_call_all, cases_of(game)))


def web(game: str) -> Iterator[Cell]:
    _warm_up(game)
    usual, large = cases_of(game)
    times, peaks = [], []
    with Club(Path(tempfile.mkdtemp(dir=scratch()))).serving() as club:
        for case in (usual, usual, large):  # the first only warms the server
            times.append(_sit("web", _sitting(case, club.folder), club.visit))
            peaks.append(club.peak_megabytes())
    yield from _cells("web", *times[1:])
    yield Cell("Peak MB", " / ".join(map(figure, peaks[1:])))


@functools.cache
def _warm_up(game: str) -> None:
    """Import and compile all that the commands need."""
    _call_all(cases_of(game)[0])


def _call_all(case: Case) -> Times:
    sitting = _sitting(case)
    with plotroom.resume(sitting.save, referee=True) as sitting.game:
        sitting.game.show()
        return _sit("api", sitting, lambda each, sitting: seconds_of(each.api, sitting))


def _sitting(case: Case, folder: Path | None = None) -> Sitting:
    own = Path(tempfile.mkdtemp(dir=scratch()))
    if folder:
        shutil.copy(case.file, folder)
    return Sitting(case, shutil.copy(case.under_way, (folder or own) / f"{own.name}.plotroom"))


def _sit(route: str, sitting: Sitting, time: Callable[[Command, Sitting], float]) -> Times:
    lab = find_lab(sitting.case.scenario.game)
    times: Times = {}
    for each in (each for each in _on(route) if not each.needs or getattr(lab, each.needs)):
        times[each.name] = None
        with surviving(f"{route}, {sitting.file.stem}, {each.name}"):
            times[each.name] = time(each, sitting)
    return times


def _on(route: str) -> list[Command]:
    return [each for each in COMMANDS if getattr(each, route)]


def _cells(route: str, usual: Times, large: Times) -> Iterator[Cell]:
    for each in _on(route):
        row = f"`{each.name}`"
        if each.name not in usual:
            yield Cell(row)
        elif all(both := (usual[each.name], large[each.name])):
            yield Cell(row, " / ".join(figure(1000 * seconds) for seconds in both), both)
        else:
            yield Cell(row, FAILED)
