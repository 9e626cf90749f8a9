"""Set a variant's battles beside those of the scenario as given."""

import dataclasses
import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.lab.cases import Case, Doubt, Range
from plotroom.lab.changed_rules import changed_rules
from plotroom.lab.compare_result import TOGETHER, Contrast, Difference, Misfit
from plotroom.lab.examination import Examination, Exhibit, under
from plotroom.lab.job import Job
from plotroom.lab.ledger import Ledger, lead
from plotroom.lab.measures import Measure, details, headlines, score_of
from plotroom.reports.figures import Estimate


class Arm:
    """One case of a comparison, and its battles."""

    def __init__(self, case: Case, seed: int, kind: type[Experiment]) -> None:
        self.case, self.experiment = case, case.experiment(seed, kind)
        measures = *headlines(self.experiment), *details(self.experiment)
        self.ledger = Ledger(self.experiment, measures)

    def doubt(self, side: int) -> Doubt:
        return self.case.doubt(self.experiment, side)

    def score(self, ends: list[int]) -> float:
        """The first side's."""
        return self.ledger.running(next(iter(self.ledger.measures)), len(ends))[-1] / ends[-1]

    def range(self, ends: list[int]) -> Range | None:
        found = dataclasses.replace(score_of(self.ledger), value=self.score(ends))
        return self.case.range(self.experiment, 0, found)


class Pairing:
    """A scenario as given, a variant, and the variant as played with the given's tactics."""

    def __init__(self, given: Arm, variant: Arm) -> None:
        self.given, self.variant, self.unadapted = given, variant, variant
        old = variant.case.borrowing(given.case.practice)
        if old.tactics != variant.case.tactics:
            self.unadapted = Arm(old, variant.experiment.seed, type(variant.experiment))
        self.misfits: list[Misfit] = []
        self.by_doctrine: Estimate | None = None
        self.is_unused = False

    @property
    def practising(self) -> list[int]:
        """The sides that practise in both."""
        return [n for n in self.given.case.entrant.sides if n in self.variant.case.entrant.sides]

    def examine(self, examination: Examination, name: str, number: int, scenario: str) -> None:
        """A rule that the new tactics avoid has still come into play."""
        given, variant = self.given.experiment, self.variant.experiment
        if given.is_like(variant):
            return
        before = given.scenario
        rules = list(changed_rules(variant.scenario, before))
        undone = under(rules[0].undone, variant) if len(rules) == 1 and rules[0].undone else None
        is_one_rule = undone is not None and given.is_like(undone)
        where = scenario if is_one_rule else f"in variant {number} {scenario}".strip()
        exhibits = [Exhibit(variant, before, where)]
        if self.unadapted is not self.variant:
            exhibits.append(Exhibit(self.unadapted.experiment, before, where))
        uses = examination.of_rules(exhibits)
        if not is_one_rule:
            uses += examination.of_whole(name, self.unadapted.experiment, given, scenario)
        is_alike = self.unadapted.ledger.totals == self.given.ledger.totals
        self.is_unused = bool(uses) and is_alike and not any(use.is_used for use in uses)

    def cross(self, job: Job[Any], runs: int) -> None:
        """Try each side's tactics under the other rules, and doctrine alone under both."""
        arms = self.given, self.variant
        if not self.practising:
            return
        trials = job.aside([arm.case.by_doctrine() for arm in arms], runs, "doctrine alone")
        self.by_doctrine = _gap(*map(score_of, reversed(trials)))
        for side in self.practising:
            for home, away in (arms, arms[::-1]):
                case = away.case.borrowing(home.case.practice, [side])
                if case.tactics == away.case.tactics:
                    continue
                (trial,) = job.aside([case], runs, "each side's tactics under the other rules")
                loss = _gap(score_of(away.ledger, side), score_of(trial, side))
                is_clear = loss.low > home.doubt(side).below + away.doubt(side).below
                name = trial.experiment.cast.sides[side]
                self.misfits.append(Misfit(name, away is self.variant, loss.value, is_clear))


def _gap(ours: Estimate, theirs: Estimate) -> Estimate:
    """As if on other dice, which can only widen its interval."""
    gap = ours.value - theirs.value
    reach = math.hypot(ours.high - ours.low, theirs.high - theirs.low) / 2
    return Estimate(gap, gap - reach, gap + reach)


