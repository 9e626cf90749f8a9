"""What a scenario may say of its ships."""

import pytest
from games.highguard.tabletop import battle, fighters, ship

import plotroom
from plotroom.games.highguard.profile import System

USP = "CA-K1446F3-641100-500C4-0"


def first_unit(unit, *others, **rules):
    scenario = plotroom.load(battle([unit, *others], [ship()], **rules))
    state, cast = scenario.set_up()
    return state.units[0], cast


@pytest.mark.parametrize(
    ("tl", "mounts", "boxes"),
    [
        (13, {"plasma": 1}, "5 4 4 4 4 4 4 3 3 3"),
        (14, {"fusion": 1}, "7 6 6 6 6 6 6 5 5 5"),
        (13, {"missile": 3}, "7 6 6 6 6 5 5 4 4 3"),
        (12, {"pulse_laser": 1}, "4 3 3 3 3 2 2 2 1 1"),
    ],
)
def test_a_squadrons_boxes_come_from_the_turret_table(tl, mounts, boxes):
    _, cast = first_unit(fighters(tl=tl, mounts=mounts))
    assert cast.groups[0].working[0].endswith(f"boxes {boxes}")


def test_a_posted_small_craft_forms_squadrons_with_the_weapons_that_its_factor_implies():
    unit = {"name": "Dart", "count": 25, "usp": "FF-0106651-400000-00003-0", "tl": 13}
    squadron, cast = first_unit(unit)
    assert (cast.groups[0].count, squadron.effective[System.MISSILE]) == (3, 7)
    single, cast = first_unit(unit, squadrons=False)
    assert (cast.groups[0].count, single.effective[System.MISSILE]) == (25, 3)


def test_what_is_not_stated_is_shown_as_assumed_and_can_be_set():
    unit, cast = first_unit({"name": "Cruiser", "usp": USP})
    assumed = cast.groups[0].working[-1]
    assert "agility = 4" in assumed
    assert "nuclear = true" in assumed
    assert (unit.design.is_fib, unit.factors[System.COMPUTER]) == (True, 6)
    unit, cast = first_unit(
        {"name": "Cruiser", "usp": USP, "agility": 1, "nuclear": False, "armor": "C"}
    )
    assert "agility" not in cast.groups[0].working[-1]
    assert (unit.agility, unit.design.is_nuclear, unit.factors[System.ARMOR]) == (1, False, 12)


@pytest.mark.parametrize(
    ("unit", "warning"),
    [
        (ship(agility=6), "agility 6 is over its maneuver drive"),
        (ship(laser=1, power_plant=0), "can neither move nor fire"),
    ],
)
def test_warnings(unit, warning):
    assert warning in first_unit(unit)[1].warnings[0]


@pytest.mark.parametrize(
    ("units", "cause"),
    [
        ([{"name": "Ship"}], "give its 'usp'"),
        ([{"name": "Ship", "usp": "CA-K1446F3-6411"}], "is not a ship profile"),
        ([{"name": "Ship", "usp": USP.replace("500C4", "500CB")}], "missile digit, B"),
        ([{"name": "Ship", "usp": USP.replace("K1", "K0")}], "configuration digit, 0"),
        ([ship(meson="J", batteries={"meson": 2})], "spinal mount"),
        ([ship(meson="J", particle="A")], "only one spinal mount"),
        ([ship(batteries={"laser": 2})], "no factor"),
        ([{"name": "Ship", "usp": USP, "batteries": {"energy": 2}}], "no factor"),
        ([ship(laser=1, bearing={"laser": 2})], "cannot bear"),
        ([ship(mounts={"missile": 1})], "only a small craft"),
        ([fighters(laser=4)], "its mounts decide"),
        ([fighters(carried_by="Carier"), ship("Carrier")], "Did you mean 'Carrier'"),
        ([fighters(carried_by="Ship"), ship(capacity=9)], "room for 9 craft, not 10"),
        ([ship(carried_by="Ship")], "not carried itself"),
        ([fighters(count=20_000), ship()], "over a side's limit"),
        ([ship(count=200, laser=1, batteries={"laser": 10_000})], "batteries are over"),
    ],
)
def test_mistakes_are_named(units, cause):
    with pytest.raises(plotroom.InputError, match=cause):
        plotroom.load(battle(units, [ship()]))


def test_low_berths_without_a_stated_crew_are_shown_to_give_no_frozen_watch():
    _, cast = plotroom.load(battle([ship(low=95)], [ship()])).set_up()
    assert "frozen_watch = false" in cast.groups[0].working[-1]


def test_house_rules_change_what_is_assumed_and_what_a_lost_bridge_costs():
    unstated = {"fuel_percent_per_jump": 20, "frozen_watch_percent": 10}
    cruiser = ship(tons=10_000, crew=100, low=10, bridge_destroyed=True)
    unit, _ = first_unit(cruiser, unstated=unstated, damage={"computer_without_bridge": 80})
    assert (unit.fuel, unit.has_frozen_watch, unit.effective[System.COMPUTER]) == (2400, True, 4)
