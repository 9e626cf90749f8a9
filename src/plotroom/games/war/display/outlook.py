"""The war as one seat knows it. The board and the picture draw on nothing else that can change."""

from dataclasses import dataclass
from typing import NamedTuple

from plotroom.games.war.doctrine.estimates import REMEMBERED
from plotroom.games.war.politics import ANNAL
from plotroom.games.war.records import Command, Faction, Fleet, Muster, War
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import REFEREE, may_know


class Marker(NamedTuple):
    """A fleet. Of an enemy's, only the place and the strength are filled in."""

    side: int
    command: Command
    age: int = 0  # of the news, in weeks

    @property
    def fleet(self) -> int:
        return self.command.fleet

    @property
    def world(self) -> int:
        return self.command.at

    @property
    def strength(self) -> int:
        return self.command.muster.strength


@dataclass(frozen=True)
class Outlook:
    holders: list[int]
    markers: list[Marker]
    besieged: list[int]
    garrisons: dict[int, int]  # their strength, by world
    governments: list[Faction]  # whose papers it may read
    capitals: dict[int, int]  # sides, by world


def outlook_of(war: War, viewer: int) -> Outlook:
    governments = [f for f in war.factions if may_know(viewer, f.side) and f.capital != NOBODY]
    willing = [side for side, standing in enumerate(war.standings) if standing.camp != NOBODY]
    seats = {side: war.standings[side].seat for side in willing}
    seats |= {faction.side: faction.capital for faction in governments if faction.side in seats}
    capitals = {world: side for side, world in seats.items()}
    if viewer == REFEREE:
        markers = [_as_it_is(f) for f in war.fleets if f.exists and f.side in willing]
        garrisons = {n: world.guns for n, world in enumerate(war.worlds) if world.guns}
        holders = [world.holder for world in war.worlds]
        return Outlook(holders, markers, list(war.sieges), garrisons, governments, capitals)
    if not governments:
        return Outlook(list(war.natives), [], [], {}, [], capitals)
    [faction], week = governments, war.clock.round
    markers = [Marker(viewer, c, week - c.week) for c in faction.commands if c.exists]
    markers = markers if viewer in willing else []
    garrisons = {world: guns for world, guns in enumerate(faction.garrisons) if guns}
    for seen in faction.sightings:
        if seen.side not in willing or not seen.strength or week - seen.week > REMEMBERED:
            continue
        if seen.fleet == NOBODY:
            if faction.holders[seen.world] == seen.side:
                garrisons[seen.world] = seen.strength
        else:
            sighted = Command(seen.fleet, at=seen.world, muster=Muster(seen.strength))
            markers.append(Marker(seen.side, sighted, week - seen.week))
    return Outlook(
        faction.holders, markers, list(faction.besieged), garrisons, governments, capitals
    )


def _as_it_is(fleet: Fleet) -> Marker:
    state = {key: getattr(fleet, key) for key in ("at", "muster", "tactics", "mission", "target")}
    return Marker(fleet.side, Command(fleet.number, **state))


def annals_of(war: War, faction: Faction) -> dict[int, list[int]]:
    """Its navy, income, Will and worlds, by the quarter at whose end they were noted."""
    first = war.standings[faction.side].first_quarter
    starts = range(0, len(faction.annals), ANNAL)
    return {first + n: faction.annals[start : start + ANNAL] for n, start in enumerate(starts)}
