"""Play a batch of battles and count what happened. This loop is what gets compiled."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self, TypeVar

from plotroom.kernel.clock import Timed
from plotroom.kernel.primitives import is_raised, reset
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import Table

Battle = TypeVar("Battle", bound=Timed)


@dataclass(slots=True)
class Losses:
    """What one battle cost each group of units, by the game's kinds of loss. Then what befell each
    place, by its kinds of fortune. Last, what came of each clause."""

    kinds: int
    amounts: list[int]
    fortunes: int = 0
    first_place: int = 0  # in `amounts`
    upshots: int = 0  # the cells that are for clauses, if anyone wants those

    def cell_of(self, place: int, fortune: int) -> int:
        return self.first_place + place * self.fortunes + fortune

    def befall(self, place: int, fortune: int, did: bool) -> None:
        self.amounts[self.cell_of(place, fortune)] += did

    def add(self, group: int, kind: int, amount: int) -> None:
        self.amounts[group * self.kinds + kind] += amount


@dataclass(slots=True)
class Tally:
    """Sums over battles. Its size does not depend on their number."""

    runs: int
    endings: list[list[int]]  # by winner + 1, then by ending
    lengths: list[int]  # by the round in which the battle ended
    losses: Losses  # working space
    totals: list[int]  # of `losses.amounts`
    squares: list[int]
    followed: list[int]  # for each standing order: how many times, then in how many battles

    @classmethod
    def blank(
        cls,
        sides: int,
        endings: int,
        rounds: int,
        groups: int,
        losses: int,
        places: int = 0,
        fortunes: int = 0,
        orders: int = 0,
        upshots: int = 0,
    ) -> Self:
        cells = groups * losses + places * fortunes + upshots
        return cls(
            runs=0,
            endings=[[0] * endings for _ in range(sides + 1)],
            lengths=[0] * (rounds + 1),
            losses=Losses(losses, [0] * cells, fortunes, groups * losses, upshots),
            totals=[0] * cells,
            squares=[0] * cells,
            followed=[0] * 2 * orders,
        )

    def count(self, battle: Timed) -> None:
        """Count a finished battle, whose `losses` have been added."""
        clock = battle.clock
        self.runs += 1
        self.endings[clock.winner + 1][clock.ending] += 1
        self.lengths[clock.round] += 1
        amounts, totals, squares = self.losses.amounts, self.totals, self.squares
        for cell in range(len(amounts)):
            amount = amounts[cell]
            totals[cell] += amount
            squares[cell] += amount * amount
            amounts[cell] = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            runs=self.runs + other.runs,
            endings=list(map(_add, self.endings, other.endings)),
            lengths=_add(self.lengths, other.lengths),
            losses=self.losses,
            totals=_add(self.totals, other.totals),
            squares=_add(self.squares, other.squares),
            followed=_add(self.followed, other.followed),
        )


def _add(ours: list[int], theirs: list[int]) -> list[int]:
    return list(map(operator.add, ours, theirs))


def batch_player(
    step: Callable[[Table, Battle], None], count_losses: Callable[[Battle, Losses], None]
) -> Callable[[Simulation, Battle, Battle, Tally, int, int, int, int], None]:
    """The loop for one game. It gives up once the flag at the address `stop` is set."""

    def play_batch(
        table: Simulation,
        start: Battle,
        battle: Battle,
        tally: Tally,
        seed: int,
        first_run: int,
        runs: int,
        stop: int,
    ) -> None:
        for run in range(first_run, first_run + runs):
            table.restart(seed, run)
            reset(battle, start)
            while not battle.clock.is_over:
                if is_raised(stop):
                    return
                step(table, battle)
            count_losses(battle, tally.losses)
            tally.count(battle)

    return play_batch
