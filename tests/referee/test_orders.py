"""Standing orders in a narrated battle and in a live game."""

import json

import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle
from support import command

import plotroom
from plotroom import InputError

PICKET = {"name": "Picket", "attack": 2, "defense": 9, "jump": 1, "count": 3}
FLEETS = battle(
    [TIGRESS | {"count": 2}, PICKET], [ATLANTIC | {"count": 4}, PICKET | {"name": "Tug"}]
)
ALONE = {"Red": "doctrine"}


def with_orders(side, *orders):
    return plotroom.load(FLEETS, set={f"{side}.orders": list(orders)})


def listed(session, side=None):
    return [each.text for each in session.orders(side)]


def engaged(log, firer):
    """The classes that a class has fired at."""
    fire = (e.text for e in log if " engages " in e.text and e.text.startswith(firer))
    return {text.split(" engages ")[1].split()[0] for text in fire}


@pytest.fixture
def blue(begin):
    return begin(FLEETS, players=ALONE, seed=1, referee=False, side="Blue")


def test_run_obeys_the_scenarios_orders_as_the_lab_does():
    scenario = with_orders("Red", "all: target Picket")
    reports = [plotroom.run(scenario, seed=1, battle=number) for number in range(1, 9)]
    first = [entry for entry in reports[0].events if entry.round == 1]
    assert engaged(first, "Atlantic") == {"Picket"}
    [reason] = [entry.text for entry in first if entry.name == "by_order"]
    assert reason.endswith("more, by order: all: target Picket")
    odds = plotroom.odds(scenario, runs=8, seed=1, engine="plain", players={"all": "doctrine"})
    assert 8 * odds.outcomes["Red"].share == sum(report.outcome == "Red" for report in reports)


def test_an_order_settles_the_open_question_and_is_told_once(blue):
    position = blue.order("Tigress: station reserve")
    assert position.prompt.question == "Where does Picket 1 stand this round?"
    assert [entry.text for entry in position.log] == [
        "New order, until changed: Tigress: station reserve",
        "Where does Tigress 1 stand this round? In reserve. "
        "This and 1 more, by order: Tigress: station reserve",
    ]


@pytest.mark.parametrize(
    "message",
    [["reserve for class, line"], ["reserve", "for", "class", "line"], ["2 for the class; 1"]],
)
def test_an_answer_is_extended_to_its_class_for_the_phase(blue, message):
    assert blue.extensions("reserve") == {
        "class": "Tigress: station reserve",
        "side": "all: station reserve",
    }
    position = blue.answer(*message)
    assert (position.inputs, position.prompt.question[:19]) == (1, "Where does Picket 2")
    assert listed(blue) == ["Tigress: station reserve"]
    blue.answer("line for side")
    assert not blue.orders()


@pytest.mark.parametrize(("span", "rounds"), [("this round", 1), ("always", 2)])
def test_an_order_lasts_as_long_as_it_was_given_for(blue, span, rounds):
    position = blue.answer(f"line for side {span}")
    while position.round == 1:
        position = blue.answer("doctrine")
    assert position.phase == ("deployment", "fire")[rounds - 1]


def test_a_new_order_goes_where_it_will_do_what_was_meant(blue):
    blue.order("Tigress if round > 5: station reserve")
    blue.order("all: target Tug", "Picket: ask")
    blue.order("Tigress: target Atlantic")
    blue.order("all if round > 1: target lowest defense")
    blue.order("Picket 1: station line")
    blue.order("all: doctrine")
    order = listed(blue)
    assert (order[0], order[-1]) == ("Picket 1: station line", "all: doctrine")
    assert order.index("Picket: ask") < order.index("all if round > 1: target lowest defense")
    assert order.index("Tigress: target Atlantic") < order.index("all: target Tug")
    assert blue.show().prompt.question == "Where does Picket 2 stand this round?"


def test_orders_are_saved_moved_withdrawn_and_undone(blue, path):
    blue.order("all: target Tug", "all: target Atlantic")
    blue.move_order(2, 1)
    assert listed(plotroom.resume(path, side="Blue")) == ["all: target Atlantic", "all: target Tug"]
    blue.withdraw(1)
    assert listed(blue) == ["all: target Tug"]
    blue.undo(to=0)
    assert not blue.orders()


