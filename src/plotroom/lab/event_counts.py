"""Battles in which each kind of event is counted."""

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from plotroom.experiments.experiment import Experiment
from plotroom.kernel.batch import Losses, Tally, batch_player
from plotroom.kernel.game import AnyGame
from plotroom.kernel.native.program import Reach
from plotroom.kernel.orders.table import OrderedPlay
from plotroom.kernel.primitives import is_raised, kind_code, kind_of
from plotroom.kernel.simulation import RandomPlay
from plotroom.kernel.table import EVERYONE, Subject, Table
from plotroom.kernel.vocabulary.subjects import short_name
from plotroom.players import Player
from plotroom.players.tactics import Tactics
from plotroom.scenarios.scenario import Scenario

COUNTABLE = (Player.DOCTRINE, Player.PRACTISED, Player.RANDOM)


@dataclass(slots=True)
class Counting(RandomPlay):
    places: tuple[int, ...] = ()  # in `counts`, by the remainder of a kind's code
    counts: list[int] = field(default_factory=list)

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        _count(self, event)


@dataclass(slots=True)
class OrderedCounting(OrderedPlay):
    places: tuple[int, ...] = ()
    counts: list[int] = field(default_factory=list)

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        _count(self, event)


def _count(table: Counting | OrderedCounting, event: Subject) -> None:
    table.counts[table.places[kind_of(event) % len(table.places)]] += 1


def counting_player(
    step: Callable[[Table, Any], None], count_losses: Callable[[Any, Losses], None]
) -> Callable[[Counting, Any, Any, Tally, int, int, int, int], None]:
    """The loop for one game. It sums events in the tally's last cells, after the losses."""
    play_batch = batch_player(step, count_losses)

    def play_and_count(
        table: Counting,
        start: Any,
        battle: Any,
        tally: Tally,
        seed: int,
        first_run: int,
        runs: int,
        stop: int,
    ) -> None:
        first_cell = len(tally.losses.amounts)
        for run in range(first_run, first_run + runs):
            play_batch(table, start, battle, tally, seed, run, 1, stop)
            if is_raised(stop):
                return
            for place in range(len(table.counts)):
                count = table.counts[place]
                tally.totals[first_cell + place] += count
                tally.squares[first_cell + place] += count * count
                table.counts[place] = 0

    return play_and_count


class EventCounts(Experiment):
    """The same battles as a plain `Experiment`, compiled. Only for `COUNTABLE` players."""

    loop = staticmethod(counting_player)

    def __init__(
        self,
        scenario: Scenario,
        seats: Sequence[Player],
        seed: int,
        tactics: Sequence[Tactics] | None = None,
    ) -> None:
        super().__init__(scenario, seats, seed, tactics)
        battle: Any = type(self.start)
        self.events, places = _events(scenario.game, battle)
        is_random = tuple(player == Player.RANDOM for player in seats)
        parts: dict[str, Any] = {"is_random": is_random, "places": places}
        parts["counts"] = [0] * len(self.events)
        self.table = (
            OrderedCounting(**parts, orders=self.orders) if self.orders else Counting(**parts)
        )

    def blank_tally(self) -> Tally:
        tally = super().blank_tally()
        tally.totals += [0] * len(self.events)
        tally.squares += [0] * len(self.events)
        return tally


@functools.cache
def _events(game: AnyGame, battle: type) -> tuple[list[str], tuple[int, ...]]:
    """The name of every named tuple that the rules could tell, and a look-up for their codes."""
    kinds = (kind for kind in Reach(game.step, (battle,)).classes if issubclass(kind, tuple))
    names = {kind_code(kind): short_name(kind) for kind in kinds}
    size = next(n for n in itertools.count(1) if len({code % n for code in names}) == len(names))
    places = {code % size: place for place, code in enumerate(names)}
    return list(names.values()), tuple(places.get(remainder, 0) for remainder in range(size))
