"""Moving on a system board, jumping between them, and what sensors find afterwards."""

from plotroom.games.doubleblind.counters import expose, list_by_system, shuffle, update_face
from plotroom.games.doubleblind.doctrine import strategy, tactics
from plotroom.games.doubleblind.events.concealment import Spotted
from plotroom.games.doubleblind.events.travel import Arrived, BoundFor, InTransit, Jumped, Moved
from plotroom.games.doubleblind.legality import (
    detects,
    is_in_jump_range,
    is_jump_point,
    maneuver_of,
    may_jump,
    needs_spotting,
)
from plotroom.games.doubleblind.options import Sight
from plotroom.games.doubleblind.questions import WhereToArrive, WhereToMove
from plotroom.games.doubleblind.records import (
    FIRST_JUMP,
    HOLD,
    Battle,
    Counter,
    Fleet,
    Status,
    enemy_of,
)
from plotroom.games.doubleblind.sight import hide, is_visible, witnesses
from plotroom.games.doubleblind.starmap import System, hex_of, place_at, system_of
from plotroom.kernel.hexes import NOWHERE, around, distance, span
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import EVERYONE, Table


def move_fleets(table: Table, battle: Battle, first_side: int) -> None:
    for fleet in battle.in_turn(first_side):
        tactics.prepare(table, battle, fleet, fleet.side != first_side)
        for counter in fleet.counters:
            if counter.is_on_board:
                move(table, battle, fleet, counter)
        list_by_system(fleet)
    for fleet in battle.fleets:
        pass_under_sensors(table, battle, fleet)


def move(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> None:
    """Staying put is offered twice, as `HOLD` and as a hex, so that even a counter that cannot
    move has to be given an order."""
    question = WhereToMove(counter.tag, counter.squadron, counter.system, counter.hex)
    if table.asking(fleet.side, question):
        table.offer(HOLD)
        offer_hexes(
            table, battle.systems[counter.system], counter.hex, maneuver_of(battle, counter)
        )
        if may_jump(battle, counter):
            for system in battle.systems:
                if is_in_jump_range(battle, counter, system):
                    table.offer(FIRST_JUMP + system.number)
    order = table.choose(fleet.side, question, tactics.order(battle, fleet, counter))
    if order >= FIRST_JUMP:
        jump(table, battle, fleet, counter, battle.systems[order - FIRST_JUMP])
    elif order != HOLD and order != counter.hex:
        table.tell(Moved(counter.tag, counter.face, counter.hex, order), witnesses(counter))
        if counter.is_sighted:
            counter.suspects &= fleet.able_to_move[distance(counter.hex, order)]
        counter.hex = order


def offer_hexes(table: Table, system: System, centre: int, reach: int) -> None:
    for index in range(span(reach)):
        hex = around(centre, reach, index)
        if system.contains(hex):
            table.offer(hex)


def jump(table: Table, battle: Battle, fleet: Fleet, counter: Counter, system: System) -> None:
    rules = battle.rules
    question = WhereToArrive(counter.tag, counter.squadron, system.number)
    if table.asking(fleet.side, question):
        for index in range(span(system.radius)):
            hex = around(system.star, system.radius, index)
            if is_jump_point(rules, system, hex):
                table.offer(hex)
    hex = table.choose(fleet.side, question, strategy.arrival(battle, fleet, counter, system))
    table.tell(Jumped(counter.tag, counter.face, counter.system), witnesses(counter))
    day = battle.clock.round + rules.jump_days - 1
    table.tell(BoundFor(counter.tag, counter.squadron, system.number, hex, day), fleet.side)
    if counter.is_sighted:
        counter.suspects &= fleet.able_to_jump
    if not counter.is_blank:
        battle.squadrons[counter.squadron].now.has_fuel = not rules.needs_fuel
        update_face(battle, counter)
    counter.status, counter.days_left = Status.IN_JUMP, rules.jump_days
    counter.is_covered, counter.is_spotted = True, False
    counter.hex, counter.destination = NOWHERE, place_at(system.number, hex)


def advance_transit(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Those that arrive on one day are shuffled, so that the enemy cannot tell which went where."""
    fleet.stack.clear()
    is_under_way = is_watched = False
    for counter in fleet.counters:
        if counter.status == Status.IN_JUMP:
            counter.days_left -= 1
            if counter.days_left:
                is_under_way, is_watched = True, is_watched or counter.is_sighted
            else:
                fleet.stack.append(counter.number)
                if counter.is_sighted and battle.rules.sight != Sight.EVERYWHERE:
                    hide(fleet, counter, NOBODY)  # others may be arriving, unknown to the enemy
    if is_under_way:
        table.tell(InTransit(fleet.side), EVERYONE if is_watched else fleet.side)
    if not fleet.stack:
        return
    shuffle(table, fleet)
    for number in fleet.stack:
        counter = fleet.counters[number]
        counter.system, counter.hex = system_of(counter.destination), hex_of(counter.destination)
        counter.status, counter.destination = Status.ON_BOARD, NOWHERE
        if is_visible(battle, fleet, counter):
            counter.come_into_sight()
        table.tell(Arrived(counter.tag, counter.system, counter.hex), witnesses(counter))
    list_by_system(fleet)


def pass_under_sensors(table: Table, battle: Battle, fleet: Fleet) -> None:
    strips_covers, spots = battle.rules.sensors_expose, needs_spotting(battle.rules)
    fleet.memo.forget()
    for counter in fleet.counters:
        counter.is_spotted = False
        matters = counter.is_on_board and (spots or (strips_covers and counter.is_covered))
        if matters and _is_under_sensors(battle, fleet, counter):
            if strips_covers:
                expose(table, battle, fleet, counter)
            if spots and counter.is_on_board:
                counter.is_spotted = True
                table.tell(Spotted(counter.tag, counter.face))
    list_by_system(fleet)


def _is_under_sensors(battle: Battle, fleet: Fleet, counter: Counter) -> bool:
    """Counters in one hex are found together."""
    if not fleet.memo.knows(counter.place):
        is_found = is_detected(battle, enemy_of(battle, fleet), counter)
        fleet.memo.note(counter.place, 1.0 if is_found else 0.0)
    return fleet.memo.recall(counter.place) > 0


def is_detected(battle: Battle, enemy: Fleet, counter: Counter) -> bool:
    for number in enemy.present[counter.system]:
        if detects(battle, enemy.counters[number], counter.hex):
            return True
    return False
