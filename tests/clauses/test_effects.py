"""What clauses do at the table, with given dice."""

import pytest
from clauses.duel import HAWK, OWL, clause, duel, facts, texts
from support import Rigged

import plotroom
from plotroom.games.squadrons.events import AttackDice, DefenseDice
from plotroom.games.squadrons.questions import WhichStation
from plotroom.games.squadrons.records import Station
from plotroom.kernel.clauses import effects
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.testing import Wanderer

MISSES = [[1], [6, 6, 6], [1, 1], [6, 6]]  # a round's fire: at Hawk, and then at Owl
OWL_IS_HIT = [[1], [6, 6, 6], [5, 5], [1, 1]]


def test_a_modifier_stands_in_the_working_beside_the_games_own():
    whim = clause("defense_dice", when="target == Owl and d6 > 3", modifier=-2)
    table = Rigged(duel(whim, red=OWL | {"modifier": 1}), [[1], [6] * 3, [5, 5], 4, [5, 5]]).step(2)
    assert "Whim, for Owl, 1d6: 4" in texts(table)
    assert table.thrown(DefenseDice)[1].terms == [("protection", 1), ("Whim", -2)]
    assert table.battle.squadrons[1].damage == 2


def test_a_throw_can_have_more_dice_and_do_more_than_its_usual_most():
    whim = clause("attack_dice", when="side == Blue", dice="dice + 2")
    table = Rigged(duel(whim), [[6, 6, 6], [1, 1, 1], *MISSES[2:]]).step(2)
    assert [throw.dice for throw in table.thrown(AttackDice)] == [3, 2]
    assert table.battle.squadrons[0].is_destroyed


@pytest.mark.parametrize(
    ("value", "damage"),
    [("value - 1", 1), ("value - 9", 0), ("3 / 2", 1), ("2 \u00d7 value \u00f7 2 \u2212 1", 1)],
)
def test_a_result_is_replaced(value, damage):
    table = Rigged(duel(clause("damage", when="value", value=value)), OWL_IS_HIT).step(2)
    assert table.battle.squadrons[1].damage == damage
    assert f"Whim: 2 becomes {damage}." in texts(table)


@pytest.mark.parametrize(
    ("forbid", "left"), [("option == line", [Station.RESERVE]), ("yes", [Station.LINE])]
)
def test_options_are_forbidden_but_one_remains(forbid, left):
    table = Rigged(duel(clause("station", when="unit == Owl", forbid=forbid))).step()
    assert table.options(WhichStation(1)) == left
    assert table.options(WhichStation(0)) == [Station.LINE, Station.RESERVE]
    assert table.battle.squadrons[1].station == left[0]


def test_a_table_of_words_is_thrown_on_once_and_a_games_stat_changes_with_the_phase():
    changes = ["damage += d6 if roll == blast else 0", "attack -= d6 if roll == Guns else 0"]
    whim = clause("damaged", roll="luck[2d6]", set=changes)
    scenario = duel(whim, tables={"luck": {"2-9": "guns", "10+": "Blast"}})
    table = Rigged(scenario, [*OWL_IS_HIT, [6, 5], 3]).step(2)
    assert texts(table)[-4:] == [
        "Whim, for Owl: Blast.",
        "Whim, for Owl, 1d6: 3",
        "Whim: Owl goes from damage 2 to 5.",
        "Owl is destroyed.",
    ]
    assert table.writer.outcome() == "Blue"


@pytest.mark.parametrize(
    ("roll", "dice", "value"),
    [
        ("2d6 + d3", [[3, 4], 2], 9),
        ("hits(4, 5) + 10 * showing(6)", [[6, 5, 4, 1]], 12),
        ("highest(3)", [[2, 5, 3]], 5),
        ("paired(3, 2)", [[6, 4, 4], [5, 4]], 1),
        ("paired(1, 3, -1)", [[4], [4, 2, 1]], 1),
        ("unstopped(3, 2) + 10 * blocking(5)", [[6, 4, 4], [5, 4]], 11),
        ("0 and d6 or (5 if 1 else d6)", [], 1),
        ("luck[9, 0] + luck[0, 2]", [], 5),
        ("count(enemy) + 10 * fielded(Hawk) + 100 * total(own.jump)", [], 211),
        ("rules.six_damage + round", [], 3),
    ],
)
def test_an_expression_comes_to_what_its_dice_say(roll, dice, value):
    whim = clause("round_start", each="unit", when="unit == Hawk", roll=roll, set="sum = roll")
    scenario = duel(whim, stats={"sum": 0}, tables={"luck": [[1, 2], [3, 4]]})
    table = Rigged(scenario, dice).step()
    assert (facts(table.view(), "Hawk")["sum"], table.dice) == (value, [])


