"""Hits remove points from a squadron's capabilities, defense first."""

from plotroom.games.doubleblind.counters import list_by_system, remove, show_face
from plotroom.games.doubleblind.doctrine import gunnery
from plotroom.games.doubleblind.events.combat import Damaged, Destroyed
from plotroom.games.doubleblind.options import Allocation, Capability, Rules
from plotroom.games.doubleblind.questions import WhichCapability
from plotroom.games.doubleblind.records import Battle, Counter, Fleet, Squadron, enemy_of
from plotroom.kernel.table import Table


def apply_damage(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Whatever was hit is face up by now."""
    for counter in fleet.counters:
        if counter.hits == 0:
            continue
        squadron = battle.squadrons[counter.squadron]
        if counter.hits >= squadron.now.hits_left:
            destroy(table, battle, fleet, counter)
        else:
            before = squadron.damage
            allocate(table, battle, fleet, counter)
            squadron.conceded += squadron.damage - before
            table.tell(damage_to(squadron))
            show_face(table, battle, counter)
            enemy_of(battle, fleet).score += counter.hits
            counter.hits = 0


def allocate(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> None:
    rules, squadron = battle.rules, battle.squadrons[counter.squadron]
    hits = counter.hits - absorb(rules, squadron, Capability.DEFENSE, counter.hits)
    if rules.allocation == Allocation.AUTOMATIC:
        for capability in rules.damage_order:
            hits -= absorb(rules, squadron, capability, hits)
    while hits:
        question = WhichCapability(counter.tag, squadron.number, hits)
        if table.asking(counter.side, question):
            for capability in rules.damage_order:
                if squadron.now.points[capability]:
                    table.offer(capability)
        capability = table.choose(counter.side, question, gunnery.sacrifice(battle, fleet, counter))
        hits -= absorb(rules, squadron, capability, 1)


def absorb(rules: Rules, squadron: Squadron, capability: Capability, hits: int) -> int:
    """Put as many hits on one capability as it has points for. Return how many that is."""
    points = squadron.now.points[capability]
    squadron.now.set_points(rules, capability, max(0, points - hits))
    return min(points, hits)


def damage_to(squadron: Squadron) -> Damaged:
    was, now = squadron.seen.points, squadron.now.points
    return Damaged(
        squadron.number,
        was[Capability.JUMP] - now[Capability.JUMP],
        was[Capability.MANEUVER] - now[Capability.MANEUVER],
        was[Capability.SENSORS] - now[Capability.SENSORS],
        was[Capability.ATTACK] - now[Capability.ATTACK],
        was[Capability.RANGE] - now[Capability.RANGE],
        was[Capability.DEFENSE] - now[Capability.DEFENSE],
        was[Capability.SUPPLY] - now[Capability.SUPPLY],
    )


def destroy(table: Table, battle: Battle, fleet: Fleet, counter: Counter) -> None:
    squadron = battle.squadrons[counter.squadron]
    table.tell(Destroyed(counter.tag, squadron.number, squadron.has_admiral))
    enemy_of(battle, fleet).score += squadron.worth
    squadron.is_destroyed = True
    fleet.survivors -= 1
    remove(counter)
    list_by_system(fleet)
