"""Walk every way in which a rule's dice can fall. This is what `exact` compiles."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from plotroom.kernel.dice import POOL_SIDES, Pool
from plotroom.kernel.primitives import reset
from plotroom.kernel.schema import Choice
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject, Table

MOST_FORKS = 200  # on one path
MOST_TOTALS = 1_000  # of one roll
MOST_POOL_DICE = 200


class Method(Choice):
    WALK = 0  # every path, in order
    SCOUT = 1  # branches picked evenly, to estimate how many paths there are (Knuth's way)
    SAMPLE = 2  # ordinary dice


@dataclass(slots=True)
class Fork:
    """A point at which a path divides: a roll's total, or how many of a pool show one face."""

    branch: int = 0
    branches: int = 0
    chance: float = 1.0  # of coming this far, and taking this branch


@dataclass(slots=True)
class EveryPath(Simulation):
    """A table whose throws count up like an odometer, so that each replay takes a new path.

    Doctrine makes any choices.
    """

    method: Method = Method.WALK
    is_pass_fail: bool = False
    is_too_wide: bool = False
    forks: list[Fork] = field(default_factory=lambda: [Fork() for _ in range(MOST_FORKS + 1)])
    depth: int = 0  # fork 0 is the root
    settled: int = 0  # the forks up to here are as they were on the last path
    breadth: float = 1.0  # the product of this path's numbers of branches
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
        spread = dice * (sides - 1)  # from the lowest total to the highest
        self.is_too_wide |= spread >= MOST_TOTALS or self.depth >= MOST_FORKS
        if self.method == Method.SAMPLE or self.is_too_wide or dice <= 0:
            for _ in range(dice):
                modifier += self.dice.die(sides)
            return modifier
        lowest = dice + modifier
        if not self.is_pass_fail or needs == NO_NUMBER:
            fork = self._next_fork(spread + 1)
            if self.depth > self.settled:
                fork.chance *= self._chance_of_totals(dice, sides, fork.branch, fork.branch)
            return lowest + fork.branch
        if not lowest < needs <= lowest + spread:
            return lowest
        fork = self._next_fork(2)
        if self.depth > self.settled:
            least, most = (needs - lowest, spread) if fork.branch else (0, needs - lowest - 1)
            fork.chance *= self._chance_of_totals(dice, sides, least, most)
        return lowest + fork.branch * spread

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
        if self.method == Method.SAMPLE or self.is_too_wide or dice <= 0:
            return self.dice.pool(dice, modifier)
        pool, left = Pool(0, 0, modifier).raised(dice, 1), dice
        if self.is_pass_fail and needs != NO_NUMBER:
            faces = POOL_SIDES + 1 - needs + modifier  # that pass
            is_in_doubt = 0 < faces < POOL_SIDES
            passes = self._count(dice, faces / POOL_SIDES) if is_in_doubt else 0
            return pool.raised(passes, POOL_SIDES)
        if self.method == Method.SCOUT:  # its ways are known, and five picks would only blur them
            for face in range(1, POOL_SIDES):
                self.breadth *= (dice + face) / face
            return self.dice.pool(dice, modifier)
        for face in range(POOL_SIDES, 1, -1):
            left -= self._count(left, 1 / face)
            pool = pool.raised(dice - left, face)
        return pool

    def _count(self, dice: int, chance: float) -> int:
        """Fork on how many of the dice do something that has this chance."""
        fork = self._next_fork(dice + 1)
        for die in range(dice if self.depth > self.settled else 0):
            fork.chance *= chance * (dice - die) / (die + 1) if die < fork.branch else 1 - chance
        return fork.branch

    def _next_fork(self, branches: int) -> Fork:
        self.depth += 1
        fork = self.forks[self.depth]
        if self.method == Method.SCOUT:
            fork.branch = self.dice.die(branches) - 1
            self.breadth *= branches
        if self.depth > self.settled:
            fork.branches, fork.chance = branches, self.forks[self.depth - 1].chance
        return fork

    def _chance_of_totals(self, dice: int, sides: int, least: int, most: int) -> float:
        """Totals count from 0, for the lowest."""
        chances = self.totals
        for total in range(most + 1):
            chances[total] = 0.0 if total else 1.0
        for _ in range(dice):
            for total in range(most, -1, -1):
                for before in range(max(0, total - sides + 1), total):
                    chances[total] += chances[before]
                chances[total] /= sides
        chance = 0.0
        for total in range(least, most + 1):
            chance += chances[total]
        return chance

    def turn_to_next_path(self) -> bool:
        """Whether there is one."""
        while self.depth and self.forks[self.depth].branch + 1 == self.forks[self.depth].branches:
            self.forks[self.depth].branch = 0
            self.depth -= 1
        self.forks[self.depth].branch += 1
        self.settled = self.depth - 1
        return self.depth > 0


@dataclass(slots=True)
class Walk:
    """Some paths, and what they have shown so far."""

    method: Method
    most_paths: int
    seed: int
    is_pass_fail: bool
    weights: list[list[float]]  # by effect and value: its chance, or how many samples gave it
    paths: int = 0
    breadths: float = 0.0
    is_over: bool = False
    is_complete: bool = False  # every path was walked


def path_walker(
    rule: Callable[[Table, Any], tuple[int, ...]],
) -> Callable[[EveryPath, Any, Any, Walk, int], None]:
    """The loop for one rule. It takes some more paths, from where the table last stopped."""

    def take_paths(table: EveryPath, start: Any, state: Any, walk: Walk, paths: int) -> None:
        for _ in range(paths):
            begin_path(table, walk)
            reset(state, start)
            values = rule(table, state)
            for effect in range(len(walk.weights)):
                weigh(table, walk, effect, values[effect])
            if end_path(table, walk):
                return

    return take_paths


def begin_path(table: EveryPath, walk: Walk) -> None:
    table.method, table.is_pass_fail = walk.method, walk.is_pass_fail
    table.restart(walk.seed, walk.paths)
    table.depth, table.breadth = 0, 1.0


def weigh(table: EveryPath, walk: Walk, effect: int, value: int) -> None:
    walk.weights[effect][value] += table.forks[table.depth].chance


def end_path(table: EveryPath, walk: Walk) -> bool:
    """Whether the walk is over."""
    walk.paths += 1
    walk.breadths += table.breadth
    walk.is_over = walk.paths == walk.most_paths
    if walk.method == Method.WALK:
        walk.is_complete = not (table.is_too_wide or table.turn_to_next_path())
        walk.is_over |= walk.is_complete or table.is_too_wide
    return walk.is_over
