"""What an order may say. The ships are those of `drill`."""

import pytest
from orders.parade import answers, drill, obeying
from pages import ROOT

import plotroom
from plotroom.kernel.outline import LONGEST_ORDER, MOST_ORDERS
from plotroom.testing import Rigged

EVERYONE = [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("who", "reached"),
    [
        ("all", EVERYONE),
        ("everyone", EVERYONE),
        ("Blue", EVERYONE),
        ("Scout", [0, 1]),
        ("all Scouts", [0, 1]),
        ("Scout 2", [1]),
        ("the heavy-cruiser", [2]),
        ("Blue Heavy Cruiser", [2]),
        ("Scout 1, Heavy Cruiser", [0, 2]),
        ("Scouts and Heavy Cruisers", [0, 1, 2]),
        ("Hit and Run", [3]),
        ('Scout 2 and "Hit and Run"', [1, 3]),
    ],
)
def test_who(who, reached):
    assert obeying(who) == reached


@pytest.mark.parametrize(
    ("condition", "reached"),
    [
        ("damage >= 1", [1, 2]),
        ("damage", [1, 2]),
        ("not damage", [0, 3]),
        ("damage > 0 and guns < 5", [1]),
        ("damage > 2 or guns = 5", [2, 3]),
        ("0 < damage < 3", [1]),
        ("damage >= 50% * guns", [1]),
        ("role is flag", [2]),
        ("role != flag", [0, 1, 3]),
        ("fuel < 2", [2]),
        ("losses == 4", EVERYONE),
        ("depth >= 4", [1, 2]),
        ("here.depth == 1", [3]),
        ("count(Raider) == 2 and count(Hulk) == 1", EVERYONE),
        ("count(own) > count(enemy)", EVERYONE),
        ("ship == Scout", [0, 1]),
    ],
)
def test_conditions(condition, reached):
    assert obeying(f"all if {condition}") == reached


def test_the_round_counts_from_one():
    assert [obeying("Scout when round >= 2", rounds) for rounds in (1, 2)] == [[], [0, 1]]


@pytest.mark.parametrize(
    ("order", "answer"),
    [
        ("all: signal yes", "yes"),
        ("all: signal", "yes"),
        ("all: signal Hoist it", "yes"),
        ("all if wind > 3: signal yes", "yes"),
        ("all if wind > 4: signal yes", "no"),
    ],
)
def test_a_question_to_the_side(order, answer):
    assert answers("signal", order) == [answer]


@pytest.mark.parametrize(
    ("answer", "target"),
    [
        ("hold fire", "hold fire"),
        ("Hulk", "Hulk 1"),
        ("the Hulks", "Hulk 1"),
        ("Raider 1", "Raider 1"),
        ("lowest guns", "Hulk 1"),
        ("highest damage * guns", "Raider 2"),
        ("Raider with lowest damage", "Raider 1"),
        ("any with guns < own.guns", "Hulk 1"),
        ("highest guns with damage == 0", "Raider 1"),
        ("nearest", "Raider 1"),
        ("farthest", "Hulk 1"),
        ("farthest Raider", "Raider 2"),
        ("any with distance > 5", "Hulk 1"),
        ("doctrine", "Raider 2"),
    ],
)
def test_answers_that_name_a_unit(answer, target):
    assert answers("target", f"all: target {answer}")[0] == target


@pytest.mark.parametrize(
    ("answer", "post"),
    [
        ("P2", "P2"),
        ("to P6", "P6"),
        ("toward enemy", "P6"),
        ("away from enemy", "P2"),
        ("toward the nearest Scout", "P3"),
        ("toward Far Rock", "P6"),
        ("toward home", "P2"),
        ("range 4 from Raider", "P3"),
        ("at range guns / 2 from Hulk", "P5"),
        ("highest depth", "P5"),
        ("toward home with depth >= 3", "P3"),
    ],
)
def test_answers_that_name_a_place(answer, post):
    """The Heavy Cruiser is at P4, and can reach P2 to P6."""
    assert answers("move", f"all: move {answer}")[2] == post


@pytest.mark.parametrize(
    ("answer", "guns"),
    [
        ("3", "2 2 3 3"),
        ("most", "2 2 8 5"),
        ("all", "2 2 8 5"),
        ("none", "0 0 0 0"),
        ("half", "1 1 4 3"),
        ("75%", "2 2 6 4"),
        ("guns - 2 * damage", "2 0 2 5"),
        ("most if damage else least", "0 2 8 0"),
        ("-5", "0 0 0 0"),
        ("guns / damage", "1 2 3 1"),  # doctrine answers where it has no value
    ],
)
def test_an_amount_is_the_nearest_legal_one(answer, guns):
    assert answers("salvo", f"all: salvo {answer}") == guns.split()


