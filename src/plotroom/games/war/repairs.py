"""Repairs: quick and paid for in port, slow and free elsewhere, and none for an unpaid navy."""

from plotroom.games.war.allegiance import can_repair, is_in_port
from plotroom.games.war.muster import report, report_garrison, update_garrison, update_totals
from plotroom.games.war.records import Mission, War
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY, retain


def repair_fleets(war: War) -> None:
    """Those that have not jumped this week."""
    for number in war.afloat:
        fleet = war.fleets[number]
        if fleet.muster.damage and fleet.weeks_still and is_paid(war, fleet.side):
            fleet.repairs += repair(war, fleet.first, is_in_port(war, fleet), fleet.weeks_still)
            update_totals(war, fleet)
            if not fleet.muster.damage and fleet.mission != Mission.REPAIR:
                report(war, fleet)


def repair_garrisons(war: War) -> None:
    week = war.clock.round
    for number in war.refits:
        world = war.worlds[number]
        if world.garrison != NOBODY and is_paid(war, world.holder):
            world.repairs += repair(war, world.garrison, can_repair(war, war.systems[number]), week)
            update_garrison(war, number)
        world.is_refitting = is_damaged(war, world.garrison)
        if not world.is_refitting:
            report_garrison(war, number)
    retain(war.refits, is_refitting, war)


def is_refitting(war: War, world: int) -> bool:
    return war.worlds[world].is_refitting


def is_paid(war: War, side: int) -> bool:
    return not war.factions[side].is_in_arrears


def is_damaged(war: War, first: int) -> bool:
    for squadron in chain(war.squadrons, first):
        if squadron.damage:
            return True
    return False


def repair(war: War, first: int, is_port: bool, weeks: int) -> int:
    """A week's work on each squadron of a chain. Return the points to be paid for."""
    rules, mended = war.rules.repair, 0
    points = rules.points if is_port else int(weeks % rules.field_weeks == 0)
    for squadron in chain(war.squadrons, first):
        mended += min(points, squadron.damage)
        squadron.damage = max(0, squadron.damage - points)
    return mended if is_port else 0
