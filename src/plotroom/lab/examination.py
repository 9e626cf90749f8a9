"""Did a changed rule come into play? Play the same battles without it, and see."""

import dataclasses
import functools
import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from plotroom.experiments.experiment import Experiment
from plotroom.experiments.traces import Trace, Tracer
from plotroom.kernel.clauses.events import FAILURES
from plotroom.kernel.house import UPSHOTS, Upshot
from plotroom.kernel.outline import DRAW
from plotroom.kernel.prose import counted
from plotroom.lab.changed_rules import NEEDED, ChangedRule, changed_rules
from plotroom.lab.job import Job
from plotroom.lab.rule_use import Example, RuleUse
from plotroom.lab.twins import Twins
from plotroom.players.tactics import orders_that_fit
from plotroom.scenarios.scenario import Scenario

# Battles, as far as the study's own runs go.
MOST_ONE_BY_ONE, LEAST_ONE_BY_ONE = 1_000, 100  # for a rule. The first is shared among many.
MOST_IN_BULK = 20_000  # among the rules that none of those has used
_BATCH = 50
_MOST_POINTS = 5


class Exhibit(NamedTuple):
    """A case in which to look for changed rules."""

    experiment: Experiment
    before: Scenario | None = None  # that they were changed from, if not the game's own rules
    where: str = ""


