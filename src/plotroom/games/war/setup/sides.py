"""What a scenario may say of a faction."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.games.squadrons.options import Rating, TechLevel, Type
from plotroom.games.squadrons.options import Rules as BattleRules
from plotroom.games.squadrons.setup.ratings import Ratings
from plotroom.games.squadrons.setup.schema import Rated
from plotroom.games.war.options import (
    MOST_FLEETS,
    Aggressiveness,
    Income,
    Rules,
    Share,
    Tactics,
    Will,
)
from plotroom.games.war.records import Doctrine
from plotroom.games.war.setup.atlas import MOST_SECTORS
from plotroom.kernel.outline import Rounds, SideOutline
from plotroom.kernel.schema import Mistake, Model, Name, Whole, between, index_of, within

MOST_SQUADRONS = 50_000  # in all
STANDARD_CLASSES = {"Battle": Type.SPINAL, "Cruiser": Type.BALANCED, "Monitor": Type.MISSILE}

Names = Annotated[tuple[Name, ...], Field(max_length=50_000)]


class Unit(Rated):
    """A class of squadron. Without a `count`, the prewar budget buys it in its `share`."""

    count: Annotated[Whole, between(0, MOST_SQUADRONS)] | None = None
    standard: bool = False
    share: Share | None = None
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

    @model_validator(mode="after")
    def _check_ratings_are_given(self) -> Self:
        if not self.standard:
            Rated._check_ratings_are_given(self)  # type: ignore[operator]
            return self
        with within("name"):
            index_of("standard class", self.name, list(STANDARD_CLASSES))
        return self

    def under(self, rules: Rules) -> Self:
        """A standard class takes from the rules whatever it does not state."""
        usual = {"share": 1}
        if self.standard:
            place = index_of("standard class", self.name, list(STANDARD_CLASSES))
            usual = {key: values[place] for key, values in rules.standard_navy}
        gaps = {key: value for key, value in usual.items() if getattr(self, key) is None}
        return self.model_copy(update=gaps)

    def ratings(self, rules: BattleRules) -> Ratings:
        ratings = super().ratings(rules)
        if self.rider and ratings.jump:
            raise Mistake("a rider has no jump drive. The only valid value is 0.", "jump")
        return ratings


def standard_navy() -> list[Unit]:
    return [Unit(name=name, type=kind, standard=True) for name, kind in STANDARD_CLASSES.items()]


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
    off_map_income: Income = 0.0
    fleets: Annotated[Whole, between(1, MOST_FLEETS)] | None = None
    admirals: Annotated[tuple[Admiral, ...], Field(max_length=MOST_FLEETS)] = ()
    recall: Recall | None = None
    unit: list[Unit] = Field(default_factory=standard_navy, min_length=1, max_length=100)
