"""The best force for a budget, then the best answer to it, and so on until none does better."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from plotroom.experiments.experiment import Engine
from plotroom.games import find_lab
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.playtest import Force
from plotroom.lab import league
from plotroom.lab.changed_rules import ChangedRule, changed_rules
from plotroom.lab.compare import load_all
from plotroom.lab.contest import FINALS, Contest, Opponent, Performance
from plotroom.lab.design_result import Designs, FoundForce
from plotroom.lab.examination import Examination, Exhibit
from plotroom.lab.force_generator import ForceGenerator
from plotroom.lab.forces import roster
from plotroom.lab.intervals import EVEN
from plotroom.lab.job import Job
from plotroom.lab.playbook import Care, Playbook
from plotroom.lab.progress import Stop, Watcher, ignore
from plotroom.lab.rule_use import RuleUse
from plotroom.players import Players
from plotroom.reports.figures import Estimate
from plotroom.scenarios.forces import check
from plotroom.scenarios.scenario import Scenario, Source

RUNS = {Engine.COMPILED: 100, Engine.PLAIN: 5}
CANDIDATES = 360
ANSWERS = 6
KINDS = 2
UNITS = 100
ATTEMPTS = 3  # at an answer, before there is taken to be none
CONFIRMATION = 40  # times the runs
MOST_ANSWERS = len(ascii_uppercase) - 1

# In verdicts: for the scenarios as given, for one build, and for all the builds.
FIRST_PRACTICE, BUILD_PRACTICE, BUILDS_PRACTICE = 0.5, 0.4, 2.0


def design(
    scenarios: Source | Sequence[Source],
    *,
    side: str | None = None,
    budget: int | None = None,
    kinds: int = KINDS,
    units: int = UNITS,
    answers: int = ANSWERS,
    candidates: int = CANDIDATES,
    runs: int | None = None,
    seed: int | None = None,
    players: Players | None = None,
    practice: int | str | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Designs:
    """Search for the force that serves `side` best against its enemies in all the scenarios.

    A force has up to `units` units of up to `kinds` designs, and by default the `budget` that the
    side has now. Then, up to `answers` times, search for what beats the best mix of the builds so
    far, in the first scenario. Each search tries `candidates` forces for `runs` battles apiece:
    100, or 5 on the plain engine.
    The sides practise at each build, at the cost of about four verdicts of `odds` in all.
    Ctrl-C raises `Interrupted`.
    """
    require_between("kinds", kinds, 1, 10)
    require_between("units", units, 1, 1_000)
    require_between("answers", answers, 0, MOST_ANSWERS)
    require_between("candidates", candidates, 1, 10**6)
    runs = RUNS[Engine.COMPILED.or_plain()] if runs is None else runs
    require_between("runs", runs, 1, 10**9)
    loaded = load_all(scenarios)
    if any(each.game.name != loaded[0].game.name for each in loaded):
        raise InputError("The scenarios must all be of one game.")
    given = [_opponent(scenario, side, 1 / len(loaded)) for scenario in loaded]
    yard = given[0].yard
    budget = yard.spent if budget is None else budget
    require_between("budget", budget, 1, 10**12)
    job: Job[Designs] = Job(seed, workers, cluster, progress, practice)
    for scenario in loaded:
        job.entrant(scenario, players)
    generator = ForceGenerator(yard, budget, kinds, units, Random(job.fresh_seed()))
    search = _DesignSearch(job, given, generator, players, budget, answers, candidates, runs)
    sizes = {"kinds": kinds, "units": units, "answers": answers, "candidates": candidates}
    job.inquire("design", loaded, players, (), side=side, budget=budget, **sizes)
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

        def done() -> float:
            return self.contest.tried / most

        self.playbook = Playbook(self.job, self.players, done)
        self.contest: Contest = Contest(self.job, self.playbook, done)
        self.builds: list[Force] = []
        self.is_settled = False
        self.scores: list[list[Performance]] = []  # against the given, then each earlier

    def run(self) -> Stop:
        self.job.stage = "against the given opponents"
        self.playbook.search([each.scenario for each in self.given], FIRST_PRACTICE)
        self._enter(self._best_against(self.given), self.given[0])
        for number in range(1, 1 + self.answers):
            self.job.stage = f"answer {number}"
            weights = zip(self.builds, league.best_mix(_results(self.scores)), strict=True)
            mix = [each for f, w in weights if w for each in self.given[0].fielding(f, w)]
            answers = (self._best_against(mix) for _ in range(ATTEMPTS))
            answer = next((each for each in answers if self._beats(each, mix)), None)
            if answer is None:
                self.is_settled = True
                break
            self._enter(answer, max(mix, key=lambda each: each.weight))
        self._examine()
        return "runs"

    def _examine(self) -> None:
        """A rule may shape the builds, and yet do nothing in their battles."""
        job, first = self.job, self.given[0]
        shaping = [rule for rule in changed_rules(first.scenario) if self._shapes_builds(rule)]
        reason = "It sets what a build may be, or what it costs."
        job.rule_uses += (
            RuleUse(rule=r.name, value=r.value, usual=r.usual, reason=reason) for r in shaping
        )
        exhibits = [
            Exhibit(scores[0].cases[0].experiment(job.seed), None, f"with build {name}")
            for name, scores in zip(ascii_uppercase, self.scores, strict=False)
        ]
        Examination(job, FINALS * self.runs).of_rules(exhibits, but=[rule.name for rule in shaping])

    def _shapes_builds(self, rule: ChangedRule) -> bool:
        first = self.given[0]
        if rule.undone is None:
            return False
        ours, theirs = first.yard, _opponent(rule.undone, first.scenario.sides[first.side], 1).yard
        designs = [design for force in self.builds for design, _ in force]
        return (ours.factors, ours.spent) != (theirs.factors, theirs.spent) or any(
            ours.price(each) != theirs.price(each) for each in designs
        )

    def _best_against(self, opponents: list[Opponent]) -> Force:
        return self.contest.best_against(
            opponents, self.generator, self.builds, self.candidates, self.runs
        )

    def _beats(self, force: Force, opponents: list[Opponent]) -> bool:
        if force in self.builds:
            return False
        (performance,) = self.contest.play(
            [(force, opponents)], FINALS * self.runs, self.job.fresh_seed(), Care.FINALS
        )
        return performance.score.as_share(claims=ATTEMPTS * self.answers).side_of(EVEN) > 0

    def _enter(self, force: Force, rival: Opponent) -> None:
        """Practise it against its `rival`. Then play it, on fresh dice, against the given
        opponents and every earlier build."""
        enemies = [self.given, *map(self.given[0].fielding, self.builds)]
        matches = [(force, opponents) for opponents in enemies]
        part = min(BUILD_PRACTICE, BUILDS_PRACTICE / (1 + self.answers))
        self.playbook.search([rival.facing(force)], part)
        runs, seed = CONFIRMATION * self.runs, self.job.fresh_seed()
        played = self.contest.play(matches, runs, seed, Care.REPORT)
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
                given=scores[0].ranged(),
                tactics=scores[0].cases[0].tactics,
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
            opponents=list(map(_enemy_of, self.given)),
            key={k: v for force in forces for k, v in _key_to(force, first)},
            builds=builds,
            is_confirmed=bool(self.scores),
            draws=self.contest.draws,
            is_settled=self.is_settled,
            dominant=names[weights.index(1)] if is_dominant else None,
            cycles=[[names[number] for number in ring] for ring in league.cycles(results)],
            runs=self.runs,
            **self.job.facts(stopped_by, [case for scores in played for case in scores[0].cases]),
        )


def _enemy_of(given: Opponent) -> str:
    scenario, side = given.scenario, 1 - given.side
    enemy = check(scenario).sides[side]
    return f"{enemy.name}, with {roster(enemy)}" if enemy.units else enemy.name


def _key_to(force: Force, given: Opponent) -> Iterator[tuple[str, str]]:
    """A design of few factors is told by what the game makes of it."""
    yard = given.yard
    for design, _ in force:
        factors = zip(yard.factors, design, strict=True)
        words = ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in factors)
        if len(design) <= 2:
            words = roster(check(given.facing(((design, 1),))).sides[given.side])
        yield yard.describe(design), words


def _results(played: list[list[Performance]]) -> list[list[Estimate]]:
    size = len(played)
    results = [[Estimate(EVEN, EVEN, EVEN)] * size for _ in range(size)]
    pairs = list(itertools.combinations(range(size), 2))
    for earlier, later in pairs:
        found = played[later][1 + earlier].ranged(claims=len(pairs))
        results[later][earlier] = found
        results[earlier][later] = Estimate(1 - found.value, 1 - found.high, 1 - found.low)
    return results
