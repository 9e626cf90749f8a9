"""Each armed unit picks a target, and the attacks are announced for clauses to resolve."""

from plotroom.games.homebrew.doctrine import targets
from plotroom.games.homebrew.events import Attack, Volley
from plotroom.games.homebrew.questions import WhichTarget
from plotroom.games.homebrew.records import Battle, Force, enemy_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def fire_together(table: Table, battle: Battle) -> None:
    for force in battle.forces:
        pick_targets(table, battle, force)
    battle.first.is_sealed = battle.second.is_sealed = False
    for force in battle.forces:
        attack(table, battle, force)
    for force in battle.forces:
        suffer_volleys(table, battle, force)


def fire_alone(table: Table, battle: Battle, force: Force) -> None:
    pick_targets(table, battle, force)
    force.is_sealed = False
    attack(table, battle, force)
    suffer_volleys(table, battle, enemy_of(battle, force))


def pick_targets(table: Table, battle: Battle, force: Force) -> None:
    enemy = enemy_of(battle, force)
    force.is_sealed, force.cursor, enemy.unengaged = True, 0, len(enemy.units)
    for number in force.units:
        if battle.units[number].is_armed:
            pick_target(table, battle, force, number)


def pick_target(table: Table, battle: Battle, force: Force, firer: int) -> None:
    enemy, question = enemy_of(battle, force), WhichTarget(firer)
    if table.asking(force.side, question):
        for number in enemy.units:
            table.offer(number)
        table.offer(NOBODY)
    target = table.choose(force.side, question, targets.target(battle, force))
    battle.units[firer].target = target
    if target != NOBODY:
        enemy.unengaged -= battle.units[target].attackers == 0
        battle.units[target].attackers += 1


def attack(table: Table, battle: Battle, force: Force) -> None:
    for number in force.units:
        if battle.units[number].target != NOBODY:
            table.tell(Attack(number, battle.units[number].target))


def suffer_volleys(table: Table, battle: Battle, force: Force) -> None:
    for number in force.units:
        if battle.units[number].attackers:
            table.tell(Volley(number, battle.units[number].attackers))
