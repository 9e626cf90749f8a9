"""What a report says, apart from how it is drawn. Every string is plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.lab.intervals import Estimate


@dataclass(frozen=True, kw_only=True)
class Plot:
    title: str
    measure: str
    is_share: bool
    even: float | None = None  # the level to mark


@dataclass(frozen=True, kw_only=True)
class Curves(Plot):
    """Lines in their intervals, or points with bars if the values are not numbers."""

    axis: str
    values: Sequence[Any]
    series: Mapping[str, Sequence[Estimate | None]]
    marked: float | None = None


@dataclass(frozen=True, kw_only=True)
class HeatMap(Plot):
    across: str
    down: str
    columns: Sequence[str]
    rows: Sequence[str]
    cells: Sequence[Sequence[Estimate | None]]


@dataclass(frozen=True, kw_only=True)
class Bars(Plot):
    """A distribution."""

    axis: str
    bars: Mapping[int, Estimate]


@dataclass(frozen=True, kw_only=True)
class Intervals(Plot):
    """One labelled interval to a line."""

    lines: Sequence[tuple[str, Estimate]]


@dataclass(frozen=True, kw_only=True)
class Section:
    title: str
    notes: Sequence[str] = ()
    plots: Sequence[Plot] = ()
    table: Sequence[Sequence[str]] = ()  # headings first
    align: str = ""  # a `>` for each column that is set to the right
    meters: Sequence[float] = ()  # a share for each row, which the terminal draws beside it
    is_grid: bool = False  # the table is all numbers, and a heat map shows the same
    code: str = ""
    is_detail: bool = False  # left out of the terminal and posts, and folded away in HTML

    @property
    def alignment(self) -> str:
        return ">" * len(self.table[0]) if self.is_grid else self.align


@dataclass(frozen=True)
class Page:
    title: str
    findings: Sequence[str]
    sections: Sequence[Section]


def percent(share: float) -> str:
    """To two places, without calling a rare thing impossible or a likely one certain."""
    if 0 < share < 0.00005:
        return "<0.01%"
    return ">99.99%" if 0.99995 <= share < 1 else f"{share:.2%}"


def figure(value: float, is_share: bool = True) -> str:
    return percent(value) if is_share else f"{value:,.3f}"


def interval(estimate: Estimate, is_share: bool = True) -> str:
    return f"{figure(estimate.low, is_share)} to {figure(estimate.high, is_share)}"


def with_interval(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({interval(estimate)})"
