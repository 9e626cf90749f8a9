"""Practice as the lab asks for it: for one scenario, for a series, or for one side alone."""

import dataclasses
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

_SEARCHED_POINTS = 3  # of a series
_SERIES_SEARCH, _SERIES_CHOICE = 2.4, 1.0  # in verdicts: for the searches, and for all the rest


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

    def practise_series(self, entrants: Sequence[Entrant]) -> list[Practice]:
        """For like scenarios in their natural order, at the cost of about four.

        A few are searched in. Then every one chooses among all the plans that those have found.
        """
        if len(entrants) == 1:
            return [self.practise(entrants[0])]
        count = min(len(entrants), _SEARCHED_POINTS)
        places = sorted({round(n * (len(entrants) - 1) / (count - 1)) for n in range(count)})
        searched: dict[int, Practice] = {}
        for place in sorted(places, key=lambda place: abs(2 * place - len(entrants))):
            part = min(1, _SERIES_SEARCH / count)
            searched[place] = self.practise(entrants[place], list(searched.values()), part)
        like, part = list(searched.values()), min(0.15, _SERIES_CHOICE / len(entrants))
        return [
            _no_surer_than(
                self.practise(entrant, like, part, searches=False),
                searched[min(searched, key=lambda other: abs(other - place))],
            )
            for place, entrant in enumerate(entrants)
        ]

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


def _no_surer_than(chosen: Practice, searched: Practice) -> Practice:
    """Choosing among known plans cannot see what a search would still gain, so borrow that."""
    low = max(0, min(chosen.low, chosen.score - (searched.score - searched.low)))
    high = min(1, max(chosen.high, chosen.score + (searched.high - searched.score)))
    if not searched.is_finished:
        low, high = 0, 1
    return dataclasses.replace(chosen, low=low, high=high, is_finished=searched.is_finished)
