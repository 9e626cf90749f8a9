from dataclasses import dataclass
from typing import Annotated, NamedTuple

from plotroom.kernel.clock import Clock
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice, Model
from plotroom.kernel.table import whether
from plotroom.kernel.vocabulary import (
    Amount,
    Known,
    Named,
    OneOf,
    Ref,
    Refers,
    SideId,
    Stat,
    UnitId,
    YesNo,
    asks,
    landmark,
    of_place,
    of_side,
)

Only = Choice("Only", ["ONE"], start=0)
Role = Choice("Role", ["LINE", "FLAG"], start=0)
Stance = Choice("Stance", ["HOLD", "CHARGE", "FALL_BACK"], start=0)
SPEED = 2


class Rules(Model):
    charge_needs: int


@dataclass
class Ship:
    side: int
    post: int
    guns: Annotated[int, Stat("Its guns.")]
    damage: Annotated[int, Stat("Its damage.")] = 0
    role: Annotated[Role, Stat("Its role.")] = Role.LINE
    fuel: Annotated[int, Stat("Its fuel.", seen_by=Known.OWNER)] = 5
    jinx: Annotated[int, Stat("Its luck.", seen_by=Known.REFEREE)] = 0
    is_present: Annotated[bool, Stat("Whether it is afloat.")] = True
    is_hidden: bool = False


@dataclass
class Battle:
    rules: Rules
    clock: Clock
    ships: list[Ship]


@asks("stance", "Only a ship with enough guns may charge.", OneOf({s: s.words for s in Stance}))
class WhichStance(NamedTuple):
    ship: UnitId


@asks("target", "Any enemy afloat.", Ref(Refers.ENEMY), Named(NOBODY, "hold fire", "Hold fire"))
class WhichTarget(NamedTuple):
    ship: UnitId


@asks("move", "Up to two posts.", Ref(Refers.PLACE))
class WhereToMove(NamedTuple):
    ship: UnitId


@asks("salvo", "The guns that it fires.", Amount())
class HowManyGuns(NamedTuple):
    ship: UnitId


@asks("signal", "Asked of the side.", YesNo("Hoist it", "Do not"))
class WhetherToSignal(NamedTuple):
    side: SideId
    wind: int


@of_side("The damage of all its ships.")
def losses(battle, side) -> int:
    return sum(ship.damage for ship in battle.ships if ship.side == side)


@of_place("Deepest at P5.")
def depth(battle, side, place) -> int:
    return 5 - abs(place - 5)


@landmark("The harbor.")
def home(battle, side, here) -> int:
    return 0


def ship_numbered(battle, number) -> Ship:
    return battle.ships[number]


def knows(battle, side, number):
    return battle.ships[number].side == side or not battle.ships[number].is_hidden


def locate(battle, side, number):
    return battle.ships[number].post if knows(battle, side, number) else NOBODY


def step(table, battle):
    """Doctrine holds, stays, fires one gun at the second enemy, and does not signal."""
    whether(table, 0, WhetherToSignal(0, 4), False)
    enemies = [n for n, ship in enumerate(battle.ships) if ship.side == 1 and ship.is_present]
    for number, ship in enumerate(battle.ships):
        if ship.side == 0:
            may_charge = ship.guns >= battle.rules.charge_needs
            stances = [each for each in Stance if may_charge or each != Stance.CHARGE]
            posts = range(max(0, ship.post - SPEED), ship.post + SPEED + 1)
            pick(table, WhichStance(number), stances, Stance.HOLD)
            pick(table, WhichTarget(number), [NOBODY, *enemies], enemies[1])
            pick(table, WhereToMove(number), posts, ship.post)
            table.measure(0, HowManyGuns(number), 0, ship.guns, 1)
    battle.clock.round += 1


def pick(table, question, options, doctrine):
    if table.asking(0, question):
        for option in options:
            table.offer(option)
    table.choose(0, question, doctrine)
