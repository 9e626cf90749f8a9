"""`doubleblind`: its bundled scenarios, and ten times the squadrons in one system or in ten."""

from collections.abc import Iterator

from benchmarks.measure import Row, fastest_odds, rate, seconds_per_round

CRUISER = {"jump": 2, "maneuver": 3, "sensors": 3, "attack": 5, "range": 3, "defense": 8}
SQUADRONS = 6  # a side, in the small game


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
    for name in ("raid", "convoy", "campaign"):
        scenario = f"doubleblind/{name}"
        compiled, plain = rate(fastest_odds(scenario)), rate(fastest_odds(scenario, engine="plain"))
        speed_up = f"{compiled / plain:,.0f} x plain"
        yield Row(f"{scenario}, one worker", f"{compiled:,.0f} battles/s", speed_up)
    small = seconds_per_round(war(1, SQUADRONS))
    for where, systems in (("one system", 1), ("ten systems", 10)):
        large = seconds_per_round(war(systems, 10 * SQUADRONS // systems))
        yield Row(
            f"{10 * SQUADRONS} v {10 * SQUADRONS} in {where}",
            f"{large * 1e6:,.0f} us a day",
            f"{large / small:.1f} x {SQUADRONS} v {SQUADRONS}",
        )
