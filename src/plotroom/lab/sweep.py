"""Vary one or two values, and measure the battles at every point."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.errors import InputError
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import fold
from plotroom.lab.axes import Values, is_number, read_values, require_apart, varied, word
from plotroom.lab.event_counts import COUNTABLE, EventCounts
from plotroom.lab.intervals import EVEN, LARGE, widened
from plotroom.lab.job import Budget, Job
from plotroom.lab.measures import EVENT, STALEMATE, find_measures, headlines
from plotroom.lab.memory_limit import MOST_UNITS_HELD, over_memory_limit, units_held
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.scheduler import Trial
from plotroom.lab.study import Study
from plotroom.players import Players, seat_computers
from plotroom.reports.figures import Estimate, figure, interval
from plotroom.reports.page import (
    DataTable,
    Section,
    note,
)
from plotroom.reports.plots import Curves, HeatMap, Plot
from plotroom.scenarios.scenario import Scenario, Source, load

MOST_POINTS = 2_500
MOST_CURVES = 6

_POINTS = "--vary: the points"
_POINTS_SAMPLED = 12


@dataclass(frozen=True)
class Point:
    values: dict[str, Any]  # by path
    runs: int
    measures: dict[str, Estimate]  # empty if it was not reached


@dataclass(frozen=True)
class ShownMeasure:
    name: str
    label: str
    is_share: bool
    even: float | None = None


@dataclass(frozen=True, kw_only=True)
class Sweep(Study):
    """Every point is played on the same dice. Each interval is 95% by itself."""

    scenario: str
    axes: dict[str, list[Any]]
    shown: list[ShownMeasure]
    points: list[Point]  # the last axis changes fastest

    def rows(self) -> Iterator[dict[str, Any]]:
        for point in self.points:
            for name, estimate in point.measures.items():
                yield point.values | {"runs": point.runs, "measure": name} | vars(estimate)

    def heading(self) -> str:
        return f"{self.title}: {' and '.join(self.axes)}"

    def findings(self) -> Iterator[str]:
        played = [point for point in self.points if point.runs]
        if len(played) < len(self.points):
            yield f"Only {len(played):,} of the {len(self.points):,} points have been played."
        for measure in self.shown:
            yield " ".join(_describe(measure, played))

    def sections(self) -> Iterator[Section]:
        yield from map(self._section, self.shown)
        if len(self.axes) == 2:
            yield Section("Every point", [self._list(self.shown)], is_detail=True)

    def _list(self, measures: list[ShownMeasure]) -> DataTable:
        table = [[*self.axes, *(text for m in measures for text in (m.label, "95% interval"))]]
        for point in (point for point in self.points if point.runs):
            table.append([word(value) for value in point.values.values()])
            for measure in measures:
                found = point.measures[measure.name]
                table[-1] += (
                    figure(found.value, measure.is_share),
                    interval(found, measure.is_share),
                )
        return DataTable(table, ">" * len(table[0]))

    def _section(self, measure: ShownMeasure) -> Section:
        (first, values), *others = self.axes.items()
        found = [point.measures.get(measure.name) for point in self.points]
        plot: dict[str, Any] = {"measure": measure.label, "is_share": measure.is_share}
        plot["even"] = measure.even
        plot["title"] = f"{measure.label} by {' and '.join(self.axes)}"
        if not others:
            curve = Curves(axis=first, values=_along(values), series={"": found}, **plot)
            return Section(measure.label, [curve, self._list([measure])])

        ((second, columns),) = others
        grid = [found[row : row + len(columns)] for row in range(0, len(found), len(columns))]
        across, down = list(map(word, columns)), list(map(word, values))
        plots: list[Plot] = [
            HeatMap(across=second, down=first, columns=across, rows=down, cells=grid, **plot)
        ]
        if len(values) <= MOST_CURVES and all(map(is_number, columns)):
            series = {f"{first} = {row}": cells for row, cells in zip(down, grid, strict=True)}
            plots.append(Curves(axis=second, values=columns, series=series, **plot))
        elif len(columns) <= MOST_CURVES:
            series = {f"{second} = {c}": found[n :: len(across)] for n, c in enumerate(across)}
            plots.append(Curves(axis=first, values=_along(values), series=series, **plot))
        scale, form = (100, ".0f") if measure.is_share else (1, ".3g")
        table = [["", *across]]
        for label, cells in zip(down, grid, strict=True):
            table.append([label, *(format(c.value * scale, form) if c else "" for c in cells)])
        widest = max(max(c.high - c.value, c.value - c.low) for c in found if c)
        key = note(
            f"{'In per cent. ' * measure.is_share}Down: {first}. Across: {second}. "
            f"Each 95% interval is within {widest * scale:.2g} either way."
            + " Cells that are blank or hatched have not been played."
            * (None in found)
        )
        return Section(measure.label, [key, *plots, DataTable(table, is_grid=True)])


def _along(values: list[Any]) -> list[float] | list[str]:
    """For a chart's axis: a scale, or else names."""
    return values if all(map(is_number, values)) else list(map(word, values))


