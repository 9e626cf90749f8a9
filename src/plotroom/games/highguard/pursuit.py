"""The pursuit step. Runners who are caught, and their pursuers, leave to fight a chase."""

from plotroom.games.highguard.doctrine import tactics
from plotroom.games.highguard.events.movement import ChaseBegins, Pursues, Runs
from plotroom.games.highguard.legality import may_pursue
from plotroom.games.highguard.muster import rebuild_rosters
from plotroom.games.highguard.questions import WhetherToPursue
from plotroom.games.highguard.records import Battle, Fleet, Range, Station, Unit, enemy_of
from plotroom.kernel.table import Table, whether

NO_PACE = -(2**31)


def pursue(table: Table, battle: Battle) -> None:
    has_run = False
    for fleet in battle.fleets:
        slowest = NO_PACE
        for number in fleet.present:
            unit = battle.units[number]
            if is_running(unit):
                pace = running_agility(battle, fleet, unit)
                slowest = pace if slowest == NO_PACE else min(slowest, pace)
        if slowest != NO_PACE:
            has_run = True
            run(table, battle, fleet, give_chase(table, battle, enemy_of(battle, fleet), slowest))
    if has_run:
        rebuild_rosters(table, battle)


def is_running(unit: Unit) -> bool:
    return unit.is_running and unit.can_accelerate


def running_agility(battle: Battle, fleet: Fleet, unit: Unit) -> int:
    is_screened = unit.station == Station.RESERVE and not fleet.is_line_broken
    return unit.agility + (battle.rules.break_off.reserve_bonus if is_screened else 0)


def give_chase(table: Table, battle: Battle, fleet: Fleet, slowest_runner: int) -> int:
    """Return the agility of the fastest pursuer."""
    fastest = NO_PACE
    pick = tactics.pursues(battle, fleet, slowest_runner)
    for number in fleet.present:
        unit = battle.units[number]
        question = WhetherToPursue(number, unit.agility)
        if may_pursue(unit, slowest_runner) and whether(table, fleet.side, question, pick):
            unit.station = Station.IN_CHASE
            fastest = max(fastest, unit.agility)
            table.tell(Pursues(number, unit.agility))
    return fastest


def run(table: Table, battle: Battle, fleet: Fleet, fastest_pursuer: int) -> None:
    for number in fleet.present:
        unit = battle.units[number]
        if is_running(unit):
            pace = running_agility(battle, fleet, unit)
            unit.has_run = True
            unit.station = Station.IN_CHASE if pace <= fastest_pursuer else Station.ESCAPED
            table.tell(Runs(number, pace, pace <= fastest_pursuer))


def is_chase_waiting(battle: Battle) -> bool:
    for unit in battle.units:
        if unit.station == Station.IN_CHASE and not unit.is_destroyed:
            return True
    return False


def begin_chase(table: Table, battle: Battle) -> None:
    """The action that they left is decided, so the table is theirs."""
    count = 0
    for unit in battle.units:
        if unit.is_present or unit.station == Station.ADRIFT:
            unit.station = Station.LEFT_BEHIND
        elif unit.station == Station.IN_CHASE:
            unit.station = Station.LINE
            count += 1
    battle.range = Range.LONG
    for fleet in battle.fleets:
        fleet.rounds_disarmed = fleet.best_firepower = 0
    table.tell(ChaseBegins(count))
    rebuild_rosters(table, battle)
