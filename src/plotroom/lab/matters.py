"""What matters here? Take one step in each rule and unit value, and see how far the score moves."""

import functools
import operator
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.schema import fold
from plotroom.lab.axes import is_number
from plotroom.lab.cases import Case
from plotroom.lab.examination import Examination, Exhibit, under
from plotroom.lab.job import Budget, Job
from plotroom.lab.ledger import Ledger, change_in, keep_ledgers, shared_ends
from plotroom.lab.matters_result import Influence, Matters, StepTaken
from plotroom.lab.measures import score_measure, score_of
from plotroom.lab.memory_limit import MOST_UNITS_HELD, over_memory_limit, units_held
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.scheduler import Quota, Trial
from plotroom.lab.steps import Step, steps_from
from plotroom.players import Players
from plotroom.practice import Entrant, Practice, Trainer
from plotroom.reports.figures import Estimate
from plotroom.scenarios.rulebook import Provenance, default_rules, rulebook_of
from plotroom.scenarios.scenario import Scenario, Source, load
from plotroom.scenarios.values import Value, values_of

RUNS, SECONDS = 20_000, 30
MOST_STEPS = 2_000
SCREENING = 100  # battles. A step that changes none of them is played no further.
MOST_PRACTISED, PRACTICE = 3, 0.4  # of the rules, and of the unit values; the verdicts for each


