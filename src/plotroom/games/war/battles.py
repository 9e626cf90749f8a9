"""A battle: fought by the rules of `squadrons` or at the table, and what comes of it."""

from plotroom.games.squadrons.records import Station
from plotroom.games.squadrons.sequence import step
from plotroom.games.war.allegiance import fuel_delay, is_friend
from plotroom.games.war.arena import draw_up, haven_for, opponents
from plotroom.games.war.doctrine.admirals import find_refuge, is_outmatched
from plotroom.games.war.events.field import BattleSeed, Fought, RefusesBattle
from plotroom.games.war.garrisons import scuttle_stranded
from plotroom.games.war.letters import Sighted, Toll
from plotroom.games.war.muster import (
    enemy_strength_at,
    is_at,
    report,
    report_garrison,
    strike_off,
    update_totals,
)
from plotroom.games.war.options import LONGEST_JUMP
from plotroom.games.war.post import send_news
from plotroom.games.war.questions import HowDamaged, WhetherAtTheTable, WhoHoldsTheField
from plotroom.games.war.records import Fleet, Mission, War
from plotroom.games.war.signals import stand_by, warn_of
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table, whether
from plotroom.kernel.view import REFEREE

SEEDS = 999_999_999


def find_contacts(table: Table, war: War) -> None:
    for number in war.afloat:
        fleet = war.fleets[number]
        world, there = fleet.listed_at, war.worlds[fleet.listed_at]
        has_company = fleet.next != NOBODY or there.garrison != NOBODY
        if there.fleets == number and has_company and opponents(war, world)[1] != NOBODY:
            if war.rules.admirals.may_refuse_battle:
                refuse_battle(table, war, world)
            if opponents(war, world)[1] != NOBODY:
                war.contacts.append(world)


def refuse_battle(table: Table, war: War, world: int) -> None:
    """Those who were there first, with full tanks, need not stay to be beaten."""
    for fleet in chain(war.fleets, war.worlds[world].fleets):
        is_ready = is_at(fleet, world) and fleet.weeks_still > 0 and not fleet.delay
        can_go = is_ready and haven_for(war, fleet.side, world) <= fleet.muster.jump
        if can_go and is_outmatched(war, fleet, enemy_strength_at(war, fleet.side, world)):
            table.tell(RefusesBattle(fleet.number, world), to=REFEREE)
            warn_of(war, fleet, world)
            flee(war, fleet)


def fight_next(table: Table, war: War) -> None:
    """Where three camps meet, the winner of the first battle fights the next."""
    world = war.contacts[len(war.contacts) - 1]
    defender, attacker = opponents(war, world)
    if attacker != NOBODY:
        fight(table, war, world, defender, attacker)
    if opponents(war, world)[1] == NOBODY:
        war.contacts.pop()


def fight(table: Table, war: War, world: int, defender: int, attacker: int) -> None:
    """An attacker who has not won must leave."""
    draw_up(war, world, defender, attacker)
    battle = war.arena.battle
    defending, attacking = len(battle.first.present), len(battle.second.present)
    if is_at_the_table(
        table, war, WhetherAtTheTable(world, defender, defending, attacker, attacking)
    ):
        enter_result(table, war, world, defender, attacker)
        rounds = 0
    else:
        seed = table.roll(REFEREE, BattleSeed(world), 1, SEEDS, to=REFEREE)
        war.arena.dice.restart(seed, 0)
        while not battle.clock.is_over:
            step(war.arena.dice, battle)
        war.arena.dice.dice.position = 0  # a plain word would not fit in search's image of the war
        rounds = battle.clock.round
    is_stormed = battle.clock.winner == battle.second.side
    winner, loser = (attacker, defender) if is_stormed else (defender, attacker)
    keep_damage(war, 1 - is_stormed)
    winner_lost, loser_lost = count_cost(war, world, winner), count_cost(war, world, loser)
    lost = (loser_lost, winner_lost) if is_stormed else (winner_lost, loser_lost)
    victor = NOBODY if battle.clock.winner == NOBODY else winner
    table.tell(
        Fought(
            world, defender, defending, lost[0][0], attacker, attacking, lost[1][0], victor, rounds
        ),
        to=REFEREE,
    )
    send_dispatches(war, world, winner, loser, True, loser_lost[1])
    send_dispatches(war, world, loser, winner, False, winner_lost[1])
    war.worlds[world].has_seen_battle = True
    withdraw(war, world, loser)


def is_at_the_table(table: Table, war: War, question: WhetherAtTheTable) -> bool:
    if not 0 < war.rules.table_battles <= min(question.defending, question.attacking):
        return False
    return whether(table, REFEREE, question, False, False)


