"""What a seat is told so that it can play without the rulebook."""

import shutil

import pytest
from support import command, every_game

import plotroom
from plotroom.kernel.guide import Guide
from plotroom.referee import teaching

ALONE = {"Red": "doctrine"}


def test_the_score_follows_the_battle(begin):
    game = begin("squadrons/even", seed=1)
    game.rule("set Picket 1.damage=20")
    game.answer("doctrine phase", "doctrine phase")
    briefing = game.briefing()
    assert [each.words for each in briefing.scores.values()] == ["6 of 7 left", "9 of 9 left"]
    assert "Destroy Red" in briefing.goals["Blue"]


def test_a_lesson_says_what_each_option_does_and_why_others_are_missing(begin):
    lesson = begin("squadrons/even").lesson()
    assert lesson.effects.keys() == {"line", "reserve"}
    assert lesson.missing["In reserve, waiting to be recovered"] == "only for a rider."
    assert "shields the reserve" in lesson.help


def test_an_invader_is_told_how_many_are_hidden_but_not_what_they_are(begin):
    game = begin("invasion/landing", players=ALONE, seed=1)
    states = [str(piece.facts) for piece in game.show().board.forces[1].pieces]
    hidden = sum("hidden" in each for each in states)
    assert f"Red has {hidden} units hidden" in game.shared_with(0).briefing().hidden
    assert not game.briefing().hidden


def test_progress_counts_like_questions_and_changes_nothing(begin, path):
    game, told = begin("squadrons/even", players=ALONE, seed=1), []
    while game.show().phase == "deployment":
        before = path.read_bytes()
        told.append(str(game.progress()))
        assert path.read_bytes() == before
        game.answer("line")
    assert told == [f"{number} of 7" for number in range(1, 8)]


def test_an_answer_that_cannot_be_undone_is_foreseen(begin):
    blue = begin("squadrons/even", referee=False, side="Blue", seed=1)
    finals = []
    while blue.show().prompt.kind != "waiting":
        finals.append(blue.forecast().is_final)
        blue.answer("line")
    assert finals == [False] * 6 + [True]


def test_progress_tells_nothing_of_sealed_choices(begin, path, tmp_path):
    begin("doubleblind/even", seed=1).close()
    told = set()
    for option in (0, -1):
        with plotroom.resume(
            shutil.copy(path, tmp_path / f"{option}.plotroom"), referee=True
        ) as game:
            first = game.show().prompt.side
            while (prompt := game.show().prompt).side == first:
                game.answer(prompt.options[option].value)
            told.add(game.forecast())
    assert len(told) == 1


@every_game
def test_every_prompt_has_its_rule_and_its_place(game, begin):
    session = begin(f"{game}/even", dice={"all": "typed"}, seed=1)
    for _ in range(12):
        prompt, progress = session.show().prompt, session.progress()
        assert session.lesson().help
        assert not progress or 1 <= progress.number <= progress.total
        session.answer("roll" if prompt.kind == "dice" else "doctrine")


def test_a_waiting_side_learns_nothing_of_the_open_prompt(begin):
    in_turn = plotroom.load("squadrons/even", set={"deployment": "open"})
    red = begin(in_turn, referee=False, side="Red")
    for look in (red.lesson, red.progress):
        with pytest.raises(plotroom.InputError, match="waiting for Blue"):
            look()


def test_the_terminal_tells_why(begin, path):
    begin("squadrons/even", players=ALONE)
    shown = " ".join(command("play", path, input="why\n").stdout.split())
    assert "Destroy Red" in shown
    assert "reserve: It does not fire" in shown


def test_a_game_without_a_guide_is_scored_by_its_losses(begin, monkeypatch):
    monkeypatch.setattr(teaching, "find_guide", lambda game: Guide())
    game = begin("squadrons/duel", players={"all": "doctrine"}, seed=1)
    scores = game.briefing().scores
    assert scores.pop(game.show().outcome).words == "0 destroyed"
    assert [each.words for each in scores.values()] == ["1 destroyed"]
    assert "Turning points" in game.export(summary=True)
