"""Search plays any game from any prompt, knowing only what its side knows."""

import random

from conformance.harness import Wanderer, arbitrary, every_game

import plotroom
from plotroom.kernel.primitives import clone
from plotroom.players import Player
from plotroom.players.search import search

SCENARIOS = 8
MOST_SEARCHES = 6


class Thinker(Wanderer):
    """Searches at some of its prompts, as the battle is and with other hidden facts."""

    searches = 0

    def step(self, count=1):
        self.begin_step(self.battle, may_search=True)
        return super().step()

    def answer(self, decision):
        if self.searches < MOST_SEARCHES and self.luck(decision).random() < 0.1:
            self.searches += 1
            game, side = self.scenario.game, decision.side
            truth = self.situation(game, side)
            other = clone(self.battle)
            game.reimagine(other, side, random.Random(self.searches))
            verdicts = [
                search(
                    type(truth)(**vars(truth) | {"now": now}),
                    decision.options,
                    decision.doctrine,
                    Player("search", playouts=80),
                    random.Random(1),
                    threads,
                    is_hint=True,
                )
                for now, threads in ((self.battle, 1), (other, 2))
            ]
            assert verdicts[0].tallies, "the playouts failed"
            assert verdicts[0] == verdicts[1]
            assert verdicts[0].choice in decision.options
        return super().answer(decision)


@every_game
def test_search_is_legal_repeatable_and_blind_to_hidden_facts(game):
    tables = (Thinker(arbitrary(game, seed), seed).play_out() for seed in range(SCENARIOS))
    assert sum(table.searches for table in tables) >= SCENARIOS


@every_game
def test_doctrine_beats_random_play(game):
    scenario, score = plotroom.load(f"{game}/even"), 0
    for side in scenario.sides:
        players = {"all": "random", side: "doctrine"}
        outcomes = plotroom.odds(
            scenario, players=players, runs=20, seed=1, engine="plain"
        ).outcomes
        score += (outcomes[side].share + outcomes["draw"].share / 2) / 2
    assert score > 0.65  # the benchmark measures it finely
