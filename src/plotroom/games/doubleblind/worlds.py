"""Taking main worlds, and the score."""

from plotroom.games.doubleblind.counters import discount_repairs, expose
from plotroom.games.doubleblind.events.supply import RepairsDeclared
from plotroom.games.doubleblind.events.travel import WorldTaken
from plotroom.games.doubleblind.records import Battle, Fleet, enemy_of
from plotroom.games.doubleblind.starmap import System
from plotroom.kernel.table import Table


def take_worlds(table: Table, battle: Battle, fleet: Fleet) -> None:
    """An armed squadron takes a world that nothing contests, and shows itself to do so."""
    for counter in fleet.counters:
        if not counter.is_on_board or counter.is_blank:
            continue
        system = battle.systems[counter.system]
        if counter.hex != system.world or holds(battle, fleet, system):
            continue
        is_armed = battle.squadrons[counter.squadron].now.attack > 0
        if is_armed and not is_contested(battle, enemy_of(battle, fleet), system):
            expose(table, battle, fleet, counter)
            battle.holders[system.number] = fleet.side
            table.tell(WorldTaken(counter.squadron, system.number))


def holds(battle: Battle, fleet: Fleet, system: System) -> bool:
    return battle.holders[system.number] == fleet.side


def is_contested(battle: Battle, enemy: Fleet, system: System) -> bool:
    """Whether the enemy has anything on the world that is armed, or might be."""
    for number in enemy.present[system.number]:
        counter = enemy.counters[number]
        might_be_armed = counter.is_covered or battle.squadrons[counter.face].seen.attack > 0
        if counter.hex == system.world and might_be_armed:
            return True
    return False


def declare_repairs(table: Table, battle: Battle, fleet: Fleet) -> None:
    """After the last day, what was repaired under cover stops scoring too."""
    points = 0
    for number in fleet.squadrons:
        points += discount_repairs(battle, battle.squadrons[number])
    if points:
        table.tell(RepairsDeclared(fleet.side, points))


def score_of(battle: Battle, fleet: Fleet) -> int:
    score = fleet.score
    for system in battle.systems:
        score += system.tech_level * holds(battle, fleet, system)
    return score


def lead_of(battle: Battle, fleet: Fleet) -> int:
    return score_of(battle, fleet) - score_of(battle, enemy_of(battle, fleet))
