"""The tactics on the game's page, as standing orders, and what orders may know."""

import pytest
from games.invasion.tabletop import Tabletop, scenario, ship, unit

import plotroom
from plotroom.games.invasion import situation
from plotroom.games.invasion.geography import middle_of
from plotroom.games.invasion.kinds import DEFENDER, INVADER
from plotroom.kernel.records import NOBODY


def told(blue, red, **keys):
    """The sentences of a battle, by round."""
    battle = plotroom.run(scenario(blue, red, **keys), seed=1)
    return [(entry.round, entry.text) for entry in battle.events]


def rounds_of(log, words):
    return [round for round, text in log if words in text]


def test_drop_the_whole_force_where_the_enemy_is_weakest():
    orders = [
        "Airborne: order drop",
        "Airborne if status == aboard: destination lowest enemy_cfp with people > 0",
        "Armor if round < 3: order hold",
    ]
    blue = [unit("Airborne", "(PCFa-6)x4", count=2), unit("Armor", "(PCFt-6)x4")]
    red = [unit("Guard", "(PCF-6)x8", 1), unit("Watch", "(SEC-6)x4", 2)]
    side = {"shuttles": 10, "orders": [*orders, "Waiting: order hold"]}
    log = told(blue, red, blue_side=side, planet={"people": [9, 9, 0, 0, 0, 0]}, rounds=3)
    assert rounds_of(log, "is to drop on facing 2") == [1, 1]
    assert rounds_of(log, "Red is taken by surprise on facing 2") == [1]
    assert rounds_of(log, "Armor is to land") == [3]


def test_shell_the_air_defenses_from_afar_and_then_give_only_non_nuclear_support():
    orders = [
        "Cruiser if round <= 2: station standing off toward facing 1",
        "Cruiser: target highest flak",
        "Cruiser if round > 2: station orbit toward facing 1",
        "Cruiser if round > 2: order support",
    ]
    blue = [ship("Cruiser", "RcMgMg", 3), unit("Foot", "(PCF-6)x4", 1)]
    red = [unit("Guard", "(PCFt-6)x12", 1), unit("Flak", "Ax90D", 1)]
    log = told(
        blue, red, blue_side={"orders": orders}, red_side={"orders": ["all: order hold"]}, rounds=3
    )
    assert rounds_of(log, "Cruiser is standing off facing 1") == [1]
    assert set(rounds_of(log, " at Flak")) == set(rounds_of(log, "Cruiser fires 1")) == {1, 2}
    assert rounds_of(log, "lays on non-nuclear fire") == [3]


def test_lie_hidden_and_fall_on_a_landing_at_two_to_one():
    orders = ["all if in_contact and odds >= 2: order attack", "all if cover == hidden: order hold"]
    blue = [unit("Picket", "(PCF-6)x4", 1), unit("Host", "(PCF-6)x12", 2), ship("Cruiser", "RcMg")]
    red = [unit(name, "(PCF-6)x8", n, cover="hidden") for n, name in enumerate(("Wolf", "Fox"), 1)]
    sides = {"blue_side": {"orders": ["all: order hold"]}, "red_side": {"orders": orders}}
    log = told(blue, red, rounds=1, **sides)
    assert rounds_of(log, "Wolf is to attack") == [1]
    assert not rounds_of(log, "Fox is revealed")


def test_only_its_owner_can_count_a_hidden_unit():
    table = Tabletop([unit("Foot", "(PCF-6)x4", 1)], [unit("Trap", "(PCF-6)x8", 1, cover="hidden")])
    battle, trap, foot = table.round().battle, table["Trap"].number, table["Foot"].number
    assert [situation.locate(battle, side, trap) for side in (INVADER, DEFENDER)] == [NOBODY, 0]
    assert not situation.has_heard_of(battle, INVADER, trap)
    assert not situation.in_contact(battle, INVADER, foot)
    assert situation.enemy_cfp(battle, INVADER, 0) == 0
    assert situation.odds(battle, DEFENDER, trap) == 2


@pytest.mark.parametrize(("across", "apart"), [(1, 1), (6, 6)])
def test_the_objective_is_found_the_short_way_round(across, apart):
    keys = {"planet": {"people": [0, 0, 9, 0, 0, 9]}, "rules": {"map": {"hexes_across": across}}}
    battle = Tabletop(**keys).battle
    here, goal = (middle_of(battle.rules.map, facing) for facing in (0, 5))
    assert situation.objective(battle, INVADER, here) == goal
    assert situation.distance(battle, INVADER, here, goal) == apart
