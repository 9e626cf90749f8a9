"""What an admiral does on the spot, between orders.

He knows who was where last week within one jump, and beyond that only his government's map.
"""

from plotroom.games.war.allegiance import (
    camp_of,
    distance,
    is_enemy,
    is_friend,
    is_in_port,
    is_occupied,
    is_weary,
)
from plotroom.games.war.doctrine.estimates import is_enough_to_relieve
from plotroom.games.war.doctrine.preferences import bias, support
from plotroom.games.war.letters import NO_WAY, Sighted
from plotroom.games.war.muster import (
    absorb,
    enemy_strength_at,
    raise_fleet,
    report,
    transfer,
    update_totals,
)
from plotroom.games.war.navigation import is_on_course, nearest_port, plot_route
from plotroom.games.war.post import send_news
from plotroom.games.war.records import Fleet, Mission, War
from plotroom.games.war.sieges import is_worth_raiding, wants_world
from plotroom.games.war.signals import stand_by, warn_of
from plotroom.games.war.ties import TIE_BREAKS, tie_break
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY


def steer(war: War, fleet: Fleet) -> int:
    """The world to jump to this week, or nobody."""
    leave_cripples(war, fleet)
    see_to_damage(war, fleet)
    if fleet.delay or not fleet.muster.jump:
        return NOBODY
    danger, prey = look_around(war, fleet)
    if danger != NOBODY:
        return retreat_from(war, fleet, danger)
    if prey != NOBODY:
        return prey
    if fleet.at == fleet.target and fleet.mission != Mission.JOIN:
        carry_on(war, fleet)
    return next_jump(war, fleet)


def dares(war: War, fleet: Fleet, enemy: int) -> bool:
    odds = war.rules.admirals.attack_odds[fleet.aggressiveness - 1]
    return 100 * fleet.muster.strength >= odds * enemy


def dares_enter(war: War, fleet: Fleet, world: int) -> bool:
    """He takes a greater risk for a notable world that he was sent to relieve."""
    enemy = enemy_strength_at(war, fleet.side, world)
    if dares(war, fleet, enemy):
        return True
    is_sent = fleet.mission == Mission.ATTACK and fleet.target == world
    is_relief = is_sent and is_friend(war, fleet.side, war.worlds[world].holder)
    return is_relief and is_enough_to_relieve(war, world, fleet.muster.strength, enemy)


def is_outmatched(war: War, fleet: Fleet, enemy: int) -> bool:
    """With all that is on his side where he lies."""
    odds = war.rules.admirals.stand_odds[fleet.aggressiveness - 1]
    return odds * enemy > 100 * own_strength(war, fleet) and not is_bound_to_stand(war, fleet)


def leave_cripples(war: War, fleet: Fleet) -> None:
    """They make their own way to a port."""
    least = min(war.rules.repair.cripple_jump, war.factions[fleet.side].charter.jump)
    is_slowed = fleet.muster.jump < least and fleet.muster.damage > 0
    if not is_slowed or fleet.mission == Mission.REPAIR or is_in_port(war, fleet):
        return
    number = raise_fleet(war, fleet.side, fleet.at)
    if number == NOBODY:
        return
    cripples = war.fleets[number]
    fleet.first = transfer(war, fleet.first, cripples, 0, least - 1)
    update_totals(war, fleet)
    if not fleet.muster.jump:
        absorb(war, fleet, cripples)
        fleet.mission, fleet.target = Mission.REPAIR, NOBODY
    report(war, fleet)
    if cripples.exists:
        cripples.mission, cripples.target, cripples.delay = Mission.REPAIR, NOBODY, fleet.delay
        report(war, cripples)


def see_to_damage(war: War, fleet: Fleet) -> None:
    muster = fleet.muster
    if fleet.mission != Mission.REPAIR:
        percent = war.rules.admirals.fit_percent[fleet.aggressiveness - 1]
        is_unfit = muster.damage > 0 and 100 * muster.strength < percent * muster.full_strength
        if is_unfit and fleet.mission != Mission.DEPART and not is_guarding_a_port(war, fleet):
            fleet.mission, fleet.target = Mission.REPAIR, NOBODY
            report(war, fleet)
    elif not muster.damage:
        stand_by(war, fleet, fleet.at)
    elif is_in_port(war, fleet):
        fleet.target = fleet.at
    elif muster.jump and fleet.target in (NOBODY, fleet.at):
        fleet.target = nearest_port(war, fleet.side, fleet.at, muster.jump)


def is_guarding_a_port(war: War, fleet: Fleet) -> bool:
    return fleet.mission == Mission.GUARD and fleet.at == fleet.target and is_in_port(war, fleet)


def look_around(war: War, fleet: Fleet) -> tuple[int, int]:
    """Where the largest enemy is that he could not stand against, and that he would attack."""
    system, danger, prey, largest, worst = war.systems[fleet.at], NOBODY, NOBODY, 0, 0
    for place in range(system.within[fleet.muster.jump]):
        world = system.neighbours[place]
        if war.worlds[world].fleets == NOBODY:
            continue
        enemy = enemy_strength_at(war, fleet.side, world)
        if enemy > largest and dares(war, fleet, enemy) and may_hunt(war, fleet, world):
            prey, largest = world, enemy
        if enemy > worst and is_outmatched(war, fleet, enemy - war.worlds[world].guns):
            danger, worst = world, enemy
    return danger, prey


