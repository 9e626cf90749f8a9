from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from plotroom.kernel import hexes
from plotroom.kernel.hexes import NOWHERE, area, distance, hex_at, stride, toward

coordinates = st.integers(1, hexes.LAST) | st.sampled_from([1, 2, hexes.LAST - 1, hexes.LAST])
any_hex = st.builds(hex_at, coordinates, coordinates)


def neighbours(hex):
    """By the printed map: even columns lie half a hex lower."""
    column, row = divmod(hex, 100)
    other = row + 1 if column % 2 == 0 else row - 1
    sides = [(column + across, level) for across in (-1, 1) for level in (row, other)]
    return {hex_at(*pair) for pair in [(column, row - 1), (column, row + 1), *sides]} - {NOWHERE}


def test_every_hex_splits_into_its_column_and_row():
    for hex in range(10_000):
        assert (hexes.column_of(hex), hexes.row_of(hex)) == divmod(hex, 100)


@pytest.mark.parametrize("start", [101, 201, 5050, 5150, 9999])
def test_distance_is_the_fewest_steps(start):
    steps, frontier = {start: 0}, deque([start])
    while frontier:
        hex = frontier.popleft()
        for neighbour in neighbours(hex) - steps.keys():
            steps[neighbour] = steps[hex] + 1
            frontier.append(neighbour)
    assert {hex: distance(start, hex) for hex in steps} == steps


def test_directions_run_clockwise_from_the_top():
    assert [stride(505, way, 1) for way in range(6)] == [504, 604, 605, 506, 405, 404]
    assert [stride(605, way, 2) for way in range(6)] == [603, 804, 806, 607, 406, 404]
    assert stride(101, 0, 1) == stride(101, 5, 1) == stride(9999, 2, 1) == NOWHERE


@given(any_hex, any_hex, st.integers(0, 150))
def test_toward_stays_on_a_shortest_path(start, goal, steps):
    hex, length = toward(start, goal, steps), distance(start, goal)
    assert hex != NOWHERE
    assert distance(start, hex) == min(steps, length)
    assert distance(hex, goal) == max(0, length - steps)


def test_toward_never_leaves_a_hexagonal_board():
    board = area(505, 4)
    reached = {toward(start, goal, steps) for start in board for goal in board for steps in (1, 3)}
    assert reached == set(board)


@given(any_hex, st.integers(0, 5))
def test_an_area_lists_what_is_within_reach_in_order(centre, reach):
    expected = {centre}
    for _ in range(reach):
        expected = expected.union(*map(neighbours, expected))
    assert area(centre, reach) == sorted(expected)


def test_hexes_are_read_and_written_by_their_printed_numbers():
    adapter = TypeAdapter(hexes.Hex)
    assert adapter.validate_python("0712") == adapter.validate_python(712) == 712
    assert adapter.dump_python(712) == "0712"


@pytest.mark.parametrize("name", ["0012", "0700", "12", "10101", "7,12", -712, True, 7.12, "٠٧١٢"])
def test_what_is_not_a_hex_is_refused(name):
    with pytest.raises(ValidationError, match="is not a hex"):
        TypeAdapter(hexes.Hex).validate_python(name)


def test_a_drawing_puts_each_mark_under_its_column():
    assert hexes.draw(dict.fromkeys(area(302, 1), ".") | {302: "(B12)", 402: "R1?"}) == (
        "     02 03 04",
        "01      .",
        "     .     .",
        "02    (B12)",
        "     .    R1?",
        "03      .",
        "",
    )
