"""What one attack does, by walking every path of its dice."""

import dataclasses
import itertools
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.experiments.experiment import Engine
from plotroom.games import find_lab
from plotroom.kernel.cast import Cast
from plotroom.kernel.dice import MOST_RUNS, choose_seed
from plotroom.kernel.errors import InputError, quote, require_between, unknown
from plotroom.kernel.native import Build
from plotroom.kernel.playtest import Attack
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import fold
from plotroom.lab.distribution import Distribution, Spread, distributions, program_for
from plotroom.lab.inquiry import Inquiry, Settings
from plotroom.lab.job import read_engine
from plotroom.lab.progress import Progress, Stop, Watcher, ignore, keeping_work
from plotroom.lab.study import Study
from plotroom.reports.figures import Estimate, interval, percent
from plotroom.reports.page import (
    DataTable,
    Section,
    note,
)
from plotroom.reports.plots import Bars
from plotroom.scenarios.scenario import Scenario, Source, load

MOST_ATTACKS = 200
MOST_ATTACKS_IN_FULL = 4  # in the terminal
PATHS = {Engine.COMPILED: 20_000_000, Engine.PLAIN: 100_000}
RUNS = {Engine.COMPILED: 1_000_000, Engine.PLAIN: 20_000}


@dataclass(frozen=True, kw_only=True)
class Exact(Study):
    scenario: str
    attacks: list[Distribution]

    def rows(self) -> Iterator[dict[str, Any]]:
        for attack in self.attacks:
            for spread in attack.effects:
                row = {"attack": attack.title, "is_exact": attack.is_exact, "effect": spread.effect}
                yield from (row | vars(chance) for chance in spread.chances)

    @property
    def used_dice(self) -> bool:
        return not all(attack.is_exact for attack in self.attacks)

    def footnote(self) -> str:
        if self.stopped_by == "runs" and not self.used_dice:
            return "Every dice path was walked."
        return super().footnote()

    def heading(self) -> str:
        return f"{self.title}: one attack"

    def findings(self) -> list[str]:
        if self._is_brief:
            return [f"{len(self.attacks)} attacks. --firer and --target pick out one."]
        return [f"{attack.title}: {attack}." for attack in self.attacks]

    def sections(self) -> Iterator[Section]:
        if self._is_brief:
            rows = [["attack", "result"], *([each.title, str(each)] for each in self.attacks)]
            yield Section("Attacks", [DataTable(rows)])
        for attack in self.attacks:
            spreads = (spread for spread in attack.effects if not spread.is_yes_or_no)
            yield from (_section(attack, spread, self._is_brief) for spread in spreads)

    @property
    def _is_brief(self) -> bool:
        return len(self.attacks) > MOST_ATTACKS_IN_FULL


def _section(attack: Distribution, spread: Spread, is_detail: bool) -> Section:
    bars = {each.value: Estimate(each.chance, each.low, each.high) for each in spread.chances}
    table = [[spread.effect, "chance", "at least", "95% interval of the chance"]]
    for each in spread.chances:
        figures = percent(each.chance), percent(each.at_least), interval(bars[each.value])
        table.append([str(each.value), *figures])
    if attack.is_exact:
        method = f"Exact, from {counted(attack.paths, 'dice path')}."
        table = [row[:-1] for row in table]
    else:
        method = f"Too many dice paths to walk: sampled from {counted(attack.paths, 'attack')}."
    others = (
        f"{s.effect.capitalize()}: {percent(s.mean)}." for s in attack.effects if s.is_yes_or_no
    )
    summary = " ".join([f"Mean {spread.effect}: {spread.mean:.4f}.", *others, method])
    plot = Bars(title=attack.title, measure="chance", is_share=True, axis=spread.effect, bars=bars)
    return Section(attack.title, [note(summary), plot, DataTable(table, ">>>>")], is_detail)


