"""What must be true between any two steps."""

import dataclasses
from collections.abc import Iterator

from plotroom.games.war.muster import navy_of, strength_of, update_totals
from plotroom.games.war.options import FULL_WILL
from plotroom.games.war.records import Muster, Status, War
from plotroom.kernel.chains import chain
from plotroom.kernel.records import NOBODY


def invariants(war: War) -> Iterator[tuple[bool, str]]:
    firsts = [*(fleet.first for fleet in war.fleets), *(world.garrison for world in war.worlds)]
    serving = [squadron for first in firsts for squadron in chain(war.squadrons, first)]
    spare = list(chain(war.squadrons, war.spare_squadron))
    yield len(set(map(id, serving + spare))) == len(serving + spare), "no squadron is in two places"
    yield len(serving + spare) == len(war.squadrons), "no squadron is mislaid"
    for squadron in serving:
        yield 0 <= squadron.damage <= war.designs[squadron.design].endurance, "none is a wreck"
    for fleet in war.fleets:
        recount = dataclasses.replace(fleet, muster=Muster())
        update_totals(war, recount)
        yield recount.muster == fleet.muster, "a fleet's muster is true"
        if fleet.exists and war.standings[fleet.side].camp != NOBODY:
            yield war.afloat.count(fleet.number) == 1, "each fleet at war is afloat"
    for world in war.worlds:
        guns = sum(strength_of(war, squadron) for squadron in chain(war.squadrons, world.garrison))
        yield world.guns == guns, "a garrison's strength is true"
        yield world.garrison == NOBODY or world.holder != NOBODY, "a neutral has no garrison"
    for faction, standing in zip(war.factions, war.standings, strict=True):
        yield 0 <= faction.will <= FULL_WILL, "Will is within bounds"
        yield (standing.camp != NOBODY) == (standing.status == Status.WILLING), "camps are true"
        own = [world for world, holder in enumerate(faction.holders) if holder == faction.side]
        yield sorted(faction.realm) == own, "it has a list of its worlds"
    yield from _books(war)
    yield not any(war.survey.steps), "searches leave no trace"


def _books(war: War) -> Iterator[tuple[bool, str]]:
    """A government that has had all its letters knows what it has."""
    if not war.post.is_blank:
        return
    for faction in war.factions:
        side = faction.side
        if war.standings[side].camp == NOBODY:
            continue
        held = [number for number, world in enumerate(war.worlds) if world.holder == side]
        navy = sum(war.designs[squadron.design].price for squadron in navy_of(war, side))
        afloat = [war.fleets[command.fleet].exists for command in faction.commands]
        besieged = {world for world in held if war.worlds[world].weeks_besieged}
        yield sorted(faction.realm) == held, "it knows its worlds"
        yield faction.navy == navy, "it knows its navy"
        yield [command.exists for command in faction.commands] == afloat, "it knows its fleets"
        yield set(faction.besieged) == besieged, "it knows its sieges"
