"""Bombardment, point defense, and what they do to the people."""

from collections import Counter

import icepool
import pytest
from games.invasion.tabletop import AAD, Tabletop, ship, unit

from plotroom.games.invasion.checks import read_table
from plotroom.games.invasion.events.fighting import Fires
from plotroom.games.invasion.events.reports import News
from plotroom.games.invasion.events.world import Casualties
from plotroom.games.invasion.kinds import Phase, Status
from plotroom.games.invasion.people import harm_people

BCR = ship("BCR", "Rcx5Mg")
TROOPS = unit("Troops", "(PCF-6)x40", 1)
MARINES = unit("Marines", "(PCF-6)x5", 1)


def fire(table, target, munition="cm", volleys=1, firer="BCR", **given):
    """One salvo, all of which hits."""
    given = {"hits": 1, "volleys": volleys, "contested_volleys": volleys, firer: "bombard"} | given
    return table.round(which_munition=[munition, "none"], which_target=target, **given)


@pytest.mark.parametrize(("tries", "ways"), [(2, 1), (7, 7), (30, 4), (200, 9)])
def test_the_salvo_table_is_the_binomial_distribution(tries, ways):
    exact = tries @ (icepool.d10 <= ways).if_else(1, 0)
    counts = Counter(read_table(tries, ways / 10, roll) for roll in range(1, 1001))
    for hits in range(tries + 1):
        assert abs(counts[hits] - 1000 * exact.probability(hits)) <= 1


@pytest.mark.parametrize(
    ("people", "points"),
    [
        (3200, 4770),
        (1600, 3170),
        (800, 2370),
        (400, 1570),
        (150, 820),
        (50, 420),
        (16, 250),
        (1, 100),
    ],
)
def test_the_points_that_it_takes_to_kill_a_population(people, points):
    table = Tabletop([BCR], planet={"people": people})
    world, spent = table.battle.world, 0
    for facing in world.facings:
        while facing.people:
            spent += 1
            harm_people(table, table.battle, table["BCR"], facing, 1.0, True)
    assert spent == points


def test_twenty_points_on_805_leave_793_and_one_point_over():
    table = fire(Tabletop([BCR], planet={"people": 805, "industry": 300}), "people 1", volleys=2)
    facing = table.battle.world.facings[0]
    assert (table.battle.world.people, facing.harm) == (793, 1)
    assert facing.industry == 50 - 12 * 50 // 135


def test_the_last_people_fall_only_to_one_rounds_fire_or_to_troops():
    table = Tabletop(
        [ship("BCR", "Rcx5MgMg"), MARINES], planet={"people": 1}, objective="occupation"
    )
    for _ in range(2):
        assert fire(table, "people 1", volleys=9).battle.world.people == 1
    assert table.round(Marines="subdue").battle.world.people == 0
    assert len(table.thrown("resistance")) == 5
    assert (
        fire(Tabletop([BCR], planet={"people": 1}), "people 1", volleys=10).battle.world.people == 0
    )


def test_beams_count_in_combat_but_fire_only_in_vacuum():
    forces = [ship("Gunboat", "LP")], [TROOPS]
    in_air = Tabletop(*forces).round(Gunboat="support")
    assert in_air["Gunboat"].cfp == 12
    assert "bombard" not in in_air.offered("Gunboat")
    assert in_air.news(News.SUPPORTS) == [1]
    airless = Tabletop(*forces, planet={"atmosphere": False})
    assert airless.round(Gunboat="support").news(News.SUPPORTS) == [2]
    fire(airless, "Troops", "beam", firer="Gunboat")
    assert (airless["Troops"].boxes, airless.battle.world.fallout) == (38, 0)


@pytest.mark.parametrize(("roll", "left"), [(50, 30), (51, 40)])
def test_five_missiles_at_a_concealed_unit_all_stand_or_fall_by_one_roll(roll, left):
    table = fire(Tabletop([BCR], [TROOPS | {"cover": "concealed"}]), "concealed 1", exposure=roll)
    assert len(table.thrown("exposure")) == 1
    assert table["Troops"].boxes == left
    assert (table.battle.world.fallout, table.battle.world.people) == (10, 3199)


def test_hidden_units_cannot_be_bombarded():
    table = fire(Tabletop([BCR], [TROOPS | {"cover": "hidden"}]), "Depot")
    assert table.offered("BCR", "which_target") == ["Depot", "people 1", "people 2", "people 6"]


def test_a_concealed_unit_that_intercepts_is_revealed():
    table = Tabletop([BCR], [unit("AAD", AAD, 1, cover="concealed")])
    fire(table, "concealed 1", exposure=1, interceptions=4)
    assert (table["AAD"].is_open, table["AAD"].boxes) == (True, 21)


@pytest.mark.parametrize(
    ("blue", "given", "dead"),
    [
        ([], {"volleys": 2}, 2),
        ([MARINES], {"Marines": "spot"}, 0.5),
        ([MARINES], {}, 1),
        ([MARINES], {"volleys": 2}, 6),
    ],
    ids=["uncontested", "spotted", "ground pace", "tactical pace"],
)
def test_collateral_damage(blue, given, dead):
    [casualties] = fire(Tabletop([BCR, *blue], [TROOPS]), "Troops", **given).told(Casualties)
    assert casualties.points == dead


