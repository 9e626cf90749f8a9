"""A throw leads with the number that its dice must show."""

import pytest

from plotroom.games import find_game
from plotroom.games.dogfight.events.throws import Check, SuccessRoll
from plotroom.games.invasion.events import throws as invasion
from plotroom.kernel.table import EVERYONE, NO_NUMBER
from plotroom.players.base_table import Throw
from plotroom.referee.needs import need_of, working_of
from plotroom.scenarios.scenario import load


def throw(dice, modifier=0, needs=NO_NUMBER, is_pool=False, subject=(), sides=6, is_under=False):
    terms = [("agility", modifier)] * bool(modifier)
    return Throw(0, subject, dice, sides, is_pool, modifier, terms, needs, EVERYONE, is_under)


@pytest.mark.parametrize(
    ("thrown", "need"),
    [
        (throw(2, -3, 4), "Roll 7 or more on 2d6"),
        (throw(2, 3, 4), "Roll 2d6: it cannot fail"),
        (throw(2, -9, 4), "Roll 2d6: it cannot succeed"),
        (throw(4, 1, 5, is_pool=True), "Roll 4 or more on each of 4d6"),
        (throw(4, -3, is_pool=True), "Roll 4 dice, each -3"),
        (throw(2, 1), "Roll 2d6 +1"),
        (throw(3, 12, is_under=True), "Roll 12 or less on 3d6"),
    ],
)
def test_the_need_allows_for_the_modifiers(thrown, need):
    assert need_of(find_game("squadrons"), None, thrown, ()) == need


def test_a_ruling_moves_it_and_shows_in_the_working():
    thrown, ruling = throw(2, -3, 4), [("ruling", 2)]
    assert need_of(find_game("highguard"), None, thrown, ruling) == "Roll 5 or more on 2d6"
    assert working_of(thrown, ruling) == "Needs 4, with -3 agility, +2 ruling"


@pytest.mark.parametrize(
    ("game", "thrown", "need"),
    [
        (
            "dogfight",
            throw(3, 22, subject=SuccessRoll(0, Check.ATTACK), is_under=True),
            "16 or less",
        ),
        ("dogfight", throw(3, 35, subject=SuccessRoll(0, Check.CHASE), is_under=True), "Roll low"),
        ("invasion", throw(1, 1, subject=invasion.Check(0, 0, 3), sides=10), "2 or less on 1d10"),
    ],
)
def test_a_game_says_which_throws_must_be_low(game, thrown, need):
    scenario = load(f"{game}/even")
    assert need in need_of(scenario.game, scenario.set_up()[0], thrown, ())


def test_the_prompt_gives_it(begin):
    game = begin("highguard/even", players={"all": "doctrine"}, dice={"all": "typed"}, seed=1)
    while "to hit" not in (prompt := game.show().prompt).purpose:
        game.answer("roll")
    least = int(prompt.need.split()[1])
    game.answer(f"total {least - 1}")
    assert game.show(latest=True).log[0].text.endswith("failed")
    game.undo()
    assert game.answer(f"total {least}").log[0].text.endswith("made")
