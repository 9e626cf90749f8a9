"""How the computer meets hits on its own ships, and places those on the enemy's."""

from plotroom.games.highguard.condition import SPINAL_WEIGHT, is_offensive, is_spinal
from plotroom.games.highguard.doctrine.forecast import chance_past, harm_of_a_hit
from plotroom.games.highguard.gunnery import is_nuclear
from plotroom.games.highguard.legality import may_take_hit
from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import Battle, Salvo, Unit

NUCLEAR_WEIGHT = 1.5  # of such missiles, against another weapon of their factor


def defenders(battle: Battle, firer: Unit, salvo: Salvo, target: Unit, defense: System) -> int:
    """This salvo's share of the batteries that have no better use."""
    spare = target.weapons[defense].ready - target.weapons[defense].promised
    if spare <= 0 or chance_past(battle, firer, salvo.weapon, target, defense) == 1:
        return 0
    if harm_of_a_hit(battle, firer, salvo.weapon, target) == 0:
        return 0
    hits_to_meet = battle.volley.hits_to_meet[defense]
    return (spare * salvo.hits + hits_to_meet - 1) // hits_to_meet


def system_to_hit(ship: Unit, systems: tuple[System, ...], most_hits: int, amount: int) -> System:
    """The system whose loss hurts most."""
    best, best_value = systems[0], -1.0
    for system in systems:
        if may_take_hit(ship, system, most_hits):
            factor = ship.factors[system]
            value = float(factor)
            if system <= System.MISSILE and is_offensive(system):
                is_last = ship.weapons[system].batteries == 1
                left = max(0, factor - amount) if is_last else 0
                weight = NUCLEAR_WEIGHT if is_nuclear(ship, system) else 1.0
                weight *= SPINAL_WEIGHT if is_spinal(factor) else 1
                value += weight * (factor * factor - left * left)
            if value > best_value:
                best, best_value = system, value
    return best
