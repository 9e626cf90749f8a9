"""Walking the dice paths of a rule gives what icepool calculates."""

import copy
from dataclasses import dataclass

import icepool
import pytest
from icepool import d6, d10
from support import Rigged

import plotroom
from plotroom.experiments.experiment import Engine
from plotroom.games import find_lab
from plotroom.games.squadrons.questions import WhetherToFireBack, WhichStation, WhichTarget
from plotroom.kernel.playtest import Attack, Effect
from plotroom.kernel.records import NOBODY
from plotroom.lab.distribution import distributions, option_odds


class BestPairs(icepool.MultisetEvaluator):
    """From the top face down, any defense die not yet used stops an attack die."""

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, 0

    def next_state(self, state, order, face, attack, defense):
        unused, damage = state[0] + defense, state[1]
        through = max(0, attack - unused)
        return max(0, unused - attack), damage + through * (1 + (face == 6))

    def final_outcome(self, state, order, outcomes, *sizes):
        return state[1]


def volley(attack, defense, modifier):
    changes = {"Red.Atlantic.defense": defense, "Red.Atlantic.modifier": modifier}
    changes["Blue.Tigress.attack"] = attack
    scenario = plotroom.load("squadrons/duel", set=changes)
    (made,) = find_lab(scenario.game).attacks(*scenario.set_up(), [0], 1)
    return made


def final(attack, most_paths=10**8, runs=20_000, engine=Engine.COMPILED):
    return list(distributions(attack, most_paths, runs, 1, engine))[-1]


def assert_equal(spread, die):
    expected = {value: float(die.probability(value)) for value in die.outcomes()}
    assert {each.value: each.chance for each in spread.chances} == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("attack", "defense", "modifier"),
    [(1, 0, 0), (1, 1, 0), (2, 2, 1), (4, 4, -3), (4, 10, 0), (8, 4, -3), (8, 10, 0), (30, 1, -7)],
)
def test_a_volley_equals_icepool(attack, defense, modifier):
    found = final(volley(attack, defense, modifier))
    damage = BestPairs().evaluate(d6.pool(attack), (d6 + modifier).pool(defense))
    assert found.is_exact
    assert_equal(found.effects[0], damage)
    assert_equal(found.effects[1], (damage > defense).if_else(1, 0))


@pytest.mark.parametrize("most_paths", [10**6, 10])
def test_plain_and_compiled_walks_agree(most_paths):
    plain, compiled = (final(volley(3, 2, -1), most_paths, 500, engine) for engine in Engine)
    assert plain == compiled


@dataclass
class Gun:
    dice: int


def hit_then_damage(table, gun):
    if table.roll(0, (), 2, modifier=-1) < 7:
        return (0,)
    gun.dice += table.roll(0, (), 1) == 6
    return (table.roll(0, (), gun.dice, sides=10),)


def endless(table, gun):
    while table.roll(0, (), 1) == 1:
        gun.dice += 1
    return (min(gun.dice, 3),)


def test_later_throws_may_depend_on_earlier_ones():
    attack = Attack("", (Effect("damage", 40),), hit_then_damage, Gun(3))
    damage = (2 @ d6 - 1 >= 7).if_else((d6 == 6).if_else(4, 3) @ d10, 0)
    assert_equal(final(attack, engine=Engine.PLAIN).effects[0], damage)


def test_a_throw_that_may_go_on_for_ever_is_sampled():
    found = final(Attack("", (Effect("ones", 3),), endless, Gun(0)), engine=Engine.PLAIN)
    assert not found.is_exact
    assert found.effects[0].chances[0].low < 5 / 6 < found.effects[0].chances[0].high


def test_the_limit_on_paths_is_where_sampling_starts():
    assert final(volley(4, 4, -3), most_paths=126 * 126).is_exact
    sampled = final(volley(4, 4, -3), most_paths=126 * 126 - 1)
    assert (sampled.is_exact, sampled.paths) == (False, 20_000)
    assert str(sampled).endswith("(sampled)")
    assert sampled.effects[0].mean == pytest.approx(3.4853, abs=0.05)


def test_an_option_adds_its_dice_to_those_already_aimed():
    table = Rigged("squadrons/duel").step()
    game, battle, cast = table.scenario.game, table.battle, table.cast
    assert str(option_odds(game, battle, cast, WhichTarget(0, 4), 1)) == (
        "mean damage 3.49, destroyed 20%"
    )
    battle.squadrons[1].incoming = 4
    before = copy.deepcopy(battle.squadrons)
    doubled = option_odds(game, battle, cast, WhichTarget(0, 4), 1)
    assert doubled.effects[0].mean == pytest.approx(7.6662, abs=0.0001)
    assert battle.squadrons == before


@pytest.mark.parametrize(
    ("question", "option"), [(WhichStation(0), 1), (WhetherToFireBack(0, 4), NOBODY)]
)
def test_other_options_are_no_attack(question, option):
    scenario = plotroom.load("squadrons/duel")
    assert option_odds(scenario.game, *scenario.set_up(), question, option) is None
