"""The sequence of play, and how a fight ends."""

from plotroom.games.dogfight.actions import act
from plotroom.games.dogfight.chase import chase
from plotroom.games.dogfight.contact import make_contact
from plotroom.games.dogfight.maneuvers import declare_maneuvers
from plotroom.games.dogfight.muster import close_ranks
from plotroom.games.dogfight.records import (
    Battle,
    Craft,
    Ending,
    Goal,
    Loss,
    Maneuver,
    Phase,
    Status,
    flight_of,
)
from plotroom.games.dogfight.upkeep import upkeep
from plotroom.kernel.batch import Losses
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Table


def step(table: Table, battle: Battle) -> None:
    clock, phase = battle.clock, battle.clock.phase
    if phase == Phase.CONTACT:
        make_contact(table, battle)
    elif phase == Phase.UPKEEP:
        for flight in battle.flights:
            upkeep(table, battle, flight)
    elif phase == Phase.MANEUVERS:
        declare_maneuvers(table, battle)
    elif phase == Phase.CHASE:
        chase(table, battle)
    else:
        side = battle.acts_first if phase == Phase.PURSUER else 1 - battle.acts_first
        act(table, battle, flight_of(battle, side))
    for flight in battle.flights:
        close_ranks(table, battle, flight)
    if phase == Phase.CHASE:
        _clear_the_round(battle)
        clock.phase = Phase.CONTACT  # where the clock rests, if this round is the last
        end_round(battle)
    else:
        clock.phase += 1
        see_who_holds_the_sky(battle)


def _clear_the_round(battle: Battle) -> None:
    for flight in battle.flights:
        flight.maneuver, flight.risk = Maneuver.MOVE, 0
        flight.has_declared = flight.is_high_g = False
        for number in flight.flying:
            _carry_over(battle.craft[number])


def _carry_over(craft: Craft) -> None:
    if not (craft.has_close_call or craft.is_recovering):
        craft.lost_control_by = 0
    craft.is_recovering, craft.had_dodged = craft.has_close_call, craft.has_dodged
    craft.has_close_call = craft.has_dodged = craft.has_fired = craft.has_stunted = False
    craft.is_helpless = craft.is_surprised = craft.is_shock_doubled = False
    craft.fresh_injury = 0


def see_who_holds_the_sky(battle: Battle) -> None:
    clock, (first, second) = battle.clock, battle.flights
    if not (first.is_gone or second.is_gone):
        return
    for flight in battle.flights:
        has_escaped = flight.is_gone and _has_any(battle, flight.side, Status.ESCAPED)
        if has_escaped and flight.goal == Goal.ESCAPE:
            clock.end(Ending.ESCAPED, flight.side)
            return
    loser = 0 if first.is_gone else 1
    if first.is_gone and second.is_gone:
        has_parted = _has_any(battle, 0, Status.ESCAPED) or _has_any(battle, 1, Status.ESCAPED)
        clock.end(Ending.PARTED if has_parted else Ending.BOTH_LOST, NOBODY)
    elif _has_any(battle, loser, Status.ESCAPED):
        clock.end(Ending.DRIVEN_OFF, 1 - loser)
    elif _has_any(battle, loser, Status.SURRENDERED):
        clock.end(Ending.SURRENDERED, 1 - loser)
    else:
        clock.end(Ending.SHOT_DOWN, 1 - loser)


def _has_any(battle: Battle, side: int, status: Status) -> bool:
    for craft in battle.craft:
        if craft.side == side and craft.status == status:
            return True
    return False


def end_round(battle: Battle) -> None:
    clock = battle.clock
    see_who_holds_the_sky(battle)
    if clock.is_over:
        return
    if _is_stalemate(battle):
        clock.end(Ending.STALEMATE, NOBODY)
    elif clock.round >= clock.last_round:
        clock.end(Ending.ROUND_LIMIT, NOBODY)
    else:
        clock.round += 1
        clock.phase = Phase.UPKEEP


def _is_stalemate(battle: Battle) -> bool:
    """Nobody has a shot left, is trying to get away, or is likely to fall."""
    for flight in battle.flights:
        for number in flight.flying:
            craft = battle.craft[number]
            if flight.goal == Goal.ESCAPE or craft.is_armed or craft.is_burning or craft.hp <= 0:
                return False
    return True


def count_losses(battle: Battle, losses: Losses) -> None:
    for craft in battle.craft:
        is_shot_down = craft.is_lost and craft.status != Status.WRECKED
        losses.add(craft.group, Loss.SHOT_DOWN, is_shot_down)
        losses.add(craft.group, Loss.BY_GUNS, is_shot_down and craft.was_gunned)
        losses.add(craft.group, Loss.WRECKED, craft.status == Status.WRECKED)
        losses.add(craft.group, Loss.DAMAGED, craft.injury > 0 and not craft.is_lost)
        losses.add(craft.group, Loss.ESCAPED, craft.status == Status.ESCAPED)
        losses.add(craft.group, Loss.PILOTS_LOST, craft.is_pilot_lost)
        losses.add(craft.group, Loss.BLACKOUTS, craft.blackouts)
