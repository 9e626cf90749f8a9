"""A guess at all that a side cannot see: what is under the enemy's covers and in what state, where
its unseen counters are and its jumps end, its sealed orders, and its doctrine's notes."""

from random import Random

from plotroom.games.doubleblind.counters import list_by_system, under_cover
from plotroom.games.doubleblind.deployment import SHUFFLES, set_out
from plotroom.games.doubleblind.doctrine.intelligence import presumed_system
from plotroom.games.doubleblind.doctrine.strategy import arrival
from plotroom.games.doubleblind.legality import is_in_jump_range, jump_of
from plotroom.games.doubleblind.memo import Memo
from plotroom.games.doubleblind.plans import Contact, Plan, Theatre
from plotroom.games.doubleblind.records import (
    BLANK,
    HOLD,
    Battle,
    Counter,
    Fleet,
    Phase,
    Status,
    enemy_of,
)
from plotroom.games.doubleblind.sight import sees
from plotroom.games.doubleblind.starmap import place_at, system_of
from plotroom.games.doubleblind.volleys import give_fire_orders
from plotroom.games.doubleblind.worlds import holds
from plotroom.kernel.guessing import stand_in
from plotroom.kernel.hexes import DIRECTIONS, NOWHERE
from plotroom.kernel.records import NOBODY, Roster


def is_sealed(battle: Battle, side: int) -> bool:
    return battle.fleets[side].is_sealed


def reimagine(battle: Battle, side: int, luck: Random) -> None:
    """Sealed orders are supposed to be the enemy's usual ones."""
    enemy = enemy_of(battle, battle.fleets[side])
    enemy.whim = luck.randint(1, SHUFFLES)
    enemy.memo = Memo()
    enemy.plan = Plan(
        contacts=[Contact() for _ in enemy.plan.contacts],
        covers=Roster(enemy.plan.covers.capacity),
        theatres=[Theatre() for _ in battle.systems],
        bearing=luck.randrange(DIRECTIONS),
    )
    _deal_covers(battle, enemy, luck)
    if not all(counter.is_sighted for counter in enemy.counters):
        _guess_whereabouts(battle, enemy, luck)
    _guess_destinations(battle, enemy, luck)
    if enemy.is_sealed and battle.clock.phase == Phase.DEPLOYMENT:
        set_out(stand_in(battle, luck), battle, enemy)
    elif enemy.is_sealed:
        for counter in enemy.counters:
            counter.order = HOLD
        give_fire_orders(stand_in(battle, luck), battle, enemy)


def _deal_covers(battle: Battle, fleet: Fleet, luck: Random) -> None:
    """Match what is hidden to the covered counters, each to one that it could be under."""
    squadrons = under_cover(battle, fleet)
    hidden = [(squadron.number, squadron.bit) for squadron in squadrons]
    hidden += [(NOBODY, BLANK)] * fleet.blanks
    covers = [counter for counter in fleet.counters if counter.is_covered]
    luck.shuffle(hidden)
    luck.shuffle(covers)
    dealt: dict[int, tuple[int, int]] = {}  # by counter

    def find_room(piece: tuple[int, int], tried: set[int]) -> bool:
        fitting = [counter.number for counter in covers if counter.suspects & piece[1]]
        for number in sorted(fitting, key=dealt.__contains__):
            if number not in tried:
                tried.add(number)
                if number not in dealt or find_room(dealt[number], tried):
                    dealt[number] = piece
                    return True
        return False

    for piece in hidden:
        find_room(piece, set())  # there is always room, because the truth is one such match
    for counter in covers:
        counter.squadron, _ = dealt[counter.number]
    for squadron in squadrons:
        squadron.now.copy_from(squadron.seen)


def _guess_whereabouts(battle: Battle, fleet: Fleet, luck: Random) -> None:
    """What is out of sight is near a world that the guesser cannot see, or else in jump."""
    guesser = enemy_of(battle, fleet)
    dark = [system.number for system in battle.systems if not sees(battle, guesser, system.number)]
    for counter in (counter for counter in fleet.counters if not counter.is_sighted):
        counter.destination = NOWHERE
        if dark:
            system = battle.systems[_likely_system(battle, guesser, counter, dark, luck)]
            counter.status, counter.days_left = Status.ON_BOARD, 0
            counter.system = system.number
            counter.hex = arrival(battle, fleet, counter, system)
        else:
            counter.status = Status.IN_JUMP
            counter.days_left = luck.randint(1, battle.rules.jump_days)
            counter.system, counter.hex = system_of(fleet.home), NOWHERE
    fleet.stack.clear()
    list_by_system(fleet)


def _likely_system(
    battle: Battle, guesser: Fleet, counter: Counter, dark: list[int], luck: Random
) -> int:
    """A squadron with no jump drive is where it began. Any other may well have moved on."""
    if not counter.is_blank and jump_of(battle, counter) == 0:
        start = system_of(battle.squadrons[counter.squadron].start)
        if start in dark:
            return start
    presumed = presumed_system(battle, guesser, counter)
    return luck.choice(dark + [presumed] * len(dark) * (presumed != NOBODY))


def _guess_destinations(battle: Battle, fleet: Fleet, luck: Random) -> None:
    """Those that can, go to the same system. It is likely to be one that their side lacks."""
    likely = sorted(battle.systems, key=lambda s: luck.random() + holds(battle, fleet, s) / 2)
    for counter in fleet.counters:
        if counter.status == Status.IN_JUMP:
            in_range = [system for system in likely if is_in_jump_range(battle, counter, system)]
            system = min(in_range, key=lambda system: system.number == counter.system)
            counter.destination = place_at(system.number, arrival(battle, fleet, counter, system))
            if not counter.is_blank:
                battle.squadrons[counter.squadron].now.has_fuel = not battle.rules.needs_fuel
