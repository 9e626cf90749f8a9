"""What a long job tells its caller, while it runs and if it is stopped."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from plotroom.experiments.executors import ExecutorFailure
from plotroom.kernel.errors import PlotroomError
from plotroom.lab.intervals import Share

Stop = Literal["runs", "precision", "time", "interrupted", "failure"]


@dataclass(frozen=True)
class Provisional:
    """A side's score before practice is over. The verdict may be far from it."""

    side: str
    score: float
    basis: str

    def __str__(self) -> str:
        return f"about {self.score:.0%} for {self.side}, {self.basis}"


@dataclass(frozen=True)
class Progress:
    """How far a job has got. While it compiles, its figures come from the plain rules."""

    is_compiling: bool
    runs: int
    done: float  # from 0 to 1
    outcomes: dict[str, Share] = field(default_factory=dict)  # from `odds`, or a first estimate
    stage: str = ""
    so_far: Callable[[], Any] = lambda: None
    """Makes the result as it stands, if there is one. Call it only while being shown this."""
    provisional: Provisional | None = None


Watcher = Callable[[Progress], None]
"""Is called often, in the job's own thread. It may raise `KeyboardInterrupt` to stop the job."""


def ignore(progress: Progress) -> None:
    pass


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the `result` of the work that had been done by then."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


class CutShort(PlotroomError):
    """A cluster's failure, with the `result` of the work that had been done by then."""

    def __init__(self, message: str, result: Any) -> None:
        super().__init__(message)
        self.result = result


@contextlib.contextmanager
def keeping_work(report: Callable[[Stop], Any]) -> Iterator[None]:
    """If the job is stopped, hand on its `report`, unless that is None."""
    try:
        yield
    except KeyboardInterrupt:
        if (result := report("interrupted")) is None:
            raise
        raise Interrupted(result) from None
    except ExecutorFailure as failure:
        if (result := report("failure")) is None:
            raise
        result.warnings.append(str(failure))
        raise CutShort(str(failure), result) from failure
