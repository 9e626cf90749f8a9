"""How often each side should use each of its plans."""

import itertools
import operator
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from plotroom.practice.bouts import Outcome
from plotroom.practice.ground import Ground
from plotroom.practice.matrix_game import safest_mix
from plotroom.practice.reply import cost_of
from plotroom.practice.result import Mixture, Plan

_LEAST_SHARE = 0.01
_FADED = 0.2  # of the share of the plan that is most used
_COST_OF_THINNING = 0.003
_LEAST_RUNS = 24
_MOST_IDLE_PLANS = 12  # in a pool, besides those in use
_RIVALS = 2  # that are played again beside those in use
_ROUNDS_OF_SHARPENING = 3


class Mixer(ABC):
    """Keeps a pool of plans for each side that practises, and every side's `tactics`."""

    def __init__(self, ground: Ground, known: Mapping[int, Sequence[Plan]]) -> None:
        self._ground = ground
        self.pools = {side: list(dict.fromkeys([(), *plans])) for side, plans in known.items()}
        self.tactics: list[Mixture] = [
            ((1.0, ()),) if side in known else tuple((share, tuple(plan)) for share, plan in own)
            for side, own in enumerate(ground.written)
        ]

    @abstractmethod
    def mix(self, battles: float) -> None:
        """Make the best of the pools as they are, at the cost of about so many battles."""

    def add(self, side: int, plan: Plan) -> None:
        """Take in a side's best reply to the others' tactics."""
        if plan not in self.pools[side]:
            self.pools[side].append(plan)

    @abstractmethod
    def thin(self) -> None:
        """Do with fewer plans, where that costs next to nothing."""

    def reword(self, side: int, plainer: Callable[[Plan], Plan]) -> None:
        """Replace each plan in use with one that plays the same. No mixing may follow."""
        shares: Counter[Plan] = Counter()
        for share, plan in self.tactics[side]:
            shares[plainer(plan)] += round(100 * share)
        self.tactics[side] = tuple((each / 100, plan) for plan, each in shares.most_common())

    def best_known(self, side: int, battles: float) -> Plan:
        ground, pool = self._ground, self.pools[side]
        runs = max(_LEAST_RUNS, int(battles / len(pool)))
        outcomes = ground.play(self.tactics, [{side: plan} for plan in pool], runs)
        merits = (ground.score(each, side).merit for each in outcomes)
        return max(zip(pool, merits, strict=True), key=lambda pair: pair[1] - cost_of(pair[0]))[0]


def mixer_for(ground: Ground, known: Mapping[int, Sequence[Plan]]) -> Mixer:
    """`known` has the plans to begin with, for each side that practises."""
    camps = {ground.experiment.camps[side] for side in known}
    is_duel = len(known) == len(camps) == len(ground.experiment.contenders) == 2
    return Duel(ground, known) if is_duel else InTurn(ground, known)


class InTurn(Mixer):
    """Any number of sides. Each leans toward its newest reply, by less each time."""

    def __init__(self, ground: Ground, known: Mapping[int, Sequence[Plan]]) -> None:
        super().__init__(ground, known)
        self._replies = dict.fromkeys(known, 0)

    def mix(self, battles: float) -> None:
        """Only a side that has yet to reply has anything to learn from its pool."""
        for side, pool in self.pools.items():
            if len(pool) > 1 and not self._replies[side]:
                self.add(side, self.best_known(side, battles / len(self.pools)))

    def thin(self) -> None:
        for side in self.pools:
            mixture = self.tactics[side]
            self.tactics[side] = _in_percents(
                each for each in mixture if each[0] >= _FADED * mixture[0][0]
            )

    def add(self, side: int, plan: Plan) -> None:
        super().add(side, plan)
        self._replies[side] += 1
        share = 1 if len(self.pools) == 1 else 2 / (self._replies[side] + 1)
        shares = {old: each * (1 - share) for each, old in self.tactics[side]}
        shares[plan] = shares.get(plan, 0) + share
        self.tactics[side] = _in_percents((each, old) for old, each in shares.items())


