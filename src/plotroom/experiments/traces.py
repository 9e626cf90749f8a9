"""Battles played one at a time, each leaving a trace by which to tell it from another."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.batch import Tally
from plotroom.kernel.house import UPSHOTS, Upshot
from plotroom.kernel.native import Image, NativeFunction, Program
from plotroom.kernel.primitives import WORD_MASK, clone
from plotroom.kernel.stopping import run_loop
from plotroom.scenarios.scenario import Scenario


@dataclass(frozen=True)
class Trace:
    """Of one battle, or of a block of them."""

    winner: int  # of the most battles, or `NOBODY` for draws
    rounds: int
    mark: int  # the same if as many dice were thrown, to the same end and the same losses
    upshots: tuple[int, ...] = field(default=(), compare=False)  # as a `House` counts them


PlayTraces = Callable[[int, int, int], list[Trace]]
"""From a first run, so many blocks of so many battles."""


@dataclass(frozen=True)
class Tracer:
    """An executor takes it as it does its experiment, whose compiled rules it shares."""

    experiment: Experiment

    @property
    def scenario(self) -> Scenario:
        return self.experiment.scenario

    def program(self) -> Program:
        return self.experiment.program()

    def plain(self, before_step: Callable[[], None] = lambda: None) -> PlayTraces:
        experiment = self.experiment

        def play(first_run: int, blocks: int, runs: int) -> list[Trace]:
            table: Any = clone(experiment.table)
            play_block = experiment.plain(before_step, table)
            firsts = range(first_run, first_run + blocks * runs, runs)
            return [self._trace(play_block(first, runs), table.dice.position) for first in firsts]

        return play

    def compiled(self, function: NativeFunction) -> PlayTraces:
        experiment = self.experiment
        fresh, start = Image.of(experiment.table), Image.of(experiment.start)
        blank = Image.of(experiment.blank_tally())

        def play(first_run: int, blocks: int, runs: int) -> list[Trace]:
            table, battle, traces = fresh.copy(), start.copy(), []
            for first in range(first_run, first_run + blocks * runs, runs):
                tally = blank.copy()
                run_loop(function, table, start, battle, tally, experiment.seed, first, runs)
                traces.append(self._trace(tally.read(), table.number(("dice", "position"))))
            return traces

        return play

    def _trace(self, tally: Tally, dice: int) -> Trace:
        """A clause that has only failed has not come into play."""
        wins = list(map(sum, tally.endings))
        rounds = sum(length * count for length, count in enumerate(tally.lengths) if count)
        end = len(tally.losses.amounts)
        start = end - UPSHOTS * len(self.scenario.house.clause)
        upshots = tally.totals[start:end]
        sums = (each for own in (tally.totals, tally.squares) for each in own[:start])
        used = (place for place, count in enumerate(upshots[Upshot.USED :: UPSHOTS]) if count)
        endings = (tuple(enumerate(row)) for row in tally.endings)
        ways = (way for row in endings for way in row if way[1])
        facts = (dice & WORD_MASK, rounds, *wins, *ways, *sums, *used, *_events(tally, end))
        return Trace(wins.index(max(wins)) - 1, rounds, hash(facts), tuple(upshots))


def _events(tally: Tally, start: int) -> list[int]:
    """The counts of any that were told. A game under clauses has more kinds."""
    return sorted(filter(None, tally.totals[start:]))
