"""`invasion`: its bundled scenarios, and ten times the regiments."""

from collections.abc import Iterator

from benchmarks.measure import Row, against_plain, growth, seconds_per_round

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
        yield against_plain(f"`invasion/{name}`", f"invasion/{name}")
    small, large = (seconds_per_round(war(count)) for count in (REGIMENTS, 10 * REGIMENTS))
    case = f"{10 * REGIMENTS} v {10 * REGIMENTS} regiments"
    yield growth(case, small, large, f"{REGIMENTS} v {REGIMENTS}")
