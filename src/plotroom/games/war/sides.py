"""What a scenario may say of a faction."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.games.squadrons.options import Rating, TechLevel, Type
from plotroom.games.squadrons.options import Rules as BattleRules
from plotroom.games.squadrons.setup.ratings import Ratings
from plotroom.games.squadrons.setup.schema import Rated
from plotroom.games.war.atlas import MOST_SECTORS
from plotroom.games.war.options import Aggressiveness, Tactics, Will
from plotroom.games.war.records import Doctrine
from plotroom.kernel.outline import Rounds, SideOutline
from plotroom.kernel.schema import Mistake, Model, Name, Real, Whole, between

MOST_SQUADRONS = 50_000  # in all
MOST_FLEETS = 150  # of one faction, at the outset

Names = Annotated[tuple[Name, ...], Field(max_length=50_000)]


class Unit(Rated):
    """A class of squadron. Without a `count`, the prewar budget buys it in its `share`."""

    count: Annotated[Whole, between(0, MOST_SQUADRONS)] | None = None
    share: Annotated[Whole, between(0, 100)] = 1
    price: Annotated[Whole, between(1, 10_000)] | None = None
    tech_level: TechLevel | None = None
    at: Name | None = None
    mothballed: Annotated[Whole, between(0, MOST_SQUADRONS)] = 0
    rider: bool = False
    capacity: Rating = 0

    @model_validator(mode="after")
    def _check_rider(self) -> Self:
        if self.rider and self.capacity:
            raise Mistake("a rider cannot be a tender too.", "capacity")
        return self

    def ratings(self, rules: BattleRules) -> Ratings:
        ratings = super().ratings(rules)
        if self.rider and ratings.jump:
            raise Mistake("a rider has no jump drive. The only valid value is 0.", "jump")
        return ratings


def standard_navy(jump: int) -> list[Unit]:
    return [
        Unit(name="Battle", type=Type.SPINAL, jump=jump, attack=4, defense=8, modifier=-1, share=4),
        Unit(name="Cruiser", jump=jump, attack=5, defense=4, modifier=-2, share=4),
        Unit(name="Monitor", type=Type.MISSILE, jump=0, attack=4, defense=6, modifier=-1, share=1),
    ]


class Units(Model):
    unit: list[Unit] = Field(min_length=1, max_length=100)


class Admiral(Model):
    tactics: Tactics = 0
    aggressiveness: Aggressiveness | None = None


class Recall(Model):
    week: Rounds
    to: Name
    percent: Annotated[Whole, between(1, 100)] = 100
    leaves: bool = False


class Side(SideOutline):
    doctrine: Doctrine = Doctrine.OFFENSIVE
    allegiances: Names = ()
    regions: Names = ()
    worlds: Names = ()
    capital: Name | None = None
    regional_capitals: Annotated[tuple[Name, ...], Field(max_length=MOST_SECTORS)] = ()
    ally_of: Name | None = None
    pretender_to: Name | None = None
    aggressiveness: Aggressiveness = 2
    leader: Annotated[Whole, between(0, 4)] = 0
    will: Will | None = None
    tech_level: TechLevel | None = None
    off_map_income: Annotated[Real, between(0, 100_000)] = 0.0
    fleets: Annotated[Whole, between(1, MOST_FLEETS)] | None = None
    admirals: Annotated[tuple[Admiral, ...], Field(max_length=MOST_FLEETS)] = ()
    recall: Recall | None = None
    unit: list[Unit] = Field(default_factory=lambda: standard_navy(3), min_length=1, max_length=100)
