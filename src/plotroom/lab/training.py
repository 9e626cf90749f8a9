"""The practice before a study, and the provisional figure that is shown meanwhile."""

import dataclasses
from collections.abc import Callable, Sequence

from plotroom.experiments.executors import Executor
from plotroom.lab.cases import Case
from plotroom.lab.progress import Progress, Provisional, Watcher
from plotroom.practice import Effort, Entrant, Practice, Trainer

Drill = Callable[[Trainer, Sequence[Entrant]], list[Practice]]
"""A way to practise some scenarios."""


class Training:
    """Once it has been stopped, it practises no more, and lends the tactics that it had by then."""

    def __init__(self, executor: Executor, effort: Effort, progress: Watcher) -> None:
        self.is_stopped = False
        self.provisional: Provisional | None = None
        self.trainer = Trainer(executor, effort, self._show, lambda: progress(Progress(True, 0, 0)))
        self._progress = progress
        self._latest: Practice | None = None
        self._is_one_of_many = False
        self._done: Callable[[], float] = float

    @property
    def battles(self) -> int:
        """Those behind its results, whether it played them or remembered them."""
        if self.is_stopped:
            return self.trainer.battles
        return sum(each.battles for each in {practice for _, practice in self.trainer.finished})

    def cases(
        self, entrants: Sequence[Entrant], drill: Drill, done: Callable[[], float]
    ) -> list[Case]:
        """`drill` is given those in which any side is to practise."""
        self._done = done
        wanted = [entrant for entrant in entrants if entrant.sides]
        self._is_one_of_many = len(wanted) > 1 or bool(self.trainer.finished)
        try:
            if wanted and not self.is_stopped:
                found = iter(drill(self.trainer, wanted))
                return [Case(each, next(found) if each.sides else None) for each in entrants]
        except KeyboardInterrupt:
            self.is_stopped = True
        return list(map(self._as_it_stands, entrants))

    def _as_it_stands(self, entrant: Entrant) -> Case:
        finished = self.trainer.finished
        if own := [practice for each, practice in finished if each is entrant]:
            return Case(entrant, own[-1])
        like = self._latest or (finished[-1][1] if finished else None)
        present = self.trainer.entrant or entrant
        if like is None or present.scenario.sides != entrant.scenario.sides:
            return Case.untried(entrant)
        lent = dataclasses.replace(like, low=0, high=1, is_finished=False)
        return Case.untried(entrant).borrowing(lent)

    def _show(self, trainer: Trainer) -> None:
        if (so_far := trainer.so_far()) and trainer.entrant:
            self._latest = so_far
            if any(plan for side in so_far.practised for _, plan in so_far.tactics[side]):
                side = trainer.entrant.scenario.sides[0]
                basis = f"after the practice so far{' in one case' * self._is_one_of_many}"
                self.provisional = Provisional(side, so_far.score, basis)
        stage = f"practising, {trainer.battles:,} battles"
        done = min(1, self._done())
        self._progress(Progress(False, 0, done, stage=stage, provisional=self.provisional))
