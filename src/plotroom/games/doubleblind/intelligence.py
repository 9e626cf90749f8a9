"""All that doctrine knows of the enemy's squadrons.

It is worked out from each counter's suspects and from how each squadron looked when last seen. No
other part of doctrine looks at an enemy squadron, or under an enemy counter.
"""

from plotroom.games.doubleblind.legality import reach_of
from plotroom.games.doubleblind.records import Battle, Fleet, enemy_of
from plotroom.kernel.hexes import distance
from plotroom.kernel.records import NOBODY


def assess(battle: Battle, fleet: Fleet) -> None:
    """Share each enemy squadron out among the counters that it could be."""
    enemy = enemy_of(battle, fleet)
    for contact in fleet.plan.contacts:
        contact.attack = contact.hits = contact.cargo = 0.0
        contact.reach = contact.speed = 0
    for number in enemy.squadrons:
        bit, seen = battle.squadrons[number].bit, battle.squadrons[number].seen
        candidates = 0
        for counter in enemy.counters:
            candidates += counter.suspects & bit != 0
        if candidates == 0:
            continue
        attack, hits = seen.attack / candidates, max(1, seen.hits_left) / candidates
        cargo = seen.supply * battle.rules.delivery_score / candidates * (enemy.depot != NOBODY)
        reach = reach_of(battle.rules, seen)
        for counter in enemy.counters:
            if counter.suspects & bit:
                contact = fleet.plan.contacts[counter.number]
                contact.attack += attack
                contact.hits += hits
                contact.cargo += cargo
                contact.reach = max(contact.reach, reach)
                contact.speed = max(contact.speed, seen.maneuver)


def danger(battle: Battle, fleet: Fleet, system: int, hex: int) -> float:
    """The attack that could be brought to bear on a hex in the next volley."""
    enemy, total = enemy_of(battle, fleet), 0.0
    for number in enemy.present[system]:
        contact = fleet.plan.contacts[number]
        reach = contact.reach + (0 if fleet.plan.moves_last else contact.speed)
        if distance(enemy.counters[number].hex, hex) <= reach:
            total += contact.attack
    return total
