"""Will, and what comes of losing it: secession, risings and armistice."""

from plotroom.games.war.allegiance import (
    camp_of,
    has_enemy,
    heir_of,
    is_occupied,
    is_remote,
    is_weary,
)
from plotroom.games.war.events.field import Rises, RisingRoll, Secedes, SecessionRoll
from plotroom.games.war.events.government import Reckoning, Relocates, Upset, UpsetRoll
from plotroom.games.war.events.politics import Stops
from plotroom.games.war.muster import report
from plotroom.games.war.navigation import measure_lags
from plotroom.games.war.options import FULL_WILL, YEAR
from plotroom.games.war.records import Faction, Ledger, Status, War
from plotroom.games.war.sieges import hand_over, is_notable, is_restive
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table
from plotroom.kernel.view import REFEREE

ANNAL = 4  # numbers a quarter


def reckon_will(table: Table, war: War, faction: Faction) -> None:
    """Events count once the news of them has come."""
    before = faction.will
    if has_enemy(war, faction.side):
        change = weigh_quarter(war, faction) + throw_for_upset(table, war, faction)
        faction.will = min(max(before + change, 0.0), float(FULL_WILL))
    else:
        recovered = min(
            before + war.rules.will.recovery, war.rules.will.usual(faction.charter.aggressiveness)
        )
        faction.will = max(before, recovered)
        faction.drains.peace += faction.will - before
    clear_ledger(faction.quarter)
    note_annals(faction)
    ends_a_year = war.clock.round % YEAR == 0
    change = faction.will - before
    news = Reckoning(
        faction.side, faction.will, change, faction.navy, len(faction.realm), ends_a_year
    )
    table.tell(news, to=faction.side)


def note_annals(faction: Faction) -> None:
    for number in (faction.navy, round(faction.income), round(faction.will), len(faction.realm)):
        faction.annals.append(number)


def weigh_quarter(war: War, faction: Faction) -> float:
    rules, quarter, drains = war.rules.will, faction.quarter, faction.drains
    navy, income = max(faction.prewar_navy, 1), max(faction.prewar_income, 1.0)
    triumphs = min(rules.fleet_destroyed * quarter.destroyed / navy, rules.most_for_destroying)
    battles = triumphs - rules.fleet_lost * quarter.lost / navy
    worlds = (
        rules.income_won * quarter.income_won - rules.income_lost * quarter.income_lost
    ) / income
    worlds -= rules.capital_lost * quarter.capitals_lost
    drains.weariness -= rules.weariness
    drains.battles += battles
    drains.worlds += worlds
    return battles + worlds - rules.weariness


def clear_ledger(quarter: Ledger) -> None:
    quarter.lost = quarter.destroyed = quarter.capitals_lost = 0
    quarter.income_lost = quarter.income_won = 0.0


def throw_for_upset(table: Table, war: War, faction: Faction) -> float:
    """The best admiral is lost, or the largest fleet that has a worse one gains a new one."""
    rules, side = war.rules.upsets, faction.side
    score = table.roll(side, UpsetRoll(side), 2, to=side)
    if rules.disaster < score < rules.triumph:
        return 0.0
    is_triumph, chosen, best = score >= rules.triumph, NOBODY, 0
    table.tell(Upset(side, is_triumph), to=side)
    for place in range(faction.charter.fleets):
        fleet = war.fleets[faction.charter.first_fleet + place]
        claim = (
            fleet.muster.value * (fleet.tactics < rules.tactics) if is_triumph else fleet.tactics
        )
        if fleet.exists and claim > best:
            chosen, best = fleet.number, claim
    if chosen != NOBODY:
        war.fleets[chosen].tactics = rules.tactics if is_triumph else 0
        report(war, war.fleets[chosen])
    change = rules.will if is_triumph else -rules.will
    faction.drains.upsets += change
    return change


def check_for_unrest(table: Table, war: War) -> None:
    """Those with no squadron to overawe them."""
    for number in range(len(war.worlds)):
        world = war.worlds[number]
        is_unguarded = world.garrison == NOBODY and world.fleets == NOBODY
        if is_unguarded and camp_of(war, world.holder) != NOBODY:
            check_world(table, war, number, war.factions[world.holder])


def check_world(table: Table, war: War, world: int, faction: Faction) -> None:
    """A conquered world may rise while its own side fights on. A remote one may secede."""
    if war.natives[world] == faction.side and not is_weary(war, faction):
        return
    native, notable = heir_of(war, war.natives[world]), is_notable(war, world)
    if is_restive(war, world) and (native == NOBODY or camp_of(war, native) != NOBODY):
        if passes(table, RisingRoll(world), war.rules.siege.rising_needs):
            table.tell(Rises(world, faction.side, notable), to=REFEREE)
            hand_over(war, world, native)
        return
    may_secede = is_weary(war, faction) and is_remote(war, faction, world)
    if may_secede and passes(table, SecessionRoll(world), war.rules.will.secession_needs):
        table.tell(Secedes(world, faction.side, notable), to=REFEREE)
        hand_over(war, world, NOBODY)


def passes(table: Table, purpose: tuple[int], needs: int) -> bool:
    return needs <= 6 and table.roll(REFEREE, purpose, 1, needs=needs, to=REFEREE) >= needs


def see_to_capital(table: Table, war: War, faction: Faction) -> None:
    """A government that has lost its capital flees to its richest world, or falls."""
    old, side = faction.capital, faction.side
    if faction.holders[old] == side:
        return
    new = richest_world(war, faction)
    if new == NOBODY:
        stop(table, war, faction, Status.CONQUERED, NOBODY)
        return
    faction.capital = new
    faction.quarter.capitals_lost += 1
    measure_lags(war, faction)
    table.tell(Relocates(side, old, new), to=side)


def richest_world(war: War, faction: Faction) -> int:
    """Of its own nation's, if it has any left."""
    for world in faction.realm:
        if not is_occupied(war, world, faction.side):
            return world
    return faction.realm[0] if len(faction.realm) else NOBODY


def stop(table: Table, war: War, faction: Faction, status: Status, heir: int) -> None:
    """It leaves the war on the lines as they stand, and everyone hears of that at once."""
    standing, drains = war.standings[faction.side], faction.drains
    standing.status, standing.camp = status, NOBODY
    standing.since, standing.heir = war.clock.round, heir
    costs = standing.drains
    costs.weariness, costs.battles = drains.weariness, drains.battles
    costs.worlds, costs.upsets = drains.worlds, drains.upsets
    costs.usurping, costs.peace = drains.usurping, drains.peace
    table.tell(why_it_stopped(war, faction.side))


def why_it_stopped(war: War, side: int) -> Stops:
    known, will = war.standings[side], war.standings[side].drains
    causes = (will.weariness, will.battles, will.worlds, will.upsets, will.usurping, will.peace)
    return Stops(side, known.status, known.heir, war.factions[side].charter.will, *causes)
