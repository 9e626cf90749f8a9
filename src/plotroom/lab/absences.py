"""A scenario without one kind of unit, and with its price spent on the side's other kinds."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.games import find_lab
from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import Mistake
from plotroom.lab.axes import varied, with_orders_that_fit
from plotroom.scenarios.scenario import Scenario

MOST_KINDS = 20  # of a side's units, that are each left out in turn

Unit = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Absence:
    side: int
    unit: str
    count: int
    price: int | None  # of them all, if the game has prices
    without: Scenario
    traded: Scenario | None  # if that price buys any of the others


def absences_in(scenario: Scenario) -> Iterator[Absence]:
    """A unit that the scenario cannot do without has none."""
    for side, table in enumerate(scenario.to_data()["side"]):
        units: list[Unit] = table.get("unit", [])
        places = range(min(len(units), MOST_KINDS) if len(units) > 1 else 0)
        lacking = {n: _fielding(scenario, side, units[:n] + units[n + 1 :]) for n in places}
        valid = {place: each for place, each in lacking.items() if each}
        prices = {n: price for n in valid if (price := _saving(scenario, valid[n], side))}
        for place, without in valid.items():
            unit, bought = units[place], _trading(units, place, prices)
            name, count = unit.get("name") or f"unit {place + 1}", unit.get("count", 1)
            traded = _fielding(scenario, side, bought) if bought else None
            yield Absence(side, name, count, prices.get(place), without, traded)


def _fielding(scenario: Scenario, side: int, units: list[Unit]) -> Scenario | None:
    with contextlib.suppress(InputError):
        return varied(scenario, with_orders_that_fit(scenario, {f"side.{side + 1}.unit": units}))
    return None


def _saving(scenario: Scenario, without: Scenario, side: int) -> int:
    with contextlib.suppress(InputError, Mistake):
        if yard := find_lab(scenario.game).yard:
            return max(0, yard(scenario.outline, side).spent - yard(without.outline, side).spent)
    return 0


def _trading(units: list[Unit], sold: int, prices: dict[int, int]) -> list[Unit] | None:
    """The others grow in proportion, and any change goes on the cheapest."""
    each = {n: prices[n] / units[n]["count"] for n in prices if n != sold and "count" in units[n]}
    if sold not in prices or not each:
        return None
    growth = prices[sold] / sum(prices[n] for n in each)
    extra = {n: int(growth * units[n]["count"]) for n in each}
    cheapest = min(each, key=each.__getitem__)
    change = prices[sold] - sum(extra[n] * each[n] for n in each)
    extra[cheapest] += int(change / each[cheapest])
    if not any(extra.values()):
        return None
    return [
        unit | {"count": unit["count"] + extra[n]} if n in extra else unit
        for n, unit in enumerate(units)
        if n != sold
    ]
