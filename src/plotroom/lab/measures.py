"""All that can be measured of a series of battles, by name."""

import functools
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.batch import Tally
from plotroom.kernel.errors import InputError, unknown
from plotroom.kernel.schema import fold
from plotroom.lab.event_counts import EventCounts
from plotroom.lab.intervals import Sums
from plotroom.lab.scheduler import Trial
from plotroom.reports.figures import Estimate

EVENT = "event."
STALEMATE = 0.9  # a share of draws so high that a score near even says nothing of the sides


@dataclass(frozen=True)
class Measure:
    name: str
    label: str
    sums: Callable[[Tally], Sums]
    is_share: bool = False
    even: float | None = None  # what it would be if no side had the advantage
    side: int | None = None  # whose score or wins it is

    def estimate(self, tally: Tally) -> Estimate:
        sums = self.sums(tally)
        return sums.as_share() if self.is_share else sums.as_mean()


def score(experiment: Experiment, side: int, tally: Tally) -> Sums:
    """1 for a win. The sides share a draw equally, and allies count as one."""
    wins, draws = sum(tally.endings[experiment.camps[side] + 1]), sum(tally.endings[0])
    sides = len(experiment.contenders)
    return Sums(wins + draws / sides, wins + draws / sides**2, tally.runs)


def score_of(trial: Trial, side: int = 0) -> Estimate:
    """With the interval of the dice alone."""
    return score(trial.experiment, side, trial.tally).as_share()


def share_drawn(tally: Tally) -> float:
    return sum(tally.endings[0]) / tally.runs


def draw_counts(sides: Collection[int]) -> str:
    """What a draw is worth, in scenarios with these numbers of sides."""
    return "A draw counts as half." if set(sides) == {2} else "The sides share a draw equally."


def headlines(experiment: Experiment) -> Iterator[Measure]:
    """Each side's score, unless the first's tells it; each outcome; and the length."""
    sides, rounds = experiment.contenders, f"{experiment.scenario.game.round_name}s"
    yield from (score_measure(experiment, side) for side in (sides if len(sides) > 2 else [0]))
    yield from (_wins(experiment, side) for side in sides)
    yield Measure("draws", "draws", functools.partial(_outcome, -1), True)
    yield Measure("rounds", rounds, _length)


def details(experiment: Experiment) -> Iterator[Measure]:
    """Each ending, each side's losses, and any events that were counted."""
    for ending in experiment.scenario.game.endings:
        sums = functools.partial(_ending, ending)
        yield Measure(f"ending.{ending.key}", f"ending: {ending.words}", sums, True)
    yield from _losses(experiment, by_unit=False)
    for place, event in enumerate(experiment.events if isinstance(experiment, EventCounts) else ()):
        sums = functools.partial(_event, place)
        yield Measure(EVENT + event, f"event: {event.replace('_', ' ')}", sums)


def find_measures(experiment: Experiment, names: Sequence[str]) -> list[Measure]:
    """A name that starts with no side's is taken to be the first side's."""
    if not names:
        return []
    sides = range(len(experiment.cast.sides))
    scores = (measure(experiment, side) for side in sides for measure in (score_measure, _wins))
    every = [*headlines(experiment), *scores, *details(experiment), *_losses(experiment, True)]
    by_name = {fold(measure.name): measure for measure in every}
    found = []
    for name in names:
        measure = by_name.get(fold(name)) or by_name.get(fold(f"{experiment.cast.sides[0]}.{name}"))
        if measure is None:
            raise InputError(
                f"--measure: {unknown('measure', name, (each.name for each in every))} There are "
                "SIDE.score, SIDE.wins, draws, rounds, ending.NAME, event.NAME, SIDE.LOSS and "
                f"SIDE.UNIT.LOSS, for {', '.join(k.key for k in experiment.scenario.game.losses)}."
            )
        found.append(measure)
    return found


def score_measure(experiment: Experiment, side: int) -> Measure:
    name, sums = experiment.cast.sides[side], functools.partial(score, experiment, side)
    even = 1 / len(experiment.contenders)
    return Measure(f"{name}.score", f"{name} score", sums, True, even, side)


def _wins(experiment: Experiment, side: int) -> Measure:
    name, sums = experiment.cast.sides[side], functools.partial(_outcome, experiment.camps[side])
    even = 1 / len(experiment.contenders)
    return Measure(f"{name}.wins", f"{name} wins", sums, True, even, side)


def _losses(experiment: Experiment, by_unit: bool) -> Iterator[Measure]:
    cast, kinds = experiment.cast, experiment.scenario.game.losses
    owners = defaultdict(list)
    for number, group in enumerate(cast.groups):
        owners[cast.sides[group.side], *[group.name] * by_unit].append(number)
    for owner, groups in owners.items():
        for kind in kinds:
            sums = functools.partial(_cells, [group * len(kinds) + kind for group in groups])
            yield Measure(".".join([*owner, kind.key]), " ".join([*owner, kind.words]), sums)


def _outcome(winner: int, tally: Tally) -> Sums:
    count = sum(tally.endings[winner + 1])
    return Sums(count, count, tally.runs)


def _ending(ending: int, tally: Tally) -> Sums:
    count = sum(counts[ending] for counts in tally.endings)
    return Sums(count, count, tally.runs)


def _event(place: int, tally: Tally) -> Sums:
    return _cells([len(tally.losses.amounts) + place], tally)


def _length(tally: Tally) -> Sums:
    counts = [(rounds, count) for rounds, count in enumerate(tally.lengths) if count]
    return Sums(sum(r * n for r, n in counts), sum(r * r * n for r, n in counts), tally.runs)


def _cells(cells: Sequence[int], tally: Tally) -> Sums:
    """Several cells are taken to rise and fall together, which can only widen an interval."""
    runs, total = tally.runs, sum(tally.totals[cell] for cell in cells)
    spread = sum(math.sqrt(runs * tally.squares[cell] - tally.totals[cell] ** 2) for cell in cells)
    return Sums(total, (spread**2 + total**2) / runs, runs)
