import random

import pytest
from games.joust.tabletop import Tabletop, battle, group, ship
from hypothesis import given
from hypothesis import strategies as st
from support import against_random_play

import plotroom
from plotroom.games.joust.courses import Aim, Plan, aim_of, course_of, plan_of, target_of
from plotroom.games.joust.events.deck import Detached, Rearmed, Recovered
from plotroom.games.joust.events.fighting import Ambush, Attack, Joust, Landed
from plotroom.games.joust.geometry import Vector
from plotroom.games.joust.questions import WhetherToAttack, WhichCourse
from plotroom.kernel.records import NOBODY

thrusts = st.integers(-2000, 2000)


@given(st.sampled_from(Aim), st.integers(0, 1100), thrusts, thrusts, st.integers(0, 14))
def test_a_course_holds_its_whole_plan(aim, target, x, y, turns):
    plan = Plan(Vector(x, y), turns, 999)
    course = course_of(aim, target, plan)
    assert aim_of(course) == aim
    assert target_of(course) == (target if aim >= Aim.INTERCEPT else NOBODY)
    assert plan_of(course) == plan
    assert 0 <= course < 2**53


def across_the_star(seed, **others):
    rng = random.Random(seed)
    at = rng.uniform(-16, -9), rng.uniform(-8, 8)
    return group("Lancers", 6, at, (rng.uniform(-2, 2), rng.uniform(-3, 3)), **others)


STATION = {"name": "Station", "hull": 16, "orbit": {"at": [11.5, -2]}}


@pytest.mark.parametrize("aim", ["intercept", "match"])
@pytest.mark.parametrize("seed", range(8))
def test_a_computed_course_does_as_well_as_it_promised(aim, seed):
    course = f"{aim} Station"
    scenario = battle([across_the_star(seed)], [STATION], "gravity", 12, fighter_thrust=4)
    table = Tabletop(scenario, [], {WhichCourse: course, WhetherToAttack: 0}, 5).finish_turn()
    first = plan_of(table.courses()[course])
    while (last := plan_of(table.courses()[course])).turns > 1:
        table.finish_turn()
    assert table.asked(WhetherToAttack)[-1].delta == last.delta
    if aim == "match":
        assert last.delta <= max(first.delta, 2)
    else:
        assert len(table.asked(WhichCourse)) <= first.turns


@pytest.mark.parametrize("seed", range(8))
def test_spent_fighters_come_home_round_the_star(seed):
    carrier = STATION | {"fighters": 6, "hangar": 0}
    scenario = battle(
        [across_the_star(seed, spent=True), carrier], begin="gravity", rounds=8, fighter_thrust=4
    )
    table = Tabletop(scenario, usual=7).play_out()
    assert sum(event.fighters for event in table.told(Recovered)) == 6


def test_fighters_that_are_speeding_away_turn_back():
    units = [
        group("Lancers", 2, (0, 40), (15, 0), spent=True),
        ship("Carrier", (0, 30), fighters=2, hangar=0),
    ]
    table = Tabletop(battle(units, begin="gravity", rounds=16, fighter_thrust=4), usual=7)
    assert table.play_out().told(Rearmed)


def test_a_group_with_nowhere_to_go_keeps_out_of_the_star():
    scenario = battle(
        [group("Lancers", 2, (0, 14), spent=True)], begin="gravity", rounds=20, fighter_thrust=4
    )
    assert Tabletop(scenario, usual=5).play_out().groups(0) == [(0, 2)]


@pytest.mark.parametrize(
    ("doctrine", "patrol", "attacks"),
    [("balanced", 0, True), ("balanced", 12, False), ("reckless", 12, True), ("screen", 0, False)],
)
def test_who_attacks_a_screened_ship(doctrine, patrol, attacks):
    blue, red = ship("Carrier", (0, 30), fighters=6), ship("Ore", (4, 30), patrol=patrol)
    scenario = battle([blue], [red], "launch", doctrine=doctrine, fighter_thrust=4)
    scenario["side"][1]["doctrine"] = "screen"
    assert bool(Tabletop(scenario, usual=5).play_out().told(Attack)) == attacks


