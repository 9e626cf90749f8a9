"""Like scenarios, at the cost of a few: some are searched in, and the rest choose among the plans
that those have found."""

import dataclasses
import math
from collections.abc import Sequence

from plotroom.practice.entrant import Entrant
from plotroom.practice.result import Practice
from plotroom.practice.trainer import Trainer

Place = tuple[float, ...]
"""A scenario's, along each axis of its series, from 0 to 1."""

SEARCHES = 3
SEARCHING, CHOOSING = 2.4, 1.0  # in verdicts, for the whole series

_MOST_CHOOSING = 0.15  # in verdicts, for one scenario
_ROUT = 0.02  # the chance that is allowed to a side that has never won


class Series:
    def __init__(self, trainer: Trainer) -> None:
        self._trainer = trainer
        self.searched: dict[Place, Practice] = {}

    def guess(self, entrant: Entrant, place: Place) -> list[float]:
        """Each side's score, roughly, with the nearest tactics that have been found."""
        return self._trainer.scores_with(entrant, self._nearest(place) if self.searched else None)

    def search(self, entrant: Entrant, place: Place, part: float = SEARCHING / SEARCHES) -> None:
        self.searched[place] = self._trainer.practise(entrant, list(self.searched.values()), part)

    def choose(self, entrant: Entrant, place: Place, among: int) -> Practice:
        """For one of so many scenarios. It is no surer than the searches that are most like it."""
        like, part = list(self.searched.values()), min(_MOST_CHOOSING, CHOOSING / among)
        chosen = self._trainer.practise(entrant, like, part, searches=False)
        as_close = min(like, key=lambda each: abs(each.score - chosen.score))
        return no_surer_than(no_surer_than(chosen, self._nearest(place)), as_close)

    def _nearest(self, place: Place) -> Practice:
        return self.searched[min(self.searched, key=lambda other: math.dist(other, place))]


def practise_series(
    trainer: Trainer, entrants: Sequence[Entrant], places: Sequence[Place] = ()
) -> list[Practice]:
    """Without `places`, the scenarios lie along one axis, in order.

    Tactics matter most where the fight is close, so each search goes to a close one that is far
    from those before.
    """
    if len(entrants) == 1:
        return [trainer.practise(entrants[0])]
    places = places or [(n / (len(entrants) - 1),) for n in range(len(entrants))]
    series, unsearched = Series(trainer), dict(zip(places, entrants, strict=True))

    def interest(place: Place) -> float:
        score = series.guess(unsearched[place], place)[0]
        gap = min((math.dist(place, other) for other in series.searched), default=1)
        return (_ROUT + score * (1 - score)) * math.sqrt(gap)

    count = min(len(entrants), SEARCHES)
    for _ in range(count):
        place = max(unsearched, key=interest)
        series.search(unsearched.pop(place), place, min(1, SEARCHING / count))
    return [series.choose(*each, len(entrants)) for each in zip(entrants, places, strict=True)]


def no_surer_than(chosen: Practice, searched: Practice) -> Practice:
    """Choosing among known plans cannot see what a search would still gain, so borrow that."""
    if not searched.is_finished:
        return dataclasses.replace(chosen, low=0, high=1, is_finished=False)
    low, high = (_moved(chosen.score, searched.score, end) for end in (searched.low, searched.high))
    return dataclasses.replace(chosen, low=min(chosen.low, low), high=max(chosen.high, high))


def _moved(score: float, before: float, after: float) -> float:
    """By as many points, or by as much in the odds if that is less: a rout is hard to turn."""

    def odds(share: float) -> float:
        share = min(max(share, _ROUT), 1 - _ROUT)
        return share / (1 - share)

    changed = odds(score) * odds(after) / odds(before)
    by_odds = changed / (1 + changed) - odds(score) / (1 + odds(score))
    return min(max(score + min(after - before, by_odds, key=abs), 0), 1)
