"""An order picks from a shortlist just what it could have picked from all the options."""

from collections import Counter

import pytest

from plotroom import load
from plotroom.games.squadrons.questions import WhichTarget
from plotroom.kernel.orders.table import OrderedPlay, obeying
from plotroom.players import Player
from plotroom.players.tactics import orders_for


class Witness(OrderedPlay):
    def asking(self, side, question=()):
        self.legal = []
        return True

    def offer(self, option):
        self.legal.append(option)

    def choose(self, side, question, doctrine):
        if isinstance(question, WhichTarget) and side == 0:
            self.see(question.firer, self.legal, doctrine)
        return doctrine


def watch(orders, see, seed=1, **changes):
    counts = {"Loyalists.Strike cruiser.count": 25, "Rebels.Heavy cruiser.count": 9}
    counts |= {"Rebels.Battleship.count": 12, "Rebels.Missile cruiser.count": 7}
    scenario = load("squadrons/armada", set=counts | {"Loyalists.orders": orders} | changes)
    battle, cast = scenario.set_up()
    table = Witness(orders=orders_for(scenario, battle, cast, [Player.DOCTRINE] * 2))
    table.see = lambda *seen: see(battle, cast, *seen)
    table.restart(seed, 0)
    while not battle.clock.is_over:
        obeying(scenario.game)(table, battle)


@pytest.mark.parametrize("engage_everyone", [True, False])
def test_each_pick_is_the_best_that_is_legal(engage_everyone):
    picks = Counter()

    def see(battle, cast, firer, legal, pick):
        is_rider = cast.name(firer).startswith("Rider")
        wanted = [n for n in legal if is_rider and cast.name(n).startswith("Battleship")]
        assert pick in (wanted or legal)
        left = {number: battle.squadrons[number].hits_left for number in legal}
        assert wanted or left[pick] == min(left.values())
        picks[is_rider, bool(wanted)] += 1

    orders = ["Rider: target Battleship", "all: target lowest hits_left"]
    for seed in range(3):
        watch(orders, see, seed, engage_everyone=engage_everyone)
    assert picks[True, True] > 10
    assert picks[False, False] > 100


def test_fire_is_spread_over_targets_that_are_as_good_as_each_other():
    first_round = Counter()

    def see(battle, cast, firer, legal, pick):
        first_round[cast.name(pick)] += battle.clock.round == 1

    watch(["all: target Missile cruiser"], see, engage_everyone=False)
    fired_at = +first_round
    assert sorted(fired_at) == [f"Missile cruiser {n}" for n in range(1, 8)]
    assert max(fired_at.values()) < 2 * min(fired_at.values())
