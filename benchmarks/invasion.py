"""`invasion`: its bundled scenarios, and ten times the regiments."""

from collections.abc import Iterator

from benchmarks.measure import Row, fastest_odds, rate, seconds_per_round

REGIMENTS = 12  # a side, in the small war


def war(regiments: int) -> dict[str, object]:
    units = [
        {"name": f"Front {facing}", "count": regiments // 6, "sheet": "(PCF-6)x8", "facing": facing}
        for facing in range(1, 7)
    ]
    sides = [{"name": name, "unit": units} for name in ("Blue", "Red")]
    return {"game": "invasion", "rounds": 4, "side": sides}


def rows() -> Iterator[Row]:
    for name in ("landing", "raid", "siege"):
        scenario = f"invasion/{name}"
        compiled, plain = rate(fastest_odds(scenario)), rate(fastest_odds(scenario, engine="plain"))
        speed_up = f"{compiled / plain:,.0f} x plain"
        yield Row(f"{scenario}, one worker", f"{compiled:,.0f} battles/s", speed_up)
    small, large = (seconds_per_round(war(count)) for count in (REGIMENTS, 10 * REGIMENTS))
    yield Row(
        f"{10 * REGIMENTS} v {10 * REGIMENTS} regiments",
        f"{large * 1e6:,.0f} us a round",
        f"{large / small:.1f} x {REGIMENTS} v {REGIMENTS}",
    )
