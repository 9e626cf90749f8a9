"""Handling counters: covering, shuffling, exposing and removing them."""

from plotroom.games.doubleblind.events.combat import Face
from plotroom.games.doubleblind.events.concealment import BlankRemoved, Conceals, Exposed
from plotroom.games.doubleblind.records import BLANK, HOLD, Battle, Counter, Fleet, Squadron, Status
from plotroom.kernel.hexes import NOWHERE
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import EVERYONE, Table


def list_by_system(fleet: Fleet) -> None:
    """List a fleet's counters by system, after any have come or gone."""
    for roster in fleet.present:
        roster.clear()
    for counter in fleet.counters:
        if counter.is_on_board:
            fleet.present[counter.system].append(counter.number)


def put_on_board(fleet: Fleet, system: int, hex: int) -> Counter:
    """Take the lowest spare counter, covered. There is always one."""
    number = 0
    while fleet.counters[number].status != Status.SPARE:
        number += 1
    counter = fleet.counters[number]
    counter.status, counter.system, counter.hex = Status.ON_BOARD, system, hex
    counter.is_covered, counter.suspects = True, BLANK
    return counter


def remove(counter: Counter) -> None:
    counter.status, counter.system, counter.hex = Status.SPARE, 0, NOWHERE
    counter.is_covered = counter.is_spotted = False
    counter.squadron, counter.destination, counter.order = NOBODY, NOWHERE, HOLD
    counter.suspects = counter.hits = counter.days_left = 0
    counter.come_into_sight()


def counter_of(battle: Battle, squadron: Squadron) -> Counter:
    """Each squadron has one, until it is destroyed."""
    counters, number = battle.fleets[squadron.side].counters, 0
    while counters[number].squadron != squadron.number:
        number += 1
    return counters[number]


def audience(counter: Counter) -> int:
    """Who may know what happens to the squadron under a counter."""
    return counter.side if counter.is_covered else EVERYONE


def update_face(battle: Battle, counter: Counter) -> None:
    """After any change to a squadron. What is face up is in plain sight."""
    if not counter.is_covered:
        squadron = battle.squadrons[counter.squadron]
        squadron.seen.copy_from(squadron.now)
        discount_repairs(battle, squadron)


def discount_repairs(battle: Battle, squadron: Squadron) -> int:
    """Damage stops scoring once it is known to be repaired. Return the score taken back."""
    repaired = max(0, squadron.conceded - squadron.damage) if squadron.conceded else 0
    squadron.conceded -= repaired
    battle.fleets[1 - squadron.side].score -= repaired
    return repaired


def show_face(table: Table, battle: Battle, counter: Counter) -> None:
    update_face(battle, counter)
    now = battle.squadrons[counter.squadron].now
    top, bottom = (now.jump, now.maneuver), (now.sensors, now.attack, now.range, now.defense)
    face = Face(counter.squadron, *top, *bottom, now.supply, now.hits_left, now.has_fuel)
    table.tell(face, audience(counter))


def expose(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> None:
    """Take off a counter's "?", if it has one. Call `list_by_system` if it might be a blank."""
    if not counter.is_covered:
        return
    if counter.is_blank:
        table.tell(BlankRemoved(counter.tag, counter.system, counter.hex))
        remove(counter)
        fleet.blanks -= 1
        if fleet.blanks == 0:
            rule_out(fleet, BLANK)
    else:
        table.tell(Exposed(counter.tag, counter.squadron, counter.system, counter.hex))
        turn_face_up(battle, fleet, counter)
        show_face(table, battle, counter)


def turn_face_up(battle: Battle, fleet: Fleet, counter: Counter) -> None:
    bit = battle.squadrons[counter.squadron].bit
    rule_out(fleet, bit)
    counter.is_covered, counter.suspects = False, bit
    counter.come_into_sight()


def rule_out(fleet: Fleet, bit: int) -> None:
    for counter in fleet.counters:
        counter.suspects &= ~bit


def shuffle(table: Table, fleet: Fleet) -> None:
    """Deal what is under the counters of the fleet's `stack` among them afresh."""
    suspects = 0
    for index in range(len(fleet.stack)):
        one = fleet.counters[fleet.stack[index]]
        other = fleet.counters[fleet.stack[fleet.draw_below(index + 1)]]
        one.squadron, other.squadron = other.squadron, one.squadron
        one.destination, other.destination = other.destination, one.destination
        suspects |= one.suspects
    for number in fleet.stack:
        counter = fleet.counters[number]
        counter.suspects = suspects
        if not counter.is_blank:
            table.tell(Conceals(counter.tag, counter.squadron), fleet.side)


def under_cover(battle: Battle, fleet: Fleet) -> list[Squadron]:
    """The squadrons that are neither face up nor destroyed. Plain Python only."""
    shown = {counter.face for counter in fleet.counters}
    squadrons = (battle.squadrons[number] for number in fleet.squadrons if number not in shown)
    return [squadron for squadron in squadrons if not squadron.is_destroyed]