def _describe(measure: ShownMeasure, points: list[Point]) -> Iterator[str]:
    found = [point.measures[measure.name] for point in points]
    least, most = (extreme(each.value for each in found) for extreme in (min, max))
    if len(found) == 1:
        value, doubt = figure(least, measure.is_share), interval(found[0], measure.is_share)
        yield f"{measure.label}: {value} ({doubt}) at {_place(points[0])}."
        return
    span = f"{measure.label}: {figure(least, measure.is_share)} to {figure(most, measure.is_share)}"
    together = [widened(each, claims=len(found)) for each in found]
    is_score = measure.even is not None and measure.name.endswith(".score")
    if max(each.low for each in together) > min(each.high for each in together):
        yield f"{span}."
        yield from _nearest_to_even(measure, points) if is_score else ()
    elif max(each.high - each.low for each in found) > LARGE * max(most, 1):
        yield f"{span}, from too few battles to tell the points apart."
    else:
        yield f"{span}, with no clear difference between the points."
    if is_score and (drawn := sum(map(_is_stalemate, points))):
        where = "every point" if drawn == len(points) else counted(drawn, "point")
        yield f"At {where}, nearly all battles were draws, which is not the same as an even fight."


def _nearest_to_even(measure: ShownMeasure, points: list[Point]) -> Iterator[str]:
    even = measure.even or EVEN
    fought = [(p.measures[measure.name], p) for p in points if not _is_stalemate(p)]
    if not fought:
        return
    nearest, point = min(fought, key=lambda pair: abs(pair[0].value - even))
    if nearest.high - nearest.low > 2 * LARGE:
        yield "There were too few battles to say which point is nearest to even."
        return
    yield f"Nearest to even, at {figure(nearest.value)}: {_place(point)}."
    furthest = max(nearest.high - even, even - nearest.low)
    rivals = sum(max(each.low - even, even - each.high) < furthest for each, _ in fought) - 1
    if rivals:
        yield f"{counted(rivals, 'other point')} may be as near."


def _is_stalemate(point: Point) -> bool:
    return point.measures["draws"].value >= STALEMATE


def _place(point: Point) -> str:
    return ", ".join(f"{path} = {word(value)}" for path, value in point.values.items())


def sweep(
    scenario: Source,
    vary: Mapping[str, Values] | Sequence[tuple[str, Values]],
    *,
    measures: Sequence[str] = (),
    runs: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    players: Players | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Sweep:
    """Play `runs` battles at each value, or pair of values, of the paths in `vary`.

    The outcomes, the length and the first side's score are always measured. `measures` names
    others, and those to show. Ctrl-C raises `Interrupted`.
    """
    scenario, budget = load(scenario), Budget(runs, seconds)
    job: Job[Sweep] = Job(seed, workers, cluster, progress, 0)
    if not 1 <= len(vary) <= 2:
        raise InputError("--vary: give one or two paths to vary, as in --vary rounds=1..10.")
    pairs = list(vary.items() if isinstance(vary, Mapping) else vary)
    require_apart(scenario, [path for path, _ in pairs])
    axes = {path: list(read_values(scenario, path, values)) for path, values in pairs}
    if (count := math.prod(map(len, axes.values()))) > MOST_POINTS:
        raise InputError(f"--vary: {count:,} points are over the limit of {MOST_POINTS:,}.")
    seats = seat_computers(scenario, players)
    counts_events = any(fold(name).startswith(EVENT) for name in measures)
    if counts_events and not set(seats) <= set(COUNTABLE):
        raise InputError("--measure: events are counted only under doctrine and random play.")
    kind, names = EventCounts if counts_events else Experiment, measures or ["score"]
    shown = find_measures(kind(scenario, seats, job.seed), names)

    settings = [dict(zip(axes, row, strict=True)) for row in itertools.product(*axes.values())]
    trials, held = list[Trial](), 0
    _check_memory_first(scenario, settings)
    for values in settings:
        job.preparing(f"setting up point {len(trials) + 1:,} of {count:,}")
        trials.append(Trial(kind(varied(scenario, values), seats, job.seed)))
        if trials[-1].experiment.cast.sides != scenario.sides:
            raise InputError("--vary: a side cannot be renamed.")
        find_measures(trials[-1].experiment, measures)  # a point might lack a unit
        job.warnings += trials[-1].experiment.cast.warnings
        held += units_held(trials[-1].experiment.cast)
        if held > MOST_UNITS_HELD:
            raise over_memory_limit(_POINTS)

    def point(values: dict[str, Any], trial: Trial) -> Point:
        experiment, tally = trial.experiment, trial.tally
        wanted = [*headlines(experiment), *find_measures(experiment, measures)]
        return Point(values, tally.runs, {m.name: m.estimate(tally) for m in wanted if tally.runs})

    def report(stopped_by: Stop) -> Sweep | None:
        if not job.battles:
            return None
        return Sweep(
            scenario=scenario.name,
            title=scenario.title,
            house_rules=scenario.house_rules,
            axes=axes,
            shown=[ShownMeasure(each.name, each.label, each.is_share, each.even) for each in shown],
            points=list(map(point, settings, trials)),
            runs=max(trial.tally.runs for trial in trials),
            **job.facts(stopped_by, []),
        )

    return job.conduct(lambda: job.refine(trials, budget), report)


def _check_memory_first(scenario: Scenario, settings: list[dict[str, Any]]) -> None:
    """Setting up a million units takes seconds, so judge first by the least of a few points."""
    others = Random(0).sample(settings, min(_POINTS_SAMPLED, len(settings)))
    sample = (varied(scenario, values) for values in (settings[0], settings[-1], *others))
    totals = (units_held(each.set_up()[1]) * len(settings) for each in sample)
    if all(held > MOST_UNITS_HELD for held in totals):
        raise over_memory_limit(_POINTS)
