import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle
from support import every_game

import plotroom
from plotroom import InputError

NO_HARM = ("8x1", "10x6")  # Red's attack, and Blue's defense
LETHAL = (*NO_HARM, "6 6 6 1", "4x1")


@pytest.fixture
def duel(begin):
    """At the first throw."""
    session = begin(dice={"all": "typed"})
    session.answer("line", "line")
    return session


def facts(position, name):
    return next(p.facts for force in position.board.forces for p in force.pieces if p.name == name)


def line_of(session, start):
    return next(e.line for e in session.show(since=1).log if e.text.startswith(start))


def test_a_modifier_joins_the_open_throw_and_shows_in_its_working(duel):
    duel.answer("8x4")
    prompt = duel.rule("modifier -2", note="sun glare").prompt
    assert prompt.question == "Defense of Tigress, 10d6 (each -2 ruling: sun glare)"
    position = duel.answer("10x5")
    assert facts(position, "Tigress")["damage"] == "8 of 11"
    assert position.prompt.question == "Attack on Atlantic, 4d6", "it is used once"


def test_a_modifier_can_wait_for_one_sides_throw_or_go_on_a_past_one(duel):
    assert "ruling" not in duel.rule("modifier +1 for Blue").prompt.question
    assert "each +1 ruling" in duel.answer("8x4").prompt.question
    assert facts(duel.answer("10x3"), "Tigress")["damage"] == "0 of 11"
    position = duel.rule(f"modifier +1 @{line_of(duel, 'Attack on Tigress')}")
    assert facts(position, "Tigress")["damage"] == "8 of 11"


def test_cancelling_the_result_that_ended_the_game_reopens_it_and_can_be_undone(duel, path):
    assert duel.answer(*LETHAL).outcome == "Blue"
    position = duel.rule("cancel because that would be dull")
    assert (position.outcome, position.round) == (None, 2)
    assert "7 -> 0 by ruling (that would be dull)" in plotroom.export(path, side="Red")
    assert facts(duel.rule("result 2"), "Atlantic")["damage"] == "2 of 5"
    assert duel.undo(to=2).outcome == "Blue"


def test_a_correction_keeps_the_later_inputs_that_fit_and_says_where_they_stop(duel):
    duel.answer(*NO_HARM, "4x1", "4x6", "line", "reserve", "Tigress", *NO_HARM)
    attack = line_of(duel, "Attack on Atlantic")
    position = duel.rule(f"dice @{attack} 2 2 1 1")
    assert position.notices == ("All later inputs still fit.",)
    assert (position.round, position.prompt.question) == (2, "Attack on Atlantic, 4d6")

    position = duel.rule(f"dice @{line_of(duel, 'Attack on Atlantic')} 5 1 1 1")
    assert facts(position, "Atlantic")["station"] == "reserve"
    assert position.prompt.question == "Attack on Tigress, 7d6"
    assert position.notices == (
        "Dropped 1 later input:\n  round 2, fire: Attack on Tigress, 8d6: 1 1 1 1 1 1 1 1",
        "Held until play comes that far again: 1 later input.",
    )


def test_a_units_value_changes_at_once_before_a_phase_has_gone_far(begin):
    session = begin()
    session.answer("reserve")
    position = session.rule("set Atlantic.Attack = 3")
    assert (facts(position, "Atlantic")["attack"], position.prompt.side) == (3, "Red")


def test_a_units_value_otherwise_waits_for_the_end_of_the_phase(duel):
    position = duel.rule("set Tigress.damage=11")
    assert facts(position, "Tigress")["station"] == "line"
    assert any("Still to take effect" in notice for notice in position.notices)
    assert duel.answer(*NO_HARM, "4x1", "4x6").outcome == "Red"
    assert duel.rule("set Tigress.damage=1").prompt.question.startswith("Where does Tigress")


@pytest.mark.parametrize(
    ("ruling", "name"),
    [
        ("reinforce red 2 atlantic", "Atlantic 2"),
        ('reinforce Red {name = "Picket", attack = 1, defense = "2(-1)"}', "Picket"),
    ],
)
def test_reinforcements_join_even_a_lost_battle_and_are_saved(duel, path, ruling, name):
    duel.answer(*LETHAL)
    assert duel.rule(ruling).outcome is None
    assert facts(plotroom.show(path), name)["station"] == "line"
    assert duel.seat(players={"all": "doctrine"}, dice={"all": "generated"}).outcome


def test_a_house_rule_changes_from_the_next_phase(begin):
    session = begin(dice={"all": "typed"})
    session.rule("house six_damage=5")
    position = session.answer("line", "line", "6 7x1", "10x5")
    assert facts(position, "Tigress")["damage"] == "5 of 11"
    assert "six_damage = 5" in session.export("scenario")


def test_more_rounds_reopen_a_drawn_game(begin):
    session = begin(battle([TIGRESS], [ATLANTIC], rounds=1), dice={"all": "typed"})
    assert session.answer("line", "line", *NO_HARM, "4x1", "4x6").outcome == "draw"
    assert session.rule("house rounds=3").round == 2


def test_rulings_survive_a_correction_before_them(duel):
    duel.answer(*NO_HARM, "4x1", "4x6")
    duel.rule("set Tigress.jump=1")
    position = duel.rule(f"dice @{line_of(duel, 'Attack on Tigress')} 8x2")
    assert facts(position, "Tigress")["jump"] == 1


