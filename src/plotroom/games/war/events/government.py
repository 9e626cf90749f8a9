"""What a government does, which only its own side is told."""

from typing import NamedTuple

from plotroom.games.war.records import Mission, Policy
from plotroom.games.war.words import AIMS, orders, squadron_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted
from plotroom.kernel.vocabulary import PlaceId, SideId, UnitId, event, throw


@throw("One number, which varies a staff's choice among like objectives for a quarter.")
class StaffSeed(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Seed of the plans of {cast.sides[self.side]}"


@throw("Each quarter at war. A very low score is a disaster, and a very high one a triumph.")
class UpsetRoll(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Upset for {cast.sides[self.side]}"


@event("A council sets a new policy.")
class Decrees(NamedTuple):
    side: SideId
    policy: Policy

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} resolves to {AIMS[self.policy]}."


@event("A courier sets out with orders for a fleet.", weight="detail")
class Orders(NamedTuple):
    fleet: UnitId
    mission: Mission
    target: int

    def narrate(self, cast: Cast) -> str:
        return f"Orders go to {cast.name(self.fleet)}: {orders(cast, self.mission, self.target)}."


@event("A fleet has taken or relieved the world that a player sent it to.", weight="news")
class Secures(NamedTuple):
    fleet: UnitId
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        name, world = cast.name(self.fleet), cast.places[self.world]
        return f"{name} has secured {world} as you ordered, and is the staff's again."


@event("A fleet has carried out a player's other orders, or given them up.", weight="news")
class Released(NamedTuple):
    fleet: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.name(self.fleet)} can do no more on your orders, and is the staff's again."


@event("A yard begins a squadron, which is paid for by the quarter.", weight="detail")
class LaysDown(NamedTuple):
    design: int
    world: PlaceId
    weeks: int

    def narrate(self, cast: Cast) -> str:
        squadron = squadron_of(cast, self.design)
        return f"{cast.places[self.world]} lays down a {squadron}, to take {self.weeks} weeks."


@event("Work begins on a mothballed squadron.", weight="detail")
class Recommissions(NamedTuple):
    design: int
    world: PlaceId
    weeks: int

    def narrate(self, cast: Cast) -> str:
        squadron = squadron_of(cast, self.design)
        return f"{cast.places[self.world]} recommissions a {squadron}, in {self.weeks} weeks."


@event("Mothballed squadrons are lost with their world.")
class LosesReserve(NamedTuple):
    design: int
    world: PlaceId
    squadrons: int

    def narrate(self, cast: Cast) -> str:
        lost = counted(self.squadrons, f"mothballed {squadron_of(cast, self.design)}")
        return f"{lost} went with {cast.places[self.world]}."


@event("An unfinished squadron is lost with its yard.", weight="detail")
class Abandons(NamedTuple):
    design: int
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        squadron = squadron_of(cast, self.design)
        return f"The {squadron} on the slips at {cast.places[self.world]} is lost."


@event("A squadron is finished. It serves once a courier has reached its yard.", weight="detail")
class Completes(NamedTuple):
    design: int
    world: PlaceId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.places[self.world]} completes a {squadron_of(cast, self.design)}."


@event("A quarter's income pays for upkeep first, and then for the yards.", weight="detail")
class Accounts(NamedTuple):
    side: SideId
    income: float
    upkeep: float
    unpaid: float
    building: float
    treasury: float

    def narrate(self, cast: Cast) -> str:
        arrears = f" ({self.unpaid:.1f} of it unpaid)" if self.unpaid else ""
        return (
            f"The quarter's accounts of {cast.sides[self.side]}: {self.income:.1f} RP income, "
            f"{self.upkeep:.1f} upkeep{arrears}, {self.building:.1f} building, "
            f"{self.treasury:.1f} in hand."
        )


@event("Each quarter, a side's Will to fight on follows the news that it has had.")
class Reckoning(NamedTuple):
    side: SideId
    will: float
    change: float
    navy: int
    worlds: int
    ends_a_year: bool

    def narrate(self, cast: Cast) -> str:
        state = f"{counted(self.worlds, 'world')}, a navy of {self.navy:,} RP"
        will = f"Will {self.will:.0f} ({self.change:+.1f} this quarter)"
        return f"{cast.sides[self.side]} has {state}, and {will}."


@event("Luck raises or lowers a side's Will, and gives or takes an admiral.")
class Upset(NamedTuple):
    side: SideId
    is_triumph: bool

    def narrate(self, cast: Cast) -> str:
        if self.is_triumph:
            return f"A triumph lifts {cast.sides[self.side]}, and brings forward a gifted admiral."
        return f"A disaster shakes {cast.sides[self.side]}, and costs it its best admiral."


@event("A side would be exhausted, but no enemy can make it give up.")
class HoldsOn(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"{cast.sides[self.side]} has no Will left, but holds on, since it is not beaten."


@event("A capital has fallen. Couriers now go to the side's richest world.")
class Relocates(NamedTuple):
    side: SideId
    old: PlaceId
    new: PlaceId

    def narrate(self, cast: Cast) -> str:
        old, new = cast.places[self.old], cast.places[self.new]
        return f"The government of {cast.sides[self.side]} flees from {old} to {new}."


@event("The scenario's dated order calls the furthest fleets home.")
class Recalls(NamedTuple):
    side: SideId
    world: PlaceId
    fleets: int

    def narrate(self, cast: Cast) -> str:
        fleets = counted(self.fleets, "fleet")
        return f"{cast.sides[self.side]} recalls {fleets} to {cast.places[self.world]}."


@event("A claimant counts what has come over to him.")
class Inherits(NamedTuple):
    side: SideId
    navy: int
    income: float

    def narrate(self, cast: Cast) -> str:
        navy = f"a navy of {self.navy:,} RP"
        return f"{cast.sides[self.side]} has {navy}, and {self.income:,.0f} RP a year."
