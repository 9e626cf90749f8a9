"""The records and the rules. All that `step` and `count_losses` reach must compile."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice, Model, Whole, between
from plotroom.kernel.table import whether

Phase = Choice("Phase", ["FIRE"], start=0)
Ending = Choice("Ending", ["SUNK", "NIGHTFALL"], start=0)
Loss = Choice("Loss", ["HITS"], start=0)


class Rules(Model):
    hit_needs: Annotated[Whole, between(1, 6)]
    close_bonus: Annotated[Whole, between(0, 3)]


@dataclass
class Ship:
    side: int
    guns: int
    hull: int
    hits: int = 0


@dataclass
class Battle:
    rules: Rules
    clock: Clock
    ships: list[Ship]


class WhetherToClose(NamedTuple):
    side: int


class Broadside(NamedTuple):
    side: int


class Holed(NamedTuple):
    side: int
    hits: int


def step(table, battle):
    first, second = battle.ships[0], battle.ships[1]
    closing = closes(table, first, second) + closes(table, second, first)
    fire(table, battle.rules, first, second, closing)
    fire(table, battle.rules, second, first, closing)
    first_floats, second_floats = first.hits < first.hull, second.hits < second.hull
    if not (first_floats and second_floats):
        battle.clock.end(Ending.SUNK, 0 if first_floats else 1 if second_floats else NOBODY)
    elif battle.clock.round == battle.clock.last_round:
        battle.clock.end(Ending.NIGHTFALL, NOBODY)
    else:
        battle.clock.round += 1


def closes(table, ship, enemy):
    return int(whether(table, ship.side, WhetherToClose(ship.side), ship.guns > enemy.guns))


def fire(table, rules, ship, enemy, closing):
    bonus = table.modifier("range", closing * rules.close_bonus)
    dice = table.pool(ship.side, Broadside(ship.side), ship.guns, bonus, needs=rules.hit_needs)
    hits = dice.scores().at_least(rules.hit_needs)
    if hits:
        enemy.hits += hits
        table.tell(Holed(enemy.side, hits))


def count_losses(battle, losses):
    for ship in battle.ships:
        losses.add(ship.side, Loss.HITS, ship.hits)
