import pytest
from games.joust.tabletop import Tabletop, battle, group, ship
from icepool import d10

import plotroom
from plotroom.games.joust.events.fighting import Joust
from plotroom.games.joust.questions import WhetherToAttack, WhetherToFire, WhetherToIntercept
from plotroom.games.joust.scoring import score
from plotroom.games.joust.space import face_needed
from plotroom.lab.exact import exact

ATTACK = {WhetherToAttack: 1}


def passing(fighters, speed=11, **others):
    return group("Lancers", fighters, (-speed / 2, 30), (speed, 0), **others)


def waiting(fighters, x=0, name="Guards", **others):
    return group(name, fighters, (x, 30), **others)


def scores(table):
    return score(table.battle, 0), score(table.battle, 1)


def test_the_authors_joust_of_four_against_six():
    table = Tabletop(battle([passing(4)], [waiting(6)]), [3, 5, 6, 10, 1, 10, 10]).step()
    assert [(joust.size, joust.delta) for joust in table.told(Joust)] == [(4, 11)]
    assert table.groups(0) == [(0, 2)]
    assert table.groups(1) == [(2, 0), (0, 3)]
    assert scores(table) == (1, 2)
    assert not table.dice


def test_the_same_joust_from_dice_typed_in_one_answer(tmp_path):
    seats = {"players": {"all": "doctrine"}, "dice": {"all": "typed"}}
    with plotroom.start("joust/pass", tmp_path / "pass.plotroom", **seats) as game:
        game.answer("3 5 6 10")
        position = game.answer("1, 10, 10")
    assert position.outcome == "Red"
    blue, red = (
        [(p.facts["armed"], p.facts["spent"]) for p in f.pieces] for f in position.board.forces
    )
    assert (blue, red) == ([(0, 2)], [(2, 0), (0, 3)])


@pytest.mark.parametrize(
    ("bonus", "percents"),
    [
        (0, [90, 90, 90, 80, 70, 60, 50, 40, 30, 20, 10, 10, 10, 10]),
        (1, [90, 90, 90, 90, 80, 70, 60, 50, 40, 30, 20, 10, 10, 10]),
        (2, [90, 90, 90, 90, 90, 80, 70, 60, 50, 40, 30, 20, 10, 10]),
    ],
)
def test_the_chance_of_one_die_by_delta(bonus, percents):
    rules = plotroom.load("joust/xingyun").outline.rules
    assert [10 * (11 - face_needed(rules, delta, bonus)) for delta in range(14)] == percents


def test_a_die_may_have_to_beat_delta():
    table = Tabletop(battle([passing(1, 6)], [waiting(1)], must_beat_delta=True), [6, 7]).step()
    assert scores(table) == (0, 1)


@pytest.mark.parametrize("delta", [1, 6, 11])
def test_exact_odds_of_a_joust(delta):
    scenario = plotroom.load("joust/pass", set={"fixed_delta": delta})
    [attack] = exact(scenario, firers=["Blue Group"], target="Red Group", engine="plain").attacks
    hit = (d10 >= min(max(delta, 2), 10)).if_else(1, 0)
    for spread, expected in zip(attack.effects, (4 @ hit, (4 - 4 @ hit) @ hit), strict=True):
        found = [each.chance for each in spread.chances]
        assert found == pytest.approx([float(expected.probability(n)) for n in range(5)])


@pytest.mark.parametrize(("reading", "delta"), [("markers", 5), ("velocities", 4)])
def test_delta_is_rounded_up_and_read_from_the_markers(reading, delta):
    blue = [group("Lancers", 1, (-2, 30.5), (4, 0))]
    table = Tabletop(battle(blue, [waiting(1)], delta=reading), usual=1).step()
    assert table.told(Joust)[0].delta == delta


def test_contacts_come_in_path_order_and_use_only_the_armed():
    red = [waiting(5, 3, "Far"), waiting(2, -3, "Near")]
    table = Tabletop(battle([passing(6)], red), usual=1).step()
    jousts = [(table.cast.name(j.second), j.size) for j in table.told(Joust)]
    assert jousts == [("Near", 2), ("Far", 4)]
    assert table.groups(0) == [(0, 6)]


