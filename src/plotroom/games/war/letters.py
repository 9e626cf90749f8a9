"""What couriers carry. Each is a tuple of whole numbers, the first being its date."""

from typing import NamedTuple

from plotroom.games.war.words import orders
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event
from plotroom.kernel.vocabulary.subjects import Weight

MILLS = 1000  # to an RP
NO_WAY = 10**6  # in place of an enemy's strength

# To a capital


@event("A fleet's report of itself.", weight="routine")
class Report(NamedTuple):
    week: int
    fleet: UnitId
    world: PlaceId
    holder: SideId
    squadrons: int
    strength: int
    damage: int
    value: int
    jump: int
    tactics: int
    formed: int
    serial: int
    ordered: int
    mission: int
    target: int
    repairs: int

    def weigh(self) -> Weight:
        return "routine" if self.squadrons else "news"

    def narrate(self, cast: Cast) -> str:
        name = cast.units[self.fleet].name
        if not self.squadrons:
            return _dated(self, cast, f"{name} is no more")
        damage = f", {self.damage} damage" if self.damage else ""
        state = f"{counted(self.squadrons, 'squadron')}, strength {self.strength}{damage}"
        intent = orders(cast, self.mission, self.target)
        return _dated(self, cast, f"{name} ({state}) will {intent}")


@event("Word of an enemy's fleet or garrison, or of a way that is blocked.", weight="routine")
class Sighted(NamedTuple):
    week: int
    world: PlaceId
    side: SideId
    fleet: UnitId
    strength: int

    def narrate(self, cast: Cast) -> str:
        if self.strength == NO_WAY:
            return _dated(self, cast, "a fleet has found no way there")
        garrison = f"the garrison of {cast.sides[self.side]}"
        what = garrison if self.fleet == NOBODY else cast.name(self.fleet)
        state = f"has strength {self.strength}" if self.strength else "is broken"
        return _dated(self, cast, f"{what} {state}")


@event("Word that a world has changed hands.", weight="news")
class Held(NamedTuple):
    week: int
    world: PlaceId
    holder: SideId

    def narrate(self, cast: Cast) -> str:
        whose = "neutral" if self.holder == NOBODY else f"held by {cast.sides[self.holder]}"
        return _dated(self, cast, f"it is now {whose}")


@event("Word that a siege has begun or ended. A besieged world pays nothing.", weight="news")
class UnderSiege(NamedTuple):
    week: int
    world: PlaceId
    is_on: int

    def narrate(self, cast: Cast) -> str:
        return _dated(self, cast, "it is besieged" if self.is_on else "the siege is over")


@event("Word of a battle, or of anything else that has cost squadrons.", weight="news")
class Toll(NamedTuple):
    week: int
    world: PlaceId
    enemy: SideId
    is_won: int
    lost: int
    destroyed: int

    def narrate(self, cast: Cast) -> str:
        if self.enemy == NOBODY:
            return _dated(self, cast, f"squadrons worth {self.lost} RP are struck off")
        result = "the field is held against" if self.is_won else "a defeat by"
        cost = f"{self.lost} RP lost and {self.destroyed} destroyed"
        return _dated(self, cast, f"{result} {cast.sides[self.enemy]}, with {cost}")


@event("Word of a raid.", weight="news")
class Looted(NamedTuple):
    week: int
    world: PlaceId
    raider: SideId
    mills: int

    def narrate(self, cast: Cast) -> str:
        loot = f"{self.mills / MILLS:.1f} RP"
        return _dated(self, cast, f"{cast.sides[self.raider]} has raided it for {loot}")


@event("A garrison's report of itself.", weight="routine")
class Garrison(NamedTuple):
    week: int
    world: PlaceId
    strength: int
    repairs: int

    def narrate(self, cast: Cast) -> str:
        if not self.strength:
            return _dated(self, cast, "it has no garrison")
        return _dated(self, cast, f"its garrison has strength {self.strength}")


def _dated(
    letter: Report | Sighted | Held | UnderSiege | Toll | Looted | Garrison, cast: Cast, news: str
) -> str:
    return f"{cast.places[letter.world]}, week {letter.week}: {news}."


# From a capital


class Order(NamedTuple):
    week: int
    fleet: int
    formed: int
    serial: int
    mission: int
    target: int


class Commission(NamedTuple):
    week: int
    world: int
    design: int
    tech_level: int
