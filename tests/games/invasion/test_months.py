"""Upkeep, building, reserves, repair, garrisons and taint."""

import pytest
from games.invasion.tabletop import Tabletop, ship, unit

from plotroom.games.invasion.environment import population_cap
from plotroom.games.invasion.events.world import Accounts, Tasked
from plotroom.games.invasion.garrisons import garrison, garrison_needed
from plotroom.games.invasion.kinds import Cover, Status

RICH = {"funds": 10**6}
ONE_FACING = {"people": [600, 0, 0, 0, 0, 0]}


def months(blue=(), red=(), blue_side=RICH, red_side=RICH, **keys):
    """Each round is a month."""
    return Tabletop(
        blue, red, blue_side, red_side, rounds_a_month=1, objective="occupation", **keys
    )


def task(table, name, words, **given):
    return table.round(**{name: f"hold, {words}" if table[name].is_ready else words}, **given)


@pytest.mark.parametrize(
    ("values", "percent"),
    [({}, 15), ({"cover": "hidden"}, 30), ({"reserve": True}, 5), ({"status": "mothballed"}, 2)],
)
def test_upkeep(values, percent):
    red = [unit("It", "(PCF-7)x10", 1, **values), {"name": "Silos", "silos": 10, "facing": 1}]
    _, accounts = months(red=red).round().told(Accounts)
    assert (accounts.income, accounts.upkeep) == pytest.approx((3200, percent + 0.15))


def test_a_unit_that_cannot_be_paid_for_is_at_half_strength():
    table = months(blue_side={"funds": 6}).round()
    assert (table["Waiting"].cfp, table.round()["Waiting"].cfp) == (72, 36)


@pytest.mark.parametrize(
    ("way", "cost", "cover"),
    [
        ("build", 100, Cover.OPEN),
        ("build concealed", 150, Cover.CONCEALED),
        ("build hidden", 200, Cover.HIDDEN),
    ],
)
def test_a_building_site_has_half_its_boxes_for_a_month(way, cost, cover):
    table = task(months(red=[unit("It", "Ax50", 1, status="planned")]), "It", way)
    assert table.told(Tasked)[0].cost == cost
    assert (table["It"].status, table["It"].boxes, table["It"].cover) == (
        Status.BUILDING,
        25,
        cover,
    )
    assert (table.round()["It"].status, table["It"].boxes) == (Status.READY, 50)


def test_a_site_in_the_open_can_be_bombarded():
    table = months([ship("BCR", "Rcx5")], [unit("It", "Ax20", 1, status="planned")])
    task(table, "It", "build").round(
        BCR="bombard", which_target="It", which_munition=["cm", "none"], hits=1
    )
    assert table["It"].status == Status.DESTROYED


@pytest.mark.parametrize(
    ("rules", "grade", "after"),
    [
        ({}, "elite", (2, "(PCF-5)x9(PCF-3)")),
        ({"mothball_lag": 0, "mothball_grade": -1}, "elite", (-1, "(PCF-7)x9(PCF-3)")),
        ({"mothball_lag": 0, "mothball_grade": -1}, "poor", (-2, "(PCF-7)x9(PCF-3)")),
    ],
)
def test_mothballed_troops_come_back_after_a_month_with_old_equipment(rules, grade, after):
    red = [unit("It", "(PCF-7)x9(PCF-3)", 1, grade=grade)]
    table = task(months(red=red, rules={"months": rules}), "It", "mothball")
    assert task(table, "It", "reactivate").told(Tasked)[0].cost == 24
    assert (table["It"].is_ready, table.round()["It"].is_ready) == (False, True)
    assert (table["It"].grade, table.sheet("It")) == after


def test_troops_from_mothballs_keep_their_old_equipment_as_commandos():
    red = [unit("It", "(PCFa-6)x2", 1, grade="crack", status="mothballed")]
    table = task(months(red=red), "It", "reactivate").round()
    assert task(table, "It", "upgrade").sheet("It") == "(PCFc-5)x2"


def test_reserves_must_convert_or_go_home_in_their_seventh_month_away():
    table = months([unit("It", "(PCF-7)x10", reserve=True, months_away=5)])
    assert "nothing" in table.round().offered("It", "which_task")
    assert table.round(It="hold, convert").offered("It", "which_task") == ["go home", "convert"]
    assert not table["It"].is_reserve


def test_repair_costs_half_as_much_for_a_company_as_for_a_system():
    table = task(months(red=[unit("It", "D(PCF-7)x4", 1, lost=[1, 2])]), "It", "repair")
    assert (table.told(Tasked)[0].cost, table["It"].boxes) == (17.5, 5)


@pytest.mark.parametrize(
    ("survivors", "taken", "grade"), [(6, 1, 1), (6, 2, 0), (10, 3, 1), (10, 4, 0)]
)
def test_too_many_replacements_of_lower_grade_cost_a_grade(survivors, taken, grade):
    veterans = unit("It", f"(PCF-6)x{survivors + 5}", 1, grade="crack", lost=[1, 2, 3, 4, 5])
    table = task(
        months(red=[veterans, unit("Pool", "(PCF-6)x5", 1)]), "It", "reorganize", replacements=taken
    )
    assert (table["It"].companies, table["Pool"].companies) == (survivors + taken, 5 - taken)
    assert table["It"].grade == grade


def test_equipment_moves_with_the_men_and_reserves_do_not_fill_out_regulars():
    red = [unit("It", "D(PCF-6)x2", 1, lost=[1, 2]), unit("Pool", "D(PCF-6)", 1, reserve=True)]
    table = task(months(red=red), "Pool", "convert")
    assert "reorganize" not in table.offered("It", "which_task")
    task(table, "It", "reorganize")
    assert (table.sheet("It"), table["Pool"].status) == ("D(PCF-6)x2", Status.GONE)


