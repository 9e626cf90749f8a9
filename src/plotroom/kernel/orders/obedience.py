"""Which order fits the open question, and which option it names."""

import math

from plotroom.kernel.expressions.code import (
    LARGEST,
    UNKNOWN,
    Code,
    Instruction,
    Op,
    evaluate,
    is_true,
    no_functions,
    operand,
)
from plotroom.kernel.orders.records import (
    Anchor,
    Form,
    Options,
    Order,
    Orders,
    Source,
    Verb,
    includes,
)
from plotroom.kernel.orders.sight import Sight
from plotroom.kernel.records import NOBODY, Roster
from plotroom.kernel.vocabulary import Meaning, means

NO_OPTION = -(2**62)


def first_fitting(orders: Orders, sight: Sight, kind: int, start: int) -> int:
    """The place of the next order that fits the open question, if there is one."""
    book = orders.book_of(orders.side).orders
    for place in range(start, len(book)):
        if fits(orders, sight, book[place], kind):
            return place
    return NOBODY


def obey(orders: Orders, sight: Sight, kind: int, doctrine: int, is_measure: bool) -> int:
    """The option that the first order names, of those that fit and name one. Else doctrine's."""
    book, place = orders.book_of(orders.side).orders, orders.fitting
    while place != NOBODY:
        order = book[place]
        if order.verb == Verb.ASK:
            break
        if order.verb == Verb.PICK:
            option = pick(orders, sight, order, doctrine)
        elif order.verb == Verb.AMOUNT:
            option = amount(orders, sight, order, is_measure)
        else:
            option = doctrine
        if option != NO_OPTION:
            orders.settled_by = order.number
            if order.verb != Verb.PLANNED:
                note_followed(orders, order)
            return option
        place = first_fitting(orders, sight, kind, place + 1)
    return doctrine


def fits(orders: Orders, sight: Sight, order: Order, kind: int) -> bool:
    form = order.form
    if form.kind != kind or not includes(order.who, unit_asked(orders, form)):
        return False
    if form.variant_field != NOBODY and orders.asked[form.variant_field] != form.variant:
        return False
    return len(order.condition) == 0 or is_true(value_of(orders, sight, order, order.condition))


def unit_asked(orders: Orders, form: Form) -> int:
    return NOBODY if form.unit_field == NOBODY else int(orders.asked[form.unit_field])


def note_followed(orders: Orders, order: Order) -> None:
    progress = orders.progress[orders.side][order.number]
    progress.times += 1
    progress.battles += progress.last_battle != orders.battle
    progress.last_battle = orders.battle


def amount(orders: Orders, sight: Sight, order: Order, is_measure: bool) -> int:
    """The legal amount that is nearest to the order's, which is rounded to a whole one."""
    if not is_measure:
        orders.least, orders.most = LARGEST, -LARGEST
        for option in orders.offered:
            if not is_among(order.form.named, option):
                orders.least = min(orders.least, float(option))
                orders.most = max(orders.most, float(option))
    wanted = value_of(orders, sight, order, order.value)
    if math.isnan(wanted) or orders.least > orders.most:
        return NO_OPTION
    wanted = min(max(wanted, orders.least), orders.most)
    if is_measure:
        return math.floor(wanted + 0.5)
    nearest = int(orders.most)
    for option in orders.offered:
        if abs(option - wanted) < abs(nearest - wanted) and not is_among(order.form.named, option):
            nearest = option
    return nearest


def pick(orders: Orders, sight: Sight, order: Order, doctrine: int) -> int:
    """The best option that the order names. Of equals: doctrine's, or else each in its turn."""
    offered, progress = orders.offered, orders.progress[orders.side][order.number]
    if len(order.exactly):
        return first_offered(offered, order.exactly, doctrine)
    if order.anchor != Anchor.NOTHING:
        orders.anchor = anchor_of(orders, sight, order)
    best, lowest = NO_OPTION, math.inf
    option, place = doctrine, min(progress.turn, len(offered))
    for _ in range(len(offered) + 1):
        cost = cost_of(orders, sight, order, option)
        if cost < lowest:
            best, lowest, progress.turn = option, cost, place
            if len(order.value) == 0:
                break
        place = place if place < len(offered) else 0
        option = offered[place] if offered else doctrine
        place += 1
    return best


def first_offered(offered: Roster, options: tuple[int, ...], doctrine: int) -> int:
    if is_among(options, doctrine):
        return doctrine
    for option in offered:
        if is_among(options, option):
            return option
    return NO_OPTION


def cost_of(orders: Orders, sight: Sight, order: Order, option: int) -> float:
    """How an option ranks, lowest first. `UNKNOWN` if the order does not name it."""
    if is_among(order.form.named, option):
        return UNKNOWN
    choice, unit, place = meaning_of(orders, sight, order.form, option)
    if len(order.choices) and not is_among(order.choices, choice):
        return UNKNOWN
    if len(order.units) and not (includes(order.units, unit) and sight.is_known(orders.side, unit)):
        return UNKNOWN
    orders.option_unit, orders.option_place = unit, place
    if order.place != NOBODY and place_of_option(orders, sight) != order.place:
        return UNKNOWN
    if len(order.filter) and not is_true(value_of(orders, sight, order, order.filter)):
        return UNKNOWN
    return value_of(orders, sight, order, order.value) if len(order.value) else 0.0


