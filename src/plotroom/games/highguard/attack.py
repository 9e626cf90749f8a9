"""An attack: the throws to hit, the target's defenses, and then damage."""

from plotroom.games.highguard import gunnery
from plotroom.games.highguard.condition import is_offensive
from plotroom.games.highguard.damage import inflict
from plotroom.games.highguard.doctrine.defense import defenders
from plotroom.games.highguard.events.combat import Defends, Fires, OutOfShots
from plotroom.games.highguard.events.throws import Hits, HitsThrough, ToHit, ToPenetrate
from plotroom.games.highguard.legality import reaches
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.profile import ACTIVE_DEFENSES, PASSIVE_DEFENSES, WEAPONS, System
from plotroom.games.highguard.questions import HowManyDefend
from plotroom.games.highguard.records import Battle, Fleet, Salvo, Unit, fleet_of
from plotroom.kernel.primitives import same_kind
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def ready_batteries(battle: Battle, fleet: Fleet, units: list[int]) -> None:
    """Each battery that bears may be used once in an exchange, to attack or to defend."""
    fleet.batteries_ready = 0
    for number in units:
        unit = battle.units[number]
        unit.combines_on = NOBODY
        for weapon in WEAPONS:
            armament = unit.weapons[weapon]
            bearing = min(armament.batteries, armament.bearing)
            armament.ready = bearing if unit.effective[weapon] else 0
            armament.target, armament.promised = NOBODY, 0
            if armament.ready and can_attack(battle, weapon):
                fleet.batteries_ready += armament.ready


def can_attack(battle: Battle, weapon: System) -> bool:
    return is_offensive(weapon) and reaches(weapon, battle.range)


def spend(table: Table, battle: Battle, unit: Unit, weapon: System, batteries: int) -> None:
    armament = unit.weapons[weapon]
    armament.ready -= batteries
    if can_attack(battle, weapon):
        fleet_of(battle, unit.side).batteries_ready -= batteries
    if armament.shots > 0:
        armament.shots = max(0, armament.shots - unit.design.turrets[weapon].mounts)
        unit.has_changed = True
        if armament.shots == 0:
            table.tell(OutOfShots(unit.number, weapon))


def open_volley(battle: Battle) -> None:
    battle.volley.size = battle.volley.full_squadrons = 0


def name_salvo(
    table: Table, battle: Battle, firer: Unit, weapon: System, batteries: int, target: Unit
) -> None:
    volley, armament = battle.volley, firer.weapons[weapon]
    salvo = volley.salvos[volley.size]
    salvo.firer, salvo.weapon, salvo.batteries = firer.number, weapon, batteries
    volley.size += 1
    volley.full_squadrons += firer.is_full_strength and firer.combines_on != target.number
    firer.combines_on = armament.target = target.number
    armament.promised = max(0, armament.promised - batteries)
    table.tell(Fires(firer.number, weapon, firer.effective[weapon], batteries, target.number))
    spend(table, battle, firer, weapon, batteries)


def attack(table: Table, battle: Battle, target: Unit) -> None:
    """Resolve the volley. The target knows of every hit before it assigns any defense."""
    volley = battle.volley
    for defense in ACTIVE_DEFENSES:
        volley.hits_to_meet[defense] = 0
    for index in range(volley.size):
        salvo = volley.salvos[index]
        firer = battle.units[salvo.firer]
        salvo.hits = roll_to_hit(table, battle, firer, salvo, target)
        for defense in ACTIVE_DEFENSES:
            if gunnery.can_stop(target, defense, firer, salvo.weapon):
                volley.hits_to_meet[defense] += salvo.hits
    for index in range(volley.size):
        salvo = volley.salvos[index]
        if salvo.hits and not target.is_destroyed:
            firer = battle.units[salvo.firer]
            assign_defenses(table, battle, firer, salvo, target)
            hits = penetrate(table, battle, firer, salvo, target)
            if hits:
                inflict(table, battle, firer, salvo.weapon, target, hits)


def roll_to_hit(table: Table, battle: Battle, firer: Unit, salvo: Salvo, target: Unit) -> int:
    rules, weapon, factor = battle.rules, salvo.weapon, firer.effective[salvo.weapon]
    purpose = ToHit(firer.number, weapon, factor, target.number)
    needs = gunnery.hit_needs(rules, weapon, factor)
    at, combined = battle.range, battle.volley.full_squadrons
    modifier = gunnery.hit_modifier(table, rules, firer, weapon, target, at, combined)
    hits = 0
    for battery in range(salvo.batteries):
        if battery:  # the same working, shown again
            gunnery.hit_modifier(table, rules, firer, weapon, target, at, combined)
        hits += table.roll(firer.side, purpose, 2, modifier=modifier, needs=needs) >= needs
    subject = Hits(firer.number, weapon, target.number, hits, salvo.batteries)
    return table.result(subject, hits, salvo.batteries)


def assign_defenses(table: Table, battle: Battle, firer: Unit, salvo: Salvo, target: Unit) -> None:
    volley = battle.volley
    volley.defenses.clear()
    for defense in ACTIVE_DEFENSES:
        ready = target.weapons[defense].ready
        if ready and gunnery.can_stop(target, defense, firer, salvo.weapon):
            question = HowManyDefend(target.number, defense, firer.number, salvo.weapon, salvo.hits)
            pick = defenders(battle, firer, salvo, target, defense)
            batteries = table.measure(target.side, question, 0, ready, pick)
            volley.hits_to_meet[defense] -= salvo.hits
            if batteries:
                table.tell(Defends(target.number, defense, batteries, firer.number, salvo.hits))
                spend(table, battle, target, defense, batteries)
            for _ in range(batteries):
                volley.defenses.append(int(defense))


def penetrate(table: Table, battle: Battle, firer: Unit, salvo: Salvo, target: Unit) -> int:
    """The batteries assigned are dealt out to the hits in turn. Return the hits that get by."""
    rules, weapon, batteries = battle.rules, salvo.weapon, battle.volley.defenses
    is_defended = len(batteries) > 0
    hits = salvo.hits
    for hit in range(min(salvo.hits, len(batteries))):
        for place in range(hit, len(batteries), salvo.hits):
            defense = same_kind(System.SAND, batteries[place])
            if not count_past(table, rules, firer, weapon, target, defense, 1):
                hits -= 1
                break
    for defense in PASSIVE_DEFENSES:
        if gunnery.can_stop(target, defense, firer, weapon):
            is_defended = True
            hits = count_past(table, rules, firer, weapon, target, defense, hits)
    if not is_defended:
        return hits
    subject = HitsThrough(firer.number, weapon, target.number, hits, salvo.hits)
    return table.result(subject, hits, salvo.hits)


def count_past(
    table: Table,
    rules: Rules,
    firer: Unit,
    weapon: System,
    target: Unit,
    defense: System,
    hits: int,
) -> int:
    """Throw for each hit against one defense."""
    purpose = ToPenetrate(weapon, target.number, defense, target.effective[defense])
    needs = gunnery.penetration_needs(rules, firer, weapon, target, defense)
    past = 0
    for _ in range(hits):
        modifier = gunnery.penetration_modifier(table, rules, firer, weapon, target, defense)
        past += table.roll(firer.side, purpose, 2, modifier=modifier, needs=needs) >= needs
    return past
