"""What a chart shows, apart from how it is drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from plotroom.reports.figures import Estimate


@dataclass(frozen=True, kw_only=True, eq=False)
class Plot:
    title: str
    measure: str
    is_share: bool
    even: float | None = None  # the level to mark


@dataclass(frozen=True, kw_only=True, eq=False)
class Curves(Plot):
    """Lines in their intervals, or points with bars if the values are not numbers."""

    axis: str
    values: Sequence[float] | Sequence[str]
    series: Mapping[str, Sequence[Estimate | None]]
    marked: float | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class HeatMap(Plot):
    across: str
    down: str
    columns: Sequence[str]
    rows: Sequence[str]
    cells: Sequence[Sequence[Estimate | None]]  # None where nothing was measured


@dataclass(frozen=True, kw_only=True, eq=False)
class Bars(Plot):
    """A distribution."""

    axis: str
    bars: Mapping[int, Estimate]


@dataclass(frozen=True, kw_only=True, eq=False)
class Intervals(Plot):
    """One labelled interval to a line."""

    lines: Sequence[tuple[str, Estimate]]
