"""Prompts, dice, undo and who may do what."""

import json
import shutil

import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle

import plotroom
from plotroom import InputError

TYPED = {"all": "typed"}
FLEETS = battle([TIGRESS | {"count": 3}], [ATLANTIC | {"count": 12}])


def texts(position):
    return [entry.text for entry in position.log]


def throws(session):
    return [entry.text for entry in session.show(since=1).log if entry.kind == "throw"]


def test_a_prompt_says_who_decides_what_and_marks_doctrines_choice(begin):
    prompt = begin().show().prompt
    assert (prompt.side, prompt.question) == ("Blue", "Where does Tigress stand this round?")
    assert [(o.value, o.is_doctrine) for o in prompt.options] == [
        ("line", True),
        ("reserve", False),
    ]


def test_forced_choices_are_skipped(begin):
    position = begin(dice=TYPED).answer("line", "line")
    assert (position.prompt.kind, position.prompt.question) == ("dice", "Attack on Tigress, 8d6")


@pytest.mark.parametrize(
    "message",
    [
        ["Atlantic 10", "Atlantic 2"],
        ["atlantic", "10", "ATLANTIC", 2],
        ["10; atlantic-2"],
        [10, 2],
        ["Atlantic 10 Atlantic 2"],
        ["10 2"],
    ],
)
def test_a_message_may_hold_several_answers_however_typed(begin, message):
    session = begin(FLEETS, players={"Red": "doctrine"})
    session.answer("doctrine phase")
    position = session.answer(*message)
    assert [entry.facts["value"] for entry in position.log] == ["Atlantic 10", "Atlantic 2"]


@pytest.mark.parametrize(
    ("span", "phase", "round"), [("phase", "fire", 1), ("round", "deployment", 2)]
)
def test_one_input_hands_over_a_phase_or_a_round(begin, span, phase, round):
    position = begin("squadrons/armada", players={"Rebels": "doctrine"}).answer(f"doctrine {span}")
    assert (position.inputs, position.phase, position.round) == (1, phase, round)


@pytest.mark.parametrize(
    "typed", ["6 6 5 3 3 2 1 1", "66533211", "2x6 5 2x3 2 1 1", "6,6,5,3,3,2,1,1"]
)
def test_dice_are_typed_as_faces(begin, typed):
    session = begin(dice=TYPED)
    session.answer("line", "line")
    assert texts(session.answer(typed)) == ["Attack on Tigress, 8d6: 6 6 5 3 3 2 1 1"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("27", "that is 2 dice"),
        ("6 6 5 3 3 2 1 1 1", "that is 9 dice"),
        ("7 6 5 3 3 2 1 1", "only 1 to 6"),
        ("0 6 5 3 3 2 1 1", "only 1 to 6"),
        ("9999999x6", "9,999,999 dice"),
        ("six", "Expected the faces"),
        (" ", "empty"),
        ("6\udcff", "not text"),
    ],
)
def test_impossible_throws_are_refused_and_change_nothing(begin, path, typed, cause):
    session = begin(dice=TYPED)
    session.answer("line", "line")
    before = session.show(), path.read_bytes()
    with pytest.raises(InputError, match=cause):
        session.answer(typed)
    assert (session.show(), path.read_bytes()) == before


def test_a_total_will_do_where_only_the_sum_matters():
    from plotroom.players.base_table import Rolled, Throw
    from plotroom.referee.prompts import read_dice

    two_dice = Throw(0, (), 2, 6, False, 0, [], 0, 0)
    assert read_dice(two_dice, "11") == read_dice(two_dice, "total 11") == Rolled((), 11)
    assert read_dice(two_dice, "5+6") == Rolled((5, 6), 11)
    assert read_dice(Throw(0, (), 2, 10, False, 0, [], 0, 0), "0 3") == Rolled((10, 3), 13)
    assert read_dice(Throw(0, (), 1, 100, False, 0, [], 0, 0), "00") == Rolled((100,), 100)
    with pytest.raises(InputError, match="cannot total 13, only 2 to 12"):
        read_dice(two_dice, "13")


