"""Opening the week's letters: news at the capitals, and orders in the field."""

from plotroom.games.war import intelligence
from plotroom.games.war.allegiance import heir_of
from plotroom.games.war.letters import (
    Commission,
    Garrison,
    Held,
    Looted,
    Order,
    Report,
    Sighted,
    Toll,
    UnderSiege,
)
from plotroom.games.war.muster import raise_fleet, report, transfer, update_totals
from plotroom.games.war.options import LONGEST_JUMP
from plotroom.games.war.records import Faction, Fleet, Mission, War
from plotroom.games.war.yards import commission
from plotroom.kernel.calendar import Due
from plotroom.kernel.primitives import kind_code, same_kind
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table

_REPORT, _SIGHTED, _HELD, _UNDER_SIEGE, _TOLL, _LOOTED, _GARRISON, _ORDER = map(
    kind_code, (Report, Sighted, Held, UnderSiege, Toll, Looted, Garrison, Order)
)


def open_mail(table: Table, war: War) -> None:
    """An heir gets those of the side that submitted to it, but its fleets have new numbers."""
    while war.post.has_due(war.clock.round):
        letter = war.post.take(war.clock.round)
        side = heir_of(war, letter.side)
        is_void = side != letter.side and letter.kind in (_REPORT, _ORDER)
        if war.standings[side].camp != NOBODY and not is_void:
            deliver(table, war, war.factions[side], letter)


def deliver(table: Table, war: War, faction: Faction, letter: Due) -> None:
    kind, post = letter.kind, war.post
    if kind == _REPORT:
        intelligence.file_report(table, war, faction, post.read(letter, Report))
    elif kind == _SIGHTED:
        intelligence.file_sighting(table, faction, post.read(letter, Sighted))
    elif kind == _HELD:
        intelligence.file_holder(table, war, faction, post.read(letter, Held))
    elif kind == _UNDER_SIEGE:
        intelligence.file_siege(table, faction, post.read(letter, UnderSiege))
    elif kind == _TOLL:
        intelligence.file_toll(table, war, faction, post.read(letter, Toll))
    elif kind == _LOOTED:
        intelligence.file_loot(table, faction, post.read(letter, Looted), letter.side)
    elif kind == _GARRISON:
        intelligence.file_garrison(table, war, faction, post.read(letter, Garrison))
    elif kind == _ORDER:
        obey(war, post.read(letter, Order))
    else:
        commission(war, faction.side, post.read(letter, Commission))


def obey(war: War, order: Order) -> None:
    """Unless it is for a fleet that is gone, or later orders have overtaken it."""
    fleet = war.fleets[order.fleet]
    if not fleet.exists or order.formed != fleet.formed or order.serial < fleet.ordered:
        return
    fleet.ordered, fleet.weeks_baulked = order.serial, 0
    fleet.mission, fleet.target = same_kind(fleet.mission, order.mission), order.target
    if fleet.mission == Mission.DIVIDE:
        divide(war, fleet)
    report(war, fleet)


def divide(war: War, fleet: Fleet) -> None:
    fleet.mission, fleet.target = Mission.GUARD, fleet.at
    number = raise_fleet(war, fleet.side, fleet.at) if fleet.muster.squadrons > 1 else NOBODY
    if number != NOBODY:
        half = war.fleets[number]
        half.delay = fleet.delay
        fleet.first = transfer(war, fleet.first, half, 0, LONGEST_JUMP, 2)
        update_totals(war, fleet)
        if half.exists:
            report(war, half)
