"""A battle as orders see it: by the numbers of stats, and only so far as their side knows it.

Compiled rules cannot look a field up by name. So a game's declarations are written out here as
functions that test for each number in turn. Only the game's own names go into their source.
"""

import functools
import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.game import AnyGame
from plotroom.kernel.house import HouseStat, SeenBy
from plotroom.kernel.orders.records import Spans, includes
from plotroom.kernel.primitives import kind_code, same_kind
from plotroom.kernel.records import NOBODY, fields
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import Known, Meaning, Refers, means, stats_of
from plotroom.kernel.vocabulary.situation import Of, readings_in
from plotroom.kernel.vocabulary.stats import Path, UnitStat
from plotroom.kernel.vocabulary.subjects import declared_in

PRESENT = "present"
"""The key of the stat that tells whether a unit is still in the fight."""


class Sight(Protocol):
    @property
    def battle(self) -> Any: ...

    def kept_stat(self, side: int, unit: int, stat: int, own: Spans) -> float:
        """One that is in a unit's record."""

    def worked_stat(self, side: int, subject: int, stat: int) -> float:
        """One that a rule works out, of a unit, a place or the side."""

    def is_in_the_fight(self, side: int, unit: int, own: Spans) -> bool: ...
    def is_known(self, side: int, unit: int) -> bool: ...
    def place_of(self, side: int, unit: int) -> int: ...
    def place_asked_at(self, side: int, kind: int, asked: list[float], unit: int) -> int: ...
    def distance_between(self, side: int, first: int, second: int) -> float: ...
    def parts_of(self, kind: int, asked: list[float], option: int) -> Meaning: ...


@dataclass(frozen=True)
class Readable:
    """A stat or a landmark that orders may name."""

    number: int
    of: Of
    key: str
    help: str
    kind: Any  # int, float, bool or a `Choice`
    source: UnitStat | Callable[..., Any] | HouseStat

    @property
    def refers(self) -> Refers | None:
        return self.source.refers if isinstance(self.source, UnitStat) else None

    @property
    def is_kept(self) -> bool:
        return isinstance(self.source, UnitStat)


@functools.cache
def readables(game: AnyGame) -> Mapping[tuple[Of, str], Readable]:
    found: dict[tuple[Of, str], tuple[str, Any, Any]] = {}
    for key, stat in stats_of(game.unit_record).items() if game.unit_record else ():
        if stat.stat.seen_by is not Known.REFEREE and _is_number(stat.type):
            found["unit", key] = stat.help, stat.type, stat
    for reading, rule in readings_in(game.vocabulary):
        kind = reading.choices or inspect.get_annotations(rule).get("return", float)
        found[reading.of, reading.key] = reading.help, kind, rule
    return {key: Readable(number, *key, *found[key]) for number, key in enumerate(found)}


def house_readables(battle: Any) -> list[Readable]:
    """The stats that clauses bring, which are numbered down from -1."""
    stats = [stat for house in battle.clock.house for stat in house.statutes.stats]
    return [
        Readable(
            -1 - number,
            "side" if stat.is_of_sides else "unit",
            str(stat.name),
            str(stat.help),
            bool if stat.is_yes_or_no else int,
            stat,
        )
        for number, stat in enumerate(stats)
        if stat.seen_by != SeenBy.REFEREE
    ]


