"""Clauses in a live game: typed dice, rulings, saves and survivors."""

import tomllib

import pytest
from clauses.duel import HAWK, clause, duel, facts

import plotroom

DRILL = clause("round_start", each="unit", when="unit == Hawk", set="skill += d6")


@pytest.fixture
def begin(tmp_path):
    sessions = []

    def begin(scenario, **options):
        path = tmp_path / "game.plotroom"
        sessions.append(plotroom.start(scenario, path, seed=1, **{"referee": True} | options))
        return sessions[-1]

    yield begin
    for session in sessions:
        session.close()


def skill(position, name="Hawk"):
    return facts(position.board, name)["skill"]


def test_a_clauses_dice_are_typed_corrected_undone_and_saved(begin, tmp_path):
    session = begin(duel(DRILL, stats={"skill": 0}), dice={"all": "typed"})
    assert session.show().prompt.question.startswith("Whim, for Hawk, 1d6")
    assert skill(session.answer("4")) == 4
    assert skill(session.rule("dice 6")) == 6
    assert skill(plotroom.show(tmp_path / "game.plotroom", referee=True)) == 6
    assert skill(session.undo()) == 4


def test_a_ruling_brings_in_a_clause_and_changes_it_and_its_stats(begin, tmp_path):
    session = begin(plotroom.load(duel(blue=HAWK | {"attack": 0}), set={"Red.Owl.attack": 0}))
    session.rule("reinforce Blue {name = 'Ram', attack = 0, defense = 1}")
    session.rule("house stats.skill=1")
    session.rule("house parameters.pace=2")
    session.rule('house clause={name = "Drill", on = "held_back", set = "skill += pace"}')
    session.rule("set Owl.skill=5")
    session.rule("reinforce Red {name = 'Elk', attack = 1, defense = 9, skill = 7}")
    session.rule("house pace=10")
    with pytest.raises(plotroom.InputError, match="its start counts only at set-up"):
        session.rule("house stats.skill=3")
    session.answer("doctrine round")
    assert "Owl" in session.show().prompt.question
    session.answer("reserve")
    session.answer("doctrine phase")
    position = plotroom.show(tmp_path / "game.plotroom", referee=True)
    assert [skill(position, name) for name in ("Hawk", "Ram", "Owl", "Elk")] == [1, 1, 15, 7]


def test_a_ruling_on_a_secret_stat_is_as_secret(begin, tmp_path):
    session = begin(duel(stats={"plot": {"of": "side", "seen_by": "owner"}}))
    session.rule("set Blue.plot=987")
    session.answer("doctrine round")
    path = tmp_path / "game.plotroom"
    seen = [str(plotroom.show(path, side=side).to_json()) for side in ("Blue", "Red")]
    assert ["987" in each for each in seen] == [True, False]
    with pytest.raises(plotroom.InputError, match="Only the referee"):
        plotroom.export(path, format="scenario", side="Red")


def test_survivors_keep_their_stats_and_the_clauses(begin):
    hawks = HAWK | {"count": 2, "attack": 30, "skill": [10, 20]}
    session = begin(duel(DRILL, blue=hawks, stats={"skill": 0}))
    ended = session.seat(players={"all": "doctrine"})
    following = plotroom.load(tomllib.loads(session.export("scenario")), set={"Red.unit": [HAWK]})
    kept = following.set_up()[0].clock.house[0].values[0][:2]
    assert kept == [skill(ended, name) for name in ("Hawk 1", "Hawk 2")]
    assert kept[0] > 10
    assert following.house == session.scenario.house


def test_a_clause_about_a_class_that_is_gone_is_set_aside_for_the_next_battle(begin):
    moth = {"name": "Moth", "attack": 0, "defense": 0}
    whim = clause("damage", when="target == Moth", value=1)
    session = begin(plotroom.load(duel(), set={"Blue.unit": [HAWK, moth], "clause": whim}))
    session.rule("destroy Moth")
    text = session.export("scenario")
    assert text.startswith("# The clause Whim names what is gone")
    assert plotroom.load(tomllib.loads(text)).house.clause[0].off
