"""Scenarios with numbers pushed to the ends of their ranges, as the schemas give them."""

import copy
import functools
import operator
import re

import plotroom
from plotroom.scenarios.document import holds

HUGE = 10**30
_BISECTIONS = 8


def numbers_in(data, place=()):
    """The place of every number, and of every optional value that is left out."""
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from numbers_in(item, (*place, key))
    elif data is None or type(data) in (int, float):
        yield place


def kind_of(place):
    """The same for one field of every unit, and for every cell of one table."""
    return tuple(key for key in place if isinstance(key, str))


def places_in(data):
    return numbers_in(plotroom.load(data).outline.model_dump(mode="json"))


def value_at(data, place):
    return functools.reduce(operator.getitem, place, data)


def changed(data, place, value):
    data = copy.copy(data)
    data[place[0]] = changed(data[place[0]], place[1:], value) if place[1:] else value
    return data


def refusal(data):
    try:
        plotroom.load(data)
    except plotroom.InputError as error:
        return str(error)
    return ""


def pushed(data, place, sign):
    """The data with one number as far up or down as is accepted. Refusals point the way."""
    start = value_at(data, place) if holds(data, place) else 0
    message = refusal(changed(data, place, sign * HUGE))
    if not message:  # right only for a name, which may be a number
        taken = plotroom.load(changed(data, place, sign * HUGE)).to_data()
        assert isinstance(value_at(taken, place), str), f"{place} has no bound"
    if not (nearest := re.search(r"nearest valid value is (-?[\d,]+(\.\d+)?(e-?\d+)?)", message)):
        return data
    number = float if nearest[2] or nearest[3] else int
    far = number(nearest[1].replace(",", ""))
    if not refusal(changed(data, place, far)):
        return changed(data, place, far)
    for _ in range(_BISECTIONS):  # another value narrows the range
        middle = number((start + far) / 2)
        if refusal(changed(data, place, middle)):
            far = middle
        else:
            start, data = middle, changed(data, place, middle)
    return data


def pushed_at_random(data, rng, fields):
    """Push some fields: one value of each, or all of its values the same way."""
    by_kind = {}
    for place in places_in(data):
        by_kind.setdefault(kind_of(place), []).append(place)
    for places in rng.sample(list(by_kind.values()), min(fields, len(by_kind))):
        sign = rng.choice([-1, 1])
        for place in rng.sample(places, min(len(places), rng.choice([1, 8]))):
            data = pushed(data, place, sign)
    return data