@functools.cache
def sight_of(game: AnyGame) -> Callable[[Any], Sight]:
    knows, locate, distance = game.knows, game.locate, game.distance
    kept, worked = _kept_stats(game), _worked_stats(game)
    where = _by_question(game, "where", "", "NOBODY")
    meaning = _by_question(game, "meaning", ", option", "means()")
    present = readables(game).get(("unit", PRESENT))
    number, is_kept = (present.number, present.is_kept) if present else (NOBODY, False)

    class GameSight(NamedTuple):
        battle: Any

        def kept_stat(self, side: int, unit: int, stat: int, own: Spans) -> float:
            return float(kept(self.battle, side, unit, stat, own))

        def worked_stat(self, side: int, subject: int, stat: int) -> float:
            return float(worked(self.battle, side, subject, stat))

        def is_in_the_fight(self, side: int, unit: int, own: Spans) -> bool:
            if is_kept:
                return self.kept_stat(side, unit, number, own) > 0
            return number == NOBODY or self.worked_stat(side, unit, number) > 0

        def is_known(self, side: int, unit: int) -> bool:
            return unit != NOBODY and knows(self.battle, side, unit)

        def place_of(self, side: int, unit: int) -> int:
            return NOBODY if unit == NOBODY else locate(self.battle, side, unit)

        def place_asked_at(self, side: int, kind: int, asked: list[float], unit: int) -> int:
            place: int = where(self.battle, kind, asked)
            return self.place_of(side, unit) if place == NOBODY else place

        def distance_between(self, side: int, first: int, second: int) -> float:
            if first == NOBODY or second == NOBODY:
                return UNKNOWN
            return float(distance(self.battle, side, first, second))

        def parts_of(self, kind: int, asked: list[float], option: int) -> Meaning:
            parts: Meaning = meaning(self.battle, kind, asked, option)
            return parts

    return GameSight


def _is_number(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, int | float)


def _kept_stats(game: AnyGame) -> Callable[..., Any]:
    body = ["if not knows(battle, side, number): return UNKNOWN", "unit = unit_of(battle, number)"]
    for readable in readables(game).values():
        if isinstance(stat := readable.source, UnitStat):
            value = f"float(unit{spelt(stat.path_now)})"
            is_own = " and len(own) and includes(own, number)" * (stat.stat.seen_by is Known.OWNER)
            body.append(f"if stat == {readable.number}{is_own}: return {value}")
    scope = {"knows": game.knows, "unit_of": game.unit, "includes": includes}
    signature = "kept(battle, side, number, stat, own)"
    return written_out(signature, [*(body if game.unit else ()), "return UNKNOWN"], scope)


def _worked_stats(game: AnyGame) -> Callable[..., Any]:
    knows = game.knows

    def house_stat(battle: Any, side: int, subject: int, stat: int) -> float:
        house = battle.clock.house[0]
        is_in_sight = house.statutes.stats[stat].is_of_sides or knows(battle, side, subject)
        is_known = is_in_sight and house.statutes.shows(stat, subject, side)
        return float(house.values[stat][subject]) if is_known else UNKNOWN

    scope: dict[str, Any] = {"house_stat": house_stat}
    body = ["if stat < 0: return house_stat(battle, side, subject, -1 - stat)"] * game.has_clauses
    for readable in readables(game).values():
        if not readable.is_kept:
            scope[name := f"rule_{readable.number}"] = readable.source
            call = f"{name}(battle, side{', subject' * (readable.of != 'side')})"
            body.append(f"if stat == {readable.number}: return float({call})")
    return written_out("worked(battle, side, subject, stat)", [*body, "return UNKNOWN"], scope)


def _by_question(game: AnyGame, method: str, arguments: str, otherwise: str) -> Callable[..., Any]:
    """Calls a method of whichever question is open, made again from its fields."""
    scope: dict[str, Any] = {}
    body = []
    for number, question in enumerate(declared_in(game.vocabulary)):
        if hasattr(question, method):
            scope[f"kind_{number}"], scope[f"method_{number}"] = question, getattr(question, method)
            kinds = list(fields(question).values())
            scope[f"models_{number}"] = tuple(
                next(iter(k)) if issubclass(k, Choice) else k() for k in kinds
            )
            values = (
                f"asked[{n}]"
                if kind is float
                else f"same_kind(models_{number}[{n}], int(asked[{n}]))"
                for n, kind in enumerate(kinds)
            )
            call = f"method_{number}(kind_{number}({', '.join(values)}), battle{arguments})"
            body.append(f"if kind == {kind_code(question)}: return {call}")
    return written_out(
        f"{method}(battle, kind, asked{arguments})", [*body, f"return {otherwise}"], scope
    )


def spelt(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)


def written_out(signature: str, body: Iterable[str], scope: dict[str, Any]) -> Callable[..., Any]:
    scope |= {"__name__": __name__, "UNKNOWN": UNKNOWN, "NOBODY": NOBODY}
    scope |= {"means": means, "same_kind": same_kind}
    exec("\n    ".join([f"def {signature}:", *body]), scope)
    function: Callable[..., Any] = scope[signature.partition("(")[0]]
    return function
