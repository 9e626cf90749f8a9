"""What a scenario may say. `ships` has the keys of a unit."""

from collections import Counter
from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.formats.importer import NamedFile
from plotroom.games.highguard.options import Rules
from plotroom.games.highguard.profile import MOST_UNITS, Skill
from plotroom.games.highguard.records import Doctrine
from plotroom.games.highguard.setup.ships import Ship
from plotroom.kernel.errors import unknown
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.schema import Mistake, Model, Whole, about, between, fold, within
from plotroom.kernel.units import require_one_side, require_room

MOST_CLASSES = 500  # a side
MOST_BATTERIES = 1_000_000  # a side


class Units(Model):
    unit: Annotated[list[Ship], about("Its ships and small craft, by class.")] = Field(
        min_length=1, max_length=MOST_CLASSES
    )

    @model_validator(mode="after")
    def _check_size_and_hangars(self) -> Self:
        require_room(sum(unit.count for unit in self.unit), MOST_UNITS, "ships and craft")
        total = sum(unit.count * (count or 0) for unit in self.unit for _, count in unit.batteries)
        require_room(total, MOST_BATTERIES, "batteries")
        for index, unit in enumerate(self.unit):
            with within("unit", index):
                self._check_carrier(unit)
        return self

    def _check_carrier(self, unit: Ship) -> None:
        if unit.objective and (unit.carried_by or unit.mounts or unit.shots):
            raise Mistake("an objective is neither carried nor a fighter.", "objective")
        if unit.carried_by is None:
            return
        carriers = [other for other in self.unit if fold(other.name) == fold(unit.carried_by)]
        if not carriers:
            names = (other.name for other in self.unit if other is not unit)
            raise Mistake(unknown("carrier", unit.carried_by, names), "carried_by")
        if len(carriers) > 1:
            raise Mistake(f"several units are called {unit.carried_by!r}.", "carried_by")
        (carrier,) = carriers
        if carrier.carried_by or not carrier.stated().get("size"):
            raise Mistake("a carrier is a ship, and is not carried itself.", "carried_by")
        load = self.loads()[fold(carrier.name)]
        if carrier.capacity is not None and load > carrier.capacity * carrier.count:
            raise Mistake(
                f"{carrier.name} has room for {carrier.capacity * carrier.count:,} craft, not "
                f"{load:,}. Raise its capacity, or leave that out.",
                "carried_by",
            )

    def loads(self) -> Counter[str]:
        """The craft that each class of carriers has, by its folded name."""
        loads: Counter[str] = Counter()
        for unit in self.unit:
            if unit.carried_by:
                loads[fold(unit.carried_by)] += unit.count
        return loads


class Side(Units, SideOutline):
    doctrine: Annotated[Doctrine, about("How the computer plays it.")] = Doctrine.PRUDENT
    ships: Annotated[NamedFile, about("A file of posted ship profiles.")] = None
    fleet_tactics: Annotated[Skill, about("Its admiral's skill, which is added to initiative.")] = 0
    haven: Annotated[
        Whole, between(1, 6), about("The jump, in parsecs, that a ship needs to get away.")
    ] = 1
    base: Annotated[
        bool | None, about("Whether its craft can land without a carrier. True if it has none.")
    ] = None
    home: Annotated[
        bool, about("Whether it controls this space, which helps to recover craft.")
    ] = False
    wins_on_time: Annotated[bool, about("Whether it need only hold out until time is up.")] = False

    @property
    def has_base(self) -> bool:
        """Craft that came with no carrier are taken to have come from a base."""
        is_carried = any(unit.carried_by or unit.capacity for unit in self.unit)
        return not is_carried if self.base is None else self.base


class Scenario(Outline[Side, Rules]):
    @model_validator(mode="after")
    def _check_claims(self) -> Self:
        require_one_side(self.side, "home", "wins_on_time")
        return self
