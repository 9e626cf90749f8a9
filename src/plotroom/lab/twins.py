"""One battle twice: with a rule, and on the same dice without it."""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

from plotroom.experiments.experiment import Experiment
from plotroom.lab.rule_use import RuleUse
from plotroom.referee.log import Entry
from plotroom.referee.recording import Recording


class Parting(NamedTuple):
    """The two logs: what they share, and what each has from the phase in which they part."""

    shared: list[Entry]
    used: list[Entry]
    undone: list[Entry]


@dataclass(frozen=True)
class Twins:
    use: RuleUse
    battle: int
    used: Experiment
    undone: Experiment

    def tell(self) -> Parting:
        return parting(*(_recording(each, self.battle).log for each in (self.used, self.undone)))


def parting(used: list[Entry], undone: list[Entry]) -> Parting:
    pairs = zip(used, undone, strict=False)
    alike = sum(1 for _ in itertools.takewhile(lambda pair: pair[0].text == pair[1].text, pairs))
    last = used[min(alike, len(used) - 1)]
    start = next(n for n, e in enumerate(used) if (e.round, e.phase) == (last.round, last.phase))
    return Parting(used[:start], used[start:], undone[start:])


def _recording(experiment: Experiment, battle: int) -> Recording:
    tactics = experiment.tactics if experiment.orders else None
    return Recording(experiment.scenario, experiment.seats, experiment.seed, battle, tactics)
