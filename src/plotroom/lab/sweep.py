"""Vary one or two values, and measure the battles at every point."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import fold
from plotroom.lab.axes import (
    ONE_OR_TWO,
    Values,
    read_axes,
    spell_point,
    varied,
)
from plotroom.lab.cases import Case
from plotroom.lab.event_counts import COUNTABLE, EventCounts
from plotroom.lab.examination import examine_series
from plotroom.lab.grid import practise_grid
from plotroom.lab.intervals import EVEN
from plotroom.lab.job import Budget, Job
from plotroom.lab.measures import EVENT, Measure, find_measures, headlines, score_of
from plotroom.lab.memory_limit import MOST_UNITS_HELD, over_memory_limit, units_held
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.scheduler import Trial
from plotroom.lab.sweep_result import Point, ShownMeasure, Sweep
from plotroom.players import Players
from plotroom.practice import Entrant
from plotroom.reports.figures import Estimate
from plotroom.scenarios.scenario import Scenario, Source, load

_POINTS = "--vary: the points"
_POINTS_SAMPLED = 12


def sweep(
    scenario: Source,
    vary: Mapping[str, Values] | Sequence[tuple[str, Values]],
    *,
    measures: Sequence[str] = (),
    runs: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    players: Players | None = None,
    practice: int | str | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Sweep:
    """Play `runs` battles at each value, or pair of values, of the paths in `vary`.

    The outcomes, the length and the first side's score are always measured. `measures` names
    others, and those to show. The sides practise as for `odds`, at the cost of up to four of its
    verdicts. Ctrl-C raises `Interrupted`.
    """
    scenario, budget = load(scenario), Budget(runs, seconds)
    job: Job[Sweep] = Job(seed, workers, cluster, progress, practice)
    if not vary:
        raise InputError(ONE_OR_TWO)
    read = read_axes(scenario, vary)
    axes, settings = read.values, read.points
    seats = job.entrant(scenario, players).seats
    counts_events = any(fold(name).startswith(EVENT) for name in measures)
    if counts_events and not set(seats) <= set(COUNTABLE):
        raise InputError("--measure: events are counted only under doctrine and random play.")
    kind, names = EventCounts if counts_events else Experiment, measures or ["score"]
    shown = find_measures(kind(scenario, seats, job.seed), names)

    _check_memory_first(scenario, settings)
    points = _Points(job, kind, measures)
    for number, values in enumerate(settings, 1):
        job.preparing(f"setting up point {number:,} of {len(settings):,}")
        points.add(job.entrant(varied(scenario, values), players), scenario.sides)

    job.inquire("sweep", [scenario], players, vary=read.typed, measures=list(measures))

    def report(stopped_by: Stop) -> Sweep | None:
        if not job.battles:
            return None
        return Sweep(
            scenario=scenario.name,
            title=scenario.title,
            house_rules=scenario.house_rules,
            axes=axes,
            shown=[ShownMeasure(each.name, each.label, each.is_share, each.even) for each in shown],
            points=[points.measured(*each) for each in enumerate(settings)],
            runs=max(trial.tally.runs for trial in points.trials),
            **job.facts(stopped_by, points.cases),
        )

    def play() -> Stop:
        stopped_by = points.play(list(map(len, axes.values())), budget)
        trials = dict(zip(map(spell_point, settings), points.trials, strict=True))
        closest = min(trials, key=lambda name: abs(score_of(trials[name]).value - EVEN))
        experiments = {name: trial.experiment for name, trial in trials.items()}
        examine_series(job, trials[closest].tally.runs, experiments, closest)
        return stopped_by

    return job.conduct(play, report)


class _Points:
    def __init__(self, job: Job[Sweep], kind: type[Experiment], measures: Sequence[str]) -> None:
        self._job, self._kind, self._measures = job, kind, measures
        self.cases: list[Case] = []
        self.trials: list[Trial] = []
        self._by_doctrine: list[Trial] = []
        self._held = 0

    def add(self, entrant: Entrant, sides: list[str]) -> None:
        self.cases.append(Case.untried(entrant))
        experiment = self.cases[-1].experiment(self._job.seed, self._kind)
        self.trials.append(Trial(experiment))
        if experiment.cast.sides != sides:
            raise InputError("--vary: a side cannot be renamed.")
        find_measures(experiment, self._measures)  # a point might lack a unit
        self._job.warnings += experiment.cast.warnings
        self._held += units_held(experiment.cast)
        if self._held > MOST_UNITS_HELD:
            raise over_memory_limit(_POINTS)

    def play(self, shape: list[int], budget: Budget) -> Stop:
        job, entrants = self._job, [case.entrant for case in self.cases]
        if not any(entrant.sides for entrant in entrants):
            return job.refine(self.trials, budget)
        job.glance(entrants[len(entrants) // 2], basis="at the middle point, by doctrine alone")
        job.compile([self.trials[0].experiment])  # now, so that Ctrl-C in practice need not wait
        self.cases = practise_grid(job, entrants, shape)
        with job.off_the_clock():
            for number, case in enumerate(self.cases):
                self.trials[number] = Trial(case.experiment(job.seed, self._kind))
        stopped_by = job.refine(self.trials, budget)
        alone, runs = [case.by_doctrine() for case in self.cases], self.trials[0].tally.runs
        self._by_doctrine = job.aside(alone, runs, "doctrine alone")
        return stopped_by

    def measured(self, number: int, values: dict[str, Any]) -> Point:
        case, trial = self.cases[number], self.trials[number]
        experiment, tally = trial.experiment, trial.tally
        if not tally.runs:
            return Point(values, 0, {})

        def estimate(measure: Measure) -> Estimate:
            found, side = measure.estimate(tally), measure.side
            return found if side is None else case.doubt(experiment, side).widen(found)

        wanted = [*headlines(experiment), *find_measures(experiment, self._measures)]
        return Point(
            values,
            tally.runs,
            {measure.name: estimate(measure) for measure in wanted},
            case.tactics,
            case.range(experiment, 0, score_of(trial)),
            score_of(self._by_doctrine[number]) if self._by_doctrine else None,
        )


def _check_memory_first(scenario: Scenario, settings: list[dict[str, Any]]) -> None:
    """Setting up a million units takes seconds, so judge first by the least of a few points."""
    others = Random(0).sample(settings, min(_POINTS_SAMPLED, len(settings)))
    sample = (varied(scenario, values) for values in (settings[0], settings[-1], *others))
    totals = (units_held(each.set_up()[1]) * len(settings) for each in sample)
    if all(held > MOST_UNITS_HELD for held in totals):
        raise over_memory_limit(_POINTS)
