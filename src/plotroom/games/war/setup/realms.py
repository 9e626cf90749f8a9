"""Whose each world is at the outset, and where each faction is ruled from."""

import functools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from plotroom.formats.sectors import parsecs
from plotroom.formats.starports import Starport
from plotroom.games.war.economy import income, yard_tons
from plotroom.games.war.options import Rules
from plotroom.games.war.setup.atlas import Atlas
from plotroom.games.war.setup.sides import Side
from plotroom.kernel.errors import unknown
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Mistake, fold, within


def natives_of(atlas: Atlas, sides: Sequence[Side]) -> list[int]:
    """A claim by name beats one by region, and that beats one by allegiance."""
    natives = [NOBODY] * len(atlas.sites)
    finders: dict[str, Callable[[str], list[int]]] = {
        "allegiances": atlas.of_allegiance,
        "regions": atlas.in_region,
        "worlds": lambda name: [atlas.find(name)],
    }
    for key, find in finders.items():
        claimed: dict[int, int] = {}
        for number, side in enumerate(sides):
            for name in dict.fromkeys(getattr(side, key)):
                with within("side", number, key):
                    for world in find(name):
                        if claimed.setdefault(world, number) != number:
                            rival = sides[claimed[world]].name
                            raise Mistake(f"{rival} claims {atlas.names[world]} too.")
                        natives[world] = number
    return natives


def principal_of(sides: Sequence[Side], number: int, key: str) -> int:
    """The side that it names under `ally_of` or `pretender_to`, or else itself."""
    if (name := getattr(sides[number], key)) is None:
        return number
    names = [side.name for side in sides]
    with within("side", number, key):
        if fold(name) not in map(fold, names):
            raise Mistake(unknown("side", name, names))
        other = list(map(fold, names)).index(fold(name))
        if sides[other].ally_of or sides[other].pretender_to:
            raise Mistake(f"{names[other]} is itself an ally or a pretender. Name its principal.")
    return other


@dataclass(frozen=True)
class Realm:
    atlas: Atlas
    rules: Rules
    side: Side
    worlds: Sequence[int]

    @functools.cached_property
    def paid(self) -> dict[int, float]:
        """Each world's income in peace."""
        return {n: income(self.rules.economy, self.atlas.systems[n], False) for n in self.worlds}

    @functools.cached_property
    def capital(self) -> int:
        """Unless it is named, the richest of the highest rank."""
        if self.side.capital:
            return self.own(self.side.capital, "capital")
        ranks = {n: (self.atlas.sites[n].rank, paid) for n, paid in self.paid.items()}
        return max(ranks, key=ranks.__getitem__, default=NOBODY)

    @functools.cached_property
    def seats(self) -> tuple[int, ...]:
        return tuple(self.own(name, "regional_capitals") for name in self.side.regional_capitals)

    @functools.cached_property
    def tech_level(self) -> int:
        """Unless it is given, its best starship yard's, or else its best world's."""
        if self.side.tech_level is not None:
            return self.side.tech_level
        systems = [self.atlas.systems[world] for world in self.worlds]
        ports = (system for system in systems if system.starport == Starport.A)
        least = self.rules.yards.navy_tons
        yards = [system for system in ports if yard_tons(self.rules, system) > least]
        return max((system.tech_level for system in yards or systems), default=0)

    @property
    def income(self) -> float:
        economy, seats = self.rules.economy, (self.capital, *self.seats)
        total = self.side.off_map_income + math.fsum(
            paid * economy.remote_percent / 100
            if self.nearest(world, seats) > economy.remote_parsecs
            else paid
            for world, paid in self.paid.items()
            if paid
        )
        return total * (100 + self.side.leader * economy.leader_percent) / 100

    def own(self, name: str, *place: str | int) -> int:
        with within(*place):
            if (world := self.atlas.find(name)) not in self.paid:
                raise Mistake(f"{self.atlas.names[world]} is not one of its worlds.")
        return world

    def nearest(self, world: int, others: Iterable[int]) -> float:
        """Parsecs."""
        here, *theres = (self.atlas.systems[n] for n in (world, *others))
        return min((parsecs((here.x, here.y), (s.x, s.y)) for s in theres), default=math.inf)
