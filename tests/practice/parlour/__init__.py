"""Three small games whose values are known, as a plug-in that declares nothing."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.clock import Clock
from plotroom.kernel.game import Game
from plotroom.kernel.narration import verdict, yes_or_no
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice, Model, Whole, between
from plotroom.kernel.table import whether
from plotroom.kernel.view import REFEREE, View
from plotroom.kernel.vocabulary import Wording

Pastime = Choice("Pastime", ["MATRIX", "BLOTTO", "KUHN"], start=0)
Only = Choice("Only", ["ONE"], start=0)
HANDS = ("fist", "palm", "fingers")
PERCENTS = ((90, 10, 60), (20, 80, 30), (40, 45, 5))  # the first side's chance, by the two hands
FIELDS = 3


class Rules(Model):
    pastime: Pastime


class Side(SideOutline):
    doctrine: Only = Only.ONE
    troops: Annotated[Whole, between(1, 20)] = 5


class Scenario(Outline[Side, Rules]):
    pass


@dataclass
class Battle:
    rules: Rules
    clock: Clock
    troops: list[int]
    placed: list[int]


class WhichHand(NamedTuple):
    side: int


class HowManyTroops(NamedTuple):
    side: int
    field: int


class WhetherToBet(NamedTuple):
    side: int
    card: int


class WhetherToCall(NamedTuple):
    side: int
    card: int


class Luck(NamedTuple):
    side: int


def step(table, battle):
    if battle.rules.pastime == Pastime.BLOTTO:
        battle.clock.end(Only.ONE, blotto(table, battle))
        return
    if battle.rules.pastime == Pastime.MATRIX:
        percent = PERCENTS[hand(table, 0)][hand(table, 1)]
    else:
        percent = 50 + 25 * kuhn(table)
    battle.clock.end(Only.ONE, int(table.roll(REFEREE, Luck(0), 1, 100) > percent))


def hand(table, side):
    if table.asking(side):
        for option in range(len(HANDS)):
            table.offer(option)
    return table.choose(side, WhichHand(side), 0)


def blotto(table, battle):
    for side in range(2):
        left = battle.troops[side]
        for field in range(FIELDS):
            is_last = field == FIELDS - 1
            count = (
                left if is_last else table.measure(side, HowManyTroops(side, field), 0, left, left)
            )
            battle.placed[side * FIELDS + field] = count
            left -= count
    lead = 0
    for field in range(FIELDS):
        ours, theirs = battle.placed[field], battle.placed[FIELDS + field]
        lead += int(ours > theirs) - int(ours < theirs)
    return NOBODY if lead == 0 else int(lead < 0)


def kuhn(table):
    """The first side's winnings."""
    first = table.roll(REFEREE, Luck(0), 1, 3)
    second = (first - 1 + table.roll(REFEREE, Luck(1), 1, 2)) % 3 + 1
    showdown = 1 if first > second else -1
    if whether(table, 0, WhetherToBet(0, first), True):
        return 2 * showdown if whether(table, 1, WhetherToCall(1, second), False) else 1
    if whether(table, 1, WhetherToBet(1, second), False):
        return 2 * showdown if whether(table, 0, WhetherToCall(0, first), False) else -1
    return showdown


def count_losses(battle, losses):
    pass


def set_up(scenario):
    cast = Cast([side.name for side in scenario.side])
    for number, side in enumerate(scenario.side):
        cast.enlist(Group(side.name, number, 1, ""))
    troops = [side.troops for side in scenario.side]
    return Battle(scenario.rules, Clock(1), troops, [0] * 2 * FIELDS), cast


def word_option(question, option, cast):
    if isinstance(question, WhichHand):
        return Wording(HANDS[option], f"Show {HANDS[option]}")
    if isinstance(question, HowManyTroops):
        return Wording(str(option), f"{option} troops")
    return yes_or_no(option, "Put in a chip", "Keep it")


GAME = Game(
    title="Parlour games",
    credit="Plotroom's tests",
    folder=Path(__file__).parent,
    schema=Scenario,
    phases=Only,
    endings=Only,
    losses=Only,
    set_up=set_up,
    step=step,
    count_losses=count_losses,
    narrate=lambda subject, cast: type(subject).__name__,
    word_option=word_option,
    word_ending=lambda battle, cast: verdict(battle.clock, cast, "it is over"),
    view=lambda battle, cast, viewer: View(()),
)
