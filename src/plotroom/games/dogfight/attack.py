"""One attack: the roll to hit, the dodge, and what gets through."""

from typing import NamedTuple

from plotroom.games.dogfight.doctrine import flying
from plotroom.games.dogfight.events.combat import (
    ArmorHolds,
    CriticalEffect,
    CriticalHit,
    Fires,
    Lands,
    NotHit,
    Strikes,
)
from plotroom.games.dogfight.events.flight import Fluke
from plotroom.games.dogfight.events.throws import Blast, Check, CriticalTable, Hits
from plotroom.games.dogfight.legality import may_pull_high_g
from plotroom.games.dogfight.options import Critical, Criticals, Rules
from plotroom.games.dogfight.questions import WhichDodge
from plotroom.games.dogfight.ratings import CRUSHING, Damage
from plotroom.games.dogfight.records import Battle, Craft, Maneuver
from plotroom.games.dogfight.rolls import roll_for
from plotroom.games.dogfight.strain import endure_high_g, keep_control
from plotroom.games.dogfight.target_numbers import (
    Aside,
    Shot,
    attack_target,
    burst_of,
    dodge_target,
    is_blast,
    move_of,
)
from plotroom.games.dogfight.wounds import critical_for, damage_of, range_divisor, take_hits
from plotroom.kernel.table import Table, whether

CLEAR, NEAR_MISS, DIRECT_HIT = 0, 1, 2  # how a blast falls
_FAILED, _FLAWLESS = -1, 10**6  # a dodge's margin
_MOST_COLLISION_DICE = 12  # more are rolled as six, multiplied


class Outcome(NamedTuple):
    hits: int  # or how a blast falls
    is_critical: bool
    was_high_g: bool


def attack(table: Table, battle: Battle, shot: Shot) -> None:
    rules, mount, target, weapon = battle.rules, shot.mount, shot.target, shot.mount.weapon
    spent = 1 if weapon.missile else burst_of(rules, mount)
    table.tell(Fires(shot.firer.number, target.number, weapon.name, spent, shot.band))
    hits, is_critical, was_high_g = roll_to_hit(table, battle, shot)
    mount.shots -= spent
    if hits:
        critical = Critical.NOTHING
        if is_critical and rules.criticals == Criticals.TABLE:
            roll = table.roll(shot.firer.side, CriticalTable(target.number), 3)
            critical = critical_for(rules, roll)
            table.tell(CriticalEffect(target.number, critical))
        damage, part = damage_of(rules, weapon), part_of(battle, shot, hits)
        table.tell(_landing(rules, shot, damage, part))
        hits = 1 if is_blast(rules, weapon) else hits
        before = target.injury
        take_hits(table, rules, target, damage, hits, part, critical)
        if target.injury > before:
            target.was_gunned = not weapon.missile
        else:
            table.tell(ArmorHolds(target.number))
    else:
        table.tell(NotHit(target.number))
    if was_high_g and not target.is_in_pieces:
        endure_high_g(table, rules, target)


def _landing(rules: Rules, shot: Shot, damage: Damage, part: int) -> Lands:
    dice, adds, times, divisor, kind, burns = damage
    target, is_missile, wounding = (
        shot.target.number,
        shot.mount.weapon.missile,
        rules.wounding[kind],
    )
    return Lands(target, dice, adds, times, divisor, kind, burns, part, is_missile, wounding)


def part_of(battle: Battle, shot: Shot, hits: int) -> int:
    """What divides the damage: a near miss, or a gun's range."""
    rules, weapon = battle.rules, shot.mount.weapon
    if hits == NEAR_MISS and is_blast(rules, weapon):
        return rules.near_miss_divisor
    return range_divisor(rules, weapon, shot.band)


