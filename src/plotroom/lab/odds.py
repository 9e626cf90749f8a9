"""Who wins, how, and at what cost, over many battles."""

import contextlib
import dataclasses
import math
import time
from dataclasses import dataclass

from plotroom.experiments.executors import Executor, PlainExecutor
from plotroom.experiments.experiment import Engine, Experiment
from plotroom.experiments.order_counts import order_uses
from plotroom.kernel.dice import MOST_RUNS, choose_seed
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.native import Build
from plotroom.lab import summary
from plotroom.lab.intervals import Share
from plotroom.lab.job import make_executor, read_engine
from plotroom.lab.odds_result import Odds, without
from plotroom.lab.progress import Progress, Stop, Watcher, ignore, keeping_work
from plotroom.lab.scheduler import Quota, Scheduler, Trial
from plotroom.players import Players, seat_computers
from plotroom.scenarios.scenario import Source, load

PRECISION = 0.001
SECONDS = 3.0
FIRST_LOOK = 10_000  # runs, before precision is first judged
FIRST_ESTIMATE_SECONDS = 0.5


def odds(
    scenario: Source,
    *,
    runs: int | None = None,
    seed: int | None = None,
    players: Players | None = None,
    precision: float = PRECISION,
    seconds: float | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    engine: Engine | str = Engine.COMPILED,
    progress: Watcher = ignore,
) -> Odds:
    """Play a scenario many times.

    It plays `runs` battles. Without that, it stops when every outcome's share is known to within
    `precision` either way, or after three seconds. `seconds` sets another time limit.

    The counts depend only on the scenario, players, seed and number of runs. The plain engine is
    hundreds of times slower, and uses one worker. `cluster` is the address of a Dask scheduler.
    Ctrl-C raises `Interrupted`.
    """
    scenario = load(scenario)
    goal = _Goal(runs, precision, SECONDS if seconds is None and runs is None else seconds)
    is_plain = read_engine(engine) == Engine.PLAIN
    if is_plain and cluster is not None:
        raise InputError("--cluster: only the compiled engine runs on a cluster.")
    experiment = Experiment(scenario, seat_computers(scenario, players), choose_seed(seed))
    job = _OddsJob(experiment, progress)
    with (
        keeping_work(job.report_so_far),
        make_executor(workers, cluster) as executor,
    ):
        if is_plain:
            return job.report(job.play(PlainExecutor(), goal))
        if cluster is None:
            job.estimate_while_compiling(goal)
        executor.compile(experiment, lambda: progress(Progress(True, 0, 0)))
        return job.report(job.play(executor, goal))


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


class _Abandoned(Exception):
    pass


class _OddsJob:
    def __init__(self, experiment: Experiment, progress: Watcher) -> None:
        self.experiment = experiment
        self.progress = progress
        self.trial = Trial(experiment)
        self.executor: Executor = PlainExecutor()
        self.seconds = 0.0
        self.first_estimate: Odds | None = None

    def estimate_while_compiling(self, goal: _Goal) -> None:
        """Get the compiled rules. If that takes time, make a first estimate meanwhile."""
        with Build(self.experiment.program()) as build:

            def give_way() -> None:
                if not build.is_compiling:
                    raise _Abandoned

            if build.is_compiling:
                self.progress(Progress(True, 0, 0))
            if build.is_compiling and not self.experiment.searches:
                quick = dataclasses.replace(goal, seconds=FIRST_ESTIMATE_SECONDS)
                with contextlib.suppress(_Abandoned):
                    self.play(PlainExecutor(give_way), quick, is_quiet=True)
                    self.progress(Progress(True, self.trial.tally.runs, 0, self._outcomes()))
            self.first_estimate = self.report_so_far("interrupted")
            build.function()

    def play(self, executor: Executor, goal: _Goal, is_quiet: bool = False) -> Stop:
        trial, scheduler = Trial(self.experiment), Scheduler(executor)
        trial.play = executor.player(self.experiment)  # start-up, so before the clock
        self.trial, self.executor = trial, executor
        began, limit = time.perf_counter(), math.inf if goal.seconds is None else goal.seconds
        while (end := goal.runs_wanted(trial.tally.runs, self._outcomes())) > trial.tally.runs:
            for _ in scheduler.play([Quota(trial, end)], began + limit):
                self.seconds = time.perf_counter() - began
                if not is_quiet:
                    done = max(trial.tally.runs / end, self.seconds / max(limit, self.seconds))
                    self.progress(Progress(False, trial.tally.runs, done, self._outcomes()))
            if trial.tally.runs < end:
                return "time"
        return "runs" if goal.runs else "precision"

    def _outcomes(self) -> dict[str, Share]:
        """Those that can happen."""
        tally, cast = self.trial.tally, self.experiment.cast
        return without(self._allies(), summary.outcomes(tally, cast)) if tally.runs else {}

    def _allies(self) -> dict[str, str]:
        names, camps = self.experiment.cast.sides, enumerate(self.experiment.camps)
        return {names[side]: names[camp] for side, camp in camps if camp != side}

    def report_so_far(self, stopped_by: Stop) -> Odds | None:
        """The first estimate stands until the compiled rules have overtaken it."""
        if self.first_estimate and self.first_estimate.runs > self.trial.tally.runs:
            return self.first_estimate
        return self.report(stopped_by) if self.trial.tally.runs else None

    def report(self, stopped_by: Stop) -> Odds:
        scenario, cast, tally = self.experiment.scenario, self.experiment.cast, self.trial.tally
        seats = zip(scenario.sides, self.experiment.seats, strict=True)
        return Odds(
            scenario=scenario.name,
            title=scenario.title,
            round_name=scenario.game.round_name,
            runs=tally.runs,
            battles=tally.runs,
            seed=self.experiment.seed,
            seconds=self.seconds,
            stopped_by=stopped_by,
            engine=(
                Engine.PLAIN if isinstance(self.executor, PlainExecutor) else Engine.COMPILED
            ).key,
            workers=self.executor.size,
            outcomes=summary.outcomes(tally, cast),
            allies=self._allies(),
            endings=summary.endings(tally, cast, scenario.game),
            length=summary.length(tally),
            losses=summary.losses(tally, cast, scenario.game),
            places=summary.places(tally, cast, scenario.game),
            orders=list(order_uses(tally, scenario.sides, self.experiment.tactics)),
            doctrines=scenario.doctrines,
            players={side: player.key for side, player in seats},
            house_rules=scenario.house_rules,
            warnings=cast.warnings,
        )
