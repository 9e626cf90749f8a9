"""Estimates with their 95% intervals."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple, Self

from plotroom.reports.figures import Estimate

RISK = 0.05
EVEN = 0.5  # between two sides
LARGE = 0.1  # a difference between shares that a report must not pass off as none


def z_for(claims: int) -> float:
    """The errors to allow either way, for so many intervals to hold together (Bonferroni)."""
    return NormalDist().inv_cdf(1 - RISK / 2 / claims)


Z = z_for(1)


def student(freedom: int) -> float:
    """`Z` for an error that is itself estimated, or up to 6% more. It spares `odds` SciPy."""
    return Z + 2.38 / freedom + 2.83 / freedom**2 + 5.54 / freedom**3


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
    """The average of something that cannot be negative, with Student's interval.

    One made-up battle each way from it keeps a few that agree from looking certain.
    """

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, total: float, squares: float, runs: int) -> Self:
        mean, freedom = total / runs, max(runs - 1, 1)
        scatter = max(0, runs * squares - total**2) / runs + 2
        reach = student(freedom) * math.sqrt(scatter / freedom / runs)
        return cls(mean, max(0.0, mean - reach), mean + reach)


class Sums(NamedTuple):
    """Of some measure, over battles."""

    total: float
    squares: float
    runs: int

    def as_share(self, claims: int = 1) -> Estimate:
        """For a measure from 0 to 1, by Agresti and Coull's method, which also suits draws."""
        z = z_for(claims)
        runs = self.runs + z**2
        centre = (self.total + z**2 / 2) / runs
        reach = z * math.sqrt(((self.squares + z**2 / 2) / runs - centre**2) / runs)
        return Estimate(self.total / self.runs, max(0.0, centre - reach), min(1.0, centre + reach))

    def as_mean(self) -> Estimate:
        mean = Mean.of(self.total, self.squares, self.runs)
        return Estimate(mean.mean, mean.low, mean.high)


def widened(found: Estimate, claims: int) -> Estimate:
    """An interval that was to hold by itself, made to hold as one of so many."""
    scale, value = z_for(claims) / Z, found.value
    return Estimate(
        value, value - scale * (value - found.low), value + scale * (found.high - value)
    )


def pooled(samples: Iterable[Sums]) -> Sums:
    totals, squares, runs = zip(*samples, strict=True)
    return Sums(sum(totals), sum(squares), sum(runs))


def paired_difference(gaps: Sequence[float], sizes: Sequence[int], claims: int) -> Estimate:
    """The mean gap between two series of battles on the same dice, from its total in each block.

    Blocks are independent, so their scatter gives the error, with all the benefit of the pairing.
    One made-up battle of gap 1 each way keeps a few lucky battles from looking like a difference.
    """
    from scipy.special import stdtrit

    runs = sum(sizes)
    mean = sum(gaps) / runs
    even_blocks = runs**2 / sum(size**2 for size in sizes)  # that would say as much
    freedom = max(even_blocks - 1, 1)
    scatter = sum((gap - mean * size) ** 2 for gap, size in zip(gaps, sizes, strict=True))
    error = math.sqrt(scatter * (freedom + 1) / freedom + 2) / runs
    reach = float(stdtrit(freedom, 1 - RISK / 2 / claims)) * error
    return Estimate(mean, mean - reach, mean + reach)
