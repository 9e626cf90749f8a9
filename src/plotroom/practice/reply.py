"""Search for one side's best plan against the others' tactics."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from plotroom.players.tactics import Tactics
from plotroom.practice.bouts import Outcome
from plotroom.practice.ground import MOST_ORDERS, Ground, Score
from plotroom.practice.repertoire import Repertoire
from plotroom.practice.result import Plan

ORDER_COST = 0.0015  # of score, or idle orders would pile up
CONDITION_COST = 0.0005

_HEATS = 4  # in a generation. Each cuts the field to a third, and costs the same.
_LARGEST_FIELD, _SMALLEST_FIELD = 108, 9
_LEAST_RUNS = 16
_SMALLEST_GENERATION, _LARGEST_GENERATION = 2_500, 60_000  # in battles
_GROWTH = 3
_ROUNDS_OF_PRUNING, _LEAST_PRUNING_RUNS, _MOST_PRUNING_RUNS = 4, 40, 2_000


class Reply(NamedTuple):
    plan: Plan
    gain: float  # roughly, over the plan that the search began from


def cost_of(plan: Plan) -> float:
    conditions = sum(order.count(word) for order in plan for word in (" if ", " and ", " with "))
    return ORDER_COST * len(plan) + CONDITION_COST * conditions


class Replier:
    """Climbs from plan to plan, a generation of rivals at a time.

    Rivals are tried on the same dice, and the worse are soon cut. Large gains show in few battles,
    so generations begin small, and grow as gains become harder to find.
    """

    def __init__(self, ground: Ground, side: int) -> None:
        self._ground, self.side = ground, side
        glossary, asked = ground.glossaries[side], ground.scouted.asked[side]
        self._repertoire = Repertoire(glossary, asked, ground.luck)
        self.leader: Plan = ()
        self.blur = 0.0  # the error with which its last generation was judged

    def reply(
        self,
        tactics: Sequence[Tactics],
        known: Sequence[Plan],
        battles: float,
        patience: float = math.inf,
        enough: float = math.inf,
    ) -> Reply:
        """It begins from the first of the `known` plans, and spends so many `battles`. It ends
        sooner if so many full generations in a row fail, or if one does after `enough` gain."""
        ground, until = self._ground, self._ground.spent + battles
        largest = min(battles / 3, _LARGEST_GENERATION)
        size = min(largest, _SMALLEST_GENERATION)
        self.leader, rivals = known[0], list(known[1:])
        gain, failures = 0.0, 0
        while (self._repertoire or rivals) and ground.spent + size / 2 < until:
            before = self.leader
            step, runners_up = self._generation(tactics, rivals, known, size)
            gain, rivals = gain + step, list(_crossed(self.leader, before, runners_up))
            if step > 0:
                failures = 0
            elif gain >= enough or (failures := failures + (size == largest)) >= patience:
                break
            else:
                size = min(largest, _GROWTH * size)
        return Reply(self.leader, gain)

    def plainest(self, plan: Plan, tactics: Sequence[Tactics], battles: float) -> Plan:
        """The plan without the parts that make next to no difference, so that it reads well."""
        ground, until = self._ground, self._ground.spent + battles
        rivals = list(dict.fromkeys(self._repertoire.simpler(plan)))
        runs = min(int(battles / _ROUNDS_OF_PRUNING / (1 + len(rivals))), _MOST_PRUNING_RUNS)
        seed, usual = ground.fresh_seed(), None
        while rivals and runs >= _LEAST_PRUNING_RUNS and ground.spent < until:
            changes = [{self.side: each} for each in (plan, *rivals)]
            first, *outcomes = ground.play(tactics, changes, runs, seed)
            usual = usual or first
            idle = [each for each, its in zip(rivals, outcomes, strict=True) if its.is_like(usual)]
            if not idle:
                break
            plan = min(idle, key=cost_of)
            rivals = list(dict.fromkeys(self._repertoire.simpler(plan)))
        return plan

    def _generation(
        self, tactics: Sequence[Tactics], rivals: list[Plan], known: Sequence[Plan], battles: float
    ) -> tuple[float, list[Plan]]:
        """It may change the leader. Return what that gained, and who reached the last heats."""
        heat, leader = battles / _HEATS, self.leader
        size = int(min(max(heat / _LEAST_RUNS, _SMALLEST_FIELD), _LARGEST_FIELD))
        field = self._field(rivals, known, size)
        so_far: dict[Plan, Outcome] = {}
        finalists: list[Plan] = []
        for number in range(1, _HEATS + 1):
            last = self._play(tactics, [leader, *field], max(2, int(heat / (1 + len(field)))))
            for plan, outcome in last.items():
                so_far[plan] = so_far[plan].plus(outcome) if plan in so_far else outcome
            self.blur = self._score(last[leader]).error
            if not (field := self._distinct(field, so_far)):
                self.blur = 0  # no rival changes anything
                return 0, []
            field.sort(key=lambda plan: -self._worth(plan, so_far[plan]))
            finalists = field[:4] if number < _HEATS else finalists
            field = field[: max(2, size // 3**number)]

        # The last heat alone decides, since the others chose the best for its luck too.
        best = field[0]
        gain = self._worth(best, last[best]) - self._worth(leader, last[leader])
        error = self._score(last[best]).error
        if gain <= (0 if cost_of(best) < cost_of(leader) else error):
            return 0, finalists
        self._repertoire.promising += (order for order in best if order not in leader)
        self.leader = best
        return max(0, gain - error), finalists

    def _field(self, rivals: list[Plan], known: Sequence[Plan], size: int) -> list[Plan]:
        luck, leader = self._ground.luck, self.leader
        simpler = list(self._repertoire.simpler(leader))
        simpler = luck.sample(simpler, min(len(simpler), size // 6))
        field = dict.fromkeys([*rivals[: size // 3], *simpler])
        for _ in range(3 * size if self._repertoire else 0):
            if len(field) >= size:
                break
            parent = leader if luck.random() < 0.85 else luck.choice(known)
            field[self._repertoire.vary(parent)] = None
        return [plan for plan in field if plan != leader]

    def _play(
        self, tactics: Sequence[Tactics], plans: list[Plan], runs: int
    ) -> dict[Plan, Outcome]:
        outcomes = self._ground.play(tactics, [{self.side: plan} for plan in plans], runs)
        return dict(zip(plans, outcomes, strict=True))

    def _distinct(self, field: list[Plan], so_far: dict[Plan, Outcome]) -> list[Plan]:
        """Of plans that have played the very same battles, only the simplest."""
        by_cost = sorted([*field, self.leader], key=cost_of, reverse=True)
        simplest = {so_far[plan].trace: plan for plan in by_cost}
        return [plan for plan in field if simplest[so_far[plan].trace] == plan]

    def _score(self, outcome: Outcome) -> Score:
        return self._ground.score(outcome, self.side)

    def _worth(self, plan: Plan, outcome: Outcome) -> float:
        return self._score(outcome).merit - cost_of(plan)


def _crossed(best: Plan, before: Plan, runners_up: list[Plan]) -> Iterator[Plan]:
    """The best plan, with what was new in each of the others."""
    for other in runners_up:
        new = [order for order in other if order not in before and order not in best]
        if new and len(new) + len(best) <= MOST_ORDERS:
            yield (*new, *best)
