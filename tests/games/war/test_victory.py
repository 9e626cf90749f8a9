"""Who gives up, and who has won."""

import pytest
from games.war.theatre import POOR, Campaign, row, squadrons, war

import plotroom
from plotroom.games.war.events.government import HoldsOn
from plotroom.games.war.events.politics import Stops
from plotroom.games.war.muster import total_strength
from plotroom.games.war.records import Ending, Status
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation

NONE = [squadrons(0)]
APART = row("Bl", "Re", gap=9)
TAKE_B = "hold, mix, Fleet 1, advance, B, none, 52"


@pytest.mark.parametrize(("enemies", "winner"), [(1, 0), (2, 1)])
def test_a_side_with_no_will_outlasts_a_feeble_enemy(enemies, winner):
    blue, red = {"unit": [squadrons(4)], "will": 11}, {"unit": [squadrons(enemies)], "will": 14}
    table = Campaign(war(APART, blue, red)).play_out()
    assert (table.war.clock.ending, table.war.clock.winner) == (Ending.ARMISTICE, winner)
    assert table.told(HoldsOn) == [HoldsOn(0)] * (winner == 0)


@pytest.mark.parametrize(
    ("guards", "stalemate", "winner"), [(2, 17, 0), (2, 18, 1), (4, 17, NOBODY), (4, 18, 1)]
)
def test_a_conqueror_with_no_will_wins_only_if_he_is_also_the_stronger(guards, stalemate, winner):
    rules = {"victory": {"stalemate": stalemate}, "will": {"weariness": 20}}
    blue, red = {"unit": [squadrons(3, "A")], "will": 30}, [squadrons(guards, "D", jump=0)]
    lines = [*row("Bl", "Re", "Re", C=POOR), row("Re", "Re", "Re", "Re", gap=9)[-1]]
    table = Campaign(war(lines, blue, red, **rules), Blue=TAKE_B).play_out()
    assert table.war.points[0] == 100 * (9 + 9)
    assert (table.war.clock.ending, table.war.clock.winner) == (Ending.ARMISTICE, winner)


def test_a_defender_scores_for_the_squadrons_that_it_destroys():
    rules = {"admirals": {"attack_odds": [0, 0, 0], "stand_odds": [0, 0, 0]}, "rounds": 13}
    blue, red = [squadrons(1, "A", price=200, defense=1)], [squadrons(9, "B", jump=0)]
    table = Campaign(war(row("Bl", "Re"), blue, red, **rules), Blue=TAKE_B).play_out()
    assert (table.war.points, table.war.clock.winner) == ([0, 100 * 100], 1)


def revolt(rebels, loyal, **pretender):
    """A fleet at C revolts, against a garrison at A. Both soon have no Will."""
    units = [squadrons(rebels, "C"), squadrons(loyal, "A", jump=0, name="Guard")]
    blue = {"unit": units, "will": 20, "capital": "A"}
    red = {"pretender_to": "Blue", "will": 15} | pretender
    revolts = {"needs": 2, "province_parsecs": 0}
    scenario = war(row("Bl", "Bl", "Bl"), blue, red, revolts=revolts, yards={"weeks": 1000})
    return Campaign(scenario, doctrine=["Red"]).play_out()


def test_an_exhausted_pretender_submits_to_a_stronger_ruler_who_then_gains_will():
    table = revolt(3, 5)
    assert (table.war.standings[1].status, table.war.standings[1].heir) == (Status.EXHAUSTED, 0)
    assert (table.war.clock.ending, table.war.clock.winner) == (Ending.THRONE, 0)
    assert table.war.factions[0].drains.battles == 10


def test_a_stronger_pretender_has_the_throne_only_by_taking_the_capital():
    marched, waited = revolt(6, 1), revolt(6, 1, doctrine="defensive")
    assert (marched.war.standings[0].status, marched.war.clock.winner) == (Status.DEPOSED, 1)
    assert not waited.told(Stops)
    assert (waited.war.clock.ending, waited.war.clock.winner) == (Ending.TIME_LIMIT, NOBODY)


def test_pretenders_who_attack_do_better_than_those_who_wait():
    data = plotroom.load("war/barracks").to_data()
    attacked = plotroom.odds(data, runs=100, seed=1).outcomes["Old Dynasty"].share
    for side in data["side"][1:]:
        side["doctrine"] = "defensive"
    assert (
        attacked < 0.5 < 0.9 < plotroom.odds(data, runs=100, seed=1).outcomes["Old Dynasty"].share
    )


@pytest.mark.parametrize("name", ["even", "frontier", "rebellion", "barracks", "raiders"])
def test_the_final_position_bears_out_the_winner(name):
    scenario = plotroom.load(f"war/{name}")
    for run in range(3):
        (battle, _), table = scenario.set_up(), Simulation()
        table.restart(1, run)
        while not battle.clock.is_over:
            scenario.game.step(table, battle)
        winner, strengths = battle.clock.winner, [0] * len(battle.factions)
        for faction in battle.factions:
            strengths[faction.charter.camp] += total_strength(battle, faction.side)
        if winner != NOBODY:
            assert {standing.camp for standing in battle.standings} - {NOBODY} <= {winner}
            assert 2 * strengths[winner] >= max(strengths)
            assert (
                battle.points[winner] >= max(battle.points) - 100 * battle.rules.victory.stalemate
            )
