"""Find the options of a decision for which nobody asked, by playing its step again."""

import contextlib
from collections.abc import Iterable
from typing import Any

from plotroom.kernel.game import AnyGame
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.players.base_table import BaseTable, Decision, Result, Rolled, Throw

Outcome = Rolled | int
"""Of a throw, a decision or a result."""


class _Arrived(Exception):
    pass


def options_after(game: AnyGame, start: Any, outcomes: Iterable[Outcome]) -> list[int]:
    """Those of the decision that follows these outcomes. `start`, the battle as the step began,
    is used up."""
    table = _Retrace(outcomes)
    with contextlib.suppress(_Arrived):
        game.step(table, start)
    return table.options


class _Retrace(BaseTable):
    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        super().__init__()
        self.options: list[int] = []
        self._to_come: list[Any] = list(outcomes)[::-1]

    def asking(self, side: int, question: Subject = ()) -> bool:
        return True

    def decide(self, decision: Decision) -> int:
        if not self._to_come:
            self.options = list(decision.options)
            raise _Arrived
        return int(self._to_come.pop())

    def throw(self, throw: Throw) -> Rolled:
        rolled: Rolled = self._to_come.pop()
        return rolled

    def confirm(self, result: Result) -> int:
        return int(self._to_come.pop())

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        pass
