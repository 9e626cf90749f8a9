"""Plots as SVG. Each has a table beside it, and none relies on colour alone.

They have no background, and their ink is the page's own, so they suit a dark page too.
"""

import functools
import io
import itertools
import math
import re
import textwrap
import threading
import warnings
from collections.abc import Sequence
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import TwoSlopeNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from plotroom.reports.figures import Estimate
from plotroom.reports.plots import Bars, Curves, HeatMap, Intervals, Plot

WIDTH, NARROW = 8.0, 3.9  # inches. On a phone, the narrow one keeps its letters at full size.
INK, FAINT = "#1f2933", "#7b8794"
COLOURS = ("#1a82c4", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")  # after Okabe
MARKERS = "osD^vP"
MOST_MARKERS = 40
MOST_TICKS = 25
MOST_CELLS_LABELLED = 25  # each way

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "text.usetex": False,
    "svg.fonttype": "none",
    "font.family": "sans-serif",
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": FAINT,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "xtick.color": INK,
    "ytick.color": INK,
    "figure.facecolor": "none",
    "axes.facecolor": "none",
    "grid.color": FAINT,
    "grid.alpha": 0.25,
    "legend.frameon": False,
}
_DRAWING = threading.Lock()  # Matplotlib's settings are shared by the whole process


@functools.lru_cache(maxsize=16)  # a page may be written twice: alone, and within another
def svg(plot: Plot, is_narrow: bool = False) -> str:
    style: dict[Any, Any] = _STYLE | {"svg.hashsalt": f"plotroom {is_narrow}"}  # a page has both
    with _DRAWING, matplotlib.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")  # the browser sets the text
        figure = Figure(figsize=(NARROW if is_narrow else WIDTH, 3.8), layout="constrained")
        axes = figure.add_subplot()
        match plot:
            case Curves():
                _curves(axes, plot)
            case HeatMap():
                figure.set_figheight(min(1.6 + 0.42 * len(plot.rows), 6.8))
                _heat_map(figure, axes, plot)
            case Bars():
                figure.set_figheight(2.8)
                _bars(axes, plot)
            case Intervals():
                figure.set_figheight(0.9 + 0.42 * len(plot.lines))
                _intervals(axes, plot)
        text = io.StringIO()
        no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text, format="svg", metadata=no_metadata)
    markup = "<svg" + text.getvalue().partition("<svg")[2]
    return re.sub("<[^>]*>", lambda tag: tag[0].replace(INK, "currentColor"), markup)


def _curves(axes: Axes, plot: Curves) -> None:
    numbers = [value for value in plot.values if not isinstance(value, str)]
    is_scale = bool(numbers)
    places = numbers or range(len(plot.values))
    styles = zip(itertools.cycle(COLOURS), itertools.cycle(MARKERS))
    lines = []
    for number, estimates in enumerate(plot.series.values()):
        colour, marker = next(styles)
        points = [(x, each) for x, each in zip(places, estimates, strict=True) if each]
        points.sort(key=lambda point: point[0])
        xs, found = [x for x, _ in points], [each for _, each in points]
        ys = [each.value for each in found]
        if is_scale:
            lows, highs = [each.low for each in found], [each.high for each in found]
            axes.fill_between(xs, lows, highs, color=colour, alpha=0.2, linewidth=0)
            marker = marker if len(xs) <= MOST_MARKERS else ""
            lines += axes.plot(xs, ys, color=colour, marker=marker, markersize=4)
        else:
            xs = [x + 0.1 * (number - (len(plot.series) - 1) / 2) for x in xs]
            bars = axes.errorbar(xs, ys, _reaches(found), color=colour, fmt=marker, capsize=4)
            lines.append(bars.lines[0])
    if not is_scale:
        _name_ticks(axes.xaxis, list(map(str, plot.values)), offset=0)
        axes.set_xlim(-0.5, len(plot.values) - 0.5)
    elif all(isinstance(value, int) for value in plot.values):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if plot.even is not None:
        axes.axhline(plot.even, color=FAINT, linestyle="--", linewidth=1)
    if plot.marked is not None:
        axes.axvline(plot.marked, color=COLOURS[1], linestyle=":")
    if len(lines) > 1:
        above = {"loc": "lower left", "bbox_to_anchor": (0, 1)}
        beside = {"loc": "upper left", "bbox_to_anchor": (1, 1)}
        place: dict[str, Any] = above if _part(axes) < 1 else beside
        axes.legend(lines, map(_short, plot.series), **place)
    axes.set_xlabel(plot.axis)
    _measure_along(axes.yaxis, plot)