def enter_result(table: Table, war: War, world: int, defender: int, attacker: int) -> None:
    """Whatever is left of the loser's fleets has got away."""
    battle = war.arena.battle
    if table.asking(REFEREE, WhoHoldsTheField(world)):
        table.offer(defender)
        table.offer(attacker)
    holder = table.choose(REFEREE, WhoHoldsTheField(world), defender)
    battle.clock.end(0, int(holder == attacker))
    for number in range(len(war.arena.enlisted)):
        squadron = battle.squadrons[number]
        design = war.squadrons[war.arena.enlisted[number]].design
        side, most = attacker if squadron.side else defender, squadron.endurance + 1
        question = HowDamaged(number, design, side, most)
        squadron.damage = table.measure(REFEREE, question, 0, most, squadron.damage)
        squadron.station = Station.ESCAPED if squadron.jump or squadron.is_rider else Station.LINE


def keep_damage(war: War, losers: int) -> None:
    """A loser that could not have jumped out is scuttled."""
    battle = war.arena.battle
    haven = battle.fleets[losers].haven
    for number in range(len(war.arena.enlisted)):
        squadron = battle.squadrons[number]
        is_away = squadron.station in (Station.ESCAPED, Station.ABOARD)
        is_free = is_away or squadron.current_jump >= haven
        is_lost = squadron.side == losers and not is_free
        damage = squadron.endurance + 1 if is_lost else squadron.damage
        war.squadrons[war.arena.enlisted[number]].damage = damage


def count_cost(war: War, world: int, side: int) -> tuple[int, int]:
    """Strike off a camp's dead. Return how many they were, and their worth."""
    there, tolls, dead, worth = war.worlds[world], war.arena.tolls, 0, 0
    if there.garrison != NOBODY and is_friend(war, side, there.holder):
        there.garrison, dead, worth = strike_off(war, there.garrison)
        tolls[there.holder] = worth
        report_garrison(war, world)
    for fleet in chain(war.fleets, there.fleets):
        if is_at(fleet, world) and is_friend(war, side, fleet.side):
            fleet.first, count, lost = strike_off(war, fleet.first)
            dead, worth = dead + count, worth + lost
            tolls[fleet.side] += lost
            fleet.delay = max(fleet.delay, war.rules.admirals.rest_weeks)
            update_totals(war, fleet)
            report(war, fleet)
    return dead, worth


def send_dispatches(
    war: War, world: int, side: int, enemy: int, is_won: bool, destroyed: int
) -> None:
    """To each ally that was there: the cost, its share of the credit, and what is left of the
    enemy's fleets."""
    week, stakes, tolls, engaged = war.clock.round, war.arena.stakes, war.arena.tolls, 0
    for ally in range(len(stakes)):
        engaged += stakes[ally] * is_friend(war, side, ally)
    for ally in range(len(stakes)):
        if not (stakes[ally] and is_friend(war, side, ally)):
            continue
        credit = destroyed * stakes[ally] // engaged
        send_news(war, ally, world, Toll(week, world, enemy, int(is_won), tolls[ally], credit))
        for fleet in chain(war.fleets, war.worlds[world].fleets):
            if fleet.at == world and is_friend(war, enemy, fleet.side):
                news = Sighted(week, world, fleet.side, fleet.number, fleet.muster.strength)
                send_news(war, ally, world, news)


def withdraw(war: War, world: int, side: int) -> None:
    for fleet in chain(war.fleets, war.worlds[world].fleets):
        if is_at(fleet, world) and is_friend(war, side, fleet.side):
            flee(war, fleet)


def flee(war: War, fleet: Fleet) -> None:
    """To the best refuge within its jump, or the nearest, or else to any system at all."""
    scuttle_stranded(war, fleet)
    if not fleet.exists:
        return
    refuge, neighbours = NOBODY, war.systems[fleet.at].neighbours
    for jump in range(fleet.muster.jump, LONGEST_JUMP + 1):
        if refuge == NOBODY:
            refuge = find_refuge(war, fleet.side, fleet.at, fleet.at, jump)
    if refuge == NOBODY:
        refuge = neighbours[0] if len(neighbours) else (fleet.at + 1) % len(war.systems)
    is_friendly = is_friend(war, fleet.side, war.worlds[refuge].holder)
    fleet.at, fleet.weeks_still = refuge, 0
    fuelling = fuel_delay(war, refuge, is_friendly, fleet.muster.squadrons)
    fleet.delay = max(fleet.delay, 1 + fuelling)
    if fleet.mission == Mission.DEPART:
        report(war, fleet)
    else:
        stand_by(war, fleet, refuge)