def roll_to_hit(table: Table, battle: Battle, shot: Shot) -> Outcome:
    rules, target, weapon = battle.rules, shot.target, shot.mount.weapon
    roll = roll_for(table, rules, shot.firer, Check.ATTACK, attack_target(table, battle, shot))
    burst, has_blast = burst_of(rules, shot.mount), is_blast(rules, weapon)
    if roll.is_made:
        hits = DIRECT_HIT if has_blast else min(burst, 1 + roll.margin // weapon.rcl)
    else:
        is_near = 0 < roll.dice - roll.target <= rules.near_miss_margin
        is_near &= not roll.is_critical_failure
        hits = NEAR_MISS if has_blast and rules.near_misses and is_near else CLEAR
    if roll.is_fluke:
        table.tell(Fluke(shot.firer.number, rules.sure_failure))
    is_critical = roll.is_critical_success and rules.criticals != Criticals.IGNORED
    margin, was_high_g = _FAILED, False
    if is_critical:
        table.tell(CriticalHit(target.number))
    elif hits:
        margin, was_high_g = _dodge(table, battle, target, weapon.missile)
    if has_blast:
        if margin != _FAILED:
            is_narrow = rules.near_misses and margin <= rules.near_miss_dodge
            hits = hits - 1 if is_narrow else CLEAR
        hits = table.result(Blast(target.number), hits, DIRECT_HIT)
    else:
        hits = table.result(Hits(target.number), max(0, hits - 1 - margin), burst)
    return Outcome(hits, is_critical, was_high_g)


def _dodge(table: Table, battle: Battle, craft: Craft, is_missile: bool) -> tuple[int, bool]:
    """Its margin, and whether it was made at high G."""
    rules, is_high_g = battle.rules, False
    if craft.is_helpless:
        return _FAILED, False
    if may_pull_high_g(rules, craft):
        plain = dodge_target(Aside(craft.side), battle, craft, is_missile)
        question = WhichDodge(
            craft.number,
            plain,
            plain + rules.high_g_dodge,
            craft.fp,
            rules.sure_success,
            rules.sure_failure,
        )
        is_high_g = whether(table, craft.side, question, flying.pulls_high_g(craft), False)
    target = dodge_target(table, battle, craft, is_missile)
    target += table.modifier("high G", is_high_g * rules.high_g_dodge)
    roll = roll_for(table, rules, craft, Check.DODGE, target)
    craft.has_dodged, craft.is_jinking = True, False
    return _FLAWLESS if roll.is_critical_success else max(_FAILED, roll.margin), is_high_g


def strike(table: Table, battle: Battle, striker: Craft, target: Craft, how: Maneuver) -> None:
    """Force or Ram."""
    rules = battle.rules
    table.tell(Strikes(striker.number, target.number, how))
    skill = table.modifier("Piloting", striker.pilot.piloting)
    is_hit, was_high_g = roll_for(table, rules, striker, Check.STRIKE, skill).is_made, False
    if is_hit:
        margin, was_high_g = _dodge(table, battle, target, False)
        is_hit = margin == _FAILED
    if table.result(Hits(target.number), int(is_hit), 1):
        speed = abs(move_of(rules, striker) - move_of(rules, target))
        speed = max(speed, rules.least_closing_speed)
        for craft, other in ((target, striker), (striker, target)):
            if how == Maneuver.RAM:
                craft.was_gunned = False
                take_hits(
                    table, rules, craft, _collision(rules, other, speed), 1, 1, Critical.NOTHING
                )
            if craft.is_flying and (how == Maneuver.RAM or craft.number == target.number):
                keep_control(table, rules, craft)
    else:
        table.tell(NotHit(target.number))
    if was_high_g and not target.is_in_pieces:
        endure_high_g(table, rules, target)


def _collision(rules: Rules, craft: Craft, speed: int) -> Damage:
    dice = max(1, craft.frame.hp * speed // rules.collision_divisor)
    if dice <= _MOST_COLLISION_DICE:
        return Damage(dice, 0, 1, 1, CRUSHING, False)
    return Damage(6, 0, (dice + 3) // 6, 1, CRUSHING, False)
