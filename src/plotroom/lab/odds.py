"""Who wins, how, and at what cost, over many battles."""

import math
from dataclasses import dataclass

from plotroom.experiments.executors import Executor, PlainExecutor
from plotroom.experiments.experiment import Engine, Experiment
from plotroom.experiments.order_counts import order_uses
from plotroom.kernel.dice import MOST_RUNS
from plotroom.kernel.errors import require_between
from plotroom.lab import summary
from plotroom.lab.cases import Case
from plotroom.lab.examination import Examination, Exhibit
from plotroom.lab.intervals import Share
from plotroom.lab.job import Job
from plotroom.lab.measures import score_of
from plotroom.lab.odds_result import Odds
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.scheduler import Quota, Trial
from plotroom.players import Players
from plotroom.practice import Entrant
from plotroom.scenarios.scenario import Source, load

PRECISION = 0.001
SECONDS = 3.0
FIRST_LOOK = 10_000  # runs, before precision is first judged


def odds(
    scenario: Source,
    *,
    runs: int | None = None,
    seed: int | None = None,
    players: Players | None = None,
    practice: int | str | None = None,
    precision: float = PRECISION,
    seconds: float | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    engine: Engine | str = Engine.COMPILED,
    progress: Watcher = ignore,
) -> Odds:
    """Let the sides practise, and then play a scenario many times.

    `practice` is a number of battles, a multiple of the usual such as `"5x"`, or 0 for none.
    A side that names its `doctrine` or `orders` is played as written.

    It counts `runs` battles. Without that, it stops when every outcome's share is known to within
    `precision` either way, or after three seconds. `seconds` sets another time limit.

    The counts depend only on the scenario, players, practice, seed and number of runs. The plain
    engine is hundreds of times slower, uses one worker, and by default practises less. `cluster` is
    the address of a Dask scheduler. Ctrl-C raises `Interrupted`.
    """
    scenario = load(scenario)
    goal = _Goal(runs, precision, SECONDS if seconds is None and runs is None else seconds)
    job: Job[Odds] = Job(seed, workers, cluster, progress, practice, engine)
    count = _Count(job, job.entrant(scenario, players), goal)
    job.inquire("odds", [scenario], players, engine=job.engine.key)
    return job.conduct(count.run, count.report)


@dataclass(frozen=True)
class _Goal:
    runs: int | None
    precision: float
    seconds: float | None

    def __post_init__(self) -> None:
        require_between("precision", self.precision, 0.000001, 0.5)
        if self.runs is not None:
            require_between("runs", self.runs, 1, MOST_RUNS)
        if self.seconds is not None:
            require_between("seconds", self.seconds, 0, 10**7)

    def runs_wanted(self, played: int, outcomes: dict[str, Share]) -> int:
        """Judged only at the counts that it returns, so that timing cannot change them."""
        if self.runs or not played:
            return self.runs or FIRST_LOOK
        if all(share.margin <= self.precision for share in outcomes.values()):
            return played
        needed = max(share.runs_for(self.precision) for share in outcomes.values())
        return max(needed, played + FIRST_LOOK)


class _Count:
    def __init__(self, job: Job[Odds], entrant: Entrant, goal: _Goal) -> None:
        self.job, self.goal, self.case = job, goal, Case.untried(entrant)
        self.trial: Trial | None = None
        self.by_doctrine: Trial | None = None

    def run(self) -> Stop:
        job, entrant = self.job, self.case.entrant
        with job.off_the_clock():
            self.trial = trial = Trial(self._prepare())
            job.compile([trial.experiment])
            trial.play = job.executor.player(trial.experiment)
        stopped_by = self._count(trial)
        if entrant.sides:
            alone = [self.case.by_doctrine()]
            (self.by_doctrine,) = job.aside(alone, trial.tally.runs, "doctrine alone")
        Examination(job, trial.tally.runs).of_rules([Exhibit(trial.experiment)])
        return stopped_by

    def _prepare(self) -> Experiment:
        job = self.job
        if self.case.entrant.sides:
            (self.case,) = job.practise([self.case.entrant])
            return self.case.experiment(job.seed)
        experiment = self.case.experiment(job.seed)
        job.estimate(experiment)
        return experiment

    def _count(self, trial: Trial) -> Stop:
        job, goal = self.job, self.goal
        limit = math.inf if goal.seconds is None else goal.seconds

        def outcomes() -> dict[str, Share]:
            tally = trial.tally
            return summary.possible_outcomes(tally, trial.experiment) if tally.runs else {}

        def done() -> float:
            return max(trial.tally.runs / end, job.seconds / max(limit, job.seconds))

        while (end := goal.runs_wanted(trial.tally.runs, outcomes())) > trial.tally.runs:
            job.play([Quota(trial, end)], done, until=limit, outcomes=outcomes)
            if trial.tally.runs < end:
                return "time"
        return "runs" if goal.runs else "precision"

    def report(self, stopped_by: Stop) -> Odds | None:
        """The first estimate stands until the counted battles have overtaken it."""
        job, trial, first = self.job, self.trial, self.job.first
        counted, estimated = (each.tally.runs if each else 0 for each in (trial, first.trial))
        is_cut_short = stopped_by in ("interrupted", "failure")
        is_overtaken = counted >= estimated or self.case.practice or not is_cut_short
        if trial and counted and is_overtaken:
            return self._report(self.case, trial, stopped_by, job.executor, job.seconds)
        if first.trial and estimated:
            untried = Case.untried(self.case.entrant)
            return self._report(untried, first.trial, stopped_by, first.executor, first.seconds)
        return None

    def _report(
        self, case: Case, trial: Trial, stopped_by: Stop, executor: Executor, seconds: float
    ) -> Odds:
        experiment, tally = trial.experiment, trial.tally
        scenario, cast, names = experiment.scenario, experiment.cast, experiment.cast.sides
        scores = {side: score_of(trial, side) for side in experiment.contenders}
        ranges = {
            names[n]: found for n in scores if (found := case.range(experiment, n, scores[n]))
        }
        alone = self.by_doctrine or self.job.first.trial
        practised = [names[side] for side in case.entrant.sides]
        uses = order_uses(tally, names, experiment.tactics)
        facts = self.job.facts(stopped_by, [case])
        facts.update(battles=tally.runs, seconds=seconds)
        facts["warnings"] = list(dict.fromkeys([*cast.warnings, *facts["warnings"]]))
        return Odds(
            scenario=scenario.name,
            title=scenario.title,
            round_name=scenario.game.round_name,
            runs=tally.runs,
            engine=(Engine.PLAIN if isinstance(executor, PlainExecutor) else Engine.COMPILED).key,
            workers=executor.size,
            outcomes=summary.outcomes(tally, cast),
            allies=summary.allies(experiment),
            scores={names[side]: score for side, score in scores.items()},
            tactics=case.tactics,
            range=case.range(experiment, 0, score_of(trial)),
            ranges=ranges or None,
            by_doctrine=score_of(alone) if case.practice and alone and alone.tally.runs else None,
            endings=summary.endings(tally, cast, scenario.game),
            length=summary.length(tally),
            losses=summary.losses(tally, cast, scenario.game),
            places=summary.places(tally, cast, scenario.game),
            orders=[use for use in uses if use.side not in practised],
            doctrines=scenario.doctrines,
            players={side: each.key for side, each in zip(names, experiment.seats, strict=True)},
            house_rules=scenario.house_rules,
            **facts,
        )
