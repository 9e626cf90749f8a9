"""All that doctrine knows of the enemy's squadrons.

It is worked out from each counter's suspects and from how each squadron looked when last seen. No
other part of doctrine looks at an enemy squadron, or under an enemy counter.
"""

from plotroom.games.doubleblind.legality import reach_of
from plotroom.games.doubleblind.plans import Contact
from plotroom.games.doubleblind.records import BLANK, Battle, Condition, Counter, Fleet, enemy_of
from plotroom.games.doubleblind.sight import sees
from plotroom.games.doubleblind.starmap import system_of
from plotroom.kernel.hexes import distance
from plotroom.kernel.records import NOBODY, Roster


def assess(battle: Battle, fleet: Fleet) -> None:
    """Share each hidden squadron out among the counters that it could be under. Covers with the
    same suspects are worked out once."""
    enemy, contacts, covers = enemy_of(battle, fleet), fleet.plan.contacts, fleet.plan.covers
    covers.clear()
    for counter in enemy.counters:
        contact = contacts[counter.number]
        contact.clear()
        if counter.face != NOBODY:
            _expect(battle, enemy, contact, battle.squadrons[counter.face].seen, 1.0)
        elif counter.suspects > BLANK:
            contacts[_first_like(enemy, covers, counter)].likes += 1
    for number in enemy.squadrons:
        squadron, candidates = battle.squadrons[number], 0
        for cover in covers:
            if enemy.counters[cover].suspects & squadron.bit:
                candidates += contacts[cover].likes
        for cover in covers:
            if enemy.counters[cover].suspects & squadron.bit:
                _expect(battle, enemy, contacts[cover], squadron.seen, 1 / candidates)
    for counter in enemy.counters:
        if counter.is_covered and counter.suspects > BLANK:
            contacts[counter.number].copy_from(contacts[_first_like(enemy, covers, counter)])


def _first_like(enemy: Fleet, covers: Roster, counter: Counter) -> int:
    """Find the cover that stands for a counter's suspects, or let the counter become it."""
    for cover in covers:
        if enemy.counters[cover].suspects == counter.suspects:
            return cover
    covers.append(counter.number)
    return counter.number


def _expect(battle: Battle, enemy: Fleet, contact: Contact, seen: Condition, chance: float) -> None:
    contact.attack += chance * seen.attack
    contact.hits += chance * max(1, seen.hits_left)
    if enemy.depot != NOBODY:
        contact.cargo += chance * seen.supply * battle.rules.delivery_score
    contact.reach = max(contact.reach, reach_of(battle.rules, seen))
    contact.speed = max(contact.speed, seen.maneuver)
    contact.jump = max(contact.jump, seen.jump)


def presumed_system(battle: Battle, fleet: Fleet, counter: Counter) -> int:
    """Where an enemy counter that is out of sight is taken to be, if anywhere: where it was last
    seen, or else at home."""
    for system in (counter.last_seen, system_of(enemy_of(battle, fleet).home)):
        if system != NOBODY and not sees(battle, fleet, system):
            return system
    return NOBODY


def danger_at(battle: Battle, fleet: Fleet, system: int, hex: int, enemy_moves: bool) -> float:
    """The attack that could be brought to bear on a hex: now, or after the enemy moves."""
    enemy, total = enemy_of(battle, fleet), 0.0
    for number in enemy.present[system]:
        counter, contact = enemy.counters[number], fleet.plan.contacts[number]
        reach = contact.reach + contact.speed * enemy_moves
        if contact.attack > 0 and counter.is_sighted and distance(counter.hex, hex) <= reach:
            total += contact.attack
    return total
