"""Searching the map, over each system's list of neighbours."""

from plotroom.games.war.allegiance import can_repair, distance, fuel_delay, is_enemy, is_friend
from plotroom.games.war.records import Faction, Fleet, Survey, War
from plotroom.games.war.ties import TIE_BREAKS, tie_break
from plotroom.kernel.records import NOBODY

ROUTE = 8  # jumps that a fleet plots at a time
_PATIENCE, _PATIENCE_A_PARSEC = 60, 20  # systems that a navigator tries


def visit(survey: Survey, world: int, steps: int) -> None:
    survey.steps[world] = steps
    survey.seen.append(world)


def forget(survey: Survey) -> None:
    for world in survey.seen:
        survey.steps[world] = 0
    survey.seen.clear()
    survey.heap.clear()


def measure_lags(war: War, faction: Faction) -> None:
    """Couriers go by any system. Where none leads, they go through deep space more slowly."""
    survey, jump = war.survey, war.rules.news.courier_jump
    visit(survey, faction.capital, 1)
    for world in survey.seen:
        system = war.systems[world]
        for place in range(system.within[jump]):
            if not survey.steps[system.neighbours[place]]:
                visit(survey, system.neighbours[place], survey.steps[world] + 1)
    slowness = war.rules.news.deep_space_factor
    for world in range(len(war.systems)):
        steps = survey.steps[world] or 2 + slowness * distance(war, faction.capital, world) // jump
        faction.lags[world] = steps - 1
    forget(survey)


def find_front(war: War, faction: Faction) -> None:
    """The enemy's worlds that are the fewest jumps from its own, or one jump more than that."""
    survey, side = war.survey, faction.side
    _visit_realm(war, faction)
    faction.front.clear()
    last = len(war.systems)
    for world in survey.seen:
        system, steps = war.systems[world], survey.steps[world]
        if steps > last:
            break
        for place in range(system.within[faction.charter.jump]):
            other = system.neighbours[place]
            if not (survey.steps[other] or war.systems[other].is_dry):
                visit(survey, other, steps + 1)
                if is_enemy(war, side, faction.holders[other]):
                    faction.front.append(other)
                    last = min(last, steps + 1)
    forget(survey)


def _visit_realm(war: War, faction: Faction) -> None:
    """In the order of the map, which on a large one is far quicker to read."""
    first, last = len(war.systems), -1
    for world in faction.realm:
        first, last = min(first, world), max(last, world)
    for world in range(first, last + 1):
        if faction.holders[world] == faction.side and not war.systems[world].is_dry:
            visit(war.survey, world, 1)


def nearest_port(war: War, side: int, start: int, jump: int) -> int:
    """Where a fleet could repair, as far as its government knows. Nobody if it can reach none."""
    survey, holders, port = war.survey, war.factions[side].holders, NOBODY
    visit(survey, start, 1)
    for world in survey.seen:
        system = war.systems[world]
        if can_repair(war, system) and is_friend(war, side, holders[world]):
            port = world
            break
        for place in range(system.within[jump]):
            other = system.neighbours[place]
            if not (survey.steps[other] or war.systems[other].is_dry):
                visit(survey, other, 1)
    forget(survey)
    return port


def plot_route(war: War, fleet: Fleet, goal: int) -> None:
    """A quick way there, with fuel at every stop, or the first stage of a long one. The route is
    left empty if none is found."""
    survey, jump, holders = war.survey, fleet.muster.jump, war.factions[fleet.side].holders
    fleet.route.clear()
    fleet.bound_for = goal
    parsecs, end = distance(war, fleet.at, goal), goal
    if parsecs <= jump:
        fleet.route.append(goal)
        return
    visit(survey, fleet.at, 1)
    survey.heap.push(fleet.at, 0)
    tries = _PATIENCE + _PATIENCE_A_PARSEC * parsecs
    while tries and not (survey.heap.is_empty or survey.steps[goal]):
        tries -= 1
        world = survey.heap.pop()
        if parsecs - distance(war, world, goal) >= ROUTE * jump:
            end = world
            break
        system = war.systems[world]
        for place in range(system.within[jump]):
            other = system.neighbours[place]
            if survey.steps[other] or (war.systems[other].is_dry and other != goal):
                continue
            is_friendly = is_friend(war, fleet.side, holders[other])
            delay = fuel_delay(war, other, is_friendly, fleet.muster.squadrons)
            visit(survey, other, survey.steps[world] + 1 + delay)
            survey.before[other] = world
            promise = survey.steps[other] * jump + 2 * distance(war, other, goal)
            promise = TIE_BREAKS * promise + tie_break(war.factions[fleet.side], other)
            survey.heap.push(other, promise)
    if survey.steps[end]:
        _trace(survey, fleet, end)
    forget(survey)


def is_on_course(war: War, fleet: Fleet, goal: int) -> bool:
    """Its route will do: a goal that is far off may have moved a little."""
    route = fleet.route
    if fleet.bound_for == NOBODY or not len(route):
        return False
    is_in_reach = distance(war, fleet.at, route[len(route) - 1]) <= fleet.muster.jump
    drift = distance(war, fleet.bound_for, goal)
    return is_in_reach and ROUTE * drift <= distance(war, fleet.at, goal)


def _trace(survey: Survey, fleet: Fleet, goal: int) -> None:
    jumps, world = 0, goal
    while world != fleet.at:
        jumps, world = jumps + 1, survey.before[world]
    world = goal
    for left in range(jumps, 0, -1):
        if left <= ROUTE:
            fleet.route.append(world)
        world = survey.before[world]
