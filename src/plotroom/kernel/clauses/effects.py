"""What a clause does, once its hook has come up. No clause's work is a hook for another."""

import math

from plotroom.kernel.clauses.events import (
    ClauseDice,
    ClauseFails,
    ClauseSays,
    ClauseSets,
    ClauseValue,
)
from plotroom.kernel.clauses.functions import LARGEST_MODIFIER, MOST_DICE
from plotroom.kernel.clauses.reading import change_to_come, reckon, stat_of
from plotroom.kernel.clauses.scope import Scope, fact, is_fighting, is_known_to_all, unit_to_name
from plotroom.kernel.expressions.code import Code, is_true
from plotroom.kernel.house import (
    UPSHOTS,
    Clause,
    Each,
    End,
    House,
    Moment,
    SeenBy,
    Setting,
    Slot,
    Source,
    Upshot,
)
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE

VALUELESS = -(2**62)
THROWS_A_PHASE, THROWS_A_UNIT = 20_000, 2_000


def concern(house: House, clause: Clause, side: int, unit: int, audience: int) -> None:
    """Make this the clause that is being tried. Without a `side`, it is the unit's."""
    side = house.statutes.owners[unit] if side < 0 <= unit else max(side, NOBODY)
    house.clause, house.audience = int(clause.name), audience
    house.eyes = REFEREE if house.has_no_secrets else audience
    house.facts[Slot.UNIT], house.facts[Slot.SIDE] = float(unit), float(side)
    has_one_enemy = side >= 0 and len(house.statutes.camps) == 2
    house.facts[Slot.ENEMY] = float(1 - side if has_one_enemy else NOBODY)


def is_hooked(house: House, clause: Clause, kind: int, side: int, audience: int) -> bool:
    """Whether it is on the open subject. If so, it is now the clause that is being tried."""
    hook = clause.hook
    if hook.kind != kind:
        return False
    if hook.variant_field != NOBODY and fact(house, hook.variant_field) != hook.variant:
        return False
    unit = NOBODY if hook.unit_field == NOBODY else fact(house, hook.unit_field)
    side = fact(house, hook.side_field) if side < 0 <= hook.side_field else side
    is_real = 0 <= unit < len(house.statutes.owners)
    concern(house, clause, NOBODY if is_real else side, unit if is_real else NOBODY, audience)
    return True


def note(scope: Scope, clause: Clause, upshot: Upshot) -> None:
    house = scope.house
    house.upshots[house.clause * UPSHOTS + upshot] += 1
    if upshot != Upshot.USED:
        to = REFEREE if upshot == Upshot.WITHHELD else house.audience
        scope.table.tell(ClauseFails(clause.name, upshot), to)


def worked_out(scope: Scope, clause: Clause, code: Code) -> float:
    """If it has no value, say why. One about a unit that is not there needs no saying."""
    house = scope.house
    house.is_withheld = house.is_beside_the_point = False
    value = reckon(scope, code)
    if math.isnan(value) and not house.is_beside_the_point:
        note(scope, clause, Upshot.WITHHELD if house.is_withheld else Upshot.NO_VALUE)
    return value


def whole_number(scope: Scope, clause: Clause, code: Code, least: int, most: int) -> int:
    """Rounded down, and kept in range. `VALUELESS` if it has no value."""
    value = worked_out(scope, clause, code)
    if math.isnan(value):
        return VALUELESS
    whole = math.floor(value + 1e-9)
    if not least <= whole <= most:
        note(scope, clause, Upshot.OUT_OF_RANGE)
    return min(max(whole, least), most)


def applies(scope: Scope, clause: Clause) -> bool:
    """If its condition holds, its `roll` is made."""
    scope.house.thrown = scope.house.opposed = 0
    if len(clause.when) and not is_true(worked_out(scope, clause, clause.when)):
        return False
    if len(clause.roll):
        scope.house.facts[Slot.ROLL] = worked_out(scope, clause, clause.roll)
        return not math.isnan(scope.house.facts[Slot.ROLL])
    return True


