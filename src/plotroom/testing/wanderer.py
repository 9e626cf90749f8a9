"""Random play, for any game."""

from collections import Counter
from random import Random
from typing import Self

from plotroom.kernel.vocabulary import Wording
from plotroom.players.base_table import Decision, Throw
from plotroom.scenarios.scenario import Source
from plotroom.testing.checking import require
from plotroom.testing.rigged import Dice, Rigged

MOST_STEPS_A_ROUND = 10_000


class Wanderer(Rigged):
    """Makes the share `whimsy` of its choices at random. Each throw and choice has dice of its own,
    so two battles on one seed stay alike wherever their differences do not reach."""

    def __init__(self, scenario: Source, seed: int, whimsy: float = 0.5) -> None:
        super().__init__(scenario)
        self.seed = seed
        self.whimsy = whimsy
        self._times: Counter[object] = Counter()

    def play_out(self) -> Self:
        steps: Counter[int] = Counter()
        while not (clock := self.battle.clock).is_over:
            steps[clock.round] += 1
            require(clock.round <= clock.last_round, "The battle goes on past its last round.")
            require(steps[clock.round] <= MOST_STEPS_A_ROUND, "`step` does not move the clock on.")
            self.step()
        return self

    def luck(self, request: Decision | Throw) -> Random:
        key = (self.writer.round, self.writer.phase, request.side, repr(request.subject))
        self._times[key] += 1
        return Random(repr((self.seed, key, self._times[key])))

    def next_dice(self, throw: Throw) -> Dice:
        luck = self.luck(throw)
        return [luck.randint(1, throw.sides) for _ in range(throw.dice)]

    def answer(self, decision: Decision) -> int:
        luck = self.luck(decision)
        return luck.choice(decision.options) if luck.random() < self.whimsy else decision.doctrine

    def prompt(self, decision: Decision) -> tuple[str, list[Wording], object, int]:
        """All that the deciding side is shown of a choice."""
        game, question = self.game, decision.subject
        listed = [decision.doctrine] if decision.is_measure else decision.options
        words = [game.word_option(question, option, self.cast) for option in listed]
        return game.narrate(question, self.cast), words, decision.options, decision.doctrine
