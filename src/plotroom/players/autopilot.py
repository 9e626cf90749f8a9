"""A silent table in plain Python, for computer players of every kind."""

import dataclasses
from collections.abc import Sequence
from random import Random
from typing import Any

from plotroom.kernel.dice import faces_of
from plotroom.kernel.game import AnyGame
from plotroom.kernel.orders.records import Orders
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.kernel.view import REFEREE
from plotroom.players import Player, simulation_for
from plotroom.players.base_table import BaseTable, Decision, Result, Rolled, Throw
from plotroom.players.playouts import Situation
from plotroom.players.search import Verdict, search
from plotroom.players.tactics import as_known_to


class Autopilot(BaseTable):
    """Its dice, doctrine and random choices are a simulation's, so it plays the same battles."""

    def __init__(
        self,
        game: AnyGame,
        seats: Sequence[Player],
        threads: int = 1,
        orders: Orders | None = None,
        bound: Sequence[bool] = (),
    ) -> None:
        """With `orders`, play it by `obeying`. A side that is `bound` to its orders searches only
        what they leave open; any other takes them as advice."""
        super().__init__()
        self.orders = orders
        self._bound = {side for side, is_bound in enumerate(bound) if is_bound}
        self.game = game
        self._seats = seats
        self._threads = threads
        self._simulation = simulation_for(seats)
        self._searches = any(player.searches for player in seats)
        self.restart(0, 0)

    def restart(self, seed: int, run: int) -> None:
        self._simulation.restart(seed, run)
        if self.orders:
            self.orders.restart(seed, run)
        self._known: dict[int, Orders] = {}
        self._luck = [Random(f"{seed} {run} {side}") for side in range(len(self._seats))]

    def begin_step(self, battle: Any, may_search: bool = False) -> None:
        super().begin_step(battle, self._searches)

    def situation(self, game: AnyGame, side: int) -> Situation:
        if self.orders and side not in self._known:
            self._known[side] = as_known_to(self.orders, side)
        return dataclasses.replace(super().situation(game, side), orders=self._known.get(side))

    def throw(self, throw: Throw) -> Rolled:
        dice = self._simulation.dice
        if throw.is_pool:
            faces = faces_of(dice.pool(throw.dice, 0))
        else:
            faces = [dice.die(throw.sides) for _ in range(throw.dice)]
        return Rolled(tuple(faces), sum(faces))

    def asking(self, side: int, question: Subject = ()) -> bool:
        return not self._player(side).is_by_the_book

    def _player(self, side: int) -> Player:
        return Player.DOCTRINE if side == REFEREE else self._seats[side]

    def decide(self, decision: Decision) -> int:
        side, question, options = decision.side, decision.subject, decision.options
        player, simulation = self._player(side), self._simulation
        is_ordered = side in self._bound and self.order_followed is not None
        if player.searches and len(options) > 1 and not is_ordered:
            situation, luck = self.situation(self.game, side), self._luck[side]
            verdict = search(situation, options, decision.doctrine, player, luck, self._threads)
            self.explain(decision, verdict)
            return verdict.choice
        if decision.is_measure:
            return simulation.measure(side, question, options[0], options[-1], decision.doctrine)
        for option in options if simulation.asking(side) else ():
            simulation.offer(option)
        return simulation.choose(side, question, decision.doctrine)

    def explain(self, decision: Decision, verdict: Verdict) -> None:
        pass

    def confirm(self, result: Result) -> int:
        return result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        pass
