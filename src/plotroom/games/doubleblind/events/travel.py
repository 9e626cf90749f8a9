"""Events of setting up, moving, jumping and taking worlds."""

from typing import NamedTuple

from plotroom.games.doubleblind.words import as_owned, as_seen, spell_place
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import distance, name_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event, throw


@throw("One die picks side one, which moves first each day and second after the first volley.")
class SideOneRoll(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} to be side one"


@event("The order of movement is settled for the whole game.")
class IsSideOne(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} is side one, and moves first each day."


@event("Both sides have set up, and a counter is put on its board.", weight="detail")
class Deployed(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId
    hex: int

    def narrate(self, cast: Cast) -> str:
        place = spell_place(self.system, self.hex, cast)
        return f"{as_seen(self.counter, self.squadron, cast)} starts at {place}."


@event("A counter moves on its system's board.", weight="detail")
class Moved(NamedTuple):
    counter: int
    squadron: UnitId
    start: int
    hex: int

    def narrate(self, cast: Cast) -> str:
        way = f"{distance(self.start, self.hex)} from {name_of(self.start)} to {name_of(self.hex)}"
        return f"{as_seen(self.counter, self.squadron, cast)} moves {way}."


@event("A counter leaves its board. The enemy is not told where it is going.")
class Jumped(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId

    def narrate(self, cast: Cast) -> str:
        counter = as_seen(self.counter, self.squadron, cast)
        return f"{counter} jumps out of {cast.places[self.system]}."


@event("A side notes where and when its jump will end.")
class BoundFor(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId
    hex: int
    day: int

    def narrate(self, cast: Cast) -> str:
        due = f"{spell_place(self.system, self.hex, cast)} at the end of day {self.day}"
        return f"In secret: {as_owned(self.counter, self.squadron, cast)} is due at {due}."


@event("A day passes for the counters that are still in jump.", weight="detail")
class InTransit(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Each jump by {cast.sides[self.side]} is a day nearer its end."


@event("A jump ends. The counter arrives covered.")
class Arrived(NamedTuple):
    counter: int
    system: PlaceId
    hex: int

    def narrate(self, cast: Cast) -> str:
        place = spell_place(self.system, self.hex, cast)
        return f"{as_seen(self.counter, NOBODY, cast)} comes out of jump at {place}."


@event(
    "An armed squadron takes a main world that the enemy does not contest. It scores for as "
    "long as it is held."
)
class WorldTaken(NamedTuple):
    squadron: UnitId
    system: PlaceId

    def narrate(self, cast: Cast) -> str:
        taker = cast.sides[cast.units[self.squadron].side]
        return f"{cast.name(self.squadron)} takes {cast.places[self.system]} for {taker}."