def test_fire_at_tactical_pace_may_strike_friends_and_spotters_may_die():
    table = Tabletop([BCR, MARINES], [TROOPS])
    fire(table, "Troops", volleys=2, strays=[4, 5])
    assert (table["Marines"].boxes, table["Troops"].boxes) == (3, 22)
    fire(table, "Troops", Marines="spot", spotters_lost=[1, 2])
    assert table["Marines"].boxes == 2


def test_spotted_hits_may_pick_out_companies():
    rules = {"fire": {"precision": True}}
    table = Tabletop([ship("BCR", "R"), MARINES], [unit("Guns", "G(PCF-9)x4", 1)], rules=rules)
    assert fire(table, "Guns", "sm", Marines="spot", precise_hits=3).sheet("Guns") == "G(PCF-9)x3"


@pytest.mark.parametrize(
    ("jammer", "order", "shots"), [("", "hold", 6), ("?j", "hold", 2), ("", "attack", 2)]
)
def test_defenders_pool_point_defense_unless_they_attack_or_are_jammed(jammer, order, shots):
    red = [unit(name, "D(PCF-6)x20", 1) for name in ("First", "Second", "Third", "Fourth")]
    table = Tabletop([ship("BCR", f"Rcx5{jammer}"), MARINES], red)
    assert len(fire(table, "First", First=order).thrown("interceptions")) == shots


@pytest.mark.parametrize(("is_jammed", "shots"), [(False, 4), (True, 2)])
def test_land_lines_protect_forts_from_jamming(is_jammed, shots):
    red = [unit(name, "Ax20D", 1) for name in ("First", "Second")]
    table = Tabletop([ship("BCR", "Rcx5?j")], red, rules={"fire": {"forts_jammed": is_jammed}})
    assert len(fire(table, "First").thrown("interceptions")) == shots


@pytest.mark.parametrize(
    ("munition", "hawk", "targets"),
    [
        ("sprint", False, ["On 1"]),
        ("sm", False, ["On 1", "On 2"]),
        ("sm", True, ["On 1", "On 2", "On 4"]),
    ],
)
def test_fire_between_facings(munition, hawk, targets):
    blue = [unit(f"On {facing}", "(PCF-6)x4", facing) for facing in (1, 2, 4)]
    table = Tabletop(blue, [unit("Fort", "W", 1)], red_side={"hawk": hawk})
    assert fire(table, "On 1", munition, firer="Fort").offered("Fort", "which_target") == targets


def test_multiplex_divides_a_volley():
    table = Tabletop([ship("BCR", "Rcx5M")], [TROOPS])
    fire(table, ["Troops", "Depot"], mounts=4)
    assert [salvo.shots for salvo in table.told(Fires)] == [4, 1]
    assert table["BCR"].ammunition == 50 - 15


@pytest.mark.parametrize(
    ("field_down", "air", "lost"), [(True, True, 8), (False, True, 4), (False, False, 2)]
)
def test_only_grounded_ships_take_extra_damage(field_down, air, lost):
    red = [ship("Hulk", "Ax10", station="grounded", field_down=field_down), unit("Fort", "Ax10", 1)]
    table = Tabletop([ship("BCR", "Rc")], red, planet={"atmosphere": air})
    assert fire(table, "Hulk")["Hulk"].boxes == 10 - lost
    assert fire(table, "Fort")["Fort"].boxes == 8


def test_antimatter_doubles_damage():
    table = Tabletop([BCR], [TROOPS], blue_side={"antimatter": True})
    assert fire(table, "Troops")["Troops"].boxes == 20


def test_silos_need_a_controller_and_are_spent_by_firing():
    silos = {"name": "Silos", "silos": 10, "facing": 1}
    assert Tabletop([BCR], [silos]).round().offered("Silos") == ["hold"]
    table = Tabletop([ship("BCR", "Ax30")], [silos, unit("Control", "(SCS)", 4, cover="hidden")])
    assert not table["Silos"].is_open
    fire(table, "BCR", "sm", firer="Silos", mounts=10)
    assert (table["BCR"].boxes, table["Silos"].status) == (20, Status.DESTROYED)
    assert table["Control"].is_open


@pytest.mark.parametrize(
    ("next_range", "distance", "can_fire"),
    [(False, 25, True), (False, 26, False), (True, 30, True)],
)
def test_the_range_of_silos(next_range, distance, can_fire):
    red = [{"name": "Silos", "silos": 5, "facing": 1}, unit("Control", "(SCS)", 1)]
    rules = {"missiles": {"silo_next_range": next_range}}
    table = Tabletop([BCR | {"station": "standing off"}], red, rules=rules)
    table.round(Phase.LANDINGS, Silos="bombard", range=distance, which_munition="none")
    assert ("sm" in table.offered("Silos", "which_munition")) == can_fire
