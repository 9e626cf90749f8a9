"""A tally in the users' terms."""

import bisect
import heapq
import itertools
import math
from dataclasses import dataclass

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.batch import Tally
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import AnyGame
from plotroom.kernel.outline import DRAW
from plotroom.lab.intervals import Mean, Share

_USUAL_LENGTHS = 6


@dataclass(frozen=True)
class EndingShare(Share):
    outcome: str
    ending: str


@dataclass(frozen=True)
class Length(Mean):
    """In rounds."""

    median: int
    shortest: int
    longest: int
    counts: dict[int, int]

    def bars(self, most: int) -> dict[int, int]:
        """The counts in at most so many equal spans, by the first round of each. If battles tend
        to end every so many rounds, as wars do each quarter, a span is a whole number of those."""
        usual = heapq.nlargest(_USUAL_LENGTHS, self.counts, key=self.counts.__getitem__)
        period = math.gcd(*usual) if len(usual) == _USUAL_LENGTHS else 1
        span = ((self.longest - self.shortest) // most // period + 1) * period
        starts = range(self.shortest, self.longest + 1, span)
        return {n: sum(self.counts.get(n + k, 0) for k in range(span)) for n in starts}


@dataclass(frozen=True)
class UnitLosses:
    side: str
    unit: str
    count: int
    per_battle: dict[str, Mean]  # by the game's kinds of loss


@dataclass(frozen=True)
class PlaceChances:
    place: str
    chances: dict[str, Share]  # by the game's kinds of fortune


def _by_outcome(tally: Tally, cast: Cast) -> dict[str, list[int]]:
    draws, *wins = tally.endings
    return dict(zip([*cast.sides, DRAW], [*wins, draws], strict=True))


def outcomes(tally: Tally, cast: Cast) -> dict[str, Share]:
    rows = _by_outcome(tally, cast)
    return {outcome: Share.of(sum(counts), tally.runs) for outcome, counts in rows.items()}


def possible_outcomes(tally: Tally, experiment: Experiment) -> dict[str, Share]:
    """An ally has no wins of its own."""
    found, others = outcomes(tally, experiment.cast), allies(experiment)
    return {name: share for name, share in found.items() if name not in others}


def allies(experiment: Experiment) -> dict[str, str]:
    """Each side that shares another's wins, and that other."""
    names, camps = experiment.cast.sides, enumerate(experiment.camps)
    return {names[side]: names[camp] for side, camp in camps if camp != side}


def endings(tally: Tally, cast: Cast, game: AnyGame) -> list[EndingShare]:
    return [
        EndingShare(**vars(Share.of(count, tally.runs)), outcome=outcome, ending=ending.key)
        for outcome, counts in _by_outcome(tally, cast).items()
        for ending in game.endings
        if (count := counts[ending])
    ]


def length(tally: Tally) -> Length:
    counts = {rounds: count for rounds, count in enumerate(tally.lengths) if count}
    total = sum(rounds * count for rounds, count in counts.items())
    squares = sum(rounds**2 * count for rounds, count in counts.items())
    median = bisect.bisect_left(list(itertools.accumulate(tally.lengths)), tally.runs / 2)
    mean = vars(Mean.of(total, squares, tally.runs))
    return Length(**mean, median=median, shortest=min(counts), longest=max(counts), counts=counts)


def losses(tally: Tally, cast: Cast, game: AnyGame) -> list[UnitLosses]:
    def mean(group: int, kind: int) -> Mean:
        cell = group * len(game.losses) + kind
        return Mean.of(tally.totals[cell], tally.squares[cell], tally.runs)

    return [
        UnitLosses(
            side=cast.sides[group.side],
            unit=group.name,
            count=group.count,
            per_battle={kind.key: mean(number, kind) for kind in game.losses},
        )
        for number, group in enumerate(cast.groups)
    ]


def places(tally: Tally, cast: Cast, game: AnyGame) -> list[PlaceChances]:
    def share(place: int, fortune: int) -> Share:
        return Share.of(tally.totals[tally.losses.cell_of(place, fortune)], tally.runs)

    return [
        PlaceChances(name, {fortune.key: share(place, fortune) for fortune in game.fortunes or ()})
        for place, name in enumerate(cast.places if game.fortunes else ())
    ]
