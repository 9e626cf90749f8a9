"""Whom to attack. All that it has to go by is how many attacks the enemy's losses have taken."""

from plotroom.games.homebrew.records import Battle, Doctrine, Force, Unit, enemy_of

_FIRST_GUESS = 3  # attacks that would destroy a unit, until one has been


def target(battle: Battle, force: Force) -> int:
    """The first enemy that needs more attackers, or else each in turn."""
    enemy = enemy_of(battle, force)
    while force.cursor < len(enemy.units):
        unit = battle.units[enemy.units[force.cursor]]
        if unit.attackers < attackers_wanted(force, enemy, unit):
            return unit.number
        force.cursor += 1
    force.cursor += 1
    return enemy.units[(force.cursor - 1) % len(enemy.units)]


def attackers_wanted(force: Force, enemy: Force, unit: Unit) -> int:
    if force.doctrine == Doctrine.SPREAD:
        return 1
    if not enemy.losses:
        return _FIRST_GUESS
    usual = enemy.attacks_on_losses // (2 * enemy.losses)
    return max(usual - unit.attacks_borne, (usual + 2) // 3, 1)