@dataclass(frozen=True)
class _Totals:
    """A measure's running totals: as given, in a variant, and there with the given's tactics."""

    measure: Measure
    baseline: list[float]
    variant: list[float]
    unadapted: list[float]
    doubt: Doubt | None  # of the difference, for a score or wins after practice

    def difference(self, ends: list[int], claims: int) -> Difference:
        gap, measure = lead(self.variant, self.baseline, ends, claims), self.measure
        if doubt := self.doubt:
            low, high = (
                min(gap.low, gap.value - doubt.below),
                max(gap.high, gap.value + doubt.above),
            )
            gap = Estimate(gap.value, max(low, -1), min(high, 1))
        way = gap.side_of(0)
        is_of_rule = bool(doubt) or way == self.held(ends, claims).side_of(0)
        return Difference(
            measure.name,
            measure.label,
            measure.is_share,
            self.baseline[-1] / ends[-1],
            self.variant[-1] / ends[-1],
            gap,
            is_different=bool(way) and is_of_rule,
            is_ranged=bool(doubt),
            is_of_tactics=bool(way) and not is_of_rule,
        )

    def held(self, ends: list[int], claims: int) -> Estimate:
        """The difference if nobody changes tactics."""
        return lead(self.unadapted, self.baseline, ends, claims)


def contrasts(
    table: Sequence[Sequence[Pairing]], variants: Sequence[str], ends: list[int]
) -> list[Contrast]:
    """The table has a row for each scenario, and a column for each variant."""
    found: list[tuple[str, list[Pairing], list[_Totals]]] = []
    for variant, column in zip(variants, zip(*table, strict=True), strict=True):
        cases = [_totals(pairing, len(ends)) for pairing in column]
        found += ((variant, [each], totals) for each, totals in zip(column, cases, strict=True))
        if len(cases) > 1:
            found.append((variant, list(column), _averages(cases)))
    for _, _, totals in found:
        totals[1:] = [each for each in totals[1:] if each.baseline[-1] or each.variant[-1]]
    claims = sum(len(totals) for _, _, totals in found)
    return [_contrast(*each, ends, claims) for each in found]


def _contrast(
    variant: str, pairings: list[Pairing], totals: list[_Totals], ends: list[int], claims: int
) -> Contrast:
    differences = [each.difference(ends, claims) for each in totals]
    is_alike = all(each.given.experiment.is_like(each.variant.experiment) for each in pairings)
    if len(pairings) > 1:
        tested = [
            each for each in pairings if not each.given.experiment.is_like(each.variant.experiment)
        ]
        is_unused = bool(tested) and all(each.is_unused for each in tested)
        return Contrast(TOGETHER, variant, differences, is_alike, is_unused)
    (pairing,) = pairings
    given, arm = pairing.given.case.entrant, pairing.variant
    return Contrast(
        given.scenario.name,
        variant,
        differences,
        is_alike,
        pairing.is_unused,
        tactics=arm.case.tactics,
        range=arm.range(ends),
        by_doctrine=pairing.by_doctrine,
        unadapted=totals[0].held(ends, claims) if pairing.practising else None,
        misfits=list(pairing.misfits),
        changes_tactics=any(each.is_clear for each in pairing.misfits),
        as_written=[given.scenario.sides[n] for n in given.sides if n not in pairing.practising],
    )


def _totals(pairing: Pairing, blocks: int) -> list[_Totals]:
    arms = given, variant, _ = pairing.given, pairing.variant, pairing.unadapted

    def doubt(side: int | None) -> Doubt | None:
        if side is None or not (given.case.practice or variant.case.practice):
            return None
        old, new = given.doubt(side), variant.doubt(side)
        return Doubt(new.below + old.above, new.above + old.below)

    def totals(measure: Measure) -> _Totals:
        baseline, varied, unadapted = (arm.ledger.running(measure.name, blocks) for arm in arms)
        return _Totals(measure, baseline, varied, unadapted, doubt(measure.side))

    return list(map(totals, (given.ledger.measures | variant.ledger.measures).values()))


def _averages(cases: list[list[_Totals]]) -> list[_Totals]:
    """Over the scenarios: the first side's score, and each measure that all of them have."""

    def average(measure: Measure, parts: list[_Totals]) -> _Totals:
        series = zip(*((p.baseline, p.variant, p.unadapted) for p in parts), strict=True)
        given, varied, held = ([fmean(ns) for ns in zip(*each, strict=True)] for each in series)
        doubts = [part.doubt or Doubt() for part in parts]
        doubt = Doubt.mean(doubts) if any(part.doubt for part in parts) else None
        return _Totals(measure, given, varied, held, doubt)

    score = Measure("score", "first side's score", cases[0][0].measure.sums, is_share=True)
    others = [{each.measure.name: each for each in totals[1:]} for totals in cases]
    return [average(score, [totals[0] for totals in cases])] + [
        average(each.measure, [case[name] for case in others])
        for name, each in others[0].items()
        if all(name in case for case in others)
    ]
