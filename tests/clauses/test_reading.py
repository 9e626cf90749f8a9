"""Clauses as designers write them: what is read, and how the rest is refused."""

import contextlib
import re

import pytest
from clauses.duel import HAWK, clause, data, duel
from hypothesis import given, settings
from hypothesis import strategies as st
from support import as_json, every_game

import plotroom
from plotroom.clauses.charts import read_cells
from plotroom.testing import Wanderer

CAP = '[[clause]]\nname = "Cap"\non = "damage"\nvalue = "min(value, cap)"\n'
SECRET = {"stats": {"plot": {"seen_by": "owner"}, "fame": 0}}


@pytest.mark.parametrize(
    ("keys", "declared", "cause"),
    [
        (clause("damge", value=1), {}, "on: unknown hook 'damge'. Did you mean 'damage'?"),
        (clause("damage", value="valu"), {}, "value: unknown name 'valu'. Did you mean 'value'?"),
        (clause("damage", value="target.armor"), {}, "unknown stat of a unit 'armor'"),
        (clause("damage", value="enemy.attack"), {}, "Is total(enemy.attack) meant?"),
        (clause("damage", when="target == Eagle", value=1), {}, "unknown class or unit 'Eagle'"),
        (clause("damage", modifier=1), {}, "a result has no modifier. It may have: value,"),
        (clause("damage", when="value > 1"), {}, "it does nothing"),
        (clause("damage", value="__import__('os')"), {}, "cannot be read"),
        (clause("damage", value="2 ** 9"), {}, "cannot be read"),
        (clause("damage", value="1 < d6 < 4"), {}, "would be thrown twice"),
        (clause("damage", value="2000d6"), {}, "at most 1,000 dice"),
        (clause("damage", value="d0"), {}, "a die has 1 to 1,000 sides"),
        (clause("damage", value="hits(3)"), {}, "write hits(N, NEEDS)"),
        (clause("damage", value="1+" * 200 + "1"), {}, "over 120 numbers, names and signs"),
        (clause("damage", when="roll > 3", roll="d6", value=1), {}, "not in `when`"),
        (clause("damage", value="luck"), {"tables": {"luck": [1]}}, "Give its row"),
        (clause("damage", value="value"), {"parameters": {"value": 1}}, "Rename the parameter"),
        (clause("damage", value="value - 1"), {"stats": {"value": 1}}, "write unit.value"),
        (clause("attack_dice", dice="+1"), {}, "Is 'dice + 1' meant?"),
        (clause("damage", value=-1), {}, "Is 'value - 1' meant?"),
        (clause("damage", set="attack =+ 1"), {}, "write += in place of = +"),
        (clause("damage", when="d6 == 5 or 6", value=1), {}, "compared with nothing"),
        (clause("damage", value="if value > 2 then 2"), {}, "A if CONDITION else B"),
        (clause("damage", say="{target} reels"), {}, "Only {unit} and {side} can be"),
        (clause("round_end", say="{side} rests"), {}, "round_end concerns nobody"),
        (clause("damage", value=1, parameters={"cap": 3}), {}, "before the first [[clause]]"),
        (clause("damage", value=1), {"stats": {"mood": "grim"}}, "stats > mood: expected true"),
        (clause("station", forbid="line"), {}, "Write option == line"),
        (clause("damage", set="station = 1"), {}, "A clause may set: jump, attack,"),
        (clause("damage", set="damage == 1"), {}, "Write STAT = VALUE"),
        (clause("station", forbid="d6 > 3"), {}, "throws no dice"),
        (clause("station", forbid="option == lien"), {}, "Did you mean 'line'?"),
        (clause("round_end", set="damage += 1"), {}, 'Add each = "unit"'),
        (clause("round_end", end="win"), {}, 'add each = "side"'),
        (clause("damage", value="plot"), SECRET, "plot is secret, and this result is not"),
        (clause("damage", set="fame = plot"), SECRET, "plot is secret, and fame is not"),
        (clause("round_end", each="unit", when="plot", end="win"), SECRET, "plot is secret"),
        (clause("damage", value=1), {"stats": {"hits_left": 0}}, "the game has a stat of this"),
        (clause("damage", value=1), {"stats": {"count": 0}}, "scenarios use this key"),
        (clause("damage", value=1), {"parameters": {"pairing": 0}}, "scenarios use this key"),
        (clause("damage", value=1), {"stats": {"d6": 0}}, "expressions use this word"),
        (clause("damage", value=1), {"stats": {"fuel": 1.5}}, "expected a whole number"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(keys, declared, cause):
    with pytest.raises(plotroom.InputError, match=re.escape(cause)):
        duel(keys, **declared)


def test_a_mistake_is_placed_in_the_file_that_has_it(write):
    first = write(f"parameters.cap = 3\n{CAP}", "first.toml")
    second = write('\n[[Clause]]\nName = "Late"\nOn = "Round End"\nsay = 1\n', "second.toml")
    with pytest.raises(plotroom.InputError, match=r"second.toml, line 5: .*clause 'Late' > say"):
        plotroom.load("squadrons/duel", rules=[first, second])
    faulty = write(CAP, "faulty.toml")
    second = write('[[clause]]\nname = "Late"\non = "round_end"\nsay = "Hi"', "second.toml")
    with pytest.raises(plotroom.InputError, match=r"faulty.toml, line 4: .*unknown name 'cap'"):
        plotroom.load("squadrons/duel", rules=[faulty, second])


def test_a_later_layer_adds_clauses_and_amends_those_with_their_names(write):
    scenario = duel(clause("damage", when="round > 1", value=1), parameters={"cap": 1})
    later = write(f'{CAP}[[clause]]\nname = "whim"\noff = true\n')
    changes = {"cap": "2", "Cap.when": "round > 2"}
    house = plotroom.load(scenario, rules=later, set=changes).house
    assert [(each.when, each.off) for each in house.clause] == [
        ("round > 1", True),
        ("round > 2", False),
    ]
    assert house.parameters == {"cap": 2}


def test_clauses_may_stand_at_the_top_of_a_scenario():
    under = data(clause("damage", value="cap"), parameters={"cap": 1})
    rules = under.pop("rules")
    assert plotroom.load(under | rules) == plotroom.load(under | {"rules": rules})


def test_a_scenario_reads_back_with_its_stats_and_tables():
    declared = {
        "stats": {"fuel": {"start": 2, "most": 9}, "fame": {"of": "side"}},
        "tables": {"luck": {"-3..-1": [1, 2], "0+": [3, 4]}},
    }
    scenario = duel(clause("damage", value="luck[0, d2]"), blue=HAWK | {"count": 2}, **declared)
    changes = {"Blue.Hawk.fuel": [5, 6], "Red.fame": 7, "stats.fuel": 3}
    scenario = plotroom.load(scenario, set=changes)
    assert plotroom.load(scenario.to_data()) == scenario
    assert scenario.set_up()[0].clock.house[0].values == [[5, 6, 3], [0, 7]]
    with pytest.raises(plotroom.InputError, match=r"--set Red.Owl.fuel: .*10 is outside"):
        plotroom.load(scenario, set={"Red.Owl.fuel": 10})


@pytest.mark.parametrize(
    "keys",
    [
        ("-2-0", "1", "2-5"),
        ("-2 to 0", "+1", "2+"),
        ("0 or less", "1", "2 or more"),
        ("\N{MINUS SIGN}2\N{EN DASH}0", "1..1", ">=2"),
    ],
)
def test_a_tables_rows_are_read_however_they_are_written(keys):
    table = dict(zip(reversed(keys), (30, 20, 10), strict=True))
    (chart,) = duel(tables={"luck": table}).set_up()[0].clock.house[0].statutes.charts
    assert (chart.rows[1:], chart.cells) == ((1, 2), (10, 20, 30))


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"1-3": 0, "3-4": 1}, "3 is in another row too"),
        ({"1": 0, "4": 1}, "nothing is given for 2 to 3"),
        ({"low": 0}, "a row is for a number"),
        ([1, "two"], "either numbers or words"),
        ([[1, 2], [3]], "the same columns"),
        ([0] * 2001, "1 to 2,000 cells"),
    ],
)
def test_a_faulty_table_is_refused(table, cause):
    with pytest.raises(ValueError, match=cause):
        read_cells(table)


