"""The result of `compare`: as figures, as a page, and as one flat table."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from plotroom.kernel.prose import counted, listed
from plotroom.lab.cases import Range
from plotroom.lab.intervals import LARGE
from plotroom.lab.measures import draw_counts
from plotroom.lab.play import TO_NARROW
from plotroom.lab.study import Study
from plotroom.lab.verdict import RANGE_MEANS
from plotroom.players.tactics import WeightedPlan
from plotroom.reports.figures import Estimate, figure, points
from plotroom.reports.page import DataTable, Section, note
from plotroom.reports.plots import Intervals

TOGETHER = "All scenarios"

_BEYOND_RANGES = "A score differs only if the change is more than both cases' ranges allow."
_OTHER_MEASURES = (
    "A measure that is marked 'by tactics' differs only when the sides change their tactics. Other "
    "tactics that are as good might not move it."
)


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
    is_ranged: bool = False  # the interval allows for tactics that practice missed
    is_of_tactics: bool = False  # it differs, but not with the same tactics in both

    def spell(self) -> tuple[str, str]:
        """The difference and its interval. Those of shares are in percentage points."""
        scale, form = (100, "+z.2f") if self.is_share else (1, "+z,.3f")
        form = "+z.0f" if self.is_ranged else form
        value, low, high = (format(scale * n, form) for n in vars(self.difference).values())
        return value, f"{low} to {high}"


@dataclass(frozen=True)
class Misfit:
    """One side plays the tactics that it found for the other rules, while the rest have adapted."""

    side: str
    is_in_variant: bool  # or else it plays the variant's tactics in the scenario as given
    loss: float  # of its score
    is_clear: bool  # it is more than the dice and the ranges could explain

    def __str__(self) -> str:
        use = (
            "Keeping the old tactics"
            if self.is_in_variant
            else "Under the old rules, the new tactics"
        )
        return f"{use} would cost {self.side} {100 * self.loss:.0f} points."


@dataclass(frozen=True)
class Baseline:
    """A scenario as given. Without practice, it has neither tactics nor range."""

    scenario: str
    score: float  # the first side's
    tactics: dict[str, list[WeightedPlan]] | None
    range: Range | None


@dataclass(frozen=True)
class Contrast:
    scenario: str
    variant: str
    differences: list[Difference]  # the first side's score comes first
    is_as_given: bool  # the variant changes nothing, so its figures say nothing about it
    is_unused: bool  # nor do they if it never came into play
    tactics: dict[str, list[WeightedPlan]] | None = None  # in the variant, if any side practised
    range: Range | None = None  # of the first side's score there
    by_doctrine: Estimate | None = None  # the change in that score with no practised orders
    unadapted: Estimate | None = None  # and with the old tactics
    misfits: list[Misfit] = field(default_factory=list)
    changes_tactics: bool = False  # some misfit is clear
    as_written: list[str] = field(default_factory=list)  # the sides that practise only as given

    @property
    def is_tested(self) -> bool:
        return not (self.is_as_given or self.is_unused)


@dataclass(frozen=True, kw_only=True)
class Comparison(Study):
    """All its intervals hold together 95 times in 100, however many there are.

    After practice, those of scores and wins are widened by the ranges of both cases.
    """

    baselines: list[Baseline]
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
        findings = [_finding(list(contrasts)) for _, contrasts in by_variant]
        scores = (each.differences[0] for each in self.contrasts if each.is_tested)
        is_open = any(score.is_ranged and _is_vague(score) for score in scores)
        if is_open and self.play and self.play.is_finished:
            findings.append(f"A wide range leaves its question open. {TO_NARROW}")
        return findings

    def sections(self) -> Iterator[Section]:
        is_set = len({contrast.scenario for contrast in self.contrasts}) > 1
        named = [(f"{c.scenario}: " * is_set + c.variant, c) for c in self.contrasts]
        named = [(name, contrast) for name, contrast in named if not contrast.is_unused]
        if not named:
            return
        scores = [(name, contrast.differences[0]) for name, contrast in named]
        is_ranged = any(score.is_ranged for _, score in scores)
        plot = Intervals(
            title="Change in the first side's score",
            measure=f"change in score, with its {'range' if is_ranged else 'interval'}",
            is_share=True,
            even=0,
            lines=[(name, score.difference) for name, score in scores],
        )
        method = note(
            f"Each variant played the same {counted(self.runs, 'battle')}. "
            f"{draw_counts(self.sides)} "
            "All the intervals in this report hold together, 95 times in 100. "
            + (f"{RANGE_MEANS} {_BEYOND_RANGES}" if is_ranged else "They allow only for the dice.")
        )
        yield Section("Score", [method, plot, _table(scores)])
        yield from _adapting([(name, each) for name, each in named if each.unadapted])
        yield from self._tactics(named, is_set)
        for name, contrast in named:
            table = _table([(each.label, each) for each in contrast.differences])
            is_part = is_set and contrast.scenario != TOGETHER
            key = [note(_OTHER_MEASURES)] * any(each.is_of_tactics for each in contrast.differences)
            yield Section(name, [*key, table], is_detail=is_part or contrast.is_as_given)

    def _tactics(self, named: list[tuple[str, Contrast]], is_set: bool) -> Iterator[Section]:
        """In one scenario, those that a variant clearly changes are worth setting side by side."""
        if not self.play:
            return
        cases = {f"{b.scenario}: " * is_set + "as given": b.tactics for b in self.baselines}
        changed = {f" with {name}": c.tactics for name, c in named if c.changes_tactics}
        if not is_set:
            yield from self.play.sections({" as given": self.baselines[0].tactics} | changed)
        yield from self.play.details(cases | {name: each.tactics for name, each in named})


def _adapting(named: list[tuple[str, Contrast]]) -> Iterator[Section]:
    def change(found: Estimate | None) -> str:
        return f"{100 * found.value:+z.1f}" if found else ""

    rows = [["", "practised", "old tactics", "doctrine alone", "best tactics"]]
    for name, each in named:
        changes = each.differences[0].difference, each.unadapted, each.by_doctrine
        rows.append([name, *map(change, changes), "change" * each.changes_tactics])
    if named:
        key = note(
            "The change in the first side's score, in points: when the sides practise the variant, "
            "when they keep the tactics that they had, and when they have only doctrine."
        )
        yield Section("The rule, or the tactics?", [key, DataTable(rows, "<>>>")])


def _table(lines: list[tuple[str, Difference]]) -> DataTable:
    rows = [["", "as given", "variant", "change", "interval", ""]]
    if any(each.is_ranged for _, each in lines):
        rows[0][4] = "range" if all(each.is_ranged for _, each in lines) else "range or interval"
    for label, each in lines:
        values = (
            points(value) if each.is_ranged else figure(value, each.is_share)
            for value in (each.baseline, each.value)
        )
        mark = "differs" if each.is_different else "by tactics" * each.is_of_tactics
        rows.append([label, *values, *each.spell(), mark])
    return DataTable(rows, "<>>>>")


def _finding(contrasts: list[Contrast]) -> str:
    """Of one variant. Changes in several scenarios may cancel, so their average never leads."""
    *parts, whole = contrasts
    if whole.is_as_given:
        given = "every scenario" if parts else "the scenario"
        return f"{whole.variant} was not tested: {given} is already so. Try another value."
    if whole.is_unused:
        return f"{whole.variant} was not tested: nothing here calls on it."
    score, *others = whole.differences
    change, interval = score.spell()
    if parts:
        tested = [part.differences[0] for part in parts if part.is_tested]
        changes = [each.spell()[0] for each in tested if each.is_different]
        vague = "The ranges are too wide" if score.is_ranged else "There were too few battles"
        retrained = sum(part.changes_tactics for part in parts)
        each_change = f" ({', '.join(changes)})" if changes else ""
        untested = ", ".join(part.scenario for part in parts if part.is_as_given)
        unused = ", ".join(part.scenario for part in parts if part.is_unused)
        return (
            f"With {whole.variant}, the first side's score clearly changes in {len(changes)} of "
            f"{counted(len(tested), 'scenario')}{each_change}. "
            + f"{vague} to tell in every case. " * any(map(_is_vague, tested))
            + f"The best tactics change in {retrained} of them. " * bool(retrained)
            + f"It is no change to {untested}. " * bool(untested)
            + f"It never came into play in {unused}. " * bool(unused)
            + f"The average change is {change} points ({interval})."
        )
    changed = sum(each.is_different for each in others)
    rest = f"{changed or 'None'} of {counted(len(others), 'other measure')} clearly changed."
    if score.is_ranged:
        return " ".join([*_practised_finding(whole), rest])
    verdict = f"changes by {change} points" if score.is_different else "shows no clear change"
    if _is_vague(score):
        verdict = "may or may not change: there were too few battles to tell"
    return f"With {whole.variant}, {score.label} {verdict} ({interval}). {rest}"


def _practised_finding(contrast: Contrast) -> Iterator[str]:
    score, name = contrast.differences[0], contrast.variant
    if score.is_different:
        yield f"{name} changes the result{', and the best tactics' * contrast.changes_tactics}."
    elif _is_vague(score):
        does = "changes the best tactics, and " * contrast.changes_tactics
        yield f"{name} {does}may or may not change the result."
    elif contrast.changes_tactics:
        yield f"{name} changes the best tactics, but not clearly the result."
    else:
        nor = ", or to the best tactics" * bool(contrast.unadapted)
        yield f"{name} makes no clear change to the result{nor}."
    change, reach = score.spell()
    yield (
        f"{score.label} goes from {points(score.baseline)} to {points(score.value)}: "
        f"{change} points (range {reach})."
    )
    if clear := [each for each in contrast.misfits if each.is_clear]:
        yield str(max(clear, key=lambda each: (each.is_in_variant, each.loss)))
    if contrast.as_written:
        yield f"In the variant, there is no practice for {listed(contrast.as_written)}."


def _is_vague(score: Difference) -> bool:
    """Whether its interval holds both no change and a large one."""
    return not score.is_different and max(score.difference.high, -score.difference.low) > LARGE
