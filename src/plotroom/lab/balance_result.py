"""The result of `balance`: as figures, as a page, and as one flat table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.lab.cases import Range
from plotroom.lab.intervals import EVEN
from plotroom.lab.measures import STALEMATE, draw_counts
from plotroom.lab.play import TO_NARROW
from plotroom.lab.study import Study
from plotroom.lab.verdict import RANGE_MEANS
from plotroom.players.tactics import WeightedPlan
from plotroom.reports.figures import (
    Estimate,
    interval,
    percent,
    points,
    span,
    with_interval,
    with_range,
)
from plotroom.reports.page import (
    DataTable,
    Section,
    note,
)
from plotroom.reports.plots import Curves

CLOSE = 0.05  # to even, for the whole interval of a score that is called so


@dataclass(frozen=True)
class Tried:
    value: float
    runs: int
    score: Estimate
    draws: float  # their share of the battles
    by_doctrine: Estimate | None = None  # the score with no practised orders


@dataclass(frozen=True, kw_only=True)
class Balance(Study):
    """Scores are those of `side`. Those `tried` hold together at 95%.

    After practice, each has its range in place of an interval.
    """

    scenario: str
    path: str
    side: str
    sides: int
    value: float  # the nearest to even, leaving out stalemates if any value is not one
    score: Estimate  # at that value, on fresh dice unless the job was interrupted
    draws: float  # their share of those battles
    is_even: bool  # as far as that score can tell. A stalemate, nearly all draws, is not.
    crossing: float | None  # where a line between the values on either side passes even
    low: float | None  # the nearest values on either side that are surely uneven
    high: float | None
    tactics: dict[str, list[WeightedPlan]] | None  # at `value`, if any side practised
    range: Range | None  # of the score there
    tried: list[Tried]

    @property
    def even(self) -> float:
        """An equal share: 50% between two sides."""
        return 1 / self.sides

    @property
    def _is_all_drawn(self) -> bool:
        return all(each.draws >= STALEMATE for each in self.tried)

    def rows(self) -> Iterator[dict[str, Any]]:
        for each in self.tried:
            score = {"score": each.score.value, "low": each.score.low, "high": each.score.high}
            yield {self.path: each.value, "runs": each.runs} | score | {"draws": each.draws}

    def heading(self) -> str:
        return f"{self.title}: balancing {self.path}"

    def sections(self) -> Iterator[Section]:
        label = f"{self.side} score"
        series: dict[str, Sequence[Estimate | None]] = {
            "practised, in its range": [each.score for each in self.tried]
        }
        if has_doctrine := any(each.by_doctrine for each in self.tried):
            series["doctrine alone"] = [each.by_doctrine for each in self.tried]
        curve = Curves(
            title=f"{label} by {self.path}",
            measure=label,
            is_share=True,
            even=self.even,
            axis=self.path,
            values=[each.value for each in self.tried],
            series=series,
            marked=None if self._is_all_drawn else self.value,
        )
        rows = [[self.path, label, "range" if self.range else "interval", "draws"]]
        rows[0] += ["doctrine alone"] * has_doctrine
        value, reach = (points, span) if self.range else (percent, interval)
        for each in self.tried:
            rows.append([str(each.value), value(each.score.value), reach(each.score)])
            rows[-1].append(value(each.draws))
            if has_doctrine:
                rows[-1].append(points(each.by_doctrine.value) if each.by_doctrine else "")
        dice = "The intervals allow only for the dice, and all hold together 95 times in 100."
        method = note(f"{draw_counts([self.sides])} {RANGE_MEANS if self.range else dice}")
        yield Section("Values tried", [method, curve, DataTable(rows, ">>>>>")])
        if self.play:
            yield from self.play.sections({f" at {self.path} = {self.value}": self.tactics})

    def findings(self) -> Iterator[str]:
        if self.never_used(self.path):
            yield f"No balance point: nothing here calls on {self.path}. Vary another number."
            return
        if self._is_all_drawn:
            yield "No balance point: at every value tried, nearly all battles were draws."
            yield "Allow more rounds, or vary another number."
            return
        yield from self._verdict()
        if self.sides > 2:
            yield f"Even is {percent(self.even)} of {self.sides} sides. The others may be unequal."
        if drawn := [str(each.value) for each in self.tried if each.draws >= STALEMATE]:
            yield f"Not counted as even, since nearly all battles were draws: {', '.join(drawn)}."
        if self.low is not None and self.high is not None:
            about = "" if self.crossing is None or drawn else f", at about {self.crossing:,.4g}"
            also = "" if self.low <= self.value <= self.high else " also"
            yield f"The advantage{also} changes sides between {self.low} and {self.high}{about}."
            if self.range:
                yield "That is the range for the balance point: at both its ends, one side leads."
        elif all(each.score.side_of(self.even) == 0 for each in self.tried):
            yield "No value tried was clearly uneven."
        elif not self.is_even:
            yield "The advantage never clearly changed sides. Try a wider range, or another number."
        elif self.range:
            even = [each.value for each in self.tried if not each.score.side_of(self.even)]
            yield (
                f"The balance point may be anywhere from {min(even, default=self.value)} to "
                f"{max(even, default=self.value)}, or past the values tried."
            )
        yield from self._by_doctrine()

    def _by_doctrine(self) -> Iterator[str]:
        if alone := {each.value: each.by_doctrine.value for each in self.tried if each.by_doctrine}:
            nearest = min(alone, key=lambda value: abs(alone[value] - self.even))
            there = f"Doctrine alone gives {points(alone[self.value])} at {self.value}"
            if nearest == self.value:
                yield f"{there}, and no value tried is nearer to even by that."
            else:
                yield f"{there}, and would have pointed to {nearest} ({points(alone[nearest])})."

    def _verdict(self) -> Iterator[str]:
        """Draws pull every score towards even, so closeness is judged among the other battles."""
        doubt = max(self.even - self.score.low, self.score.high - self.even)
        is_close = doubt <= CLOSE * (1 - self.draws)
        is_finished = self.stopped_by in ("runs", "time")
        verdict = "Nearest to even" if is_finished else "Nearest to even so far"
        if self.is_even:
            verdict = "Even" if is_close else "Perhaps even"
        draws = f" {percent(self.draws)} of those battles were draws." * (self.draws > EVEN)
        score = with_range(self.score) if self.range else with_interval(self.score)
        yield f"{verdict} at {self.path} = {self.value}: {self.side} scores {score}.{draws}"
        if self.is_even and not is_close and not self.range:
            yield "That is too few battles to be sure. Give it more seconds."
        elif self.is_even and not is_close and self.play and self.play.is_finished:
            yield f"That range is too wide to be sure. {TO_NARROW}"
