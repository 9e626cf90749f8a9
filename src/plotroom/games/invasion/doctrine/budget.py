"""What the computer does at the end of a month."""

from plotroom.games.invasion.doctrine.estimates import facings_left, is_on_the_planet, is_shy
from plotroom.games.invasion.eligibility import may_do, may_give
from plotroom.games.invasion.garrisons import garrison, garrison_needed
from plotroom.games.invasion.kinds import INVADER, TASKS, Kind, Task
from plotroom.games.invasion.legality import is_overdue
from plotroom.games.invasion.records import Battle, Force, Unit
from plotroom.kernel.records import NOBODY


def monthly_task(battle: Battle, force: Force, unit: Unit) -> Task:
    for task in TASKS:
        is_wanted = task != Task.NOTHING and _wants(battle, force, unit, task)
        if is_wanted and may_do(battle, force, unit, task):
            return task
    return Task.NOTHING if may_do(battle, force, unit, Task.NOTHING) else Task.GO_HOME


def _wants(battle: Battle, force: Force, unit: Unit, task: Task) -> bool:
    """It builds out of sight while it is under blockade, merges what it cannot mend, and sends
    reserves home when their time is up, if the garrison can spare them."""
    if task in (Task.GO_HOME, Task.CONVERT):
        return is_overdue(battle, unit) and (task == Task.CONVERT or _can_be_spared(battle, unit))
    if task in (Task.BUILD_HIDDEN, Task.BUILD_CONCEALED):
        return is_shy(battle, force) or unit.kind == Kind.SILOS
    if task == Task.BUILD:
        return unit.papers.is_shipped or not is_shy(battle, force)
    if task in (Task.MOTHBALL, Task.REACTIVATE):
        is_poor = force.side != INVADER and force.funds < unit.worth
        is_a_burden = is_poor and not is_on_the_planet(battle.invader)
        return is_a_burden and not unit.is_supplied if task == Task.MOTHBALL else not is_a_burden
    if task == Task.REORGANIZE:
        return 2 * unit.companies <= len(unit.design.ranked)
    return task == Task.REPAIR or battle.setting.missions > 0


def _can_be_spared(battle: Battle, unit: Unit) -> bool:
    is_at_peace = facings_left(battle, NOBODY) == 0
    is_relieved = battle.invader.fronts[unit.facing].holders > 1
    surplus = garrison(battle) - garrison_needed(battle)
    return is_at_peace and is_relieved and surplus >= unit.companies


def donor(force: Force, unit: Unit) -> int:
    """The smallest regiment that could fill it out."""
    pick, fewest = NOBODY, 0
    for other in force.units:
        if (pick == NOBODY or other.companies < fewest) and may_give(other, unit):
            pick, fewest = other.number, other.companies
    return pick


def restoration(battle: Battle, force: Force, most: int) -> int:
    """It pays to mend the planet once the enemy is off it, and can no longer bombard it."""
    enemy = battle.enemy(force.side)
    return 0 if is_on_the_planet(enemy) or enemy.armed_ships else most
