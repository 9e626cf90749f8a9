"""A first figure, within a second: from the plain rules, if the compiled ones are not ready."""

import contextlib
import time
from collections.abc import Callable

from plotroom.experiments.executors import Executor, PlainExecutor, ThreadExecutor
from plotroom.kernel.native import Build
from plotroom.lab import summary
from plotroom.lab.cases import Case
from plotroom.lab.measures import score_of
from plotroom.lab.progress import Progress, Provisional, Watcher
from plotroom.lab.scheduler import Quota, Scheduler, Trial

_PLAIN_SECONDS, _COMPILED_SECONDS = 0.4, 0.1
_ENOUGH_RUNS = 5_000


class _Abandoned(Exception):
    pass


class FirstEstimate:
    def __init__(self, progress: Watcher) -> None:
        self.trial: Trial | None = None
        self.executor: Executor = PlainExecutor()
        self.seconds = 0.0
        self.provisional: Provisional | None = None  # if the sides are to practise
        self._progress = progress

    def make(self, case: Case, seed: int, executor: Executor, announce: Callable[[], None]) -> None:
        """It leaves the `executor` ready for the case, which is one that has yet to practise."""
        case = case.by_doctrine() if case.practice else case
        experiment = case.experiment(seed)
        if isinstance(executor, ThreadExecutor):
            with Build(experiment.program()) as build:

                def give_way() -> None:
                    if not build.is_compiling:
                        raise _Abandoned

                if build.is_compiling:
                    announce()
                if build.is_compiling and not experiment.searches:
                    with contextlib.suppress(_Abandoned):
                        self._play(case, Trial(experiment), PlainExecutor(give_way), True)
                build.function()
        executor.compile(experiment, announce)
        if case.practice:
            self._play(case, Trial(experiment), executor, False)

    def _play(self, case: Case, trial: Trial, executor: Executor, is_compiling: bool) -> None:
        began = time.perf_counter()
        deadline = began + (_PLAIN_SECONDS if is_compiling else _COMPILED_SECONDS)
        for _ in Scheduler(executor).play([Quota(trial, _ENOUGH_RUNS)], deadline):
            self.trial, self.executor = trial, executor
            self.seconds = time.perf_counter() - began
        if case.practice:
            side = trial.experiment.cast.sides[0]
            self.provisional = Provisional(side, score_of(trial).value, "by doctrine alone")
        if is_compiling:
            outcomes = summary.possible_outcomes(trial.tally, trial.experiment)
            shown = Progress(True, trial.tally.runs, 0, outcomes, provisional=self.provisional)
        else:
            shown = Progress(False, 0, 0, stage="practising", provisional=self.provisional)
        self._progress(shown)
