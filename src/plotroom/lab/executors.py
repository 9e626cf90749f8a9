"""Who plays the battles: this computer's threads, or a cluster."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Protocol, Self, TypeVar

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.native import Build, NativeFunction
from plotroom.kernel.stopping import StopFlag
from plotroom.lab.experiment import Experiment, PlayBatch

MOST_WORKERS = 1024

Answer = TypeVar("Answer", covariant=True)


class Pending(Protocol[Answer]):
    def result(self) -> Answer: ...


class Executor(ABC):
    size: int
    batch_seconds = 0.02
    """How much work to hand over at a time: little enough to stop between."""

    def __enter__(self) -> Self:
        return self

    @abstractmethod
    def __exit__(self, *exception: object) -> None: ...

    @abstractmethod
    def compile(self, experiment: Experiment, announce: Callable[[], None]) -> None:
        """Get ready for an experiment's rules. Call `announce` first if that may take long."""

    @abstractmethod
    def player(self, experiment: Experiment) -> PlayBatch:
        """One that works within what is given to `submit`, once its rules are compiled."""

    @abstractmethod
    def submit(self, work: Callable[[], Answer]) -> Pending[Answer]: ...


class ThreadExecutor(Executor):
    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = ThreadPoolExecutor(size)
        self._stop = StopFlag()
        self._functions: dict[Hashable, NativeFunction] = {}

    def __exit__(self, *exception: object) -> None:
        self._stop.set()
        self._pool.shutdown(wait=False, cancel_futures=True)

    def compile(self, experiment: Experiment, announce: Callable[[], None]) -> None:
        if rules_of(experiment) not in self._functions:
            with Build(experiment.program()) as build:
                if build.is_compiling:
                    announce()
                self._functions[rules_of(experiment)] = build.function()

    def player(self, experiment: Experiment) -> PlayBatch:
        if experiment.searches:
            return experiment.plain(self._stop_if_dismissed)
        return experiment.compiled(self._functions[rules_of(experiment)], self._stop)

    def _stop_if_dismissed(self) -> None:
        """A battle with search in it is too long to wait for after Ctrl-C."""
        if self._stop.is_set:
            raise CancelledError

    def submit(self, work: Callable[[], Answer]) -> Pending[Answer]:
        return self._pool.submit(work)


class PlainExecutor(Executor):
    """Plain Python in the caller's thread, where Ctrl-C can reach it."""

    size = 1

    def __init__(self, before_step: Callable[[], None] = lambda: None) -> None:
        self._before_step = before_step

    def __exit__(self, *exception: object) -> None:
        pass

    def compile(self, experiment: Experiment, announce: Callable[[], None]) -> None:
        pass

    def player(self, experiment: Experiment) -> PlayBatch:
        return experiment.plain(self._before_step)

    def submit(self, work: Callable[[], Answer]) -> Pending[Answer]:
        done: Future[Answer] = Future()
        done.set_result(work())
        return done


def make_executor(workers: int | None, cluster: str | None) -> Executor:
    if cluster is None:
        workers = usable_cores() if workers is None else workers
        require_between("workers", workers, 1, MOST_WORKERS)
        return ThreadExecutor(workers)
    if workers is not None:
        raise InputError("--workers: a cluster's size is set where its workers are started.")
    try:
        from plotroom.lab.cluster import ClusterExecutor
    except ModuleNotFoundError:
        raise InputError(
            '--cluster: Dask is not installed. In Plotroom\'s folder: pip install ".[cluster]"'
        ) from None
    return ClusterExecutor(cluster)


def rules_of(experiment: Experiment) -> Hashable:
    """Equal for experiments that share compiled code, and far quicker to get than a fingerprint."""
    return experiment.scenario.game, experiment.program().arguments
