"""The second half of the fire phase: pooled dice, and damage."""

from plotroom.games.squadrons.events import AttackDice, Damage, Damaged, DefenseDice, Destroyed
from plotroom.games.squadrons.muster import drop_absent
from plotroom.games.squadrons.options import Pairing, Rules
from plotroom.games.squadrons.records import Battle, Fleet, Squadron, Station
from plotroom.kernel.dice import Pool
from plotroom.kernel.pairing import higher_in_sorted_pairs, through_best_pairs
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def suffer_fire(table: Table, battle: Battle, fleet: Fleet) -> None:
    """Fire is simultaneous: every pool was counted before any of this damage."""
    for number in fleet.present:
        squadron = battle.squadrons[number]
        if squadron.incoming:
            take_damage(table, fleet, squadron, volley(table, battle.rules, squadron))
    drop_absent(table, battle, fleet)


def volley(table: Table, rules: Rules, target: Squadron) -> int:
    """Throw all the dice aimed at one squadron, and its defense. Return the damage."""
    attack = table.pool(1 - target.side, AttackDice(target.number), target.incoming)
    modifier = table.modifier("protection", target.modifier)
    if target.is_outclassed:
        modifier += table.modifier("lower tech level", rules.tech_modifier)
    if target.station == Station.RECOVERY and target.target == NOBODY:
        modifier += table.modifier("holding fire for recovery", rules.recovery_modifier)
    defense = table.pool(target.side, DefenseDice(target.number), target.current_defense, modifier)
    damage = unstopped_damage(rules, attack, defense)
    return table.result(Damage(target.number), damage, target.incoming * rules.six_damage)


def unstopped_damage(rules: Rules, attack: Pool, defense: Pool) -> int:
    """A defense die stops an attack die that is no higher."""
    scores = defense.scores(-attack.modifier)
    if rules.natural_six_stops:
        scores = scores.raised(defense.showing(6), 6)
    if rules.defense_die_at_least_one:
        scores = scores.raised(defense.size, 1)
    sixes = max(0, attack.at_least(6) - scores.at_least(6))
    if rules.pairing == Pairing.BEST:
        through = through_best_pairs(attack, scores)
    elif rules.pairing == Pairing.SORTED:
        through = higher_in_sorted_pairs(attack, scores, attack.size)
    else:
        through = above_the_highest(attack, scores)
        sixes = min(sixes, through)
    return through + sixes * (rules.six_damage - 1)


def above_the_highest(attack: Pool, defense: Pool) -> int:
    through = 0
    for face in range(1, 7):
        through += 0 if defense.at_least(face) else attack.showing(face)
    return through


def take_damage(table: Table, fleet: Fleet, squadron: Squadron, damage: int) -> None:
    damage = min(damage, squadron.hits_left)
    squadron.damage += damage
    fleet.damage += damage
    if squadron.is_destroyed:
        table.tell(Destroyed(squadron.number))
    elif damage:
        table.tell(Damaged(squadron.number, squadron.damage, *squadron.ratings))
