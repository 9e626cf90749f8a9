"""Search plays a game from any prompt, knowing only what its side knows."""

import dataclasses
from random import Random
from typing import Self

from plotroom.kernel.primitives import clone
from plotroom.players import Player
from plotroom.players.base_table import Decision
from plotroom.players.search import Verdict
from plotroom.players.search import search as search_from
from plotroom.testing.checking import Cases, NotApplicable, check, require, require_equal
from plotroom.testing.wanderer import Wanderer

SCENARIOS = 8
MOST_SEARCHES = 6


class _Thinker(Wanderer):
    """Searches at some of its prompts, as the battle is and with other hidden facts."""

    searches = 0

    def step(self, count: int = 1) -> Self:
        self.begin_step(self.battle, may_search=True)
        return super().step(count)

    def answer(self, decision: Decision) -> int:
        is_due = self.searches < MOST_SEARCHES and self.luck(decision).random() < 0.1
        if decision.side >= 0 and (is_due or len(self.decisions) == 1):
            self.searches += 1
            guess = clone(self.battle)
            self.game.reimagine(guess, decision.side, Random(self.searches))
            verdict = self._search(decision, self.battle, threads=1)
            require(verdict.tallies, f"The playouts from {decision.subject} failed.")
            require(verdict.choice in decision.options, f"Search picks no option of {decision}.")
            other = self._search(decision, guess, threads=2)
            require_equal(verdict, other, "`reimagine` goes by what the side cannot know")
        return super().answer(decision)

    def _search(self, decision: Decision, now: object, threads: int) -> Verdict:
        situation = dataclasses.replace(self.situation(self.game, decision.side), now=now)
        player, luck = Player("search", playouts=80), Random(1)
        options, doctrine = decision.options, decision.doctrine
        return search_from(situation, options, doctrine, player, luck, threads, is_hint=True)


@check("Search is legal, repeatable, and unmoved by hidden facts")
def search(cases: Cases) -> None:
    if not sum(_Thinker(*case).play_out().searches for case in cases.take(SCENARIOS)):
        raise NotApplicable("It asks no questions.")


CHECKS = (search,)
