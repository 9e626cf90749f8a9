"""The result of `sweep`: as figures, as a page, and as one flat table."""

import functools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.prose import counted
from plotroom.lab.axes import along, is_number, spell_point, word
from plotroom.lab.cases import Range
from plotroom.lab.grid import MOST_PRACTISED
from plotroom.lab.intervals import EVEN, LARGE, widened
from plotroom.lab.measures import STALEMATE
from plotroom.lab.play import TO_NARROW
from plotroom.lab.study import Study
from plotroom.lab.verdict import DICE_ONLY, RANGE_MEANS, is_wide
from plotroom.players.tactics import WeightedPlan
from plotroom.reports.figures import Estimate, figure, interval, points, span, with_range
from plotroom.reports.page import (
    DataTable,
    Section,
    note,
)
from plotroom.reports.plots import Curves, HeatMap, Plot
from plotroom.scenarios.draft import read_value

MOST_CURVES = 6
MOST_TACTICS_LISTED = 60  # points


@dataclass(frozen=True)
class Point:
    values: dict[str, Any]  # by path
    runs: int
    measures: dict[str, Estimate]  # empty if it was not reached
    tactics: dict[str, list[WeightedPlan]] | None = (
        None  # this and the rest are None without practice
    )
    range: Range | None = None  # of the first side's score
    by_doctrine: Estimate | None = None  # the same score, with no practised orders


@dataclass(frozen=True)
class ShownMeasure:
    name: str
    label: str
    is_share: bool
    even: float | None = None


@dataclass(frozen=True, kw_only=True)
class Sweep(Study):
    """Every point is played on the same dice. Each interval is 95% by itself.

    After practice, a side's score and wins have their range in place of an interval.
    """

    scenario: str
    axes: dict[str, list[Any]]
    shown: list[ShownMeasure]
    points: list[Point]  # the last axis changes fastest

    def rows(self) -> Iterator[dict[str, Any]]:
        for point in self.points:
            for name, estimate in point.measures.items():
                yield point.values | {"runs": point.runs, "measure": name} | vars(estimate)
            if alone := point.by_doctrine:
                yield point.values | {"runs": point.runs, "measure": "by_doctrine"} | vars(alone)

    def point_at(self, values: Sequence[object]) -> Point:
        """By its value on each axis, or by how that is typed."""
        if len(values) != len(self.axes):
            raise InputError("--at: give one value for each --vary, in the same order.")
        place = 0
        for (path, axis), value in zip(self.axes.items(), values, strict=True):
            wanted = read_value(value) if isinstance(value, str) else value
            found = (n for n, each in enumerate(axis) if wanted == each or value == word(each))
            if (index := next(found, None)) is None:
                raise InputError(f"--at: {unknown(f'value of {path}', value, map(word, axis))}")
            place = place * len(axis) + index
        return self.points[place]

    def sample_point(self) -> list[str] | None:
        return list(map(word, self._closest.values.values()))

    @property
    def _closest(self) -> Point:
        played = (point for point in self.points if point.runs)
        return min(played, key=lambda point: abs(self._first_score(point).value - EVEN))

    def heading(self) -> str:
        return f"{self.title}: {' and '.join(self.axes)}"

    def findings(self) -> Iterator[str]:
        played = [point for point in self.points if point.runs]
        if len(played) < len(self.points):
            yield f"Only {len(played):,} of the {len(self.points):,} points have been played."
        if all(map(self.never_used, self.axes)):
            yield "What was varied was not tested: nothing here calls on it."
            return
        for measure in self.shown:
            yield " ".join(_describe(measure, played, self._is_ranged(measure)))
        if self.has_practised and self.play and self.play.is_finished:
            yield from self._of_practice(played)

    def _of_practice(self, played: list[Point]) -> Iterator[str]:
        scores = [(self._first_score(point), point) for point in played]
        if wide := sum(is_wide(score) for score, _ in scores):
            where = "every point" if wide == len(played) else counted(wide, "point")
            yield f"At {where} the range is wide, so the question is open there. {TO_NARROW}"
        gaps = [(abs(s.value - p.by_doctrine.value), s, p) for s, p in scores if p.by_doctrine]
        if gaps:
            _, score, point = max(gaps, key=lambda each: each[0])
            assert point.by_doctrine
            yield (
                f"Doctrine alone differs most at {_place(point)}: {points(point.by_doctrine.value)}"
                f", where practice gives {with_range(score)}."
            )

    @property
    def _first_measure(self) -> str:
        """The first side's score."""
        return next(name for point in self.points for name in point.measures)

    def _first_score(self, point: Point) -> Estimate:
        return point.measures[self._first_measure]

    def _is_ranged(self, measure: ShownMeasure) -> bool:
        return self.has_practised and measure.even is not None

    def _has_doctrine(self, measure: ShownMeasure) -> bool:
        return measure.name == self._first_measure and all(p.by_doctrine for p in self.points)

    def _meaning(self, measure: ShownMeasure) -> str:
        if not self._is_ranged(measure):
            return DICE_ONLY
        nearest = f" Past {MOST_PRACTISED} points, some take the tactics of their neighbours."
        return (
            "The sides searched for orders at a few points, and chose among those at the rest."
            f"{nearest * (len(self.points) > MOST_PRACTISED)} {RANGE_MEANS}"
        )

    def sections(self) -> Iterator[Section]:
        yield from map(self._section, self.shown)
        if len(self.axes) == 2:
            yield Section("Every point", [self._list(self.shown)], is_detail=True)
        played = [point for point in self.points if point.runs and point.tactics]
        if self.play and played:
            closest = self._closest
            yield from self.play.sections({f" at {_place(closest)}": closest.tactics})
            listed = played[:: math.ceil(len(played) / MOST_TACTICS_LISTED)]
            yield from self.play.details({_place(point): point.tactics for point in listed})

    def _list(self, measures: list[ShownMeasure]) -> DataTable:
        table = [list(self.axes)]
        for measure in measures:
            table[0] += measure.label, "range" if self._is_ranged(measure) else "95% interval"
        has_doctrine = any(map(self._has_doctrine, measures))
        table[0] += ["doctrine alone"] * has_doctrine
        for point in (point for point in self.points if point.runs):
            table.append([word(value) for value in point.values.values()])
            for measure in measures:
                found = point.measures[measure.name]
                table[-1] += self._cells(found, measure)
            if has_doctrine and point.by_doctrine:
                table[-1].append(points(point.by_doctrine.value))
        return DataTable(table, ">" * len(table[0]))

    def _cells(self, found: Estimate, measure: ShownMeasure) -> tuple[str, str]:
        if self._is_ranged(measure):
            return points(found.value), span(found)
        return figure(found.value, measure.is_share), interval(found, measure.is_share)

    def _section(self, measure: ShownMeasure) -> Section:
        (first, values), *others = self.axes.items()
        found = [point.measures.get(measure.name) for point in self.points]
        plot: dict[str, Any] = {"measure": measure.label, "is_share": measure.is_share}
        plot["even"] = measure.even
        plot["title"] = f"{measure.label} by {' and '.join(self.axes)}"
        if not others:
            series = {"practised, in its range": found}
            if self._has_doctrine(measure):
                series["doctrine alone"] = [point.by_doctrine for point in self.points]
            curve = Curves(axis=first, values=along(values), series=series, **plot)
            blocks = note(self._meaning(measure)), curve, self._list([measure])
            return Section(measure.label, blocks)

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
            plots.append(Curves(axis=first, values=along(values), series=series, **plot))
        scale, form = (100, ".0f") if measure.is_share else (1, ".3g")
        table = [["", *across]]
        for label, cells in zip(down, grid, strict=True):
            table.append([label, *(format(c.value * scale, form) if c else "" for c in cells)])
        widest = max(max(c.high - c.value, c.value - c.low) for c in found if c)
        key = note(
            f"{'In per cent. ' * measure.is_share}Down: {first}. Across: {second}. "
            f"Each {'range' if self._is_ranged(measure) else '95% interval'} is within "
            f"{widest * scale:.3g} either way. {self._meaning(measure)}"
            + " Cells that are blank or hatched have not been played."
            * (None in found)
        )
        return Section(measure.label, [key, *plots, DataTable(table, is_grid=True)])


