import math

import pytest
from games.joust.tabletop import Tabletop, battle, group, ship
from hypothesis import given
from hypothesis import strategies as st

from plotroom.games.joust.events.deck import CannotRecover
from plotroom.games.joust.events.flight import Merged, Moved, MovesFirst, Split
from plotroom.games.joust.geometry import Motion, Vector
from plotroom.games.joust.questions import (
    HowManySplit,
    HowManyStrike,
    ThrustAcross,
    ThrustAlong,
    WhichCourse,
    WhoMovesFirst,
)
from plotroom.games.joust.scoring import score

vectors = st.builds(Vector, st.integers(-(10**6), 10**6), st.integers(-(10**6), 10**6))


@given(vectors, st.integers(0, 2000))
def test_a_capped_thrust_is_never_too_long(vector, most):
    assert min(vector.length, most) - 1.5 <= vector.capped(most).length <= most


@given(vectors, vectors, vectors, st.floats(0, 1))
def test_no_point_of_a_move_is_nearer_than_the_nearest(start, velocity, point, share):
    move = Motion(start, velocity)
    nearest, other = (
        m.position.minus(point).length for m in (move.nearest(point), move.after(share))
    )
    assert nearest <= other + 1.5


@pytest.mark.parametrize(
    ("reading", "pulls"),
    [
        ("sorted", [7, 7, 7, 5, 3, 2, 1, 1, 0]),
        ("printed", [3, 3, 3, 5, 7, 2, 1, 1, 0]),
        ("mistyped", [7, 5, 3, 2, 2, 2, 1, 1, 0]),
    ],
)
def test_the_three_readings_of_the_gravity_table(reading, pulls):
    heights = [1, 2, 3, 4, 5, 6, 6.01, 12, 12.01]
    groups = [group(f"At {height}", 1, (0, 3.5 + height)) for height in heights]
    table = Tabletop(battle(groups, begin="gravity", gravity={"reading": reading})).step()
    velocities = [table.unit(each["name"]).motion.velocity for each in groups]
    assert velocities == [(0, -100 * pull) for pull in pulls]


def test_any_thrust_within_the_limit_moves_the_marker():
    choices = {WhichCourse: "thrust", ThrustAcross: 240, ThrustAlong: -320}
    scenario = battle([group("Lancers", 1, (0, 30), (1, 1))], fighter_thrust=4)
    table = Tabletop(scenario, choices=choices).step()
    assert table.unit("Lancers").motion == ((340, 2780), (340, -220))
    assert [d.options for d in table.decisions[-2:]] == [range(-400, 401), range(-320, 321)]


@pytest.mark.parametrize(("y", "lost"), [(3.49, 3), (3.5, 0)])
def test_a_path_through_the_star_scores_for_the_enemy(y, lost):
    table = Tabletop(battle([group("Lancers", 3, (-9, y), (18, 0))])).step()
    assert score(table.battle, 1) == lost


def test_nothing_is_met_beyond_the_star():
    scenario = battle([group("Lancers", 3, (-9, 0), (18, 0))], [group("Guards", 3, (8, 0))])
    assert not Tabletop(scenario).step().throws


def test_momentum_wins_a_tie_and_changes_hands():
    table = Tabletop(
        battle([ship("Carrier", (0, 30))], begin="gravity", rounds=3), [4, 4, 9, 2, 7, 7]
    )
    table.play_out()
    assert [event.winner for event in table.told(MovesFirst)] == [0, 0, 1]
    assert table.battle.momentum == 0


def test_the_sides_take_turns_from_the_one_that_the_winner_names():
    blue = [group("Lancers", 1, (x, 30)) for x in (0, 10, 20)]
    scenario = battle(blue, [group("Guards", 1, (0, -30))], begin="initiative")
    table = Tabletop(scenario, [9, 1], {WhoMovesFirst: 1}).step(3)
    assert [table.cast.units[move.group].side for move in table.told(Moved)] == [1, 0, 0, 0]


def test_a_new_group_has_its_carriers_inertia_and_feels_no_gravity_yet():
    carrier = ship("Carrier", (0, 8), velocity=[3, 0], fighters=10)
    scenario = battle([carrier], begin="gravity")
    table = Tabletop(scenario, choices={HowManyStrike: 4}, usual=5).step(4)
    assert table.unit("Strike 1").motion == ((300, 800), (300, 0))
    assert (table.unit("Carrier").hangar, table.unit("Carrier").armed) == (4, 2)


def test_groups_split_up_to_the_limit_and_merge_when_they_fly_together():
    scenario = battle([group("Lancers", 5, (0, 30))], fighter_thrust=4, most_groups=2)
    table = Tabletop(scenario, choices={WhichCourse: ["split"], HowManySplit: 1}).step()
    assert "split" not in table.courses()
    assert (len(table.told(Split)), len(table.told(Merged))) == (1, 1)
    assert table.groups(0) == [(5, 0)]


def home(fighters=1, speed=6, **carrier):
    carrier = ship("Carrier", (0, 30), **{"fighters": 24, "hangar": 0} | carrier)
    return [carrier, group("Lancers", fighters, (0, 30), (speed, 0), spent=True)]


@pytest.mark.parametrize(
    ("carrier", "lowest"), [({}, 4), ({"coasts": False}, 5), ({"attacked": True}, 6)]
)
def test_recovery_modifiers(carrier, lowest):
    table = Tabletop(battle(home(2, **carrier), begin="recovery"), [lowest - 1, lowest]).step()
    assert (table.unit("Carrier").rearming, table.groups(0)) == (1, [(0, 1)])


def test_a_patrol_is_recovered_on_anything_but_a_one():
    carrier = ship("Carrier", (0, 30), fighters=3, patrol=3, spent=True)
    table = Tabletop(battle([carrier], begin="recovery"), [1, 2, 2]).step()
    assert (table.unit("Carrier").rearming, table.unit("Carrier").spent) == (2, 1)


def test_a_carrier_throws_no_more_dice_than_its_current_rating():
    units = home(9, damage=13, patrol=2, spent=True)
    table = Tabletop(battle(units, begin="recovery"), usual=1).step()
    assert len(table.throws) == math.ceil(24 * 3 / 16)


def test_an_overthrusting_carrier_recovers_nothing():
    table = Tabletop(battle(home(burns=[{"turn": 1}]), begin="recovery")).step()
    assert table.told(CannotRecover)
    assert table.groups(0) == [(0, 1)]


@pytest.mark.parametrize(("rounds", "armed"), [(2, 1), (1, 0)])
def test_fighters_are_rearmed_except_after_the_last_turn(rounds, armed):
    table = Tabletop(battle(home(), begin="recovery", rounds=rounds), [9]).step(2)
    assert table.unit("Carrier").hangar == armed


@pytest.mark.parametrize(
    ("attackers", "defenders", "outcome"), [(6, 6, "Blue"), (5, 6, "Red"), (6, 7, "Red")]
)
def test_the_landing(attackers, defenders, outcome):
    blue, red = ship("Beijing", (0, 30), fighters=attackers), group("Guards", defenders, (0, -30))
    table = Tabletop(battle([blue], [red], begin="end", objective="landing")).step()
    assert table.writer.outcome() == outcome
    assert score(table.battle, 0) + score(table.battle, 1) == 10
