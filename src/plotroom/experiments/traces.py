"""Battles played one at a time, each leaving a trace by which to tell it from another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.batch import Tally
from plotroom.kernel.native import Image, NativeFunction, Program
from plotroom.kernel.primitives import WORD_MASK, clone
from plotroom.kernel.stopping import run_loop
from plotroom.scenarios.scenario import Scenario


class Trace(NamedTuple):
    """Of one battle, or of a block of them."""

    winner: int  # of the most battles, or `NOBODY` for draws
    rounds: int
    mark: int  # the same if as many dice were thrown, to the same end and the same losses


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
            return [_trace(play_block(first, runs), table.dice.position) for first in firsts]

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
                traces.append(_trace(tally.read(), table.number(("dice", "position"))))
            return traces

        return play


def _trace(tally: Tally, dice: int) -> Trace:
    wins = list(map(sum, tally.endings))
    rounds = sum(length * count for length, count in enumerate(tally.lengths) if count)
    facts = (dice & WORD_MASK, rounds, *map(tuple, tally.endings), *tally.totals, *tally.squares)
    return Trace(wins.index(max(wins)) - 1, rounds, hash(facts))