def test_only_crack_air_mobile_troops_become_commandos():
    red = [unit("It", "(PCFa-7)x2", 1, grade="crack"), unit("Other", "(PCFa-7)x2", 1)]
    table = task(months(red=red), "It", "upgrade")
    assert (table.sheet("It"), table.told(Tasked)[0].cost) == ("(PCFc-7)x2", 90)
    assert "upgrade" not in table.offered("Other", "which_task")


@pytest.mark.parametrize(
    ("sheet", "side", "moons", "needed", "present"),
    [
        ("(SEC-6)x20", {}, 0, 24, 20),
        ("(PCFt-3)x20", {}, 0, 24, 10),
        ("WW(PCF-6)x5", {"fighters": 3}, 0, 24, 10),
        ("(PCF-6)x5", {"shuttles": 40}, 0, 24, 17),
        ("(PCF-6)x30", {"shuttles": 1}, 6, 26, 25),
    ],
)
def test_a_garrison_is_counted_by_heads(sheet, side, moons, needed, present):
    battle = (
        months([unit("It", sheet, 1)], [], side, planet=ONE_FACING | {"moons": moons})
        .round()
        .battle
    )
    assert (garrison_needed(battle), garrison(battle)) == (needed, present)


@pytest.mark.parametrize(("roll", "rebels", "income"), [(25, 6, 0), (26, 0, 600)])
def test_a_short_garrison_risks_a_revolt(roll, rebels, income):
    table = months([unit("It", "(SEC-6)x18", 1)], planet=ONE_FACING).round(revolt_roll=roll)
    assert (table["Rebels"].companies, table.told(Accounts)[0].income) == (rebels, income)
    assert table.battle.is_contested(0) == bool(rebels)


@pytest.mark.parametrize(
    ("damage", "roll", "many", "taint"),
    [
        (250, 25, False, 1),
        (250, 26, False, 0),
        (9, 1, False, 0),
        (1000, 100, False, 1),
        (2250, 25, False, 1),
        (2250, 25, True, 3),
    ],
)
def test_the_taint_roll(damage, roll, many, taint):
    table = months(red_side={}, rules={"taint": {"many_levels": many}, "people": {"income": 0}})
    table.battle.world.fallout = damage
    world = table.round(taint_roll=roll).battle.world
    assert (world.taint, world.fallout) == (taint, 0)


def test_people_over_the_cap_die_off():
    assert (
        months(planet={"taint": 1, "rebuilt": 0}).round(restoration=0).battle.world.people == 2960
    )


def months_to_mend(table):
    taint, count = table.battle.world.taint, 0
    while table.battle.world.taint == taint:
        table.round()
        count += 1
    return count


def test_alderaans_first_repair_takes_three_turns():
    table = months(planet={"people": 50, "taint": 3, "rebuilt": 0, "craters": 3200})
    assert months_to_mend(table) == 3
    assert table.battle.defender.funds == pytest.approx(10**6 + 3 * (50 - 0.15) - 1500)
    assert (table.battle.world.people, population_cap(table.battle)) == (50, 150)
    assert months_to_mend(table) == 13


@pytest.mark.parametrize(
    ("people", "taint", "stations", "count"), [(150, 2, 0, 5), (800, 1, 0, 3), (0, 5, 1, 16)]
)
def test_later_repairs_and_a_toxic_world(people, taint, stations, count):
    table = months(
        red_side=RICH | {"stations": stations}, planet={"people": people, "taint": taint}
    )
    assert months_to_mend(table) == count


def test_deaths_set_repairs_back_by_no_more_than_their_number():
    table = months([ship("BCR", "Rcx5")], planet={"people": 801, "taint": 1, "rebuilt": 2000})
    aim = {"which_munition": ["cm", "none"], "which_target": "people 1", "volleys": 1}
    world = table.round(BCR="bombard", restoration=0, **aim).battle.world
    assert (world.people, world.rebuilt) == (796, 1995)


def test_colonists_fill_the_room_that_there_is():
    table = months(red_side={"colonists": 60}, planet={"people": 50, "environment": "hostile"})
    assert [table.round().battle.world.people for _ in range(3)] == [110, 150, 150]


@pytest.mark.parametrize(
    ("killed", "robust", "cap"), [(3050, False, 150), (3051, False, 149), (3051, True, 150)]
)
def test_a_hostile_world_first_loses_room_at_the_3051st_death(killed, robust, cap):
    battle = months(
        planet={"people": 150, "environment": "hostile"}, rules={"taint": {"robust": robust}}
    ).battle
    battle.world.scars = killed
    assert population_cap(battle) == cap


def test_a_quiet_round_ends_the_month():
    table = Tabletop(rounds_a_month=10).round(Waiting="hold")
    assert table.battle.clock.round == 11


@pytest.mark.parametrize(("facing", "winner"), [(1, 0), (2, 1)])
def test_an_occupation_is_spoiled_in_its_last_round_only_where_there_is_no_garrison(facing, winner):
    blue = [unit("Foot", "(PCFa-6)x8", 2)]
    red = [unit("Partisans", "(PCF-6)", facing, cover="hidden")]
    keys = {"objective": "occupation", "rounds_a_month": 10, "rounds": 10}
    table = Tabletop(blue, red, planet={"people": [9, 9, 0, 0, 0, 0]}, **keys)
    table.round(Foot="spot").round(Foot="move, facing 1").round()
    assert table.battle.clock.round == 10
    assert table.round(Partisans="conceal").battle.clock.winner == winner