def on_throw(
    scope: Scope, kind: int, side: int, dice: int, fewest: int, to: int
) -> tuple[int, int]:
    """The number of dice to throw, and what to add to the modifier."""
    house, table, bonus = scope.house, scope.table, 0
    if is_endless(scope, kind, side, to):
        return dice, bonus
    for clause in house.statutes.clauses:
        house.facts[Slot.VALUE] = float(dice)
        if not (is_hooked(house, clause, kind, side, to) and applies(scope, clause)):
            continue
        before = dice, bonus
        if len(clause.value):
            count = whole_number(scope, clause, clause.value, -MOST_DICE, max(dice, MOST_DICE))
            if count != VALUELESS and max(count, fewest) != dice:
                table.tell(ClauseDice(clause.name, dice, max(count, fewest)), to)
                dice = max(count, fewest)
        if len(clause.modifier) and dice:
            least, most = -LARGEST_MODIFIER - bonus, LARGEST_MODIFIER - bonus
            term = whole_number(scope, clause, clause.modifier, least, most)
            bonus += 0 if term == VALUELESS else table.modifier(clause.name, term)
        carry_out(scope, clause, before != (dice, bonus))
    return dice, bonus


def is_endless(scope: Scope, kind: int, side: int, to: int) -> bool:
    """A rule may throw again until it gets a result that a clause has made impossible."""
    house = scope.house
    house.throws += 1
    excess = house.throws - THROWS_A_PHASE - THROWS_A_UNIT * len(house.statutes.owners)
    if excess == 1:
        for clause in house.statutes.clauses:
            if is_hooked(house, clause, kind, side, to):
                note(scope, clause, Upshot.ENDLESS)
    return excess > 0


def on_result(scope: Scope, kind: int, value: int, most: int, to: int) -> int:
    """A result cannot be less than nothing, and the game says how much it can be."""
    house = scope.house
    for clause in house.statutes.clauses:
        house.facts[Slot.VALUE] = float(value)
        if not (is_hooked(house, clause, kind, NOBODY, to) and applies(scope, clause)):
            continue
        before = value
        if len(clause.value):
            amended = whole_number(scope, clause, clause.value, VALUELESS + 1, max(most, value))
            value = value if amended == VALUELESS else max(amended, min(value, 0))
        if value != before:
            scope.table.tell(ClauseValue(clause.name, before, value), to)
        carry_out(scope, clause, value != before)
    return value


def on_event(scope: Scope, kind: int, to: int) -> None:
    for clause in scope.house.statutes.clauses:
        if is_hooked(scope.house, clause, kind, NOBODY, to) and applies(scope, clause):
            carry_out(scope, clause, False)


def on_moment(scope: Scope, moment: int) -> None:
    statutes, scope.house.is_mustered = scope.house.statutes, False
    for clause in statutes.clauses:
        if clause.hook.kind != moment:
            continue
        if clause.each == Each.UNIT:
            for unit in range(len(statutes.owners)):
                if is_fighting(scope, unit):
                    try_at_moment(scope, clause, statutes.owners[unit], unit)
        elif clause.each == Each.SIDE:
            for side in range(len(statutes.camps)):
                try_at_moment(scope, clause, side, NOBODY)
        else:
            try_at_moment(scope, clause, NOBODY, NOBODY)


def try_at_moment(scope: Scope, clause: Clause, side: int, unit: int) -> None:
    """In the open, unless it is about a secret. When the battle is over, there are none."""
    is_over = clause.hook.kind == Moment.BATTLE_END
    is_hidden = unit != NOBODY and not is_known_to_all(scope, unit)
    audience = EVERYONE
    if not is_over and (clause.seen_by != SeenBy.EVERYONE or is_hidden):
        is_lost_sight_of = unit != NOBODY and not scope.sight.is_known(side, unit)
        is_referees = side == NOBODY or is_lost_sight_of or clause.seen_by == SeenBy.REFEREE
        audience = REFEREE if is_referees else side
    concern(scope.house, clause, side, unit, audience)
    scope.house.eyes = REFEREE if is_over else audience
    if applies(scope, clause):
        carry_out(scope, clause, False)