def _heat_map(figure: Figure, axes: Axes, plot: HeatMap) -> None:
    values = [[each.value if each else math.nan for each in row] for row in plot.cells]
    scale: dict[str, Any] = {"cmap": "viridis"}
    if plot.even is not None:
        scale = {"cmap": "RdBu", "norm": TwoSlopeNorm(plot.even, 0, 1)}
    axes.patch.set(hatch="////", edgecolor=FAINT, linewidth=0)  # shows where there is no value
    mesh = axes.pcolormesh(values, **scale)
    bar = figure.colorbar(mesh, label=plot.measure, aspect=10 + len(values))
    if plot.is_share:
        bar.ax.yaxis.set_major_formatter(PercentFormatter(1))
    _name_ticks(axes.xaxis, plot.columns, offset=0.5)
    _name_ticks(axes.yaxis, plot.rows, offset=0.5)
    axes.set(xlabel=plot.across, ylabel=plot.down)
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    size, colours = max(len(plot.rows), len(plot.columns)), mesh.to_rgba(np.array(values))
    for y, row in enumerate(values if size <= MOST_CELLS_LABELLED * _part(axes) else ()):
        for x, value in enumerate(row):
            if not math.isnan(value):
                red, green, blue, _ = colours[y][x]
                is_dark = 0.3 * red + 0.6 * green + 0.1 * blue < 0.5
                label = f"{100 * value:.0f}" if plot.is_share else f"{value:.3g}"
                look = {
                    "color": "white" if is_dark else "#111",
                    "size": min(10, 150 * _part(axes) / size),
                }
                axes.text(x + 0.5, y + 0.5, label, look, ha="center", va="center")


def _bars(axes: Axes, plot: Bars) -> None:
    found = list(plot.bars.values())
    is_sampled = any(each.low < each.high for each in found)
    heights, doubt = [each.value for each in found], _reaches(found) if is_sampled else None
    axes.bar(list(plot.bars), heights, yerr=doubt, color=COLOURS[0], ecolor=INK)
    axes.xaxis.set_major_locator(
        MaxNLocator(int(MOST_TICKS * _part(axes)), integer=True, min_n_ticks=1)
    )
    axes.set_xlim(-0.7, max(*plot.bars, 3) + 0.7)
    axes.set_xlabel(plot.axis)
    _measure_along(axes.yaxis, plot)


def _intervals(axes: Axes, plot: Intervals) -> None:
    for y, (_, found) in enumerate(plot.lines):
        is_clear = plot.even is None or found.side_of(plot.even)
        colour = COLOURS[0] if is_clear else FAINT
        fill = colour if is_clear else "none"
        axes.errorbar(
            found.value, y, None, _reaches([found]), "o", color=colour, mfc=fill, capsize=4
        )
    labels = [label for label, _ in plot.lines]
    if _part(axes) < 1:  # each label stands over its line, so that both have the whole width
        axes.set_yticks([])
        axes.spines["left"].set_visible(False)
        for y, label in enumerate(labels):
            text = label if len(label) <= 48 else f"{label[:45]}..."
            axes.text(0, y - 0.22, text, transform=axes.get_yaxis_transform(), va="bottom", size=9)
    else:
        axes.set_yticks(range(len(labels)), [_short(label, 44) for label in labels])
    axes.set_ylim(len(plot.lines) - 0.5, -0.7)
    if plot.even is not None:
        axes.axvline(plot.even, color=FAINT, linestyle="--", linewidth=1)
    _measure_along(axes.xaxis, plot)


def _measure_along(axis: Axis, plot: Plot) -> None:
    axis.set_label_text(plot.measure)
    axis.grid(True)
    if plot.is_share:
        axis.set_major_formatter(PercentFormatter(1))


def _name_ticks(axis: Axis, names: Sequence[str], offset: float) -> None:
    places = range(0, len(names), math.ceil(len(names) / MOST_TICKS / _part(axis.axes)))
    labels = [_short(names[place]) for place in places]
    look: dict[str, Any] = {}
    if axis.axis_name == "x" and len(labels) * max(map(len, labels)) > 70 * _part(axis.axes):  # type: ignore[attr-defined]
        look = {"rotation": 40, "ha": "right", "rotation_mode": "anchor"}
    axis.set_ticks([place + offset for place in places], labels, **look)


def _part(axes: Axes) -> float:
    """Of the usual width, that its figure has."""
    assert axes.figure
    return float(axes.figure.bbox.width / axes.figure.dpi / WIDTH)


def _reaches(found: Sequence[Estimate]) -> list[list[float]]:
    return [[max(0, e.value - e.low) for e in found], [max(0, e.high - e.value) for e in found]]


def _short(label: str, width: int = 30) -> str:
    return textwrap.fill(label, width, max_lines=2, placeholder=" ...")
