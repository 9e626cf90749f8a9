"""`highguard` against the only other simulator, and against itself at ten times the size."""

from collections.abc import Iterator
from typing import Any

import plotroom
from benchmarks.measure import Row, seconds_per_round

RUBY_TURNS_A_SECOND = 103  # github.com/chris-hallquist/tcs, on the same mirror match and one core


def mirror_match(rounds: int = 100) -> dict[str, Any]:
    """The 1981 Eurisko fleet against itself."""
    scenario = plotroom.load("highguard/eurisko").to_data()
    fleet = scenario["side"][0]
    return scenario | {"rounds": rounds, "side": [fleet, fleet | {"name": "Mirror"}]}


def carrier_action(scale: int, squadrons: bool) -> dict[str, Any]:
    scenario = plotroom.load("highguard/carrier", set={"squadrons": squadrons}).to_data()
    for side in scenario["side"]:
        for unit in side["unit"]:
            unit["count"] *= scale
    return scenario


def rows() -> Iterator[Row]:
    for rounds, case in ((100, "to the end"), (5, "its first 5 rounds")):
        rate = 1 / seconds_per_round(mirror_match(rounds))
        ratio = f"{rate / RUBY_TURNS_A_SECOND:,.0f} x Ruby"
        yield Row(f"Eurisko mirror, 96 v 96, {case}", f"{rate:,.0f} rounds/s", ratio)
    for squadrons, case in ((True, "in squadrons"), (False, "singly")):
        small, large = (seconds_per_round(carrier_action(n, squadrons)) for n in (1, 10))
        yield Row(
            f"15,000 fighters {case}",
            f"{large * 1e6:,.0f} us a round",
            f"{large / small:.1f} x 1,500",
        )
