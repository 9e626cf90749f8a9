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
from plotroom.kernel.schema import Mistake, Model, Name, Whole, about, between, index_of, within

MOST_SQUADRONS = 50_000  # in all
STANDARD_CLASSES = {"Battle": Type.SPINAL, "Cruiser": Type.BALANCED, "Monitor": Type.MISSILE}

Names = Annotated[tuple[Name, ...], Field(max_length=50_000)]


class Unit(Rated):
    """A class of squadron. Without a `count`, the prewar budget buys it in its `share`."""

    count: Annotated[
        Annotated[Whole, between(0, MOST_SQUADRONS)] | None,
        about(
            "How many it has at the outset. Without this, it has its share of the prewar budget."
        ),
    ] = None
    standard: Annotated[
        bool, about("For a Battle, Cruiser or Monitor: take what is not given from the rules.")
    ] = False
    share: Annotated[
        Share | None, about("Its share of the prewar budget, and of later building. 1 by default.")
    ] = None
    price: Annotated[
        Annotated[Whole, between(1, 10_000)] | None,
        about("In resource points (RP), in place of the price that its ratings give it."),
    ] = None
    tech_level: Annotated[
        TechLevel | None, about("Of those at the outset, if it is not their side's.")
    ] = None
    at: Annotated[
        Name | None, about("The world where they start. Otherwise they are spread out.")
    ] = None
    mothballed: Annotated[
        Whole,
        between(0, MOST_SQUADRONS),
        about("How many more are laid up, there or at the capital."),
    ] = 0
    rider: Annotated[
        bool, about("Whether these are battle riders, which travel aboard tenders.")
    ] = False
    capacity: Annotated[Rating, about("The rider squadrons that each can carry.")] = 0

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
    tactics: Annotated[Tactics, about("His skill, which may win him bonus dice in a battle.")] = 0
    aggressiveness: Annotated[
        Aggressiveness | None, about("His nerve, if it is not his side's.")
    ] = None


class Recall(Model):
    week: Annotated[Rounds, about("When the order is sent.")]
    to: Annotated[Name, about("The world that the fleets are to go to.")]
    percent: Annotated[
        Whole, between(1, 100), about("The share of the navy that is recalled, the furthest first.")
    ] = 100
    leaves: Annotated[bool, about("Whether they then leave the map, or go back to the staff.")] = (
        False
    )


class Side(SideOutline):
    doctrine: Annotated[Doctrine, about("How the computer leads it.")] = Doctrine.OFFENSIVE
    allegiances: Annotated[
        Names, about("Its worlds, by their codes. `Im*` is all that begin so.")
    ] = ()
    regions: Annotated[
        Names, about("Its worlds, by sector or subsector. This beats a claim by code.")
    ] = ()
    worlds: Annotated[Names, about("Its worlds, by name or hex. This beats any other claim.")] = ()
    capital: Annotated[
        Name | None, about("Where its couriers go. By default, its highest-ranking world.")
    ] = None
    regional_capitals: Annotated[
        tuple[Name, ...],
        Field(max_length=MOST_SECTORS),
        about("Worlds that are far from every capital pay less."),
    ] = ()
    ally_of: Annotated[Name | None, about("The side that it fights for, and wins with.")] = None
    pretender_to: Annotated[
        Name | None, about("The side whose throne it claims, once an admiral revolts.")
    ] = None
    aggressiveness: Annotated[
        Aggressiveness, about("Raises its Will, and lowers the odds that its admirals want.")
    ] = 2
    leader: Annotated[
        Whole, between(0, 4), about("Its ruler's skill, which adds to its income.")
    ] = 0
    will: Annotated[
        Will | None, about("Its Will to fight at the outset. It gives up when that runs out.")
    ] = None
    tech_level: Annotated[
        TechLevel | None, about("Of its prewar navy. By default, its best yard's.")
    ] = None
    off_map_income: Annotated[
        Income, about("RP a year from beyond the map, with yards that deliver to its capital.")
    ] = 0.0
    fleets: Annotated[
        Annotated[Whole, between(1, MOST_FLEETS)] | None, about("How many it starts with.")
    ] = None
    admirals: Annotated[
        tuple[Admiral, ...],
        Field(max_length=MOST_FLEETS),
        about("The first admiral of each fleet, in order."),
    ] = ()
    recall: Annotated[Recall | None, about("A dated order to its furthest fleets.")] = None
    unit: list[Unit] = Field(default_factory=standard_navy, min_length=1, max_length=100)
