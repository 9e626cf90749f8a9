"""Draw up legal forces that spend a budget: at random, or as changes to another."""

import itertools
from collections import Counter
from collections.abc import Iterator
from random import Random

from plotroom.kernel.errors import InputError
from plotroom.kernel.playtest import Design, Force, Yard

PATIENCE = 30  # failed steps in a row, before there is taken to be none left
_MOST_FIRST_STEPS = 4
_SWARM_BIAS = 1.25  # so that one invention in five is as numerous as it can be

_Plan = list[list[int]]
"""A row for each kind of unit: the place of each factor's value in its range, then its count."""

_Slot = tuple[int, int]


class ForceGenerator:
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
        """Numbers come first, from one giant to a swarm, and then what they can afford."""
        kinds = self._luck.choice((1, self._luck.randint(1, self._kinds)))
        plan = [self._luck.choice(self._seeds)[:] for _ in range(kinds)]
        while not self._fits(plan):
            plan.pop()
        most = min(self._budget // self.price(self._force(plan)), self._units // len(plan))
        for row in plan:
            row[-1] = min(most, round(most ** self._luck.uniform(0, _SWARM_BIAS)))
        factors = [slot for slot in self._slots(plan) if slot[1] < len(self._ranges)]
        return self._spend(plan, factors)

    def neighbours(self, force: Force) -> Iterator[Force]:
        """Each kind by itself, then every trade of one step of a number for more of another."""
        for row in self._plan(force) if len(force) > 1 else ():
            yield self._spend([row], [(0, len(self._ranges))])
        trades = list(itertools.permutations(self._slots(self._plan(force)), 2))
        self._luck.shuffle(trades)
        for (kind, place), raised in trades:
            plan = self._plan(force)
            plan[kind][place] -= 1
            if self._is_legal(plan[kind]) and self._fits(plan):
                yield self._spend(plan, [raised])

    def alter(self, force: Force) -> Force:
        """Change a number or two, or add or drop a kind, and then meet the budget again."""
        plan = self._plan(force)
        chance = self._luck.random()
        if chance < 0.1 and len(plan) > 1:
            plan.pop(self._luck.randrange(len(plan)))
        elif chance < 0.2 and len(plan) < self._kinds:
            plan.append([*self._luck.choice([*plan, *self._seeds])[:-1], 1])
        slots = self._slots(plan)
        changed = self._luck.sample(slots, self._luck.randint(1, min(2, len(slots) - 1)))
        for slot in changed * self._luck.choice((1, 1, 2, 4, 8)):
            self._step(plan, slot, 1 if chance > 0.6 else -1, must_fit=False)
        others = [slot for slot in slots if slot not in changed]
        for to_cut in (others, slots):
            failures = 0
            while failures < PATIENCE:
                if self._fits(plan):
                    return self._spend(plan, others)
                is_cut = self._step(plan, self._luck.choice(to_cut), -1, must_fit=False)
                failures = 0 if is_cut else failures + 1
        return self.invent()

    def _spend(self, plan: _Plan, slots: list[_Slot]) -> Force:
        """Preferences are lopsided, so that specialists turn up as well as all-rounders."""
        preferences: list[float] | None = [max(self._luck.uniform(-1, 1), 0.001) for _ in slots]
        for _ in range(2):  # by preference, and then on anything that the change will buy
            failures = 0
            while failures < PATIENCE:
                (slot,) = self._luck.choices(slots, preferences)
                failures = 0 if self._step(plan, slot, 1, must_fit=True) else failures + 1
            slots, preferences = self._slots(plan), None
        return self._force(plan)

    def _plan(self, force: Force) -> _Plan:
        return [[*map(range.index, self._ranges, design), count] for design, count in force]

    def _force(self, plan: _Plan) -> Force:
        counts: Counter[Design] = Counter()
        for row in plan:
            counts[self._design(row)] += row[-1]
        return tuple(sorted(counts.items(), reverse=True))

    def _step(self, plan: _Plan, slot: _Slot, direction: int, must_fit: bool) -> bool:
        """Move one number up or down, by more if it is large, unless that breaks a rule.

        A factor that is tied to another, as range may be to sensors, takes that one with it.
        """
        row, place = plan[slot[0]], slot[1]
        before, stride = row[:], direction * self._luck.randint(1, 1 + row[place] // 8)
        row[place] += stride
        is_factor = place < len(self._ranges) and 0 <= row[place] < len(self._ranges[place])
        if is_factor and not self._is_legal(row):
            others = range(len(self._ranges))
            pairs = ([n + stride * (at == other) for at, n in enumerate(row)] for other in others)
            row[:] = next((pair for pair in pairs if self._is_legal(pair)), row)
        if not self._is_legal(row) or (must_fit and not self._fits(plan)):
            row[:] = before
        return row != before

    def _slots(self, plan: _Plan) -> list[_Slot]:
        return [(kind, place) for kind, row in enumerate(plan) for place in range(len(row))]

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
