"""What a commander can work out from his map, for his standing orders."""

from plotroom.games.invasion.doctrine import estimates
from plotroom.games.invasion.geography import facing_of, gap, hexes_apart, middle_of
from plotroom.games.invasion.kinds import FACINGS, Status
from plotroom.games.invasion.records import Battle
from plotroom.games.invasion.words import place_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import landmark, of_place, of_side, of_unit


def knows(battle: Battle, side: int, number: int) -> bool:
    unit = battle.unit(number)
    return unit.side == side or unit.is_open


def has_heard_of(battle: Battle, side: int, number: int) -> bool:
    was_seen = battle.unit(number).seen_place != NOBODY
    return battle.setting.are_forces_known or was_seen or knows(battle, side, number)


def locate(battle: Battle, side: int, number: int) -> int:
    unit = battle.unit(number)
    return unit.place if unit.is_present and knows(battle, side, number) else NOBODY


def distance(battle: Battle, side: int, first: int, second: int) -> float:
    """In facings, or on the detailed map in hexes."""
    chart = battle.rules.map
    return float(
        hexes_apart(chart, first, second) if chart.hexes_across > 1 else gap(first, second)
    )


def places(battle: Battle, cast: Cast) -> dict[str, int]:
    return {place_name(facing): middle_of(battle.rules.map, facing) for facing in range(FACINGS)}


@of_side("The rounds that follow this one.")
def rounds_left(battle: Battle, side: int) -> int:
    return estimates.rounds_left(battle)


@of_side("The populated facings that the invader has yet to take and clear.")
def facings_left(battle: Battle, side: int) -> int:
    return estimates.facings_left(battle, NOBODY)


@of_side("The enemy's ships in flight that still have missiles.")
def enemy_ships(battle: Battle, side: int) -> int:
    ships = 0
    for unit in battle.enemy(side).units:
        ships += unit.is_aloft and unit.is_ready and unit.is_open and unit.is_armed
    return ships


@of_side("The points of missiles that those ships have left.")
def enemy_ammunition(battle: Battle, side: int) -> int:
    points = 0
    for unit in battle.enemy(side).units:
        points += unit.ammunition if unit.is_aloft and unit.is_ready and unit.is_open else 0
    return points


@of_side("The CFP of the enemy's troops that are still aboard, with no order to land.")
def enemy_aboard(battle: Battle, side: int) -> float:
    return battle.enemy(side).embarked


@of_unit("Whether it is on the planet, over it, or waiting to land.")
def present(battle: Battle, side: int, unit: int) -> bool:
    return knows(battle, side, unit) and battle.unit(unit).status.value <= Status.ABOARD.value


@of_unit("The facing that it is on or over, from 1 to 6.")
def facing(battle: Battle, side: int, unit: int) -> float:
    return UNKNOWN if locate(battle, side, unit) == NOBODY else battle.unit(unit).facing + 1.0


@of_unit("Whether your enemy is known to have troops or forts on its facing.")
def in_contact(battle: Battle, side: int, unit: int) -> bool:
    is_placed = locate(battle, side, unit) != NOBODY
    return is_placed and battle.enemy(side).fronts[battle.unit(unit).facing].holders > 0


@of_unit("On its facing, your CFP over the enemy's: `own_cfp` over `enemy_cfp`.")
def odds(battle: Battle, side: int, unit: int) -> float:
    place = locate(battle, side, unit)
    if place == NOBODY:
        return UNKNOWN
    return own_cfp(battle, side, place) / max(enemy_cfp(battle, side, place), 1.0)


@of_place("Your CFP on the facing, under cover or not, with those on their way to it.")
def own_cfp(battle: Battle, side: int, place: int) -> float:
    force, there = battle.force(side), facing_of(battle.rules.map, place)
    cfp = force.fronts[there].strength + force.fronts[there].inbound
    for unit in force.units:  # a change that is made under cover waits for the next survey
        cfp += unit.cfp if unit.facing == there and unit.is_ready and not unit.is_open else 0.0
    return cfp


@of_place(
    "The enemy's CFP on the facing. Each concealed unit counts as five companies of infantry."
)
def enemy_cfp(battle: Battle, side: int, place: int) -> float:
    return estimates.threat(battle, side, facing_of(battle.rules.map, place))


@of_place("The shots that the enemy's units in the open have at craft which land on the facing.")
def enemy_flak(battle: Battle, side: int, place: int) -> int:
    return battle.enemy(side).fronts[facing_of(battle.rules.map, place)].flak


@of_place("The population units (PU) on the facing.")
def people(battle: Battle, side: int, place: int) -> int:
    return battle.world.facings[facing_of(battle.rules.map, place)].people


@of_place("Whether you hold the facing, and know of no enemy on it.")
def held(battle: Battle, side: int, place: int) -> bool:
    return battle.is_held(facing_of(battle.rules.map, place), side)


@landmark("The nearest populated facing that you have yet to take and clear.")
def objective(battle: Battle, side: int, here: int) -> int:
    nearest = NOBODY
    for each in range(FACINGS):
        if estimates.is_wanted(battle, side, each) and _is_nearer(battle, here, each, nearest):
            nearest = each
    return NOBODY if nearest == NOBODY else middle_of(battle.rules.map, nearest)


def _is_nearer(battle: Battle, here: int, first: int, second: int) -> bool:
    """Of two facings. From aboard ship, all are as near."""
    if second == NOBODY or here == NOBODY:
        return second == NOBODY
    start = facing_of(battle.rules.map, here)
    return gap(start, first) < gap(start, second)
