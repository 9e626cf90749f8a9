"""Where a blind game has stopped, and for whom, is a secret from a side that waits."""

import pytest

import plotroom
from plotroom import InputError


def received(path, side):
    with plotroom.resume(path, side=side) as session:
        with pytest.raises(InputError, match="waiting for the others") as refusal:
            session.answer("doctrine")
        position, last = session.show(since=0), session.look_back(10**6)
        looks = session.export(), plotroom.sheet(path, side=side), last.when, last.last
        return position, session.stamp(position), session.inputs(), looks, str(refusal.value)


def test_a_side_cannot_tell_when_its_enemy_chose_to_meet(begin, path):
    def after(weeks):
        game = begin("war/even", seed=1, overwrite=True)
        game.answer("hold, mix, none, 52")
        game.answer(f"hold, mix, none, {weeks}")
        stopped = game.show().round
        game.rule("modifier +1")
        return stopped, received(path, "Dawnward")

    (early, seen), (late, seen_otherwise) = after(4), after(9)
    assert early < late
    assert seen == seen_otherwise
    assert (seen[0].round, seen[0].prompt.side) == (1, "")


def test_nor_that_a_battle_waits_for_the_referee(begin, path):
    war = plotroom.load("war/even", set={"table_battles": 1})
    stopped = begin(war, players={"all": "doctrine"}, seed=1).show()
    position, *_ = received(path, "Dawnward")
    assert stopped.prompt.side == "referee"
    assert position.round < stopped.round
    assert position.prompt.question == "Waiting for the others."


def test_the_news_that_was_held_back_comes_with_the_sides_next_prompt(begin, path):
    game = begin("war/even", seed=1)
    game.answer("hold, mix, none, 13")
    game.answer("hold, mix, none, 4")
    while game.show().prompt.side != "Dawnward":
        game.answer("doctrine")
    position = plotroom.show(path, side="Dawnward")
    assert position.round == game.show().round > 5
    assert position.log[-1].round > 1


def test_where_only_one_seat_could_be_meant_it_is_named(begin, path):
    asked = begin("invasion/even").show().prompt.side
    waiting = plotroom.show(path, side={"Blue": "Red", "Red": "Blue"}[asked]).prompt
    assert (waiting.side, waiting.question) == (asked, f"Waiting for {asked}.")
