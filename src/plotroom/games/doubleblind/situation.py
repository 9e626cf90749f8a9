"""What a side can work out about the game, for its standing orders.

A place is a hex of some system's board, or else a whole system.
"""

from plotroom.games.doubleblind.counters import counter_of
from plotroom.games.doubleblind.doctrine.intelligence import danger_at
from plotroom.games.doubleblind.doctrine.strategy import nearest_jump_point
from plotroom.games.doubleblind.records import BLANK, Battle, Phase
from plotroom.games.doubleblind.starmap import System, hex_of, is_a_hex, place_at, system_of
from plotroom.games.doubleblind.worlds import lead_of
from plotroom.kernel.expressions.code import UNKNOWN
from plotroom.kernel.hexes import NOWHERE, distance
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import landmark, of_place, of_side, of_unit

_A_PARSEC = 100  # in hexes: more than the way across any board


class Holder(Choice):
    NEUTRAL = 0
    OURS = 1
    THEIRS = 2


def knows(battle: Battle, side: int, unit: int) -> bool:
    squadron = battle.squadrons[unit]
    return squadron.side == side or squadron.is_destroyed or not covered(battle, side, unit)


def locate(battle: Battle, side: int, unit: int) -> int:
    """One's own squadron is where it is bound for, if it is not on a board."""
    squadron = battle.squadrons[unit]
    if squadron.is_destroyed:
        return NOBODY
    counter, is_own = counter_of(battle, squadron), squadron.side == side
    if not is_own and counter.is_covered:
        return NOBODY
    if battle.clock.phase == Phase.DEPLOYMENT and (counter.hex == NOWHERE or not is_own):
        return squadron.start
    return counter.place if counter.is_on_board else counter.destination


def way_between(battle: Battle, side: int, start: int, goal: int) -> float:
    """The way to a system is out to a jump point, across, and in to its main world. A jump is no
    way to a hex, so that an order to close or to keep away never takes a counter off its board."""
    if is_a_hex(goal):
        is_on_one_board = is_a_hex(start) and system_of(start) == system_of(goal)
        return float(distance(hex_of(start), hex_of(goal))) if is_on_one_board else UNKNOWN
    system, hex = _system_at(battle, start), hex_of(start)
    across = _A_PARSEC * distance(system.hex, battle.systems[goal].hex)
    if not is_a_hex(start):
        return float(across + _A_PARSEC - 1)
    if across == 0:
        return float(distance(hex, system.world))
    return float(across + distance(hex, nearest_jump_point(battle, system, hex)))


@of_side("Your score, less the enemy's.")
def lead(battle: Battle, side: int) -> int:
    return lead_of(battle, battle.fleets[side])


@of_side("The days still to be played, after this one.")
def days_left(battle: Battle, side: int) -> int:
    return battle.clock.last_round - battle.clock.round


@of_side("Whether the enemy has already moved in this phase, so that you have the last word.")
def moving_last(battle: Battle, side: int) -> bool:
    return battle.fleets[side].plan.moves_last


@of_unit('Whether it is under a "?".')
def covered(battle: Battle, side: int, unit: int) -> bool:
    squadron = battle.squadrons[unit]
    return not squadron.is_destroyed and counter_of(battle, squadron).is_covered


@of_unit("Of an enemy: the attack that your side has so far aimed at it in this volley.")
def attack_aimed(battle: Battle, side: int, unit: int) -> int:
    fleet, enemy, total = battle.fleets[side], battle.fleets[1 - side], 0
    for counter in fleet.counters:
        if counter.order >= 0 and enemy.counters[counter.order].face == unit:
            total += battle.squadrons[counter.squadron].now.attack
    return total


@of_place("The enemy attack that could reach this hex in the next volley, covers included.")
def danger(battle: Battle, side: int, place: int) -> float:
    if not is_a_hex(place):
        return UNKNOWN
    fleet = battle.fleets[side]
    return danger_at(battle, fleet, system_of(place), hex_of(place), not fleet.plan.moves_last)


@of_place("The hexes from here to the nearest enemy counter that might be a squadron.")
def enemy_range(battle: Battle, side: int, place: int) -> float:
    nearest = enemy(battle, side, place)
    return UNKNOWN if nearest == NOBODY else way_between(battle, side, place, nearest)


@of_place("Your attack times hits in this system, over the enemy's. Above 1 you are the stronger.")
def odds(battle: Battle, side: int, place: int) -> float:
    return battle.fleets[side].plan.theatres[_system_at(battle, place).number].odds


@of_place("What holding this system's main world scores.")
def worth(battle: Battle, side: int, place: int) -> int:
    return _system_at(battle, place).tech_level


@of_place("Who holds this system's main world.", Holder)
def holder(battle: Battle, side: int, place: int) -> int:
    held_by = battle.holders[_system_at(battle, place).number]
    if held_by == NOBODY:
        return int(Holder.NEUTRAL)
    return int(Holder.OURS if held_by == side else Holder.THEIRS)


@landmark("The nearest enemy counter in the system that might be a squadron, covered or not.")
def enemy(battle: Battle, side: int, here: int) -> int:
    return _nearest_counter(battle, side, here, False)


@landmark('The nearest enemy "?" in the system that might hide a squadron.')
def cover(battle: Battle, side: int, here: int) -> int:
    return _nearest_counter(battle, side, here, True)


@landmark("The system's main world.")
def world(battle: Battle, side: int, here: int) -> int:
    if here == NOBODY:
        return NOBODY
    system = _system_at(battle, here)
    return place_at(system.number, system.world)


@landmark("The system's gas giant, if it has one.")
def gas_giant(battle: Battle, side: int, here: int) -> int:
    if here == NOBODY or _system_at(battle, here).gas_giant == NOWHERE:
        return NOBODY
    system = _system_at(battle, here)
    return place_at(system.number, system.gas_giant)


@landmark("The system that your side started in.")
def home(battle: Battle, side: int, here: int) -> int:
    return system_of(battle.fleets[side].home)


def _system_at(battle: Battle, place: int) -> System:
    return battle.systems[system_of(place) if is_a_hex(place) else place]


def _nearest_counter(battle: Battle, side: int, here: int, must_be_covered: bool) -> int:
    """Until both sides have set up, the enemy is taken to be on its starting hex."""
    if here == NOBODY:
        return NOBODY
    fleet, system = battle.fleets[1 - side], _system_at(battle, here)
    if battle.clock.phase == Phase.DEPLOYMENT:
        return fleet.home if system_of(fleet.home) == system.number else NOBODY
    start = hex_of(here) if is_a_hex(here) else system.world
    nearest, shortest = NOBODY, _A_PARSEC
    for number in fleet.present[system.number]:
        counter = fleet.counters[number]
        counts = counter.is_sighted and counter.suspects > BLANK
        gap = distance(start, counter.hex)
        if counts and gap < shortest and (counter.is_covered or not must_be_covered):
            nearest, shortest = counter.place, gap
    return nearest
