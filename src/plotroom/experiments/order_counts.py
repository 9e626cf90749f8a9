"""How often each standing order was followed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.batch import Tally
from plotroom.kernel.game import AnyGame
from plotroom.kernel.orders.records import Orders
from plotroom.kernel.orders.table import obeying
from plotroom.players.tactics import Tactics, texts_of


@dataclass(frozen=True)
class OrderUse:
    side: str
    order: str
    per_battle: float  # the times that it was followed, on average
    share_of_battles: float  # in which it was followed at all


def loop_counting_orders(
    make_loop: Callable[..., Callable[..., None]], game: AnyGame
) -> Callable[..., None]:
    """A batch loop that plays under orders, and then copies their counts from its table."""
    play_batch = make_loop(obeying(game), game.count_losses)

    def play_under_orders(
        table: Any,
        start: Any,
        battle: Any,
        tally: Tally,
        seed: int,
        first_run: int,
        runs: int,
        stop: int,
    ) -> None:
        play_batch(table, start, battle, tally, seed, first_run, runs, stop)
        count_followed(table.orders, tally)

    return play_under_orders


def count_followed(orders: Orders, tally: Tally) -> None:
    place = 0
    for side in orders.progress:
        for progress in side:
            tally.followed[place] = progress.times
            tally.followed[place + 1] = progress.battles
            place += 2


def order_uses(
    tally: Tally, sides: Sequence[str], tactics: Sequence[Tactics]
) -> Iterator[OrderUse]:
    """An order that is in several of a side's books is listed once."""
    counts = iter(zip(tally.followed[::2], tally.followed[1::2], strict=True))
    for side, own in zip(sides, tactics, strict=True):
        totals = {text: [0, 0] for text in texts_of(own)}
        for text, (times, battles) in zip(texts_of(own), counts, strict=False):
            totals[text][0] += times
            totals[text][1] += battles
        for text, (times, battles) in totals.items():
            yield OrderUse(side, text, times / tally.runs, min(battles / tally.runs, 1))
