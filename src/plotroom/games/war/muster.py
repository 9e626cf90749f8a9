"""Keeping count of squadrons and fleets. A fleet's or a garrison's squadrons form a chain."""

from collections.abc import Iterator

from plotroom.games.war.allegiance import is_enemy
from plotroom.games.war.letters import Garrison, Report, Toll
from plotroom.games.war.options import LONGEST_JUMP
from plotroom.games.war.post import send_news
from plotroom.games.war.records import Fleet, Mission, Squadron, War
from plotroom.kernel.chains import chain, push, remove, reverse
from plotroom.kernel.records import NOBODY, retain


def navy_of(war: War, side: int) -> Iterator[Squadron]:
    """Not for rules."""
    firsts = [fleet.first for fleet in war.fleets if fleet.side == side]
    firsts += [world.garrison for world in war.worlds if world.holder == side]
    return (squadron for first in firsts for squadron in chain(war.squadrons, first))


def current_jump(war: War, squadron: Squadron) -> int:
    return min(max(0, war.designs[squadron.design].jump - squadron.damage), LONGEST_JUMP)


def strength_of(war: War, squadron: Squadron) -> int:
    return war.designs[squadron.design].strengths[squadron.damage]


def enrol(war: War, first: int, design: int, tech_level: int, damage: int) -> int:
    """Put a new squadron at the head of a chain, if there is one to spare. Return the head."""
    if war.spare_squadron == NOBODY:
        return first
    squadron = war.squadrons[war.spare_squadron]
    war.spare_squadron = remove(war.squadrons, war.spare_squadron, squadron)
    squadron.design, squadron.tech_level, squadron.damage = design, tech_level, damage
    return push(first, squadron)


def discharge(war: War, squadron: Squadron) -> None:
    squadron.design, squadron.tech_level, squadron.damage = NOBODY, 0, 0
    war.spare_squadron = push(war.spare_squadron, squadron)


def strike_off(war: War, first: int) -> tuple[int, int, int]:
    """Take the destroyed out of a chain. Return its head, their number and their worth."""
    living, dead, lost = NOBODY, 0, 0
    for squadron in chain(war.squadrons, first):
        design = war.designs[squadron.design]
        if squadron.damage > design.endurance:
            dead, lost = dead + 1, lost + design.price
            war.destroyed[squadron.design] += 1
            discharge(war, squadron)
        else:
            living = push(living, squadron)
    return reverse(war.squadrons, living), dead, lost


def wreck(war: War, first: int) -> None:
    """Destroy all of a chain."""
    for squadron in chain(war.squadrons, first):
        squadron.damage = war.designs[squadron.design].endurance + 1


def scrap(war: War, side: int, world: int, first: int) -> int:
    """Strike off those that were lost in no battle, and tell their government."""
    first, _, lost = strike_off(war, first)
    if lost:
        send_news(war, side, world, Toll(war.clock.round, world, NOBODY, 0, lost, 0))
    return first


def transfer(war: War, first: int, fleet: Fleet, least: int, most: int, one_in: int = 1) -> int:
    """Move to a fleet those of a chain whose Jump is from `least` to `most`, or `one_in` so many of
    them, and riders to fill its berths. Return the head of the rest."""
    rest, count = NOBODY, 0
    for squadron in chain(war.squadrons, first):
        is_rider = war.designs[squadron.design].is_rider
        fits = not is_rider and least <= current_jump(war, squadron) <= most
        count += fits
        if fits and count % one_in == 0:
            fleet.first = push(fleet.first, squadron)
        else:
            rest = push(rest, squadron)
    update_totals(war, fleet)
    if fleet.muster.berths > 0:
        rest, fleet.first = move_riders(war, rest, fleet.first, fleet.muster.berths)
        update_totals(war, fleet)
    return rest


def move_riders(war: War, first: int, into: int, most: int) -> tuple[int, int]:
    """From one chain to another. Return the heads of both."""
    rest = NOBODY
    for squadron in chain(war.squadrons, first):
        if most and war.designs[squadron.design].is_rider:
            into, most = push(into, squadron), most - 1
        else:
            rest = push(rest, squadron)
    return rest, into


def absorb(war: War, fleet: Fleet, other: Fleet) -> None:
    """All of the other's squadrons."""
    first, other.first = other.first, NOBODY
    for squadron in chain(war.squadrons, first):
        fleet.first = push(fleet.first, squadron)
    update_totals(war, fleet)
    update_totals(war, other)


