"""A first figure, within a second: from the plain rules, if the compiled ones are not ready."""

import contextlib
import time
from collections.abc import Callable

from plotroom.experiments.executors import Executor, PlainExecutor, ThreadExecutor
from plotroom.experiments.experiment import Experiment
from plotroom.kernel.native import Build
from plotroom.lab import summary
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
        self._basis: tuple[int, str] | None = None

    def make(
        self,
        experiment: Experiment,
        executor: Executor,
        announce: Callable[[], None],
        basis: tuple[int, str] | None = None,
    ) -> None:
        """It leaves the `executor` ready for the experiment. Before practice, `basis` has the side
        whose score is to be shown as provisional, and the words that go with it."""
        self._basis = basis
        if isinstance(executor, ThreadExecutor):
            with Build(experiment.program()) as build:

                def give_way() -> None:
                    if not build.is_compiling:
                        raise _Abandoned

                if build.is_compiling:
                    announce()
                if build.is_compiling and not experiment.searches:
                    with contextlib.suppress(_Abandoned):
                        self._play(Trial(experiment), PlainExecutor(give_way), True)
                build.function()
        executor.compile(experiment, announce)
        if basis:
            self._play(Trial(experiment), executor, False)

    def _play(self, trial: Trial, executor: Executor, is_compiling: bool) -> None:
        began = time.perf_counter()
        deadline = began + (_PLAIN_SECONDS if is_compiling else _COMPILED_SECONDS)
        for _ in Scheduler(executor).play([Quota(trial, _ENOUGH_RUNS)], deadline):
            self.trial, self.executor = trial, executor
            self.seconds = time.perf_counter() - began
        if self._basis:
            side, words = self._basis
            name, score = trial.experiment.cast.sides[side], score_of(trial, side).value
            self.provisional = Provisional(name, score, words)
        if is_compiling:
            outcomes = summary.possible_outcomes(trial.tally, trial.experiment)
            shown = Progress(True, trial.tally.runs, 0, outcomes, provisional=self.provisional)
        else:
            shown = Progress(False, 0, 0, stage="practising", provisional=self.provisional)
        self._progress(shown)