def test_a_bad_message_is_refused_whole_unless_it_has_revealed_something(begin):
    session = begin(FLEETS, players={"Red": "doctrine"})
    with pytest.raises(InputError, match="Did you mean 'reserve'"):
        session.answer("line", "resrve")
    assert session.show().inputs == 0
    with pytest.raises(InputError, match="Took 3 answers, and refused the rest"):
        session.answer("line", "line", "line", "Atlantic 99")
    assert session.show().phase == "fire"


def test_without_a_seed_not_even_a_copy_of_the_save_foretells_the_dice(begin, path, tmp_path):
    session = begin(FLEETS, players={"Red": "doctrine"})
    copy = shutil.copy(path, tmp_path / "copy")
    foretold = plotroom.answer(copy, "doctrine round", referee=True)
    assert texts(session.answer("doctrine round")) != texts(foretold)


def test_a_seed_repeats_a_game(begin):
    games = (begin(FLEETS, players={"all": "random"}, seed=s, overwrite=True) for s in (1, 1, 2))
    first, again, other = map(throws, games)
    assert first == again != other


def test_undo_never_rerolls_even_after_other_choices(begin):
    session = begin(FLEETS, players={"Red": "doctrine"})
    session.answer("doctrine phase")
    session.answer("Atlantic 1", "Atlantic 2", "Atlantic 3")
    first = throws(session)
    session.undo()
    session.answer("Atlantic 4", "Atlantic 3", "Atlantic 2")
    assert {text for text in first if "Atlantic 1" not in text} < set(throws(session))


def test_a_player_can_take_back_only_what_revealed_nothing(begin, path):
    begin().close()
    plotroom.answer(path, "reserve", side="Blue")
    with pytest.raises(InputError, match="Only the referee"):
        plotroom.undo(path, side="Red")
    assert plotroom.undo(path, side="Blue").inputs == 0
    plotroom.answer(path, "line", side="Blue")
    plotroom.answer(path, "line", side="Red")
    with pytest.raises(InputError, match="Only the referee"):
        plotroom.undo(path, side="Red")
    plotroom.undo(path, referee=True)
    plotroom.undo(path, referee=True)
    plotroom.answer(path, "line", side="Blue")
    assert "The referee has taken the game back" in plotroom.export(path, side="Blue")


def test_a_new_input_ends_redo(begin):
    session = begin()
    session.answer("reserve")
    session.undo()
    session.answer("line")
    with pytest.raises(InputError, match="nothing to redo"):
        session.redo()
    assert [each["text"] for each in session.inputs()] == ["line"]


def test_nothing_that_a_side_receives_depends_on_sealed_orders(begin, path):
    def received(orders):
        begin(FLEETS, seed=1, overwrite=True).answer(orders)
        with plotroom.resume(path, side="Red") as red:
            with pytest.raises(InputError) as error:
                red.answer("nonsense")
            reports = [red.export(format) for format in ("markdown", "bbcode", "html")]
            return json.dumps(red.show().to_json()), reports, red.inputs(), str(error.value)

    assert received("line, line, line") == received("reserve, line, reserve")
    assert received("line, line") == received("reserve")


def test_a_side_cannot_act_for_another_or_as_the_referee(begin, path):
    begin(plotroom.load("squadrons/duel", set={"deployment": "open"})).close()
    with plotroom.resume(path, side="Red") as red:
        for attempt, cause in [
            (lambda: red.answer("line"), "waiting for Blue"),
            (lambda: red.seat(players={"Blue": "random"}), "Only Blue"),
            (lambda: red.rule("house rounds=1"), "Only the referee"),
            (lambda: red.export("script"), "Only the referee"),
        ]:
            with pytest.raises(InputError, match=cause):
                attempt()
        assert red.show().inputs == 0


def test_seats_change_in_mid_game(begin):
    session = begin(dice=TYPED)
    session.answer("line", "line")
    assert session.seat(dice={"Red": "generated"}).prompt.question == "Defense of Tigress, 10d6"
    assert session.seat(players={"all": "doctrine"}, dice={"Blue": "generated"}).outcome
    assert session.undo().players == {"Blue": "human", "Red": "human"}


