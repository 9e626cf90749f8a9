"""Share a series of battles among threads."""

import os
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self

from plotroom.kernel.batch import Tally
from plotroom.lab.engines import PlayBatch

MOST_WORKERS = 1024
BATCH_SECONDS = 0.02
_FASTEST_GROWTH = 32


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Plays batches that are short enough to stop between, and returns them in order.

    With no `threads` it plays in the caller's, where Ctrl-C can reach plain Python.
    """

    def __init__(self, play: PlayBatch, threads: int) -> None:
        self._play = play
        self._pool = ThreadPoolExecutor(threads) if threads else None
        self._window = 2 * threads or 1
        self._batch_size = 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def play(self, first_run: int, end: int, deadline: float) -> Iterator[Tally]:
        """Runs `first_run` up to `end`, or as many as start by the `deadline`, but at least one."""
        pending: deque[Future[Tally]] = deque()
        run = first_run
        while True:
            has_time = run == first_run or time.perf_counter() < deadline
            if run < end and has_time and len(pending) < self._window:
                # Smaller batches near the end keep every thread busy to the last.
                share = max((end - run) // self._window, self._batch_size // 8, 1)
                runs = min(self._batch_size, share, end - run)
                pending.append(self._start(run, runs))
                run += runs
            elif pending:
                yield pending.popleft().result()
            else:
                return

    def _start(self, first_run: int, runs: int) -> Future[Tally]:
        if self._pool:
            return self._pool.submit(self._play_timed, first_run, runs)
        done: Future[Tally] = Future()
        done.set_result(self._play_timed(first_run, runs))
        return done

    def _play_timed(self, first_run: int, runs: int) -> Tally:
        began = time.perf_counter()
        tally = self._play(first_run, runs)
        seconds = max(time.perf_counter() - began, BATCH_SECONDS / _FASTEST_GROWTH)
        self._batch_size = max(1, int(runs * BATCH_SECONDS / seconds))
        return tally