def carry_out(scope: Scope, clause: Clause, is_used: bool) -> None:
    """The effects that any hook allows."""
    house = scope.house
    if clause.saying != NOBODY:
        said = ClauseSays(unit_to_name(scope), fact(house, Slot.SIDE), clause.name, clause.saying)
        scope.table.tell(said, house.audience)
    for setting in clause.settings:
        is_used |= set_stat(scope, clause, setting)
    if clause.end != End.NO:
        is_used |= give_verdict(scope, clause)
    if is_used or clause.saying != NOBODY:
        note(scope, clause, Upshot.USED)


def set_stat(scope: Scope, clause: Clause, setting: Setting) -> bool:
    """Whether that changed it. A secret stat changes in secret."""
    house, subject = scope.house, fact(scope.house, setting.slot)
    if subject < 0:
        return False
    owner = subject if setting.is_of_sides else house.statutes.owners[subject]
    audience, eyes = house.audience, house.eyes
    if setting.seen_by == SeenBy.REFEREE:
        house.audience = house.eyes = REFEREE
    elif setting.seen_by == SeenBy.OWNER and audience == EVERYONE:
        house.audience, house.eyes = owner, owner if eyes == EVERYONE else eyes
    now = stat_of(scope, setting.source, setting.stat, subject)
    is_withheld = math.isnan(now) or would_show(scope, setting, subject, owner)
    if is_withheld:
        note(scope, clause, Upshot.WITHHELD)
    is_changed = not is_withheld and change_stat(scope, clause, setting, subject, int(now))
    house.audience, house.eyes = audience, eyes
    return is_changed


def change_stat(scope: Scope, clause: Clause, setting: Setting, subject: int, before: int) -> bool:
    """One of the game's own takes the change when the phase ends, if its unit is in the fight."""
    house, stat = scope.house, setting.stat
    is_house = setting.source == Source.HOUSE_STAT
    if not (is_house or is_fighting(scope, subject)):
        return False
    after = whole_number(scope, clause, setting.value, setting.least, setting.most)
    if after in (VALUELESS, before):
        return False
    if is_house:
        house.values[stat][subject] = after
    else:
        after = before + put_off(scope, clause, subject, stat, after - before)
    if after != before:
        unit, side = (NOBODY, subject) if setting.is_of_sides else (subject, NOBODY)
        name, is_yes_or_no, is_shown = setting.name, setting.is_yes_or_no, setting.is_shown
        told = ClauseSets(unit, side, clause.name, name, before, after, is_yes_or_no, is_shown)
        scope.table.tell(told, house.audience)
    return after != before


def would_show(scope: Scope, setting: Setting, subject: int, owner: int) -> bool:
    """Whether someone who is not to know of the clause could see the stat change."""
    audience = scope.house.audience
    if audience == EVERYONE or setting.seen_by == SeenBy.REFEREE:
        return False
    if setting.seen_by == SeenBy.OWNER or audience != owner or setting.is_of_sides:
        return audience != owner or setting.seen_by == SeenBy.EVERYONE
    for side in range(len(scope.house.statutes.camps)):
        if side != owner and scope.sight.is_known(side, subject):
            return True
    return False


def put_off(scope: Scope, clause: Clause, unit: int, stat: int, change: int) -> int:
    """Note a change for the end of the phase. Return as much of it as there is room for."""
    changes, earlier = scope.house.changes, change_to_come(scope.house, unit, stat)
    allowed = scope.truth.leeway(unit, stat, earlier + change)
    if allowed != earlier + change:
        note(scope, clause, Upshot.OUT_OF_RANGE)
    for place in range(0, len(changes), 3):
        if changes[place] == unit and changes[place + 1] == stat:
            changes[place + 2] = allowed
            return allowed - earlier
    for number in (unit, stat, allowed):
        changes.append(number)
    return allowed


def give_verdict(scope: Scope, clause: Clause) -> bool:
    """It holds when the phase ends. Verdicts that disagree make a draw."""
    house = scope.house
    side = fact(house, Slot.ENEMY if clause.end == End.LOSE else Slot.SIDE)
    if house.audience != EVERYONE:
        note(scope, clause, Upshot.WITHHELD)
        return False
    winner = NOBODY if clause.end == End.DRAW or side < 0 else house.statutes.camps[side]
    house.winner = winner if house.verdicts == 0 or winner == house.winner else NOBODY
    house.verdicts, house.ended_by = house.verdicts + 1, house.clause
    return True