def test_the_luck_report_tells_loaded_dice_from_fair_ones(begin):
    session = begin(dice=TYPED)
    session.answer("line", "line", "8x6", "5x3 5x4")
    blue, red = session.luck()
    assert (blue.mean, blue.verdict, red.faces, red.verdict) == (3.5, "normal", {6: 8}, "high")
    assert red.high == pytest.approx(3.5 + 1.96 * (35 / 12 / 8) ** 0.5, abs=0.001)


def test_commas_part_one_throw_from_the_next(begin):
    position = begin("squadrons/even", dice=TYPED).answer("4, 5")
    assert position.prompt.kind == "choice"
    session = begin(dice=TYPED, overwrite=True)
    assert session.answer("line, line, 65543222, 5554222211").prompt.dice == 4


def test_a_player_cannot_undo_past_a_phase_in_which_nothing_was_told(begin, path):
    """That the enemy did nothing is news."""
    with begin("doubleblind/even", seed=1) as referee:
        while (before := referee.show()).prompt:
            after = referee.answer("hold" if "volley" in before.phase else "doctrine")
            if before.phase != after.phase and all(entry.kind == "choice" for entry in after.log):
                break
    with pytest.raises(InputError, match="Only the referee"):
        plotroom.undo(path, side=before.prompt.side)


def test_a_side_can_take_back_handing_itself_to_the_computer(begin, path):
    begin(players={"Red": "doctrine"}).close()
    with plotroom.resume(path, side="Blue") as blue:
        assert blue.seat(players={"Blue": "doctrine"}).outcome
        [note] = blue.undo().log
        assert note.text.startswith("Blue has taken the game back")
        assert blue.show().players["Blue"] == "human"


def test_but_not_to_peek_at_a_person_in_a_blind_game(begin, path):
    asked = begin("doubleblind/even").answer("doctrine phase").prompt.side
    with plotroom.resume(path, side=asked) as session:
        session.seat(players={asked: "doctrine"})
        with pytest.raises(InputError, match="Only the referee"):
            session.undo()


def test_someone_alone_makes_rulings_and_can_take_them_back(begin):
    blue = begin("squadrons/even", players={"Red": "doctrine"}, referee=False, side="Blue")
    stamp = blue.stamp(blue.show())
    ruled = blue.rule("destroy Battleship 1")
    assert "Still to take effect" in blue.pending()[0]
    assert blue.stamp(ruled) != stamp  # or a ruling that is sent twice would count twice
    assert not blue.undo().notices
    assert "Blue has taken the game back" in blue.export()
    blue.redo()
    blue.answer("doctrine phase")
    assert blue.briefing().scores["Red"].words == "8 of 9 left"
    assert not blue.shared_with(1).may_rule
    assert not blue.shared_with(0, may_act=False).may_rule


def test_but_not_in_a_blind_game(begin):
    blue = begin("doubleblind/even", players={"Red": "doctrine"}, referee=False, side="Blue")
    for attempt in (blue.rule, blue.preview):
        with pytest.raises(InputError, match="Only the referee"):
            attempt("destroy Corsair")


def test_a_player_cannot_take_back_the_referees_unseating_of_another(begin):
    referee = begin("squadrons/even")
    referee.seat(players={"Red": "doctrine"})
    with pytest.raises(InputError, match="Only the referee"):
        referee.shared_with(0).undo()


def test_someone_alone_can_undo_past_a_throw_and_the_log_says_so(begin):
    blue = begin("squadrons/even", players={"Red": "doctrine"}, referee=False, side="Blue")
    fought = blue.answer("doctrine round")
    assert blue.undo().round == 1
    assert "Blue has taken the game back" in blue.export()
    assert blue.answer("doctrine round").board == fought.board


def test_in_a_blind_game_that_shows_him_no_secret(begin):
    blue = begin("doubleblind/even", players={"Red": "doctrine"}, referee=False, side="Blue")
    before = blue.show()
    blue.answer("doctrine round")
    after = blue.undo()
    assert (after.board, after.prompt) == (before.board, before.prompt)
    assert [entry.text for entry in after.log] == ["Blue has taken the game back."]
