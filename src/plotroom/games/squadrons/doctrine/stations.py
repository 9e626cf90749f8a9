"""How the computer deploys, repairs and retreats."""

from plotroom.games.squadrons.doctrine.strength import strength
from plotroom.games.squadrons.legality import (
    can_repair,
    has_range_to_leave,
    is_past_damage_limit,
    may_recover,
    may_take,
)
from plotroom.games.squadrons.options import BreakOff
from plotroom.games.squadrons.records import Battle, Doctrine, Fleet, Squadron, Station, enemy_of
from plotroom.kernel.records import NOBODY

HOPELESS_ODDS = 3  # in `strength`, which grows as the square of numbers


def review_position(battle: Battle, fleet: Fleet) -> None:
    """Decide, before giving orders, whether to stay and fight."""
    fleet.wants_to_leave = fleet.must_leave or (
        fleet.doctrine == Doctrine.PRUDENT and is_beaten(battle, fleet)
    )
    if fleet.wants_to_leave:
        count_riders(battle, fleet)


def is_beaten(battle: Battle, fleet: Fleet) -> bool:
    if battle.rules.break_off != BreakOff.WHEN_LOSING:
        return False
    ours = strength(battle, fleet)
    if ours and not is_past_damage_limit(battle, fleet):
        return False
    return HOPELESS_ODDS * ours < strength(battle, enemy_of(battle, fleet))


def count_riders(battle: Battle, fleet: Fleet) -> None:
    """Note the riders still out, and the berths for them on tenders that can leave."""
    fleet.notes.riders_out = fleet.notes.berths = 0
    for number in fleet.present:
        squadron = battle.squadrons[number]
        fleet.notes.riders_out += squadron.is_rider and squadron.is_present
        if squadron.is_present and has_range_to_leave(fleet, squadron):
            fleet.notes.berths += squadron.capacity - squadron.load


def needs_repair(battle: Battle, squadron: Squadron) -> bool:
    """Whether a round of damage control is worth more than a round of fire."""
    worth = min(squadron.damage, squadron.current_defense // 2)
    return can_repair(battle, squadron) and squadron.current_attack <= worth


def station(battle: Battle, fleet: Fleet, squadron: Squadron) -> Station:
    if squadron.load or not may_take(fleet, squadron, Station.LINE):
        return Station.RESERVE
    if fleet.wants_to_leave:
        if has_range_to_leave(fleet, squadron):
            return Station.RESERVE
        if squadron.is_rider and fleet.notes.berths > 0:
            fleet.notes.berths -= 1
            return Station.RECOVERY
    if fleet.doctrine == Doctrine.STAND:
        return Station.LINE
    if squadron.attack == 0 or needs_repair(battle, squadron):
        return Station.RESERVE
    # A wreck that cannot leave still draws an enemy's fire.
    is_leaving = is_wreck(battle, squadron) and has_range_to_leave(fleet, squadron)
    return Station.RESERVE if is_leaving else Station.LINE


def is_wreck(battle: Battle, squadron: Squadron) -> bool:
    return squadron.attack > 0 and not squadron.is_armed and not can_repair(battle, squadron)


def launch(fleet: Fleet, tender: Squadron) -> Station:
    is_leaving = fleet.wants_to_leave and has_range_to_leave(fleet, tender)
    return Station.ABOARD if is_leaving else Station.LINE


def return_fire(battle: Battle, fleet: Fleet, squadron: Squadron) -> int:
    if squadron.station == Station.RECOVERY:
        return NOBODY
    rules = battle.rules
    could_repair_instead = rules.repair_under_fire and not rules.repair_after_firing
    if fleet.doctrine == Doctrine.PRUDENT and could_repair_instead:
        return NOBODY if needs_repair(battle, squadron) else squadron.attacker
    return squadron.attacker


def prepare_recovery(fleet: Fleet) -> None:
    fleet.notes.cursor = 0


def pick_tender(battle: Battle, fleet: Fleet) -> int:
    """The first tender that has room and can leave."""
    while fleet.notes.cursor < len(fleet.reserve):
        squadron = battle.squadrons[fleet.reserve[fleet.notes.cursor]]
        if may_recover(squadron) and has_range_to_leave(fleet, squadron):
            return squadron.number
        fleet.notes.cursor += 1
    return NOBODY


def jumps(battle: Battle, fleet: Fleet, squadron: Squadron) -> bool:
    if fleet.wants_to_leave:
        return not (squadron.has_room and fleet.notes.riders_out)
    return fleet.doctrine == Doctrine.PRUDENT and is_wreck(battle, squadron)
