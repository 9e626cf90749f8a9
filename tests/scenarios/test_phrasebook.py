"""What orders can say, and how a scenario's orders are shown and carried on."""

import tomllib

import pytest
from pages import ROOT
from support import as_json, blue_and_red, command

import plotroom
from plotroom.web.form import read_form


def test_the_command_lists_questions_answers_stats_and_examples():
    shown = command("orders", "squadrons").stdout
    for said in ("station", "line, reserve", "lowest STAT", "hits_left", "all: target Cruiser"):
        assert said in shown
    book = as_json("orders", "squadrons/even", "--side", "Red")
    [target] = (each for each in book["questions"] if each["name"] == "target")
    assert "Dreadnought" in target["picks"]
    assert plotroom.load("squadrons/even", set={"Red.orders": target["examples"]}).orders[1]


def test_a_plug_in_has_a_phrasebook():
    with plotroom.using(ROOT / "docs/examples/broadside"):
        [question] = plotroom.phrasebook("broadside").questions
    assert (question.name, set(question.choices)) == ("close", {"yes", "no"})


def test_check_shows_each_sides_orders():
    shown = command("check", "squadrons/even", "--set", "Red.orders=all: target Picket").stdout
    assert "Order 1: all: target Picket" in shown.partition("Red (")[2]


def test_the_form_takes_an_order_on_each_line():
    orders = ["Cruiser, Picket: station line", "all: jump no"]
    boxes = {"side.0": "", "side.0.orders": "\r\n".join([*orders, ""])}
    assert read_form(plotroom.load("squadrons/even").game, boxes)["side"][0]["orders"] == orders


@pytest.fixture
def fought(tmp_path):
    """Blue has lost its Picket, and Red everything."""
    blue = [{"name": name, "attack": 1, "defense": 1} for name in ("Cruiser", "Picket")]
    orders = (
        {"orders": ["Picket: station reserve", "Cruiser: jump no", "all: target Raider"]},
        {"orders": ["all: target lowest defense"]},
    )
    sides = blue_and_red(blue, [blue[0] | {"name": "Raider"}], orders)
    path = tmp_path / "game.plotroom"
    with plotroom.start({"game": "squadrons", "side": sides}, path, referee=True) as session:
        session.rule("set Picket.damage=2")
        session.rule("set Raider.damage=2")
    return path


def test_survivors_keep_the_orders_that_still_name_something(fought):
    text = plotroom.export(fought, "scenario", referee=True)
    kept = [side["orders"] for side in tomllib.loads(text)["side"]]
    assert kept == [["Cruiser: jump no"], ["all: target lowest defense"]]
    assert "left out: Picket: station reserve" in text


def test_a_sides_survivors_hold_no_orders_of_its_enemys(fought):
    text = plotroom.export(fought, "scenario", side="Red")
    assert "lowest defense" in text
    assert "jump no" not in text
    assert "station reserve" not in text
