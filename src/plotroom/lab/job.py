"""The running of a study: its executor, its clock and its progress."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Generic, TypeVar

from plotroom.experiments.executors import Executor, local_executor
from plotroom.experiments.experiment import Engine, Experiment
from plotroom.kernel.cores import usable_cores
from plotroom.kernel.dice import LARGEST_SEED, MOST_RUNS, choose_seed
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.schema import as_input_error
from plotroom.lab.progress import Progress, Stop, Watcher, keeping_work
from plotroom.lab.scheduler import Quota, Scheduler, Trial

MOST_WORKERS = 1024
USUAL_RUNS = 100_000
USUAL_SECONDS = 10.0
FIRST_PASS = 10  # runs

Result = TypeVar("Result")


def make_executor(workers: int | None, cluster: str | None) -> Executor:
    if cluster is None:
        workers = usable_cores() if workers is None else workers
        require_between("workers", workers, 1, MOST_WORKERS)
        return local_executor(workers)
    if workers is not None:
        raise InputError("--workers: a cluster's size is set where its workers are started.")
    try:
        from plotroom.experiments.cluster import ClusterExecutor
    except ModuleNotFoundError:
        raise InputError(
            '--cluster: Dask is not installed. In Plotroom\'s folder: pip install ".[cluster]"'
        ) from None
    return ClusterExecutor(cluster)


def read_engine(engine: Engine | str) -> Engine:
    """The plain one, if the compiled one is asked for and cannot be had."""
    with as_input_error("engine"):
        return Engine.named(engine).or_plain()


class Budget:
    """So many runs of each trial, or fewer if time runs out. With neither, the usual of both."""

    def __init__(self, runs: int | None, seconds: float | None) -> None:
        self.runs = USUAL_RUNS if runs is None else runs
        require_between("runs", self.runs, 1, MOST_RUNS)
        if seconds is None:
            self.seconds = USUAL_SECONDS if runs is None else math.inf
        else:
            require_between("seconds", seconds, 0, 10**7)
            self.seconds = seconds


class Job(Generic[Result]):
    def __init__(
        self, seed: int | None, workers: int | None, cluster: str | None, progress: Watcher
    ) -> None:
        self.seed = choose_seed(seed)
        self.battles = 0
        self.stage = ""
        self.warnings: list[str] = []
        self._executor_wanted = workers, cluster
        self._progress = progress
        self._seeds = Random(self.seed)
        self._began = time.perf_counter()

    @property
    def seconds(self) -> float:
        """Without setting up, connecting or compiling."""
        return time.perf_counter() - self._began

    def fresh_seed(self) -> int:
        """The next of a series that depends only on the job's seed."""
        return self._seeds.randint(0, LARGEST_SEED)

    def preparing(self, stage: str) -> None:
        """Show that set-up goes on, and let the watcher stop it."""
        self._progress(Progress(False, 0, 0, stage=stage))

    def conduct(self, work: Callable[[], Stop], report: Callable[[Stop], Result | None]) -> Result:
        """Do the work, and report on it. A report of None means that it is too soon for one."""
        self._so_far: Callable[[], Result | None] = lambda: report("interrupted")
        with keeping_work(report), make_executor(*self._executor_wanted) as self._executor:
            self._began = time.perf_counter()
            self._scheduler = Scheduler(self._executor)
            result = report(work())
        assert result is not None
        return result

    def play(
        self,
        quotas: Sequence[Quota],
        done: Callable[[], float],
        watch: Callable[[Trial], None] = lambda trial: None,
    ) -> None:
        """`done` says how far the whole job has got. `watch` sees each tally as it grows."""
        played = {trial: trial.tally.runs for trial, _ in quotas}
        self._compile(trial.experiment for trial, runs in played.items() if not runs)
        for trial in self._scheduler.play(quotas):
            self.battles += trial.tally.runs - played[trial]
            played[trial] = trial.tally.runs
            watch(trial)
            share = min(done(), 1)
            self._progress(Progress(False, self.battles, share, {}, self.stage, self._so_far))

    def refine(
        self,
        trials: Sequence[Trial],
        budget: Budget,
        stops: Callable[[int, int], Iterable[int]] = lambda start, end: [end],
        watch: Callable[[Trial], None] = lambda trial: None,
        part_of_job: float = 1,
    ) -> Stop:
        """Play every trial in ever longer passes, so that stopping early leaves none behind.

        Time only decides after which pass to stop. `stops` divides a pass, for `watch`.
        """
        limit = budget.seconds * part_of_job

        def done() -> float:
            by_time = self.seconds / max(limit, self.seconds)
            return part_of_job * max(self.battles / (budget.runs * len(trials)), by_time)

        start, end = 0, min(FIRST_PASS, budget.runs)
        while start < end:
            self.play([Quota(t, stop) for stop in stops(start, end) for t in trials], done, watch)
            affordable = _round_down(end * min(10, limit / self.seconds))
            start, end = end, min(affordable, budget.runs)
        return "runs" if start == budget.runs else "time"

    def facts(self, stopped_by: Stop) -> dict[str, Any]:
        """The fields that every `Study` takes from its job."""
        return {
            "seed": self.seed,
            "battles": self.battles,
            "seconds": self.seconds,
            "stopped_by": stopped_by,
            "warnings": list(dict.fromkeys(self.warnings)),
        }

    def _compile(self, experiments: Iterable[Experiment]) -> None:
        paused = time.perf_counter()
        try:
            for experiment in experiments:
                self._executor.compile(experiment, lambda: self._progress(Progress(True, 0, 0)))
        finally:
            self._began += time.perf_counter() - paused


def _round_down(number: float) -> int:
    """To one figure."""
    digits = str(int(number))
    return int(digits[0].ljust(len(digits), "0"))
