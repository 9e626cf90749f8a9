"""From damage to injury, and the HT rolls that a craft makes as it comes apart."""

from plotroom.games.dogfight.events.combat import CatchesFire, Damaged, Leaves, Slowed
from plotroom.games.dogfight.events.throws import Check, DamageRoll, Injury
from plotroom.games.dogfight.options import (
    HIGHEST_ROLL,
    LOWEST_ROLL,
    WOUNDING_UNIT,
    Critical,
    MajorWound,
    Rules,
    Warhead,
    WoundEffect,
)
from plotroom.games.dogfight.ratings import PIERCING, Damage, Fragility, Weapon, armor_against
from plotroom.games.dogfight.records import Craft, Status
from plotroom.games.dogfight.rolls import Roll, roll_for
from plotroom.games.dogfight.target_numbers import update_speed
from plotroom.kernel.table import Table


def critical_for(rules: Rules, roll: int) -> Critical:
    return rules.critical_table[min(max(roll, LOWEST_ROLL), HIGHEST_ROLL) - LOWEST_ROLL]


def fatal_injury(rules: Rules, hp: int) -> int:
    """What destroys a craft of that HP without a roll."""
    return (1 + rules.destroyed_at) * hp


def damage_of(rules: Rules, weapon: Weapon) -> Damage:
    if weapon.missile and rules.warhead == Warhead.FRAGMENTS:
        return Damage(rules.fragment_dice, rules.fragment_adds, 1, 1, PIERCING, False)
    return weapon.damage


