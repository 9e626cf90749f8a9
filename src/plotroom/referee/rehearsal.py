"""Practice before a single battle, and the plan that each side then draws."""

import concurrent.futures
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.stopping import GLANCE, StoppablePool
from plotroom.players.tactics import Tactics

if TYPE_CHECKING:
    from plotroom.practice import Effort, Entrant, Practice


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
    """One scenario's practice, on every core. If it is stopped, `so_far` has what was found."""

    def __init__(self, entrant: "Entrant", effort: "Effort") -> None:
        self._entrant, self._effort = entrant, effort
        self._progress = PracticeProgress(False, 0, 0)
        self.so_far: Callable[[], Practice | None] = lambda: None

    def play(self, watch: PracticeWatcher) -> "Practice":
        with StoppablePool(1) as pool:
            work = pool.submit(self._practise)
            while concurrent.futures.wait([work], GLANCE).not_done:
                watch(self._progress)
            return work.result()

    def _practise(self) -> "Practice":
        from plotroom.experiments.executors import local_executor
        from plotroom.practice import Trainer

        def watch(trainer: Trainer) -> None:
            self._progress = PracticeProgress(False, trainer.battles, trainer.done)

        def announce() -> None:
            self._progress = PracticeProgress(True, 0, 0)

        with local_executor(usable_cores()) as executor:
            trainer = Trainer(executor, self._effort, watch, announce)
            self.so_far = trainer.so_far
            return trainer.practise(self._entrant)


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
