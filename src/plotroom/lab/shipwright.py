"""Draw up legal forces that spend a budget: at random, or as changes to another."""

import itertools
from collections import Counter
from random import Random

from plotroom.kernel.errors import InputError
from plotroom.kernel.playtest import Design, Force, Yard

PATIENCE = 40  # failed steps in a row, before a force is taken to be as full as it gets
_MOST_CUTS = 5_000
_MOST_FIRST_STEPS = 4

_Plan = list[list[int]]
"""A row for each kind of unit: the place of each factor's value in its range, then its count."""

_Slot = tuple[int, int]


class Shipwright:
    def __init__(self, yard: Yard, budget: int, kinds: int, units: int, luck: Random) -> None:
        self._yard, self._budget, self._luck = yard, budget, luck
        self._kinds, self._units = kinds, min(units, yard.most_units)
        self._ranges = list(yard.factors.values())
        self._seeds = self._cheap_rows()

    def price(self, force: Force) -> int:
        return sum(count * (self._yard.price(design) or 0) for design, count in force)

    def describe(self, force: Force) -> str:
        return " + ".join(f"{count} x {self._yard.describe(design)}" for design, count in force)

    def invent(self) -> Force:
        """Tastes are lopsided, so that specialists and swarms turn up as well as all-rounders."""
        plan = [
            self._luck.choice(self._seeds)[:] for _ in range(self._luck.randint(1, self._kinds))
        ]
        while not self._fits(plan):
            plan.pop()
        return self._spend(plan, None)

    def alter(self, force: Force) -> Force:
        """Change one number, or add or drop a kind, and then meet the budget again."""
        plan = [[*map(range.index, self._ranges, design), count] for design, count in force]
        chance = self._luck.random()
        if chance < 0.1 and len(plan) > 1:
            plan.pop(self._luck.randrange(len(plan)))
        elif chance < 0.2 and len(plan) < self._kinds:
            plan.append([*self._luck.choice([*plan, *self._seeds])[:-1], 1])
        changed = self._luck.choice(self._slots(plan, None))
        for _ in range(self._luck.choice((1, 1, 2, 4, 8))):
            self._step(plan, changed, 1 if chance > 0.6 else -1, must_fit=False)
        others = self._slots(plan, changed)
        for _ in range(_MOST_CUTS):
            if self._fits(plan):
                return self._spend(plan, changed)
            self._step(plan, self._luck.choice(others), -1, must_fit=False)
        return self.invent()

    def _spend(self, plan: _Plan, settled: _Slot | None) -> Force:
        slots = self._slots(plan, settled)
        tastes: list[float] | None = [self._luck.random() ** 3 + 0.001 for _ in slots]
        for _ in range(2):  # by taste, and then on anything that the change will buy
            failures = 0
            while failures < PATIENCE:
                (slot,) = self._luck.choices(slots, tastes)
                failures = 0 if self._step(plan, slot, 1, must_fit=True) else failures + 1
            tastes = None
        counts: Counter[Design] = Counter()
        for row in plan:
            counts[self._design(row)] += row[-1]
        return tuple(sorted(counts.items(), reverse=True))

    def _step(self, plan: _Plan, slot: _Slot, direction: int, must_fit: bool) -> bool:
        """Move one number up or down, by more if it is large, unless that breaks a rule."""
        row, place = plan[slot[0]], slot[1]
        before = row[place]
        row[place] += direction * self._luck.randint(1, 1 + before // 8)
        if not self._is_legal(row) or (must_fit and not self._fits(plan)):
            row[place] = before
        return row[place] != before

    def _slots(self, plan: _Plan, but: _Slot | None) -> list[_Slot]:
        every = ((kind, place) for kind, row in enumerate(plan) for place in range(len(row)))
        return [slot for slot in every if slot != but]

    def _design(self, row: list[int]) -> Design:
        return tuple(map(range.__getitem__, self._ranges, row))

    def _is_legal(self, row: list[int]) -> bool:
        is_in_range = all(0 <= n < len(of) for n, of in zip(row, self._ranges, strict=False))
        return is_in_range and row[-1] > 0 and self._yard.price(self._design(row)) is not None

    def _fits(self, plan: _Plan) -> bool:
        price = self.price(tuple((self._design(row), row[-1]) for row in plan))
        return price <= self._budget and sum(row[-1] for row in plan) <= self._units

    def _cheap_rows(self) -> list[list[int]]:
        """Affordable units to start from: those with the fewest steps above the lowest values."""
        places = range(len(self._ranges))
        for steps in range(_MOST_FIRST_STEPS + 1):
            raised = itertools.combinations_with_replacement(places, steps)
            rows = ([*map(each.count, places), 1] for each in raised)
            if cheap := [row for row in rows if self._is_legal(row) and self._fits([row])]:
                return cheap
        raise InputError(f"--budget: {self._budget:,} buys no legal unit.")
