import pytest
from games.squadrons.tabletop import TIGRESS, battle

import plotroom

SOUND = {"agility": 6, "armor": 15, "nuclear_damper": 9, "meson_screen": 9, "computer": 9}


def ship(tons, count=1, **others):
    return {"tons": tons, "count": count, **SOUND, **others}


def rate(*ships, stated=None, **rules):
    rated = {"name": "Rated", "ship": list(ships)} | (stated or {})
    return plotroom.check(battle([rated], [TIGRESS], ratings=rules))


def ratings(*ships, **options):
    return rate(*ships, **options).sides[0].units[0].summary


def test_the_authors_two_examples():
    blue, red = plotroom.check("squadrons/duel").sides
    assert (blue.units[0].summary, red.units[0].summary) == ("4/4/10(0)", "4/8/4(-3)")


@pytest.mark.parametrize(
    ("ships", "expected"),
    [
        ([ship(75_000, 3, meson_spinal="J")], "0/1/1(0)"),
        ([ship(75_000, 1, meson_spinal="j")], "0/0/0(0)"),
        ([ship(75_000, 1, meson_spinal="K")], "0/1/0(0)"),
        ([ship(10**6, 8, meson_spinal="T")], "0/8/10(0)"),
        ([ship(500_000, jump=4), ship(50_000, 4, jump=3)], "3/0/3(0)"),
        ([ship(30_000, missile_turrets=97)], "0/0/0(0)"),
        ([ship(30_000, missile_turrets=100)], "0/1/0(0)"),
        ([ship(30_000, missile_bays=20, particle_spinal="T")], "0/2/0(0)"),
        ([ship(30_000, missile_bays=20), ship(30_000)], "0/1/1(0)"),
        ([ship(9_999, 50, armor=0)], "0/0/0(-3)"),
        ([ship(5_000, 2, particle_spinal="A")], "0/0/1(0)"),
        ([ship(200_000), ship(100, 9, armor=0)], "0/0/1(0)"),
        ([ship(200_000, armor=13), ship(200_000, agility=2)], "0/0/2(-2)"),
        ([{"tons": 200_000}], "0/0/1(-11)"),
        ([ship(200_000, computer="6fib")], "0/0/1(-1)"),
    ],
)
def test_ratings(ships, expected):
    assert ratings(*ships) == expected


@pytest.mark.parametrize(
    ("key", "modifiers"),
    [
        ("agility", {2: -2, 3: -1, 4: -1, 5: 0}),
        ("armor", {3: -3, 4: -2, 10: -2, 11: -1, 13: -1, 14: 0}),
        *(
            (key, {3: -2, 4: -1, 6: -1, 7: 0})
            for key in ("nuclear_damper", "meson_screen", "computer")
        ),
    ],
)
def test_each_edge_of_the_modifier_table(key, modifiers):
    for factor, modifier in modifiers.items():
        assert ratings(ship(200_000, **{key: factor})) == f"0/0/1({modifier})"


def test_the_other_readings():
    assert ratings(ship(500_000), ship(50_000, 4), floor_each_hull=True) == "0/0/4(0)"
    assert ratings({"tons": 200_000}, stack_rows=True) == "0/0/1(-18)"


def test_a_stated_rating_overrides_a_derived_one():
    assert ratings(ship(400_000), stated={"attack": 5}) == "0/5/2(0)"


def test_a_meson_gun_that_lowers_attack_draws_a_warning():
    [warning] = rate(ship(30_000, meson_spinal="A", missile_bays=25)).warnings
    assert "Attack 0" in warning
    assert "would give 2" in warning


@pytest.mark.parametrize(
    ("ships", "cause"),
    [
        ([ship(50_000, 5), ship(50_000, 4)], "at most 8 capital ships, not 9"),
        ([ship(50_000, meson_spinal="I")], "'I' is not a factor"),
        ([ship(50_000, meson_spinal=9)], "spinal mount is factor"),
        ([ship(1_000, missile_bays=2)], "need 20 hardpoints; it has 10"),
    ],
)
def test_impossible_ships_are_refused(ships, cause):
    with pytest.raises(plotroom.InputError, match=cause):
        rate(*ships)


@pytest.mark.parametrize(
    ("ratings", "price"),
    [((4, 4, 10, 0), 23), ((4, 4, 10, -3), 20), ((0, 4, 2, -5), 10), ((0, 8, 0, -6), 13)],
)
def test_a_bad_modifier_discounts_only_the_defense_that_it_spoils(ratings, price):
    assert plotroom.load("squadrons/duel").outline.rules.prices.of(*ratings) == price


def test_a_flat_modifier_has_one_price_at_any_defense():
    rules = plotroom.load("squadrons/duel", set={"prices.flat_modifier": True}).outline.rules
    assert [rules.prices.of(0, 4, defense, -3) for defense in (2, 10)] == [8, 16]