def exact(
    scenario: Source,
    *,
    firers: Sequence[str] = (),
    target: str | None = None,
    most_paths: int | None = None,
    runs: int | None = None,
    seed: int | None = None,
    engine: Engine | str = Engine.COMPILED,
    progress: Watcher = ignore,
) -> Exact:
    """The distribution of each attack that `firers`, together, could make on `target`.

    Without firers it takes each kind of unit in turn, and without a target each kind of enemy.
    An attack with over `most_paths` dice paths is sampled `runs` times instead. Ctrl-C raises
    `Interrupted`.
    """
    scenario, engine, seed = load(scenario), read_engine(engine), choose_seed(seed)
    most_paths = PATHS[engine] if most_paths is None else most_paths
    runs = RUNS[engine] if runs is None else runs
    require_between("most paths", most_paths, 1, MOST_RUNS)
    require_between("runs", runs, 1, MOST_RUNS)
    battle, cast = scenario.set_up()
    attacks = _attacks(scenario, battle, cast, firers, target)
    for attack in attacks if engine == Engine.COMPILED else ():
        with Build(program_for(attack)) as build:
            if build.is_compiling:
                progress(Progress(True, 0, 0))
            build.function()
    settings = Settings(
        firers=list(firers), target=target, most_paths=most_paths, engine=engine.key
    )
    found: dict[int, Distribution] = {}
    began = time.perf_counter()

    def report(stopped_by: Stop) -> Exact:
        return Exact(
            inquiry=Inquiry("exact", [scenario], settings),
            scenario=scenario.name,
            title=scenario.title,
            house_rules=scenario.house_rules,
            attacks=list(found.values()),
            seed=seed,
            runs=runs,
            battles=0,
            seconds=time.perf_counter() - began,
            stopped_by=stopped_by,
            warnings=cast.warnings,
        )

    with keeping_work(lambda stop: report(stop) if found else None):
        for number, attack in enumerate(attacks):
            for so_far in distributions(attack, most_paths, runs, seed, engine):
                if so_far:
                    found[number] = so_far
                progress(Progress(False, 0, number / len(attacks), stage=attack.title))
    return report("runs")


def _attacks(
    scenario: Scenario, battle: Any, cast: Cast, firers: Sequence[str], target: str | None
) -> list[Attack]:
    make = find_lab(scenario.game).attacks
    if make is None:
        raise InputError(f"{scenario.game.name} has no single attack for `exact`. Try `odds`.")
    leaders = list({unit.group: n for n, unit in reversed(list(enumerate(cast.units)))}.values())
    leaders.reverse()
    together = [_unit(cast, "--firer", name) for name in firers]
    if len(set(together)) < len(together) or len({cast.units[n].side for n in together}) > 1:
        raise InputError("--firer: name different units, all of one side.")

    def each_attack() -> Iterator[Attack]:
        targets = leaders if target is None else [_unit(cast, "--target", target)]
        for group in [together] if together else ([number] for number in leaders):
            for enemy in targets:
                if cast.units[enemy].side != cast.units[group[0]].side:
                    who = f"{' and '.join(map(cast.name, group))} at {cast.name(enemy)}"
                    for attack in make(battle, cast, group, enemy):
                        yield dataclasses.replace(attack, title=f"{who}, {attack.title}")

    attacks = list(itertools.islice(each_attack(), MOST_ATTACKS + 1))
    if len(attacks) > MOST_ATTACKS:
        raise InputError(f"There are over {MOST_ATTACKS} attacks. Give --firer or --target.")
    if not attacks:
        raise InputError("There is no such attack: a firer must be armed, and its target an enemy.")
    return attacks


def _unit(cast: Cast, option: str, name: str) -> int:
    """By its own name or its group's, which means the first. Either may follow its side's."""
    matches: dict[int, int] = {}
    for number, unit in enumerate(cast.units):
        side, own = cast.sides[unit.side], (unit.name, cast.groups[unit.group].name)
        spellings = (prefix + each for prefix in ("", f"{side} ", f"{side}.") for each in own)
        if fold(name) in map(fold, spellings):
            matches.setdefault(unit.side, number)
    if not matches:
        names = map(cast.name, range(len(cast.units)))
        raise InputError(f"{option}: {unknown('unit', name, names)}")
    if len(matches) > 1:
        raise InputError(f"{option}: {quote(name)} is on two sides. Put the side's name first.")
    return next(iter(matches.values()))
