"""The stats in a game's own records, by number, whoever may know them.

As in `orders.sight`, they are written out as functions that test for each number in turn.
"""

import functools
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol

from plotroom.kernel.game import AnyGame
from plotroom.kernel.orders.sight import readables, spelt, written_out
from plotroom.kernel.vocabulary.stats import UnitStat


class Truth(Protocol):
    def stat_of(self, unit: int, stat: int) -> float:
        """As damage has left it."""

    def leeway(self, unit: int, stat: int, change: int) -> int:
        """As much of a change to a free stat as its range allows."""

    def shift(self, unit: int, stat: int, change: int) -> None: ...


def range_of(stat: UnitStat) -> tuple[int, int]:
    """Of a free stat."""
    return (int(stat.bounds.least), int(stat.bounds.most)) if stat.bounds else (0, 1)


def kept_stats(game: AnyGame) -> Iterator[tuple[int, UnitStat]]:
    for readable in readables(game).values():
        if isinstance(readable.source, UnitStat):
            yield readable.number, readable.source


@functools.cache
def truth_of(game: AnyGame) -> Callable[[Any], Truth]:
    reads, rooms, shifts = [], [], []
    for number, stat in kept_stats(game):
        test, own = f"if stat == {number}:", f"unit_of(battle, unit){spelt(stat.path)}"
        reads.append(f"{test} return float(unit_of(battle, unit){spelt(stat.path_now)})")
        if stat.stat.is_free:
            least, most = range_of(stat)
            rooms.append(f"{test} return min(max({own} + change, {least}), {most}) - {own}")
            shifts.append(f"{test} {own} = {stat.type.__name__}({own} + change)")
    scope = {"unit_of": game.unit}
    read = written_out("read(battle, unit, stat)", [*reads, "return UNKNOWN"], scope)
    room = written_out("room(battle, unit, stat, change)", [*rooms, "return 0"], scope)
    move = written_out("move(battle, unit, stat, change)", [*shifts, "return None"], scope)

    class GameTruth(NamedTuple):
        battle: Any

        def stat_of(self, unit: int, stat: int) -> float:
            return float(read(self.battle, unit, stat))

        def leeway(self, unit: int, stat: int, change: int) -> int:
            return int(room(self.battle, unit, stat, change))

        def shift(self, unit: int, stat: int, change: int) -> None:
            move(self.battle, unit, stat, change)

    return GameTruth