def _describe(measure: ShownMeasure, played: list[Point], is_ranged: bool) -> Iterator[str]:
    found = [point.measures[measure.name] for point in played]
    least, most = (extreme(each.value for each in found) for extreme in (min, max))
    spell = points if is_ranged else functools.partial(figure, is_share=measure.is_share)
    if len(found) == 1:
        doubt = f"range {span(found[0])}" if is_ranged else interval(found[0], measure.is_share)
        yield f"{measure.label}: {spell(least)} ({doubt}) at {_place(played[0])}."
        return
    extent = f"{measure.label}{', after practice' * is_ranged}: {spell(least)} to {spell(most)}"
    together = found if is_ranged else [widened(each, claims=len(found)) for each in found]
    is_score = measure.even is not None and measure.name.endswith(".score")
    if max(each.low for each in together) > min(each.high for each in together):
        yield f"{extent}."
        yield from _nearest_to_even(measure, played, is_ranged) if is_score else ()
    elif is_ranged:
        yield f"{extent}. The points' ranges overlap, so no difference between them is shown."
    elif max(each.high - each.low for each in found) > LARGE * max(most, 1):
        yield f"{extent}, from too few battles to tell the points apart."
    else:
        yield f"{extent}, with no clear difference between the points."
    if is_score and (drawn := sum(map(_is_stalemate, played))):
        where = "every point" if drawn == len(played) else counted(drawn, "point")
        yield f"At {where}, nearly all battles were draws, which is not the same as an even fight."


def _nearest_to_even(measure: ShownMeasure, played: list[Point], is_ranged: bool) -> Iterator[str]:
    even = measure.even or EVEN
    fought = [(p.measures[measure.name], p) for p in played if not _is_stalemate(p)]
    if not fought:
        return
    nearest, point = min(fought, key=lambda pair: abs(pair[0].value - even))
    if not is_ranged and nearest.high - nearest.low > 2 * LARGE:
        yield "There were too few battles to say which point is nearest to even."
        return
    score = with_range(nearest) if is_ranged else figure(nearest.value)
    yield f"Nearest to even, at {score}: {_place(point)}."
    furthest = max(nearest.high - even, even - nearest.low)
    rivals = sum(max(each.low - even, even - each.high) < furthest for each, _ in fought) - 1
    if rivals:
        yield f"{counted(rivals, 'other point')} may be as near."


def _is_stalemate(point: Point) -> bool:
    return point.measures["draws"].value >= STALEMATE


def _place(point: Point) -> str:
    return spell_point(point.values)
