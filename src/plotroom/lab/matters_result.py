"""The result of `matters`: as figures, as a page, and as one flat table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.prose import counted
from plotroom.lab.axes import word
from plotroom.lab.cases import Range
from plotroom.lab.measures import draw_counts
from plotroom.lab.study import Study
from plotroom.players.tactics import WeightedPlan
from plotroom.reports.figures import Estimate, in_points, points, with_range
from plotroom.reports.page import DataTable, Paragraph, Section, note
from plotroom.reports.plots import Intervals

WEIGHTY = 0.05  # a change in a score, on which a conclusion may rest
ROUT = 0.03  # from a score of 0 or 1, where no step can show
MOST_SHOWN = 12  # rules, and unit values
_OURS = ("assumed", "recalled")


@dataclass(frozen=True)
class StepTaken:
    to: str
    change: Estimate  # in the score, with the same tactics
    practised: Estimate | None  # the score and its range, if the sides then practised it


@dataclass(frozen=True)
class Influence:
    path: str
    part: str  # of a table that has several
    value: Any
    origin: str  # a rule's provenance, or else `house rule`, `scenario` or `unit`
    steps: list[StepTaken]  # that changed any battle

    @property
    def largest(self) -> StepTaken:
        return max(self.steps, key=lambda step: abs(step.change.value))

    def label(self, step: StepTaken) -> str:
        if isinstance(self.value, list | dict):
            return " ".join(filter(None, (self.path, self.part, step.to)))
        return f"{self.path}: {word(self.value)} to {step.to}"


@dataclass(frozen=True, kw_only=True)
class Matters(Study):
    """Scores are those of `side`. The intervals of all the changes hold together at 95%."""

    scenario: str
    side: str
    sides: int
    score: Estimate
    range: Range | None
    tactics: dict[str, list[WeightedPlan]] | None
    influences: list[Influence]  # the largest first
    idle: list[str]  # paths whose steps changed none of the `screened` battles
    not_stepped: list[str]  # those that have no valid step
    screened: int

    def heading(self) -> str:
        return f"{self.title}: what matters"

    def findings(self) -> Iterator[str]:
        value = self.score.value
        score = with_range(self.range.around(value)) if self.range else points(value)
        yield f"As given, the score is {score} for {self.side}."
        clear = [each for each in self.influences if each.largest.change.side_of(0)]
        for kind, own in self._by_kind(clear).items():
            if own:
                yield f"Of the {kind}, these move it most: {self._spell(own[:3])}."
        if not ROUT < value < 1 - ROUT:
            yield "So uneven a battle hides what matters. Balance it first."
        elif not clear:
            yield "No step clearly moved it."
        yield from self._of_assumptions()
        if self.idle:
            yield f"Steps in {counted(len(self.idle), 'value')} changed no battle at all."

    def _of_assumptions(self) -> Iterator[str]:
        ours = [each for each in self.influences if each.origin in _OURS]
        weighty = [each for each in ours if _is_weighty(each.largest.change)]
        unsure = sum(_may_be_weighty(each.largest.change) for each in ours if each not in weighty)
        if weighty:
            yield (
                "The verdict rests on values that are not in the author's text, but assumed or "
                f"recalled: {self._spell(weighty)}."
            )
        elif ours and not unsure:
            yield f"No step in an assumed value moves it by {100 * WEIGHTY:.0f} points."
        if unsure:
            more = counted(unsure, f"{'more ' * bool(weighty)}assumed value")
            yield f"There were too few battles to be sure of {more}. Give it more seconds."

    def _spell(self, influences: Sequence[Influence]) -> str:
        def change(step: StepTaken) -> str:
            held, score = f"{100 * step.change.value:+.0f}", self.score.value
            if step.practised and step.practised.side_of(score + step.change.value):
                return f"{held}, but {100 * (step.practised.value - score):+z.0f} after practice"
            return held

        return "; ".join(
            f"{each.label(each.largest)} ({change(each.largest)})" for each in influences
        )

    def _by_kind(self, influences: Sequence[Influence]) -> dict[str, list[Influence]]:
        return {
            "rules": [each for each in influences if each.origin != "unit"],
            "unit values": [each for each in influences if each.origin == "unit"],
        }

    def sections(self) -> Iterator[Section]:
        key = [note(self._method())]
        for kind, own in self._by_kind(self.influences).items():
            if shown := [(each, each.largest) for each in own[:MOST_SHOWN]]:
                plot = Intervals(
                    title=f"The {kind} that matter most",
                    measure=f"change in the score for {self.side}",
                    is_share=True,
                    even=0,
                    lines=[(_marked(each, step), step.change) for each, step in shown],
                )
                yield Section(plot.title, [*key, plot, _table(shown)])
                key = []
        if every := [(each, step) for each in self.influences for step in each.steps]:
            yield Section("Every step", [_table(every)], is_detail=True)
        if self.idle:
            idle = f"No step in these changed any of {counted(self.screened, 'battle')}: "
            text = Paragraph(f"{idle}{', '.join(self.idle)}.")
            yield Section(
                "Steps that changed nothing", [text], is_detail=len(self.idle) > 5 * MOST_SHOWN
            )
        if self.not_stepped:
            text = Paragraph(f"These have no valid step: {', '.join(self.not_stepped)}.")
            yield Section("Not tried", [text], is_detail=len(self.not_stepped) > MOST_SHOWN)
        if self.play:
            yield from self.play.details({"As given": self.tactics})

    def _method(self) -> str:
        practised = " The sides then practised the largest steps." * self.has_practised
        return (
            "A step is 1 or a tenth, up or down, or another choice. A table's rows step together. "
            f"Each played the same {counted(self.runs, 'battle')} with the same tactics, and the "
            f"change is in points of score.{practised} {draw_counts([self.sides])}"
        )

    def rows(self) -> Iterator[dict[str, Any]]:
        for each in self.influences:
            for step in each.steps:
                row = {key: getattr(each, key) for key in ("path", "part", "value", "origin")}
                change = dict(
                    zip(("change", "low", "high"), vars(step.change).values(), strict=True)
                )
                practised = step.practised.value if step.practised else ""
                yield row | {"to": step.to} | change | {"practised_score": practised}


def _is_weighty(change: Estimate) -> bool:
    return bool(change.side_of(0)) and abs(change.value) >= WEIGHTY


def _may_be_weighty(change: Estimate) -> bool:
    return not change.side_of(0) and max(change.high, -change.low) > WEIGHTY


def _marked(influence: Influence, step: StepTaken) -> str:
    return influence.label(step) + f" ({influence.origin})" * (influence.origin in _OURS)


def _table(steps: Sequence[tuple[Influence, StepTaken]]) -> DataTable:
    rows = [["", "from", "change", "interval", "score after practice"]]
    for each, step in steps:
        practised = with_range(step.practised) if step.practised else ""
        rows.append([each.label(step), each.origin, *in_points(step.change), practised])
    if all(each.origin == "unit" for each, _ in steps):
        rows = [[label, "", *rest] for label, _, *rest in rows]
    if not any(step.practised for _, step in steps):
        rows = [row[:-1] for row in rows]
    return DataTable(rows, "<<>>>", [abs(step.change.value) for _, step in steps])
