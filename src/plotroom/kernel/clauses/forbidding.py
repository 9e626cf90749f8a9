"""Clauses on a question, which forbid some of its options. One always remains."""

from plotroom.kernel.clauses.effects import applies, is_hooked, note, worked_out
from plotroom.kernel.clauses.events import ClauseForbids
from plotroom.kernel.clauses.reading import reckon
from plotroom.kernel.clauses.scope import Scope, fact, unit_to_name
from plotroom.kernel.expressions.code import is_true
from plotroom.kernel.house import Clause, Slot, Upshot
from plotroom.kernel.orders.obedience import is_among
from plotroom.kernel.orders.records import Options
from plotroom.kernel.records import Roster
from plotroom.kernel.vocabulary import means

MOST_AMOUNTS_TRIED = 10_000  # from either end of a range


def may_forbid(scope: Scope, kind: int, side: int) -> bool:
    """Whether the open question's options are worth listing."""
    for clause in scope.house.statutes.clauses:
        is_ours = is_hooked(scope.house, clause, kind, side, side)
        if is_ours and (len(clause.when) == 0 or reckon(scope, clause.when) != 0):
            return True
    return False


def sift_options(scope: Scope, kind: int, side: int, doctrine: int) -> int:
    """Take the forbidden out of those `offered`. Return doctrine's pick, or the next one left."""
    house, offered = scope.house, scope.house.offered
    for clause in house.statutes.clauses:
        if len(offered) < 2 or not is_hooked(house, clause, kind, side, side):
            continue
        if not applies(scope, clause):
            continue
        kept, place = 0, 0
        for option in offered:
            place = kept if option == doctrine else place
            if not forbids(scope, clause, option):
                offered[kept] = option
                kept += 1
        if kept == 0:
            offered[0], kept, place = doctrine, 1, 0
        tell_of(scope, clause, len(offered) - kept)
        offered.truncate(kept)
        if place == kept or offered[place] != doctrine:
            doctrine = next_best(offered, place, clause.hook.named)
    return doctrine


def next_best(offered: Roster, place: int, named: tuple[int, ...]) -> int:
    """A special option, such as holding fire, is the last resort."""
    for later in range(len(offered)):
        option = offered[(place + later) % len(offered)]
        if not is_among(named, option):
            return option
    return offered[0]


def sift_amounts(
    scope: Scope, kind: int, side: int, least: int, most: int, doctrine: int
) -> tuple[int, int, int]:
    """A range has no gaps, so it only loses its ends."""
    for clause in scope.house.statutes.clauses:
        if least == most or not is_hooked(scope.house, clause, kind, side, side):
            continue
        if not applies(scope, clause):
            continue
        low, high = least, most
        while low <= min(most, least + MOST_AMOUNTS_TRIED) and forbids(scope, clause, low):
            low += 1
        while high > max(low, most - MOST_AMOUNTS_TRIED) and forbids(scope, clause, high):
            high -= 1
        if low > most:
            low = high = doctrine
        tell_of(scope, clause, most - least - (high - low))
        least, most, doctrine = low, high, min(max(doctrine, low), high)
    return least, most, doctrine


def forbids(scope: Scope, clause: Clause, option: int) -> bool:
    facts, hook = scope.house.facts, clause.hook
    choice, unit, place = means(choice=option)
    if is_among(hook.named, option):
        choice = option
    elif hook.options == Options.PACKED:
        choice, unit, place = scope.sight.parts_of(hook.kind, facts, option)
    elif hook.options == Options.UNITS:
        unit = option
    elif hook.options == Options.PLACES:
        place = option
    facts[Slot.OPTION], facts[Slot.OPTION_UNIT] = float(choice), float(unit)
    facts[Slot.OPTION_PLACE] = float(place)
    return is_true(worked_out(scope, clause, clause.forbid))


def tell_of(scope: Scope, clause: Clause, options: int) -> None:
    if options:
        side = fact(scope.house, Slot.SIDE)
        scope.table.tell(ClauseForbids(unit_to_name(scope), side, clause.name, options), side)
        note(scope, clause, Upshot.USED)
