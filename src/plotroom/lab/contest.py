"""Pit forces against each other, and search for the one that does best."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from plotroom.kernel.playtest import Force, Yard
from plotroom.lab.axes import varied, with_orders_that_fit
from plotroom.lab.cases import Case, Doubt
from plotroom.lab.force_generator import ForceGenerator
from plotroom.lab.intervals import Sums, pooled
from plotroom.lab.job import Job
from plotroom.lab.measures import score
from plotroom.lab.playbook import Care, Playbook
from plotroom.lab.scheduler import Quota, Trial
from plotroom.reports.figures import Estimate
from plotroom.scenarios.scenario import Scenario

GENERATION = 24  # forces tried together
PARENTS = 6
FINALS = 10  # times the runs, for the last few
_MOST_REPEATS = 4  # ideas for each new force, since a small yard soon has none left


@dataclass(frozen=True)
class Opponent:
    """A scenario with one side left to fill."""

    scenario: Scenario
    side: int  # the one to fill
    yard: Yard
    weight: float = 1.0  # its share of the battles

    def facing(self, force: Force) -> Scenario:
        keys = self.yard.muster(force, self.side).items()
        changes = {f"side.{self.side + 1}.{key}": value for key, value in keys}
        return varied(self.scenario, with_orders_that_fit(self.scenario, changes))

    def fielding(self, force: Force, weight: float = 1.0) -> list["Opponent"]:
        """This scenario with `force` as the enemy: once on each side, to cancel any edge."""
        seats = (Opponent(self.scenario, side, self.yard) for side in (0, 1))
        return [Opponent(s.facing(force), 1 - s.side, self.yard, weight / 2) for s in seats]


@dataclass(frozen=True)
class Performance:
    score: Sums
    exchange: float  # the share of enemy units lost, less our own; it breaks ties in a search
    doubt: Doubt
    cases: Sequence[Case]  # by opponent

    @property
    def merit(self) -> tuple[float, float]:
        return self.score.total / self.score.runs, self.exchange

    def ranged(self, claims: int = 1) -> Estimate:
        return self.doubt.widen(self.score.as_share(claims))


class Contest:
    def __init__(self, job: Job[Any], playbook: Playbook, done: Callable[[], float]) -> None:
        self.tried = 0
        self._drawn = self._played = 0
        self.leader: tuple[Force, Performance] | None = None  # of all that has been played
        self._job, self._playbook, self._done = job, playbook, done

    @property
    def draws(self) -> float:
        """Their share of the battles since the latest search began."""
        return self._drawn / max(self._played, 1)

    def play(
        self, matches: Sequence[tuple[Force, Sequence[Opponent]]], runs: int, seed: int, care: Care
    ) -> list[Performance]:
        """Each force against its opponents, in about `runs` battles, and all on the same dice."""
        cases = [
            [self._playbook.case(each.facing(force), each.scenario, care) for each in opponents]
            for force, opponents in matches
        ]
        quotas = [
            [
                Quota(Trial(case.experiment(seed ^ place)), max(1, round(runs * each.weight)))
                for place, (case, each) in enumerate(zip(own, opponents, strict=True))
            ]
            for own, (_, opponents) in zip(cases, matches, strict=True)
        ]
        match_ended_by = {own[-1].trial: number for number, own in enumerate(quotas)}
        performances: list[Performance] = []

        def judge(trial: Trial) -> None:
            """Quotas are met in order, so a match is over when its last is met."""
            number = match_ended_by.get(trial)
            if number is not None and trial.tally.runs == quotas[number][-1].end:
                force, opponents = matches[number]
                pairs = zip(quotas[number], opponents, strict=True)
                played = [(own.trial, each.side) for own, each in pairs]
                performances.append(_performance(played, cases[number]))
                if not self.leader or performances[-1].merit > self.leader[1].merit:
                    self.leader = force, performances[-1]

        self._job.play([quota for own in quotas for quota in own], self._done, judge)
        tallies = [quota.trial.tally for own in quotas for quota in own]
        self._drawn += sum(sum(tally.endings[0]) for tally in tallies)
        self._played += sum(tally.runs for tally in tallies)
        return performances

    def best_against(
        self,
        opponents: Sequence[Opponent],
        generator: ForceGenerator,
        known: Sequence[Force],
        candidates: int,
        runs: int,
    ) -> Force:
        """Invent a third, breed a third from the best, spend a third on the leaders' neighbours,
        and then replay the leaders on new dice."""
        seed, self._drawn, self._played = self._job.fresh_seed(), 0, 0
        luck, performances = Random(seed), dict[Force, Performance]()
        leaders: list[Force] = []
        neighbours = functools.cache(generator.neighbours)  # each goes on from where it stopped

        def ideas(third: int) -> Iterator[Force]:
            for leader in leaders if third == 2 else ():
                for neighbour in neighbours(leader):  # noqa: UP028 - `yield from` would close it
                    yield neighbour
            for _ in range(_MOST_REPEATS * GENERATION):
                yield generator.alter(luck.choice(leaders)) if third else generator.invent()

        for start in range(0, candidates, GENERATION):
            size = min(GENERATION, candidates - start)
            unseen = (
                force for force in ideas(3 * start // candidates) if force not in performances
            )
            generation = dict.fromkeys([*itertools.islice(unseen, size), *(() if start else known)])
            played = self.play([(force, opponents) for force in generation], runs, seed, Care.HEATS)
            performances |= zip(generation, played, strict=True)
            leaders = sorted(performances, key=lambda f: performances[f].merit, reverse=True)[
                :PARENTS
            ]
            self.tried += size
        matches = [(force, opponents) for force in leaders]
        finals = self.play(matches, FINALS * runs, self._job.fresh_seed(), Care.FINALS)
        return max(zip(leaders, finals, strict=True), key=lambda pair: pair[1].merit)[0]


def _performance(played: list[tuple[Trial, int]], cases: list[Case]) -> Performance:
    exchange = sum(_lost(trial, 1 - side) - _lost(trial, side) for trial, side in played)
    sums = pooled(score(trial.experiment, side, trial.tally) for trial, side in played)
    doubts = [case.doubt(t.experiment, side) for case, (t, side) in zip(cases, played, strict=True)]
    doubt = Doubt.mean(doubts, [trial.tally.runs for trial, _ in played])
    return Performance(sums, exchange / sums.runs, doubt, cases)


def _lost(trial: Trial, side: int) -> float:
    """The share of a side that suffered the game's first kind of loss, summed over battles."""
    tally, groups = trial.tally, trial.experiment.cast.groups
    own = [number for number, group in enumerate(groups) if group.side == side]
    lost = sum(tally.totals[number * tally.losses.kinds] for number in own)
    return lost / max(1, sum(groups[number].count for number in own))
