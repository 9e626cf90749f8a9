import itertools
import math

import pytest
from games.joust.tabletop import battle, group, ship
from hypothesis import given
from hypothesis import strategies as st

import plotroom
from plotroom.games.joust.display.layout import layout_table
from plotroom.games.joust.geometry import in_inches
from plotroom.games.joust.setup.routes import orbit

MASS = 234.54


def route(scenario, side):
    start, _ = plotroom.load(scenario).set_up()
    return [in_inches(stop.position) for stop in start.units[start.fleet(side).ships[0]].route[:9]]


def steps(points):
    return [math.dist(*pair) for pair in itertools.pairwise(points)]


def test_the_station_goes_half_way_round_in_eight_turns():
    first_half = [(11.5, 0), (10.62, 4.4), (8.13, 8.13), (4.4, 10.62)]
    mirrored = [(-x, y) for x, y in reversed(first_half)]
    assert route("joust/xingyun", 1) == [*first_half, (0, 11.5), *mirrored]


@pytest.mark.parametrize("name", ["xingyun", "landing", "even"])
def test_beijing_flies_the_printed_distances(name):
    points = route(f"joust/{name}", 0)
    assert steps(points) == pytest.approx([4.5, 6.5, 10, 15, 8.5, 7, 4.5, 3], abs=0.011)
    assert math.hypot(*points[0]) - 3.5 == pytest.approx(27, abs=0.01)
    assert (points[4], points[8]) == ((6.5, 0), (-11.5, 0))


def test_true_orbits_pass_the_same_three_points():
    points = route("joust/kepler", 0)
    assert steps(points) == pytest.approx([7.15, 7.55, 8.29, 9.63, 7.07, 6.6, 5.42, 4.46], abs=0.02)
    assert math.hypot(*points[0]) - 3.5 == pytest.approx(27, abs=0.01)
    assert (points[4], points[8]) == ((6.5, 0), (-11.5, 0))


@given(st.floats(8, 40), st.floats(-6, 6), st.floats(4, 12))
def test_an_orbit_agrees_with_small_steps_of_newtons_law(radius, outwards, sideways):
    position, velocity, tick = complex(radius), complex(outwards, sideways), 1 / 500
    for _ in range(1000):
        position += velocity * tick / 2
        velocity -= MASS * position / abs(position) ** 3 * tick
        position += velocity * tick / 2
    *_, found = itertools.islice(orbit(MASS, (radius, 0), (outwards, sideways), {}), 3)
    assert found == pytest.approx((position.real, position.imag), abs=0.01)


def test_the_layout_sheet_measures_from_the_edges():
    start, _ = plotroom.load("joust/xingyun").set_up()
    _, *rows = layout_table(start, start.units[0])
    assert rows[0] == ["set-up", "6.7", "10.9", "27.0", "", ""]
    assert rows[4] == ["4", "30.5", "36.0", "3.0", "15.0", ""]
    assert rows[5][-1] == "burn"


def routed(**way):
    return {"name": "Carrier", "hull": 16} | way


@pytest.mark.parametrize(
    ("unit", "complaint"),
    [
        (routed(route=[[9, 9], [9, 8]]), "route: turn 2 has no waypoint"),
        (routed(route=[[9, 0], [-9, 0], [-9, 9]]), "route: turn 1 takes the ship into the star"),
        (routed(orbit={"at": [0, 0]}), "orbit: the set-up takes the ship into the star"),
        (routed(orbit={"at": [6, 0], "velocity": [0, 0]}), "turn 1 takes the ship into the star"),
        (ship("Carrier", (990, 0), velocity=[9, 0]), "turn 2 takes the ship over 1,000 inches"),
        (routed(), "just one of"),
        (ship("Carrier", (9, 9), burns=[{"turn": 1, "change": [1, 1]}]), "only an orbit"),
        (ship("Carrier", (9, 9), damage=16), "nearest valid value is 15"),
        (ship("Carrier", (9, 9), fighters=2, hangar=3), "bays for only 2"),
        (ship("Carrier", (9, 9), fighters=500, count=2), "over a side's limit"),
        ({"name": "Carrier", "at": [9, 9]}, "'hull' is missing"),
        (group("Lancers", 4, (1, 1)), "at: that is inside the star"),
        (group("Lancers", 4, (9, 9), hull=3), "hull: only a ship has this"),
        (group("Lancers", 0, (9, 9)), "at least 1"),
    ],
)
def test_a_bad_unit_is_refused_with_its_cause(unit, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        plotroom.load(battle([unit], rounds=2))
