"""Obeying an order when unit after unit is asked to pick one of many.

Weighing every option for every unit would be quadratic. So the options that the order likes best
are listed once, and handed out in turn until none of them is legal any more.
"""

import math
from collections.abc import Callable

from plotroom.kernel.orders.obedience import cost_of, first_fitting
from plotroom.kernel.orders.records import Order, Orders
from plotroom.kernel.orders.sight import Sight
from plotroom.kernel.records import NOBODY, Context, Roster

IsLegal = Callable[[Context, int], bool]


def offer_the_best(
    orders: Orders, sight: Sight, units: Roster, is_legal: IsLegal[Context], context: Context
) -> bool:
    """Offer only what the first fitting order would pick, passing over any that can pick nothing.

    False if it comes to an order that has to see every option.
    """
    book = orders.book_of(orders.side).orders
    while orders.fitting >= 0:
        order = book[orders.fitting]
        if not order.is_steady:
            return False
        progress, shortlist = orders.progress[orders.side][order.number], orders.shortlist
        if not progress.is_spent:
            is_listed = shortlist.side == orders.side and shortlist.order == order.number
            best = next_in_turn(orders, is_legal, context) if is_listed else NOBODY
            if best == NOBODY:
                draw_up(orders, sight, order, units, is_legal, context)
                shortlist.turn = progress.turns
                best = next_in_turn(orders, is_legal, context)
            if best != NOBODY:
                progress.turns += 1
                orders.offered.append(best)
                return True
            progress.is_spent = True
        orders.fitting = first_fitting(orders, sight, order.form.kind, orders.fitting + 1)
    return orders.fitting == NOBODY


def draw_up(
    orders: Orders,
    sight: Sight,
    order: Order,
    units: Roster,
    is_legal: IsLegal[Context],
    context: Context,
) -> None:
    shortlist, lowest = orders.shortlist, math.inf
    shortlist.side, shortlist.order = orders.side, order.number
    shortlist.units.clear()
    for unit in units:
        if is_legal(context, unit):
            cost = cost_of(orders, sight, order, unit)
            if cost < lowest:
                shortlist.units.clear()
                lowest = cost
            if cost == lowest:
                shortlist.units.append(unit)


def next_in_turn(orders: Orders, is_legal: IsLegal[Context], context: Context) -> int:
    shortlist, units = orders.shortlist, orders.shortlist.units
    while len(units):
        place = shortlist.turn if shortlist.turn < len(units) else shortlist.turn % len(units)
        unit = units[place]
        if is_legal(context, unit):
            shortlist.turn = place + 1
            return unit
        units[place] = units[len(units) - 1]
        units.pop()
        shortlist.turn = place
    return NOBODY