def test_a_path_that_passes_over_an_inch_away_meets_nobody():
    table = Tabletop(battle([group("Lancers", 4, (-5, 31.01), (11, 0))], [waiting(6)])).step()
    assert not table.throws


@pytest.mark.parametrize(("speed", "jousts"), [(2, 1), (3, 0)])
def test_rational_groups_joust_only_at_matched_speed(speed, jousts):
    blue = [group("Lancers", 1, (-1.5, 30), (speed, 0))]
    table = Tabletop(battle(blue, [waiting(1)], rational=True), usual=1).step()
    assert len(table.told(Joust)) == jousts


@pytest.mark.parametrize(("fires", "left"), [(1, [(2, 0), (0, 2)]), (0, [(4, 0)])])
def test_firing_on_spent_fighters_is_a_choice_and_draws_no_reply(fires, left):
    scenario = battle([passing(4)], [waiting(2, spent=True)])
    table = Tabletop(scenario, [10, 10], {WhetherToFire: fires}).step()
    assert table.groups(0) == left
    assert scores(table) == (2 * fires, 0)


def test_a_spent_mover_may_be_fired_on():
    table = Tabletop(battle([passing(4, spent=True)], [waiting(1)]), [10]).step()
    assert (table.groups(0), table.groups(1)) == ([(0, 3)], [(0, 1)])


def test_groups_that_start_in_touch_need_not_joust():
    blue = [group("Lancers", 4, (0.5, 30), (5, 0))]
    table = Tabletop(battle(blue, [waiting(6)]), choices={WhetherToFire: 0}).step()
    assert len(table.asked(WhetherToFire)) == 1
    assert not table.throws


def test_an_attack_meets_the_patrol_then_point_defense_then_the_hull():
    station = ship("Station", (0, 30), fighters=18, patrol=6, point_defense=3)
    dice = [5, 6, 7, 8, 4, 1, *[2, 9], *[5, 5, 4], *[10, 5, 5, 1]]
    table = Tabletop(battle([passing(12, 5)], [station]), dice, ATTACK).step()
    assert [throw.side for throw in table.throws] == [1] * 6 + [0] * 2 + [1] * 3 + [0] * 4
    station = table.unit("Station")
    assert (station.hull_left, station.fighter_rating, station.armed, station.spent) == (
        13,
        15,
        0,
        5,
    )
    assert table.groups(0) == [(0, 6)]
    assert scores(table) == (1 + 3 * 5, 6)


@pytest.mark.parametrize(
    ("rules", "intercepts", "patrols"),
    [({}, 1, (2, 4)), ({}, 0, (6, 0)), ({"most_interceptors": 3}, 1, (3, 3))],
)
def test_a_ship_keeps_an_armed_and_a_spent_patrol(rules, intercepts, patrols):
    scenario = battle([passing(4)], [ship("Station", (0, 30), fighters=6, patrol=6)], **rules)
    table = Tabletop(scenario, [], ATTACK | {WhetherToIntercept: intercepts}, usual=1).step()
    assert (table.unit("Station").armed, table.unit("Station").spent) == patrols


def test_spent_escorts_leave_a_freighter_with_its_inertia():
    freighter = ship("Freighter", (0, 28), velocity=[0, 2], patrol=5)
    table = Tabletop(battle([passing(3)], [freighter]), choices=ATTACK, usual=1).step()
    assert table.groups(1) == [(0, 3)]
    assert table.unit("Red Strike 1").motion == table.unit("Freighter").motion
    assert table.unit("Freighter").armed == 2


def test_a_wreck_loses_its_hangar_and_frees_its_patrol():
    carrier = ship("Carrier", (0, 30), hull=2, fighters=7, patrol=3)
    choices = ATTACK | {WhetherToIntercept: 0}
    table = Tabletop(battle([passing(4)], [carrier]), choices=choices, usual=10).step()
    assert table.groups(1) == [(3, 0)]
    assert scores(table) == (4 + 2 * 5, 0)
