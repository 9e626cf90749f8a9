"""A guess at the whole war, made from one government's papers and common knowledge alone."""

import itertools
from random import Random

from plotroom.games.war.economy import list_realm
from plotroom.games.war.muster import enrol, form_fleet, rebuild_rosters, update_totals
from plotroom.games.war.options import YEAR
from plotroom.games.war.outset import (
    clear_the_field,
    form_government,
    new_faction,
    prewar_navy,
    station,
)
from plotroom.games.war.politics import richest_world
from plotroom.games.war.records import Faction, Fleet, Mission, War
from plotroom.kernel.records import NOBODY


def is_sealed(war: War, side: int) -> bool:
    """A government is asked only in council, and all councils of a week sit at once."""
    return True


def reimagine(war: War, side: int, luck: Random) -> None:
    """Its reports are taken to be up to date, and the others to have fared much as it has."""
    own = war.factions[side]
    war.factions = [
        each if each is own else new_faction(war, each.side, each.charter, len(each.slips))
        for each in war.factions
    ]
    war.points = [0] * len(war.points)
    clear_the_field(war, own.holders)
    for posting in war.postings:
        if posting.fleet == NOBODY and own.holders[posting.world] == war.natives[posting.world]:
            station(war, posting)
    for command in own.commands:
        fleet = war.fleets[command.fleet]
        if command.exists:
            _fill(war, fleet, command.at, command.muster.value)
            fleet.ordered, fleet.tactics = command.ordered, command.tactics
            if command.mission != Mission.DIVIDE:
                fleet.mission, fleet.target = command.mission, command.target
        fleet.formed, fleet.reported = command.formed, command.reported
    for faction in war.factions:
        if faction is not own:
            list_realm(war, faction)
        if faction is not own and war.standings[faction.side].camp != NOBODY:
            _guess_at(war, faction, own, luck)
    rebuild_rosters(war)


def _guess_at(war: War, faction: Faction, own: Faction, luck: Random) -> None:
    faction.holders = list(own.holders)
    capital = war.standings[faction.side].seat
    if faction.side not in own.holders:
        faction.holders[capital] = war.worlds[capital].holder = faction.side
    list_realm(war, faction)
    capital = capital if capital in faction.realm else richest_world(war, faction)
    prewar = prewar_navy(war, faction.side) or own.prewar_navy
    navy = round(prewar * min(own.navy / max(own.prewar_navy, 1), 2) * luck.uniform(0.8, 1.2))
    _deploy(war, faction, own, navy, faction.realm[: 2 * faction.charter.main_fleets], luck)
    form_government(war, faction, capital)
    faction.navy, faction.prewar_navy = navy, prewar
    if war.clock.round > YEAR:
        faction.mothballed = [0] * len(faction.mothballed)
    will = faction.will + (own.will - own.charter.will) * luck.uniform(0.7, 1.3)
    faction.will = min(max(will, war.rules.will.exhausted + 1), 100.0)


def _deploy(
    war: War, faction: Faction, own: Faction, navy: int, bases: list[int], luck: Random
) -> None:
    """Fleets where they were last seen, and the rest of the navy at its bases."""
    size = navy // faction.charter.main_fleets + 1
    seen = {
        s.fleet: s
        for s in own.sightings
        if s.side == faction.side and s.week + 26 > war.clock.round
    }
    usual = [war.designs[design] for design in _usual_fleet(war, faction)]
    price, strength = sum(each.price for each in usual), sum(each.strengths[0] for each in usual)
    for command in sorted(faction.commands, key=lambda command: command.fleet not in seen):
        sighting = seen.get(command.fleet)
        worth = min(size, navy)
        if sighting:
            worth = sighting.strength * price // max(strength, 1)
        if worth > 0:
            _fill(
                war,
                war.fleets[command.fleet],
                sighting.world if sighting else luck.choice(bases),
                worth,
            )
            navy -= worth


def _usual_fleet(war: War, faction: Faction) -> list[int]:
    """Its starships' classes in their shares, each tender with its riders."""
    designs, mix = war.designs, faction.charter.mix
    riders = itertools.cycle(n for n in mix if designs[n].is_rider)
    fleet = []
    for number in mix:
        if designs[number].jump:
            fleet += [number, *itertools.islice(riders, designs[number].capacity)]
    return fleet or [n for n, design in enumerate(designs) if design.side == faction.side]


def _fill(war: War, fleet: Fleet, world: int, worth: int) -> None:
    faction = war.factions[fleet.side]
    form_fleet(war, fleet, world)
    for design in itertools.cycle(_usual_fleet(war, faction)):
        price = war.designs[design].price
        if war.spare_squadron == NOBODY or (fleet.exists and 2 * worth <= price):
            break
        fleet.first = enrol(war, fleet.first, design, faction.charter.tech_level, 0)
        worth -= price
    update_totals(war, fleet)