@pytest.mark.parametrize(
    ("ruling", "cause"),
    [
        ("smite Tigress", "unknown ruling"),
        ("set Tigres.damage=1", "Did you mean 'Tigress'"),
        ("set Tigress.damge=1", "Did you mean 'damage'"),
        ("set Tigress.damage=-1", "outside 0 to 100"),
        ("set Tigress.station=aboard", "by being recovered"),
        ("set Tigress", "The form is"),
        ("house pairing=bets", "Did you mean 'best'"),
        ("house Blue.name=X", "unknown name 'blue'"),
        ("reinforce Red 10000 Atlantic", "at most 10,000"),
        ("reinforce Red {name = 'X'}", "'attack' is missing"),
        ("reinforce Green {name = 'X'}", "unknown side"),
        ("result 99", "can only be 0 to 16"),
        ("cancel @1", "no result at @1"),
        ("dice 1 2", "The throw is 10d6"),
        ("modifier 1000", "at most 100"),
        ("cancel because \x1b[2J", "control character"),
    ],
)
def test_a_bad_ruling_is_refused_and_changes_nothing(duel, path, ruling, cause):
    duel.answer(*NO_HARM)
    before = duel.show(), path.read_bytes()
    with pytest.raises(InputError, match=cause):
        duel.rule(ruling)
    assert (duel.show(), path.read_bytes()) == before


def test_a_waiting_ruling_keeps_its_unit_when_others_arrive_first(duel):
    quiet_round = (*NO_HARM, "4x1", "4x6", "line", "line")
    duel.answer(*quiet_round, *quiet_round)
    duel.rule('reinforce Red {name="Picket", attack=1, defense=3}')
    duel.rule("set Picket.attack=9")
    assert duel.rule(f"result @{line_of(duel, 'Damage to Tigress')} 1").round == 2
    duel.rule('reinforce Blue {name="Scout", attack=1, defense=3}')
    duel.seat(players={"all": "doctrine"})
    position = duel.show()
    while not any("attack of Picket" in entry.text for entry in duel.show(since=1).log):
        prompt = position.prompt
        position = duel.answer(f"{prompt.dice}x{1 if 'Attack' in prompt.question else 6}")
    assert (facts(position, "Scout")["attack"], facts(position, "Picket")["attack"]) == (1, 9)


def test_a_throw_that_must_be_made_again_keeps_its_modifier(duel):
    duel.answer(*NO_HARM, "4x1", "4x6", "line", "line", "8x1")
    duel.rule("modifier +2")
    duel.answer("10x6")
    position = duel.rule(f"result @{line_of(duel, 'Damage to Tigress')} 1")
    assert position.prompt.question == "Defense of Tigress, 9d6 (each +2 ruling)"
    assert "(each +2 ruling)" in duel.answer("9x1").log[0].text


def test_the_latest_throw_is_never_a_seed(begin):
    session = begin("doubleblind/even", dice={"all": "typed"}, referee=True)
    assert [entry for entry in session.show(since=0).log if entry.is_seed]
    with pytest.raises(InputError, match="no throw yet"):
        session.rule("dice 3")


@pytest.mark.parametrize("form", ["modifier -3 {}", "dice {} 8x2"])
def test_a_line_can_be_named_without_the_sign_that_powershell_drops(duel, form):
    duel.answer("8x4", "10x3")
    line, before = line_of(duel, "Attack on Tigress"), duel.show().board
    by_sign = duel.rule(form.format(f"@{line}")).board
    duel.undo()
    line = line_of(duel, "Attack on Tigress")
    assert before != by_sign == duel.rule(form.format(f"line {line}")).board


def test_a_name_is_found_though_a_phone_has_curled_its_apostrophe(begin):
    session = begin(battle([TIGRESS | {"name": "King's Own"}], [ATLANTIC]))
    position = session.rule("set King\u2019s Own.damage=1")
    assert facts(position, "King's Own")["damage"] == "1 of 11"


@every_game
def test_destroying_and_reviving_are_alike_in_every_game(game, begin):
    session = begin(f"{game}/even", seed=1)

    def fates():
        scene, fate = session.scene(), session.scenario.game.fate
        found = ((scene.cast.name(n), fate(scene.battle, n)) for n in range(len(scene.cast.units)))
        return {name: each.is_destroyed for name, each in found if each}

    def rule(words):
        session.rule(words)
        while session.pending():
            session.answer("doctrine phase")

    name = next(iter(fates()))
    with pytest.raises(plotroom.InputError, match="is not destroyed"):
        session.rule(f"revive {name}")
    rule(f"destroy {name}")
    assert fates().get(name, True)
    if name in fates():  # a war's fleet is gone for good
        rule(f"revive {name}")
        assert fates()[name] is False
        assert f"{name} is brought back" in session.export()


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("+2", "+2 to the next throw"),
        ("reinforce Blue Dreadnought", "1 x Dreadnought"),
        ("reinforce Blue 2 Dreadnoughts", "2 x Dreadnought"),
    ],
)
def test_rulings_as_people_first_type_them(begin, words, told):
    game = begin("squadrons/even", seed=1)
    game.rule(words)
    assert told in game.inputs()[-1]["text"]
