"""Practice for the thousands of matches of `design`: a few searches, whose plans all may use."""

import dataclasses
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

from plotroom.lab.cases import Case
from plotroom.lab.job import Job
from plotroom.players import Players
from plotroom.practice import Entrant, Practice, Trainer
from plotroom.practice.series import no_surer_than
from plotroom.scenarios.scenario import Scenario

_MOST_KEPT = 4  # of the latest searches, since choosing costs the square of the plans


class Care(Enum):
    """The part of a verdict that a match may spend on choosing among the plans."""

    HEATS = 0.0  # it takes the tactics of a like match
    FINALS = 0.006
    REPORT = 0.025


class Playbook:
    def __init__(self, job: Job[Any], players: Players | None, done: Callable[[], float]) -> None:
        self._job, self._players, self._done = job, players, done
        self._searched: list[Practice] = []
        self._models: list[tuple[Scenario, Case]] = []

    def search(self, scenarios: Sequence[Scenario], part: float) -> None:
        """They share that `part` of a verdict."""

        def drill(trainer: Trainer, entrants: Sequence[Entrant]) -> list[Practice]:
            for entrant in entrants:
                self._searched.append(trainer.practise(entrant, self._like, part / len(entrants)))
            return self._searched[-len(entrants) :]

        entrants = [self._job.entrant(each, self._players) for each in scenarios[:_MOST_KEPT]]
        self._job.practise(entrants, drill, self._done)
        self._models.clear()

    def case(self, scenario: Scenario, model: Scenario, care: Care) -> Case:
        """The `model` differs from the scenario only in one side's force."""
        entrant = self._job.entrant(scenario, self._players)
        if entrant.sides and care is not Care.HEATS:
            return self._choose(entrant, care)
        return Case.untried(entrant).borrowing(self._practice_of(model) if entrant.sides else None)

    def _practice_of(self, model: Scenario) -> Practice | None:
        if not (case := next((case for each, case in self._models if each is model), None)):
            case = self._choose(self._job.entrant(model, self._players), Care.REPORT)
            self._models.append((model, case))
        return case.practice

    def _choose(self, entrant: Entrant, care: Care) -> Case:
        def drill(trainer: Trainer, _: Sequence[Entrant]) -> list[Practice]:
            chosen = trainer.practise(entrant, self._like, care.value, searches=False)
            if not self._searched:
                return [dataclasses.replace(chosen, low=0, high=1, is_finished=False)]
            as_close = min(self._like, key=lambda each: abs(each.score - chosen.score))
            return [no_surer_than(chosen, as_close)]

        (case,) = self._job.practise([entrant], drill, self._done)
        return case

    @property
    def _like(self) -> list[Practice]:
        """A build plays both sides, so either may use the other's plans."""
        latest = self._searched[-_MOST_KEPT:]
        return [*latest, *map(_mirrored, latest)]


def _mirrored(practice: Practice) -> Practice:
    return dataclasses.replace(
        practice,
        tactics=practice.tactics[::-1],
        practised=tuple(1 - side for side in practice.practised),
        score=1 - practice.score,
        low=1 - practice.high,
        high=1 - practice.low,
        challenges=(),
    )
