"""How the computer picks targets.

`stand` takes the enemy's line in turn. `prudent` engages the line with its weakest squadrons and
masses the rest on the targets that are cheapest to silence, since a defense is thrown only once.
"""

from plotroom.games.squadrons.doctrine.strength import dice_to_destroy, shield
from plotroom.games.squadrons.legality import may_target
from plotroom.games.squadrons.matchups import attack_dice
from plotroom.games.squadrons.records import Battle, Doctrine, Fleet, Squadron, enemy_of
from plotroom.kernel.ranking import RANKS
from plotroom.kernel.records import Roster

HARMLESS = RANKS * 3 // 4  # the first rank of targets that cannot fire
TRADES = 8


def prepare(battle: Battle, fleet: Fleet) -> None:
    fleet.notes.cursor = 0
    if fleet.doctrine == Doctrine.PRUDENT and fleet.firers_left:
        plan(battle, fleet)


def target(battle: Battle, fleet: Fleet, firer: Squadron) -> int:
    """The planned target, unless a player's choices have since ruled it out."""
    is_planned = fleet.doctrine == Doctrine.PRUDENT
    if is_planned and may_target(battle, fleet, battle.squadrons[firer.planned_target]):
        return firer.planned_target
    return next_in_turn(battle, fleet)


def spends_bonus_die(firer: Squadron) -> bool:
    """At the first chance, since there may be no other."""
    return True


def next_in_turn(battle: Battle, fleet: Fleet) -> int:
    targets, notes = first_rank(enemy_of(battle, fleet)), fleet.notes
    while True:
        number = targets[notes.cursor]
        notes.cursor = notes.cursor + 1 if notes.cursor + 1 < len(targets) else 0
        if may_target(battle, fleet, battle.squadrons[number]):
            return number


def first_rank(fleet: Fleet) -> Roster:
    return fleet.line if fleet.line else fleet.reserve


def plan(battle: Battle, fleet: Fleet) -> None:
    enemy, firers = enemy_of(battle, fleet), battle.firers
    rank_firers(battle, fleet)
    spare = len(firers)
    # With no line to hold it up, one attacker apiece keeps the enemy from jumping.
    if battle.rules.engage_everyone or not enemy.line:
        rank_targets(battle, first_rank(enemy))
        spare = max(0, len(firers) - len(battle.targets))
        for place in range(spare, len(firers)):
            battle.squadrons[firers[place]].planned_target = battle.targets[place - spare]
    if spare:
        rank_targets(battle, enemy.present)
        mass_fire(battle, spare)
    if battle.rules.weapon_types:
        match_types(battle)


def rank_firers(battle: Battle, fleet: Fleet) -> None:
    """Strongest first."""
    for number in fleet.line:
        firer = battle.squadrons[number]
        if firer.is_armed:
            battle.ranking.enter(number, RANKS - firer.current_attack)
    battle.ranking.sort_into(battle.firers)


def rank_targets(battle: Battle, candidates: Roster) -> None:
    """First, those that cost the fewest dice for each attack die that they would lose."""
    for number in candidates:
        enemy = battle.squadrons[number]
        if enemy.is_armed:
            rank = min(6 * dice_to_destroy(enemy) // enemy.current_attack, HARMLESS - 1)
        else:
            rank = HARMLESS + shield(enemy)
        battle.ranking.enter(number, rank)
    battle.ranking.sort_into(battle.targets)


def mass_fire(battle: Battle, spare: int) -> None:
    """Give each target in turn enough of the `spare` strongest firers to destroy it."""
    place = dice = 0
    for index in range(spare):
        firer, enemy = battle.squadrons[battle.firers[index]], battle.targets[place]
        firer.planned_target = enemy
        dice += attack_dice(battle.rules, firer, battle.squadrons[enemy])
        if dice >= dice_to_destroy(battle.squadrons[enemy]):
            place = place + 1 if place + 1 < len(battle.targets) else 0
            dice = 0


def match_types(battle: Battle) -> None:
    """Let firers trade targets with a few others, wherever that makes for more dice."""
    rules, firers = battle.rules, battle.firers
    for place in range(len(firers)):
        one = battle.squadrons[firers[place]]
        for trade in range(1, TRADES + 1):
            other = battle.squadrons[firers[(place + trade * len(firers) // TRADES) % len(firers)]]
            its, theirs = (
                battle.squadrons[one.planned_target],
                battle.squadrons[other.planned_target],
            )
            now = attack_dice(rules, one, its) + attack_dice(rules, other, theirs)
            if attack_dice(rules, one, theirs) + attack_dice(rules, other, its) > now:
                one.planned_target, other.planned_target = theirs.number, its.number
