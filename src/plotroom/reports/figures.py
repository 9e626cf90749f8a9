"""Measured numbers, and how they are written."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Estimate:
    """A value with its interval."""

    value: float
    low: float
    high: float

    def side_of(self, mark: float) -> int:
        """1 if the whole interval is above the mark, -1 if it is below, and otherwise 0."""
        return (self.low > mark) - (self.high < mark)


def percent(share: float) -> str:
    """To two places, without calling a rare thing impossible or a likely one certain."""
    if 0 < share < 0.00005:
        return "<0.01%"
    return ">99.99%" if 0.99995 <= share < 1 else f"{share:.2%}"


def figure(value: float, is_share: bool = True) -> str:
    return percent(value) if is_share else f"{value:,.3f}"


def interval(estimate: Estimate, is_share: bool = True) -> str:
    return f"{figure(estimate.low, is_share)} to {figure(estimate.high, is_share)}"


def with_interval(estimate: Estimate) -> str:
    return f"{percent(estimate.value)} ({interval(estimate)})"


def points(share: float) -> str:
    """In whole per cents, since a range is seldom finer, and with no false certainty."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def span(score: Estimate) -> str:
    """Rounded outwards."""
    return f"{int(100 * score.low + 1e-9)}% to {100 - int(100 * (1 - score.high) + 1e-9)}%"


def in_points(change: Estimate) -> tuple[str, str]:
    """A change in a share, and its interval."""
    value, low, high = (f"{100 * n:+z.1f}" for n in vars(change).values())
    return value, f"{low} to {high}"


def with_range(score: Estimate) -> str:
    return f"{points(score.value)} (range {span(score)})"
