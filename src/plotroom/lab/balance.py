"""Find the value of a number at which a scenario is even."""

import bisect
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.errors import InputError
from plotroom.lab.axes import Values, is_number, read_values, varied
from plotroom.lab.intervals import EVEN
from plotroom.lab.job import Budget, Job
from plotroom.lab.measures import STALEMATE, draw_counts, score, share_drawn
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.scheduler import Quota, Trial
from plotroom.lab.study import Study
from plotroom.players import Player, Players, seat_computers
from plotroom.reports.figures import Estimate, interval, percent, with_interval
from plotroom.reports.page import (
    DataTable,
    Section,
    note,
)
from plotroom.reports.plots import Curves
from plotroom.scenarios.scenario import Scenario, Source, load

SURVEYED = 9  # values, spread over the range, before closing in
CLOSE = 0.05  # to even, for the whole interval of a score that is called so


@dataclass(frozen=True)
class Tried:
    value: float
    runs: int
    score: Estimate
    draws: float  # their share of the battles


@dataclass(frozen=True, kw_only=True)
class Balance(Study):
    """Scores are those of `side`. Those `tried` hold together at 95%."""

    scenario: str
    path: str
    side: str
    sides: int
    value: float  # the nearest to even, leaving out stalemates if any value is not one
    score: Estimate  # at that value, on fresh dice unless the job was interrupted
    draws: float  # their share of those battles
    is_even: bool  # as far as that score can tell. A stalemate, nearly all draws, is not.
    crossing: float | None  # where a line between the values on either side passes even
    low: float | None  # the nearest values on either side that are surely uneven
    high: float | None
    tried: list[Tried]

    @property
    def even(self) -> float:
        """An equal share: 50% between two sides."""
        return 1 / self.sides

    @property
    def _is_all_drawn(self) -> bool:
        return all(each.draws >= STALEMATE for each in self.tried)

    def rows(self) -> Iterator[dict[str, Any]]:
        for each in self.tried:
            score = {"score": each.score.value, "low": each.score.low, "high": each.score.high}
            yield {self.path: each.value, "runs": each.runs} | score | {"draws": each.draws}

    def heading(self) -> str:
        return f"{self.title}: balancing {self.path}"

    def sections(self) -> Iterator[Section]:
        label = f"{self.side} score"
        curve = Curves(
            title=f"{label} by {self.path}",
            measure=label,
            is_share=True,
            even=self.even,
            axis=self.path,
            values=[each.value for each in self.tried],
            series={"": [each.score for each in self.tried]},
            marked=None if self._is_all_drawn else self.value,
        )
        rows = [[self.path, label, "interval", "draws"]]
        for each in self.tried:
            figures = percent(each.score.value), interval(each.score), percent(each.draws)
            rows.append([str(each.value), *figures])
        method = f"{draw_counts([self.sides])} The intervals all hold together, 95 times in 100."
        yield Section("Values tried", [note(method), curve, DataTable(rows, ">>>>")])

    def findings(self) -> Iterator[str]:
        if self._is_all_drawn:
            yield "No balance point: at every value tried, nearly all battles were draws."
            yield "Allow more rounds, or vary another number."
            return
        yield from self._verdict()
        if self.sides > 2:
            yield f"Even is {percent(self.even)} of {self.sides} sides. The others may be unequal."
        if drawn := [str(each.value) for each in self.tried if each.draws >= STALEMATE]:
            yield f"Not counted as even, since nearly all battles were draws: {', '.join(drawn)}."
        if self.low is not None and self.high is not None:
            about = "" if self.crossing is None or drawn else f", at about {self.crossing:,.4g}"
            also = "" if self.low <= self.value <= self.high else " also"
            yield f"The advantage{also} changes sides between {self.low} and {self.high}{about}."
        elif all(each.score.side_of(self.even) == 0 for each in self.tried):
            yield "No value tried was clearly uneven."
        elif not self.is_even:
            yield "The advantage never clearly changed sides. Try a wider range, or another number."

    def _verdict(self) -> Iterator[str]:
        """Draws pull every score towards even, so closeness is judged among the other battles."""
        doubt = max(self.even - self.score.low, self.score.high - self.even)
        is_close = doubt <= CLOSE * (1 - self.draws)
        is_finished = self.stopped_by in ("runs", "time")
        verdict = "Nearest to even" if is_finished else "Nearest to even so far"
        if self.is_even:
            verdict = "Even" if is_close else "Perhaps even"
        draws = f" {percent(self.draws)} of those battles were draws." * (self.draws > EVEN)
        score = with_interval(self.score)
        yield f"{verdict} at {self.path} = {self.value}: {self.side} scores {score}.{draws}"
        if self.is_even and not is_close:
            yield "That is too few battles to be sure. Give it more seconds."


