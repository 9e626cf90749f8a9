"""Play variants of some scenarios on the same dice, and say what really differs."""

import itertools
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.prose import counted
from plotroom.lab.event_counts import COUNTABLE, EventCounts
from plotroom.lab.intervals import LARGE, paired_difference
from plotroom.lab.job import Budget, Job
from plotroom.lab.measures import Measure, details, draw_counts, headlines
from plotroom.lab.memory_limit import MOST_UNITS_HELD, over_memory_limit, units_held
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.scheduler import Trial
from plotroom.lab.study import Study
from plotroom.lab.variants import Variant
from plotroom.players import Players
from plotroom.reports.figures import Estimate, figure
from plotroom.reports.page import (
    DataTable,
    Section,
    note,
)
from plotroom.reports.plots import Intervals
from plotroom.scenarios.scenario import Scenario, Source, load

MOST_VARIANTS = 30
MOST_SCENARIOS = 30
TOGETHER = "All scenarios"


@dataclass(frozen=True)
class Difference:
    """One measure, per battle, in a variant and in the scenario as given."""

    measure: str
    label: str
    is_share: bool
    baseline: float
    value: float
    difference: Estimate
    is_different: bool

    def spell(self) -> tuple[str, str]:
        """The difference and its interval. Those of shares are in percentage points."""
        scale, form = (100, "+z.2f") if self.is_share else (1, "+z,.3f")
        value, low, high = (format(scale * n, form) for n in vars(self.difference).values())
        return value, f"{low} to {high}"


@dataclass(frozen=True)
class Contrast:
    scenario: str
    variant: str
    differences: list[Difference]  # the first side's score comes first
    is_as_given: bool  # the variant changes nothing, so its figures say nothing about it


@dataclass(frozen=True, kw_only=True)
class Comparison(Study):
    """All its intervals hold together 95 times in 100, however many there are."""

    contrasts: list[Contrast]
    sides: list[int]  # how many each scenario has

    def rows(self) -> Iterator[dict[str, Any]]:
        for contrast in self.contrasts:
            for each in contrast.differences:
                yield {
                    "scenario": contrast.scenario,
                    "variant": contrast.variant,
                    "measure": each.measure,
                    "baseline": each.baseline,
                    "value": each.value,
                    "difference": each.difference.value,
                    "low": each.difference.low,
                    "high": each.difference.high,
                    "is_different": each.is_different,
                }

    def heading(self) -> str:
        return f"{self.title}: variants"

    def findings(self) -> list[str]:
        by_variant = itertools.groupby(self.contrasts, lambda contrast: contrast.variant)
        return [_finding(list(contrasts)) for _, contrasts in by_variant]

    def sections(self) -> Iterator[Section]:
        is_set = len({contrast.scenario for contrast in self.contrasts}) > 1
        named = [(f"{c.scenario}: " * is_set + c.variant, c) for c in self.contrasts]
        scores = [(name, contrast.differences[0]) for name, contrast in named]
        plot = Intervals(
            title="Change in the first side's score",
            measure="change in score, with its interval",
            is_share=True,
            even=0,
            lines=[(name, score.difference) for name, score in scores],
        )
        method = note(
            f"Each variant played the same {counted(self.runs, 'battle')}. "
            f"{draw_counts(self.sides)} "
            "All the intervals in this report hold together, 95 times in 100."
        )
        yield Section("Score", [method, plot, _table(scores)])
        for name, contrast in named:
            table = _table([(each.label, each) for each in contrast.differences])
            is_part = is_set and contrast.scenario != TOGETHER
            yield Section(name, [table], is_detail=is_part or contrast.is_as_given)


def _table(lines: list[tuple[str, Difference]]) -> DataTable:
    rows = [["", "as given", "variant", "change", "interval", ""]]
    for label, each in lines:
        values = (figure(value, each.is_share) for value in (each.baseline, each.value))
        rows.append([label, *values, *each.spell(), "differs" if each.is_different else ""])
    return DataTable(rows, "<>>>>")


