import tomllib

import pytest
from games.doubleblind.tabletop import AWAY, HOME, Tabletop, scenario, unit

import plotroom
from plotroom.games.doubleblind import GAME
from plotroom.games.doubleblind.records import Phase
from plotroom.kernel.schema import Mistake

SHIP = unit("Ship", "0902", jump=2, maneuver=2, attack=3, range=2, sensors=2, defense=2)
FOE = unit("Foe", "0904", defense=3)


def rule(table, name, **values):
    GAME.set_values(table.battle, table.squadron(name).number, GAME.settable(**values))
    return amend(table)


def amend(table, **changes):
    GAME.amend(table.battle, plotroom.load(table.scenario, set=changes).outline.rules)
    assert [claim for holds, claim in GAME.invariants(table.battle) if not holds] == []
    return table


def test_a_lower_factor_is_damage_and_a_higher_one_a_refit():
    table = rule(Tabletop([SHIP]), "Ship", defense=0, maneuver=5, admiral=True, fuel=False)
    ship = table.move(Ship="0907").squadron("Ship")
    assert (ship.damage, ship.has_admiral, ship.now.has_fuel) == (2, True, False)


def test_a_ruling_on_a_covered_squadrons_damage_stays_hidden():
    table = Tabletop([SHIP])
    before = table.view(1)
    assert rule(table, "Ship", attack=1).view(1) == before
    assert rule(table, "Ship", covered=False).view(1) != before
    assert rule(table, "Ship", covered=True).counter("Ship").is_covered


def test_a_squadron_can_be_brought_out_of_jump_anywhere():
    table = Tabletop([SHIP], systems=[HOME, AWAY]).move(Ship="jump-Home 0901")
    with pytest.raises(Mistake, match="always covered"):
        rule(table, "Ship", covered=False)
    ship = rule(table, "Ship", system="0301", hex="0312").counter("Ship")
    assert (ship.is_on_board, ship.system, ship.hex) == (True, 1, 312)


@pytest.mark.parametrize(
    ("values", "message"),
    [({"hex": "0101"}, "off the board"), ({"system": "0909"}, "unknown system")],
)
def test_a_squadron_cannot_be_put_nowhere(values, message):
    with pytest.raises(Mistake, match=message):
        rule(Tabletop([SHIP]), "Ship", **values)


@pytest.mark.parametrize(
    ("name", "values", "advice"),
    [
        ("Foe", {"defense": 0}, "destroyed=true"),
        ("Ship", {"range": 5}, "Set those first"),
        ("Ship", {"fuel": False}, "needs_fuel=true"),
        ("Ship", {"covered": False}, "set its system"),
    ],
)
def test_a_ruling_that_would_not_do_what_it_means_is_refused_with_the_way(name, values, advice):
    foe = FOE | {"system": "Away"}
    table = Tabletop([SHIP], [foe], [HOME, AWAY], needs_fuel=False, sight="where_present")
    with pytest.raises(Mistake, match=advice):
        rule(table, name, **values)


def test_side_one_can_be_changed_after_deployment_but_not_the_deployment():
    assert amend(Tabletop([SHIP]), side_one="second").battle.side_one == 1
    with pytest.raises(Mistake, match="set its hex"):
        amend(Tabletop([SHIP]), deployment_spread=3)


def test_bringing_a_squadron_back_takes_back_the_score_and_the_ending():
    table = Tabletop([SHIP], [FOE]).fire(Ship="Foe")
    assert table.battle.clock.is_over
    with pytest.raises(Mistake, match="destroyed=false"):
        rule(table, "Foe", defense=1)
    rule(table, "Foe", destroyed=False)
    assert (table.battle.clock.is_over, table.scores()) == (False, [0, 0])
    rule(table, "Ship", destroyed=True)
    assert (table.battle.clock.winner, table.scores()) == (1, [0, 14])


def test_reinforcements_appear_covered_and_take_orders():
    table = Tabletop([SHIP], systems=[HOME, AWAY], most_blanks=0).move()
    relief = unit("Relief", "0312", system="Away", maneuver=1, count=2)
    GAME.reinforce(table.battle, table.cast, 0, GAME.reinforcements(unit=[relief]))
    relief = amend(table).move(**{"Relief 2": "0311"}).counter("Relief 2")
    assert (relief.is_covered, relief.system, relief.hex) == (True, 1, 311)
    with pytest.raises(Mistake, match="at most 60"):
        GAME.reinforce(table.battle, table.cast, 0, GAME.reinforcements(unit=[FOE | {"count": 58}]))


def test_house_rules_can_change_but_the_boards_cannot():
    table = amend(Tabletop([SHIP], most_blanks=0), price_list="list_4", most_blanks=1)
    assert (table.now("Ship").attack, table.now("Ship").hits_left) == (3, 19)
    assert table.play(Phase.NEW_COUNTERS, Blue="Home-0902").battle.first.blanks == 1
    with pytest.raises(Mistake, match="laid out"):
        amend(table, **{"board.limit": 1})


def test_survivors_keep_their_names():
    table = Tabletop([SHIP], [FOE | {"defense": 5, "count": 3}])
    rule(rule(table, "Foe 1", destroyed=True), "Foe 2", defense=1)
    sequel = Tabletop([SHIP], GAME.survivors(table.battle, table.cast, 1))
    assert [sequel.now(name).defense for name in ("Foe 2", "Foe 3")] == [1, 5]


def test_survivors_carry_damage_that_can_be_repaired():
    table = Tabletop([SHIP], [FOE | {"defense": 5}]).fire(Ship="Foe")
    left = GAME.survivors(table.battle, table.cast, 1)
    _, (foe,) = (side.units for side in plotroom.check(scenario([SHIP], left)).sides)
    assert foe.summary.endswith("D5, 6 points, down to J0 M0 S0 A0 R0 D2")


@pytest.mark.parametrize(
    "ruling",
    [
        "reinforce Blue 2 Ship",
        'reinforce Blue {name="Giant", jump=9, range=4}',
        "set Ship.attack=50",
        "set Ship.admiral=true",
    ],
)
def test_what_a_referee_has_granted_is_outside_the_next_games_budget(ruling, tmp_path):
    tight = scenario([SHIP], [FOE], blue_side={"budget": 15})
    with plotroom.start(tight, tmp_path / "game", seed=1, referee=True) as session:
        session.rule(ruling)
        sequel = tomllib.loads(session.export("scenario"))
    assert [each.get("granted") for each in sequel["side"][0]["unit"]][-1] is True
    assert plotroom.check(sequel).sides[0].units[-1].summary.endswith("granted")
