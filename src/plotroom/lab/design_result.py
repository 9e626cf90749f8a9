"""The result of `design`: as figures, as a page, and as one flat table."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import tomli_w

from plotroom.kernel.prose import counted, listed
from plotroom.lab.intervals import EVEN
from plotroom.lab.play import TO_NARROW
from plotroom.lab.study import Study
from plotroom.lab.verdict import RANGE_MEANS, is_wide
from plotroom.players.tactics import WeightedPlan
from plotroom.reports.figures import Estimate, percent, with_interval, with_range
from plotroom.reports.page import (
    Bullets,
    DataTable,
    Section,
    Verbatim,
    note,
)
from plotroom.reports.plots import HeatMap, Intervals

_PRACTISED = (
    "The sides searched for orders at each build, and chose among all that had been found for "
    f"every match in this report. {RANGE_MEANS}"
)


@dataclass(frozen=True)
class FoundForce:
    name: str  # A, B, C in the order found
    force: str
    price: int
    side: dict[str, Any]  # the keys of a `[[side]]` table that fields it
    given: Estimate  # its score against the given opponents
    against: dict[str, Estimate]  # and against each build, playing both sides
    weight: float  # its share of the mix that no build here beats
    tactics: dict[str, list[WeightedPlan]] | None  # in the first scenario, if any side practised


@dataclass(frozen=True, kw_only=True)
class Designs(Study):
    """Every score counts a draw as half. After practice, it has its range for an interval."""

    scenarios: list[str]
    side: str
    budget: int
    opponents: list[str]  # the given ones, in words
    key: dict[str, str]  # what each design in the builds is
    builds: list[FoundForce]  # the first is the best found against the given opponents
    is_confirmed: bool  # the scores are from fresh dice. If not, the first search was cut short.
    draws: float  # their share of the last search's battles
    is_settled: bool  # every attempt at an answer to the best mix failed
    dominant: str | None  # the build that was the whole of that mix, if one was
    cycles: list[list[str]]  # each beats the next, and the last the first

    def rows(self) -> Iterator[dict[str, Any]]:
        for build in self.builds:
            row = {key: getattr(build, key) for key in ("name", "force", "price", "weight")}
            for enemy, found in {"given": build.given, **build.against}.items():
                yield row | {
                    "against": enemy,
                    "score": found.value,
                    "low": found.low,
                    "high": found.high,
                }

    def heading(self) -> str:
        return f"{self.title}: the best {self.budget:,} points for {self.side}"

    def sections(self) -> Iterator[Section]:
        rows = [["", "force", "price", "score against the given", "share of the mix"]]
        for b in self.builds:
            score = self._spell(b.given) if self.has_practised else percent(b.given.value)
            rows.append([b.name, b.force, f"{b.price:,}", score, f"{b.weight:.0%}"])
        plot = Intervals(
            title="Each build against the given opponents",
            measure="score against the given opponents",
            is_share=True,
            even=EVEN,
            lines=[(f"{build.name}: {build.force}", build.given) for build in self.builds],
        )
        method = note(
            f"The given opponents are {self.side}'s enemies in {', '.join(self.scenarios)}. A was "
            "built to beat them, and each later build to beat the best mix of those before it. "
            "A mix says how often to field each build against an enemy who may field any. "
            f"{'Scores are from fresh dice. ' * self.is_confirmed}A draw counts as half. "
            + (_PRACTISED if self.has_practised else "Intervals allow only for the dice.")
        )
        key = [Bullets([f"{design} is {words}." for design, words in self.key.items()])] * bool(
            self.key
        )
        yield Section("Builds", [method, plot, DataTable(rows, "<<>>>"), *key])
        if len(self.builds) > 1:
            yield self._league()
        if self.play:
            yield from self.play.sections({" with build A": self.builds[0].tactics})
            yield from self.play.details({f"Build {b.name}": b.tactics for b in self.builds})
        for build in self.builds:
            units = tomli_w.dumps({"side": [{"name": self.side} | build.side]})
            yield Section(f"{build.name} in a scenario", [Verbatim(units)], is_detail=True)

    def _spell(self, score: Estimate) -> str:
        return with_range(score) if self.has_practised else with_interval(score)

    def _league(self) -> Section:
        names = [build.name for build in self.builds]
        cells = [list(build.against.values()) for build in self.builds]
        plot = HeatMap(
            title="Build against build",
            measure="score",
            is_share=True,
            even=EVEN,
            across="against",
            down="build",
            columns=names,
            rows=names,
            cells=cells,
        )
        table = [["", *names]]
        for name, row in zip(names, cells, strict=True):
            table.append(
                [name, *(f"{100 * c.value:.0f}{'*' if c.side_of(EVEN) else ' '}" for c in row)]
            )
        key = "The row's score in per cent, playing both sides. In the table, * is surely uneven."
        return Section(plot.title, [note(key), plot, DataTable(table, is_grid=True)])

    def _against_the_given(self) -> Iterator[str]:
        best = max(self.builds, key=lambda build: build.given.value)
        best = best if best.given.low > self.builds[0].given.high else self.builds[0]
        score, enemy = self._spell(best.given), listed(self.opponents)
        yield f"The given enemy is {enemy}."
        if not any(build.given.value for build in self.builds):
            yield (
                f"No force of {self.budget:,} points was found that beats it, or wins a single "
                "battle. Try a larger budget."
            )
        elif best.given.high < EVEN:
            yield (
                f"No force of {self.budget:,} points was found that beats it. The best is "
                f"{best.name}: {best.force}, with a score of {score}. Try a larger budget."
            )
        else:
            yield f"Against it, take {best.name}: {best.force}. Its score is {score}."

    def _against_any(self, forces: dict[str, str]) -> Iterator[str]:
        against = f"Against an enemy who may also build any {self.budget:,} points"
        mix = {build.name: build.weight for build in self.builds if build.weight >= 0.005}
        if len(mix) == 1:
            (name,) = mix
            yield f"{against}, take {name}: {forces[name]}."
        else:
            shares = (f"{name} ({forces[name]}) in {share:.0%}" for name, share in mix.items())
            yield f"{against}, choose in secret: {listed(shares)} of your games."
        if self.dominant:
            yield "It is dominant: nothing was found that beats it."
        elif self.is_settled:
            yield "Nothing was found that beats that, but no one build is shown to dominate."
        else:
            yield "That is not settled: each search still found a build that beat those before."

    def findings(self) -> Iterator[str]:
        first, forces = self.builds[0], {build.name: build.force for build in self.builds}
        if not self.is_confirmed:
            yield f"Best so far: A, {first.force}, which scored {percent(first.given.value)}."
            yield "It has not been played again on fresh dice, so that score is likely to flatter."
            return
        yield from self._against_the_given()
        if self.draws > EVEN:
            yield f"{self.draws:.0%} of the last search's battles were draws, which tell little."
        if len(self.builds) > 1 or self.is_settled:
            yield from self._against_any(forces)
        if self.cycles:
            ring = " beats ".join([*self.cycles[0], self.cycles[0][0]])
            yield f"Rock, paper, scissors ({counted(len(self.cycles), 'cycle')}): {ring}."
        scores = (each for b in self.builds for each in (b.given, *b.against.values()))
        if self.has_practised and self.play and self.play.is_finished and any(map(is_wide, scores)):
            yield f"Where a range is wide, it is open which build is the better. {TO_NARROW}"