def _injury(rules: Rules, damage: Damage, amount: int, dr: int) -> int:
    """Whatever gets through does at least 1."""
    if amount <= dr:
        return 0
    return max(1, (amount - dr) * rules.wounding[damage.type] // WOUNDING_UNIT)


def range_divisor(rules: Rules, weapon: Weapon, band: int) -> int:
    """A gun does less damage from its half-damage range."""
    is_far = not weapon.missile and rules.band_yards[band] >= weapon.half_range
    return rules.half_range_divisor if is_far else 1


def mean_injury(rules: Rules, damage: Damage, craft: Craft, part: int) -> int:
    amount = (7 * damage.dice // 2 + damage.adds) * damage.times // part
    return _injury(rules, damage, amount, armor_against(damage, craft.frame.dr))


def roll_injury(
    table: Table, rules: Rules, craft: Craft, damage: Damage, part: int, critical: Critical
) -> int:
    """One hit, at one `part` of full strength."""
    if critical == Critical.MAXIMUM_DAMAGE:
        amount = 6 * damage.dice + damage.adds
    else:
        adds = table.modifier("damage", damage.adds)
        amount = table.roll(1 - craft.side, DamageRoll(craft.number), damage.dice, 6, adds)
    times = 3 if critical == Critical.TRIPLE_DAMAGE else 1 + (critical == Critical.DOUBLE_DAMAGE)
    amount = max(0, amount) * damage.times * times // part
    dr = armor_against(damage, craft.frame.dr) // (2 if critical == Critical.HALF_DR else 1)
    injury = _injury(rules, damage, amount, dr)
    most = max(injury, 2 * fatal_injury(rules, craft.frame.hp))
    return table.result(Injury(craft.number, amount, dr), injury, most)


def is_major(rules: Rules, craft: Craft, injury: int) -> bool:
    return rules.major_wound_divisor * injury > craft.frame.hp


def take_hits(
    table: Table,
    rules: Rules,
    craft: Craft,
    damage: Damage,
    hits: int,
    part: int,
    critical: Critical,
) -> None:
    """Only the first hit of a burst is the critical one."""
    total, is_burst = 0, rules.major_wound == MajorWound.BURST
    for _ in range(hits):
        injury = roll_injury(table, rules, craft, damage, part, critical)
        total += injury
        injure(table, rules, craft, injury)
        craft.is_shock_doubled |= injury > 0 and critical == Critical.DOUBLE_SHOCK
        is_grave = injury > 0 and critical == Critical.MAJOR_WOUND
        if is_grave or (is_major(rules, craft, injury) and not is_burst):
            _suffer_major_wound(table, rules, craft, damage)
        is_kindling = damage.is_incendiary and craft.frame.fragility == Fragility.COMBUSTIBLE
        if is_kindling and injury >= rules.sure_ignition:
            _ignite(table, craft)
        if not craft.is_flying:
            return
        critical = Critical.NOTHING
    if is_burst and is_major(rules, craft, total):
        _suffer_major_wound(table, rules, craft, damage)


def injure(table: Table, rules: Rules, craft: Craft, injury: int) -> None:
    """Each full multiple of its HP below 0 calls for a roll against destruction."""
    if not injury:
        return
    full = craft.frame.hp
    passed = max(1, craft.injury // full)
    craft.injury = min(craft.injury + injury, fatal_injury(rules, full))
    craft.fresh_injury += injury
    update_speed(rules, craft)
    table.tell(Damaged(craft.number, injury, craft.hp, full))
    if craft.injury >= fatal_injury(rules, full):
        put_out(table, craft, Status.DESTROYED)
    for _ in range(passed, craft.injury // full):
        if craft.is_in_pieces:
            return
        roll = _roll_ht(table, rules, craft, Check.DESTRUCTION, 0)
        if not roll.is_made:
            is_volatile = craft.frame.fragility == Fragility.EXPLOSIVE
            is_volatile &= -roll.margin >= rules.explosive_margin
            explodes = is_volatile or _blows_up(craft, roll)
            put_out(table, craft, Status.EXPLODED if explodes else Status.DESTROYED)


def _suffer_major_wound(table: Table, rules: Rules, craft: Craft, damage: Damage) -> None:
    if craft.is_in_pieces:
        return
    fragility, roll = craft.frame.fragility, _roll_ht(table, rules, craft, Check.MAJOR_WOUND, 0)
    if roll.is_critical_failure and fragility == Fragility.EXPLOSIVE:
        put_out(table, craft, Status.EXPLODED)
        return
    if not roll.is_made and rules.major_wound_effect == WoundEffect.DISABLES:
        put_out(table, craft, Status.DISABLED)
    elif not (roll.is_made or craft.is_slowed):
        craft.is_slowed = True
        update_speed(rules, craft)
        table.tell(Slowed(craft.number))
    is_flammable = fragility >= Fragility.FLAMMABLE
    may_burn = is_flammable or (fragility == Fragility.COMBUSTIBLE and damage.is_incendiary)
    if may_burn and not craft.is_burning:
        heat = rules.incendiary if is_flammable and damage.is_incendiary else 0
        if not _roll_ht(table, rules, craft, Check.FIRE, heat).is_made:
            _ignite(table, craft)


def hold_together(table: Table, rules: Rules, craft: Craft) -> None:
    """The roll that a craft at 0 HP or less makes every round."""
    roll = _roll_ht(table, rules, craft, Check.HOLDING_TOGETHER, -(-craft.hp // craft.frame.hp))
    if not roll.is_made:
        put_out(table, craft, Status.EXPLODED if _blows_up(craft, roll) else Status.DISABLED)


def _roll_ht(table: Table, rules: Rules, craft: Craft, test: Check, penalty: int) -> Roll:
    cause = "incendiary" if test == Check.FIRE else "damage"
    target = table.modifier("HT", craft.frame.ht) + table.modifier(cause, penalty)
    return roll_for(table, rules, craft, test, target)


def _blows_up(craft: Craft, roll: Roll) -> bool:
    is_flammable = craft.frame.fragility >= Fragility.FLAMMABLE
    return is_flammable and craft.is_burning and roll.is_critical_failure


def _ignite(table: Table, craft: Craft) -> None:
    if not (craft.is_burning or craft.is_in_pieces):
        craft.is_burning = True
        table.tell(CatchesFire(craft.number))


def put_out(table: Table, craft: Craft, status: Status) -> None:
    """Take a craft out of the fight, unless worse has already happened to it."""
    if status > craft.status:
        craft.status = status
        table.tell(Leaves(craft.number, status))
