"""The running of a study: its executor, its clock and its progress."""

import contextlib
import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Generic, Self, TypeVar

from plotroom.experiments.executors import Executor, PlainExecutor, local_executor
from plotroom.experiments.experiment import Engine, Experiment
from plotroom.kernel.cores import usable_cores
from plotroom.kernel.dice import LARGEST_SEED, MOST_RUNS, choose_seed
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.schema import as_input_error
from plotroom.lab.cases import Case
from plotroom.lab.first_estimate import FirstEstimate
from plotroom.lab.inquiry import Inquiry, Kind, Settings, spell_effort
from plotroom.lab.intervals import Share
from plotroom.lab.play import Play
from plotroom.lab.progress import Progress, Stop, Watcher, keeping_work
from plotroom.lab.rule_use import RuleUse
from plotroom.lab.scheduler import Quota, Scheduler, Trial
from plotroom.lab.training import Drill, Training
from plotroom.lab.twins import Twins
from plotroom.lab.variants import Variant, keys_of
from plotroom.players import Players
from plotroom.practice import Effort, Entrant
from plotroom.practice.series import practise_series
from plotroom.scenarios.scenario import Scenario

MOST_WORKERS = 1024
USUAL_RUNS = 100_000
USUAL_SECONDS = 10.0
FIRST_PASS = 10  # runs
LEAST_ASIDE, MOST_ASIDE = 200, 20_000  # runs
LAST_SECONDS = 0.7  # of counted battles, after practice has been stopped

Result = TypeVar("Result")
Answer = TypeVar("Answer")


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

    @classmethod
    def usually(cls, runs: int | None, seconds: float | None, usual: tuple[int, float]) -> Self:
        """With other usual runs and seconds."""
        if runs is not None:
            return cls(runs, seconds)
        return cls(usual[0], usual[1] if seconds is None else seconds)


