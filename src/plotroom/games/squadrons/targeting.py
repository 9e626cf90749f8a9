"""The first half of the fire phase: who fires at whom."""

from plotroom.games.squadrons.doctrine import fire_plan, stations
from plotroom.games.squadrons.events import Engages, FiresBack
from plotroom.games.squadrons.legality import is_unengaged, may_fire_back, may_target
from plotroom.games.squadrons.matchups import attack_dice
from plotroom.games.squadrons.options import Deployment, Rules
from plotroom.games.squadrons.questions import WhetherToFireBack, WhetherToSpendBonus, WhichTarget
from plotroom.games.squadrons.records import Battle, Fleet, Squadron, enemy_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table, whether


def assign_fire(table: Table, battle: Battle) -> None:
    is_open = battle.rules.deployment == Deployment.OPEN
    for fleet in battle.fleets:
        assign_line_fire(table, battle, fleet)
        if is_open:
            declare_targets(table, battle, fleet)
    if not is_open:
        for fleet in battle.fleets:
            declare_targets(table, battle, fleet)
    for fleet in battle.fleets:
        for number in fleet.reserve:
            squadron = battle.squadrons[number]
            battle.is_idle &= not squadron.is_armed
            if squadron.is_armed and squadron.incoming and battle.rules.return_fire:
                fire_back(table, battle, fleet, squadron)


def assign_line_fire(table: Table, battle: Battle, fleet: Fleet) -> None:
    enemy = enemy_of(battle, fleet)
    fleet.is_sealed = True
    enemy.unengaged = len(enemy.line)
    battle.is_idle &= fleet.firers_left == 0
    fire_plan.prepare(battle, fleet)
    for number in fleet.line:
        firer = battle.squadrons[number]
        if firer.is_armed:
            target = battle.squadrons[pick_target(table, battle, fleet, firer)]
            enemy.unengaged -= is_unengaged(target)
            fleet.firers_left -= 1
            aim(table, battle.rules, fleet, firer, target)


def pick_target(table: Table, battle: Battle, fleet: Fleet, firer: Squadron) -> int:
    question = WhichTarget(firer.number, firer.current_attack)
    if table.asking(fleet.side, question):
        table.offer_units(enemy_of(battle, fleet).present, is_legal_target, (battle, fleet))
    return table.choose(fleet.side, question, fire_plan.target(battle, fleet, firer))


def is_legal_target(firing: tuple[Battle, Fleet], target: int) -> bool:
    battle, fleet = firing
    return may_target(battle, fleet, battle.squadrons[target])


def aim(table: Table, rules: Rules, fleet: Fleet, firer: Squadron, target: Squadron) -> None:
    """Add the firer's dice to the pool against its target."""
    firer.dice = attack_dice(rules, firer, target)
    firer.has_bonus = fleet.bonus_dice > 0 and spends_bonus_die(table, fleet, firer)
    if rules.tech_modifier:
        target.is_outclassed |= firer.tech_level > target.tech_level
    if firer.has_bonus:
        fleet.bonus_dice -= 1
        firer.dice += 1
    firer.target = target.number
    target.incoming += firer.dice
    target.attacker = firer.number


def spends_bonus_die(table: Table, fleet: Fleet, firer: Squadron) -> bool:
    question = WhetherToSpendBonus(firer.number, fleet.bonus_dice)
    return whether(table, fleet.side, question, fire_plan.spends_bonus_die(firer))


def declare_targets(table: Table, battle: Battle, fleet: Fleet) -> None:
    fleet.is_sealed = False
    for number in fleet.line:
        firer = battle.squadrons[number]
        if firer.target != NOBODY:
            past_the_line = battle.squadrons[firer.target].in_reserve
            table.tell(Engages(number, firer.target, firer.dice, firer.has_bonus, past_the_line))


def fire_back(table: Table, battle: Battle, fleet: Fleet, squadron: Squadron) -> None:
    question = WhetherToFireBack(squadron.number, squadron.current_attack)
    if table.asking(fleet.side, question):
        table.offer(NOBODY)
        for number in enemy_of(battle, fleet).line:
            if may_fire_back(squadron, battle.squadrons[number]):
                table.offer(number)
    target = table.choose(fleet.side, question, stations.return_fire(battle, fleet, squadron))
    if target != NOBODY:
        aim(table, battle.rules, fleet, squadron, battle.squadrons[target])
        table.tell(FiresBack(squadron.number, target, squadron.dice))
