"""The bundled systems give the odds that are known for them."""

import functools

import icepool
import pytest
from support import Rigged, blue_and_red

import plotroom
from plotroom.games import find_game
from plotroom.games.homebrew.events import Attack, TakesStance
from plotroom.scenarios.catalogue import bundled
from plotroom.testing import Wanderer


@pytest.mark.parametrize("file", bundled(["homebrew"]).values(), ids=lambda file: file.stem)
def test_a_system_is_under_eighty_lines(file):
    assert len(file.read_text("utf-8").splitlines()) < 80


def test_three_dice_against_two():
    (attack,) = plotroom.exact("homebrew/conquest").attacks
    lost = next(each for each in attack.effects if each.effect == "armies lost by Garrison")
    assert [7776 * each.chance for each in lost.chances] == pytest.approx([2275, 2611, 2890])


def test_the_end_of_a_round_comes_after_its_losses():
    clauses = [
        {"name": "Kill", "on": "attack", "when": "side == Blue", "set": "target.destroyed = yes"},
        {"name": "Score", "on": "destroyed", "set": "enemy.kills += 1"},
        {"name": "Rout", "on": "round_end", "each": "side", "end": "win"}
        | {"when": "kills == 1 and count(enemy) == 1"},
    ]
    sides = blue_and_red([{"name": "Hawk"}], [{"name": "Owl", "count": 2}])
    system = {"game": "homebrew", "stats": {"kills": {"of": "side"}}, "clause": clauses}
    clock = Rigged(plotroom.load(system | {"side": sides})).step().battle.clock
    assert (clock.is_over, clock.round, clock.winner) == (True, 1, 0)


class Damage(icepool.MultisetEvaluator):
    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Descending:
            raise icepool.UnsupportedOrder
        return 0, 0

    def next_state(self, state, order, face, attack, defense):
        unused, damage = state
        balance = unused + defense - attack
        return max(balance, 0), damage + max(-balance, 0) * (1 + (face == 6))

    def final_outcome(self, state, order, outcomes, *sizes):
        return state[1]


def test_the_line_battles_duel_has_icepools_odds():
    @functools.cache
    def after(damage, attack, defense, modifier):
        pools = icepool.d6.pool(max(attack, 0)), (icepool.d6 + modifier).pool(defense - damage)
        return (Damage().evaluate(*pools) + damage).clip(0, defense + 1)

    def exchange(blue, red):
        if blue > 10 or red > 4:
            return blue, red
        return icepool.tupleize(after(blue, 8 - red, 10, 0), after(red, 4 - blue, 4, -3))

    ends = icepool.Die([(0, 0)]).map(exchange, star=True, repeat="inf")
    blue_wins = float(ends.map(lambda blue, red: blue <= 10, star=True).probability(True))
    duel = plotroom.load("homebrew/line", set={"Blue.Tigress.count": 1, "Red.Atlantic.count": 1})
    found = plotroom.odds(duel, runs=200_000, seed=1).outcomes["Blue"]
    assert found.low <= blue_wins <= found.high


@pytest.mark.parametrize(("fire", "attacks"), [("together", 2), ("in_turn", 1)])
def test_a_destroyed_unit_fires_back_only_if_fire_is_together(fire, attacks):
    changes = {"fire": fire, "Blue.Cruiser.count": 1, "Red.Frigate.count": 1}
    scenario = plotroom.load(find_game("homebrew").folder / "template.toml", set=changes)
    table = Rigged(scenario, [[6] * 4, [1, 1]]).play_out()
    assert (len(table.told(Attack)), table.writer.outcome()) == (attacks, "Blue")


def under(order):
    scenario = plotroom.load("homebrew/even", set={"Blue.orders": order, "Blue.Cruiser.count": 1})
    return plotroom.load(scenario, set={"Red.Destroyer.hull": [7, 7, 1, 7, 7]})


def test_the_crippled_are_finished_off():
    table = Wanderer(under("all: target lowest hull"), 1, whimsy=0).step(2)
    assert table.told(Attack)[0] == Attack(0, 3)


@pytest.mark.parametrize(
    ("order", "hull", "stance"),
    [
        ("all if hull <= 2: stance evade", 2, 2),
        ("all if hull <= 2: stance evade", 3, 0),
        ("all if round == 1: stance charge", 6, 1),
    ],
)
def test_a_stance_is_ordered(order, hull, stance):
    table = Rigged(plotroom.load(under(order), set={"Blue.Cruiser.hull": hull})).step()
    assert table.told(TakesStance)[0] == TakesStance(0, stance)
