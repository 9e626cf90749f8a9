"""The heap, the calendar and chains behave as Python's own collections would."""

import heapq
import pickle
from collections import defaultdict, deque
from dataclasses import dataclass
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plotroom.kernel.calendar import DAYS, Calendar
from plotroom.kernel.chains import chain, push, remove, reverse
from plotroom.kernel.heap import Heap
from plotroom.kernel.primitives import kind_code
from plotroom.kernel.records import NOBODY, Roster

NUMBERS = st.integers(-(2**40), 2**40)


class Note(NamedTuple):
    first: int


class Parcel(NamedTuple):
    first: int
    second: int


@dataclass
class Bead:
    number: int
    next: int = NOBODY


@given(st.lists(st.none() | st.tuples(NUMBERS, st.integers(0, 2**20 - 1))))
def test_a_heap_gives_the_lowest_priority_and_then_the_lowest_number(steps):
    heap, model = Heap(Roster(len(steps))), []
    for step in [*steps, *[None] * len(steps)]:
        if step:
            heap.push(step[1], step[0])
            heapq.heappush(model, step)
        elif model:
            assert heap.pop() == heapq.heappop(model)[1]
        assert heap.is_empty == (not model)


ENTRIES = st.builds(Note, NUMBERS) | st.builds(Parcel, NUMBERS, NUMBERS)
DELAYS = st.sampled_from([0, 1, 2, DAYS - 1])


@given(st.lists(st.lists(st.tuples(DELAYS, st.integers(0, 3), ENTRIES), max_size=4), max_size=9))
def test_a_calendar_gives_each_entry_on_its_day_in_the_order_of_adding(days):
    calendar, model = Calendar(2), defaultdict(deque)
    calendar.make_room(sum(map(len, days)))
    for today, entries in enumerate([*days, *[[]] * DAYS]):
        for delay, side, entry in entries:
            calendar.add(today + delay, side, entry)
            model[today + delay].append((side, entry))
        for side, entry in model[today]:
            assert calendar.has_due(today)
            due = calendar.take(today)
            assert (due.kind, due.side) == (kind_code(type(entry)), side)
            assert calendar.read(due, type(entry)) == entry
        assert not calendar.has_due(today)
    assert calendar.is_blank


def test_a_calendar_uses_its_slots_again_and_refuses_to_lose_an_entry():
    calendar = Calendar(1)
    calendar.make_room(1)
    calendar.add(1, 0, Note(7))
    calendar.take(1)
    calendar.add(2, 0, Note(8))
    with pytest.raises(OverflowError):
        calendar.add(2, 0, Note(9))
    assert calendar.read(calendar.take(2), Note) == Note(8)


@given(st.lists(st.none() | st.integers(0, 7)))
def test_a_chain_keeps_its_order(steps):
    beads, first, model = [Bead(number) for number in range(8)], NOBODY, []
    for step in steps:
        if step is None:
            first = reverse(beads, first)
            model.reverse()
        elif step in model:
            first = remove(beads, first, beads[step])
            model.remove(step)
        else:
            first = push(first, beads[step])
            model.insert(0, step)
        assert [bead.number for bead in chain(beads, first)] == model


def test_a_full_roster_refuses_more_as_a_compiled_one_does():
    roster = pickle.loads(pickle.dumps(Roster(2, [7])))
    roster.append(8)
    with pytest.raises(IndexError, match="room for only 2"):
        roster.append(9)
    assert roster == [7, 8]