class Duel(Mixer):
    """Two sides whose gains are each other's losses: a matrix game, which can be solved."""

    def __init__(self, ground: Ground, known: Mapping[int, Sequence[Plan]]) -> None:
        super().__init__(ground, known)
        self._first, self._second = known
        self._cells: dict[tuple[Plan, Plan], Outcome] = {}

    def mix(self, battles: float) -> None:
        """New pairs of plans get a look. Then the rest goes to the pairs that matter."""
        pairs = itertools.product(*self.pools.values())
        if unplayed := [pair for pair in pairs if pair not in self._cells]:
            self._play(unplayed, battles / 2)
            self._solve()
        for _ in range(_ROUNDS_OF_SHARPENING):
            leading = itertools.product(*(self._best(side, _RIVALS) for side in self.pools))
            self._play(list(leading), battles / (1 + bool(unplayed)) / _ROUNDS_OF_SHARPENING)
            self._solve()
        for side, pool in self.pools.items():
            kept = self._best(side, _MOST_IDLE_PLANS)
            pool[:] = [plan for plan in pool if plan in kept or not plan]

    def _play(self, pairs: list[tuple[Plan, ...]], battles: float) -> None:
        changes = [dict(zip(self.pools, pair, strict=True)) for pair in pairs]
        runs = max(_LEAST_RUNS, int(battles / len(pairs)))
        outcomes = self._ground.play(self.tactics, changes, runs)
        for (ours, theirs), outcome in zip(pairs, outcomes, strict=True):
            so_far = self._cells.get((ours, theirs))
            self._cells[ours, theirs] = so_far.plus(outcome) if so_far else outcome

    def thin(self) -> None:
        for side in self.pools:
            plans = [plan for _, plan in self.tactics[side]]
            enough = self._safest(side, plans)[0] - _COST_OF_THINNING
            for plan in reversed(plans.copy()):
                if others := [each for each in plans if each != plan]:
                    guarantee, mixture = self._safest(side, others)
                    if guarantee >= enough:
                        plans, self.tactics[side] = others, mixture

    def _solve(self) -> None:
        for side, pool in self.pools.items():
            _, self.tactics[side] = self._safest(side, pool)

    def _safest(self, side: int, plans: Sequence[Plan]) -> tuple[float, Mixture]:
        """The payoff that the best mixture of those plans is sure of, and that mixture."""
        enemy = self.pools[self._enemy_of(side)]
        table = [[self._payoff(side, ours, theirs) for theirs in enemy] for ours in plans]
        shares = safest_mix(table)
        payoffs = (sum(map(operator.mul, shares, column)) for column in zip(*table, strict=True))
        return min(payoffs), _in_percents(zip(shares, plans, strict=True))

    def _enemy_of(self, side: int) -> int:
        return self._second if side == self._first else self._first

    def _best(self, side: int, others: int) -> list[Plan]:
        """The plans in use, and so many of the best of the rest."""
        enemy = self.tactics[self._enemy_of(side)]
        in_use = [plan for _, plan in self.tactics[side]]
        idle = [plan for plan in self.pools[side] if plan not in in_use]
        idle.sort(
            key=lambda ours: -sum(share * self._payoff(side, ours, each) for share, each in enemy)
        )
        return [*in_use, *idle[:others]]

    def _payoff(self, side: int, ours: Plan, theirs: Plan) -> float:
        """The exchange and the plans' lengths only break ties."""
        cell = self._cells[(ours, theirs) if side == self._first else (theirs, ours)]
        score = self._ground.score(cell, side)
        return score.share + (score.merit - score.share + cost_of(theirs) - cost_of(ours)) / 4


def _in_percents(shares: Iterable[tuple[float, Plan]]) -> Mixture:
    """Without the plans that are hardly used."""
    kept = sorted((each for each in shares if each[0] >= _LEAST_SHARE), key=lambda each: -each[0])
    total = sum(share for share, _ in kept)
    ends = [round(100 * end / total) for end in itertools.accumulate(share for share, _ in kept)]
    percents = (end - start for start, end in itertools.pairwise([0, *ends]))
    mixture = zip(percents, (plan for _, plan in kept), strict=True)
    return tuple((each / 100, plan) for each, plan in sorted(mixture, key=lambda each: -each[0]))