WORDS = st.sampled_from(
    [
        "value",
        "target",
        ".",
        "damage",
        "count",
        "total",
        "own",
        "enemy",
        "(",
        ")",
        "[",
        "]",
        ",",
        "luck",
        "d6",
        "2d3",
        "hits",
        "paired",
        "+",
        "-",
        "*",
        "/",
        "//",
        "<",
        "==",
        "1",
        "0",
        "2.5",
        "and",
        "or",
        "not",
        "if",
        "else",
        "Hawk",
        "roll",
        '"',
        "lambda",
        ":",
        ";",
        "_0",
        "yes",
        "%",
    ]
)


@settings(max_examples=400)
@given(st.lists(WORDS, min_size=1, max_size=7).map(" ".join) | st.text(max_size=12))
def test_any_text_is_refused_or_else_plays(text):
    with contextlib.suppress(plotroom.InputError):
        scenario = duel(clause("damage", value=text), tables={"luck": [0, 2]})
        assert Wanderer(scenario, 0).step(2).log


@every_game
def test_every_name_that_is_listed_can_be_used(game):
    book = plotroom.hooks(game)
    assert {"moment", "question", "event"} <= {hook.kind for hook in book.hooks}
    clauses = []
    for hook in book.hooks:
        when = " + ".join(name.key for name in hook.names)
        effect = {"forbid": when} if hook.kind == "question" else {"when": when, "say": "So."}
        each = {"each": "unit"} if hook.kind == "moment" else {}
        clauses.append({"name": f"On {hook.name}", "on": hook.name} | effect | each)
    scenario = plotroom.load(f"{game}/even", set={"clause": clauses})
    assert len(scenario.house.clause) >= len(book.hooks)


def test_the_command_lists_a_hook_with_its_names():
    (hook,) = as_json("rules", "squadrons", "damage", "--hooks")["hooks"]
    assert (hook["kind"], [name["key"] for name in hook["names"]][:2]) == (
        "result",
        ["target", "value"],
    )