def matters(
    scenario: Source,
    *,
    side: str | None = None,
    only: Sequence[str] = (),
    runs: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    players: Players | None = None,
    practice: int | str | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Matters:
    """Rank the rules and unit values by how far one step in each moves the score of `side`.

    Every step is played on the same dice, with the tactics that the sides found for the scenario
    as given. They then practise the few that moved it most. `only` has `rules`, `units`, `assumed`
    or words in paths, and keeps the values that fit any. Ctrl-C raises `Interrupted`.
    """
    scenario, budget = load(scenario), Budget.usually(runs, seconds, (RUNS, SECONDS))
    number = 0 if side is None else scenario.side_number(side)
    job: Job[Matters] = Job(seed, workers, cluster, progress, practice)
    entrant = job.entrant(scenario, players)
    if any(player.searches for player in entrant.seats):
        raise InputError("--player: `search` is too slow for so many cases. Try `practised`.")
    job.inquire("matters", [scenario], players, side=side, only=list(only))
    ranking = _Ranking(job, entrant, number, _chosen(scenario, only))
    return job.conduct(lambda: ranking.run(budget), ranking.report)


def _chosen(scenario: Scenario, only: Sequence[str]) -> list[Value]:
    def fits(value: Value, word: str) -> bool:
        is_ours = value.provenance in (Provenance.ASSUMED, Provenance.RECALLED)
        kinds = {"rules": not value.owner, "units": bool(value.owner), "assumed": is_ours}
        if fold(word) in kinds:
            return kinds[fold(word)] and is_in_use(value)
        return fold(word) in fold(value.path)

    def is_in_use(value: Value) -> bool:
        """Not if it is 0 for every unit, as damage usually is."""
        return not value.owner or value.name in given

    values = [each for each in values_of(scenario) if not each.owner or is_number(each.value)]
    given = {each.name for each in values if each.owner and each.value}
    for word in only:
        if not any(fits(value, word) for value in values):
            raise InputError(
                f"--only: no value has {quote(word)} in its path. Try rules, units or assumed."
            )
    return [each for each in values if any(fits(each, word) for word in only or ("rules", "units"))]


@dataclass(eq=False)
class _Probe:
    value: Value
    step: Step
    scenario: Scenario
    ledger: Ledger | None = None  # if it has changed any battle
    practised: Estimate | None = None


class _Ranking:
    def __init__(self, job: Job[Matters], entrant: Entrant, side: int, values: list[Value]) -> None:
        self.job, self.case, self.side, self.values = job, Case.untried(entrant), side, values
        self.given: Ledger | None = None
        steps = [(value, step) for value in values for step in steps_from(value)]
        if len(steps) > MOST_STEPS:
            raise InputError(
                f"{len(steps):,} steps are over the limit of {MOST_STEPS:,}. Keep to some of the "
                "values, such as only the rules (--only rules)."
            )
        if len(steps) * units_held(entrant.scenario.set_up()[1]) > MOST_UNITS_HELD:
            raise over_memory_limit("--only: the steps")
        self.probes = [probe for each in steps if (probe := self._probe(*each))]

    def _probe(self, value: Value, step: Step) -> _Probe | None:
        self.job.preparing(f"setting up {value.path}")
        try:
            stepped = load(self.case.entrant.scenario, set={value.path: step.to})
        except InputError:
            return None
        return _Probe(value, step, stepped)

    def run(self, budget: Budget) -> Stop:
        job, entrant = self.job, self.case.entrant
        (self.case,) = job.practise([entrant])
        with job.off_the_clock():
            given = self.case.experiment(job.seed)
            job.warnings += given.cast.warnings
            self._screen(given)
        self.given, job.stage = self._ledger(given), "stepping each value"
        stopped_by = keep_ledgers(job, self._ledgers, budget)
        if entrant.sides and not job.is_stopping:
            self._practise(self.given.tally.runs)
        Examination(job, self.given.tally.runs).of_rules([Exhibit(given)])
        return stopped_by

    def _screen(self, given: Experiment) -> None:
        usual = Trial(given)
        self.job.stage = "finding the values that change any battle"
        for number, probe in enumerate(self.probes):
            trial = Trial(under(probe.scenario, given))
            quotas = [Quota(usual, SCREENING), Quota(trial, SCREENING)]
            self.job.play(quotas, functools.partial(operator.truediv, number, len(self.probes)))
            if _sums(trial) != _sums(usual):
                probe.ledger = self._ledger(trial.experiment)
        self.job.battles = 0  # these are played again

    def _ledger(self, experiment: Experiment) -> Ledger:
        return Ledger(experiment, [score_measure(experiment, self.side)])

    @property
    def _ledgers(self) -> list[Ledger]:
        return list(filter(None, [self.given, *(probe.ledger for probe in self.probes)]))

    def _changes(self) -> dict[_Probe, Estimate]:
        assert self.given
        (name,), ends = self.given.measures, shared_ends(self._ledgers)
        claims = len(self._ledgers) - 1
        return {
            probe: change_in(probe.ledger, self.given, name, ends, claims)
            for probe in self.probes
            if probe.ledger
        }

    def _practise(self, runs: int) -> None:
        """Old tactics may suit a step badly, and so make it seem to matter more than it does."""
        job, changes = self.job, self._changes()
        largest: dict[str, _Probe] = {}
        for probe in sorted(changes, key=lambda each: -abs(changes[each].value)):
            if changes[probe].side_of(0):
                largest.setdefault(probe.value.path, probe)
        rules, units = ([p for p in largest.values() if bool(p.value.owner) == u] for u in (0, 1))
        probes = rules[:MOST_PRACTISED] + units[:MOST_PRACTISED]
        like = [self.case.practice] if self.case.practice else []

        def drill(trainer: Trainer, entrants: Sequence[Entrant]) -> list[Practice]:
            return [trainer.practise(entrant, like, PRACTICE) for entrant in entrants]

        entrants = [self.case.entrant._replace(scenario=probe.scenario) for probe in probes]
        cases = job.practise(entrants, drill, 1 + PRACTICE * len(probes))
        trials = job.aside(cases, 4 * runs, "the largest steps, after practice")
        for probe, case, trial in zip(probes, cases, trials, strict=True):
            doubt = case.doubt(trial.experiment, self.side)
            probe.practised = doubt.widen(score_of(trial, self.side))

    def report(self, stopped_by: Stop) -> Matters | None:
        if not (self.given and (ends := shared_ends(self._ledgers))):
            return None
        scenario, experiment = self.case.entrant.scenario, self.given.experiment
        steps: dict[tuple[int, str], list[StepTaken]] = defaultdict(list)
        places = {value.path: place for place, value in enumerate(self.values)}
        for probe, change in self._changes().items():
            taken = StepTaken(probe.step.label, change, probe.practised)
            steps[places[probe.value.path], probe.step.part].append(taken)
        house = rulebook_of(scenario.game).changed(
            scenario.outline.rules, default_rules(scenario.game)
        )
        influences = [
            _influence(self.values[place], part, own, house) for (place, part), own in steps.items()
        ]
        live = {self.values[place].path for place, _ in steps}
        stepped = {probe.value.path for probe in self.probes}
        score = score_of(self.given, self.side)
        return Matters(
            scenario=scenario.name,
            title=scenario.title,
            house_rules=scenario.house_rules,
            side=scenario.sides[self.side],
            sides=len(experiment.contenders),
            score=score,
            range=self.case.range(experiment, self.side, score),
            tactics=self.case.tactics,
            influences=sorted(influences, key=lambda each: -abs(each.largest.change.value)),
            idle=[path for path in places if path in stepped - live],
            not_stepped=[path for path in places if path not in stepped],
            screened=SCREENING,
            runs=ends[-1],
            **self.job.facts(stopped_by, [self.case]),
        )


def _influence(value: Value, part: str, steps: list[StepTaken], house: list[str]) -> Influence:
    origin = value.provenance.key if value.provenance is not None else "scenario"
    return Influence(
        path=value.path,
        part=part,
        value=value.value,
        origin="house rule" if value.path in house else "unit" if value.owner else origin,
        steps=steps,
    )


def _sums(trial: Trial) -> object:
    tally = trial.tally
    lengths = {length: count for length, count in enumerate(tally.lengths) if count}
    return tally.endings, lengths, tally.totals, tally.squares
