"""`war`: whole ten-year wars on one sector, and what a week costs on sixteen."""

from collections.abc import Iterator

from benchmarks.measure import Row, fastest_odds, rate, seconds_per_round
from benchmarks.starfield import halves, sector_text

TEN_YEARS = 520
UNFLAGGING = {"weariness": 0, "exhausted": 0, "weary": 0, "fleet_lost": 0, "income_lost": 0}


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
    small = war(1, True)
    odds = fastest_odds(small)
    speed_up = f"{rate(odds) / rate(fastest_odds(small, engine='plain')):,.0f} x plain"
    case = f"{odds.length.mean / 52:.1f}-year wars on 440 worlds, one worker"
    yield Row(case, f"{rate(odds):,.0f} wars/s", speed_up)
    week = seconds_per_round(small)
    for sides, is_split in ((2, False), (32, True)):
        large = seconds_per_round(war(4, is_split))
        ratio = f"{large / week:.1f} x one sector"
        yield Row(f"16 sectors, {sides} factions", f"{large * 1e6:,.0f} us a week", ratio)
