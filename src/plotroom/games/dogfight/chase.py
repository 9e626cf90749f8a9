"""The chase phase: the Quick Contest, and what it does to the roles and the range."""

from plotroom.games.dogfight.doctrine import flying
from plotroom.games.dogfight.events.flight import (
    Fluke,
    GetsOnTheTail,
    IsStatic,
    MatchesSpeed,
    RangeChanges,
    ShakesOff,
    StaysOnTheTail,
    WinsContest,
)
from plotroom.games.dogfight.events.throws import Check
from plotroom.games.dogfight.legality import may_escape, nearest_band
from plotroom.games.dogfight.muster import withdraw
from plotroom.games.dogfight.options import (
    BANDS,
    Band,
    ChaseFluke,
    Closest,
    RadarRoll,
    Reverse,
    Roles,
    Tie,
)
from plotroom.games.dogfight.questions import WhichPrize, WhichRange
from plotroom.games.dogfight.records import (
    AWAY,
    Battle,
    Flight,
    Maneuver,
    Prize,
    Status,
    enemy_of,
    flight_of,
    leader_of,
)
from plotroom.games.dogfight.rolls import roll_for
from plotroom.games.dogfight.strain import wipe_out
from plotroom.games.dogfight.target_numbers import chase_target, has_lock, is_static
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def chase(table: Table, battle: Battle) -> None:
    for flight in battle.flights:
        if is_static(battle, flight):
            table.tell(IsStatic(flight.flying[0]))
    rules, lead = battle.rules, contest(table, battle)
    winner = NOBODY if lead == 0 else 0 if lead > 0 else 1
    for flight in battle.flights:
        if not leader_of(battle, flight).is_flying:  # wrecked by its Reverse
            return
    leader = NOBODY if winner == NOBODY else flight_of(battle, winner).flying[0]
    table.tell(WinsContest(leader, abs(lead)))
    for flight in battle.flights:
        if flight.maneuver == Maneuver.HIDE:
            _come_out_of_hiding(table, battle, flight, winner == flight.side)
            return
        if flight.maneuver == Maneuver.REVERSE and rules.reverse == Reverse.ACTION:
            if winner == flight.side and not leader_of(battle, flight).has_close_call:
                take_the_tail(table, battle, flight)
            _set_range(table, battle, nearest_band(battle))
            return
    shifts = 0
    if winner != NOBODY:
        shifts = _win(table, battle, flight_of(battle, winner), abs(lead))
    elif rules.roles == Roles.WINNER and rules.tie != Tie.PREVIOUS:
        battle.first.may_fire = battle.second.may_fire = rules.tie == Tie.BOTH
    if rules.closest == Closest.REBOUND and battle.band < rules.closest_band:
        _set_range(table, battle, int(rules.closest_band))
        return
    for flight in battle.flights:
        if not is_static(battle, flight):
            earned = shifts if flight.side == winner else 0
            _shift(table, battle, flight, earned + is_static(battle, enemy_of(battle, flight)))


def contest(table: Table, battle: Battle) -> int:
    """By how much the first side wins."""
    lead = 0
    for flight in battle.flights:
        margin = _chase_roll(table, battle, flight)
        lead += margin if flight.side == 0 else -margin
    return lead


def _chase_roll(table: Table, battle: Battle, flight: Flight) -> int:
    rules, leader, radar = battle.rules, leader_of(battle, flight), 0
    if _rolls_radar(battle) and has_lock(rules, leader, battle.band):
        skill = table.modifier("Sensors", leader.pilot.sensors)
        is_made = roll_for(table, rules, leader, Check.SENSORS, skill).is_made
        radar = rules.radar_success if is_made else rules.radar_failure
    target = chase_target(table, battle, flight) + table.modifier("radar", radar)
    roll = roll_for(table, rules, leader, Check.CHASE, target)
    if rules.chase_fluke == ChaseFluke.RAW and roll.is_fluke:
        return roll.target - roll.dice
    if roll.is_fluke:
        table.tell(Fluke(leader.number, rules.sure_failure))
    if flight.maneuver == Maneuver.REVERSE and rules.reverse != Reverse.STUNT and not roll.is_made:
        wipe_out(table, rules, leader, roll)
    return roll.margin


