"""A correction keeps every later input that still applies, and throws nobody's dice."""

import json
from pathlib import Path

import pytest
from games.squadrons.tabletop import ATLANTIC, TIGRESS, battle
from support import command

import plotroom
from plotroom.referee.earlier_answers import EarlierAnswers
from plotroom.referee.keys import Key
from plotroom.referee.log import Entry
from plotroom.referee.save import Line

TYPED = {"all": "typed"}
QUIET_ROUND = ("line", "line", "8x1", "10x6", "4x1", "4x6")
PLUGIN = Path(__file__).parents[2] / "docs" / "examples" / "glancing_blows.py"


def entries(session, *kinds):
    return [entry for entry in session.show(since=1).log if entry.kind in kinds]


def texts(session, *kinds):
    return [entry.text for entry in entries(session, *kinds)]


def faces(session):
    return [
        (each.text.partition(",")[0], each.facts["faces"]) for each in entries(session, "throw")
    ]


def line_of(session, start):
    return next(entry.line for entry in entries(session, "throw") if entry.text.startswith(start))


@pytest.fixture
def dogfight(begin):
    """Viper's first attack is dodged, and seven more throws follow."""
    session = begin("dogfight/maverick", dice=TYPED)
    for dice in (
        "3",
        "4 4 3",
        "2 3 4",
        "6x3",
        "2 2 3",
        "4 3 3",
        "3 4 5",
        "1 4 5",
        "2 2 5",
        "3 3 5",
    ):
        while session.show().prompt.kind != "dice":
            session.answer("doctrine")
        session.answer(dice)
    return session


def test_later_dice_are_used_again_beyond_new_prompts_and_a_reopening(dogfight, path):
    before, prompt = faces(dogfight), dogfight.show().prompt
    position = dogfight.rule(f"dice @{line_of(dogfight, 'Dodge by Viper')} 6 5 5")
    assert position.notices == ("Held until play comes that far again: 3 later inputs.",)
    asked = []
    while position.notices:
        asked.append(position.prompt.question)
        position = plotroom.answer(path, f"{position.prompt.dice}x1", referee=True)
    assert asked
    assert not any(word in " ".join(asked) for word in ("High G", "Radar", "Chase"))
    assert faces(dogfight)[-3:] == before[-3:]
    assert position.prompt.question[:20] == prompt.question[:20]


def test_correcting_back_brings_back_what_was_dropped(dogfight):
    before, position = texts(dogfight, "throw", "choice", "event"), dogfight.show()
    dogfight.rule(f"dice @{line_of(dogfight, 'Attack by MiG')} 6 6 5")
    dropped = [text for text in texts(dogfight, "note") if text.startswith("Dropped")]
    assert any("Dodge by Viper" in text for text in dropped)
    [notice] = dogfight.rule(f"dice @{line_of(dogfight, 'Attack by MiG')} 4 3 3").notices
    assert notice.startswith(f"Brought back {len(dropped)} later inputs")
    assert texts(dogfight, "throw", "choice", "event") == before
    assert (dogfight.show().prompt, dogfight.show().board) == (position.prompt, position.board)


def test_what_is_dropped_after_a_new_prompt_is_logged_then(begin):
    session = begin(dice=TYPED)
    session.answer(*QUIET_ROUND, *QUIET_ROUND)
    session.rule(f"dice @{line_of(session, 'Attack on Atlantic')} 5 1 1 1")
    assert len(texts(session, "note")) == 2
    news = session.answer("7x1").log
    assert "Defense of Tigress, 10d6: 6 6 6 6 6 6 6 6 6 6" in [entry.text for entry in news]
    session.answer("3x6")
    assert [text.partition("fire: ")[2][:23] for text in texts(session, "note")[1:]] == [
        "Attack on Tigress, 8d6:",
        "Defense of Atlantic, 4d",
    ]
    assert "Dropped, since it no longer applies" in session.export()


def test_a_preview_changes_nothing_and_comes_true_without_a_seed(begin, path):
    fleets = battle([TIGRESS | {"count": 3}], [ATLANTIC | {"count": 9}])
    session = begin(fleets, players={"Red": "doctrine"})
    while session.show().round < 3 and session.show().prompt:
        session.answer("doctrine")
    ruling, before = f"modifier +5 @{line_of(session, 'Attack on Tigress')}", path.read_bytes()
    foretold = json.loads(
        command("ruling", path, "--referee", "--preview", "--json", ruling).stdout
    )
    effect = session.preview(ruling)
    assert path.read_bytes() == before
    assert (list(effect.dropped), effect.held) == (foretold["dropped"], foretold["held"])
    session.rule(ruling)
    assert [text.partition(": ")[2] for text in texts(session, "note")[1:]] == foretold["dropped"]


