"""What happens in the field, which only the referee is told."""

from typing import NamedTuple

from plotroom.games.war.words import meeting
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event, throw


@throw("One number, from which all the dice of a battle follow.")
class BattleSeed(NamedTuple):
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"Seed of the battle of {cast.places[self.world]}"


@throw("Each quarter, a populous conquest with no squadron there rises on a high score.")
class RisingRoll(NamedTuple):
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"Rising on {cast.places[self.world]}"


@throw("Each quarter, a weary side's remote, unguarded world secedes on a high score.")
class SecessionRoll(NamedTuple):
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"Secession of {cast.places[self.world]}"


@event("Enemies have met in a system. An attacker who has not won must leave.")
class Fought(NamedTuple):
    world: PlaceId
    defender: SideId
    defending: int
    defender_lost: int
    attacker: SideId
    attacking: int
    attacker_lost: int
    winner: SideId
    rounds: int

    def narrate(self, cast: Cast) -> str:
        sides, winner = cast.sides, self.winner
        forces = meeting(cast, self.attacker, self.attacking, self.defender, self.defending)
        result = "It is drawn" if winner == NOBODY else f"{sides[winner]} holds the field"
        length = f"after {counted(self.rounds, 'round')}" if self.rounds else "at the table"
        return (
            f"Battle of {cast.places[self.world]}: {forces}. {result} {length}. "
            f"{sides[self.attacker]} loses {self.attacker_lost}, "
            f"and {sides[self.defender]} {self.defender_lost}."
        )


@event("A fuelled fleet jumps out rather than meet a stronger enemy.", weight="detail")
class RefusesBattle(NamedTuple):
    fleet: UnitId
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.fleet)} slips away from {cast.places[self.world]}."


@event("A siege begins. The more people a world has, the longer it holds out.", weight="detail")
class Besieges(NamedTuple):
    fleet: UnitId
    world: PlaceId
    weeks: int

    def narrate(self, cast: Cast) -> str:
        fleet, world = cast.name(self.fleet), cast.places[self.world]
        return f"{fleet} besieges {world}, which can last {self.weeks} weeks."


@event("A siege has taken a world.")
class Falls(NamedTuple):
    world: PlaceId
    winner: SideId
    loser: SideId
    is_notable: bool

    def narrate(self, cast: Cast) -> str:
        whose = f" from {cast.sides[self.loser]}" if self.loser != NOBODY else ", which was neutral"
        return f"{cast.sides[self.winner]} takes {cast.places[self.world]}{whose}."


@event("A fleet takes some of a world's income, and leaves the world to its holder.")
class Raids(NamedTuple):
    fleet: UnitId
    world: PlaceId
    loot: float
    is_notable: bool

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.fleet)} raids {cast.places[self.world]} for {self.loot:.1f} RP."


@event("A conquered world goes back to its own side.")
class Rises(NamedTuple):
    world: PlaceId
    occupier: SideId
    is_notable: bool

    def narrate(self, cast: Cast) -> str:
        return f"{cast.places[self.world]} rises, and throws off {cast.sides[self.occupier]}."


@event("A remote world becomes neutral.")
class Secedes(NamedTuple):
    world: PlaceId
    side: SideId
    is_notable: bool

    def narrate(self, cast: Cast) -> str:
        return f"{cast.places[self.world]} secedes from {cast.sides[self.side]}."


@event("A recalled fleet leaves the map for good.")
class Departs(NamedTuple):
    fleet: UnitId
    world: PlaceId
    squadrons: int

    def narrate(self, cast: Cast) -> str:
        force = f"{cast.name(self.fleet)}, with {counted(self.squadrons, 'squadron')},"
        return f"{force} leaves the theatre by {cast.places[self.world]}."
