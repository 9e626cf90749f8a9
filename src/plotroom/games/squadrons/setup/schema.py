"""What a scenario may say."""

import dataclasses
import re
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from plotroom.formats.importer import NamedFile
from plotroom.games.squadrons.options import HIGHEST_RATING, MOST_SQUADRONS, Rules, Type
from plotroom.games.squadrons.records import Doctrine, Squadron, endurance
from plotroom.games.squadrons.setup.ratings import Ratings, Ship, rate
from plotroom.kernel.errors import unknown
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.schema import Mistake, Model, Name, Whole, about, between, fold, within
from plotroom.kernel.units import Entry, require_room
from plotroom.kernel.vocabulary import StatOf

USUAL_TECH_LEVEL = 15
STAT = StatOf(Squadron)


class Rated(Model):
    """A class of squadron. A rating that is stated overrides the one derived from `ship`."""

    name: Annotated[Name, about("What squadrons of this class are called.")]
    jump: Annotated[int | None, STAT] = None
    attack: Annotated[int | None, STAT] = None
    defense: Annotated[int | None, STAT] = None
    modifier: Annotated[int | None, STAT] = None
    type: Annotated[Type, STAT] = Type.BALANCED
    ship: Annotated[list[Ship], about("High Guard ships to work its ratings out from.")] = Field(
        default=[], max_length=100
    )
    damage: Annotated[int, STAT] = 0

    @model_validator(mode="before")
    @classmethod
    def _split_defense(cls, data: Any) -> Any:
        """Read the thread's notation, `defense = "8(-2)"`."""
        defense = data.get("defense") if isinstance(data, dict) else None
        if not (parts := re.fullmatch(r"\s*(\d+)\s*\(\s*([+-]?\d+)\s*\)\s*", str(defense))):
            return data
        if "modifier" in data:
            raise Mistake("the modifier is given twice, here and with the defense.", "modifier")
        return {**data, "defense": parts[1], "modifier": parts[2]}

    @model_validator(mode="after")
    def _check_ratings_are_given(self) -> Self:
        for key in () if self.ship else ("attack", "defense"):
            if getattr(self, key) is None:
                raise Mistake(f"{key!r} is missing. Give it, or list the ships to rate.")
        return self

    def ratings(self, rules: Rules) -> Ratings:
        with within("ship"):
            derived = rate(self.ship, rules.ratings) if self.ship else Ratings(0, 0, 0, 0)
        stated = self.model_dump(include=set(derived.stats))
        ratings = dataclasses.replace(derived, **{k: v for k, v in stated.items() if v is not None})
        if ratings.attack > HIGHEST_RATING:
            raise Mistake(f"Attack {ratings.attack} is over the limit, {HIGHEST_RATING}.", "ship")
        if self.damage > (most := endurance(ratings.defense, rules)):
            raise Mistake(f"that would destroy it. The nearest valid value is {most}.", "damage")
        return ratings


class Unit(Entry, Rated):
    """Like squadrons."""

    count: Annotated[Whole, between(1, MOST_SQUADRONS), about("How many squadrons like this.")] = 1
    tech_level: Annotated[int, STAT] = USUAL_TECH_LEVEL
    capacity: Annotated[int | None, STAT] = None
    carried_by: Annotated[Name | None, about("The tender that these riders start aboard.")] = None
    rider: Annotated[bool, about("Whether these are riders that start already launched.")] = False

    @property
    def is_rider(self) -> bool:
        return self.rider or self.carried_by is not None

    def ratings(self, rules: Rules) -> Ratings:
        ratings = super().ratings(rules)
        if self.is_rider and ratings.jump:
            raise Mistake("a rider has no jump drive. The only valid value is 0.", "jump")
        return ratings


class Units(Model):
    unit: list[Unit] = Field(min_length=1, max_length=MOST_SQUADRONS)

    @model_validator(mode="after")
    def _check_size_and_berths(self) -> Self:
        require_room(sum(unit.count for unit in self.unit), MOST_SQUADRONS, "squadrons")
        berths = dict.fromkeys((fold(unit.name) for unit in self.unit), 0)
        for unit, capacity in zip(self.unit, self.capacities(), strict=True):
            berths[fold(unit.name)] += unit.count * capacity
        for index, unit in enumerate(self.unit):
            with within("unit", index):
                self._book_berths(unit, berths)
        return self

    def _book_berths(self, unit: Unit, berths: dict[str, int]) -> None:
        if unit.is_rider and unit.capacity:
            raise Mistake("a rider cannot be a tender too.", "capacity")
        if unit.carried_by is None:
            return
        tender = fold(unit.carried_by)
        if tender not in berths:
            names = (other.name for other in self.unit if not other.is_rider)
            raise Mistake(unknown("tender", unit.carried_by, names), "carried_by")
        if unit.count > berths[tender]:
            raise Mistake(
                f"{unit.carried_by} has room left for {berths[tender]} rider squadrons, not "
                f"{unit.count}. Raise its capacity or its count.",
                "carried_by",
            )
        berths[tender] -= unit.count

    def capacities(self) -> list[int]:
        """Each unit's. A tender that does not state one carries one squadron."""
        named = {fold(unit.carried_by) for unit in self.unit if unit.carried_by}
        return [
            int(fold(unit.name) in named and not unit.is_rider)
            if unit.capacity is None
            else unit.capacity
            for unit in self.unit
        ]


class Admiral(Model):
    name: Annotated[Name | None, about("What the admiral is called.")] = None
    tactics: Annotated[Whole, between(0, 4), about("Added to the throw for bonus dice.")] = 0
    aggressiveness: Annotated[
        Whole, between(1, 3), about("Raises the bonus dice at stake, and the damage he will bear.")
    ] = 1


class Side(Units, SideOutline):
    doctrine: Annotated[Doctrine, about("How the computer plays it.")] = Doctrine.PRUDENT
    ships: Annotated[NamedFile, about("A file of ship profiles to form squadrons of.")] = None
    admiral: Annotated[Admiral | None, about("Who may win it bonus attack dice.")] = None
    haven: Annotated[Whole, between(1, HIGHEST_RATING), about("The Jump needed to get away.")] = 1


class Scenario(Outline[Side, Rules]):
    @model_validator(mode="after")
    def _check_ratings(self) -> Self:
        for side_index, side in enumerate(self.side):
            for index, unit in enumerate(side.unit):
                with within("side", side_index, "unit", index):
                    unit.ratings(self.rules)
        return self