class Job(Generic[Result]):
    def __init__(
        self,
        seed: int | None,
        workers: int | None,
        cluster: str | None,
        progress: Watcher,
        practice: object,
        engine: Engine | str = Engine.COMPILED,
    ) -> None:
        self.seed, self.effort = choose_seed(seed), Effort.named(practice)
        self.battles = 0
        self.stage = ""
        self.warnings: list[str] = []
        self.rule_uses: list[RuleUse] = []
        self.twins: list[Twins] = []
        self.first = FirstEstimate(progress)
        self.engine = read_engine(engine)
        self._is_plain = self.engine == Engine.PLAIN
        if self._is_plain and cluster is not None:
            raise InputError("--cluster: only the compiled engine runs on a cluster.")
        self._executor_wanted = workers, cluster
        self._progress = progress
        self._seeds = Random(self.seed)
        self._began = time.perf_counter()
        self._paused: float | None = None
        self._last_orders = math.inf  # when to give up, in `seconds`, once practice is stopped

    @property
    def seconds(self) -> float:
        """Without setting up, connecting, compiling or practice."""
        return (self._paused or time.perf_counter()) - self._began

    @property
    def is_stopping(self) -> bool:
        """Whether practice has been stopped. A few battles are then counted, for a report."""
        return self.training.is_stopped

    def fresh_seed(self) -> int:
        """The next of a series that depends only on the job's seed."""
        return self._seeds.randint(0, LARGEST_SEED)

    def entrant(self, scenario: Scenario, players: Players | None) -> Entrant:
        return Entrant.of(scenario, players, self.effort)

    def inquire(
        self,
        kind: Kind,
        scenarios: Sequence[Scenario],
        players: Players | None,
        variants: Sequence[Variant] = (),
        **arguments: Any,
    ) -> None:
        """Note what has been asked, once that is known to be valid."""
        settings = Settings(
            players=keys_of(players), **{"practice": spell_effort(self.effort)} | arguments
        )
        whole = [variant.without_files(scenarios[0].game) for variant in variants]
        self._inquiry = Inquiry(kind, scenarios, settings, whole)

    def preparing(self, stage: str) -> None:
        """Show that set-up goes on, and let the watcher stop it."""
        self._progress(Progress(False, 0, 0, stage=stage))

    def conduct(self, work: Callable[[], Stop], report: Callable[[Stop], Result | None]) -> Result:
        """Do the work, and report on it. A report of None means that it is too soon for one."""
        self._so_far: Callable[[], Result | None] = lambda: report("interrupted")
        with keeping_work(report), make_executor(*self._executor_wanted) as executor:
            self.executor = PlainExecutor() if self._is_plain else executor
            self.training = Training(self.executor, self.effort, self._progress)
            self._scheduler, self._began = Scheduler(self.executor), time.perf_counter()
            stopped_by = work()
            if self.is_stopping:
                raise KeyboardInterrupt
            result = report(stopped_by)
        assert result is not None
        return result

    def glance(self, entrant: Entrant, side: int = 0, basis: str = "by doctrine alone") -> None:
        """Get the rules that obey orders, and show a provisional score as soon as there is one."""
        case = Case.untried(entrant).by_doctrine()
        with self.off_the_clock():
            experiment = Experiment(entrant.scenario, case.entrant.seats, self.seed, case.mixtures)
            self.first.make(experiment, self.executor, self._announce, (side, basis))
        self.training.provisional = self.first.provisional

    def estimate(self, experiment: Experiment) -> None:
        """Get its compiled rules. If that takes time, show a first estimate meanwhile."""
        with self.off_the_clock():
            self.first.make(experiment, self.executor, self._announce)

    def practise(
        self,
        entrants: Sequence[Entrant],
        drill: Drill = practise_series,
        cost: float | Callable[[], float] = 1,
    ) -> list[Case]:
        """Ctrl-C ends the practice, and the job soon after. `cost` is in verdicts, or else it says
        how far the whole job has got."""
        if not self.first.trial and (wanted := [each for each in entrants if each.sides]):
            self.glance(wanted[0])
        done = cost if callable(cost) else lambda: self.training.trainer.verdicts / cost
        with self.off_the_clock():
            cases = self.training.cases(entrants, drill, done)
        if self.is_stopping:
            self.stop_soon()
        return cases

    def stop_soon(self) -> None:
        self.training.is_stopped = True
        self._last_orders = min(self._last_orders, self.seconds + LAST_SECONDS)

    def play(
        self,
        quotas: Sequence[Quota],
        done: Callable[[], float],
        watch: Callable[[Trial], None] = lambda trial: None,
        until: float = math.inf,
        outcomes: Callable[[], dict[str, Share]] = dict,
    ) -> None:
        """`done` says how far the whole job has got. `watch` sees each tally as it grows. No
        batch is begun after `until`, in `seconds`."""
        played = {trial: trial.tally.runs for trial, _ in quotas}
        self.compile(trial.experiment for trial, runs in played.items() if not runs)
        for trial in self._scheduler.play(quotas, self._began + until):
            self.battles += trial.tally.runs - played[trial]
            played[trial] = trial.tally.runs
            watch(trial)
            if self.seconds > self._last_orders:
                raise KeyboardInterrupt
            if not self.is_stopping:
                share, so_far = min(done(), 1), self._so_far
                shown = Progress(False, self.battles, share, outcomes(), self.stage, so_far)
                with self.off_the_clock():  # a watcher may draw charts
                    self._progress(shown)

    def aside(self, cases: Sequence[Case], runs: int, stage: str) -> list[Trial]:
        """For figures that go beside those of `runs` counted battles: fewer, on the same dice."""
        fewer = min(max(runs // 4, min(runs, LEAST_ASIDE)), MOST_ASIDE)
        with self.off_the_clock():
            trials = [Trial(case.experiment(self.seed)) for case in cases]
            self.compile(trial.experiment for trial in trials)
            for _ in self._scheduler.play([Quota(trial, fewer) for trial in trials]):
                if self.is_stopping:
                    raise KeyboardInterrupt
                self._progress(Progress(False, self.battles, 1, {}, stage, self._so_far))
        return trials

    def gather(self, work: Iterable[Callable[[], Answer]], stage: str) -> Iterator[Answer]:
        """The answers of other work than trials, in order."""
        waiting: deque[Callable[[], Answer]] = deque()
        for each in work:
            waiting.append(self.executor.submit(each))
            if len(waiting) == 2 * self.executor.size:
                yield waiting.popleft()()
                self._progress(Progress(False, self.battles, 1, {}, stage, self._so_far))
        yield from (answer() for answer in waiting)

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

    def facts(self, stopped_by: Stop, cases: Sequence[Case]) -> dict[str, Any]:
        """The fields that every `Study` takes from its job, and from the cases that it played."""
        return {
            "inquiry": self._inquiry,
            "rule_uses": list(self.rule_uses),
            "twins": list(self.twins),
            "seed": self.seed,
            "battles": self.battles,
            "seconds": self.seconds,
            "stopped_by": stopped_by,
            "warnings": list(dict.fromkeys(self.warnings)),
            "play": Play.of(cases, self.effort, self.training.battles),
        }

    def compile(self, experiments: Iterable[Experiment]) -> None:
        with self.off_the_clock():
            for experiment in experiments:
                self.executor.compile(experiment, self._announce)

    @contextlib.contextmanager
    def off_the_clock(self) -> Iterator[None]:
        if self._paused:
            yield
            return
        self._paused = paused = time.perf_counter()
        try:
            yield
        finally:
            self._began, self._paused = self._began + time.perf_counter() - paused, None

    def _announce(self) -> None:
        if self.is_stopping:
            raise KeyboardInterrupt
        self._progress(Progress(True, 0, 0))


def _round_down(number: float) -> int:
    """To one figure."""
    digits = str(int(number))
    return int(digits[0].ljust(len(digits), "0"))
