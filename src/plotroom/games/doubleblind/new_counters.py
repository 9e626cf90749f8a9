"""The day's new "?" counters, which stand for intelligence going stale."""

from plotroom.games.doubleblind.counters import list_by_system, put_on_board, shuffle
from plotroom.games.doubleblind.doctrine import covers
from plotroom.games.doubleblind.events.concealment import (
    CounterPlaced,
    Covered,
    PlacedUnseen,
    Shuffled,
)
from plotroom.games.doubleblind.legality import may_cover, may_place_blank
from plotroom.games.doubleblind.questions import WhereToPlaceCounter
from plotroom.games.doubleblind.records import HOLD, TAGS_A_SIDE, Battle, Counter, Fleet
from plotroom.games.doubleblind.sight import hide, is_visible, witnesses
from plotroom.games.doubleblind.starmap import hex_of, place_at, system_of
from plotroom.games.doubleblind.worlds import holds
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def place_counter(table: Table, battle: Battle, fleet: Fleet) -> None:
    question = WhereToPlaceCounter(fleet.side)
    if table.asking(fleet.side, question):
        offer_uses(table, battle, fleet)
    order = table.choose(fleet.side, question, covers.new_counter(battle, fleet))
    if order == HOLD:
        return
    if order < TAGS_A_SIDE:
        counter = fleet.counters[order]
        table.tell(Covered(counter.tag, counter.squadron))
        counter.is_covered = True
    else:
        counter = put_on_board(fleet, system_of(order), hex_of(order))
        if not is_visible(battle, fleet, counter):
            hide(fleet, counter, NOBODY)
            table.tell(PlacedUnseen(counter.tag))
        table.tell(CounterPlaced(counter.tag, counter.system, counter.hex), witnesses(counter))
        fleet.blanks += 1
        list_by_system(fleet)
    shuffle_hex(table, fleet, counter)


def offer_uses(table: Table, battle: Battle, fleet: Fleet) -> None:
    table.offer(HOLD)
    for counter in fleet.counters:
        if may_cover(battle, fleet, counter):
            table.offer(counter.number)
    for system in battle.systems:
        is_held = holds(battle, fleet, system)
        if is_held and may_place_blank(battle, fleet, system.number, system.world):
            table.offer(place_at(system.number, system.world))
        for number in fleet.present[system.number]:
            counter = fleet.counters[number]
            is_new = is_first_in_hex(fleet, counter) and not (
                is_held and counter.hex == system.world
            )
            if is_new and may_place_blank(battle, fleet, system.number, counter.hex):
                table.offer(counter.place)


def is_first_in_hex(fleet: Fleet, counter: Counter) -> bool:
    for number in fleet.present[counter.system]:
        if number < counter.number and fleet.counters[number].hex == counter.hex:
            return False
    return True


def shuffle_hex(table: Table, fleet: Fleet, newcomer: Counter) -> None:
    """Otherwise the enemy would know that a new counter is a blank."""
    fleet.stack.clear()
    for number in fleet.present[newcomer.system]:
        if fleet.counters[number].hex == newcomer.hex and fleet.counters[number].is_covered:
            fleet.stack.append(number)
    if len(fleet.stack) > 1:
        table.tell(Shuffled(fleet.side, len(fleet.stack), newcomer.hex), witnesses(newcomer))
        shuffle(table, fleet)