def own_strength(war: War, fleet: Fleet) -> int:
    here = war.worlds[fleet.at]
    strength = here.guns if is_friend(war, fleet.side, here.holder) else 0
    for other in chain(war.fleets, here.fleets):
        if other.at == fleet.at and is_friend(war, fleet.side, other.side):
            strength += other.muster.strength
    return strength


def may_hunt(war: War, fleet: Fleet, world: int) -> bool:
    if war.systems[world].is_dry or war.worlds[fleet.at].besieger == fleet.number:
        return False
    if fleet.mission == Mission.GUARD:
        is_near = distance(war, world, fleet.target) <= fleet.muster.jump
        is_wanted = is_near and fleet.target != war.factions[fleet.side].capital
        return is_wanted and is_friend(war, fleet.side, war.worlds[world].holder)
    return fleet.mission in (Mission.ATTACK, Mission.ADVANCE)


def is_bound_to_stand(war: War, fleet: Fleet) -> bool:
    is_posted = fleet.mission == Mission.GUARD and fleet.target == fleet.at
    return is_posted and fleet.at == war.factions[fleet.side].capital


def retreat_from(war: War, fleet: Fleet, danger: int) -> int:
    warn_of(war, fleet, danger)
    fleet.weeks_baulked += 1
    refuge = find_refuge(war, fleet.side, fleet.at, danger, fleet.muster.jump)
    if refuge != NOBODY and fleet.mission == Mission.REPAIR:
        fleet.target = NOBODY
    elif refuge != NOBODY and fleet.weeks_baulked > 1 and fleet.mission != Mission.DEPART:
        stand_by(war, fleet, refuge)
    return refuge


def find_refuge(war: War, side: int, start: int, danger: int, jump: int) -> int:
    """A system with fuel and no enemy, within a jump: the further from danger the better."""
    system, refuge, best = war.systems[start], NOBODY, -1
    for place in range(system.within[jump]):
        world = system.neighbours[place]
        merit = distance(war, world, danger) + 3 * is_friend(war, side, war.worlds[world].holder)
        merit = TIE_BREAKS * merit + tie_break(war.factions[side], world)
        if merit > best and not (war.systems[world].is_dry or enemy_strength_at(war, side, world)):
            refuge, best = world, merit
    return refuge


def carry_on(war: War, fleet: Fleet) -> None:
    """He is where he was sent. If there is no more to do there, he goes on or stands by."""
    if wants_world(war, fleet) or fleet.mission in (Mission.GUARD, Mission.REPAIR, Mission.DEPART):
        return
    target = NOBODY if fleet.mission == Mission.ATTACK else next_victim(war, fleet)
    if target == NOBODY:
        stand_by(war, fleet, fleet.at)
    else:
        fleet.target = target
        report(war, fleet)


def next_victim(war: War, fleet: Fleet) -> int:
    system, victim, best = war.systems[fleet.at], NOBODY, 0.0
    is_tired = is_weary(war, war.factions[fleet.side])
    for place in range(system.within[fleet.muster.jump]):
        world = system.neighbours[place]
        holder, appeal = war.worlds[world].holder, war.wealth[world].appeal
        if not is_enemy(war, fleet.side, holder) or war.systems[world].is_dry:
            continue
        if fleet.mission == Mission.RAID:
            appeal = war.wealth[world].peace * is_worth_raiding(war, world)
        appeal *= bias(war.factions[fleet.side], world)
        if not is_occupied(war, world, fleet.side):
            appeal *= 2
        elif is_tired:
            continue
        if appeal > best and fleet.mission != Mission.RAID:
            appeal *= support(war, war.factions[fleet.side], world)
        if appeal > best and dares(war, fleet, enemy_strength_at(war, fleet.side, world)):
            victim, best = world, appeal
    return victim


def next_jump(war: War, fleet: Fleet) -> int:
    goal = destination(war, fleet)
    if goal in (NOBODY, fleet.at):
        return NOBODY
    route = fleet.route
    if not is_on_course(war, fleet, goal):
        plot_route(war, fleet, goal)
    if len(route) and dares_enter(war, fleet, route[len(route) - 1]):
        fleet.weeks_baulked = 0
        return route.pop()
    wait_for_the_way(war, fleet, goal)
    return NOBODY


def destination(war: War, fleet: Fleet) -> int:
    if fleet.mission != Mission.JOIN:
        return fleet.target
    leader = war.fleets[fleet.target]
    if leader.exists and leader.number != fleet.number and camp_of(war, leader.side) != NOBODY:
        return leader.at  # couriers keep the two in touch
    stand_by(war, fleet, fleet.at)
    return NOBODY


def wait_for_the_way(war: War, fleet: Fleet, goal: int) -> None:
    """He waits a while for the way to clear, and then asks for other orders."""
    fleet.weeks_baulked += 1
    if len(fleet.route) and fleet.weeks_baulked < war.rules.admirals.patience_weeks:
        return
    if len(fleet.route):
        warn_of(war, fleet, fleet.route[len(fleet.route) - 1])
    if not len(fleet.route) or fleet.route[len(fleet.route) - 1] != goal:
        send_news(war, fleet.side, fleet.at, Sighted(war.clock.round, goal, NOBODY, NOBODY, NO_WAY))
    if fleet.mission == Mission.REPAIR:
        fleet.target, fleet.weeks_baulked = NOBODY, 0
    else:
        stand_by(war, fleet, fleet.at)
