"""One side's sealed choices, asked before play has come to them.

Where the sides choose at the same time, the rules still ask one after the other. No side's
questions depend on another's sealed answers, so doctrine can stand in for those who have yet to
give them.
"""

import contextlib

from plotroom.kernel.table import EVERYONE, Subject
from plotroom.players import Player
from plotroom.players.base_table import Decision, Result, Rolled, Throw
from plotroom.referee.replay import Replay, Waiting


class Unsealed(Exception):
    """What comes next cannot be played in thought."""


class Ahead(Replay):
    """It plays on from the open prompt, for as long as all is sealed. Nothing of it is true but
    the side's own choices."""

    side: int

    def play(self) -> None:
        self._begin_step(is_resuming=True)
        with contextlib.suppress(Unsealed):
            try:
                self.stage.step(self)
            except Waiting as waiting:
                self.waiting = waiting.with_traceback(None)

    def decide(self, decision: Decision) -> int:
        self._stop_if(not self.seals(decision))
        return super().decide(decision)

    def throw(self, throw: Throw) -> Rolled:
        """A secret seed is no news to anyone."""
        self._stop_if(throw.is_real or throw.to == EVERYONE)
        return super().throw(throw)

    def confirm(self, result: Result) -> int:
        self._stop_if(True)
        return super().confirm(result)

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self._stop_if(to == EVERYONE)
        super().tell(event, to)

    def _stop_if(self, is_unsealed: bool) -> None:
        if is_unsealed and not self._is_at_old_prompt:
            raise Unsealed

    def _player(self, side: int) -> Player:
        return super()._player(side) if side == self.side else Player.DOCTRINE

    def _extend_horizon(self, side: int) -> None:
        pass
