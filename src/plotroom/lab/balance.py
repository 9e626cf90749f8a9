"""Find the value of a number at which a scenario is even."""

import bisect
import functools
import itertools
import math
from collections.abc import Sequence

from plotroom.kernel.errors import InputError
from plotroom.lab.axes import Values, is_number, read_values, spell_point, spell_values, varied
from plotroom.lab.balance_result import Balance, Tried
from plotroom.lab.cases import Case, Range
from plotroom.lab.examination import examine_series
from plotroom.lab.job import Budget, Job
from plotroom.lab.measures import STALEMATE, score, score_of, share_drawn
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.scheduler import Quota, Trial
from plotroom.players import Players
from plotroom.practice import Entrant, Practice, Trainer
from plotroom.practice.series import CHOOSING, SEARCHES, SEARCHING, Place, Series
from plotroom.reports.figures import Estimate
from plotroom.scenarios.scenario import Scenario, Source, load

SURVEYED = 9  # values, spread over the range, before closing in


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
    practice: int | str | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Balance:
    """Find which of the `values` of `path` brings the score of `side` nearest to an equal share.

    That is the first side, unless another is named. It surveys the range, bisects where the
    advantage changes sides, and confirms its answer on fresh dice. The sides practise as for
    `odds`, at the cost of about four of its verdicts. Ctrl-C raises `Interrupted`.
    """
    scenario, budget = load(scenario), Budget(runs, seconds)
    numbers = read_values(scenario, path, values)
    if not all(map(is_number, numbers)) or len(set(numbers)) < 2:
        raise InputError(f"--vary {path}: give a range of numbers, as in 1..20. Or use `sweep`.")
    job: Job[Balance] = Job(seed, workers, cluster, progress, practice)
    number = scenario.side_number(side) if side else 0
    search = _BalanceSearch(job, scenario, players, number, path, sorted(set(numbers)))
    job.inquire(
        "balance", [scenario], players, side=side, vary={path: spell_values(values, numbers)}
    )
    return job.conduct(lambda: search.run(budget), search.report)


class _BalanceSearch:
    def __init__(
        self,
        job: Job[Balance],
        scenario: Scenario,
        players: Players | None,
        side: int,
        path: str,
        values: list[float],
    ) -> None:
        self.job, self.scenario, self.players = job, scenario, players
        self.side, self.path, self.values = side, path, values
        survey = {round(n * (len(values) - 1) / (SURVEYED - 1)) for n in range(SURVEYED)}
        self.survey = sorted(survey)
        self.cases = {index: Case.untried(self._entrant(index)) for index in self.survey}
        self.trials = {index: self._trial(index, job.seed) for index in self.survey}
        self.series: Series | None = None  # once the sides have practised
        self.sides = len(self.trials[0].experiment.contenders)
        self.even = 1 / self.sides
        self.most_tried = min(len(values), SURVEYED + 3 * math.ceil(math.log2(len(values))))
        # After the survey come about two trials for each halving of its gaps, and a confirmation.
        self.likely = len(survey) + 2 * math.log2(len(values) / len(survey)) + 1
        self.runs = 0
        self.by_doctrine: dict[int, Estimate] = {}
        self.confirmation: tuple[int, Estimate, float] | None = None

    def _entrant(self, index: int) -> Entrant:
        scenario = varied(self.scenario, {self.path: self.values[index]})
        return self.job.entrant(scenario, self.players)

    def _place(self, index: int) -> Place:
        return (index / (len(self.values) - 1),)

    def _practise(self, trainer: Trainer, survey: Sequence[Entrant]) -> list[Practice]:
        """Each search for orders is made where the fight is closest, by those found so far."""
        self.series = series = Series(trainer)
        for _ in range(SEARCHES):
            index = self._guess_balance(series)
            series.search(self._entrant(index), self._place(index))
        return list(map(self._choose, survey, self.survey))

    def _guess_balance(self, series: Series) -> int:
        @functools.cache
        def lead(index: int) -> float:
            return series.guess(self._entrant(index), self._place(index))[self.side] - self.even

        for first, last in itertools.pairwise(self.survey):
            if (is_ahead := lead(last) > 0) != (lead(first) > 0):
                indices = range(last + 1)
                past = bisect.bisect(indices, 0, first, key=lambda n: (lead(n) > 0) == is_ahead)
                return min(past - 1, past, key=lambda n: abs(lead(n)))
        return min(self.survey, key=lambda n: abs(lead(n)))

    def _choose(self, entrant: Entrant, index: int) -> Practice:
        assert self.series
        return self.series.choose(entrant, self._place(index), math.ceil(self.likely))

    def _trial(self, index: int, seed: int) -> Trial:
        if index not in self.cases:
            entrant = self._entrant(index)
            (self.cases[index],) = self.job.practise(
                [entrant], lambda *_: [self._choose(entrant, index)], self._done
            )
        trial = Trial(self.cases[index].experiment(seed))
        self.job.warnings += trial.experiment.cast.warnings
        return trial

    def run(self, budget: Budget) -> Stop:
        entrants = [case.entrant for case in self.cases.values()]
        if entrants[0].sides:
            middle = len(entrants) // 2
            basis = f"at {self.path} = {self.values[self.survey[middle]]}, by doctrine alone"
            self.job.glance(entrants[middle], self.side, basis)
            cases = self.job.practise(entrants, self._practise, SEARCHING + CHOOSING)
            self.cases = dict(zip(self.survey, cases, strict=True))
            self.trials = {index: self._trial(index, self.job.seed) for index in self.survey}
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
        self.confirmation = nearest, self._ranged(nearest, found), share_drawn(trial.tally)
        if entrants[0].sides:
            alone = [self.cases[index].by_doctrine() for index in self._played()]
            trials = self.job.aside(alone, self.runs, "doctrine alone")
            scores = (score_of(trial, self.side) for trial in trials)
            self.by_doctrine = dict(zip(self._played(), scores, strict=True))
        names = {n: spell_point({self.path: self.values[n]}) for n in self._played()}
        experiments = {name: self.trials[n].experiment for n, name in names.items()}
        examine_series(self.job, self.runs, experiments, names[nearest])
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
        self.job.play([Quota(trial, self.runs)], self._done)

    def _done(self) -> float:
        return len(self.trials) / self.likely

    def _score(self, index: int) -> Estimate:
        trial = self.trials[index]
        found = score(trial.experiment, self.side, trial.tally).as_share(self.most_tried)
        return self._ranged(index, found)

    def _ranged(self, index: int, found: Estimate) -> Estimate:
        return self.cases[index].doubt(self.trials[index].experiment, self.side).widen(found)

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
            Tried(
                self.values[n],
                self.trials[n].tally.runs,
                self._score(n),
                self._draws(n),
                self.by_doctrine.get(n),
            )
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
            tactics=self.cases[nearest].tactics,
            range=Range(found.low, found.high) if self.cases[nearest].practice else None,
            tried=tried,
            runs=max(each.runs for each in tried),
            **self.job.facts(stopped_by, list(self.cases.values())),
        )
