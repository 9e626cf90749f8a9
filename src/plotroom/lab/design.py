"""The best force for a budget, then the best answer to it, and so on until none does better."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase
from typing import Any

import tomli_w

from plotroom.games import find_lab
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.playtest import Force
from plotroom.kernel.prose import counted
from plotroom.lab import league
from plotroom.lab.compare import load_all
from plotroom.lab.contest import FINALS, Contest, Opponent, Performance
from plotroom.lab.force_generator import ForceGenerator
from plotroom.lab.intervals import EVEN
from plotroom.lab.job import Job
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.study import Study
from plotroom.players import Players, seat_computers
from plotroom.reports.figures import Estimate, percent, with_interval
from plotroom.reports.page import (
    DataTable,
    Section,
    Verbatim,
    note,
)
from plotroom.reports.plots import HeatMap, Intervals
from plotroom.scenarios.scenario import Scenario, Source

RUNS = 100
CANDIDATES = 360
ANSWERS = 6
KINDS = 2
UNITS = 100
ATTEMPTS = 3  # at an answer, before there is taken to be none
CONFIRMATION = 40  # times the runs
MOST_ANSWERS = len(ascii_uppercase) - 1


@dataclass(frozen=True)
class FoundForce:
    name: str  # A, B, C in the order found
    force: str
    price: int
    side: dict[str, Any]  # the keys of a `[[side]]` table that fields it
    given: Estimate  # its score against the given opponents
    against: dict[str, Estimate]  # and against each build, playing both sides
    weight: float  # its share of the mix that no build here beats


@dataclass(frozen=True, kw_only=True)
class Designs(Study):
    """Every score counts a draw as half."""

    scenarios: list[str]
    side: str
    budget: int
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
        rows = [["", "force", "price", "against given", "share of mix"]]
        for b in self.builds:
            rows.append(
                [b.name, b.force, f"{b.price:,}", percent(b.given.value), f"{b.weight:.0%}"]
            )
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
            f"{'Scores are from fresh dice. ' * self.is_confirmed}A draw counts as half."
        )
        yield Section("Builds", [method, plot, DataTable(rows, "<<>>>")])
        if len(self.builds) > 1:
            yield self._league()
        for build in self.builds:
            units = tomli_w.dumps({"side": [{"name": self.side} | build.side]})
            yield Section(f"{build.name} in a scenario", [Verbatim(units)], is_detail=True)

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

    def findings(self) -> Iterator[str]:
        first, forces = self.builds[0], {build.name: build.force for build in self.builds}
        if not self.is_confirmed:
            yield f"Best so far: A, {first.force}, which scored {percent(first.given.value)}."
            yield "It has not been played again on fresh dice, so that score is likely to flatter."
            return
        yield f"Against the given opponents: A, {first.force}, scores {with_interval(first.given)}."
        best = max(self.builds, key=lambda build: build.given.value)
        if best.given.low > first.given.high:
            yield f"{best.name}, {best.force}, does better still: {with_interval(best.given)}."
        if self.draws > EVEN:
            yield f"{self.draws:.0%} of the last search's battles were draws, which tell little."
        if self.dominant:
            yield f"Dominant: {self.dominant}, {forces[self.dominant]}. Nothing found beats it."
        elif self.is_settled:
            mix = ", ".join(f"{b.name} {b.weight:.0%}" for b in self.builds if b.weight)
            yield f"No build is shown to dominate. Nothing found beats a mix of {mix}."
        elif len(self.builds) > 1:
            advice = " The search stopped at its limit of answers." * (self.stopped_by == "runs")
            yield f"Not settled: the last answer still did better.{advice}"
            if not league.unbeaten([list(build.against.values()) for build in self.builds]):
                yield "None of these builds dominates: each is beaten by another."
        if self.cycles:
            ring = " beats ".join([*self.cycles[0], self.cycles[0][0]])
            yield f"Rock, paper, scissors ({counted(len(self.cycles), 'cycle')}): {ring}."


def design(
    scenarios: Source | Sequence[Source],
    *,
    side: str | None = None,
    budget: int | None = None,
    kinds: int = KINDS,
    units: int = UNITS,
    answers: int = ANSWERS,
    candidates: int = CANDIDATES,
    runs: int = RUNS,
    seed: int | None = None,
    players: Players | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Designs:
    """Search for the force that serves `side` best against its enemies in all the scenarios.

    A force has up to `units` units of up to `kinds` designs, and by default the `budget` that the
    side has now. Then, up to `answers` times, search for what beats the best mix of the builds so
    far, in the first scenario. Each search tries `candidates` forces for `runs` battles apiece.
    Ctrl-C raises `Interrupted`.
    """
    require_between("kinds", kinds, 1, 10)
    require_between("units", units, 1, 1_000)
    require_between("answers", answers, 0, MOST_ANSWERS)
    require_between("candidates", candidates, 1, 10**6)
    require_between("runs", runs, 1, 10**9)
    loaded = load_all(scenarios)
    if any(each.game is not loaded[0].game for each in loaded):
        raise InputError("The scenarios must all be of one game.")
    given = [_opponent(scenario, side, 1 / len(loaded)) for scenario in loaded]
    for scenario in loaded:
        seat_computers(scenario, players)
    yard = given[0].yard
    budget = yard.spent if budget is None else budget
    require_between("budget", budget, 1, 10**12)
    job: Job[Designs] = Job(seed, workers, cluster, progress, 0)
    generator = ForceGenerator(yard, budget, kinds, units, Random(job.fresh_seed()))
    search = _DesignSearch(job, given, generator, players, budget, answers, candidates, runs)
    return job.conduct(search.run, search.report)


def _opponent(scenario: Scenario, side: str | None, weight: float) -> Opponent:
    make_yard = find_lab(scenario.game).yard
    if len(scenario.sides) != 2:
        raise InputError(f"{scenario.name}: `design` needs two sides.")
    if make_yard is None:
        raise InputError(f"{scenario.game.name} has no price list for `design`. Try `sweep`.")
    number = 0 if side is None else scenario.side_number(side)
    return Opponent(scenario, number, make_yard(scenario.outline, number), weight)


@dataclass
class _DesignSearch:
    job: Job[Designs]
    given: list[Opponent]
    generator: ForceGenerator
    players: Players | None
    budget: int
    answers: int
    candidates: int
    runs: int

    def __post_init__(self) -> None:
        most = (ATTEMPTS + self.answers) * self.candidates
        self.contest: Contest = Contest(self.job, self.players, lambda: self.contest.tried / most)
        self.builds: list[Force] = []
        self.is_settled = False
        self.scores: list[list[Performance]] = []  # against the given, then each earlier

    def run(self) -> Stop:
        self.job.stage = "against the given opponents"
        self._enter(self._best_against(self.given))
        for number in range(1, 1 + self.answers):
            self.job.stage = f"answer {number}"
            weights = zip(self.builds, league.best_mix(_results(self.scores)), strict=True)
            mix = [each for f, w in weights if w for each in self.given[0].fielding(f, w)]
            answers = (self._best_against(mix) for _ in range(ATTEMPTS))
            answer = next((each for each in answers if self._beats(each, mix)), None)
            if answer is None:
                self.is_settled = True
                break
            self._enter(answer)
        return "runs"

    def _best_against(self, opponents: list[Opponent]) -> Force:
        return self.contest.best_against(
            opponents, self.generator, self.builds, self.candidates, self.runs
        )

    def _beats(self, force: Force, opponents: list[Opponent]) -> bool:
        if force in self.builds:
            return False
        (performance,) = self.contest.play(
            [(force, opponents)], FINALS * self.runs, self.job.fresh_seed()
        )
        return performance.score.as_share(claims=ATTEMPTS * self.answers).side_of(EVEN) > 0

    def _enter(self, force: Force) -> None:
        """Play it, on fresh dice, against the given opponents and every earlier build."""
        enemies = [self.given, *map(self.given[0].fielding, self.builds)]
        matches = [(force, opponents) for opponents in enemies]
        played = self.contest.play(matches, CONFIRMATION * self.runs, self.job.fresh_seed())
        self.builds.append(force)
        for opponent in (each for opponents in enemies for each in opponents):
            self._warn_of_lost_orders(opponent, force)
        self.scores.append(played)

    def _warn_of_lost_orders(self, opponent: Opponent, force: Force) -> None:
        given = next(e.scenario for e in self.given if e.scenario.name == opponent.scenario.name)
        sides = zip(given.sides, given.orders, opponent.facing(force).orders, strict=True)
        self.job.warnings += (
            f"{side}'s order {order!r} was left out wherever a build lacked what it names."
            for side, orders, kept in sides
            for order in orders
            if order not in kept
        )

    def report(self, stopped_by: Stop) -> Designs | None:
        forces, played = self.builds, self.scores
        if not played and self.contest.leader:
            force, performance = self.contest.leader
            forces, played = [force], [[performance]]
        if not played:
            return None
        first, results, names = self.given[0], _results(played), ascii_uppercase
        weights = league.best_mix(results)
        builds = [
            FoundForce(
                name=names[number],
                force=self.generator.describe(force),
                price=self.generator.price(force),
                side=first.yard.muster(force, first.side),
                given=scores[0].score.as_share(),
                against=dict(zip(names, results[number], strict=False)),
                weight=weights[number],
            )
            for number, (force, scores) in enumerate(zip(forces, played, strict=False))
        ]
        # Only a build that the last searches faced alone has been tested as one.
        is_dominant = self.is_settled and 1 in weights and self.contest.draws <= EVEN
        return Designs(
            scenarios=[each.scenario.name for each in self.given],
            title=first.scenario.title,
            house_rules=first.scenario.house_rules,
            side=first.scenario.sides[first.side],
            budget=self.budget,
            builds=builds,
            is_confirmed=bool(self.scores),
            draws=self.contest.draws,
            is_settled=self.is_settled,
            dominant=names[weights.index(1)] if is_dominant else None,
            cycles=[[names[number] for number in ring] for ring in league.cycles(results)],
            runs=self.runs,
            **self.job.facts(stopped_by, []),
        )


def _results(played: list[list[Performance]]) -> list[list[Estimate]]:
    size = len(played)
    results = [[Estimate(EVEN, EVEN, EVEN)] * size for _ in range(size)]
    pairs = list(itertools.combinations(range(size), 2))
    for earlier, later in pairs:
        found = played[later][1 + earlier].score.as_share(claims=len(pairs))
        results[later][earlier] = found
        results[earlier][later] = Estimate(1 - found.value, 1 - found.high, 1 - found.low)
    return results