def describe_option(orders: Orders, sight: Sight, order: Order, option: int) -> None:
    """Make it the one whose stats an expression reads, as if the order were weighing it."""
    orders.anchor = anchor_of(orders, sight, order) if order.anchor != Anchor.NOTHING else NOBODY
    _, orders.option_unit, orders.option_place = meaning_of(orders, sight, order.form, option)


def meaning_of(orders: Orders, sight: Sight, form: Form, option: int) -> Meaning:
    if form.options == Options.PACKED:
        return sight.parts_of(form.kind, orders.asked, option)
    if form.options == Options.UNITS:
        return means(unit=option)
    if form.options == Options.PLACES:
        return means(place=option)
    return means(choice=option)


def is_among(numbers: tuple[int, ...], number: int) -> bool:
    for each in numbers:  # noqa: SIM110 - a generator does not compile
        if each == number:
            return True
    return False


def place_of_option(orders: Orders, sight: Sight) -> int:
    if orders.option_place != NOBODY:
        return orders.option_place
    return sight.place_of(orders.side, orders.option_unit)


def here(orders: Orders, sight: Sight, form: Form) -> int:
    return sight.place_asked_at(orders.side, form.kind, orders.asked, unit_asked(orders, form))


def anchor_of(orders: Orders, sight: Sight, order: Order) -> int:
    if order.anchor == Anchor.PLACE:
        return order.anchor_number
    start = here(orders, sight, order.form)
    if order.anchor == Anchor.LANDMARK:
        return int(sight.worked_stat(orders.side, start, order.anchor_number))
    return start if order.anchor == Anchor.HERE else nearest_of(orders, sight, order, start)


def nearest_of(orders: Orders, sight: Sight, order: Order, start: int) -> int:
    """The place of the nearest of the order's units, other than the one that is asked."""
    side, spans, asked = orders.side, order.anchor_units, unit_asked(orders, order.form)
    nearest, shortest = NOBODY, UNKNOWN
    for span in range(0, len(spans), 2):
        for unit in range(spans[span], spans[span + 1]):
            if unit != asked and is_seen_fighting(orders, sight, unit):
                place = sight.place_of(side, unit)
                distance = sight.distance_between(side, start, place)
                if place != NOBODY and (distance < shortest or math.isnan(shortest)):
                    nearest, shortest = place, distance
    return nearest


def is_seen_fighting(orders: Orders, sight: Sight, unit: int) -> bool:
    side, own = orders.side, orders.book_of(orders.side).own
    return sight.is_known(side, unit) and sight.is_in_the_fight(side, unit, own)


def value_of(orders: Orders, sight: Sight, order: Order, code: Code) -> float:
    scope, first = (orders, sight, order.form), code[0]
    if len(code) == 1 and first.op != Op.NUMBER:
        return operand(first, look_up(scope, first))
    return evaluate(code, orders.stack, look_up, no_functions, scope)


def look_up(scope: tuple[Orders, Sight, Form], name: Instruction) -> float:
    """The commonest names come first, in a function that is small enough to be inlined."""
    orders, sight, form = scope
    if name.source == Source.ROUND:
        return float(sight.battle.clock.round)
    if name.source > Source.OPTION_KEPT_STAT:
        return work_out(orders, sight, form, name)
    unit = int(orders.asked[name.second]) if name.source == Source.KEPT_STAT else orders.option_unit
    own = orders.book_of(orders.side).own
    return UNKNOWN if unit == NOBODY else sight.kept_stat(orders.side, unit, name.first, own)


def work_out(orders: Orders, sight: Sight, form: Form, name: Instruction) -> float:
    source = name.source
    if source <= Source.SIDE_STAT:
        subject = subject_of(orders, sight, form, name)
        return UNKNOWN if subject == NOBODY else sight.worked_stat(orders.side, subject, name.first)
    if source == Source.FIELD:
        return orders.asked[name.first]
    if source == Source.KNOWN_UNIT:
        unit = orders.asked[name.first]
        return unit if sight.is_known(orders.side, int(unit)) else UNKNOWN
    if source == Source.DISTANCE:
        return sight.distance_between(orders.side, place_of_option(orders, sight), orders.anchor)
    if source == Source.COUNT:
        count = 0
        for unit in range(name.first, name.second):
            count += is_seen_fighting(orders, sight, unit)
        return float(count)
    if source == Source.MOST or source == Source.LEAST:
        return orders.most if source == Source.MOST else orders.least
    return float(sight.battle.clock.phase)


def subject_of(orders: Orders, sight: Sight, form: Form, stat: Instruction) -> int:
    """The side, unit or place that a stat is asked of."""
    if stat.source == Source.UNIT_STAT or stat.source == Source.PLACE_STAT:
        return int(orders.asked[stat.second])
    if stat.source == Source.OPTION_UNIT_STAT:
        return orders.option_unit
    if stat.source == Source.OPTION_PLACE_STAT:
        return place_of_option(orders, sight)
    return here(orders, sight, form) if stat.source == Source.HERE_STAT else orders.side