def test_someone_alone_can_take_back_an_order_that_ran_away(blue):
    assert blue.order("all: doctrine").outcome
    assert blue.undo().prompt.question == "Where does Tigress 1 stand this round?"


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda blue: blue.order("all: target Tugg"), "Did you mean 'Tug'"),
        (lambda blue: blue.order("all: station line", "Atlantic: ask"), "Atlantic"),
        (lambda blue: blue.order("all: ask", span="week"), "unknown span"),
        (lambda blue: blue.order(), "Give from 1"),
        (lambda blue: blue.withdraw(1), "no standing orders"),
        (lambda blue: blue.orders("Red"), "Only Red"),
        (lambda blue: blue.answer("doctrine for class"), "Only a choice of your own"),
        (lambda blue: blue.answer("line for class this year"), "unknown span"),
    ],
)
def test_a_mistake_changes_nothing(blue, path, attempt, cause):
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        attempt(blue)
    assert path.read_bytes() == before


def test_orders_survive_a_correction_and_a_script_replays_them(begin, write):
    game = begin(FLEETS, players=ALONE, seed=1)
    game.order("all: target Tug", "all if round < 3: doctrine", side="Blue")
    throw = next(entry for entry in game.show(since=1).log if entry.kind == "throw")
    position = game.rule(f"modifier -1 @{throw.line}")
    assert (position.round, listed(game, "Blue")[0]) == (3, "all: target Tug")
    assert engaged([entry for entry in position.log if entry.round == 2], "Tigress") <= {"Tug"}
    assert plotroom.run(FLEETS, script=write(game.export("script"), "s.txt")).disagreement is None


def test_the_enemy_sees_no_order_on_any_surface(begin, path):
    game = begin(with_orders("Blue", "Tigress: target highest defense"), seed=1)
    game.order("Picket: target lowest attack", side="Blue")
    game.answer("line for side always")
    game.seat(players={"all": "doctrine"})
    for side in ("Red", None):
        with plotroom.resume(path, side=side) as other:
            formats = ("markdown", "html", "script", "scenario")
            seen = [*map(other.export, formats), other.show(since=0), other.inputs()]
            seen.append(plotroom.sheet(path, side=side))
        for words in ("highest defense", "lowest attack", "station line", "by order"):
            assert words not in str(seen)
    assert "by order: Picket: target lowest attack" in plotroom.resume(path, side="Blue").export()


def test_the_command_gives_lists_and_withdraws(blue, path):
    def order(*words):
        return json.loads(command("order", path, "--side", "Blue", "--json", *words).stdout)

    given = order("all: target Tug", "--ask", "Picket")
    assert given["prompt"]["question"] == "Where does Picket 1 stand this round?"
    assert [each["text"] for each in order("--withdraw", 3)["orders"]] == [
        "Picket: ask",
        "all: target Tug",
    ]
    assert "2  all: target Tug  until changed" in command("order", path).stdout


def test_play_takes_orders(blue, path):
    lines = "order all: target Tug for this round\nask Picket\norders\nwithdraw 3\nline for class\n"
    shown = command("play", path, input=f"{lines}withdraw all\n").stdout
    assert "Order withdrawn: Picket: ask" in shown
    assert "all: target Tug  for this round" in shown
    assert "Order withdrawn: all: doctrine" in shown
    assert "This and 1 more, by order: Picket: station line" in shown


def test_a_carriers_whole_battle_takes_a_few_inputs(begin):
    """Without orders, its first two rounds alone ask 645 questions."""
    players = {"Imperial": "doctrine"}
    game = begin("highguard/carrier", players=players, seed=1, referee=False, side="Solomani")
    game.order(
        "Carrier: station reserve",
        "Lancer: target Cruiser",
        "Viper: target Frigate",
        "all: range ask",
        "all: launch ask",
        "all: doctrine",
    )
    game.answer("line for class always")
    position = game.answer("line for class always")
    while position.prompt:
        assert "range" in position.prompt.question
        position = game.answer("long" if position.round < 3 else "short")
    assert position.inputs <= 40
    told = " ".join(entry.text for entry in game.show(since=1).log if entry.name == "by_order")
    for order in listed(game):
        assert order.endswith("ask") or order in told
