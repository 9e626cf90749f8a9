"""The maneuvers phase: the quarry declares and then the pursuer, or both choose blind."""

from plotroom.games.dogfight.doctrine import flying
from plotroom.games.dogfight.events.flight import Declares
from plotroom.games.dogfight.events.throws import WhoIsQuicker
from plotroom.games.dogfight.legality import may_fly, may_pull_high_g, most_risk
from plotroom.games.dogfight.muster import withdraw
from plotroom.games.dogfight.options import HighGStunt, Initiative
from plotroom.games.dogfight.questions import WhatRisk, WhetherHighGStunt, WhichManeuver
from plotroom.games.dogfight.records import (
    Battle,
    Flight,
    Goal,
    Maneuver,
    Status,
    enemy_of,
    flight_of,
    leader_of,
)
from plotroom.games.dogfight.target_numbers import Aside, is_firing_maneuver, is_stunt, stunt_target
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table, whether

_MANEUVERS = tuple(Maneuver)


def declare_maneuvers(table: Table, battle: Battle) -> None:
    upper_hand = who_has_the_upper_hand(battle)
    for turn in range(2):
        flight = flight_of(battle, 1 - turn if upper_hand == 0 else turn)
        choose_maneuver(table, battle, flight)
        flight.is_sealed = upper_hand == NOBODY
        if not flight.is_sealed:
            _declare(table, battle, flight)
        if flight.maneuver == Maneuver.STOP:
            _stop(table, battle, flight)
            return
    for flight in battle.flights:
        if flight.is_sealed:
            _declare(table, battle, flight)
    battle.acts_first = _first_to_fire(table, battle) if upper_hand == NOBODY else upper_hand


def who_has_the_upper_hand(battle: Battle) -> int:
    """The side that declares second and acts first, if there is one."""
    if battle.pursuer != NOBODY or battle.rules.initiative == Initiative.BLIND:
        return battle.pursuer
    first, second = leader_of(battle, battle.first), leader_of(battle, battle.second)
    if first.pilot.basic_speed == second.pilot.basic_speed:
        return NOBODY
    return 0 if first.pilot.basic_speed > second.pilot.basic_speed else 1


def choose_maneuver(table: Table, battle: Battle, flight: Flight) -> None:
    flight.risk, flight.is_high_g = 0, False
    question = WhichManeuver(flight.flying[0])
    if table.asking(flight.side, question):
        for maneuver in _MANEUVERS:
            if may_fly(battle, flight, maneuver):
                table.offer(maneuver)
    flight.maneuver = table.choose(flight.side, question, flying.maneuver(battle, flight))
    if is_stunt(flight.maneuver):
        _choose_stunt(table, battle, flight)


def _choose_stunt(table: Table, battle: Battle, flight: Flight) -> None:
    rules, side, leader = battle.rules, flight.side, leader_of(battle, flight)
    step, skill = rules.risk_per_bonus, stunt_target(Aside(side), rules, leader, 0, False)
    question = WhatRisk(leader.number, skill, step, rules.sure_success, rules.sure_failure)
    if table.asking(side, question):
        for risk in range(step, most_risk(rules, leader) + 1, step):
            table.offer(risk)
    flight.risk = table.choose(side, question, flying.risk(battle, flight))
    if rules.high_g_stunt != HighGStunt.OFF and may_pull_high_g(rules, leader):
        is_fresh = flying.pulls_high_g(leader)
        flight.is_high_g = whether(table, side, WhetherHighGStunt(leader.number), is_fresh, False)


def _declare(table: Table, battle: Battle, flight: Flight) -> None:
    flight.is_sealed, flight.has_declared = False, True
    leader, wingmen = flight.flying[0], len(flight.flying) - 1
    table.tell(Declares(leader, wingmen, flight.maneuver, flight.risk, flight.is_high_g))


def _stop(table: Table, battle: Battle, flight: Flight) -> None:
    """A quarry gives up. A pursuer breaks off, and lets the quarry go."""
    enemy, is_pursuer = enemy_of(battle, flight), battle.pursuer == flight.side
    withdraw(table, battle, flight, Status.ESCAPED if is_pursuer else Status.SURRENDERED)
    if is_pursuer and (battle.rules.stop_draws or enemy.goal == Goal.ESCAPE):
        withdraw(table, battle, enemy, Status.ESCAPED)


def _first_to_fire(table: Table, battle: Battle) -> int:
    """Whoever attacks acts first. If both do, a die decides."""
    first, second = battle.flights
    if is_firing_maneuver(first.maneuver) and is_firing_maneuver(second.maneuver):
        return int(table.roll(0, WhoIsQuicker(first.flying[0], second.flying[0]), 1) > 3)
    return int(is_firing_maneuver(second.maneuver))
