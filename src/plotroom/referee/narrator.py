"""A table that tells a battle between computer players."""

from collections.abc import Sequence

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.players import Player
from plotroom.players.search import Verdict
from plotroom.referee.advice import reason_for
from plotroom.referee.autopilot import Autopilot
from plotroom.referee.clerk import Decision, Fall, Result, Throw
from plotroom.referee.log import Entry
from plotroom.referee.stage import Stage


class Narrator(Autopilot):
    def __init__(self, stage: Stage, seats: Sequence[Player]) -> None:
        super().__init__(stage.scenario.game, seats, usable_cores())
        self.log: list[Entry] = []
        self.stage = stage
        self.turn_page()

    def play(self) -> str | None:
        """Play to the end. Return what stopped it short, if anything did."""
        while not self.stage.battle.clock.is_over:
            self.turn_page()
            self.stage.step(self)
        self.log.append(self.scribe.ending(self.stage.battle))
        return None

    def turn_page(self) -> None:
        self.scribe = self.stage.scribe()
        self.begin_step(self.stage.battle)

    def throw(self, throw: Throw) -> Fall:
        fall = super().throw(throw)
        self.log.append(self.scribe.throw(throw, fall))
        return fall

    def explain(self, decision: Decision, verdict: Verdict) -> None:
        reason = reason_for(verdict, decision, self.scribe)
        self.log.append(self.scribe.choice(decision, verdict.choice, reason))

    def confirm(self, result: Result) -> int:
        self.log.append(self.scribe.result(result))
        return result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.log.append(self.scribe.event(event, to))
