"""How early a battle is decided, found by playing it on many times from along its way."""

import copy
import dataclasses
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Self

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.batch import Tally
from plotroom.kernel.records import NOBODY
from plotroom.lab.clerk import Watched
from plotroom.lab.intervals import Share
from plotroom.lab.job import Job
from plotroom.lab.measures import score

PAUSES = 6  # parts into which a battle is divided
PLAYOUTS = 40  # from each
DECIDED = 0.9  # the winner's chance, from then on
DESPERATE = 0.25


@dataclass(frozen=True)
class Course:
    """Of one battle that had a winner."""

    rounds: int
    chances: dict[int, list[float]]  # after so many rounds, each camp's. The winner's is first.

    @property
    def decided_after(self) -> int:
        """Rounds."""
        after = self.rounds
        for done in sorted(self.chances, reverse=True):
            if self.chances[done][0] < DECIDED:
                break
            after = done
        return after

    def at(self, part: float) -> list[float]:
        """As they last stood when that part of its rounds had been played."""
        return self.chances[max(done for done in self.chances if done <= part * self.rounds)]


@dataclass(frozen=True)
class Suspense:
    """Of the watched battles that had a winner."""

    decided_after: float  # rounds, on average
    foregone: float  # the share of all rounds that were played after that
    open_to_the_end: Share  # undecided when the winner's chance was last found
    comebacks: Share | None  # of those in which a side led at half way, that it did not win
    great_comebacks: Share  # in which the winner's chance had fallen to `DESPERATE`
    winners_chance: list[float]  # on average, as each of the `PAUSES` begins

    @classmethod
    def of(cls, courses: Sequence[Course]) -> Self:
        runs = len(courses)
        halves = [each.at(0.5) for each in courses]
        led = [own[0] < max(own) for own in halves if own.count(max(own)) == 1]
        rounds = sum(each.rounds for each in courses)
        lows = (min(own[0] for own in each.chances.values()) for each in courses)
        return cls(
            decided_after=fmean(each.decided_after for each in courses),
            foregone=1 - sum(each.decided_after for each in courses) / rounds,
            open_to_the_end=Share.of(sum(c.decided_after == c.rounds for c in courses), runs),
            comebacks=Share.of(sum(led), len(led)) if led else None,
            great_comebacks=Share.of(sum(low <= DESPERATE for low in lows), runs),
            winners_chance=[fmean(c.at(n / PAUSES)[0] for c in courses) for n in range(PAUSES)],
        )


def pauses_in(rounds: int) -> set[int]:
    """After how many of its rounds to look at a battle."""
    return {rounds * part // PAUSES for part in range(1, PAUSES)} - {0}


def course_of(
    job: Job[Any], experiment: Experiment, battle: Watched, at_first: Tally, stage: str
) -> Course | None:
    """`at_first` is of whole battles, which give the chances at the start."""
    if battle.winner == NOBODY:
        return None
    winner = experiment.camps[battle.winner]
    camps = sorted(experiment.contenders, key=lambda camp: camp != winner)

    def playing_on(state: Any) -> Callable[[], Tally]:
        table: Any = experiment.table
        rest = copy.copy(experiment)
        orders = dataclasses.replace(table.orders, pinned=battle.books)
        rest.start, rest.table = state, dataclasses.replace(table, orders=orders)
        rest.seed = job.fresh_seed()
        return functools.partial(job.executor.player(rest), 0, PLAYOUTS)

    tallies = [at_first, *job.gather(map(playing_on, battle.states.values()), stage)]
    chances = ([score(experiment, c, each).total / each.runs for c in camps] for each in tallies)
    return Course(battle.rounds, dict(zip([0, *battle.states], chances, strict=True)))