def update_totals(war: War, fleet: Fleet) -> None:
    muster = fleet.muster
    muster.squadrons = muster.strength = muster.full_strength = muster.damage = muster.value = 0
    muster.berths, jump = 0, NOBODY
    for squadron in chain(war.squadrons, fleet.first):
        design = war.designs[squadron.design]
        muster.squadrons += 1
        muster.strength += design.strengths[squadron.damage]
        muster.full_strength += design.strengths[0]
        muster.damage += squadron.damage
        muster.value += design.price
        muster.berths += design.capacity - design.is_rider
        if not design.is_rider:
            jump = min(LONGEST_JUMP if jump == NOBODY else jump, current_jump(war, squadron))
    muster.jump = max(jump, 0)


def update_garrison(war: War, world: int) -> None:
    there = war.worlds[world]
    there.guns = 0
    for squadron in chain(war.squadrons, there.garrison):
        there.guns += strength_of(war, squadron)
        if squadron.damage and not there.is_refitting:
            there.is_refitting = True
            war.refits.append(world)


def report_garrison(war: War, world: int) -> None:
    """With the bill for its repairs."""
    update_garrison(war, world)
    there = war.worlds[world]
    send_news(war, there.holder, world, Garrison(war.clock.round, world, there.guns, there.repairs))
    there.repairs = 0


def raise_fleet(war: War, side: int, world: int) -> int:
    """A fleet that has no squadrons yet, or nobody if the side has run out of numbers."""
    for command in war.factions[side].commands:
        if war.fleets[command.fleet].at == NOBODY:
            form_fleet(war, war.fleets[command.fleet], world)
            return command.fleet
    return NOBODY


def form_fleet(war: War, fleet: Fleet, world: int) -> None:
    """A scenario's admiral serves once. He does not come back with his fleet's number."""
    charter = war.factions[fleet.side].charter
    place = fleet.number - charter.first_fleet
    fleet.at = fleet.target = world
    fleet.tactics, fleet.aggressiveness = charter.tactics[place], charter.boldness[place]
    if fleet.formed:
        fleet.tactics = war.rules.admirals.tactics_of(place)
        fleet.aggressiveness = charter.aggressiveness
    fleet.formed, fleet.ordered = war.clock.round, 0
    fleet.mission, fleet.bound_for, fleet.jumping_to = Mission.GUARD, NOBODY, NOBODY
    fleet.delay = fleet.weeks_baulked = fleet.weeks_still = fleet.repairs = 0
    fleet.route.clear()
    war.afloat.append(fleet.number)
    _list_at_its_world(war, fleet)


def _list_at_its_world(war: War, fleet: Fleet) -> None:
    world = war.worlds[fleet.at]
    fleet.listed_at, world.fleets = fleet.at, push(world.fleets, fleet)


def rebuild_rosters(war: War) -> None:
    """Free the numbers of fleets that are gone, and list the rest at their worlds."""
    for number in war.afloat:
        war.worlds[war.fleets[number].listed_at].fleets = NOBODY
    for number in war.afloat:
        fleet = war.fleets[number]
        if not fleet.exists:
            fleet.at = NOBODY
        elif _is_afloat(war, number):
            _list_at_its_world(war, fleet)
    retain(war.afloat, _is_afloat, war)


def _is_afloat(war: War, number: int) -> bool:
    fleet = war.fleets[number]
    return fleet.exists and war.standings[fleet.side].camp != NOBODY


def is_at(fleet: Fleet, world: int) -> bool:
    """One that is listed there may since have fled, or been destroyed."""
    return fleet.at == world and fleet.exists


def enemy_strength_at(war: War, side: int, world: int) -> int:
    """The strength of a side's enemies at a world."""
    there = war.worlds[world]
    strength = there.guns if there.guns and is_enemy(war, side, there.holder) else 0
    for fleet in chain(war.fleets, there.fleets):
        if is_enemy(war, side, fleet.side) and fleet.at == world:
            strength += fleet.muster.strength
    return strength


def total_strength(war: War, side: int) -> int:
    """The true strength of all its fleets and garrisons."""
    strength = 0
    for command in war.factions[side].commands:
        strength += war.fleets[command.fleet].muster.strength
    for world in war.worlds:
        if world.holder == side:
            strength += world.guns
    return strength


def report(war: War, fleet: Fleet) -> None:
    fleet.reported += 1
    send_news(war, fleet.side, fleet.at, report_of(war, fleet))
    fleet.repairs = 0


def report_of(war: War, fleet: Fleet) -> Report:
    muster = fleet.muster
    return Report(
        war.clock.round,
        fleet.number,
        fleet.at,
        war.worlds[fleet.at].holder,
        muster.squadrons,
        muster.strength,
        muster.damage,
        muster.value,
        muster.jump,
        fleet.tactics,
        fleet.formed,
        fleet.reported,
        fleet.ordered,
        int(fleet.mission),
        fleet.target,
        fleet.repairs,
    )