def _finding(contrasts: list[Contrast]) -> str:
    """Of one variant. Changes in several scenarios may cancel, so their average never leads."""
    *parts, whole = contrasts
    if whole.is_as_given:
        given = "every scenario" if parts else "the scenario"
        return f"{whole.variant} was not tested: {given} is already so. Try another value."
    score, *others = whole.differences
    change, interval = score.spell()
    if parts:
        tested = [part.differences[0] for part in parts if not part.is_as_given]
        changes = [each.spell()[0] for each in tested if each.is_different]
        listed = f" ({', '.join(changes)})" if changes else ""
        untested = ", ".join(part.scenario for part in parts if part.is_as_given)
        return (
            f"With {whole.variant}, the first side's score clearly changes in {len(changes)} of "
            f"{counted(len(tested), 'scenario')}{listed}. "
            + "There were too few battles to tell in every case. " * any(map(_is_vague, tested))
            + f"It is no change to {untested}. " * bool(untested)
            + f"The average change is {change} points ({interval})."
        )
    verdict = f"changes by {change} points" if score.is_different else "shows no clear change"
    if _is_vague(score):
        verdict = "may or may not change: there were too few battles to tell"
    changed = sum(each.is_different for each in others)
    rest = f"{changed or 'None'} of {counted(len(others), 'other measure')} clearly changed."
    return f"With {whole.variant}, {score.label} {verdict} ({interval}). {rest}"


def _is_vague(score: Difference) -> bool:
    """Whether its interval holds both no change and a large one."""
    return not score.is_different and max(score.difference.high, -score.difference.low) > LARGE


