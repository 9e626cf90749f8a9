"""Play variants of some scenarios on the same dice, and say what really differs."""

import os
from collections.abc import Mapping, Sequence

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.prose import counted
from plotroom.lab.cases import Case
from plotroom.lab.compare_result import Baseline, Comparison
from plotroom.lab.contrasts import Arm, Pairing, contrasts
from plotroom.lab.event_counts import COUNTABLE, EventCounts
from plotroom.lab.examination import Examination, Exhibit
from plotroom.lab.job import Budget, Job
from plotroom.lab.ledger import keep_ledgers, shared_ends
from plotroom.lab.memory_limit import MOST_UNITS_HELD, over_memory_limit, units_held
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.variants import Variant
from plotroom.players import Players
from plotroom.practice import Entrant, Practice, Trainer
from plotroom.scenarios.scenario import Scenario, Source, load

MOST_VARIANTS = 30
MOST_SCENARIOS = 30
FULL_VARIANTS = 3  # more than this share as much practice, and start from the given tactics


def compare(
    scenarios: Source | Sequence[Source],
    variants: Sequence[Variant],
    *,
    runs: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    players: Players | None = None,
    practice: int | str | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Comparison:
    """Play `runs` battles of each scenario as given, and of each variant of it, on the same dice.

    The sides practise each, as for `odds`. Ctrl-C raises `Interrupted`.
    """
    loaded, budget = load_all(scenarios), Budget(runs, seconds)
    if not variants:
        raise InputError("--variant: give something to compare, as in --variant rounds=10.")
    require_between("variants", len(variants), 1, MOST_VARIANTS)
    if len({variant.name for variant in variants}) < len(variants):
        raise InputError("--variant: the same one is given twice.")
    if sum(units_held(each.set_up()[1]) for each in loaded) * (len(variants) + 1) > MOST_UNITS_HELD:
        raise over_memory_limit("--variant: the scenarios and their variants")
    job: Job[Comparison] = Job(seed, workers, cluster, progress, practice)
    every = Variant("as given"), *variants
    rows = [[variant.apply(each, players, job.effort) for variant in every] for each in loaded]
    if any(each.scenario.sides != row[0].scenario.sides for row in rows for each in row):
        raise InputError("--variant: a variant cannot rename a side.")
    table = _Table(job, rows, [variant.name for variant in variants])
    job.inquire("compare", loaded, players, variants)

    def report(stopped_by: Stop) -> Comparison | None:
        if not (ends := shared_ends(table.ledgers)):
            return None
        given = [row[0].given for row in table.rows]
        return Comparison(
            title=loaded[0].title if len(loaded) == 1 else counted(len(loaded), "scenario"),
            house_rules={k: v for each in loaded for k, v in each.house_rules.items()},
            baselines=[_baseline(arm, ends) for arm in given],
            contrasts=contrasts(table.rows, table.names, ends),
            sides=[len(arm.ledger.experiment.contenders) for arm in given],
            runs=ends[-1],
            **job.facts(stopped_by, [arm.case for arm in table.arms]),
        )

    return job.conduct(lambda: table.play(budget), report)


def load_all(scenarios: Source | Sequence[Source]) -> list[Scenario]:
    if isinstance(scenarios, str | os.PathLike | Scenario | Mapping):
        return [load(scenarios)]
    require_between("scenarios", len(scenarios), 1, MOST_SCENARIOS)
    return [load(scenario) for scenario in scenarios]


class _Table:
    """A row for each scenario, with a pairing for each variant."""

    def __init__(
        self, job: Job[Comparison], entrants: list[list[Entrant]], names: list[str]
    ) -> None:
        self._job, self._entrants, self.names = job, entrants, names
        self._kind: type[Experiment] = EventCounts
        if not all(set(each.seats) <= set(COUNTABLE) for row in entrants for each in row):
            self._kind = Experiment
            job.warnings.append("events are not counted when search plays.")
        self._lay_out([[Case.untried(each) for each in row] for row in entrants])
        job.warnings += [w for arm in self.arms for w in arm.ledger.experiment.cast.warnings]

    def _lay_out(self, cases: list[list[Case]]) -> None:
        arms = [[Arm(case, self._job.seed, self._kind) for case in row] for row in cases]
        self.arms = [arm for row in arms for arm in row]
        self.rows = [[Pairing(given, variant) for variant in rest] for given, *rest in arms]
        unadapted = (pairing.unadapted for row in self.rows for pairing in row)
        self.ledgers = [arm.ledger for arm in dict.fromkeys([*self.arms, *unadapted])]

    def play(self, budget: Budget) -> Stop:
        stopped_by = self._count(budget)
        examination = Examination(self._job, shared_ends(self.ledgers)[-1])
        for row in self.rows:
            scenario = f"in {row[0].given.experiment.scenario.name}" * (len(self.rows) > 1)
            examination.of_rules(
                [Exhibit(row[0].given.experiment, None, f"as given {scenario}".strip())]
            )
            for number, (name, pairing) in enumerate(zip(self.names, row, strict=True), 1):
                pairing.examine(examination, name, number, scenario)
        return stopped_by

    def _count(self, budget: Budget) -> Stop:
        job, entrants = self._job, [each for row in self._entrants for each in row]
        if not (first := next((each for each in entrants if each.sides), None)):
            return keep_ledgers(job, self.ledgers, budget)
        job.glance(first)
        job.compile(each.experiment for each in self.ledgers)  # so that Ctrl-C need not wait
        cost = len(self.rows) * (1 + min(len(self.rows[0]), FULL_VARIANTS))
        cases = iter(job.practise(entrants, self._drill, cost))
        with job.off_the_clock():
            self._lay_out([[next(cases) for _ in row] for row in self._entrants])
        stopped_by = keep_ledgers(job, self.ledgers, budget)
        for pairing in (pairing for row in self.rows for pairing in row):
            pairing.cross(job, shared_ends(self.ledgers)[-1])
        return stopped_by

    def _drill(self, trainer: Trainer, wanted: Sequence[Entrant]) -> list[Practice]:
        """With a few variants, each case has the very practice that `odds` would give it."""
        found = []
        part = min(1, FULL_VARIANTS / len(self.rows[0]))
        for given, *variants in self._entrants:
            own = [trainer.practise(given)] if given.sides else []
            like = own if part < 1 else []
            found += own + [trainer.practise(each, like, part) for each in variants if each.sides]
        return found


def _baseline(arm: Arm, ends: list[int]) -> Baseline:
    score = arm.score(ends)
    return Baseline(arm.case.entrant.scenario.name, score, arm.case.tactics, arm.range(ends))
