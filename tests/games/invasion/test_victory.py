"""The winner is the side that the final position favors."""

import pytest
from games.invasion.tabletop import Tabletop, ship, unit

import plotroom
from plotroom.games.invasion.damage import remove_from_play
from plotroom.games.invasion.kinds import DEFENDER, INVADER, Ending, Status
from plotroom.games.invasion.victory import any_resists
from plotroom.kernel.simulation import Simulation

FOOT = unit("Foot", "(PCF-6)x9", 1)
ONE_TOWN = {"people": [9, 0, 0, 0, 0, 0]}


def verdict(table):
    clock = table.battle.clock
    return Ending(clock.ending) if clock.is_over else None


@pytest.mark.parametrize(
    ("left", "keys", "ending"),
    [
        ([], {}, Ending.OVERRUN),
        ([{"name": "Silos", "silos": 5, "facing": 2}], {}, Ending.OVERRUN),
        ([unit("Last", "(PCF-6)", 2, cover="hidden")], {}, None),
        ([unit("Levy", "(PCF-6)", 2, status="planned")], {}, Ending.OVERRUN),
        ([unit("Levy", "(PCF-6)", 2, status="planned")], {"rounds_a_month": 8}, None),
        ([], {"objective": "occupation"}, None),
        ([], {"objective": "occupation", "rounds": 1}, Ending.OVERRUN),
    ],
)
def test_a_defender_with_nothing_left_has_lost(left, keys, ending):
    table = Tabletop([FOOT], left, **keys)
    remove_from_play(table.battle, table["Depot"], Status.DESTROYED)
    assert verdict(table.round()) == ending


@pytest.mark.parametrize(
    ("red", "ending"),
    [
        ([], Ending.CONQUERED),
        ([unit("Remnant", "(PCF-6)x4", 1)], Ending.HELD_OUT),
        ([unit("Remnant", "(PCF-6)x4", 1, lost=[1])], Ending.CONQUERED),
    ],
)
def test_when_time_runs_out_a_remnant_denies_nothing(red, ending):
    assert verdict(Tabletop([FOOT], red, planet=ONE_TOWN, rounds=1).round()) == ending


def test_a_conquest_waits_until_surprised_troops_have_had_a_round_to_answer():
    blue, red = [unit("Paras", "(PCFa-6)x4")], [unit("Guard", "(PCF-6)x9", 1, cover="hidden")]
    table = Tabletop(blue, red, {"shuttles": 2}, planet=ONE_TOWN).round(Paras="drop, facing 1")
    assert verdict(table.round().round(activation=1)) is None
    assert verdict(table.round()) == Ending.CONQUERED


@pytest.mark.parametrize(("ruins_count", "ending"), [(True, None), (False, Ending.CONQUERED)])
def test_a_facing_that_is_bombed_empty_must_still_be_taken(ruins_count, ending):
    blue, red = [FOOT, ship("BCR", "Rcx6Mg", 2)], [unit("Guard", "(PCF-6)x9", 2)]
    keys = {
        "planet": {"people": [9, 2, 0, 0, 0, 0]},
        "rules": {"combat": {"ruins_count": ruins_count}},
    }
    table = Tabletop(blue, red, **keys)
    table.round(BCR="bombard", which_munition=["sm", "none"], which_target="people 2", volleys=10)
    assert table.battle.world.facings[1].people == 0
    assert verdict(table.round()) == ending


@pytest.mark.parametrize("rounds", [2, 9])
@pytest.mark.parametrize(("is_guarded", "lurker"), [(True, 2), (False, 2), (False, 3)])
def test_hidden_troops_deny_a_town_that_is_left_without_a_garrison(is_guarded, lurker, rounds):
    blue = [FOOT, unit("Picket", "(PCF-6)x4", 2)]
    red = [unit("Trap", "(PCF-6)x4", lurker, cover="hidden")]
    keys = {"planet": {"people": [9, 9, 0, 0, 0, 0]}, "rounds": rounds}
    table = Tabletop(blue, red, {"shuttles": 1}, **keys).round()
    table["Picket"].has_shuttles = True
    table.round(Picket="hold" if is_guarded else "embark")
    assert (verdict(table) == Ending.CONQUERED) == (is_guarded or lurker == 3)


def strength(force):
    return sum(each.cfp for each in force.units if each.is_serving and each.can_hold_ground)


@pytest.mark.parametrize(("name", "battles"), [("even", 25), ("landing", 8), ("siege", 3)])
def test_the_winner_of_a_bundled_battle_has_the_position_to_show_for_it(name, battles):
    scenario, table = plotroom.load(f"invasion/{name}"), Simulation()
    for run in range(battles):
        battle, _ = scenario.set_up()
        table.restart(1, run)
        while not battle.clock.is_over:
            scenario.game.step(table, battle)
        ours, theirs = map(strength, battle.forces)
        towns = [facing.number for facing in battle.world.facings if facing.people]
        if battle.clock.winner == INVADER:
            assert ours > theirs
        else:
            assert battle.clock.winner == DEFENDER
            assert theirs > 0 or ours == 0
            is_held = all(battle.is_held(town, INVADER) for town in towns)
            assert ours == 0 or not is_held or any_resists(battle, 0)
