"""A game that only asks: one question of each kind, of fixed units on a road of ten posts."""

from dataclasses import replace
from pathlib import Path

from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.game import Game
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.vocabulary import open_board

from . import rules
from .rules import Role, Ship

POSTS = ["Harbor", "P1", "P2", "P3", "P4", "P5", "P6", "P7", "P8", "Far Rock"]
CLASSES = {
    "Scout": [Ship(0, guns=2, post=3), Ship(0, guns=2, post=6, damage=1)],
    "Heavy Cruiser": [Ship(0, guns=8, post=4, damage=3, role=Role.FLAG, fuel=1)],
    "Hit and Run": [Ship(0, guns=5, post=1)],
    "Raider": [Ship(1, guns=3, post=7), Ship(1, guns=3, post=8, damage=2, fuel=1)],
    "Hulk": [Ship(1, guns=1, post=9), Ship(1, guns=1, post=5, is_present=False)],
    "Ghost": [Ship(1, guns=9, post=2, is_hidden=True)],
}


class Side(SideOutline):
    doctrine: rules.Only = rules.Only.ONE


def set_up(scenario):
    cast, ships = Cast([side.name for side in scenario.side], places=POSTS), []
    for name, alike in CLASSES.items():
        cast.enlist(Group(name, alike[0].side, len(alike), ""))
        ships += map(replace, alike)
    return rules.Battle(scenario.rules, Clock(scenario.rounds), ships), cast


GAME = Game(
    title="Drill",
    credit="Plotroom's tests",
    folder=Path(__file__).parent,
    schema=Outline[Side, rules.Rules],
    phases=rules.Only,
    endings=rules.Only,
    losses=rules.Only,
    unit=rules.ship_numbered,
    vocabulary=(rules,),
    set_up=set_up,
    step=rules.step,
    count_losses=lambda battle, losses: None,
    word_ending=lambda battle, cast: "Dismissed.",
    view=open_board(rules.ship_numbered),
    knows=rules.knows,
    locate=rules.locate,
    distance=lambda battle, side, first, second: abs(first - second),
)
