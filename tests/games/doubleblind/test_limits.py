"""The largest game that the schema allows, and names that could be taken for something else."""

import random

from conformance.harness import Wanderer
from games.doubleblind.tabletop import HOME, Tabletop, scenario, unit

import plotroom
from plotroom.games.doubleblind import GAME
from plotroom.games.doubleblind.words import label_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.view import REFEREE
from plotroom.players import Player
from plotroom.testing.checks.compiled import compile_for, without_orders


def largest():
    systems = [
        {"name": f"S{n}", "hex": f"{92 + n // 8}{92 + n % 8}", "radius": 30, "limit": 29}
        for n in range(64)
    ]
    drives = {"jump": 12, "maneuver": 12, "admiral": True}
    titans = drives | dict.fromkeys(["sensors", "attack", "range", "defense", "supply"], 1000)
    force = [{"name": "Titan", "count": 30, **titans}, {"name": "Mite", "count": 30, **drives}]
    sides = {"blue_side": {"blanks": 39}, "red_side": {"deliver_to": "S63"}}
    rules = {"most_blanks": 39, "counters_a_day": 10, "deployment_spread": 30, "jump_days": 1}
    rules |= {"illegal_forces": "warn", "price_list": "list_4", "hits": "dice"}
    return plotroom.load(scenario(force, force, systems, **sides, **rules) | {"rounds": 8})


def test_the_largest_game_runs_clean_under_bounds_checks():
    game = largest()
    function = compile_for(without_orders(game, [Player.RANDOM] * 2, 1), checked=True)
    for seats in ([Player.RANDOM, Player.DOCTRINE], [Player.DOCTRINE, Player.RANDOM]):
        assert without_orders(game, seats, 1).compiled(function)(0, 2).runs == 2


def test_the_largest_game_can_be_shown_and_guessed_at():
    table = Wanderer(largest(), seed=1, whimsy=0).step()
    GAME.reimagine(table.battle, 1, random.Random(1))
    assert all(holds for holds, _ in GAME.invariants(table.battle))
    assert table.view().forces[0].pieces[-1].name == "B99"


def test_counters_are_told_apart_whatever_the_sides_are_called():
    for names in (["Red", "rebels"], ["1st Fleet", "Red"], ["ßeta", "Red"]):
        assert [label_of(tag, Cast(names)) for tag in (4, 104)] == ["A4", "B4"]


def test_a_sides_map_marks_its_own_blanks_and_the_enemys_covers():
    system = HOME | {"radius": 3, "limit": 1, "world_at": "0402", "gas_giant_at": "0705"}
    blue = [unit("Guard", "0402", attack=1, covered=False), unit("Pair", "0203", count=2, jump=1)]
    table = Tabletop(blue, [unit("Foe", "0407", jump=1)], [system], blue_side={"blanks": 1})
    blank = next(c for c in table.battle.first.counters if c.is_on_board and c.is_blank)
    blank.hex = 603
    own, enemys = (table.view(side).charts[0] for side in (0, 1))
    assert own.title == "Home: world 0402, worth 10, neutral, fuel, gas giant 0705"
    assert own.lines == table.view(REFEREE).charts[0].lines
    assert [line.split() for line in own.lines[4:9]] == [
        [".", "(B1)", "."],
        ["03", ".", ".", ".", "."],
        ["2xB", ":", f"b{blank.number + 1}"],
        ["04", ".", ":", ":", "."],
        [".", "*", "."],
    ]
    assert enemys.lines[6].split() == ["2xB", ":", f"B{blank.number + 1}?"]
    assert enemys.lines[-1].split() == ["R1?"]
