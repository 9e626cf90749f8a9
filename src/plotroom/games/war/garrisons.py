"""Squadrons that pass between a fleet and the world where it lies."""

from plotroom.games.war.allegiance import is_occupied
from plotroom.games.war.muster import (
    move_riders,
    report,
    report_garrison,
    scrap,
    strength_of,
    transfer,
    update_totals,
    wreck,
)
from plotroom.games.war.options import LONGEST_JUMP
from plotroom.games.war.records import Fleet, War
from plotroom.kernel.chains import chain, push, remove
from plotroom.kernel.records import NOBODY


def take_in_garrison(war: War, fleet: Fleet) -> None:
    """Starships that lie idle at home go with a fleet that they can keep up with, and riders with
    one that has room."""
    world = war.worlds[fleet.at]
    if world.garrison == NOBODY or world.holder != fleet.side:
        return
    if not is_occupied(war, fleet.at, fleet.side):
        before, least = fleet.muster.squadrons, war.factions[fleet.side].charter.jump
        world.garrison = transfer(war, world.garrison, fleet, least, LONGEST_JUMP)
        if fleet.muster.squadrons > before:
            report_garrison(war, fleet.at)
            report(war, fleet)


def see_to_riders(war: War, fleet: Fleet) -> None:
    """At its own world a fleet fills its empty berths, and lands the riders that have none."""
    world, berths = war.worlds[fleet.at], fleet.muster.berths
    if berths > 0:
        take_in_garrison(war, fleet)
    elif berths < 0 and world.holder == fleet.side:
        fleet.first, world.garrison = move_riders(war, fleet.first, world.garrison, -berths)
        update_totals(war, fleet)
        report_garrison(war, fleet.at)
        report(war, fleet)


def scuttle_stranded(war: War, fleet: Fleet) -> None:
    """The riders that have no berth when their fleet jumps."""
    if fleet.muster.berths < 0:
        fleet.first, stranded = move_riders(war, fleet.first, NOBODY, -fleet.muster.berths)
        wreck(war, stranded)
        scrap(war, fleet.side, fleet.at, stranded)
        update_totals(war, fleet)
        report(war, fleet)


def leave_garrison(war: War, fleet: Fleet) -> None:
    """Its weakest squadron that is not a tender."""
    weakest, least = NOBODY, 10**9
    for squadron in chain(war.squadrons, fleet.first):
        if not war.designs[squadron.design].capacity and strength_of(war, squadron) < least:
            weakest, least = squadron.number, strength_of(war, squadron)
    if weakest == NOBODY:
        return
    squadron, world = war.squadrons[weakest], war.worlds[fleet.at]
    fleet.first = remove(war.squadrons, fleet.first, squadron)
    world.garrison = push(world.garrison, squadron)
    update_totals(war, fleet)
    report_garrison(war, fleet.at)
    report(war, fleet)
