"""A guess at the whole war, made from one government's papers and common knowledge alone."""

from random import Random

from plotroom.games.war.economy import list_realm
from plotroom.games.war.muster import call_the_roll, hoist_flag
from plotroom.games.war.politics import richest_world
from plotroom.games.war.records import Faction, Fleet, Mission, Posting, War
from plotroom.games.war.set_up import (
    clear_the_field,
    form_government,
    new_faction,
    prewar_navy,
    station,
)
from plotroom.kernel.records import NOBODY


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
    call_the_roll(war)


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
    design = war.designs[_starships(war, faction)[0]]
    for command in sorted(faction.commands, key=lambda command: command.fleet not in seen):
        sighting = seen.get(command.fleet)
        worth = min(size, navy)
        if sighting:
            worth = sighting.strength * design.price // max(design.strengths[0], 1)
        if worth > 0:
            _fill(
                war,
                war.fleets[command.fleet],
                sighting.world if sighting else luck.choice(bases),
                worth,
            )
            navy -= worth


def _starships(war: War, faction: Faction) -> list[int]:
    designs = [n for n, design in enumerate(war.designs) if design.side == faction.side]
    return [n for n in faction.charter.mix if war.designs[n].jump] or designs


def _fill(war: War, fleet: Fleet, world: int, worth: int) -> None:
    """With its side's usual classes."""
    faction = war.factions[fleet.side]
    designs, tech_level = _starships(war, faction), faction.charter.tech_level
    hoist_flag(war, fleet, world)
    while war.spare_squadron != NOBODY and (
        2 * worth > war.designs[designs[0]].price or not fleet.exists
    ):
        station(war, Posting(designs[0], 1, 0, tech_level, world, fleet.number))
        worth -= war.designs[designs[0]].price
        designs = [*designs[1:], designs[0]]
