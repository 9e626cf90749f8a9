"""The practice ground: it tries plans against each other, and keeps count of what that costs."""

import dataclasses
import functools
import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from plotroom.experiments.executors import Executor
from plotroom.experiments.experiment import Experiment
from plotroom.kernel.dice import LARGEST_SEED
from plotroom.kernel.orders.records import Progress
from plotroom.kernel.records import NOBODY
from plotroom.orders import book_of, orders_from
from plotroom.players import Player
from plotroom.players.tactics import Tactics, tactics_in_play
from plotroom.practice.bouts import Bout, Card, Outcome
from plotroom.practice.result import Plan
from plotroom.practice.scouting import STUDY, Look, Scouted, scout
from plotroom.scenarios.scenario import Scenario

MOST_ORDERS = 12  # in a plan that practice makes
EXCHANGE_WEIGHT = 0.04

_SECONDS_A_VERB = 4e-8  # roughly, compiled. It only decides how work is handed out.


class Score(NamedTuple):
    """One side's, over some battles."""

    runs: int
    share: float  # of the wins, with its part of the draws
    exchange: float  # the share of the enemy that was lost, less its own
    trace: int

    @property
    def merit(self) -> float:
        """The exchange shows the way where every plan wins, or every plan loses."""
        return self.share + EXCHANGE_WEIGHT * self.exchange

    @property
    def error(self) -> float:
        return math.sqrt((self.share * (1 - self.share) + 1 / self.runs) / self.runs)


class Ground:
    def __init__(
        self,
        scenario: Scenario,
        seats: Sequence[Player],
        executor: Executor,
        seed: int,
        watch: Callable[[], None] = lambda: None,
        look: Look = STUDY,
    ) -> None:
        """`watch` is called often. It may raise, to stop the practice."""
        self.scenario, self.executor, self.watch = scenario, executor, watch
        self.luck, self._look = Random(seed), look
        self.written = tactics_in_play(scenario, seats)
        self.battles = 0
        self.spent = 0.0  # in battles of the usual length, or of any that is shorter
        room = MOST_ORDERS + max(map(len, scenario.orders))
        seats = [each if each == Player.RANDOM else Player.DOCTRINE for each in seats]
        self.experiment = Experiment(
            scenario, seats, 0, [[(1.0, ("all: doctrine",) * room)]] * len(seats)
        )
        self.glossaries = scenario.glossaries(self.experiment.start, self.experiment.cast)
        self._sizes = [0] * len(seats)
        for group in self.experiment.cast.groups:
            self._sizes[group.side] += group.count

    @functools.cached_property
    def scouted(self) -> Scouted:
        return scout(self.scenario, self.experiment.start, self.glossaries, self._look, self.watch)

    def fresh_seed(self) -> int:
        return self.luck.randint(0, LARGEST_SEED)

    def play(
        self,
        tactics: Sequence[Tactics],
        changes: Sequence[Mapping[int, Plan]],
        runs: int,
        seed: int | None = None,
    ) -> list[Outcome]:
        """For each change, so many battles on the same dice. The sides that it names follow
        those plans, and the others their `tactics`."""
        plans = [
            dict.fromkeys(each[side] for each in changes if side in each)
            for side in range(len(tactics))
        ]
        places = [
            {plan: len(own) + n for n, plan in enumerate(extra)}
            for own, extra in zip(tactics, plans, strict=True)
        ]
        card = self._card(tactics, plans, self.fresh_seed() if seed is None else seed)
        pinned = [
            tuple(own[each[side]] if side in each else NOBODY for side, own in enumerate(places))
            for each in changes
        ]
        outcomes: dict[tuple[int, ...], Outcome] = {}
        for bout, outcome in self._play(card, list(dict.fromkeys(pinned)), runs):
            so_far = outcomes.get(bout.books)
            outcomes[bout.books] = so_far.plus(outcome) if so_far else outcome
        for outcome in outcomes.values():
            self.battles += outcome.runs
            self.spent += max(outcome.runs, outcome.rounds / self.scouted.rounds)
        return [outcomes[books] for books in pinned]

    def score(self, outcome: Outcome, side: int) -> Score:
        camps, runs = self.experiment.camps, outcome.runs
        share = outcome.wins[camps[side] + 1] + outcome.wins[0] / len(self.experiment.contenders)

        def lost(is_ours: bool) -> float:
            sides = [each for each, camp in enumerate(camps) if (camp == camps[side]) == is_ours]
            size = sum(self._sizes[each] for each in sides) * runs
            total = sum(outcome.lost[each] for each in sides)
            return total / max(size + total, 1)  # some games count hits, and not units

        return Score(runs, share / runs, 2 * (lost(False) - lost(True)), outcome.trace)

    def _card(
        self, tactics: Sequence[Tactics], plans: Sequence[Mapping[Plan, None]], seed: int
    ) -> Card:
        mixtures = [
            [
                (share, book_of(plan, glossary))
                for share, plan in [*own, *((0.0, each) for each in extra)]
            ]
            for own, extra, glossary in zip(tactics, plans, self.glossaries, strict=True)
        ]
        usual = self.experiment.orders
        progress = [[Progress() for _ in side] for side in usual.progress] if usual else []
        orders = dataclasses.replace(orders_from(mixtures, self.glossaries[0]), progress=progress)
        return Card(self.experiment, orders, seed)

    def _play(
        self, card: Card, pinned: list[tuple[int, ...]], runs: int
    ) -> Iterator[tuple[Bout, Outcome]]:
        executor = self.executor
        play, window = executor.player(card), 2 * executor.size
        pending: deque[tuple[list[Bout], Callable[[], list[Outcome]]]] = deque()
        for batch in self._batches(pinned, runs, window):
            pending.append((batch, executor.submit(functools.partial(play, batch))))
            if len(pending) == window:
                yield from self._collect(*pending.popleft())
        while pending:
            yield from self._collect(*pending.popleft())

    def _batches(
        self, pinned: list[tuple[int, ...]], runs: int, window: int
    ) -> Iterator[list[Bout]]:
        """Long bouts are cut, and short ones packed together."""
        full = self.executor.batch_seconds / (self.scouted.verbs * _SECONDS_A_VERB)
        size = max(1, int(min(full, len(pinned) * runs / (2 * window))))
        batch, room = [], size
        for books in pinned:
            for first in range(0, runs, size):
                batch.append(Bout(books, first, min(size, runs - first)))
                if (room := room - batch[-1].runs) <= 0:
                    yield batch
                    batch, room = [], size
        if batch:
            yield batch

    def _collect(
        self, batch: list[Bout], played: Callable[[], list[Outcome]]
    ) -> Iterator[tuple[Bout, Outcome]]:
        yield from zip(batch, played(), strict=True)
        self.watch()
