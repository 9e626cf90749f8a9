"""A table that tells a simulated battle."""

from plotroom.kernel.dice import faces_of
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.referee.clerk import Clerk, Decision, Fall, Result, Throw
from plotroom.referee.log import Entry
from plotroom.referee.stage import Stage


class Narrator(Clerk):
    """Takes its dice and choices from a simulation, and logs what comes of them."""

    def __init__(self, simulation: Simulation, stage: Stage) -> None:
        super().__init__()
        self.log: list[Entry] = []
        self._simulation = simulation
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

    def generate(self, throw: Throw) -> Fall:
        dice = self._simulation.dice
        if throw.is_pool:
            faces = faces_of(dice.pool(throw.dice, 0))
        else:
            faces = [dice.die(throw.sides) for _ in range(throw.dice)]
        return Fall(tuple(faces), sum(faces))

    def throw(self, throw: Throw) -> Fall:
        fall = self.generate(throw)
        self.log.append(self.scribe.throw(throw, fall))
        return fall

    def asking(self, side: int) -> bool:
        return self._simulation.asking(side)

    def decide(self, decision: Decision) -> int:
        side, question, options = decision.side, decision.subject, decision.options
        if decision.is_measure:
            return self._simulation.measure(
                side, question, options[0], options[-1], decision.doctrine
            )
        for option in options:
            self._simulation.offer(option)
        return self._simulation.choose(side, question, decision.doctrine)

    def confirm(self, result: Result) -> int:
        self.log.append(self.scribe.result(result))
        return result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.log.append(self.scribe.event(event, to))
