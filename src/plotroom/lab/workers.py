"""Share out the battles of any number of experiments, and add up what comes back."""

import functools
import math
import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plotroom.kernel.batch import Tally
from plotroom.lab.crews import Crew, Pending
from plotroom.lab.engines import Experiment, PlayBatch

_FASTEST_GROWTH = 32


class Trial:
    """An experiment under way. Its tally is always of its first battles, with none skipped."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.tally = experiment.blank_tally()
        self.play: PlayBatch | None = None
        self.parcel_size = 0  # how many of its battles fill a parcel, once that is known


class Order(NamedTuple):
    trial: Trial
    end: int  # play until it has this many runs


class _Batch(NamedTuple):
    trial: Trial
    first_run: int
    runs: int


class Workers:
    """Cuts long orders into batches, and packs short ones together, to keep a crew busy."""

    def __init__(self, crew: Crew) -> None:
        self._crew = crew
        self._window = 2 * crew.size
        self._parcel_size = 1  # of the latest trial, as a guess for a new one

    def play(self, orders: Sequence[Order], deadline: float = math.inf) -> Iterator[Trial]:
        """Yield a trial each time that its tally grows, which it does at the end of every order.

        No parcel but the first is started after the `deadline`.
        """
        pending: deque[tuple[list[_Batch], Pending[list[tuple[Tally, float]]]]] = deque()
        for parcel in self._parcels(orders):
            work = [(self._player(trial), first_run, runs) for trial, first_run, runs in parcel]
            pending.append((parcel, self._crew.submit(functools.partial(_play_timed, work))))
            if len(pending) == self._window:
                yield from self._collect(*pending.popleft())
            if time.perf_counter() >= deadline:
                break
        while pending:
            yield from self._collect(*pending.popleft())

    def _player(self, trial: Trial) -> PlayBatch:
        trial.play = trial.play or self._crew.player(trial.experiment)
        return trial.play

    def _parcels(self, orders: Sequence[Order]) -> Iterator[list[_Batch]]:
        next_runs = {trial: trial.tally.runs for trial, _ in orders}
        left = sum(max(0, end - next_runs[trial]) for trial, end in dict(orders).items())
        parcel, room = [], 1.0
        for trial, end in orders:
            while (run := next_runs[trial]) < end:
                full = trial.parcel_size or self._parcel_size
                # Smaller parcels near the end keep every worker busy to the last.
                size = min(full, max(left // self._window, full // 8, 1))
                runs = min(math.ceil(room * size), end - run)
                parcel.append(_Batch(trial, run, runs))
                next_runs[trial], left, room = run + runs, left - runs, room - runs / size
                if room <= 0:
                    yield parcel
                    parcel, room = [], 1.0
        if parcel:
            yield parcel

    def _collect(
        self, parcel: list[_Batch], played: Pending[list[tuple[Tally, float]]]
    ) -> Iterator[Trial]:
        aim = self._crew.parcel_seconds
        for (trial, _, runs), (tally, seconds) in zip(parcel, played.result(), strict=True):
            size = max(1, int(runs * aim / max(seconds, aim / _FASTEST_GROWTH)))
            # A batch too short to time shows only that a parcel holds at least this many.
            is_timed = seconds >= aim / _FASTEST_GROWTH
            self._parcel_size = trial.parcel_size = (
                size if is_timed else max(size, trial.parcel_size)
            )
            trial.tally += tally
            yield trial


def _play_timed(work: list[tuple[PlayBatch, int, int]]) -> list[tuple[Tally, float]]:
    played = []
    for play, first_run, runs in work:
        began = time.perf_counter()
        tally = play(first_run, runs)
        played.append((tally, time.perf_counter() - began))
    return played
