"""A whole game as a plug-in: two ships trade broadsides until one sinks."""

from pathlib import Path
from typing import Annotated

from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.game import Game
from plotroom.kernel.narration import verdict, yes_or_no
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice, Model, Whole, between
from plotroom.kernel.view import Force, Piece, View

from . import rules

Rating = Annotated[Whole, between(1, 100)]


class Doctrine(Choice):
    BOLD = 0


class Side(SideOutline):
    doctrine: Doctrine = Doctrine.BOLD
    guns: Rating
    hull: Rating


class Scenario(Outline[Side, rules.Rules]):
    pass


class ShipValues(Model):
    guns: Rating | None = None


def set_up(scenario):
    cast, ships = Cast([side.name for side in scenario.side]), []
    for number, side in enumerate(scenario.side):
        cast.enlist(Group(side.name, number, 1, f"{side.guns} guns, hull {side.hull}"))
        ships.append(rules.Ship(number, side.guns, side.hull))
    return rules.Battle(scenario.rules, Clock(scenario.rounds), ships), cast


def narrate(subject, cast):
    name = cast.sides[subject.side]
    match subject:
        case rules.WhetherToClose():
            return f"Does {name} close the range?"
        case rules.Broadside():
            return f"Broadside of {name}"
    return f"{name} takes {subject.hits} more in the hull."


def word_option(question, option, cast):
    return yes_or_no(option, "Close", "Stand off")


def word_ending(battle, cast):
    clock = battle.clock
    if clock.ending == rules.Ending.NIGHTFALL:
        return verdict(clock, cast, "night has fallen")
    return verdict(clock, cast, "both have sunk" if clock.winner == NOBODY else "{loser} has sunk")


def view(battle, cast, viewer):
    def force(ship):
        facts = {"guns": ship.guns, "hits": f"{ship.hits} of {ship.hull}"}
        return Force(cast.sides[ship.side], (Piece(cast.name(ship.side), facts),))

    return View(tuple(map(force, battle.ships)))


def set_values(battle, number, values):
    battle.ships[number].guns = values.guns or battle.ships[number].guns


def amend(battle, new_rules):
    battle.rules = new_rules


GAME = Game(
    title="Broadside",
    credit="Plotroom's example of a plug-in",
    folder=Path(__file__).parent,
    schema=Scenario,
    phases=rules.Phase,
    endings=rules.Ending,
    losses=rules.Loss,
    set_up=set_up,
    step=rules.step,
    count_losses=rules.count_losses,
    narrate=narrate,
    word_option=word_option,
    word_ending=word_ending,
    view=view,
    unit_values=ShipValues,
    set_values=set_values,
    amend=amend,
)
