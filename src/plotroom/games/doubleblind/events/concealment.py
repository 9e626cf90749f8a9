"""Events of the "?" counters: covering, shuffling, sighting and exposing."""

from typing import NamedTuple

from plotroom.games.doubleblind.words import as_seen, label_of, spell_place
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import name_of
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event, throw


@throw("One secret number shuffles all of a side's covered counters for the whole game.")
class SecretShuffle(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Secret number that shuffles the counters of {cast.sides[self.side]}"


@event("After a shuffle, a side is told which of its counters covers a squadron.", weight="detail")
class Conceals(NamedTuple):
    counter: int
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"In secret: {label_of(self.counter, cast)} covers {cast.name(self.squadron)}."


@event('A new "?" goes on a squadron that was face up.')
class Covered(NamedTuple):
    counter: int
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{as_seen(self.counter, self.squadron, cast)} goes back under cover."


@event('A new "?" comes into play as a blank, with nothing under it.', weight="detail")
class CounterPlaced(NamedTuple):
    counter: int
    system: PlaceId
    hex: int

    def narrate(self, cast: Cast) -> str:
        place = spell_place(self.system, self.hex, cast)
        return f"{as_seen(self.counter, NOBODY, cast)} appears at {place}."


@event('A new "?" comes into play in a system that the enemy cannot see.', weight="detail")
class PlacedUnseen(NamedTuple):
    counter: int

    def narrate(self, cast: Cast) -> str:
        return f"{as_seen(self.counter, NOBODY, cast)} comes into play, out of its enemy's sight."


@event(
    "The covered counters in a hex are mixed, so that the enemy cannot tell which is new.",
    weight="detail",
)
class Shuffled(NamedTuple):
    side: SideId
    counters: int
    hex: int

    def narrate(self, cast: Cast) -> str:
        counters = f"{self.counters} covered counters"
        return f"{cast.sides[self.side]} shuffles its {counters} in {name_of(self.hex)}."


@event("A counter is in a system that the enemy can now see.")
class Sighted(NamedTuple):
    counter: int
    system: PlaceId
    hex: int

    def narrate(self, cast: Cast) -> str:
        place = spell_place(self.system, self.hex, cast)
        return f"{as_seen(self.counter, NOBODY, cast)} is sighted at {place}."


@event("The enemy can no longer see the system that a counter is in.")
class LostToSight(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId

    def narrate(self, cast: Cast) -> str:
        counter = as_seen(self.counter, self.squadron, cast)
        return f"{counter} is lost to sight in {cast.places[self.system]}."


@event("A counter is within the sensors of some enemy, so any enemy in range may fire on it.")
class Spotted(NamedTuple):
    counter: int
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{as_seen(self.counter, self.squadron, cast)} is held by enemy sensors."


@event('A squadron loses its "?": to enemy sensors, to a hit, or by acting.')
class Exposed(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId
    hex: int

    def narrate(self, cast: Cast) -> str:
        counter, place = (
            as_seen(self.counter, NOBODY, cast),
            spell_place(self.system, self.hex, cast),
        )
        return f"{counter} at {place} is exposed as {cast.name(self.squadron)}."


@event('A "?" is lifted, and has nothing under it.')
class BlankRemoved(NamedTuple):
    counter: int
    system: PlaceId
    hex: int

    def narrate(self, cast: Cast) -> str:
        counter, place = (
            as_seen(self.counter, NOBODY, cast),
            spell_place(self.system, self.hex, cast),
        )
        return f"{counter} at {place} is only a blank, and is removed."
