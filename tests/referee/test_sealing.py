"""Sides that choose at the same time answer in any order."""

import pytest
from support import every_game

import plotroom
from plotroom import InputError


@pytest.fixture
def seats(begin):
    referee = begin("squadrons/even", seed=1)
    return referee, referee.shared_with(0), referee.shared_with(1)


def reserves(referee):
    pieces = (piece for force in referee.show().board.forces for piece in force.pieces)
    return [piece.name for piece in pieces if piece.facts["station"] == "reserve"]


def test_the_second_side_may_answer_first(seats):
    referee, blue, red = seats
    assert referee.awaited == ["Blue", "Red"]
    before = blue.show()
    assert red.answer("reserve, doctrine phase").prompt.question == "Waiting for Blue."
    assert (blue.show(), blue.inputs(), referee.awaited) == (before, [], ["Blue"])
    assert referee.pending() == ["Red has sealed 2 answers."]
    assert blue.answer("line for side", expect=0).phase == "fire"
    assert reserves(referee) == ["Cruiser 1"]


def test_a_side_sees_its_own_sealed_answers_and_can_be_advised(seats):
    _, _, red = seats
    red.answer("reserve")
    assert "Cruiser 1" in red.with_news(5).log[-1].text
    assert (str(red.progress()), red.extensions("line")["side"]) == ("2 of 9", "all: station line")


@pytest.mark.parametrize("game", ["squadrons", "highguard", "doubleblind"])
@pytest.mark.parametrize("first", [0, 1])
def test_a_hint_knows_nothing_of_the_others_sealed_answers(begin, game, first):
    referee = begin(f"{game}/even", seed=1)
    one, other = referee.shared_with(first), referee.shared_with(1 - first)
    before = other.hint(20, practice=0)
    for _ in range(2):
        one.answer(one.show().prompt.options[1].value)
    assert other.hint(20, practice=0) == before


@pytest.mark.parametrize("first", [0, 1])
def test_answers_are_taken_back_one_by_one_until_the_last_is_in(seats, first):
    referee, *sides = seats
    one, other = sides[first], sides[1 - first]
    prompts = [one.show().prompt, one.answer("reserve").prompt]
    other.answer("reserve")
    one.answer("reserve for class always")
    one.answer("doctrine phase")
    asked = other.answer("line").prompt
    one.undo()
    assert ([one.undo().prompt, one.undo().prompt], one.orders()) == (prompts[::-1], [])
    with pytest.raises(InputError, match="Only the referee"):
        one.undo()
    assert other.show().prompt == asked
    one.answer("line for side")
    other.answer("line for side")
    assert reserves(referee) == [["Cruiser 1", "Dreadnought 1"][first]]
    with pytest.raises(InputError, match="Only the referee"):
        one.undo()


def test_one_message_ends_a_phase_and_runs_on_into_the_next(seats):
    referee, blue, red = seats
    blue.answer("line for side")
    assert red.answer("line for side, Picket 1").phase == "fire"
    assert referee.pending() == ["Red has sealed 1 answer."]


def test_a_message_that_runs_past_the_sealed_answers_is_refused_whole(seats):
    referee, _, red = seats
    with pytest.raises(InputError, match="waiting for Blue"):
        red.answer("doctrine phase, Picket 1")
    assert referee.show().inputs == 0


def test_another_program_conflicts_only_if_it_has_changed_this_sides_turn(begin, path):
    begin("squadrons/even").close()
    with plotroom.resume(path, side="Red") as red:
        red.show()
        plotroom.answer(path, "reserve", side="Blue")
        red.answer("line")
        plotroom.answer(path, "line", side="Red")
        with pytest.raises(plotroom.Conflict):
            red.answer("line")


def test_sealed_answers_outlast_a_ruling(seats):
    referee, blue, red = seats
    red.answer("line, reserve, line for side")
    referee.rule("set Cruiser 2.damage=1")
    blue.answer("line for side")
    assert reserves(referee) == ["Cruiser 2"]


def test_a_council_is_the_same_whoever_sits_first_though_the_dice_have_no_seed(begin, path):
    referee = begin("war/even")
    form = plotroom.digest(path, "Duskward")
    referee.answer("doctrine phase")
    assert plotroom.digest(path, "Duskward").partition("YOUR TURN")[2] in form


def test_a_round_of_squadrons_takes_two_sittings(seats):
    """A sitting is all that one side can do before it must wait."""
    referee, *sides = seats
    sittings = 0
    while referee.awaited:
        seat, sittings = sides[sittings % 2], sittings + 1
        while (prompt := seat.show().prompt) and prompt.kind != "waiting":
            seat.answer("doctrine phase")
    assert sittings / referee.show().round <= 0.7 * 3.6


@every_game
def test_any_player_can_check_a_finished_game(begin, path, tmp_path, game):
    scenario = plotroom.load(f"{game}/even", set={"rounds": 3})
    referee, record = begin(scenario, seed=2), tmp_path / "game.record"
    with pytest.raises(InputError, match="until the game is over"):
        plotroom.export(path, "record", side=scenario.sides[0])
    referee.answer("doctrine round")
    referee.undo()
    referee.seat(players={"all": "doctrine"})
    record.write_text(plotroom.export(path, "record", side=scenario.sides[0]), encoding="utf-8")
    found = plotroom.audit(record)
    assert (found.is_sound, found.report.outcome) == (True, referee.show().outcome)
    assert found.luck == referee.luck()
    assert any("New seats" in note for note in found.notes)


def test_a_record_is_sound_though_the_dice_forestalled_a_ruling(begin):
    referee = begin(dice={"all": "typed"}, players={"all": "doctrine"}, seed=1)
    while not any(entry.name == "damage" for entry in referee.show().log):
        referee.answer("roll")
    referee.rule("destroy Atlantic")
    referee.answer("6 " * referee.show().prompt.dice)
    referee.answer("1 " * referee.show().prompt.dice)
    if referee.awaited:
        referee.seat(dice={"all": "generated"})
    assert any("Atlantic is already destroyed" in note for note in referee.audit().notes)
    assert referee.audit().is_sound


def test_a_record_that_has_been_doctored_is_found_out(begin, tmp_path):
    text = begin(players={"all": "doctrine"}, seed=1).export("record")
    record = tmp_path / "game.record"
    record.write_text(text.replace("expect Damage to", "expect Damage to the", 1), encoding="utf-8")
    assert "The rules disagree" in plotroom.audit(record).verdict
