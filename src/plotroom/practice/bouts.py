"""Many short series of battles, each under other orders, played in one go."""

import copy
import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.batch import Tally
from plotroom.kernel.native import Image, NativeFunction, Program
from plotroom.kernel.orders.records import Orders
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY
from plotroom.kernel.stopping import run_loop
from plotroom.scenarios.scenario import Scenario

_HARDLY = 0.002


class Bout(NamedTuple):
    books: tuple[int, ...]  # by side: its place among the side's books, or `NOBODY` to draw one
    first_run: int
    runs: int


class Outcome(NamedTuple):
    """Sums over a bout's battles."""

    runs: int
    rounds: int
    wins: tuple[int, ...]  # by winner + 1
    lost: tuple[int, ...]  # by side, of the game's first kind of loss
    trace: int  # the same for bouts in which the same things happened

    def is_like(self, other: "Outcome") -> bool:
        """Whether, on the same dice, hardly a battle went otherwise."""
        ours, theirs = ((each.rounds, *each.lost) for each in (self, other))
        sums = zip(ours, theirs, strict=True)
        wins = zip(self.wins, other.wins, strict=True)
        return all(abs(a - b) <= _HARDLY * max(a, b) for a, b in sums) and all(
            abs(a - b) <= _HARDLY * self.runs for a, b in wins
        )

    def plus(self, other: "Outcome") -> "Outcome":
        wins, lost = (
            tuple(map(sum, zip(ours, theirs, strict=True)))
            for ours, theirs in ((self.wins, other.wins), (self.lost, other.lost))
        )
        rounds, trace = self.rounds + other.rounds, self.trace + other.trace
        return Outcome(self.runs + other.runs, rounds, wins, lost, trace)


PlayBouts = Callable[[Sequence[Bout]], list[Outcome]]


@dataclasses.dataclass
class Card:
    """Every book that some bouts need. An executor takes it as it does an `Experiment`, whose
    compiled rules it shares."""

    experiment: Experiment
    orders: Orders
    seed: int

    @property
    def scenario(self) -> Scenario:
        return self.experiment.scenario

    def program(self) -> Program:
        return self.experiment.program()

    def plain(self, before_step: Callable[[], None] = lambda: None) -> PlayBouts:
        def play(bout: Bout) -> Tally:
            experiment = self._experiment_for(bout)
            return experiment.plain(before_step)(bout.first_run, bout.runs)

        return functools.partial(self._play_all, play)

    def compiled(self, function: NativeFunction) -> PlayBouts:
        start, blank = Image.of(self.experiment.start), Image.of(self.experiment.blank_tally())
        unpinned = Image.of(self._table_for((NOBODY,) * len(self.orders.books)))

        def play_all(bouts: Sequence[Bout]) -> list[Outcome]:
            battle = start.copy()

            def play(bout: Bout) -> Tally:
                table, tally = unpinned.copy(), blank.copy()
                table.assign(("orders", "pinned"), bout.books)
                run_loop(function, table, start, battle, tally, self.seed, *bout[1:])
                return tally.read()

            return self._play_all(play, bouts)

        return play_all

    def _table_for(self, books: Sequence[int]) -> Any:
        table: Any = self.experiment.table
        return dataclasses.replace(
            table, orders=dataclasses.replace(self.orders, pinned=list(books))
        )

    def _experiment_for(self, bout: Bout) -> Experiment:
        experiment = copy.copy(self.experiment)
        experiment.table, experiment.seed = clone(self._table_for(bout.books)), self.seed
        return experiment

    def _play_all(self, play: Callable[[Bout], Tally], bouts: Sequence[Bout]) -> list[Outcome]:
        return [self._outcome(play(bout)) for bout in bouts]

    def _outcome(self, tally: Tally) -> Outcome:
        cast, kinds = self.experiment.cast, tally.losses.kinds
        lost = [0] * len(cast.sides)
        for number, group in enumerate(cast.groups if kinds else ()):
            lost[group.side] += tally.totals[number * kinds]
        rounds = sum(length * count for length, count in enumerate(tally.lengths))
        wins = tuple(map(sum, tally.endings))
        sums = (rounds, *wins, *tally.totals, *tally.squares)
        trace = sum(place * place * each for place, each in enumerate(sums, 1))
        return Outcome(tally.runs, rounds, wins, tuple(lost), trace)
