"""The number that real dice must show, worded the same way in every game."""

from collections.abc import Iterable
from typing import Any

from plotroom.games import find_guide
from plotroom.kernel.game import AnyGame
from plotroom.kernel.prose import dice
from plotroom.kernel.table import NO_NUMBER
from plotroom.players.base_table import Term, Throw
from plotroom.referee.log import terms_of


def need_of(game: AnyGame, battle: Any, throw: Throw, rulings: Iterable[Term]) -> str:
    """`Roll 7 or more on 2d6`, with every modifier already allowed for."""
    modifier = throw.modifier + sum(value for _, value in rulings)
    thrown = f"{throw.dice}d{throw.sides}"
    count = 1 if throw.is_pool else throw.dice
    if throw.needs != NO_NUMBER:
        least = throw.needs - modifier
        if not count < least <= count * throw.sides:
            return f"Roll {thrown}: it cannot {'fail' if least <= count else 'succeed'}"
        return f"Roll {least} or more on {'each of ' * (count < throw.dice)}{thrown}"
    at_most = find_guide(game).at_most
    most = at_most(battle, throw.subject, modifier) if at_most else None
    if not at_most and throw.is_under:
        most = modifier
    if most is not None:
        if not count <= most < count * throw.sides:
            return f"Roll {thrown}: it cannot {'succeed' if most < count else 'fail'}"
        return f"Roll {most} or less on {thrown}"
    if throw.is_under:
        return f"Roll low on {thrown}"
    if throw.is_pool:
        return f"Roll {dice(throw.dice)}" + f", each {modifier:+}" * bool(modifier)
    return f"Roll {thrown}" + f" {modifier:+}" * bool(modifier)


def working_of(throw: Throw, rulings: Iterable[Term]) -> str:
    """`Needs 4, with -3 agility`."""
    terms = terms_of(throw, rulings)
    listed = ", ".join(f"{value:+} {label}" for label, value in terms)
    if throw.is_under:
        return f"Target {sum(value for _, value in terms)}: {listed}"
    if throw.needs != NO_NUMBER and terms:
        return f"Needs {throw.needs}, with {listed}"
    return listed
