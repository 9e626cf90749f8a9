"""A table that tells a battle between computer players."""

from collections.abc import Sequence

from plotroom.kernel.cores import usable_cores
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.players import Player
from plotroom.players.autopilot import Autopilot
from plotroom.players.base_table import Decision, Result, Rolled, Throw
from plotroom.players.search import Verdict
from plotroom.players.tactics import Tactics, orders_for, tactics_in_play, texts_of
from plotroom.referee.advice import reason_for
from plotroom.referee.log import Entry, gather_orders
from plotroom.referee.rehearsal import DrawnPlan
from plotroom.referee.stage import Stage


class Narrator(Autopilot):
    def __init__(
        self, stage: Stage, seats: Sequence[Player], tactics: Sequence[Tactics] | None = None
    ) -> None:
        """Without `tactics`, each side follows the scenario's orders."""
        scenario = stage.scenario
        orders = orders_for(scenario, stage.battle, stage.cast, seats, tactics)
        bound = [bool(own) for own in scenario.orders]
        super().__init__(scenario.game, seats, usable_cores(), orders, bound)
        self._tactics = tactics_in_play(scenario, seats, tactics)
        self._order_texts = list(map(texts_of, self._tactics))
        self._practised = [
            side
            for side, player in enumerate(seats if tactics else ())
            if player.follows_practice(scenario.is_as_written[side])
        ]
        self.log: list[Entry] = []
        self.stage = stage
        self.begin_phase()

    def plans(self) -> list[DrawnPlan]:
        """Those that the sides that have practised drew for this battle."""
        drawn = self.orders.in_force if self.orders else [0] * len(self._tactics)
        names = self.stage.cast.sides
        return [DrawnPlan.of(names[n], self._tactics[n], drawn[n]) for n in self._practised]

    def story(self) -> list[Entry]:
        """The log, as the referee reads it."""
        return gather_orders(entry for entry in self.log if not entry.is_second_hand)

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

    def decide(self, decision: Decision) -> int:
        told, choice = len(self.log), super().decide(decision)
        if (numbers := self.orders_behind(decision)) and len(self.log) == told:
            order = "; ".join(self._order_texts[decision.side][number] for number in numbers)
            self.log.append(self.writer.choice(decision, choice, order=order))
        return choice

    def explain(self, decision: Decision, verdict: Verdict) -> None:
        reason = reason_for(verdict, decision, self.writer, self.order_followed is not None)
        self.log.append(self.writer.choice(decision, verdict.choice, reason))

    def confirm(self, result: Result) -> int:
        self.log.append(self.writer.result(result))
        return result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.log.append(self.writer.event(event, to))
