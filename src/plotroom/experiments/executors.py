"""Who plays the battles: this computer's threads, or a cluster."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Protocol, Self, TypeVar

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.errors import PlotroomError
from plotroom.kernel.native import Build, NativeFunction, Program, can_compile
from plotroom.kernel.stopping import Answer, StoppablePool, wait_for
from plotroom.scenarios.scenario import Scenario

Play = TypeVar("Play", bound=Callable[..., Any], covariant=True)


class ExecutorFailure(PlotroomError):
    """Those who play the battles are lost, as when a cluster's scheduler dies."""


class Playable(Protocol[Play]):
    """An `Experiment`, or other battles that use the compiled rules of one."""

    @property
    def scenario(self) -> Scenario: ...

    def program(self) -> Program: ...
    def plain(self, before_step: Callable[[], None]) -> Play: ...
    def compiled(self, function: NativeFunction) -> Play: ...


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
    def player(self, experiment: Playable[Play]) -> Play:
        """One that works within what is given to `submit`, once its rules are compiled."""

    @abstractmethod
    def submit(self, work: Callable[[], Answer]) -> Callable[[], Answer]:
        """Start some work, and return what waits for its answer."""


class ThreadExecutor(Executor):
    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = StoppablePool(size)
        self._functions: dict[Hashable, NativeFunction] = {}

    def __exit__(self, *exception: object) -> None:
        self._pool.__exit__()

    def compile(self, experiment: Experiment, announce: Callable[[], None]) -> None:
        if rules_of(experiment) not in self._functions:
            with Build(experiment.program()) as build:
                if build.is_compiling:
                    announce()
                self._functions[rules_of(experiment)] = build.function()

    def player(self, experiment: Playable[Play]) -> Play:
        return experiment.compiled(self._functions[rules_of(experiment)])

    def submit(self, work: Callable[[], Answer]) -> Callable[[], Answer]:
        return functools.partial(wait_for, self._pool.submit(work))


class PlainExecutor(Executor):
    """Plain Python in the caller's thread, where Ctrl-C can reach it."""

    size = 1

    def __init__(self, before_step: Callable[[], None] = lambda: None) -> None:
        self._before_step = before_step

    def __exit__(self, *exception: object) -> None:
        pass

    def compile(self, experiment: Experiment, announce: Callable[[], None]) -> None:
        pass

    def player(self, experiment: Playable[Play]) -> Play:
        return experiment.plain(self._before_step)

    def submit(self, work: Callable[[], Answer]) -> Callable[[], Answer]:
        answer = work()
        return lambda: answer


def local_executor(workers: int) -> Executor:
    """The fastest that this computer has."""
    return ThreadExecutor(workers) if can_compile() else PlainExecutor()


def rules_of(experiment: Playable[Any]) -> Hashable:
    """Equal for experiments that share compiled code, and far quicker to get than a fingerprint."""
    return experiment.scenario.game, experiment.program().arguments
