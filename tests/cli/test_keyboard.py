"""`play` shows only the view of the person who is at the keyboard."""

import io

import pytest

import plotroom
from plotroom.cli.console import Console


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Begin a game, or go on with it, and return all that is printed."""
    save = tmp_path / "game.plotroom"

    def play(*lines, scenario=None, keys=Terminal, **seats):
        if scenario:
            plotroom.start(scenario, save, seed=1, referee=True, **seats).close()
        monkeypatch.setattr("sys.stdin", keys("".join(f"{line}\n" for line in lines)))
        with plotroom.resume(save, referee=True) as session:
            Console(session, follows_the_turn=True, practice=None).run()
        return capsys.readouterr().out

    play.save = save
    return play


def inputs(save):
    with plotroom.resume(save, referee=True) as session:
        return session.show().inputs


def test_a_lone_player_throws_the_computers_dice_without_its_view(play):
    seats = {"players": {"Red": "doctrine"}, "dice": {"all": "typed"}}
    shown = play("", "", "", scenario="invasion/even", **seats)
    assert "Red: " in shown
    assert "Pass the keyboard" not in shown
    assert "Hussars" not in shown
    assert inputs(play.save) == 3


def test_a_lone_player_sees_the_referees_question_only_by_asking(play):
    war = plotroom.load("war/even", set={"table_battles": 1})
    shown = play("advance, mix, none, 52", "tabel", scenario=war, players={"Duskward": "doctrine"})
    assert "The referee has a question" in shown
    assert "Who fights" not in shown
    assert "Pass the keyboard" not in shown
    at_the_question = play.save.read_bytes()
    assert "Who fights" not in play("")
    assert inputs(play.save) == 2
    play.save.write_bytes(at_the_question)
    shown = play("question", "table")
    assert "Who fights this battle?" in shown
    assert "Who holds the field" in shown


def test_a_resumed_blind_game_names_the_side_and_waits(play):
    with plotroom.start("doubleblind/even", play.save, referee=True, seed=1) as session:
        session.answer("doctrine phase")
    shown = play("typed ahead")
    assert "Pass the keyboard to Red" in shown
    assert "In secret" not in shown
    assert "In secret" in play("")
    assert inputs(play.save) == 1


def test_a_file_of_inputs_need_not_press_enter_between_sides(play):
    play("doctrine phase", "doctrine phase", scenario="doubleblind/even", keys=io.StringIO)
    assert inputs(play.save) == 2


def test_handing_a_side_to_the_computer_asks_first(play):
    shown = play("player Blue=doctrine", "", scenario="squadrons/duel")
    assert "Nothing was changed" in shown
    assert inputs(play.save) == 0
    play("player Blue=doctrine", "y")
    assert inputs(play.save) == 1


def test_a_lone_player_can_take_his_side_back(play):
    lines = ("player Blue=doctrine", "y", "undo")
    shown = play(*lines, scenario="squadrons/duel", players={"Red": "doctrine"})
    assert "The game is over" in shown
    assert inputs(play.save) == 0


def test_a_correction_says_what_it_would_drop_and_asks(play):
    seats = {"players": {"all": "doctrine"}, "dice": {"all": "typed"}}
    with plotroom.start("squadrons/duel", play.save, referee=True, **seats) as session:
        for _ in range(6):
            session.answer(f"{session.show().prompt.dice}x1")
        first = next(entry for entry in session.show(since=1).log if entry.kind == "throw")
    before, correction = inputs(play.save), f"ruling dice @{first.line} 8x6"
    assert "This would drop" in play(correction, "n")
    assert inputs(play.save) == before
    assert "Dropped" in play(correction, "y")
