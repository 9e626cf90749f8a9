"""One attack under its battle's clauses. What they do to stats is counted beside its effects."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.cast import Cast
from plotroom.kernel.clauses.reading import change_to_come
from plotroom.kernel.clauses.table import clause_table
from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.kernel.house import House, Moment, Setting, Source
from plotroom.kernel.playtest import Attack, Effect
from plotroom.kernel.primitives import clone, reset
from plotroom.kernel.records import Roster
from plotroom.kernel.table import Table
from plotroom.lab.dice_paths import EveryPath, Walk, begin_path, end_path, weigh

HEADROOM = 1_000  # by which a clause may take an effect past the most that the game expects


@dataclass(frozen=True, slots=True)
class Gauge:
    """Of how far one stat of a unit or a side has gone one way."""

    source: Source
    stat: int
    subject: int
    before: int
    sign: int


@dataclass(slots=True)
class Trial:
    house: House
    gauges: tuple[Gauge, ...]


@dataclass(frozen=True, kw_only=True)
class AttackUnderClauses(Attack):
    game: AnyGame
    trial: Trial

    def worth_telling(self, weights: list[list[float]]) -> list[int]:
        """The places of its own effects, and of the gauges that have moved."""
        for effect, own in zip(self.effects, weights, strict=True):
            if own[-1] and not effect.is_yes_or_no:
                raise InputError(
                    f"{self.title}: {effect.name} can pass {effect.most - 1:,}, the limit."
                )
        first = len(self.effects) - len(self.trial.gauges)
        return [place for place, own in enumerate(weights) if place < first or any(own[1:])]


def under_clauses(
    attack: Attack, game: AnyGame, battle: Any, cast: Cast, units: Sequence[int] = ()
) -> Attack:
    """Naming the `units` whose stats to gauge is for the lab, which keeps no secrets."""
    if not battle.clock.house:
        return attack
    house: House = clone(battle.clock.house[0])
    house.statutes = dataclasses.replace(house.statutes, has_question=False)
    house.aliases, house.has_no_secrets, house.offered = attack.units, bool(units), Roster()
    gauged = list(_gauged(house, cast, units))
    own = (e if e.is_yes_or_no else e._replace(most=e.most + HEADROOM) for e in attack.effects)
    parts: dict[str, Any] = vars(attack) | {"effects": (*own, *(effect for effect, _ in gauged))}
    parts["battle"] = attack.battle or battle
    trial = Trial(house, tuple(gauge for _, gauge in gauged))
    return AttackUnderClauses(**parts, game=game, trial=trial)


def _gauged(house: House, cast: Cast, units: Sequence[int]) -> Iterator[tuple[Effect, Gauge]]:
    clauses = (each for each in house.statutes.clauses if each.hook.kind not in list(Moment))
    settings = {str(s.name): s for clause in clauses for s in clause.settings if _is_told(s)}
    sides = dict.fromkeys(cast.units[unit].side for unit in units)
    for setting in settings.values():
        for subject in sides if setting.is_of_sides else units:
            is_house = setting.source == Source.HOUSE_STAT
            before = house.values[setting.stat][subject] if is_house else 0
            whom = cast.sides[subject] if setting.is_of_sides else cast.name(subject)
            for sign in (1, -1):
                gauge = Gauge(setting.source, setting.stat, subject, before, sign)
                yield _effect(setting, whom, sign), gauge


def _is_told(setting: Setting) -> bool:
    return setting.is_shown or setting.source != Source.HOUSE_STAT


def _effect(setting: Setting, whom: str, sign: int) -> Effect:
    stat = str(setting.name).replace("_", " ")
    if setting.is_yes_or_no:
        return Effect(f"{whom} {'no longer ' * (sign < 0)}{stat}", is_yes_or_no=True)
    besides = " besides" * (setting.source != Source.HOUSE_STAT)
    return Effect(f"{stat} {'gained' if sign > 0 else 'lost'} by {whom}{besides}", HEADROOM)


def clause_walker(
    rule: Callable[[Table, Any], tuple[int, ...]], game: AnyGame
) -> Callable[[EveryPath, Any, Any, Any, Trial, Trial, Walk, int], None]:
    """As `path_walker`. The whole battle is only read."""
    table_under_clauses = clause_table(game)

    def take_paths(
        table: EveryPath,
        start: Any,
        state: Any,
        battle: Any,
        untried: Trial,
        trial: Trial,
        walk: Walk,
        paths: int,
    ) -> None:
        effects = len(walk.weights) - len(trial.gauges)
        for _ in range(paths):
            begin_path(table, walk)
            reset(state, start)
            reset(trial, untried)
            values = rule(table_under_clauses(table, battle, trial.house), state)
            for effect in range(effects):
                weigh_within(table, walk, effect, values[effect])
            for place in range(len(trial.gauges)):
                reading = reading_of(trial.house, trial.gauges[place])
                weigh_within(table, walk, effects + place, reading)
            if end_path(table, walk):
                return

    return take_paths


def weigh_within(table: EveryPath, walk: Walk, effect: int, value: int) -> None:
    weigh(table, walk, effect, min(value, len(walk.weights[effect]) - 1))


def reading_of(house: House, gauge: Gauge) -> int:
    if gauge.source == Source.HOUSE_STAT:
        return max(0, gauge.sign * (house.values[gauge.stat][gauge.subject] - gauge.before))
    return max(0, gauge.sign * change_to_come(house, gauge.subject, gauge.stat))