def compare(
    scenarios: Source | Sequence[Source],
    variants: Sequence[Variant],
    *,
    runs: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    players: Players | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Comparison:
    """Play `runs` battles of each scenario as given, and of each variant of it, on the same dice.

    Ctrl-C raises `Interrupted`.
    """
    loaded, budget = load_all(scenarios), Budget(runs, seconds)
    if not variants:
        raise InputError("--variant: give something to compare, as in --variant rounds=10.")
    require_between("variants", len(variants), 1, MOST_VARIANTS)
    if len({variant.name for variant in variants}) < len(variants):
        raise InputError("--variant: the same one is given twice.")
    if sum(units_held(each.set_up()[1]) for each in loaded) * (len(variants) + 1) > MOST_UNITS_HELD:
        raise over_memory_limit("--variant: the scenarios and their variants")
    job: Job[Comparison] = Job(seed, workers, cluster, progress, 0)
    cases = [[v.apply(each, players) for v in (Variant("as given"), *variants)] for each in loaded]
    counts_events = all(set(seats) <= set(COUNTABLE) for case in cases for _, seats in case)
    if not counts_events:
        job.warnings.append("events are counted only under doctrine and random play.")
    kind = EventCounts if counts_events else Experiment
    table = [[_Series(kind(*each, job.seed)) for each in case] for case in cases]
    every: dict[Trial, _Series] = {series: series for row in table for series in row}
    job.warnings += [warning for trial in every for warning in trial.experiment.cast.warnings]

    def work() -> Stop:
        return job.refine(list(every), budget, _block_ends, lambda t: every[t].note(budget.runs))

    def report(stopped_by: Stop) -> Comparison | None:
        ends = min((series.ends for series in every.values()), key=len)
        if not ends:
            return None
        return Comparison(
            title=loaded[0].title if len(loaded) == 1 else counted(len(loaded), "scenario"),
            house_rules={k: v for each in loaded for k, v in each.house_rules.items()},
            contrasts=_contrasts(table, variants, ends),
            sides=[len(given.experiment.contenders) for given, *_ in table],
            runs=ends[-1],
            **job.facts(stopped_by, []),
        )

    return job.conduct(work, report)


def load_all(scenarios: Source | Sequence[Source]) -> list[Scenario]:
    if isinstance(scenarios, str | os.PathLike | Scenario | Mapping):
        return [load(scenarios)]
    require_between("scenarios", len(scenarios), 1, MOST_SCENARIOS)
    return [load(scenario) for scenario in scenarios]


def _block_size(runs: int) -> int:
    """Blocks end at the numbers of two figures, so that they do not depend on timing."""
    return int(10 ** max(0, len(str(runs)) - 2))


def _block_ends(start: int, end: int) -> Iterator[int]:
    while start < end:
        yield (start := min(start + _block_size(start), end))


class _Series(Trial):
    """A trial that keeps each measure's running total at the end of every block."""

    def __init__(self, experiment: Experiment) -> None:
        super().__init__(experiment)
        self.measures = {m.name: m for m in (*headlines(experiment), *details(experiment))}
        self.totals: list[dict[str, float]] = []
        self.ends: list[int] = []

    def note(self, last_run: int) -> None:
        tally = self.tally
        if tally.runs % _block_size(tally.runs) == 0 or tally.runs == last_run:
            self.totals.append({name: m.sums(tally).total for name, m in self.measures.items()})
            self.ends.append(tally.runs)

    def running(self, name: str, blocks: int) -> list[float]:
        return [totals.get(name, 0) for totals in self.totals[:blocks]]


@dataclass(frozen=True)
class _Pair:
    """A measure's running totals, as given and in a variant."""

    measure: Measure
    baseline: list[float]
    variant: list[float]

    def difference(self, ends: list[int], claims: int) -> Difference:
        leads = [ours - theirs for ours, theirs in zip(self.variant, self.baseline, strict=True)]
        gaps = [after - before for before, after in itertools.pairwise([0, *leads])]
        sizes = [after - before for before, after in itertools.pairwise([0, *ends])]
        gap, measure = paired_difference(gaps, sizes, claims), self.measure
        means = self.baseline[-1] / ends[-1], self.variant[-1] / ends[-1]
        is_different = gap.side_of(0) != 0
        return Difference(measure.name, measure.label, measure.is_share, *means, gap, is_different)


def _contrasts(
    table: list[list[_Series]], variants: Sequence[Variant], ends: list[int]
) -> list[Contrast]:
    found: list[tuple[str, str, list[_Pair], bool]] = []
    for column, variant in enumerate(variants, 1):
        cases = [_pairs(row[0], row[column], len(ends)) for row in table]
        are_alike = [row[0].experiment.is_like(row[column].experiment) for row in table]
        for row, pairs, is_alike in zip(table, cases, are_alike, strict=True):
            found.append((row[0].experiment.scenario.name, variant.name, pairs, is_alike))
        if len(cases) > 1:
            found.append((TOGETHER, variant.name, _averages(cases), all(are_alike)))
    for _, _, pairs, _ in found:
        pairs[1:] = [pair for pair in pairs[1:] if pair.baseline[-1] or pair.variant[-1]]
    claims = sum(len(pairs) for _, _, pairs, _ in found)
    return [
        Contrast(scenario, variant, [pair.difference(ends, claims) for pair in pairs], is_alike)
        for scenario, variant, pairs, is_alike in found
    ]


def _pairs(baseline: _Series, variant: _Series, blocks: int) -> list[_Pair]:
    if baseline.experiment.cast.sides != variant.experiment.cast.sides:
        raise InputError("--variant: a variant cannot rename a side.")
    return [
        _Pair(measure, baseline.running(name, blocks), variant.running(name, blocks))
        for name, measure in (baseline.measures | variant.measures).items()
    ]


def _averages(cases: list[list[_Pair]]) -> list[_Pair]:
    """Over the scenarios: the first side's score, and each measure that all of them have."""

    def average(measure: Measure, pairs: list[_Pair]) -> _Pair:
        sides = zip(*((pair.baseline, pair.variant) for pair in pairs), strict=True)
        means = ([sum(ns) / len(ns) for ns in zip(*side, strict=True)] for side in sides)
        return _Pair(measure, *means)

    score = Measure("score", "first side's score", cases[0][0].measure.sums, is_share=True)
    others = [{pair.measure.name: pair for pair in pairs[1:]} for pairs in cases]
    return [average(score, [pairs[0] for pairs in cases])] + [
        average(pair.measure, [case[name] for case in others])
        for name, pair in others[0].items()
        if all(name in case for case in others)
    ]
