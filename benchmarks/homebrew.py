"""`homebrew`: its bundled systems, and ten times the units."""

from collections.abc import Iterator

import plotroom
from benchmarks.measure import Row, against_plain, growth, seconds_per_round

UNITS = 50  # a side, in the small battle


def fleets(units: int) -> plotroom.Scenario:
    counts = {"Blue.Cruiser.count": units, "Red.Destroyer.count": 2 * units, "rounds": 2}
    return plotroom.load("homebrew/even", set=counts)


def rows() -> Iterator[Row]:
    for name in ("line", "conquest"):
        yield against_plain(f"`homebrew/{name}`", f"homebrew/{name}")
    small, large = (seconds_per_round(fleets(count)) for count in (UNITS, 10 * UNITS))
    yield growth(f"{10 * UNITS} v {20 * UNITS} units", small, large, f"{UNITS} v {2 * UNITS}")
