"""The two kinds of throw that many rules share: one chance, and many like chances."""

from plotroom.games.invasion.events.throws import TABLE_DIE, Check, Hazard, Successes, Trial, Tries
from plotroom.games.invasion.options import Rules
from plotroom.games.invasion.records import Unit
from plotroom.kernel.table import NO_NUMBER, Table

_MOST_TRIES = 1000  # to one throw; the chance that all fail is then still a float


def passes(table: Table, unit: Unit, hazard: Hazard, sides: int, at_most: int, added: int) -> bool:
    """Whether one die, with `added`, comes to `at_most` or less."""
    purpose = Check(unit.number, hazard, at_most)
    return table.roll(unit.side, purpose, 1, sides, added, NO_NUMBER, unit.audience) <= at_most


def successes(
    table: Table, rules: Rules, unit: Unit, trial: Trial, tries: int, ways: int, out_of: int
) -> int:
    """How many of some tries succeed, each with a chance of `ways` in `out_of`."""
    if tries <= 0 or ways <= 0:
        return 0
    if ways >= out_of:
        return tries
    side = unit.side
    if trial in (Trial.INTERCEPTIONS, Trial.SHOTS_DRAWN, Trial.CRAFT_DOWNED):
        side = 1 - side
    count, left = 0, tries
    while left:
        batch = min(left, _MOST_TRIES) if rules.fire.salvo_table else 1
        purpose = Tries(unit.number, trial, batch, ways, out_of)
        is_plain = batch == 1 and out_of <= TABLE_DIE
        sides = out_of if is_plain else TABLE_DIE
        roll = table.roll(side, purpose, 1, sides, 0, NO_NUMBER, unit.audience)
        count += int(roll <= ways) if is_plain else read_table(batch, ways / out_of, roll)
        left -= batch
    if tries == 1:
        return count
    return table.result(Successes(unit.number, trial), count, tries, unit.audience)


def read_table(tries: int, chance: float, roll: int) -> int:
    """The binomial table: the successes that a d1000 stands for. Low is good, as on every die."""
    share = (min(max(roll, 1), TABLE_DIE) - 0.5) / TABLE_DIE
    if chance > 0.5:
        return tries - _quantile(tries, 1 - chance, share)
    return _quantile(tries, chance, 1 - share)


def _quantile(tries: int, chance: float, share: float) -> int:
    exactly = 1.0
    for _ in range(tries):
        exactly *= 1 - chance
    count, at_most = 0, exactly
    while at_most < share and count < tries:
        exactly *= (tries - count) * chance / ((count + 1) * (1 - chance))
        at_most += exactly
        count += 1
    return count
