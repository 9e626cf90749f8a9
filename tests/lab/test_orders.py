"""Standing orders apply in every study, and are counted."""

import pytest

import plotroom
from plotroom.experiments.experiment import Experiment
from plotroom.experiments.order_counts import order_uses
from plotroom.kernel.native import Build
from plotroom.players import Player

FOCUS, IDLE = "all: target Picket", "all if round > 500: station reserve"
AS_WRITTEN = {"all": "doctrine"}


@pytest.fixture
def ordered():
    return plotroom.load("squadrons/even", set={"Red.orders": [FOCUS, IDLE]})


def blue(odds):
    return odds.outcomes["Blue"].share


def test_odds_obey_orders_and_count_them_alike_on_both_engines(ordered):
    options = {"runs": 60, "seed": 1, "players": AS_WRITTEN}
    odds, plain = (plotroom.odds(ordered, **options, engine=e) for e in ("compiled", "plain"))
    assert (odds.outcomes, odds.orders) == (plain.outcomes, plain.orders)
    assert blue(odds) > blue(plotroom.odds("squadrons/even", **options)) + 0.2
    focus, idle = odds.orders
    assert (focus.side, focus.order, focus.share_of_battles) == ("Red", FOCUS, 1)
    assert focus.per_battle > 6
    assert idle.per_battle == 0
    assert f"Red never followed the order {IDLE!r}" in odds.to_post()


def test_a_random_player_follows_no_orders(ordered):
    options = {"runs": 50, "seed": 1, "players": {"Blue": "doctrine", "Red": "random"}}
    odds = plotroom.odds(ordered, **options)
    assert (odds.orders, odds.outcomes) == ([], plotroom.odds("squadrons/even", **options).outcomes)


def test_a_mixture_draws_one_book_for_each_battle():
    scenario = plotroom.load("squadrons/even")
    tactics = [[(1, ())], [(0.75, (IDLE,)), (0.25, (IDLE, FOCUS))]]
    experiment = Experiment(scenario, [Player.DOCTRINE] * 2, 1, tactics)
    with Build(experiment.program()) as build:
        tally = experiment.compiled(build.function())(0, 2000)
    idle, focus = order_uses(tally, scenario.sides, tactics)
    assert (idle.share_of_battles, focus.share_of_battles) == pytest.approx((0, 0.25), abs=0.03)


def test_orders_can_be_compared_with_none():
    variant = plotroom.Variant.parse(f'Red.orders=["{FOCUS}"]')
    found = plotroom.compare("squadrons/even", [variant], runs=300, seed=1, players=AS_WRITTEN)
    score, *others = found.contrasts[0].differences
    assert score.difference.low > 0.1
    assert any(each.is_different for each in others if each.measure.startswith("event."))


def test_design_leaves_out_an_order_for_a_class_that_is_gone(ordered):
    found = plotroom.design(ordered, candidates=4, answers=1, runs=5, seed=1, players=AS_WRITTEN)
    assert [FOCUS in warning for warning in found.warnings] == [True]


def test_search_weighs_only_what_its_orders_leave_open():
    def length(orders, player):
        scenario = plotroom.load("squadrons/even", set={"Red.orders": orders})
        players = {"Blue": "doctrine", "Red": player}
        return plotroom.odds(scenario, runs=4, seed=1, players=players).length

    assert length([FOCUS, "all: doctrine"], "search:2000") == length([FOCUS], "doctrine")
    assert length([IDLE], "search:2000") != length([IDLE], "doctrine")
