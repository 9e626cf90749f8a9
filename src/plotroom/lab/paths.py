"""Walk every way in which a rule's dice can fall. This is what `exact` compiles."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from plotroom.kernel.dice import POOL_SIDES, Pool
from plotroom.kernel.primitives import reset
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject, Table

MOST_FORKS = 200  # on one path
MOST_TOTALS = 1_000  # of one roll
MOST_POOL_DICE = 200


@dataclass(slots=True)
class Fork:
    """A point at which a path divides: a roll's total, or how many of a pool show one face."""

    branch: int = 0
    branches: int = 0
    chance: float = 1.0  # of coming this far, and taking this branch


@dataclass(slots=True)
class EveryPath(Simulation):
    """A table whose throws count up like an odometer, so that each replay takes a new path.

    While `is_sampling`, it throws seeded dice instead. Doctrine makes any choices.
    """

    is_sampling: bool = False
    is_too_wide: bool = False
    forks: list[Fork] = field(default_factory=lambda: [Fork() for _ in range(MOST_FORKS + 1)])
    depth: int = 0  # fork 0 is the root
    settled: int = 0  # the forks up to here are as they were on the last path
    breadth: float = 1.0  # how many paths there are, if all have throws like this one's
    totals: list[float] = field(default_factory=lambda: [0.0] * MOST_TOTALS)  # working space

    def roll(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        sides: int = 6,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> int:
        totals = dice * (sides - 1) + 1
        self.is_too_wide |= totals > MOST_TOTALS or self.depth >= MOST_FORKS
        if self.is_sampling or self.is_too_wide or dice <= 0:
            for _ in range(dice):
                modifier += self.dice.die(sides)
            return modifier
        self.breadth *= totals
        fork = self._next_fork(totals)
        if self.depth > self.settled:
            fork.chance *= self._chance_of_total(dice, sides, fork.branch)
        return dice + fork.branch + modifier

    def pool(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> Pool:
        self.is_too_wide |= dice > MOST_POOL_DICE or self.depth + POOL_SIDES > MOST_FORKS
        if self.is_sampling or self.is_too_wide or dice <= 0:
            return self.dice.pool(dice, modifier)
        pool, left = Pool(0, 0, modifier), dice
        for face in range(POOL_SIDES, 1, -1):
            self.breadth *= (dice + face - 1) / (face - 1)
            fork = self._next_fork(left + 1)
            if self.depth > self.settled:
                fork.chance *= _chance_of_count(left, face, fork.branch)
            left -= fork.branch
            pool = pool.raised(dice - left, face)
        return pool.raised(dice, 1)

    def _next_fork(self, branches: int) -> Fork:
        self.depth += 1
        fork = self.forks[self.depth]
        if self.depth > self.settled:
            fork.branches, fork.chance = branches, self.forks[self.depth - 1].chance
        return fork

    def _chance_of_total(self, dice: int, sides: int, above_least: int) -> float:
        chances = self.totals
        for total in range(above_least + 1):
            chances[total] = 0.0 if total else 1.0
        for _ in range(dice):
            for total in range(above_least, -1, -1):
                for before in range(max(0, total - sides + 1), total):
                    chances[total] += chances[before]
                chances[total] /= sides
        return chances[above_least]

    def turn_to_next_path(self) -> bool:
        """Whether there is one."""
        while self.depth and self.forks[self.depth].branch + 1 == self.forks[self.depth].branches:
            self.forks[self.depth].branch = 0
            self.depth -= 1
        self.forks[self.depth].branch += 1
        self.settled = self.depth - 1
        return self.depth > 0


def _chance_of_count(dice: int, sides: int, count: int) -> float:
    """That exactly `count` of the dice show one given face."""
    chance = 1.0
    for die in range(dice):
        chance *= (dice - die) / (die + 1) / sides if die < count else (sides - 1) / sides
    return chance


@dataclass(slots=True)
class Walk:
    """A walk of every path, or a sample of them, and what it has found so far."""

    weights: list[list[float]]  # by effect and value: its chance, or how many samples gave it
    most_paths: int
    is_sample: bool = False
    seed: int = 0
    paths: int = 0
    is_over: bool = False
    is_complete: bool = False  # every path was taken


def path_walker(
    rule: Callable[[Table, Any], tuple[int, ...]],
) -> Callable[[EveryPath, Any, Any, Walk, int], None]:
    """The loop for one rule. It takes some more paths, from where the table last stopped."""

    def take_paths(table: EveryPath, start: Any, state: Any, walk: Walk, paths: int) -> None:
        table.is_sampling = walk.is_sample
        for _ in range(paths):
            table.restart(walk.seed, walk.paths)
            table.depth, table.breadth = 0, 1.0
            reset(state, start)
            values = rule(table, state)
            for effect in range(len(values)):
                walk.weights[effect][values[effect]] += table.forks[table.depth].chance
            walk.paths += 1
            walk.is_over = walk.paths == walk.most_paths
            if not walk.is_sample:
                walk.is_complete = not (table.is_too_wide or table.turn_to_next_path())
                is_hopeless = walk.paths == 1 and table.breadth > walk.most_paths + 0.5
                walk.is_over |= walk.is_complete or table.is_too_wide or is_hopeless
            if walk.is_over:
                return

    return take_paths
