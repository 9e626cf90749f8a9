"""The option that gives each type of squadron more or fewer dice against each other type."""

from plotroom.games.squadrons.options import HIGHEST_RATING, Rules
from plotroom.games.squadrons.records import Squadron


def attack_dice(rules: Rules, firer: Squadron, target: Squadron) -> int:
    if not (rules.weapon_types and firer.is_armed):
        return firer.current_attack
    table = rules.matchups
    rows = (table.balanced, table.spinal, table.missile, table.escort, table.fighter)
    percent = rows[int(firer.type)][target.type]
    return min(max((firer.current_attack * percent + 50) // 100, 1), HIGHEST_RATING)
