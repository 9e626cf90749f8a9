"""Practice before a single battle, and the plan that each side then draws."""

import concurrent.futures
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.stopping import GLANCE, StoppablePool, obey_stop
from plotroom.players.tactics import Tactics

if TYPE_CHECKING:
    from plotroom.practice import Effort, Entrant, Practice, Trainer

Budget = int | str | None
"""For practice: so many battles, a multiple of the lab's usual such as `2x`, or 0 for none."""


@dataclass(frozen=True)
class PracticeProgress:
    is_compiling: bool
    battles: int
    done: float  # from 0 to 1


PracticeWatcher = Callable[[PracticeProgress], None]
"""Is called often, in the caller's thread. It may raise `KeyboardInterrupt` to stop."""


def ignore(progress: PracticeProgress) -> None:
    pass


class Rehearsal:
    """One scenario's practice. It begins at once, on every core, and leaving `with` stops it."""

    def __init__(self, entrant: "Entrant", effort: "Effort") -> None:
        self.progress = PracticeProgress(False, 0, 0)
        self._entrant, self._effort = entrant, effort
        self._trainer: Trainer | None = None
        self._is_cut_short = False
        self._pool = StoppablePool(1)
        self._work = self._pool.submit(self._practise)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def is_over(self, seconds: float | None) -> bool:
        """Wait so long for that."""
        return not concurrent.futures.wait([self._work], seconds).not_done

    def wait(self, watch: PracticeWatcher) -> None:
        while not self.is_over(GLANCE):
            watch(self.progress)

    def stop(self) -> None:
        self._is_cut_short |= not self._work.done()
        self._pool.__exit__()

    def tactics(self) -> Sequence[Tactics]:
        """By side. If it was stopped, those that it had found by then."""
        if not self._is_cut_short:
            return self._work.result().tactics
        so_far = self._trainer and self._trainer.so_far()
        return so_far.tactics if so_far else [[(1.0, ())] for _ in self._entrant.seats]

    def _practise(self) -> "Practice":
        from plotroom.experiments.executors import local_executor
        from plotroom.practice import Trainer

        def watch(trainer: Trainer) -> None:
            obey_stop()
            self.progress = PracticeProgress(False, trainer.battles, trainer.done)

        def announce() -> None:
            self.progress = PracticeProgress(True, 0, 0)

        with local_executor(usable_cores()) as executor:
            self._trainer = Trainer(executor, self._effort, watch, announce)
            return self._trainer.practise(self._entrant)


@dataclass(frozen=True)
class DrawnPlan:
    """The list of orders that a side follows in one battle, of those that it has practised."""

    side: str
    number: int  # from 1, the most used first
    plans: int
    weight: float  # the share of battles in which it is drawn
    orders: tuple[str, ...]

    @classmethod
    def of(cls, side: str, tactics: Tactics, place: int) -> Self:
        weight, orders = tactics[place]
        return cls(side, place + 1, len(tactics), weight, tuple(orders))

    def __str__(self) -> str:
        orders = "; ".join(self.orders) or "doctrine alone"
        if self.plans == 1:
            return f"{self.side} plays its practised plan: {orders}."
        return (
            f"{self.side} drew plan {self.number} of {self.plans}, which it uses in "
            f"{self.weight:.0%} of battles: {orders}."
        )

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"orders": list(self.orders)}
