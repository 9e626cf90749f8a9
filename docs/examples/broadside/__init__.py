"""A whole game as a plug-in: two ships trade broadsides until one sinks."""

from pathlib import Path
from typing import Annotated

from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.game import Game
from plotroom.kernel.narration import verdict
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import StatOf, given, open_board

from . import rules


class Side(SideOutline):
    doctrine: rules.Doctrine = rules.Doctrine.BOLD
    guns: Annotated[int, StatOf(rules.Ship)]
    hull: Annotated[int, StatOf(rules.Ship)]


def set_up(scenario):
    cast, ships = Cast([side.name for side in scenario.side]), []
    for number, side in enumerate(scenario.side):
        cast.enlist(Group(side.name, number, 1, f"{side.guns} guns, hull {side.hull}"))
        ships.append(rules.Ship(number, **given(side)))
    return rules.Battle(scenario.rules, Clock(scenario.rounds), ships), cast


def word_ending(battle, cast):
    clock = battle.clock
    if clock.ending == rules.Ending.NIGHTFALL:
        return verdict(clock, cast, "night has fallen")
    return verdict(clock, cast, "both have sunk" if clock.winner == NOBODY else "{loser} has sunk")


GAME = Game(
    title="Broadside",
    credit="Plotroom's example of a plug-in",
    folder=Path(__file__).parent,
    schema=Outline[Side, rules.Rules],
    phases=rules.Phase,
    endings=rules.Ending,
    losses=rules.Loss,
    unit=rules.ship_numbered,
    vocabulary=(rules,),
    set_up=set_up,
    step=rules.step,
    count_losses=rules.count_losses,
    word_ending=word_ending,
    view=open_board(rules.ship_numbered),
)
