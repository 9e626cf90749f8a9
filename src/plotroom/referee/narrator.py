"""A table that tells a battle between computer players."""

from collections.abc import Sequence

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.players import Player
from plotroom.players.search import Verdict
from plotroom.referee.advice import reason_for
from plotroom.referee.autopilot import Autopilot
from plotroom.referee.base_table import Decision, Result, Rolled, Throw
from plotroom.referee.log import Entry
from plotroom.referee.stage import Stage


class Narrator(Autopilot):
    def __init__(self, stage: Stage, seats: Sequence[Player]) -> None:
        super().__init__(stage.scenario.game, seats, usable_cores())
        self.log: list[Entry] = []
        self.stage = stage
        self.begin_phase()

    def play(self) -> str | None:
        """Play to the end. Return what stopped it short, if anything did."""
        while not self.stage.battle.clock.is_over:
            self.begin_phase()
            self.stage.step(self)
        self.log.append(self.writer.ending(self.stage.battle))
        return None

    def begin_phase(self) -> None:
        self.writer = self.stage.writer()
        self.begin_step(self.stage.battle)

    def throw(self, throw: Throw) -> Rolled:
        rolled = super().throw(throw)
        self.log.append(self.writer.throw(throw, rolled))
        return rolled

    def explain(self, decision: Decision, verdict: Verdict) -> None:
        reason = reason_for(verdict, decision, self.writer)
        self.log.append(self.writer.choice(decision, verdict.choice, reason))

    def confirm(self, result: Result) -> int:
        self.log.append(self.writer.result(result))
        return result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.log.append(self.writer.event(event, to))
