"""Draw up those who meet in a system as a battle of `squadrons`."""

from plotroom.games.squadrons import records as squadrons
from plotroom.games.squadrons.options import MOST_SQUADRONS
from plotroom.games.squadrons.records import Station
from plotroom.games.war.allegiance import distance, is_enemy, is_friend
from plotroom.games.war.doctrine.admirals import find_refuge
from plotroom.games.war.muster import is_at
from plotroom.games.war.options import LONGEST_JUMP
from plotroom.games.war.records import War
from plotroom.games.war.ties import TIE_BREAKS, tie_break
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY


def opponents(war: War, world: int) -> tuple[int, int]:
    """The side that defends there and one that attacks it, which is nobody if all is quiet.
    The holder's camp defends, or else whoever has lain there longest."""
    there = war.worlds[world]
    is_manned = there.garrison != NOBODY and war.standings[there.holder].camp != NOBODY
    defender = there.holder if is_manned else NOBODY
    best = -1
    for fleet in chain(war.fleets, NOBODY if is_manned else there.fleets):
        claim = TIE_BREAKS * fleet.weeks_still + tie_break(war.factions[fleet.side], world)
        claim += 10**9 * (is_friend(war, fleet.side, there.holder) + (fleet.side == there.holder))
        if is_at(fleet, world) and claim > best:
            defender, best = fleet.side, claim
    for fleet in chain(war.fleets, there.fleets):
        if is_at(fleet, world) and is_enemy(war, defender, fleet.side):
            return defender, fleet.side
    return defender, NOBODY


def draw_up(war: War, world: int, defender: int, attacker: int) -> None:
    battle = war.arena.battle
    war.arena.enlisted.clear()
    for side in range(len(war.factions)):
        war.arena.stakes[side] = war.arena.tolls[side] = 0
    battle.clock.resume()
    battle.clock.round, battle.clock.phase, battle.is_idle = 1, 0, True
    _form_line(war, world, defender, battle.first)
    _form_line(war, world, attacker, battle.second)


def _form_line(war: War, world: int, side: int, line: squadrons.Fleet) -> None:
    """With its allies, under the admiral of the strongest fleet. A garrison cannot leave,
    and riders begin launched."""
    line.present.clear()
    line.aboard.clear()
    line.has_admiral = line.has_riders = line.has_escapees = line.must_leave = False
    line.tactics, line.aggressiveness = 0, 1
    line.bonus_dice = line.damage = line.hit_points = 0
    line.haven = haven_for(war, side, world)
    there, strongest = war.worlds[world], -1
    if is_friend(war, side, there.holder):
        _enlist(war, there.holder, there.garrison, line, False)
    for fleet in chain(war.fleets, there.fleets):
        if is_at(fleet, world) and is_friend(war, side, fleet.side):
            _enlist(war, fleet.side, fleet.first, line, True)
            if fleet.muster.strength > strongest:
                line.has_admiral, strongest = True, fleet.muster.strength
                line.tactics, line.aggressiveness = fleet.tactics, fleet.aggressiveness


def haven_for(war: War, side: int, world: int) -> int:
    """Parsecs to the nearest refuge. Without one, it is further than any squadron can jump."""
    for jump in range(1, LONGEST_JUMP + 1):
        refuge = find_refuge(war, side, world, world, jump)
        if refuge != NOBODY:
            return distance(war, world, refuge)
    return LONGEST_JUMP + 1


def _enlist(war: War, side: int, first: int, line: squadrons.Fleet, may_leave: bool) -> None:
    enlisted = war.arena.enlisted
    for own in chain(war.squadrons, first):
        if len(line.present) == MOST_SQUADRONS:
            break
        design, squadron = war.designs[own.design], war.arena.battle.squadrons[len(enlisted)]
        squadron.side, squadron.station, squadron.type = line.side, Station.LINE, design.type
        squadron.jump = min(design.jump, LONGEST_JUMP) if may_leave else 0
        squadron.attack, squadron.defense = design.attack, design.defense
        squadron.modifier, squadron.endurance = design.modifier, design.endurance
        squadron.tech_level, squadron.damage = own.tech_level, own.damage
        squadron.is_rider = design.is_rider and may_leave
        squadron.capacity, squadron.load = design.capacity if may_leave else 0, 0
        squadron.tender, squadron.rounds_waited = NOBODY, 0
        line.has_riders |= squadron.is_rider
        line.present.append(len(enlisted))
        line.damage += own.damage
        line.hit_points += design.endurance + 1
        enlisted.append(own.number)
        war.arena.stakes[side] += design.price