def balance(
    scenario: Source,
    path: str,
    values: Values,
    *,
    side: str | None = None,
    runs: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    players: Players | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Balance:
    """Find which of the `values` of `path` brings the score of `side` nearest to an equal share.

    That is the first side, unless another is named. It surveys the range, bisects where the
    advantage changes sides, and confirms its answer on fresh dice. Ctrl-C raises `Interrupted`.
    """
    scenario, budget = load(scenario), Budget(runs, seconds)
    numbers = read_values(scenario, path, values)
    if not all(map(is_number, numbers)) or len(set(numbers)) < 2:
        raise InputError(f"--vary {path}: give a range of numbers, as in 1..20. Or use `sweep`.")
    job: Job[Balance] = Job(seed, workers, cluster, progress, 0)
    seats, number = seat_computers(scenario, players), scenario.side_number(side) if side else 0
    search = _BalanceSearch(job, scenario, seats, number, path, sorted(set(numbers)))
    return job.conduct(lambda: search.run(budget), search.report)


class _BalanceSearch:
    def __init__(
        self,
        job: Job[Balance],
        scenario: Scenario,
        seats: Sequence[Player],
        side: int,
        path: str,
        values: list[float],
    ) -> None:
        self.job, self.scenario, self.seats = job, scenario, seats
        self.side, self.path, self.values = side, path, values
        survey = {round(n * (len(values) - 1) / (SURVEYED - 1)) for n in range(SURVEYED)}
        self.trials = {index: self._trial(index, job.seed) for index in sorted(survey)}
        self.sides = len(self.trials[0].experiment.contenders)
        self.even = 1 / self.sides
        self.most_tried = min(len(values), SURVEYED + 3 * math.ceil(math.log2(len(values))))
        # After the survey come about two trials for each halving of its gaps, and a confirmation.
        self.likely = len(survey) + 2 * math.log2(len(values) / len(survey)) + 1
        self.runs = 0
        self.confirmation: tuple[int, Estimate, float] | None = None

    def _trial(self, index: int, seed: int) -> Trial:
        scenario = varied(self.scenario, {self.path: self.values[index]})
        trial = Trial(Experiment(scenario, self.seats, seed))
        self.job.warnings += trial.experiment.cast.warnings
        return trial

    def run(self, budget: Budget) -> Stop:
        survey = list(self.trials.values())
        stopped_by = self.job.refine(survey, budget, part_of_job=len(survey) / self.likely)
        self.runs = survey[0].tally.runs
        for first, last in self._changes(is_sure=True)[:1] or self._changes(is_sure=False)[:1]:
            self._close_in(first, last)
        if len(self._changes(is_sure=True)) > 1:
            self.job.warnings.append("the advantage changes sides more than once. See `sweep`.")
        nearest = self._nearest()
        trial = self._trial(nearest, self.job.fresh_seed())
        self._play(trial)
        found = score(trial.experiment, self.side, trial.tally).as_share()
        self.confirmation = nearest, found, share_drawn(trial.tally)
        return stopped_by

    def _close_in(self, first: int, last: int) -> None:
        """Bisect for even, and then for where the score is surely on each side of it."""
        slope = 1 if self._score(last).value > self._score(first).value else -1
        indices = range(last + 1)
        bisect.bisect(indices, 0.0, first, key=lambda n: slope * (self._try(n).value - self.even))
        for edge in (-0.5, 0.5):
            bisect.bisect(
                indices, edge, first, key=lambda n: slope * self._try(n).side_of(self.even)
            )

    def _try(self, index: int) -> Estimate:
        if index not in self.trials:
            self.trials[index] = self._trial(index, self.job.seed)
            self._play(self.trials[index])
        return self._score(index)

    def _play(self, trial: Trial) -> None:
        self.job.play([Quota(trial, self.runs)], lambda: len(self.trials) / self.likely)

    def _score(self, index: int) -> Estimate:
        trial = self.trials[index]
        return score(trial.experiment, self.side, trial.tally).as_share(self.most_tried)

    def _draws(self, index: int) -> float:
        return share_drawn(self.trials[index].tally)

    def _played(self) -> list[int]:
        return sorted(index for index, trial in self.trials.items() if trial.tally.runs)

    def _changes(self, is_sure: bool) -> list[tuple[int, int]]:
        """Neighbours that favour different sides: surely so, or by their bare scores."""
        scores = {index: self._score(index) for index in self._played()}
        leads = {
            index: found.value > self.even
            for index, found in scores.items()
            if found.side_of(self.even) or not is_sure
        }
        return [(a, b) for a, b in itertools.pairwise(leads) if leads[a] != leads[b]]

    def _nearest(self) -> int:
        """Of equals, the one next to where the advantage changes."""
        edges = {index for pair in self._changes(is_sure=False) for index in pair}
        gaps = {index: abs(self._score(index).value - self.even) for index in self._played()}
        return min(gaps, key=lambda n: (self._draws(n) >= STALEMATE, gaps[n], n not in edges))

    def _crossing(self, low: int, high: int) -> float:
        first, last = next((a, b) for a, b in self._changes(False) if low <= a and b <= high)
        before, after = self._score(first).value, self._score(last).value
        span = self.values[last] - self.values[first]
        return self.values[first] + span * (self.even - before) / (after - before)

    def report(self, stopped_by: Stop) -> Balance | None:
        if not self.job.battles:
            return None
        best = self._nearest()
        nearest, found, draws = self.confirmation or (best, self._score(best), self._draws(best))
        bracket = next(iter(self._changes(is_sure=True)), None)
        tried = [
            Tried(self.values[n], self.trials[n].tally.runs, self._score(n), self._draws(n))
            for n in self._played()
        ]
        return Balance(
            scenario=self.scenario.name,
            title=self.scenario.title,
            house_rules=self.scenario.house_rules,
            path=self.path,
            side=self.scenario.sides[self.side],
            sides=self.sides,
            value=self.values[nearest],
            score=found,
            draws=draws,
            is_even=found.side_of(self.even) == 0 and draws < STALEMATE,
            crossing=self._crossing(*bracket) if bracket else None,
            low=self.values[bracket[0]] if bracket else None,
            high=self.values[bracket[1]] if bracket else None,
            tried=tried,
            runs=max(each.runs for each in tried),
            **self.job.facts(stopped_by, []),
        )
