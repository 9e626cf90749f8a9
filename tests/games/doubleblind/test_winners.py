import pytest
from games.doubleblind.tabletop import HOME, Tabletop, unit

import plotroom
from plotroom.games.doubleblind import GAME
from plotroom.games.doubleblind.events.supply import RepairsDeclared
from plotroom.games.doubleblind.records import Phase
from plotroom.kernel.records import NOBODY
from plotroom.kernel.simulation import Simulation

GUN = unit("Gun", "0903", attack=3, range=2, sensors=2, covered=False)
TARGET = unit("Target", "0905", defense=9, covered=False)
BASE = HOME | {"owner": "Red", "base": True, "tech_level": 2}


def standing(battle, side):
    """The worlds that a side holds, less what it has lost."""
    worth = sum(each.tech_level for each in battle.systems if battle.holders[each.number] == side)
    for squadron in (each for each in battle.squadrons if each.side == side):
        whole = squadron.design.hits_left + 1 + 3 * squadron.has_admiral
        worth -= whole if squadron.is_destroyed else squadron.damage
    return worth


@pytest.mark.parametrize("name", ["even", "raid"])
@pytest.mark.parametrize("run", range(3))
def test_the_winner_stands_better_in_the_final_position(name, run):
    battle, _ = plotroom.load(f"doubleblind/{name}").set_up()
    table = Simulation()
    table.restart(1, run)
    while not battle.clock.is_over:
        GAME.step(table, battle)
    lead = standing(battle, 0) - standing(battle, 1)
    assert battle.clock.winner == (int(lead < 0) if lead else NOBODY)


def test_damage_that_is_seen_to_be_repaired_stops_scoring():
    table = Tabletop([GUN], [TARGET], [BASE]).fire(Gun="Target")
    assert table.scores() == [3, 2]
    assert table.play(Phase.RESUPPLY).scores() == [0, 2]


def test_repairs_under_cover_are_counted_only_at_the_end():
    table = Tabletop([GUN | {"maneuver": 1}], [TARGET], [BASE], base_repairs=1).fire(Gun="Target")
    table.move(Gun="0902").play(Phase.NEW_COUNTERS, Red="R1")
    assert table.play(Phase.RESUPPLY).scores() == [2, 2]
    assert table.play_out().told(RepairsDeclared) == [(1, 2)]
    assert (table.scores(), table.battle.clock.winner) == ([0, 2], 1)
