"""A table that puts standing orders before doctrine, and passes all else to another table."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from plotroom.kernel.dice import Pool
from plotroom.kernel.game import AnyGame
from plotroom.kernel.orders.obedience import first_fitting, obey
from plotroom.kernel.orders.records import NOT_SOUGHT, Orders, bit_for
from plotroom.kernel.orders.shortlist import offer_the_best
from plotroom.kernel.orders.sight import Sight, sight_of
from plotroom.kernel.primitives import Option, field_of, kind_of, same_kind
from plotroom.kernel.records import NOBODY, Context, Roster
from plotroom.kernel.simulation import RandomPlay
from plotroom.kernel.table import EVERYONE, NO_NUMBER, Subject, Table


class Obedient(NamedTuple):
    """To the table underneath, an order's answer is just doctrine's pick. `orders.settled_by`
    tells them apart."""

    underneath: Table
    orders: Orders
    sight: Sight

    def has_order_for(self, side: int, question: Subject) -> bool:
        """Make this the open question, and seek the first order that fits it."""
        orders, kind = self.orders, kind_of(question)
        if orders.fitting == NOT_SOUGHT:
            orders.fitting = NOBODY
            if side >= 0 and orders.book_of(side).kinds & bit_for(kind):
                orders.side = side
                for place in range(min(len(question), len(orders.asked))):
                    orders.asked[place] = field_of(question, place)
                orders.fitting = first_fitting(orders, self.sight, kind, 0)
        return orders.fitting != NOBODY

    def asking(self, side: int, question: Subject = ()) -> bool:
        orders = self.orders
        orders.close_question()
        if len(question) == 0:
            orders.is_listing = side >= 0 and orders.book_of(side).kinds != 0
        else:
            orders.is_listing = self.has_order_for(side, question)
        orders.is_passing_on = self.underneath.asking(side, question)
        return orders.is_listing or orders.is_passing_on

    def consulting(self, side: int, question: Subject) -> bool:
        orders = self.orders
        orders.close_question()
        orders.is_listing, orders.is_passing_on = self.has_order_for(side, question), False
        if not orders.is_listing:
            orders.close_question()
        return orders.is_listing

    def offer(self, option: int) -> None:
        orders = self.orders
        if orders.is_listing and len(orders.offered) < orders.room:
            orders.offered.append(int(option))
        if orders.is_passing_on:
            self.underneath.offer(option)

    def offer_units(
        self, units: Roster, is_legal: Callable[[Context, int], bool], context: Context
    ) -> None:
        orders = self.orders
        if orders.is_listing and offer_the_best(orders, self.sight, units, is_legal, context):
            orders.is_listing = False
        if orders.is_listing or orders.is_passing_on:
            for unit in units:
                if is_legal(context, unit):
                    self.offer(unit)

    def consult(self, side: int, question: Subject, doctrine: Option) -> Option:
        return same_kind(doctrine, self.answer_to(side, question, int(doctrine), False))

    def choose(self, side: int, question: Subject, doctrine: Option) -> Option:
        return self.underneath.choose(side, question, self.consult(side, question, doctrine))

    def measure(self, side: int, question: Subject, least: int, most: int, doctrine: int) -> int:
        self.orders.least, self.orders.most = float(least), float(most)
        ordered = self.answer_to(side, question, doctrine, True)
        return self.underneath.measure(side, question, least, most, ordered)

    def answer_to(self, side: int, question: Subject, doctrine: int, is_measure: bool) -> int:
        orders, answer = self.orders, doctrine
        orders.settled_by = NOBODY
        if self.has_order_for(side, question):
            answer = obey(orders, self.sight, kind_of(question), doctrine, is_measure)
        orders.close_question()
        return answer

    def modifier(self, label: str | int, value: int) -> int:
        return self.underneath.modifier(label, value)

    def roll(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        sides: int = 6,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> int:
        return self.underneath.roll(side, purpose, dice, sides, modifier, needs, to)

    def roll_under(self, side: int, purpose: Subject, dice: int, target: int) -> tuple[int, int]:
        return self.underneath.roll_under(side, purpose, dice, target)

    def pool(
        self,
        side: int,
        purpose: Subject,
        dice: int,
        modifier: int = 0,
        needs: int = NO_NUMBER,
        to: int = EVERYONE,
    ) -> Pool:
        return self.underneath.pool(side, purpose, dice, modifier, needs, to)

    def result(self, subject: Subject, value: int, most: int, to: int = EVERYONE) -> int:
        return self.underneath.result(subject, value, most, to)

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.underneath.tell(event, to)


@functools.cache
def obeying(game: AnyGame) -> Callable[[Any, Any], None]:
    """The game's `step`, for any table that has `orders`."""
    step, sight = game.step, sight_of(game)

    def step_under_orders(table: Any, battle: Any) -> None:
        table.orders.begin_step()
        step(Obedient(table, table.orders, sight(battle)), battle)

    return step_under_orders


def loop_under_orders(
    make_loop: Callable[..., Callable[..., None]], game: AnyGame, *others: Any
) -> Callable[..., None]:
    """`make_loop(obeying(game), *others)`, in a form that a `Program` can take with it."""
    return make_loop(obeying(game), *others)


@dataclass(slots=True)
class OrderedPlay(RandomPlay):
    """A simulation to be played by `obeying`."""

    orders: Orders = field(kw_only=True)

    def restart(self, seed: int, run: int) -> None:
        self.dice.restart(seed, run)
        self.whims.restart(seed, run, 1)
        self.orders.restart(seed, run)