class Examination:
    """What it finds goes to the job's `rule_uses` and `twins`."""

    def __init__(self, job: Job[Any], runs: int) -> None:
        self._job, self._runs = job, runs
        self._traces = functools.cache(self._play)
        self._failures: set[tuple[str, Upshot]] = set()

    def of_rules(self, exhibits: Sequence[Exhibit], but: Collection[str] = ()) -> list[RuleUse]:
        """Each rule is reported in the first exhibit that uses it."""
        suspects: dict[str, list[tuple[Exhibit, ChangedRule]]] = defaultdict(list)
        for exhibit in exhibits:
            for rule in changed_rules(exhibit.experiment.scenario, exhibit.before):
                if rule.name not in but:
                    suspects[rule.name].append((exhibit, rule))
        if not (suspects and self._is_possible(exhibits[0].experiment)):
            return []
        with self._job.off_the_clock():
            return [self._keep(self._of_rule(own, len(suspects))) for own in suspects.values()]

    def of_whole(
        self, name: str, used: Experiment, undone: Experiment, where: str
    ) -> list[RuleUse]:
        """For a change that is more than one rule."""
        if not (self._is_possible(used) and self._is_possible(undone)):
            return []
        reason = "Most likely, nothing that it changes was ever called on."
        with self._job.off_the_clock():
            use = self._compare(RuleUse(rule=name, where=where), used, undone, 1)
        return [self._keep(use if use.is_used else dataclasses.replace(use, reason=reason))]

    def _is_possible(self, experiment: Experiment) -> bool:
        if experiment.searches:
            self._job.warnings.append(
                "whether a rule came into play is not found when search plays."
            )
        return not (experiment.searches or self._job.is_stopping)

    def _keep(self, use: RuleUse) -> RuleUse:
        self._job.rule_uses.append(use)
        return use

    def _of_rule(self, cases: list[tuple[Exhibit, ChangedRule]], rules: int) -> RuleUse:
        examined = 0
        for (used, _, where), rule in cases:
            use = RuleUse(rule=rule.name, value=rule.value, usual=rule.usual, where=where)
            if rule.undone is None:
                return dataclasses.replace(use, reason=NEEDED)
            use = self._compare(use, used, under(rule.undone, used), rules)
            if use.is_used:
                return use
            examined += use.examined
        (_, _, where), rule = cases[0]
        where *= all(exhibit.where == where for exhibit, _ in cases)
        named = {"value": rule.value, "usual": rule.usual, "where": where}
        return dataclasses.replace(use, examined=examined, reason=rule.why_unused(), **named)

    def _compare(self, use: RuleUse, used: Experiment, undone: Experiment, rules: int) -> RuleUse:
        runs = min(self._runs, max(MOST_ONE_BY_ONE // rules, LEAST_ONE_BY_ONE))
        pairs = list(zip(*(self._traces(each, runs, 1) for each in (used, undone)), strict=True))
        self._warn_of_failures(used, [ours for ours, _ in pairs])
        if not (changed := sum(ours != theirs for ours, theirs in pairs)):
            blocks = min(self._runs, MOST_IN_BULK // rules) // runs
            if blocks > 1 and self._traces(used, blocks, runs) != self._traces(
                undone, blocks, runs
            ):
                return dataclasses.replace(use, examined=runs)
            return dataclasses.replace(use, examined=max(blocks, 1) * runs, is_used=False)
        decided = {n: pair for n, pair in enumerate(pairs, 1) if pair[0].winner != pair[1].winner}
        use = dataclasses.replace(use, examined=runs, share=changed / runs)
        if not decided:
            return use
        names = [*used.cast.sides, DRAW]
        battle = _clearest(decided)
        example = Example(battle, *(names[trace.winner] for trace in decided[battle]))
        use = dataclasses.replace(use, decided=len(decided) / runs, example=example)
        self._job.twins.append(Twins(use, battle, used, undone))
        return use

    def _warn_of_failures(self, experiment: Experiment, traces: list[Trace]) -> None:
        for place, clause in enumerate(experiment.scenario.house.clause):
            for upshot, failure in FAILURES.items():
                battles = sum(trace.upshots[place * UPSHOTS + upshot] for trace in traces)
                if battles and (clause.name, upshot) not in self._failures:
                    self._failures.add((clause.name, upshot))
                    times = f"in {battles:,} of {counted(len(traces), 'battle')}"
                    self._job.warnings.append(
                        f"{times}, there is a point at which {clause.name} {failure}."
                    )

    def _play(self, experiment: Experiment, blocks: int, runs: int) -> list[Trace]:
        job, step = self._job, max(1, _BATCH // runs)
        job.compile([experiment])
        play = job.executor.player(Tracer(experiment))
        work = (
            functools.partial(play, first * runs, min(step, blocks - first), runs)
            for first in range(0, blocks, step)
        )
        return [
            trace
            for each in job.gather(work, "seeing which rules came into play")
            for trace in each
        ]


def examine_series(job: Job[Any], runs: int, points: Mapping[str, Experiment], main: str) -> None:
    """For the points of a sweep, by name. A varied rule is set against its value at the far end.
    Rules that the `main` point does not use are sought at some of the others."""
    names = list(points)
    others = names[:: math.ceil(len(names) / _MOST_POINTS)]

    def far_end(name: str) -> Scenario:
        end = names[0] if 2 * names.index(name) >= len(names) - 1 else names[-1]
        return points[end].scenario

    examination, tried = Examination(job, runs), dict.fromkeys([main, *others, names[-1]])
    varied = examination.of_rules([Exhibit(points[n], far_end(n), f"at {n}") for n in tried])
    exhibits = [Exhibit(points[name], None, f"at {name}") for name in tried]
    examination.of_rules(exhibits, but=[use.rule for use in varied])


def under(scenario: Scenario, like: Experiment) -> Experiment:
    """The same players, tactics and dice, in another scenario."""
    tactics = None
    if like.orders:
        glossaries = scenario.glossaries(*scenario.set_up())
        tactics = [
            [(share, orders_that_fit(plan, glossary)) for share, plan in own]
            for own, glossary in zip(like.tactics, glossaries, strict=True)
        ]
    return type(like)(scenario, like.seats, like.seed, tactics)


def _clearest(decided: dict[int, tuple[Trace, Trace]]) -> int:
    """The shortest battle of those that the rule turned in its most usual way."""
    by_turn = defaultdict(list)
    for battle, (ours, theirs) in decided.items():
        by_turn[ours.winner, theirs.winner].append((ours.rounds + theirs.rounds, battle))
    usual = max(by_turn.values(), key=len)
    return min(usual)[1]