@pytest.mark.parametrize(
    "order",
    [
        "HEAVY CRUISER IF DAMAGE>=3:STANCE FALL_BACK",
        "  heavy_cruiser   if damage  ≥ 3 :  stance   Fall-Back. ",
        "\u201cHeavy Cruiser\u201d if\u00a0damage => 4 \u2212 1\uff1a stance fall back",
        "Heavy Cruiser if damage >= 3:\twhich stance fall back",
    ],
)
def test_case_spacing_and_a_phones_typography_make_no_difference(order):
    assert answers("stance", order) == ["hold", "hold", "fall_back", "hold"]


@pytest.mark.parametrize(
    ("order", "said"),
    [
        ("hold the line", "WHO: QUESTION ANSWER"),
        ("stance hold", "Did you mean 'all: stance hold'"),
        ("Scout stance hold", "Did you mean 'Scout: stance hold'"),
        ("all: stance hold if damage > 1", "Did you mean 'all if damage > 1: stance hold'"),
        ("all: stance hold; all: target Raider", "several orders"),
        ("all: target weakest", "Say 'lowest' or 'highest', and then a stat"),
        ("Scuot: stance hold", "Did you mean 'Scout'"),
        ("Raider: stance hold", "is not yours"),
        ("all: stanse hold", "Did you mean 'stance'"),
        ("all: charge", "Did you mean 'stance charge'"),
        ("all: stance", "needs an answer. Valid: hold, charge, fall_back"),
        ("all: stance chrage", "Did you mean 'charge'"),
        ("all: target Raidr", "Did you mean 'Raider'"),
        ("all: target lowest gnus", "Did you mean 'guns'"),
        ("all: move toward hoem", "Did you mean 'home'"),
        ("all: salvo lots", "unknown stat 'lots'"),
        ("all if damgae > 1: stance hold", "Did you mean 'damage'"),
        ("all if role == flga: stance hold", "Did you mean 'flag'"),
        ("all if damage >: stance hold", "cannot be read"),
        ("all if : stance hold", "cannot be read"),
        ("all if cuont(Raider) > 1: stance hold", "Did you mean 'count'"),
        ("all if jinx > 0: stance hold", "unknown stat 'jinx'"),
        ("Scout: signal yes", "asked of the whole side"),
        ("all if damage > 1: signal yes", "asked of no one unit"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_what_to_say(order, said):
    with pytest.raises(plotroom.InputError) as refusal:
        drill("all: stance hold", order)
    assert said in str(refusal.value)
    assert "side 'Blue' > orders 2" in str(refusal.value)


def test_the_words_of_an_option_lead_to_its_question():
    with pytest.raises(plotroom.InputError, match="Did you mean 'Cruiser: target Picket'"):
        plotroom.load("squadrons/even", set={"Red.orders": ["Cruiser: attack Picket"]})


def test_a_mistake_in_a_file_is_given_its_line(write):
    text = plotroom.new("squadrons/even", write("").with_name("mine.toml")).read_text("utf-8")
    orders = 'name = "Red"\norders = [\n  "all: jump no",\n  "all: target Dreadnaught",\n]'
    lines = text.replace('name = "Red"', orders).splitlines()
    line = lines.index('  "all: target Dreadnaught",') + 1
    with pytest.raises(plotroom.InputError, match=f"line {line}.*Did you mean 'Dreadnought'"):
        plotroom.load(write("\n".join(lines)))


@pytest.mark.parametrize(
    "orders", [["all: stance hold"] * (MOST_ORDERS + 1), ["all:" + " " * LONGEST_ORDER + "signal"]]
)
def test_limits(orders):
    with pytest.raises(plotroom.InputError, match="orders"):
        drill(*orders)


def test_a_game_without_a_map_says_so():
    with pytest.raises(plotroom.InputError, match="no map"):
        plotroom.load("squadrons/even", set={"Red.orders": "all: target nearest"})


@pytest.mark.parametrize(
    ("order", "closes"),
    [("all: close no", [0, 0]), ("all if round > 1: close stand off", [1, 0])],
)
def test_a_plug_in_that_declares_nothing_takes_orders_by_its_options_words(order, closes):
    with plotroom.using(ROOT / "tests/released/broadside"):
        scenario = plotroom.load("broadside/even", set={"Frigate.orders": order})
    table = Rigged(scenario, dice=[[1] * 6, [1] * 4] * 2).step(2)
    assert [each.doctrine for each in table.decisions if each.side == 0] == closes
