"""Share out the battles of any number of experiments, and add up what comes back."""

import functools
import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from plotroom.experiments.executors import Executor
from plotroom.experiments.experiment import Experiment, PlayBatch
from plotroom.kernel.batch import Tally

_FASTEST_GROWTH = 32

_Awaited = Callable[[], list[tuple[Tally, float]]]  # each slice's tally and seconds


class Trial:
    """An experiment under way. Its tally is always of its first battles, with none skipped."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.tally = experiment.blank_tally()
        self.play: PlayBatch | None = None
        self.batch_size = 0  # how many of its battles fill a batch, once that is known


class Quota(NamedTuple):
    trial: Trial
    end: int  # play until it has this many runs


class _Slice(NamedTuple):
    trial: Trial
    first_run: int
    runs: int


class Scheduler:
    """Cuts long quotas into batches, and packs short ones together, to keep an executor busy."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._window = 2 * executor.size
        self._batch_size = 1  # of the latest trial, as a guess for a new one

    def play(self, quotas: Sequence[Quota], deadline: float = math.inf) -> Iterator[Trial]:
        """Yield a trial each time that its tally grows, which it does at the end of every quota.

        No batch but the first is started after the `deadline`.
        """
        pending: deque[tuple[list[_Slice], _Awaited]] = deque()
        for batch in self._batches(quotas):
            work = [(self._player(trial), first_run, runs) for trial, first_run, runs in batch]
            pending.append((batch, self._executor.submit(functools.partial(_play_timed, work))))
            if len(pending) == self._window:
                yield from self._collect(*pending.popleft())
            if time.perf_counter() >= deadline:
                break
        while pending:
            yield from self._collect(*pending.popleft())

    def _player(self, trial: Trial) -> PlayBatch:
        trial.play = trial.play or self._executor.player(trial.experiment)
        return trial.play

    def _batches(self, quotas: Sequence[Quota]) -> Iterator[list[_Slice]]:
        next_runs = {trial: trial.tally.runs for trial, _ in quotas}
        left = sum(max(0, end - next_runs[trial]) for trial, end in dict(quotas).items())
        batch, room = [], 1.0
        for trial, end in quotas:
            while (run := next_runs[trial]) < end:
                full = trial.batch_size or self._batch_size
                # Smaller batches near the end keep every worker busy to the last.
                size = min(full, max(left // self._window, full // 8, 1))
                runs = min(math.ceil(room * size), end - run)
                batch.append(_Slice(trial, run, runs))
                next_runs[trial], left, room = run + runs, left - runs, room - runs / size
                if room <= 0:
                    yield batch
                    batch, room = [], 1.0
        if batch:
            yield batch

    def _collect(self, batch: list[_Slice], played: _Awaited) -> Iterator[Trial]:
        aim = self._executor.batch_seconds
        for (trial, _, runs), (tally, seconds) in zip(batch, played(), strict=True):
            size = max(1, int(runs * aim / max(seconds, aim / _FASTEST_GROWTH)))
            # A batch too short to time shows only that a batch holds at least this many.
            is_timed = seconds >= aim / _FASTEST_GROWTH
            self._batch_size = trial.batch_size = size if is_timed else max(size, trial.batch_size)
            trial.tally += tally
            yield trial


def _play_timed(work: list[tuple[PlayBatch, int, int]]) -> list[tuple[Tally, float]]:
    played = []
    for play, first_run, runs in work:
        began = time.perf_counter()
        tally = play(first_run, runs)
        played.append((tally, time.perf_counter() - began))
    return played
