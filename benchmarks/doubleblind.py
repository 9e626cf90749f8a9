"""`doubleblind`: ten times the squadrons in one system or in ten."""

from collections.abc import Iterator
from typing import Any

from benchmarks import cases
from benchmarks.measure import Row, growth, seconds_per_round

CRUISER = {"jump": 2, "maneuver": 3, "sensors": 3, "attack": 5, "range": 3, "defense": 8}
SQUADRONS = 6  # a side, in the small game


def tenfold(scenario: dict[str, Any]) -> dict[str, Any]:
    for side in scenario["side"]:
        side["budget"] *= 10
        side["blanks"] *= 10
    return cases.tenfold(scenario)


def war(systems: int, squadrons_in_each: int) -> dict[str, object]:
    names = [f"System {number}" for number in range(1, systems + 1)]
    sides = [
        {
            "name": side,
            "blanks": systems * squadrons_in_each // 2,
            "unit": [
                CRUISER | {"name": name, "count": squadrons_in_each, "system": name, "start": start}
                for name in names
            ],
        }
        for side, start in (("Blue", "1301"), ("Red", "1325"))
    ]
    return {
        "game": "doubleblind",
        "rounds": 4,
        "rules": {"budget": 10_000},
        "system": [{"name": name, "hex": f"{n:02}01"} for n, name in enumerate(names, 1)],
        "side": sides,
    }


def rows() -> Iterator[Row]:
    small = seconds_per_round(war(1, SQUADRONS))
    for where, systems in (("one system", 1), ("ten systems", 10)):
        large = seconds_per_round(war(systems, 10 * SQUADRONS // systems))
        case = f"{10 * SQUADRONS} v {10 * SQUADRONS} in {where}"
        yield growth(case, small, large, f"{SQUADRONS} v {SQUADRONS}")
