"""The distribution of one attack: exact where its dice paths are few enough, or else sampled."""

import functools
import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

from plotroom.experiments.experiment import Engine
from plotroom.games import find_lab
from plotroom.kernel.cast import Cast
from plotroom.kernel.editions import edition_of
from plotroom.kernel.game import AnyGame
from plotroom.kernel.native import Build, Checks, Image, Program
from plotroom.kernel.playtest import Attack, Effect
from plotroom.kernel.primitives import clone
from plotroom.kernel.table import Subject, Table
from plotroom.lab.attack_clauses import AttackUnderClauses, clause_walker, under_clauses
from plotroom.lab.dice_paths import EveryPath, Method, Walk, path_walker
from plotroom.lab.intervals import Share

PROMPT_PATHS = {Engine.COMPILED: 200_000, Engine.PLAIN: 3_000}
PROMPT_RUNS = {Engine.COMPILED: 40_000, Engine.PLAIN: 1_000}
_SCOUTS = 500
_LEEWAY = 1.5  # for an estimate of the number of paths that is too high
_FIRST_CHUNK = 1_000  # paths
_CHUNK_SECONDS = 0.05  # short enough for Ctrl-C to be heard between two


@dataclass(frozen=True)
class Chance:
    """With its 95% interval, which has no width if it is exact."""

    value: int
    chance: float
    low: float
    high: float
    at_least: float  # the chance of this value or a higher one


@dataclass(frozen=True)
class Spread:
    """How one effect of an attack is distributed. Values that never came up are left out."""

    effect: str
    is_yes_or_no: bool
    mean: float
    chances: list[Chance]

    @classmethod
    def of(cls, effect: Effect, weights: list[float], runs: int) -> Self:
        """From chances, or from counts if there were `runs`."""
        if not runs and sum(map(bool, weights)) == 1:  # certain, however its sum was rounded
            weights = [float(bool(weight)) for weight in weights]
        chances = []
        for value, weight in enumerate(weights):
            if weight:
                share = Share.of(int(weight), runs) if runs else Share(0, weight, weight, weight)
                at_least = sum(weights[value:]) / sum(weights)
                chances.append(Chance(value, share.share, share.low, share.high, at_least))
        mean = sum(each.value * each.chance for each in chances)
        return cls(effect.name, effect.is_yes_or_no, mean, chances)

    def __str__(self) -> str:
        if not self.is_yes_or_no:
            return f"mean {self.effect} {self.mean:.2f}"
        is_in_doubt = len(self.chances) > 1
        rounded = f"{self.mean:.0%}"
        edges = {"0%": "<1%", "100%": ">99%"} if is_in_doubt else {}
        return f"{self.effect} {edges.get(rounded, rounded)}"


@dataclass(frozen=True)
class Distribution:
    title: str
    is_exact: bool
    paths: int  # walked, or sampled
    effects: list[Spread]

    def __str__(self) -> str:
        """For a prompt: `mean damage 3.49, destroyed 20%`."""
        return ", ".join(map(str, self.effects)) + ("" if self.is_exact else " (sampled)")


def option_odds(
    game: AnyGame, battle: Any, cast: Cast, question: Subject, option: int
) -> Distribution | None:
    """What the attack chosen by an option of the open question would do, or None if it is none.

    It is quick enough for a prompt, uses only what the asked side knows, and changes nothing.
    """
    attack_of = find_lab(game).attack_of
    attack = attack_of(battle, cast, question, option) if attack_of else None
    if attack is None:
        return None
    attack, engine = under_clauses(attack, game, battle, cast), Engine.COMPILED.or_plain()
    *_, final = distributions(attack, PROMPT_PATHS[engine], PROMPT_RUNS[engine], 0, engine)
    return final


def distributions(
    attack: Attack, most_paths: int, runs: int, seed: int, engine: Engine
) -> Iterator[Distribution | None]:
    """Work in short chunks, and after each give the best answer so far, if there is one yet."""
    chunks = _compiled_chunks if engine == Engine.COMPILED else _plain_chunks

    def take(method: Method, paths: int) -> Iterator[Walk]:
        weights = [[0.0] * (effect.most + 1) for effect in attack.effects]
        dice = seed if method == Method.SAMPLE else 0
        return chunks(attack, Walk(method, paths, dice, attack.is_pass_fail, weights))

    *_, scouting = take(Method.SCOUT, _SCOUTS)
    if scouting.breadths / scouting.paths <= _LEEWAY * most_paths:
        for walk in take(Method.WALK, most_paths):
            yield _distribution(attack, walk) if walk.is_complete else None
        if walk.is_complete:
            return
    for sample in take(Method.SAMPLE, runs):
        yield _distribution(attack, sample)


def _distribution(attack: Attack, walk: Walk) -> Distribution:
    runs = 0 if walk.is_complete else walk.paths
    places: Sequence[int] = range(len(attack.effects))
    if isinstance(attack, AttackUnderClauses):
        places = attack.worth_telling(walk.weights)
    spreads = [Spread.of(attack.effects[place], walk.weights[place], runs) for place in places]
    return Distribution(attack.title, walk.is_complete, walk.paths, spreads)


def _plain_chunks(attack: Attack, walk: Walk) -> Iterator[Walk]:
    records, take_paths = (EveryPath(), *_records(attack)), program_for(attack).make_entry()
    while not walk.is_over:
        take_paths(*records, walk, _FIRST_CHUNK)
        yield walk


def _compiled_chunks(attack: Attack, walk: Walk) -> Iterator[Walk]:
    with Build(program_for(attack)) as build:
        take_paths = build.function()
    records, image = (_blank_table().copy(), *map(Image.of, _records(attack))), Image.of(walk)
    paths = _FIRST_CHUNK
    while not walk.is_over:
        began = time.perf_counter()
        take_paths(*records, image, paths)
        share = (time.perf_counter() - began) / _CHUNK_SECONDS
        paths = math.ceil(paths / max(share, 0.01))
        yield (walk := image.read())


def program_for(attack: Attack) -> Program:
    game = attack.game if isinstance(attack, AttackUnderClauses) else None
    return _program(attack.rule, game, tuple(map(type, _records(attack, lambda record: record))))


def _records(attack: Attack, copy: Callable[[Any], Any] = clone) -> tuple[Any, ...]:
    """What its loop takes. Each record that a path changes comes with a copy to work on."""
    own = attack.state, copy(attack.state)
    if isinstance(attack, AttackUnderClauses):
        return *own, attack.battle, attack.trial, copy(attack.trial)
    return own


@functools.cache
def _program(
    rule: Callable[[Table, Any], tuple[int, ...]], game: AnyGame | None, records: tuple[type, ...]
) -> Program:
    """Checked, because a rule's values are used as indices. The `game` is one under clauses."""
    checks = Checks.PYTHON if edition_of(rule.__module__) else Checks.BOUNDS
    loop = (
        functools.partial(clause_walker, rule, game)
        if game
        else functools.partial(path_walker, rule)
    )
    return Program(loop, (EveryPath, *records, Walk, int), checks)


@functools.cache
def _blank_table() -> Image[EveryPath]:
    return Image.of(EveryPath())
