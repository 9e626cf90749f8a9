"""Figures as Markdown tables."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from benchmarks.measure import FAILED, Cell, Row

MANUAL = Path(__file__).parents[1] / "docs"
WORST = 8
NOTICEABLE = 0.02  # seconds; the growth of anything quicker is mostly noise

Grid = dict[str, list[Cell]]  # by game


def of_topic(rows: list[Row]) -> str:
    return _table(["Case", "Measured", "Ratio"], (row[:3] for row in rows))


def of_grid(grid: Grid) -> str:
    columns = [{cell.row: cell.text for cell in cells} for cells in grid.values()]
    names = max(columns, key=len)
    rows = ([name, *(column.get(name, FAILED) for column in columns)] for name in names)
    return _table(["", *(f"`{game}`" for game in grid)], rows)


def of_worst(grids: dict[str, Grid], topics: dict[str, list[Row]]) -> str:
    timed = [
        (*cell.seconds, [name, f"{cell.row}, `{game}`"])
        for name, grid in grids.items()
        for game, cells in grid.items()
        for cell in cells
        if cell.seconds
    ]
    gaps = [(r.gap, [name, r.case]) for name, rows in topics.items() for r in rows if r.gap > 1]
    lists = (
        ("Slowest", "s", [(usual, place) for usual, _, place in timed]),
        ("Slowest, tenfold", "s", [(large, place) for _, large, place in timed]),
        ("Steepest growth", "x", [(b / a, place) for a, b, place in timed if b > NOTICEABLE]),
        ("Furthest from its aim", "x", gaps),
    )
    rows = (
        [title, *place, f"{figure:.2f} {unit}"]
        for title, unit, figures in lists
        for figure, place in sorted(figures, reverse=True)[:WORST]
    )
    return _table(["Worst", "Section", "Row", "Figure"], rows)


def write(name: str, table: str) -> None:
    """It replaces the manual's paragraph under the comment that names it."""
    mark = f"<!-- {name} -->\n"
    for page in MANUAL.glob("*.md"):
        if mark in (text := page.read_text(encoding="utf-8")):
            text = re.sub(rf"{mark}(.+\n)*", lambda _: f"{mark}{table}\n", text)
            page.write_text(text, encoding="utf-8")


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    first, *rest = (f"| {' | '.join(row)} |" for row in (header, *rows))
    return "\n".join([first, "|---" * len(header) + "|", *rest])
