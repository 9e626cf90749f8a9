"""Every game's even match: compiled against plain, on two workers, and from a cold cache."""

import tempfile
import time
from collections.abc import Iterator

from benchmarks.measure import Row, fastest_odds, rate, start
from plotroom.games import game_names


def rows() -> Iterator[Row]:
    for game in game_names():
        name = f"{game}/even"
        one, two = (rate(fastest_odds(name, workers)) for workers in (1, 2))
        plain = rate(fastest_odds(name, engine="plain"))
        yield Row(f"{name}, one worker", f"{one:,.0f} battles/s", f"{one / plain:,.0f} x plain")
        yield Row(f"{name}, two workers", f"{two:,.0f} battles/s", f"{two / one:.2f} x one")
        yield _cold_start(name)


def _cold_start(name: str) -> Row:
    with tempfile.TemporaryDirectory() as cache:
        began = time.perf_counter()
        with start("odds", name, "--runs", 1000, PLOTROOM_CACHE=cache) as process:
            assert process.stderr
            times = [time.perf_counter() for line in process.stderr if "First estimate" in line]
        total = time.perf_counter() - began
    return Row(f"{name}, cold cache", f"estimate in {times[0] - began:.1f} s, all in {total:.0f} s")
