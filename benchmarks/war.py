"""`war`: whole ten-year wars on one sector, what a week costs on sixteen, and a live year."""

from collections.abc import Iterator
from typing import Any

import tomli_w

import plotroom
from benchmarks.cases import scratch
from benchmarks.measure import Row, command, fastest_odds, figure, growth, rate, seconds_of
from benchmarks.starfield import halves, sector_text

TEN_YEARS = 520
UNFLAGGING = {"weariness": 0, "exhausted": 0, "weary": 0, "fleet_lost": 0, "income_lost": 0}


def tenfold(even: dict[str, Any]) -> dict[str, Any]:
    """A thousand worlds in place of a hundred."""
    maps = (sector_text(y, worlds=500, seat=seat) for y, seat in enumerate(("Cx", "Cs")))
    sectors = [{"name": f"Sector {y}", "x": 0, "y": y, "worlds": m} for y, m in enumerate(maps)]
    sides = [{"name": code, "allegiances": [code]} for code in ("SpLg", "TrEm")]
    return even | {"sectors": [], "sector": sectors, "side": sides}


def war(across: int, is_split: bool) -> dict[str, object]:
    """A square of sectors, 440 worlds each, in which nobody tires. Two empires have half of every
    sector, unless each sector `is_split` between two states of its own."""
    sectors, sides = [], []
    for number in range(across * across):
        text = sector_text(number, halves, seat="Cs" if number and not is_split else "Cx")
        for code in ("SpLg", "TrEm"):
            own = f"{code[:2]}{number:02}"
            text = text.replace(code, own)
            sides.append({"name": own, "allegiances": [own]})
        x, y = divmod(number, across)
        sectors.append({"name": f"Sector {number}", "x": x, "y": y, "worlds": text})
    if not is_split:
        sides = [{"name": code, "allegiances": [f"{code}*"]} for code in ("Sp", "Tr")]
    rules = {"will": UNFLAGGING | {"capital_lost": 0}, "economy": {"remote_percent": 100}}
    return {"game": "war", "rounds": TEN_YEARS, "rules": rules, "sector": sectors, "side": sides}


def rows() -> Iterator[Row]:
    odds = fastest_odds(war(1, True))
    plain = plotroom.odds(war(1, True), runs=1, seed=1, engine="plain")
    case = f"{odds.length.mean / 52:.0f}-year wars on 440 worlds"
    ratio = f"{figure(rate(odds) / rate(plain))} x plain Python"
    yield Row(case, f"{figure(rate(odds))} wars a second", ratio, 100 / rate(odds))
    for sides, is_split in ((2, False), (32, True)):
        case, file = f"16 sectors, {sides} factions", scratch() / "sixteen.toml"
        file.write_text(tomli_w.dumps(war(4, is_split)), encoding="utf-8")
        large = fastest_odds(file)
        weeks = (1 / rate(each) / each.length.mean for each in (odds, large))
        yield growth(case, *weeks, "one sector", times=40)
        seconds, peak = command("odds", file, "--runs", 2)
        yield Row(f"{case}: `odds` of two wars", f"{seconds:.1f} s, {peak:.0f} MB", gap=peak / 2000)
    yield _live_year()


def _live_year() -> Row:
    """Doctrine takes over every seat, so that one input plays the whole."""
    scenario, save = plotroom.load(war(1, True), set={"rounds": 52}), scratch() / "year.plotroom"
    with plotroom.start(scenario, save, seed=1, referee=True) as game:
        seconds = seconds_of(lambda: game.seat(players={"all": "doctrine"}))
    told = seconds_of(lambda: plotroom.run(scenario, seed=1))
    return Row("A live year on 440 worlds", f"{seconds:.2f} s", f"{seconds / told:.1f} x `run`")
