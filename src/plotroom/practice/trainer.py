"""Practice as the lab asks for it: for one scenario, or for one side alone."""

from collections.abc import Callable, Mapping, Sequence

from plotroom.experiments.executors import Executor, PlainExecutor
from plotroom.players.tactics import Tactics, orders_that_fit
from plotroom.practice import memory
from plotroom.practice.coach import Coach
from plotroom.practice.effort import LEAST_BATTLES, Effort
from plotroom.practice.entrant import Entrant
from plotroom.practice.ground import Ground
from plotroom.practice.reply import Replier
from plotroom.practice.result import Plan, Practice
from plotroom.practice.scouting import GLANCE, STUDY, Look

SEED = 0
"""Practice has dice of its own, so that a verdict's tactics do not change with its seed."""


class Trainer:
    """`watch` is called often, and may raise to stop it. `announce` is called before a compile."""

    def __init__(
        self,
        executor: Executor,
        effort: Effort,
        watch: Callable[["Trainer"], None] = lambda trainer: None,
        announce: Callable[[], None] = lambda: None,
    ) -> None:
        self._executor, self._effort = executor, effort
        self._watch, self._announce = watch, announce
        self._ground: Ground | None = None
        self._coach: Coach | None = None
        self._replier: Replier | None = None
        self._budget = 1
        self._earlier_battles = 0
        self._parts_done = self._part = 0.0
        self.entrant: Entrant | None = None  # the present one
        self.finished: list[tuple[Entrant, Practice]] = []

    @property
    def battles(self) -> int:
        """All that it has played."""
        return self._earlier_battles + (self._ground.battles if self._ground else 0)

    @property
    def done(self) -> float:
        """How far the present scenario has got, from 0 to 1."""
        return min(1, self._ground.spent / self._budget) if self._ground else 0

    @property
    def verdicts(self) -> float:
        """How much it has done, counting a whole practice of one scenario as 1."""
        return self._parts_done + self._part * self.done

    def so_far(self) -> Practice | None:
        return self._coach.so_far() if self._coach else None

    def best_so_far(self) -> Plan:
        return self._replier.leader if self._replier else ()

    def practise(
        self,
        entrant: Entrant,
        like: Sequence[Practice] = (),
        part: float = 1,
        searches: bool = True,
    ) -> Practice:
        """With a `part` of the effort. The plans found in `like` scenarios give it a start; if it
        does not search, it only chooses among them."""
        ground, effort = (
            self._open(entrant, SEED, STUDY if searches else GLANCE),
            self._effort * part,
        )
        self._part = part
        known = {side: _plans_that_fit(ground, side, like) for side in entrant.sides}
        is_plain = isinstance(self._executor, PlainExecutor)
        key = memory.key_for(ground, known, effort, searches, is_plain)
        if not (practice := memory.recall(key)):
            practice = self._coached(ground, known, effort, searches)
            memory.remember(key, practice)
        self._parts_done, self._part = self._parts_done + part, 0
        self.finished.append((entrant, practice))
        return practice

    def scores_with(self, entrant: Entrant, like: Practice | None) -> list[float]:
        """Each side's, from a few battles with the tactics of a like scenario, or with doctrine."""
        ground = self._open(entrant, SEED, GLANCE)
        self._ready(ground, self._effort)
        tactics = list(ground.written)
        for side in entrant.sides:
            mixture = like.tactics[side] if like and side in like.practised else ((1.0, ()),)
            glossary = ground.glossaries[side]
            tactics[side] = [(share, orders_that_fit(plan, glossary)) for share, plan in mixture]
        (outcome,) = ground.play(tactics, [{}], max(4, min(200, self._budget // 400)))
        return [ground.score(outcome, side).share for side in range(len(tactics))]

    def exploit(
        self, entrant: Entrant, side: int, tactics: Sequence[Tactics] | None, seed: int
    ) -> tuple[Ground, Plan]:
        """A side's best plan against those tactics, or else against the others as written.

        `best_so_far` has it meanwhile. The ground is there to measure it on, with fresh dice.
        """
        ground = self._open(entrant, seed)
        self._ready(ground, self._effort)
        tactics = tactics or ground.written
        self._replier = Replier(ground, side)
        known = list(dict.fromkeys([*(tuple(plan) for _, plan in tactics[side]), ()]))
        return ground, self._replier.reply(tactics, known, self._budget / 2).plan

    def _open(self, entrant: Entrant, seed: int, look: Look = STUDY) -> Ground:
        self._earlier_battles, self._coach = self.battles, None
        scenario, seats, _ = self.entrant = entrant
        self._ground = Ground(
            scenario, seats, self._executor, seed, lambda: self._watch(self), look
        )
        return self._ground

    def _ready(self, ground: Ground, effort: Effort) -> None:
        self._executor.compile(ground.experiment, self._announce)
        self._budget = max(1, effort.battles_on(ground))

    def _coached(
        self, ground: Ground, known: Mapping[int, Sequence[Plan]], effort: Effort, searches: bool
    ) -> Practice:
        self._ready(ground, effort)
        self._coach = coach = Coach(ground, known, self._budget)
        if searches and self._budget < LEAST_BATTLES:
            return coach.give_up()
        return coach.practise() if searches else coach.choose_among_known()


def _plans_that_fit(ground: Ground, side: int, like: Sequence[Practice]) -> list[Plan]:
    plans = (plan for each in like if side in each.practised for plan in each.plans_of(side))
    return list(
        dict.fromkeys(tuple(orders_that_fit(plan, ground.glossaries[side])) for plan in plans)
    )
