"""Estimates with their 95% intervals."""

import math
from dataclasses import dataclass
from typing import Self

Z = 1.959963984540054


@dataclass(frozen=True)
class Share:
    """How often something happened, with Wilson's score interval."""

    count: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, runs: int) -> Self:
        share = count / runs
        centre = (count + Z**2 / 2) / (runs + Z**2)
        reach = Z * math.sqrt(count * (1 - share) + Z**2 / 4) / (runs + Z**2)
        low = max(0.0, centre - reach) if count else 0.0
        high = min(1.0, centre + reach) if count < runs else 1.0
        return cls(count, share, low, high)

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def runs_for(self, margin: float) -> int:
        """Enough runs for that margin, wherever in this interval the truth lies."""
        worst = min(max(0.5, self.low), self.high)
        return math.ceil(Z**2 * worst * (1 - worst) / margin**2)


@dataclass(frozen=True)
class Mean:
    """The average of something that cannot be negative, with its normal interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, total: int, squares: int, runs: int) -> Self:
        mean = total / runs
        variance = (runs * squares - total**2) / (runs * max(runs - 1, 1))
        reach = Z * math.sqrt(variance / runs)
        return cls(mean, max(0.0, mean - reach), mean + reach)