def test_a_preview_names_all_that_would_go(begin):
    session = begin(dice=TYPED)
    session.answer(*QUIET_ROUND, "reserve")
    effect = session.preview("result 5")
    assert effect.notice.startswith("This would drop 1 later input:\n  round 2, deployment: Where")


def test_a_dropped_choice_is_named_only_to_its_side(begin, path):
    session = begin(dice=TYPED)
    session.answer(*QUIET_ROUND, "reserve")
    session.rule("result 5")
    assert "Dropped" in plotroom.export(path, side="Blue")
    assert "Dropped" not in plotroom.export(path, side="Red") + plotroom.export(path)


def test_undo_and_redo_carry_what_is_held(dogfight):
    before = dogfight.show()
    held = dogfight.rule(f"dice @{line_of(dogfight, 'Dodge by Viper')} 6 5 5")
    assert dogfight.undo().prompt == before.prompt
    assert dogfight.redo().notices == held.notices


@pytest.fixture
def half_rolled(begin):
    """Blue has left one throw to Plotroom, and is asked for the next."""
    session = begin(players={"Red": "doctrine"}, dice=TYPED, seed=1)
    assert session.answer("line, roll, roll").prompt.question == "Attack on Atlantic, 4d6"
    return session


def test_a_correction_throws_nobodys_dice(half_rolled):
    position = half_rolled.rule(f"dice @{line_of(half_rolled, 'Attack on Tigress')} 8x1")
    assert position.prompt.question == "Attack on Atlantic, 4d6"


def test_nor_does_a_plugin(half_rolled, path):
    before = path.read_bytes()
    with plotroom.using(PLUGIN):
        assert plotroom.show(path).prompt.question == "Attack on Atlantic, 4d6"
    assert path.read_bytes() == before


def test_a_typed_throw_is_asked_again_though_the_rest_were_handed_over(begin):
    session = begin(dice=TYPED, seed=1)
    session.answer(*QUIET_ROUND, "line", "line", "8x1", "10x6", "4x1", "roll round")
    position = session.rule(f"dice @{line_of(session, 'Attack on Atlantic')} 5 1 1 1")
    assert position.prompt.question == "Attack on Tigress, 7d6"
    assert session.answer("7x1").round == 3, "the handover stands"


def test_a_choice_that_was_forced_is_asked_once_there_is_a_choice(begin):
    session = begin(battle([TIGRESS | {"defense": 20}], [ATLANTIC | {"count": 2}]), dice=TYPED)
    position = session.answer("line", "line", "line", "Atlantic 1")
    while position.round == 1:
        prompt = position.prompt
        position = session.answer(f"{prompt.dice}x{6 if prompt.side == 'Blue' else 1}")
    assert session.answer("line", "line").prompt.kind == "dice", "one target is left"
    damage = next(each for each in entries(session, "result") if "Atlantic 1" in each.text)
    session.rule(f"cancel @{damage.line}")
    options = session.answer("line").prompt.options
    assert [option.value for option in options] == ["Atlantic 1", "Atlantic 2"]


def test_the_damage_of_a_hit_that_becomes_a_miss_goes_to_no_other_hit():
    def throw(id, name, times):
        entry = Entry(1, "fire", "throw", name, "", {"unit": 0, "thrown_by": 0})
        return Line(entry, 0, f"1.fire.0 0 {name} 0 {times}", [[id], id, []], "human", id=id)

    def take(name, times):
        purpose = f"1.fire.0 0 {name} 0"
        return earlier.take(Key(purpose, f"{purpose} {times}", ""), bool).answer.id

    lines = [throw(1, "hit", 1), throw(2, "damage", 1), throw(3, "hit", 2), throw(4, "damage", 2)]
    earlier = EarlierAnswers(lines)
    earlier.begin_step(1, "1.fire.0", lambda step: False)
    assert [take("hit", 1), take("hit", 2), take("damage", 1)] == [1, 3, 4]
    earlier.end()
    assert earlier.dropped == [lines[1]]
