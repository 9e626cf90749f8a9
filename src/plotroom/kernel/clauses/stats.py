"""Clauses' own stats outside the rules: on the board, in a guess, and in the next battle."""

import dataclasses
import functools
from collections.abc import Iterator
from typing import Any

from plotroom.kernel.cast import Cast
from plotroom.kernel.game import AnyGame
from plotroom.kernel.house import House, HouseStat, is_for
from plotroom.kernel.orders.sight import sight_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.units import usual_names
from plotroom.kernel.view import REFEREE, Force, Piece, View
from plotroom.kernel.vocabulary import Facts, Stat
from plotroom.kernel.vocabulary.stats import UnitStat


def is_known_to(game: AnyGame, battle: Any, viewer: int, stat: HouseStat, subject: int) -> bool:
    """An onlooker knows what every side does."""
    statutes = battle.clock.house[0].statutes
    if viewer < 0:
        sides = range(len(statutes.camps))
        return viewer == REFEREE or all(is_known_to(game, battle, s, stat, subject) for s in sides)
    owner = subject if stat.is_of_sides else statutes.owners[subject]
    is_in_sight = stat.is_of_sides or game.knows(battle, viewer, subject)
    return is_in_sight and is_for(viewer, stat.seen_by, owner)


def shown(view: View, game: AnyGame, battle: Any, cast: Cast, viewer: int) -> View:
    house: House = battle.clock.house[0]
    units = {cast.name(unit): unit for unit in range(len(cast.units)) if house.values}

    def known(subject: int, is_a_side: bool) -> Iterator[tuple[HouseStat, int | bool]]:
        for stat, values in zip(house.statutes.stats, house.values, strict=True):
            is_here = stat.is_shown and stat.is_of_sides == is_a_side
            if is_here and is_known_to(game, battle, viewer, stat, subject):
                yield stat, as_written(stat, values[subject])

    def is_fighting(unit: int) -> bool:
        owner = house.statutes.owners[unit]
        return sight_of(game)(battle).is_in_the_fight(owner, unit, house.statutes.own[owner])

    def piece_with_stats(piece: Piece) -> Piece:
        """A piece that is gone, and shows none of the game's stats, shows none of these."""
        unit = units.get(piece.name, NOBODY)
        if unit == NOBODY or not (isinstance(piece.facts, Facts) or is_fighting(unit)):
            return piece
        facts = Facts(piece.facts)
        facts.stats |= getattr(piece.facts, "stats", {})
        for stat, value in known(unit, False):
            facts.show(_declared(str(stat.name), str(stat.help)), value)
        return dataclasses.replace(piece, facts=facts)

    def force_with_stats(force: Force) -> Force:
        notes = Facts()
        sides = [number for number, name in enumerate(cast.sides) if name == force.side]
        for stat, value in (each for side in sides for each in known(side, True)):
            notes.show(_declared(str(stat.name), str(stat.help)), value)
        lines = (f"{label.capitalize()}: {text}" for label, text in notes.items())
        pieces = tuple(map(piece_with_stats, force.pieces))
        return dataclasses.replace(force, pieces=pieces, notes=(*force.notes, *lines))

    return dataclasses.replace(view, forces=tuple(map(force_with_stats, view.forces)))


def as_written(stat: HouseStat, value: int) -> int | bool:
    return bool(value) if stat.is_yes_or_no else value


@functools.lru_cache(maxsize=256)
def _declared(name: str, help: str) -> UnitStat:
    return UnitStat(Stat(help), name, (name,), int, 0, is_settable=True)


def forget(game: AnyGame, battle: Any, side: int) -> None:
    """Whatever the side may not know is taken to be as it began."""
    house: House = battle.clock.house[0]
    for stat, values in zip(house.statutes.stats, house.values, strict=True):
        for subject in range(len(values)):
            if not is_known_to(game, battle, side, stat, subject):
                values[subject] = stat.start
    changes = house.changes
    for place in range(0, len(changes), 3):
        unit = changes[place]
        if house.statutes.owners[unit] != side and house.statutes.is_blind:
            changes[place + 2] = 0


def carried(battle: Any, cast: Cast, sides: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The next scenario's `side` list, with each value that is not the usual start."""
    house: House = battle.clock.house[0]
    numbers = {(cast.sides[unit.side], unit.name): n for n, unit in enumerate(cast.units)}
    for stat, values in zip(house.statutes.stats, house.values, strict=True):
        for side in (each for each in sides if each["name"] in cast.sides):
            if stat.is_of_sides:
                _carry(side, stat, [values[cast.sides.index(side["name"])]])
                continue
            for entry in side.get("unit", ()):
                names = entry.get("names") or usual_names(entry["name"], entry.get("count", 1))
                units = [numbers.get((side["name"], name)) for name in names]
                _carry(entry, stat, [stat.start if n is None else values[n] for n in units])
    return sides


def _carry(table: dict[str, Any], stat: HouseStat, values: list[int]) -> None:
    written = [as_written(stat, value) for value in values]
    if set(values) - {stat.start}:
        table[str(stat.name)] = written if len(set(values)) > 1 else written[0]
