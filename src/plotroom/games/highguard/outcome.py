"""When an action is decided, and who has won."""

from plotroom.games.highguard.condition import can_be_restored, is_short_of_shots
from plotroom.games.highguard.legality import can_jump
from plotroom.games.highguard.records import Battle, Ending, Fleet, Station, Unit
from plotroom.kernel.records import NOBODY


def is_time_up(battle: Battle) -> bool:
    is_stalemate = battle.quiet_rounds >= battle.rules.stalemate_rounds
    return is_stalemate or battle.clock.round >= battle.clock.last_round


def is_decided(battle: Battle) -> bool:
    return is_beaten(battle, battle.first) or is_beaten(battle, battle.second)


def is_beaten(battle: Battle, fleet: Fleet) -> bool:
    """A fleet that cannot fire has a little longer in which to rearm, or to start to leave."""
    if fleet.firepower:
        return False
    for number in fleet.present:
        unit = battle.units[number]
        if is_holding_out(fleet, unit) or unit.jump_charge:
            return False
        if fleet.rounds_disarmed <= battle.rules.rounds_to_recover and has_hope(
            battle, fleet, unit
        ):
            return False
    return True


def is_holding_out(fleet: Fleet, unit: Unit) -> bool:
    return unit.design.is_objective or (fleet.wins_on_time and unit.can_maneuver)


def has_hope(battle: Battle, fleet: Fleet, unit: Unit) -> bool:
    can_leave = unit.can_maneuver or can_jump(battle.rules, fleet, unit)
    return can_leave or is_short_of_shots(unit) or can_be_restored(battle.rules, unit)


def is_on_the_field(unit: Unit) -> bool:
    is_away = unit.has_left or unit.station == Station.CAPTURED or unit.station == Station.ABOARD
    return not (is_away or unit.is_destroyed)


def holds_the_field(battle: Battle, fleet: Fleet) -> bool:
    """Whether it has a unit that can fire, and has neither run away nor been shut in a hulk."""
    for number in fleet.units:
        unit = battle.units[number]
        hull = battle.units[unit.carrier] if unit.station == Station.ABOARD else unit
        is_abandoned = hull.is_disabled and not hull.is_present
        is_there = is_on_the_field(hull) and not (hull.has_run or is_abandoned)
        if is_there and (unit.is_armed or is_holding_out(fleet, unit)):
            return True
    return False


def give_verdict(battle: Battle) -> None:
    clock, first, second = battle.clock, battle.first, battle.second
    first_holds, second_holds = holds_the_field(battle, first), holds_the_field(battle, second)
    if first.has_lost_objective != second.has_lost_objective:
        clock.end(Ending.OBJECTIVE_DESTROYED, int(first.has_lost_objective))
    elif first_holds != second_holds:
        loser = second if first_holds else first
        ending = Ending.ENEMY_WITHDREW if has_withdrawn(battle, loser) else Ending.ENEMY_DISABLED
        clock.end(ending, 1 - loser.side)
    elif not first_holds:
        clock.end(Ending.NOBODY_LEFT, NOBODY)
    elif first.wins_on_time or second.wins_on_time:
        clock.end(Ending.HELD_OUT, int(second.wins_on_time))
    else:
        clock.end(
            Ending.STALEMATE if clock.round < clock.last_round else Ending.ROUND_LIMIT, NOBODY
        )


def has_withdrawn(battle: Battle, fleet: Fleet) -> bool:
    for number in fleet.units:
        unit = battle.units[number]
        if unit.best_firepower and (unit.has_left or (unit.has_run and unit.is_armed)):
            return True
    return False
