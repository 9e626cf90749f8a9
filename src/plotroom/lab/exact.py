"""What one attack does, by walking every path of its dice."""

import dataclasses
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from plotroom.experiments.experiment import Engine
from plotroom.kernel.dice import MOST_RUNS, choose_seed
from plotroom.kernel.errors import InputError, require_between
from plotroom.kernel.native import Build
from plotroom.kernel.playtest import Attack
from plotroom.lab.attacks import Key, attacks_in
from plotroom.lab.axes import Values, read_axes, spell_point, varied
from plotroom.lab.changed_rules import NEEDED, changed_rules
from plotroom.lab.distribution import Distribution, Spread, distributions, program_for
from plotroom.lab.exact_result import Exact as Exact
from plotroom.lab.exact_sweep import ExactSweep, series_of
from plotroom.lab.inquiry import Inquiry, Settings
from plotroom.lab.job import read_engine
from plotroom.lab.progress import Progress, Stop, Watcher, ignore, keeping_work
from plotroom.lab.rule_use import RuleUse
from plotroom.scenarios.scenario import Scenario, Source, load

MOST_SWEPT = 2_500  # attacks, at all the points
PATHS = {Engine.COMPILED: 20_000_000, Engine.PLAIN: 100_000}
RUNS = {Engine.COMPILED: 1_000_000, Engine.PLAIN: 20_000}
_PROBES = {Engine.COMPILED: 5_000, Engine.PLAIN: 200}  # to tell one attack from another


def exact(
    scenario: Source,
    *,
    firers: Sequence[str] = (),
    target: str | None = None,
    vary: Mapping[str, Values] | Sequence[tuple[str, Values]] = (),
    most_paths: int | None = None,
    runs: int | None = None,
    seed: int | None = None,
    engine: Engine | str = Engine.COMPILED,
    progress: Watcher = ignore,
) -> Exact:
    """The distribution of each attack that `firers`, together, could make on `target`.

    Without firers it takes each kind of unit in turn, and without a target each kind of enemy.
    With `vary`, as for `sweep`, it does so at each point, and returns an `ExactSweep`.
    An attack with over `most_paths` dice paths is sampled `runs` times instead. Ctrl-C raises
    `Interrupted`.
    """
    scenario, engine, seed = load(scenario), read_engine(engine), choose_seed(seed)
    most_paths = PATHS[engine] if most_paths is None else most_paths
    runs = RUNS[engine] if runs is None else runs
    require_between("most paths", most_paths, 1, MOST_RUNS)
    require_between("runs", runs, 1, MOST_RUNS)
    axes = read_axes(scenario, vary)
    settings = Settings(
        vary=axes.typed,
        firers=list(firers),
        target=target,
        most_paths=most_paths,
        engine=engine.key,
    )
    points = _points(scenario, axes.points, firers, target, progress)
    attacks = {(n, key): attack for n, own in enumerate(points) for key, attack in own.items()}
    for program in {program_for(each) for each in attacks.values() if engine == Engine.COMPILED}:
        with Build(program) as build:
            if build.is_compiling:
                progress(Progress(True, 0, 0))
            build.function()
    found: dict[tuple[int, Key], Distribution] = {}
    uses: list[RuleUse] = []
    began = time.perf_counter()

    def report(stopped_by: Stop) -> Exact:
        facts: dict[str, Any] = {
            "inquiry": Inquiry("exact", [scenario], settings),
            "scenario": scenario.name,
            "title": scenario.title,
            "house_rules": scenario.house_rules,
            "rule_uses": uses,
            "seed": seed,
            "runs": runs,
            "battles": 0,
            "seconds": time.perf_counter() - began,
            "stopped_by": stopped_by,
            "warnings": scenario.set_up()[1].warnings,
        }
        if not axes.values:
            return Exact(attacks=list(found.values()), **facts)
        return ExactSweep(
            attacks=[], axes=axes.values, series=series_of(found, axes.points), **facts
        )

    with keeping_work(lambda stop: report(stop) if found else None):
        for number, (place, attack) in enumerate(attacks.items()):
            for so_far in distributions(attack, most_paths, runs, seed, engine):
                if so_far:
                    found[place] = so_far
                progress(Progress(False, 0, number / len(attacks), stage=attack.title))
        ends = [varied(scenario, each) for each in axes.points[:: len(axes.points) - 1 or 1]]
        uses += _rule_uses(ends, firers, target, engine)
    return report("runs")


def _points(
    scenario: Scenario,
    points: Sequence[Mapping[str, Any]],
    firers: Sequence[str],
    target: str | None,
    progress: Watcher,
) -> list[dict[Key, Attack]]:
    found: list[dict[Key, Attack]] = []
    for values in points:
        found.append(attacks_in(varied(scenario, values), firers, target))
        if len(found[-1]) * len(points) > MOST_SWEPT:
            raise InputError(
                f"That is over {MOST_SWEPT:,} attacks. Name a firer or a target, or vary less."
            )
        if values:
            progress(Progress(False, 0, 0, stage=f"setting up {spell_point(values)}"))
    if not any(found):
        raise InputError("There is no such attack: a firer must be armed, and its target an enemy.")
    return found


def _rule_uses(
    ends: Sequence[Scenario], firers: Sequence[str], target: str | None, engine: Engine
) -> Iterator[RuleUse]:
    """Of each house rule, at the two ends of a sweep or in its only scenario."""

    def probe(scenario: Scenario) -> dict[Key, list[Spread]]:
        found = {}
        for key, attack in attacks_in(scenario, firers, target).items():
            *_, sample = distributions(attack, 1, _PROBES[engine], 0, engine)
            found[key] = sample.effects if sample else []
        return found

    changes = [{rule.name: rule for rule in changed_rules(each)} for each in ends]
    shared = [
        rule
        for rule in changes[0].values()
        if (rule.name, rule.value) in ((r.name, r.value) for r in changes[-1].values())
    ]
    usual = list(map(probe, ends)) if shared else []
    for rule in shared:
        use = RuleUse(rule=rule.name, value=rule.value, usual=rule.usual, of="attack")
        undone = [own[rule.name].undone for own in changes]
        if not all(undone):
            yield dataclasses.replace(use, reason=NEEDED)
            continue
        pairs = zip(usual, map(probe, filter(None, undone)), strict=True)
        differs = [ours[key] != theirs.get(key) for ours, theirs in pairs for key in ours]
        reason = "" if any(differs) else rule.why_unused()
        share = sum(differs) / max(len(differs), 1)
        yield dataclasses.replace(
            use, examined=len(differs), share=share, is_used=bool(share), reason=reason
        )
