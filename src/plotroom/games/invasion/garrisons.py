"""The troops that it takes to keep a conquered people in order."""

import math

from plotroom.games.invasion.kinds import INVADER, Role
from plotroom.games.invasion.legality import beams
from plotroom.games.invasion.records import Battle


def _people_held(battle: Battle) -> int:
    people = 0
    for facing in battle.world.facings:
        people += facing.people if facing.holder == INVADER else 0
    return people


def garrison_needed(battle: Battle) -> int:
    """In companies, for the facings that the invader has taken."""
    return math.ceil(_people_held(battle) / battle.rules.people.garrison) + _moon_patrols(battle)


def _moon_patrols(battle: Battle) -> int:
    """Each takes a company and a shuttle. The moons fall with the last facing."""
    each, has_fallen = battle.rules.people.moons, 0 < battle.world.people == _people_held(battle)
    return math.ceil(battle.setting.moons / each) if has_fallen else 0


def garrison(battle: Battle) -> int:
    """Heads count, not CFP. Troops under cover keep nobody in order."""
    force, needed = battle.invader, garrison_needed(battle)
    spare_shuttles = force.shuttles - _moon_patrols(battle)
    hundredths, equipment = 0, force.fighters + max(0, spare_shuttles)
    for unit in force.units:
        if unit.is_ready and unit.is_open and not unit.is_aloft:
            hundredths += unit.companies * _percent_counted(battle, unit.design.tech_level)
            equipment += unit.launchers + unit.working[Role.GUN] + beams(battle, unit)
    equipment = equipment * _percent_counted(battle, force.nation.tech_level) // 100
    equipment = min(equipment, needed * battle.rules.people.equipment_percent // 100)
    heads = hundredths // 100 + equipment
    return heads if spare_shuttles >= 0 else min(heads, needed + spare_shuttles)


def _percent_counted(battle: Battle, tech_level: int) -> int:
    lag = battle.defender.nation.tech_level - tech_level
    return battle.rules.people.backward_percent if lag >= battle.rules.people.backward_by else 100