def test_the_attacker_disarms_the_defense_and_keeps_enough_to_land():
    table = Tabletop(plotroom.load("joust/landing"), usual=1).play_out()
    assert table.told(Landed)


def test_doctrine_beats_random_play_from_either_side():
    for side in ("Communists", "Capitalists"):
        wins, _ = against_random_play("joust", side, runs=300)
        assert wins > 0.8


def test_the_even_match_is_about_even():
    odds = plotroom.odds("joust/even", runs=2000, seed=1, workers=1)
    assert all(0.4 < odds.outcomes[side].share < 0.6 for side in ("Communists", "Capitalists"))


def test_ammunition_is_kept_for_a_ship_and_not_spent_on_stragglers():
    def fires(red):
        blue = [group("Lancers", 6, (0, 30), (2, 0))]
        stragglers = group("Stragglers", 6, (2, 30), spent=True)
        scenario = battle(blue, [stragglers, *red], rounds=3, fighter_thrust=4)
        table = Tabletop(scenario, [], {WhichCourse: "coast"}, 5).step()
        return bool(table.told(Ambush))

    assert fires([])
    assert not fires([ship("Ore", (5, 30))])


def test_a_poor_pass_is_let_go_for_a_better_one():
    def attacks(rounds):
        blue, red = [group("Lancers", 6, (1, 30), (7, 0))], [ship("Ore", (8, 30), hull=16)]
        scenario = battle(blue, red, rounds=rounds, fighter_thrust=4)
        return bool(Tabletop(scenario, [], {WhichCourse: "coast"}, 5).step().told(Attack))

    assert attacks(rounds=1)
    assert not attacks(rounds=8)


def test_fighters_that_the_screen_can_spare_go_out_to_meet_a_raid():
    blue = [ship("Carrier", (0, 30), fighters=10, patrol=10)]
    red = [group("Lancers", 12, (4, 30), (-1, 0))]
    scenario = battle(blue, red, "launch", rounds=2, fighter_thrust=4, most_interceptors=4)
    table = Tabletop(scenario, usual=5).step(2)
    assert [event.fighters for event in table.told(Detached)] == [6]
    assert table.told(Joust)[0].size == 6


@pytest.mark.parametrize(("at", "first"), [((3, 30), 0), ((-30, 30), 1)])
def test_the_winner_of_the_initiative_moves_first_only_to_land_a_raid(at, first):
    blue, red = [group("Lancers", 6, at)], [ship("Ore", (0, 30))]
    table = Tabletop(battle(blue, red, "initiative", fighter_thrust=4), [9, 2]).step()
    assert table.battle.first_mover == first


def test_it_moves_first_too_for_a_raid_that_has_yet_to_be_launched():
    blue, red = [ship("Carrier", (3, 30), fighters=6)], [ship("Ore", (0, 30))]
    table = Tabletop(battle(blue, red, "initiative", fighter_thrust=4), [9, 2]).step()
    assert table.battle.first_mover == 0


@pytest.mark.parametrize(("dice", "strikes"), [([9, 2], True), ([2, 9], False)])
def test_no_strike_is_sent_into_the_guns_of_a_group_that_moves_first(dice, strikes):
    blue = [ship("Carrier", (3, 30), patrol=10, hull=1)]
    red = [ship("Ore", (0, 30), hull=16), group("Lancers", 10, (3, 33))]
    scenario = battle(blue, red, "initiative", rounds=1, fighter_thrust=4)
    assert bool(Tabletop(scenario, dice).step(2).told(Detached)) == strikes


@pytest.mark.parametrize(("rounds", "fires"), [(1, True), (3, False)])
def test_a_long_shot_is_taken_only_on_the_last_turn(rounds, fires):
    blue = [group("Lancers", 6, (0, 30), (15, 0))]
    red = [group("Stragglers", 6, (8, 30), spent=True)]
    scenario = battle(blue, red, rounds=rounds, fighter_thrust=4)
    assert bool(Tabletop(scenario, [], {WhichCourse: "coast"}, 5).step().told(Ambush)) == fires


def test_the_twins_fight():
    odds = plotroom.odds("joust/twins", runs=300, seed=1, workers=1)
    assert odds.outcomes["draw"].share < 0.1