def test_dividing_by_zero_does_nothing_and_a_stat_stops_at_the_end_of_its_range():
    whim = clause("round_start", each="side", set=["fuel = 1 / 0", "fuel -= 9"], say="{side} is")
    table = Rigged(duel(whim, stats={"fuel": {"start": 2, "least": 0, "of": "side"}})).step()
    assert [text[:36] for text in texts(table)[:4]] == [
        "Whim: Blue is",
        "Whim does nothing, because it divide",
        "Whim gives a number that is out of r",
        "Whim: Blue goes from fuel 2 to 0.",
    ]


@pytest.mark.parametrize(
    ("when", "end", "outcome"), [("side == Red", "win", "Red"), ("yes", "win", "draw")]
)
def test_a_clause_ends_the_battle_in_the_round_that_it_was_tried_in(when, end, outcome):
    table = Rigged(duel(clause("round_end", each="side", when=when, end=end)), MISSES).play_out()
    ending = table.writer.ending(table.battle)
    assert (ending.facts["outcome"], table.battle.clock.round) == (outcome, 1)
    assert ending.text.endswith("so says the house rule Whim.")


def test_a_secret_stat_changes_in_secret():
    stats = {"plot": {"seen_by": "owner"}, "doom": {"seen_by": "referee"}}
    whim = clause("engages", when="firer == Hawk", set=["plot = d6", "doom = plot + 1"])
    table = Rigged(duel(whim, stats=stats), [4, *MISSES]).step(2)
    told = [entry.audience for entry in table.log if entry.text.startswith("Whim")]
    assert told == [0, 0, REFEREE]
    seen = [facts(table.view(viewer), "Hawk") for viewer in (REFEREE, 0, 1, ONLOOKER)]
    assert [(each.get("plot"), each.get("doom")) for each in seen] == [
        (4, 5),
        (4, None),
        (None, None),
        (None, None),
    ]


def test_a_clause_tells_nobody_of_a_unit_under_cover():
    rules = {"stats.mark": 0, "clause": clause("round_end", each="unit", say="{unit} is here")}
    table = Wanderer(plotroom.load("doubleblind/even", set=rules), 1, whimsy=0)
    while table.battle.clock.round == 1:
        table.step()
    said = [(e.facts["unit"], e.audience) for e in table.log if e.name == "clause_says"]
    hidden = [
        (table.cast.units[unit].side, audience)
        for unit, audience in said
        if not table.game.knows(table.battle, 1 - table.cast.units[unit].side, unit)
    ]
    assert hidden
    assert all(side == audience != EVERYONE for side, audience in hidden)


def test_orders_read_a_clauses_stats_but_not_the_enemys_secrets():
    def stations(stat, order):
        blue, red = HAWK | {"tired": True}, OWL | {"tired": True}
        scenario = duel(blue=blue, red=red, stats={"tired": {"start": False} | stat})
        table = Rigged(plotroom.load(scenario, set={"Blue.orders": order})).step()
        return table.battle.squadrons[0].station

    assert stations({"seen_by": "owner"}, "all if tired: station reserve") == Station.RESERVE
    with pytest.raises(plotroom.InputError, match="unknown stat 'tired'"):
        stations({"seen_by": "referee"}, "all if tired: station reserve")


def test_a_throw_that_a_clause_makes_endless_is_let_go(monkeypatch):
    monkeypatch.setattr(effects, "THROWS_A_UNIT", 0)
    table = Wanderer(duel(clause("attack_dice", say="Again"), blue=HAWK | {"count": 9}), 0, 0)
    monkeypatch.setattr(effects, "THROWS_A_PHASE", 1)
    said = [text[:22] for text in texts(table.step(2)) if text.startswith("Whim")]
    assert said == ["Whim: Again", "Whim is set aside for "]