def _rolls_radar(battle: Battle) -> bool:
    when = battle.rules.radar_roll
    if when == RadarRoll.BEYOND_VISUAL:
        return battle.band == Band.BEYOND_VISUAL
    return when == RadarRoll.EVERY_ROUND or (
        when == RadarRoll.FIRST_ROUND and battle.clock.round == 1
    )


def take_the_tail(table: Table, battle: Battle, flight: Flight) -> None:
    if battle.pursuer == flight.side:
        table.tell(StaysOnTheTail(flight.flying[0]))
    else:
        table.tell(GetsOnTheTail(flight.flying[0]))
    set_pursuer(battle, flight)


def set_pursuer(battle: Battle, flight: Flight) -> None:
    enemy = enemy_of(battle, flight)
    battle.pursuer, flight.may_fire = flight.side, True
    enemy.may_fire, enemy.has_matched_speed = battle.rules.roles == Roles.FIXED, False


def _win(table: Table, battle: Battle, flight: Flight, margin: int) -> int:
    """Settle the roles. Return the bands by which the winner may move the range."""
    rules, leader = battle.rules, leader_of(battle, flight)
    has_reversed = flight.maneuver == Maneuver.REVERSE
    has_reversed &= leader.has_stunted or rules.reverse != Reverse.STUNT
    margin += has_reversed * rules.reverse_margin
    shifts = min(margin // rules.margin_per_band, rules.most_shifts)
    if rules.roles == Roles.ADVANTAGE:
        return _spend_on_advantage(table, battle, flight, shifts)
    if rules.roles == Roles.WINNER or has_reversed or battle.pursuer == NOBODY:
        take_the_tail(table, battle, flight)
    return shifts


def _spend_on_advantage(table: Table, battle: Battle, flight: Flight, shifts: int) -> int:
    leader, enemy = leader_of(battle, flight), enemy_of(battle, flight)
    if battle.pursuer == enemy.side:
        table.tell(ShakesOff(leader.number))
    if battle.pursuer != flight.side:
        battle.pursuer, enemy.has_matched_speed = NOBODY, False
        flight.may_fire = enemy.may_fire = True
    if not shifts:
        return 0
    has_advantage = battle.pursuer == flight.side
    question = WhichPrize(leader.number)
    if table.asking(flight.side, question):
        table.offer(Prize.RANGE)
        if not has_advantage:
            table.offer(Prize.ADVANTAGE)
        if (has_advantage or shifts > 1) and not flight.has_matched_speed:
            table.offer(Prize.MATCH_SPEED)
    prize = table.choose(flight.side, question, flying.prize(battle, flight))
    if prize == Prize.RANGE:
        return shifts
    take_the_tail(table, battle, flight)
    if prize == Prize.ADVANTAGE:
        return shifts - 1
    flight.has_matched_speed = True
    table.tell(MatchesSpeed(leader.number))
    return 0


def _shift(table: Table, battle: Battle, flight: Flight, shifts: int) -> None:
    if not shifts:
        return
    farthest = battle.band + (0 if flight.maneuver == Maneuver.MOBILITY_PURSUIT else shifts)
    nearest = max(battle.band - shifts, nearest_band(battle))
    may_leave = may_escape(battle, flight, farthest)
    pick_range(table, battle, flight, nearest, min(farthest, BANDS - 1), may_leave)


def _come_out_of_hiding(table: Table, battle: Battle, flight: Flight, has_won: bool) -> None:
    nearest = nearest_band(battle)
    if not has_won:
        _set_range(table, battle, nearest)
        return
    pick_range(table, battle, flight, nearest, max(nearest, int(battle.rules.hide_band)), True)
    if leader_of(battle, flight).is_flying:
        take_the_tail(table, battle, flight)


def pick_range(
    table: Table, battle: Battle, flight: Flight, nearest: int, farthest: int, may_leave: bool
) -> None:
    question = WhichRange(flight.flying[0], battle.band)
    if table.asking(flight.side, question):
        for band in range(nearest, farthest + 1):
            table.offer(band)
        if may_leave:
            table.offer(AWAY)
    pick = flying.band(battle, flight, nearest, farthest, may_leave)
    band = table.choose(flight.side, question, pick)
    if band == AWAY:
        withdraw(table, battle, flight, Status.ESCAPED)
    else:
        _set_range(table, battle, band)


def _set_range(table: Table, battle: Battle, band: int) -> None:
    table.tell(RangeChanges(band, battle.band))
    battle.band = band
