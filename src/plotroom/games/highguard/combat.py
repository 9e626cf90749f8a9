"""The combat and breakthrough steps: targets are presented in turn, and fire is named at each."""

from plotroom.games.highguard.attack import attack, name_salvo, open_volley, ready_batteries
from plotroom.games.highguard.doctrine import fire_plan
from plotroom.games.highguard.events.combat import BreaksThrough
from plotroom.games.highguard.legality import is_exposed, may_fire, salvo_option, split_salvo_option
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.profile import OFFENSIVE
from plotroom.games.highguard.questions import HowManyFire, WhoFires
from plotroom.games.highguard.records import Battle, Fleet, Unit, enemy_of, fleet_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def exchange_fire(table: Table, battle: Battle) -> None:
    """The sides take turns to present a unit, largest first, beginning with the attacker."""
    attacker = fleet_of(battle, battle.attacker)
    defender = enemy_of(battle, attacker)
    for fleet in battle.fleets:
        ready_batteries(battle, fleet, fleet.line)
    for fleet in battle.fleets:
        fire_plan.prepare(table, battle, fleet, enemy_of(battle, fleet).line)
    for place in range(max(len(attacker.line), len(defender.line))):
        for fleet in (attacker, defender):
            if place < len(fleet.line):
                present(table, battle, enemy_of(battle, fleet), battle.units[fleet.line[place]])
    rebuild_rosters(table, battle)


def break_through(table: Table, battle: Battle) -> None:
    """With fresh batteries, at a reserve that can only defend itself."""
    if battle.first.is_line_broken == battle.second.is_line_broken:
        return
    fleet = battle.second if battle.first.is_line_broken else battle.first
    broken = enemy_of(battle, fleet)
    if not broken.reserve:
        return
    table.tell(BreaksThrough(fleet.side))
    ready_batteries(battle, fleet, fleet.line)
    ready_batteries(battle, broken, broken.reserve)
    fire_plan.prepare(table, battle, fleet, broken.reserve)
    for number in broken.reserve:
        present(table, battle, fleet, battle.units[number])
    rebuild_rosters(table, battle)


def present(table: Table, battle: Battle, fleet: Fleet, target: Unit) -> None:
    """The fleet names every battery that fires at the target, before any is thrown for."""
    if not is_exposed(battle, target):
        return
    open_volley(battle)
    while fleet.batteries_ready:
        option = pick_salvo(table, battle, fleet, target)
        if option == NOBODY:
            break
        number, weapon = split_salvo_option(option)
        firer = battle.units[number]
        batteries = firer.weapons[weapon].ready
        if batteries > 1:
            question = HowManyFire(number, weapon, target.number)
            pick = fire_plan.batteries(fleet, firer, weapon, target)
            batteries = table.measure(fleet.side, question, 1, batteries, pick)
        name_salvo(table, battle, firer, weapon, batteries, target)
    if battle.volley.size:
        battle.quiet_rounds = 0
        attack(table, battle, target)


def pick_salvo(table: Table, battle: Battle, fleet: Fleet, target: Unit) -> int:
    question = WhoFires(target.number)
    if table.asking(fleet.side, question):
        table.offer(NOBODY)
        for number in fleet.line:
            for weapon in OFFENSIVE:
                if may_fire(battle, battle.units[number], weapon, target):
                    table.offer(salvo_option(number, weapon))
    pick = fire_plan.next_salvo(battle, fleet, target)
    return table.choose(fleet.side, question, pick)
