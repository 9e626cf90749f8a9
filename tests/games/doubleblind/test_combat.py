import pytest
from games.doubleblind.tabletop import HOME, Tabletop, unit

from plotroom.games.doubleblind.events.combat import Fired
from plotroom.games.doubleblind.questions import WhichCapability, WhichTarget
from plotroom.games.doubleblind.records import Ending, Phase

SPARE = unit("Spare", "0109", defense=1)


def gun(attack, name="Gun", start="0902", **values):
    return unit(name, start, **{"attack": attack, "range": 2, "sensors": 2} | values)


def target(**values):
    return unit("Target", "0904", **values)


def test_the_authors_example_of_damage():
    """Three hits take maneuver 2 to 0, where it costs 1 + 2."""
    table = Tabletop([gun(1)], [target(maneuver=2, jump=1)], price_list="list_2")
    left = [table.fire(Gun="Target", Target="maneuver").now("Target").maneuver for _ in range(3)]
    assert left == [1, 1, 0]


def test_defense_goes_first_and_the_owner_places_the_rest():
    table = Tabletop([gun(5)], [target(defense=2, jump=3, maneuver=1, supply=2)])
    now = table.fire(Gun="Target", Target="maneuver jump jump").now("Target")
    assert (now.defense, now.maneuver, now.jump, now.supply) == (0, 0, 1, 2)
    assert table.offered("Target", WhichCapability) == ["supply", "jump"]
    assert table.scores() == [5, 0]


def test_automatic_allocation():
    ship = target(defense=1, supply=1, range=1, sensors=1, maneuver=2, jump=1, attack=1)
    table = Tabletop([gun(5)], [ship], allocation="automatic").fire(Gun="Target")
    assert table.now("Target").factors == [1, 1, 0, 1, 0, 0, 0]


def test_a_low_tech_level_makes_a_squadron_dearer_but_no_tougher():
    table = Tabletop([gun(3)], [target(defense=3, tech_level=11), SPARE]).fire(Gun="Target")
    assert table.squadron("Target").is_destroyed
    assert table.scores() == [1 + 3, 0]


def test_fire_is_simultaneous():
    table = Tabletop([gun(4), SPARE], [gun(8, "Foe", "0904")]).fire(Gun="Foe", Foe="Gun")
    assert table.squadron("Gun").is_destroyed
    assert table.squadron("Foe").damage == 4


def test_when_both_sides_die_it_is_a_draw():
    blue, red = [gun(4, admiral=True)], [gun(4, "Foe", "0904", admiral=True)]
    table = Tabletop(blue, red, admiral_hits=4).fire(Gun="Foe", Foe="Gun")
    assert table.battle.clock.ending == Ending.BOTH_DESTROYED


def test_hits_may_be_thrown_for():
    table = Tabletop([gun(4, admiral=True)], [target(defense=9)], hits="dice")
    table.dice = [[6, 4, 3, 1]]
    assert table.fire(Gun="Target").now("Target").defense == 9 - 2 - 1


def test_a_gun_that_outranges_its_sensors_exposes_a_cover_by_hitting_it():
    table = Tabletop([gun(1, sensors=0, covered=False)], [target(defense=5)], price_list="list_1")
    assert table.move().counter("Target").is_covered
    assert not table.fire(Gun="Target").counter("Target").is_covered
    assert table.now("Target").defense == 4


def test_in_our_stricter_reading_only_face_up_squadrons_within_range_can_be_fired_on():
    far = unit("Far", "0905", defense=1, covered=False)
    blind = gun(1, sensors=0, covered=False)
    table = Tabletop([blind], [target(defense=1), far], price_list="list_1", exposure="sensors")
    assert not [d for d in table.fire().decisions if type(d.subject) is WhichTarget]
    table = Tabletop([gun(1, sensors=3, covered=False)], [target(defense=1), far]).fire()
    assert table.offered("Gun", WhichTarget) == ["hold", "R1"]


def test_damaged_sensors_shorten_the_range():
    table = Tabletop([gun(1, lost={"sensors": 1})], [target(defense=1, covered=False)]).fire()
    assert table.offered("Gun", WhichTarget) == ["hold", "show"]


@pytest.mark.parametrize(("sensors", "options"), [(1, ["hold"]), (2, ["hold", "R1"])])
def test_in_the_variant_any_friend_may_spot(sensors, options):
    blue = [gun(1, sensors=0, covered=False), unit("Eye", "0906", sensors=sensors)]
    table = Tabletop(blue, [target(defense=1, covered=False)], spotter="any_friend").fire()
    asked = [d for d in table.decisions if type(d.subject) is WhichTarget]
    assert (table.offered("Gun", WhichTarget) if asked else ["hold"]) == options


@pytest.mark.parametrize(
    ("order", "is_covered"), [("hold", True), ("show", False), ("Target", False)]
)
def test_firing_gives_up_cover(order, is_covered):
    table = Tabletop([gun(1)], [target(defense=5)]).fire(Gun=order)
    assert table.counter("Gun").is_covered == is_covered


def test_in_the_first_version_a_hit_finds_out_what_a_counter_is():
    table = Tabletop([gun(1)], [target(defense=5)], red_side={"blanks": 1}, exposure="when_hit")
    blank = f"R{2 - table.counter('Target').number}"
    assert table.fire(Gun=blank).battle.second.blanks == 0
    assert table.counter("Target").is_covered
    assert not table.fire(Gun="Target").counter("Target").is_covered
    assert table.now("Target").defense == 4


@pytest.mark.parametrize(
    ("flagship", "order", "bonuses"),
    [
        ({}, "Target", [0, 1]),
        ({}, "show", [1]),
        ({}, "hold", [0]),
        ({"start": "0903"}, "show", [0]),
    ],
)
def test_a_face_up_admiral_adds_one_hit_from_his_hex(flagship, order, bonuses):
    blue = [gun(1, covered=False), gun(1, "Flag", admiral=True) | flagship]
    table = Tabletop(blue, [target(defense=9)]).fire(Gun="Target", Flag=order)
    assert [shot.admiral_hits for shot in table.told(Fired)] == bonuses


def test_destroying_every_squadron_wins_whatever_the_score():
    systems = [HOME | {"owner": "Red", "tech_level": 30}]
    table = Tabletop([gun(1)], [target(defense=1)], systems=systems, red_side={"blanks": 1})
    clock = table.move(blank="0907").fire(Gun="Target").battle.clock
    assert (clock.ending, clock.winner) == (Ending.ENEMY_DESTROYED, 0)


@pytest.mark.parametrize(
    ("attack", "guard", "holder"),
    [(1, {}, 0), (0, {}, 1), (1, {"start": "0905"}, 0), (1, {"start": "0905", "attack": 1}, 1)],
)
def test_the_sole_armed_occupant_takes_a_world(attack, guard, holder):
    systems = [HOME | {"owner": "Red", "tech_level": 12}]
    table = Tabletop([gun(attack, start="0905")], [SPARE | guard], systems=systems).fire()
    assert table.scores() == [12 * (holder == 0), 12 * (holder == 1)]
    assert holder == 1 or not table.counter("Gun").is_covered


def test_a_world_stays_held_and_decides_the_last_day():
    table = Tabletop([gun(1, start="0905", maneuver=1)]).fire().move(Gun="0904").play_out()
    clock = table.battle.clock
    assert (clock.round, clock.ending, clock.winner) == (20, Ending.ON_POINTS, 0)
    assert clock.phase == Phase.NEW_COUNTERS


def test_level_scores_are_a_draw():
    assert Tabletop([gun(1)]).play_out().battle.clock.ending == Ending.LEVEL_SCORES
