"""A case: one scenario as a study plays it, with its players and the tactics that they found."""

import dataclasses
import functools
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple, Self

from plotroom.experiments.experiment import Experiment
from plotroom.orders import Glossary
from plotroom.players import Player
from plotroom.players.tactics import (
    Tactics,
    WeightedPlan,
    by_name,
    orders_that_fit,
    tactics_in_play,
)
from plotroom.practice import Entrant, Practice
from plotroom.practice.result import Mixture
from plotroom.reports.figures import Estimate


@dataclass(frozen=True)
class Range:
    """Where a score may lie, allowing for the dice and for tactics that practice missed."""

    low: float
    high: float

    def around(self, score: float) -> Estimate:
        return Estimate(score, self.low, self.high)


class Doubt(NamedTuple):
    """How far better tactics might move a score."""

    below: float = 0
    above: float = 0

    @classmethod
    def mean(cls, doubts: Sequence[Self], weights: Sequence[int] | None = None) -> Self:
        return cls(*(fmean(each, weights) for each in zip(*doubts, strict=True)))

    def widen(self, found: Estimate) -> Estimate:
        """A score's interval, to its range."""
        low, high = max(0, found.value - self.below), min(1, found.value + self.above)
        return Estimate(found.value, min(low, found.low), max(high, found.high))


@dataclass(frozen=True)
class Case:
    entrant: Entrant
    practice: Practice | None = None  # if any side has practised

    @classmethod
    def untried(cls, entrant: Entrant) -> Self:
        """Before practice: the sides that are to practise have only doctrine."""
        if not entrant.sides:
            return cls(entrant)
        written = enumerate(tactics_in_play(entrant.scenario, entrant.seats))
        tactics = tuple(
            tuple((share, () if side in entrant.sides else tuple(plan)) for share, plan in own)
            for side, own in written
        )
        sides = tuple(entrant.sides)
        return cls(entrant, Practice(tactics, sides, 0.5, 0, 1, (), 0, is_finished=False))

    def by_doctrine(self) -> Self:
        """With doctrine alone for every side that practises."""
        seats = [Player.DOCTRINE if each.searches else each for each in self.entrant.seats]
        return self.untried(self.entrant._replace(seats=seats))

    def borrowing(self, other: Practice | None, sides: Collection[int] | None = None) -> Self:
        """With the tactics of a like scenario, for those `sides` that practise in both."""
        if not (self.practice and other):
            return self
        tactics = list(self.practice.tactics)
        for side in set(self.entrant.sides) & set(other.practised):
            if sides is None or side in sides:
                tactics[side] = _fitted(other.tactics[side], self.glossaries[side])
        practice = dataclasses.replace(
            other, tactics=tuple(tactics), practised=self.practice.practised
        )
        return type(self)(self.entrant, practice)

    @functools.cached_property
    def glossaries(self) -> Sequence[Glossary]:
        scenario = self.entrant.scenario
        return scenario.glossaries(*scenario.set_up())

    def experiment(self, seed: int, kind: type[Experiment] = Experiment) -> Experiment:
        scenario, seats, _ = self.entrant
        return kind(scenario, seats, seed, self.practice.tactics if self.practice else None)

    @property
    def mixtures(self) -> Sequence[Tactics]:
        """Every side's, practised or written."""
        scenario, seats, _ = self.entrant
        return self.practice.tactics if self.practice else tactics_in_play(scenario, seats)

    @property
    def tactics(self) -> dict[str, list[WeightedPlan]] | None:
        """By side, if any has practised."""
        sides = self.entrant.scenario.sides
        return by_name(sides, self.practice.tactics) if self.practice else None

    def doubt(self, experiment: Experiment, side: int) -> Doubt:
        """Practice follows the first side's score. Among three or more, another's is taken to be
        as unsure as the least sure."""
        if not (practice := self.practice):
            return Doubt()
        if not practice.is_finished:
            return Doubt(1, 1)
        below, above = practice.score - practice.low, practice.high - practice.score
        if experiment.camps[side] == experiment.camps[0]:
            return Doubt(below, above)
        if len(experiment.contenders) == 2:
            return Doubt(above, below)
        most = max(below, above, *(challenge.gain for challenge in practice.challenges))
        return Doubt(most, most)

    def range(self, experiment: Experiment, side: int, score: Estimate) -> Range | None:
        """Of a side's measured `score`, if any side has practised."""
        found = self.doubt(experiment, side).widen(score)
        return Range(found.low, found.high) if self.practice else None


def _fitted(mixture: Mixture, glossary: Glossary) -> Mixture:
    return tuple((share, tuple(orders_that_fit(plan, glossary))) for share, plan in mixture)
