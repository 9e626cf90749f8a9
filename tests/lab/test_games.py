"""What each game gives the lab."""

import dataclasses

import pytest
from conformance.harness import Wanderer, arbitrary, every_game
from games.highguard.tabletop import lone_attack
from icepool import d6

import plotroom
from plotroom.experiments.experiment import Engine
from plotroom.games import find_lab
from plotroom.games.doubleblind.questions import WhichTarget
from plotroom.games.highguard.profile import System
from plotroom.kernel.primitives import clone
from plotroom.kernel.simulation import Simulation
from plotroom.lab.distribution import distributions
from plotroom.lab.exact import exact


def final(attack, engine=Engine.COMPILED, most_paths=300):
    return list(distributions(attack, most_paths, 30, 1, engine))[-1]


class Inquirer(Wanderer):
    """Asks for the attack of a few options of every question."""

    def __init__(self, scenario, seed):
        super().__init__(scenario, seed, whimsy=0.2)
        self.attacks = []

    def answer(self, decision):
        attack_of, before = find_lab(self.scenario.game).attack_of, clone(self.battle)
        for option in [*decision.options[:2], decision.doctrine]:
            if attack := attack_of(self.battle, self.cast, decision.subject, option):
                final(attack)
                self.attacks.append(attack)
        assert self.battle == before
        return super().answer(decision)


@every_game
def test_attacks_at_prompts_change_nothing_and_are_alike_plain_and_compiled(game):
    attacks = []
    for seed in range(20):
        table = Inquirer(arbitrary(game, seed), seed)
        if not find_lab(table.scenario.game).attack_of:
            pytest.skip("the game has no lab.py")
        for _ in range(12):
            if not table.battle.clock.is_over and len(table.attacks) < 15:
                table.step()
        attacks += table.attacks
    assert len(attacks) > 20
    for attack in attacks[:: len(attacks) // 8]:
        assert final(attack) == final(attack, Engine.PLAIN)


@pytest.mark.parametrize(
    ("name", "changes", "firer", "target"),
    [("highguard/ambush", {}, 0, 4), ("doubleblind/even", {"hits": "dice", "hit_needs": 3}, 0, 4)],
)
def test_taking_throws_as_pass_or_fail_changes_only_the_number_of_paths(
    name, changes, firer, target
):
    scenario = plotroom.load(name, set=changes)
    attack, *_ = find_lab(scenario.game).attacks(*scenario.set_up(), [firer], target)
    short = final(attack, most_paths=10**6)
    full = final(dataclasses.replace(attack, is_pass_fail=False), most_paths=10**6)
    assert short.is_exact
    assert full.is_exact
    assert short.paths < full.paths
    for ours, theirs in zip(short.effects, full.effects, strict=True):
        assert [c.chance for c in ours.chances] == pytest.approx([c.chance for c in theirs.chances])


def test_four_squadrons_combine_as_in_the_article():
    """They need 6, at -4 for computers, -1 for range, and +1 for size once they combine."""
    firers = [f"Drayd {number}" for number in range(1, 5)]
    at_long_range, _ = exact("highguard/ambush", firers=firers, target="SDB").attacks
    hits = 4 @ (2 @ d6 - 4 >= 6).if_else(1, 0)
    found = [each.chance for each in at_long_range.effects[0].chances]
    assert found == pytest.approx([float(hits.probability(n)) for n in range(5)], rel=1e-9)


def test_a_volley_cut_out_of_its_battle_does_what_it_would_in_the_battle():
    scenario = plotroom.load("highguard/even")
    start, cast = scenario.set_up()
    firer, target = ([unit.name for unit in cast.units].index(n) for n in ("Carrier", "Cruiser"))
    table, damaged = Simulation(), 0
    for run in range(400):
        battle = clone(start)
        table.restart(1, run)
        lone_attack(table, battle, battle.units[firer], System.MISSILE, 2, battle.units[target])
        damaged += battle.units[target].is_damaged
    missiles = exact(scenario, firers=["Carrier"], target="Cruiser").attacks[0]
    assert missiles.effects[1].mean == pytest.approx(damaged / 400, abs=0.07)


def test_a_covered_target_gives_nothing_away():
    scenario = plotroom.load("doubleblind/even")
    battle, cast = scenario.set_up()
    question = WhichTarget(1, 0)
    blank, squadron = (
        next(c.number for c in battle.second.counters if c.is_on_board and c.is_blank == is_blank)
        for is_blank in (True, False)
    )
    attack_of = find_lab(scenario.game).attack_of
    assert attack_of(battle, cast, question, blank) == attack_of(battle, cast, question, squadron)
