import copy
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import plotroom
from plotroom import InputError

CLEAN = """game = "squadrons"
rounds = 100

[rules]
pairing = "sorted"

[[side]]
name = "Blå"
doctrine = "stand"

[[side.unit]]
name = "Tigress"
count = 2
jump = 4
attack = 4
defense = 10
modifier = 0

[[side]]
name = "Red"

[[side.unit]]
name = "Mk. 2"
attack = 8
defense = 4
modifier = -3
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_make_no_difference(write, encoding, line_end):
    scenario = plotroom.load(write(CLEAN.replace("\n", line_end), encoding=encoding))
    assert scenario.outline == plotroom.load(tomllib.loads(CLEAN)).outline


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"squadrons"', '"Squadrons"'),
        ('"stand"', '" STAND "'),
        ('"sorted"', '"Sorted"'),
        ("attack", "Attack"),
        ("[[side.unit]]", "[[side.Unit]]"),
        ("count = 2", 'count = "2"'),
        ("count = 2", "count = 2.0"),
        ("defense = 4\nmodifier = -3", 'defense = "4 (-3)"'),
    ],
)
def test_spelling_makes_no_difference(write, old, new):
    clean = plotroom.load(write(CLEAN))
    assert plotroom.load(write(CLEAN.replace(old, new))).outline == clean.outline


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("attack = 8", "atack = 8", "line 24: side 'Red' > unit 'Mk. 2' > atack: unknown key"),
        ("attack = 8", "atack = 8", "Did you mean 'attack'?"),
        ('"stand"', '"stnad"', "line 9: side 'Blå' > doctrine: unknown choice 'stnad'. Did you"),
        ('"squadrons"', '"squadron"', "line 1: unknown game 'squadron'. Did you mean 'squadrons'?"),
        ("pairing", "paring", "line 5: rules > paring: unknown key 'paring'. Did you mean 'pair"),
        ("count = 2", "count = 0", "line 13: side 'Blå' > unit 'Tigress' > count: 0 is outside"),
        ("count = 2", "count = 10_001", "The nearest valid value is 10,000."),
        ("count = 2", "count = 2.5", "expected a whole number, not 2.5."),
        ("count = 2", "count = true", "expected a number, not true."),
        ("attack = 8", "attack = 101", "The nearest valid value is 100."),
        ("rounds = 100", "rounds = 10_001", "line 2: rounds: 10001 is outside 1 to 10,000."),
        ("attack = 8\n", "", "line 22: side 'Red' > unit 'Mk. 2': 'attack' is missing."),
        ("attack = 8", "attack = 8\ndamage = 5", "damage: that would destroy it"),
        ("attack = 8", 'attack = 8\ncarried_by = "Tug"', "unknown tender 'Tug'"),
        ("attack = 8", "attack = 8\nAttack = 7", "'Attack' is spelt two ways"),
        ('"Red"', '"blå"', "another side has this name"),
        ('"Red"', '"Draw"', "cannot be called 'draw'"),
        ('"Red"', '"Red\\u001b[2J"', "control character"),
        ('"Red"', "\u201cRed\u201d", "straight quotes"),
        ('"Red"', "Red", 'Put words in "quotes"'),
        ("attack = 8", "attack = 8(-2)", 'Put anything but a plain number in "quotes"'),
        ("attack = 8", "attack = 8,000", "without commas"),
        ("attack = 8", "attack = (8, 2)", "[square brackets]"),
        ("attack = 8", "attack = 8\nrider = True", "true or false, in lower case"),
        ("attack = 8", "attack = 8\nname = 'Picket'", "Is a [[heading]] missing"),
        ("rounds = 100", "six_damage = 3", "such as 'six_damage', goes under [rules]"),
        ("pairing", "stack_rows", "Did you mean 'ratings.stack_rows'?"),
        ("pairing", "rounds", "'rounds' belongs at the top"),
        ("pairing", "ratings.armor.9", "line 5: ratings > armor > 9: there is no row '9'. Rows"),
        ('game = "squadrons"', "My battle", "start a remark with #"),
        ('game = "squadrons"', "", "'game' is missing"),
        ("rounds = 100", "rounds = " + "[" * 5000, "too deeply nested"),
        ("rounds = 100", "rounds = " + "9" * 5000, "far too long"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_mistake_is_named_with_its_place(write, old, new, message):
    path = write(CLEAN.replace(old, new))
    with pytest.raises(InputError) as caught:
        plotroom.load(path)
    assert str(caught.value).startswith(str(path))
    assert message in str(caught.value)


def test_unusable_files_are_refused(write, tmp_path):
    for source, cause in [
        (tmp_path, "cannot be read"),
        (tmp_path / "absent.toml", "no such file"),
        (write("#" * 5_000_000, "big.toml"), "over the limit of 4 MB"),
        (write("", "empty.toml"), "'game' is missing"),
        ("squadrons/dule", "Did you mean 'squadrons/duel'"),
    ]:
        with pytest.raises(InputError, match=cause):
            plotroom.load(source)


def test_a_side_has_a_limit_in_all():
    data = tomllib.loads(CLEAN)
    data["side"][0]["unit"] = [data["side"][0]["unit"][0] | {"count": 5001}] * 2
    with pytest.raises(InputError, match="10,002 squadrons are over"):
        plotroom.load(data)


def test_later_layers_win(write):
    first = write('pairing = "unlimited"\nsix_damage = 3\nratings.most_defense = 12', "first.toml")
    second = write('game = "squadrons"\n[rules]\nSix-Damage = 4\nrepair_needs = 4', "second.toml")
    scenario = plotroom.load(write(CLEAN), rules=[first, second], set={"repair_needs": "6"})
    assert scenario.house_rules == {
        "pairing": "unlimited",
        "six_damage": 4,
        "repair_needs": 6,
        "ratings.most_defense": 12,
    }


def test_a_house_rule_file_changes_one_cell_as_set_does(write):
    by_file = plotroom.load("squadrons/duel", rules=write("ratings.armor.2.modifier = -5"))
    by_set = plotroom.load("squadrons/duel", set={"ratings.armor.2.modifier": -5})
    assert by_file.house_rules == by_set.house_rules != {}
    assert plotroom.load("squadrons/duel").house_rules == {}


@pytest.mark.parametrize(
    ("path", "meant"),
    [("Atlantic.count", "'Red.Atlantic'"), ("stack_rows", "'ratings.stack_rows'")],
)
def test_a_path_that_skips_a_step_is_told_the_whole(path, meant):
    with pytest.raises(InputError, match=f"Did you mean {meant}"):
        plotroom.load("squadrons/duel", set={path: 1})


@pytest.mark.parametrize(
    "path", ['Red."Mk. 2".count', 'side.red.unit."mk. 2".COUNT', "side.2.unit.1.count"]
)
def test_set_finds_units_by_name_or_number_and_leaves_the_source_alone(path):
    data = tomllib.loads(CLEAN)
    assert plotroom.load(data, set={path: 7}).outline.side[1].unit[0].count == 7
    assert data == tomllib.loads(CLEAN)


def test_set_reaches_new_tables_and_cells_without_changing_the_defaults():
    changes = {"Red.admiral.tactics": 2, "ratings.armor.2.modifier": -5}
    red = plotroom.check(plotroom.load("squadrons/duel", set=changes)).sides[1]
    assert (red.units[0].summary, len(red.notes)) == ("4/8/4(-6)", 1)
    assert plotroom.load("squadrons/duel").house_rules == {}


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("Rde.doctrine", "stand", "--set Rde.doctrine: unknown name 'Rde'. Did you mean 'Red'?"),
        ("paring", "best", "Did you mean 'pairing'?"),
        ("pairing", "bets", "--set pairing: rules > pairing: unknown choice 'bets'"),
        ("rounds.x", 1, "is a single value"),
        ("side.0.name", "A", "unknown name '0'"),
        ("game", "war", "cannot be changed"),
    ],
)
def test_a_bad_change_is_blamed_and_not_the_file(path, value, message):
    with pytest.raises(InputError) as caught:
        plotroom.load("squadrons/duel", set={path: value})
    assert message in str(caught.value)


def test_a_bad_house_rule_is_blamed_on_its_own_file(write):
    text = "\n[ratings]\narmor = [\n {up_to = 3, modifier = -1},\n {up_to = 'x1'},\n]"
    with pytest.raises(InputError, match=r"h\.toml, line 5: rules > ratings > armor 2 > up_to"):
        plotroom.load("squadrons/duel", rules=write(text, "h.toml"))


def places(data, place=()):
    yield place
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*place, key))


RICH = plotroom.load("squadrons/riders").to_data()
RICH["side"][1]["unit"] += plotroom.load("squadrons/duel").to_data()["side"][0]["unit"]
scalars = st.one_of(st.booleans(), st.integers(), st.floats(), st.text(max_size=5), st.dates())
values = st.one_of(
    scalars, st.lists(scalars, max_size=2), st.dictionaries(st.just("name"), scalars)
)


@settings(max_examples=400)
@given(st.sampled_from(list(places(RICH))[1:]), values)
def test_any_value_anywhere_is_accepted_or_explained(place, value):
    data = table = copy.deepcopy(RICH)
    for key in place[:-1]:
        table = table[key]
    table[place[-1]] = value
    try:
        assert plotroom.check(data).sides
    except InputError as error:
        assert str(error).startswith("scenario")  # noqa: PT017


def test_a_rule_leads_to_the_line_that_reads_it():
    for game, name in (("squadrons", "six_damage"), ("war", "battle.six_damage")):
        readers = plotroom.rules(game).readers()[name]
        assert "unstopped_damage" in [reader.function for reader in readers]
        for reader in readers:
            lines = Path(reader.file).read_text("utf-8").splitlines()
            assert ".six_damage" in lines[reader.line - 1]
