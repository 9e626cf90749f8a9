"""How the computer picks targets.

`stand` takes the enemy's line in turn. `prudent` engages the line with its weakest squadrons and
masses the rest on the targets that are cheapest to silence, since a defense is thrown only once.
Then its firers trade targets, so that few dice are spent on overkill or on too strong a defense.
"""

from plotroom.games.squadrons.doctrine.strength import dice_to_destroy, harm, shield
from plotroom.games.squadrons.legality import may_target
from plotroom.games.squadrons.matchups import attack_dice
from plotroom.games.squadrons.options import Rules
from plotroom.games.squadrons.records import Battle, Doctrine, Fleet, Squadron, enemy_of
from plotroom.kernel.ranking import RANKS
from plotroom.kernel.records import Roster

HARMLESS = RANKS * 3 // 4  # the first rank of targets that cannot fire
ENOUGH = 0.7  # of the dice that would destroy a target. More do better against the next one.
TRADES = 2  # that each firer considers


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
    for number in enemy.present:
        battle.squadrons[number].planned_dice = 0
    rank_firers(battle, fleet)
    spare = len(firers)
    # With no line to hold it up, one attacker apiece keeps the enemy from jumping.
    if battle.rules.engage_everyone or not enemy.line:
        rank_targets(battle, first_rank(enemy))
        spare = max(0, len(firers) - len(battle.targets))
        for place in range(spare, len(firers)):
            enemy_number = battle.targets[place - spare]
            allot(battle.rules, battle.squadrons[firers[place]], battle.squadrons[enemy_number])
    if spare:
        rank_targets(battle, enemy.present)
        mass_fire(battle, spare)
    trade_targets(battle)


def allot(rules: Rules, firer: Squadron, enemy: Squadron) -> None:
    firer.planned_target = enemy.number
    enemy.planned_dice += attack_dice(rules, firer, enemy)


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
    """Add the `spare` strongest firers to the first targets that are short of dice."""
    targets, place = battle.targets, 0
    for index in range(spare):
        while place < len(targets) and has_enough(battle.squadrons[targets[place]]):
            place += 1
        enemy = battle.squadrons[targets[place if place < len(targets) else index % len(targets)]]
        allot(battle.rules, battle.squadrons[battle.firers[index]], enemy)


def has_enough(enemy: Squadron) -> bool:
    return enemy.planned_dice >= ENOUGH * dice_to_destroy(enemy)


def trade_targets(battle: Battle) -> None:
    """Each firer tries partners that are spread over the rest, from the strong to the weak."""
    firers = battle.firers
    for trade in range(1, TRADES + 1):
        partner = (trade * len(firers) + TRADES) // (TRADES + 1)
        for number in firers:
            partner = partner if partner < len(firers) else 0
            trade_if_better(battle, battle.squadrons[number], battle.squadrons[firers[partner]])
            partner += 1


def trade_if_better(battle: Battle, one: Squadron, other: Squadron) -> None:
    rules = battle.rules
    is_alike = one.current_attack == other.current_attack and one.type == other.type
    if is_alike or one.planned_target == other.planned_target:
        return
    first, second = battle.squadrons[one.planned_target], battle.squadrons[other.planned_target]
    at_first = dice_in_place_of(rules, one, other, first)
    at_second = dice_in_place_of(rules, other, one, second)
    as_planned = harm(first, first.planned_dice) + harm(second, second.planned_dice)
    if harm(first, at_first) + harm(second, at_second) > as_planned:
        one.planned_target, other.planned_target = second.number, first.number
        first.planned_dice, second.planned_dice = at_first, at_second


def dice_in_place_of(rules: Rules, firer: Squadron, relief: Squadron, enemy: Squadron) -> int:
    """All that would be aimed at the enemy, if `relief` took over from `firer`."""
    return enemy.planned_dice - attack_dice(rules, firer, enemy) + attack_dice(rules, relief, enemy)
