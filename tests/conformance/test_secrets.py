"""While a side has been told the same things, it sees the same things and its doctrine does the
same things, whatever its enemies have chosen. Each game tests for itself what it tells."""

import random

from conformance.harness import Wanderer, arbitrary, every_game

from plotroom.kernel.primitives import clone
from plotroom.kernel.table import EVERYONE

PAIRS = 60


class Witness(Wanderer):
    """Keeps all that one side receives. Its enemies change their minds from choice `fork` on."""

    def __init__(self, scenario, seed, viewer, fork=None):
        super().__init__(scenario, seed, whimsy=0.3)
        self.viewer, self.fork = viewer, fork
        self.told_so_far = self.entries_read = self.enemy_choices = 0
        self.has_forked = False
        self.seen = {}  # by a hash of all that it had been told
        self.seen_since_fork = set()

    def hear(self, news):
        self.told_so_far = hash((self.told_so_far, repr(news)))

    def look(self, what, sight):
        for entry in self.log[self.entries_read :]:
            if entry.audience in (EVERYONE, self.viewer):
                self.hear(entry)
        self.entries_read = len(self.log)
        moment = (self.told_so_far, self.writer.round, self.writer.phase, what)
        self.seen[moment] = sight
        if self.has_forked:
            self.seen_since_fork.add(moment)

    def answer(self, decision):
        answer = super().answer(decision)
        if decision.side == self.viewer:
            guess = clone(self.battle)
            self.scenario.game.reimagine(guess, self.viewer, random.Random(0))
            view = self.view(self.viewer)
            assert self.scenario.game.view(guess, self.cast, self.viewer) == view
            self.look("prompt", (self.prompt(decision), view, guess))
            self.hear(answer)
            return answer
        self.look("waiting", self.view(self.viewer))
        self.enemy_choices += 1
        if self.fork is not None and self.enemy_choices >= self.fork:
            other = random.Random(self.enemy_choices).choice(decision.options)
            self.has_forked |= other != answer
            return other
        return answer


@every_game
def test_hidden_choices_change_nothing_that_a_side_receives(game):
    compared = 0
    for seed in range(PAIRS):
        scenario = arbitrary(game, seed)
        viewer = seed % len(scenario.sides)
        truth = Witness(scenario, seed, viewer).play_out()
        fork = random.Random(seed).randint(0, truth.enemy_choices)
        other = Witness(scenario, seed, viewer, fork)
        while not other.battle.clock.is_over:
            other.step()
            if other.seen and next(reversed(other.seen)) not in truth.seen and other.has_forked:
                break  # it has been told of a difference
        for moment in other.seen_since_fork & truth.seen.keys():
            assert other.seen[moment] == truth.seen[moment]
            compared += 1
    assert compared >= PAIRS // 4
