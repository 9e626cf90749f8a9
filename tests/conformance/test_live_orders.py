"""Random standing orders in a live game of every kind."""

import contextlib
from random import Random

import pytest

import plotroom
from plotroom.games import game_names
from plotroom.orders.phrases import random_orders
from plotroom.testing import arbitrary
from plotroom.testing.checks.saves import any_option, story, whole

INPUTS = 10


def give_some(game, side, luck):
    """An order, or an answer that becomes one. Either may be refused, but only with a reason."""
    span = luck.choice(["phase", "round", "always"])
    with contextlib.suppress(plotroom.InputError):
        if luck.random() < 0.5:
            return game.order(*random_orders(game.glossary(side), luck, 2), span=span, side=side)
        extent = f"for {luck.choice(['class', 'side'])} {span}"
        return game.answer(f"{any_option(game.show().prompt, luck)} {extent}")
    return game.answer("doctrine phase")


def all_seen_by(path, side):
    with plotroom.resume(path, side=side) as seat:
        position = seat.show(since=0)
        return str([position.to_json(), seat.inputs(), seat.export(), seat.export("html")])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", game_names())
def test_orders_reopen_undo_replay_and_stay_secret(name, seed, tmp_path, write):
    scenario, luck, path = arbitrary(name, seed), Random(seed), tmp_path / "game.plotroom"
    *people, computer = scenario.sides
    plans = [random_orders(each, luck, 3) for each in scenario.glossaries(*scenario.set_up())]
    tactics = [[(1.0, plan)] for plan in plans]
    given = {side: set() for side in people} | {computer: set(plans[-1])}
    seats = {"players": {computer: "practised"}, "tactics": tactics}
    with plotroom.start(scenario, path, referee=True, seed=seed, **seats) as game:
        first = whole(game)
        while (position := game.show()).prompt and position.inputs < INPUTS:
            if (side := position.prompt.side) not in people:
                game.answer("doctrine")
                continue
            give_some(game, side, luck)
            given[side] |= {order.text for order in game.orders(side)}
        last, script = whole(game), write(game.export("script"), "script.txt")
        with plotroom.resume(path, referee=True) as reopened:
            assert whole(reopened) == last
        for side in people:
            seen = all_seen_by(path, side)
            secrets = set().union(*(given[other] for other in given if other != side))
            assert not [text for text in secrets if text in seen and text not in str(given[side])]
        if last.inputs:
            game.undo(to=0)
            assert whole(game) == first
    report, played = plotroom.run(scenario, script=script), story(last.log)
    assert (report.disagreement, story(report.events)[: len(played)]) == (None, played)
