import pytest
from games.doubleblind.tabletop import AWAY, FAR, HOME, Tabletop, scenario, unit
from support import Rigged

from plotroom.games.doubleblind.events.concealment import BlankRemoved, Covered, Exposed, Shuffled
from plotroom.games.doubleblind.events.travel import IsSideOne
from plotroom.games.doubleblind.questions import (
    WhereToArrive,
    WhereToDeploy,
    WhereToMove,
    WhereToPlaceCounter,
)
from plotroom.games.doubleblind.records import Phase, Status
from plotroom.kernel.hexes import area, name_of

MAP = (HOME, AWAY, FAR)


def jumper(start="0903", **values):
    return unit("Ship", start, **{"jump": 2, "maneuver": 2} | values)


def jumps_offered(table, name="Ship"):
    return [value for value in table.offered(name, WhereToMove) if value.startswith("jump")]


def test_each_side_moves_first_once_a_day():
    table = Tabletop([jumper()], side_one="second").play(Phase.NEW_COUNTERS)
    assert [d.side for d in table.decisions if type(d.subject) is WhereToMove] == [1, 0, 0, 1]


@pytest.mark.parametrize(("die", "side"), [(3, 1), (4, 0)])
def test_a_die_picks_side_one(die, side):
    table = Rigged(scenario([jumper()], side_one="by_roll"), dice=[1, 1, [die]]).step()
    assert table.told(IsSideOne) == [(side,)]


def test_counters_are_set_up_around_their_starting_hex():
    table = Tabletop([jumper()], deployment_spread=1)
    assert table.offered("Ship", WhereToDeploy) == list(map(name_of, area(903, 1)))


def test_a_squadron_moves_up_to_its_maneuver_and_stays_on_the_board():
    table = Tabletop([jumper("0901", jump=0, maneuver=1)]).move(Ship="1001")
    assert table.offered("Ship", WhereToMove) == ["hold", "0801", "0901", "0902", "1001"]
    assert table.counter("Ship").hex == 1001


def test_a_jump_takes_seven_days_and_ends_covered_on_the_chosen_hex():
    table = Tabletop([jumper(covered=False)], systems=MAP).move().move(Ship="jump-Away 0312")
    for _ in range(6):
        assert table.play(Phase.TRANSIT).counter("Ship").status == Status.IN_JUMP
    ship = table.play(Phase.TRANSIT).counter("Ship")
    assert table.battle.clock.round == 7
    assert (ship.is_on_board, ship.system, ship.hex, ship.is_covered) == (True, 1, 312, True)


@pytest.mark.parametrize(
    ("jump", "systems"),
    [(0, []), (1, ["Home"]), (2, ["Home", "Away"]), (6, ["Home", "Away", "Far"])],
)
def test_a_jump_covers_up_to_the_jump_factor(jump, systems):
    table = Tabletop([jumper(jump=jump)], systems=MAP).move()
    assert jumps_offered(table) == [f"jump-{name}" for name in systems]


@pytest.mark.parametrize("hex", ["0907", "0905", "0915"], ids=["limit", "world", "gas giant"])
@pytest.mark.parametrize("allowed", [False, True])
def test_jumps_start_and_end_clear_of_the_star_and_planets(hex, allowed):
    assert bool(jumps_offered(Tabletop([jumper(hex)], jump_within_limit=allowed).move())) == allowed
    table = Tabletop([jumper()], jump_within_limit=allowed).move(Ship="jump-Home 0901")
    assert (hex in table.offered("Ship", WhereToArrive)) == allowed


@pytest.mark.parametrize("needs_fuel", [True, False])
def test_a_second_jump_needs_fuel(needs_fuel):
    table = Tabletop([jumper()], jump_days=1, needs_fuel=needs_fuel).move(Ship="jump-Home 0914")
    assert bool(jumps_offered(table.play(Phase.FIRST_MOVEMENT))) != needs_fuel
    table.move(Ship="0915").play(Phase.FIRST_MOVEMENT, Ship="0914").move()
    assert jumps_offered(table)


def test_a_blank_moves_three_hexes_and_fakes_jumps_without_fuel():
    table = Tabletop([jumper()], systems=MAP, blue_side={"blanks": 1}, jump_days=1)
    table.move(blank="jump-Away 0902").play(Phase.FIRST_MOVEMENT, blank="0905")
    assert "0906" not in table.offered("blank", WhereToMove)
    assert jumps_offered(table, "blank") == ["jump-Home", "jump-Away"]


def scout_and_pair(**rules):
    scout, ship = unit("Scout", "0902", maneuver=6, sensors=2), unit("Ship", "0908", maneuver=6)
    return Tabletop([scout], [ship], red_side={"blanks": 1}, **rules)


def test_sensors_expose_squadrons_and_remove_blanks():
    table = scout_and_pair().move(Scout="0905")
    assert table.counter("Ship").is_covered
    table.move(Scout="0906")
    assert not table.counter("Ship").is_covered
    assert (len(table.told(BlankRemoved)), table.battle.second.blanks) == (1, 0)
    assert table.counter("Scout").is_covered


def test_sensors_look_only_after_both_sides_have_moved():
    table = scout_and_pair().move(Scout="0907", Ship="0903", blank="0910")
    assert not table.told(Exposed) + table.told(BlankRemoved)


def test_a_squadron_without_sensors_sees_its_own_hex_and_a_blank_sees_nothing():
    blue, red = [unit("Hulk", "0902", maneuver=2)], [unit("Ship", "0904", maneuver=2)]
    table = Tabletop(blue, red, blue_side={"blanks": 1}).move(blank="0904")
    assert (table.battle.first.blanks, table.counter("Ship").is_covered) == (0, True)
    assert not table.move(Hulk="0904").counter("Ship").is_covered


def test_in_the_first_version_sensors_expose_nothing():
    table = scout_and_pair(exposure="when_hit").move(Scout="0908")
    assert not table.told(Exposed) + table.told(BlankRemoved)


def test_a_new_counter_covers_a_squadron_or_joins_a_friendly_counter_or_world():
    systems = [HOME | {"owner": "Blue"}]
    table = Tabletop([jumper(covered=False)], systems=systems).play(Phase.NEW_COUNTERS, Blue="Ship")
    assert table.offered("Blue", WhereToPlaceCounter) == ["none", "B1", "Home-0905", "Home-0903"]
    assert table.counter("Ship").is_covered
    table.play(Phase.NEW_COUNTERS, Blue="Home-0903")
    assert table.told(Shuffled) == [(0, 2, 903)]


def test_a_new_counter_may_go_within_enemy_sensors():
    watcher = unit("Watcher", "0902", sensors=3, covered=False)
    assert Tabletop([jumper()], [watcher]).play(Phase.NEW_COUNTERS, Blue="B1").told(Covered)


@pytest.mark.parametrize("is_covered", [True, False])
def test_in_our_stricter_reading_face_up_sensors_forbid_a_new_counter(is_covered):
    watcher = unit("Watcher", "0902", sensors=3, covered=is_covered)
    table = Tabletop([jumper()], [watcher], exposure="sensors").play(Phase.NEW_COUNTERS)
    assert (table.offered("Blue", WhereToPlaceCounter) != ["none"]) == is_covered


def test_blanks_run_out():
    table = Tabletop([jumper()], most_blanks=2, counters_a_day=3)
    table.play(Phase.NEW_COUNTERS, Blue="Home-0903 Home-0903")
    assert table.offered("Blue", WhereToPlaceCounter) == ["none"]
