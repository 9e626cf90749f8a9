"""What a scenario may say."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.formats.starports import Starport
from plotroom.games.doubleblind.options import (
    HIGHEST_TECH_LEVEL,
    MOST_SQUADRONS,
    Blanks,
    Budget,
    Capability,
    Hexes,
    IllegalForces,
    Radius,
    Rules,
    TechLevel,
)
from plotroom.games.doubleblind.records import Doctrine, Role
from plotroom.games.doubleblind.setup import pricing
from plotroom.games.doubleblind.setup.pricing import STAT, Design, Factors, Item
from plotroom.games.doubleblind.starmap import System, hex_of, place_at, system_of
from plotroom.kernel.hexes import DIRECTIONS, NOWHERE, Hex, hex_at, name_of, stride
from plotroom.kernel.outline import Outline, Rounds, SideOutline
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import (
    Mistake,
    Model,
    Name,
    Place,
    Whole,
    about,
    between,
    fold,
    index_of,
    within,
)
from plotroom.kernel.units import Entry, require_room

MOST_SYSTEMS = 64
MOST_OTHER_PLANETS = 12  # too few to fill the edge of the smallest board, where ships can jump


class StarSystem(Model):
    name: Annotated[Name, about("What the system is called.")]
    hex: Annotated[Hex, about("Where it is on the jump board: column, then row.")] = hex_at(1, 1)
    tech_level: Annotated[Whole, between(0, 33), about("What holding its main world scores.")] = 10
    starport: Annotated[Starport, about("A good enough one sells fuel to the world's holder.")] = (
        Starport.C
    )
    base: Annotated[bool, about("A base repairs and reloads its holder's squadrons.")] = False
    owner: Annotated[Name | None, about("The side that holds it at the start, if any.")] = None
    gas_giant: Annotated[bool, about("Whether it has a gas giant, where anyone can refuel.")] = True
    radius: Annotated[Radius | None, about("Hexes from the star to the edge of its board.")] = None
    limit: Annotated[Hexes | None, about("Hexes from the star within which nothing can jump.")] = (
        None
    )
    world_at: Annotated[Hex | None, about("The hex of its main world, on its own board.")] = None
    gas_giant_at: Annotated[Hex | None, about("The hex of its gas giant.")] = None
    planets_at: Annotated[list[Hex], about("The hexes of any other planets.")] = Field(
        default=[], max_length=MOST_OTHER_PLANETS
    )

    def lay_out(self, number: int, rules: Rules) -> System:
        """Planets that are not placed get bearings that follow from the system's own hex."""
        board = rules.board
        radius = self.radius or board.radius
        limit = board.limit if self.limit is None else self.limit
        if limit >= radius:
            raise Mistake(f"the limit, {limit}, must be less than the radius, {radius}.", "limit")
        if self.gas_giant_at and not self.gas_giant:
            raise Mistake("this system has no gas giant.", "gas_giant_at")
        star = hex_at(radius + 1, radius + 1)
        bearing = sum(divmod(self.hex, 100))
        world = self.world_at or stride(star, bearing % DIRECTIONS, min(board.world_orbit, radius))
        gas_giant = self.gas_giant_at or NOWHERE
        if self.gas_giant and not gas_giant:
            gas_giant = stride(star, (bearing + 2) % DIRECTIONS, min(board.gas_giant_orbit, radius))
        system = System(
            number=number,
            hex=self.hex,
            star=star,
            radius=radius,
            limit=limit,
            world=world,
            gas_giant=gas_giant,
            planets=tuple(filter(None, (world, gas_giant, *self.planets_at))),
            tech_level=self.tech_level,
            sells_fuel=self.starport <= rules.fuel_starport,
            has_base=self.base,
        )
        for planet in system.planets:
            require_on_board(system, planet)
            if planet == star or system.planets.count(planet) > 1:
                raise Mistake(f"two bodies are in hex {name_of(planet)}.")
        return system


def require_on_board(system: System, hex: int, *path: str) -> None:
    if not system.contains(hex):
        extent = f"{system.radius} hexes from the star in {name_of(system.star)}"
        raise Mistake(f"{name_of(hex)} is off the board, which reaches {extent}.", *path)


def number_of(what: str, name: str | None, names: Sequence[str], *path: str) -> int:
    """`NOBODY` if no name is given."""
    return NOBODY if name is None else index_of(what, name, names, *path)


class Stationed(Model):
    """Something that starts somewhere."""

    system: Annotated[
        Name | None, about("The system that it starts in. By default, the side's first.")
    ] = None
    start: Annotated[Hex | None, about("The hex that it is set up around.")] = None

    def place(self, names: Sequence[str], systems: Sequence[System], default: int) -> int:
        """In a system other than that of the `default` place, it starts at the main world."""
        number = number_of("system", self.system, names, "system")
        system = systems[system_of(default) if number == NOBODY else number]
        usual = hex_of(default) if system.number == system_of(default) else system.world
        require_on_board(system, self.start or usual, "start")
        return place_at(system.number, self.start or usual)


class Unit(Design, Stationed, Entry):
    """Like squadrons."""

    count: Annotated[Whole, between(1, MOST_SQUADRONS), about("How many squadrons like this.")] = 1
    tech_level: Annotated[int | None, STAT] = None
    covered: Annotated[bool, STAT] = True
    granted: Annotated[bool, STAT] = False
    role: Annotated[Role | None, STAT] = None
    lost: Annotated[Factors, about("Factors lost in an earlier game, which can be repaired.")] = (
        Field(default_factory=Factors)
    )

    @model_validator(mode="after")
    def _check_factors(self) -> Self:
        if not any(self.factors):
            raise Mistake("a squadron needs at least one factor, such as `attack = 4`.")
        for capability, left in zip(Capability, self.factors_left, strict=True):
            if left < 0:
                most = self.factors[capability]
                raise Mistake(f"it was built with only {most}.", "lost", capability.key)
        return self

    @property
    def factors_left(self) -> list[int]:
        return [built - lost for built, lost in zip(self.factors, self.lost.factors, strict=True)]


class Units(Model):
    unit: list[Unit] = Field(min_length=1, max_length=MOST_SQUADRONS)

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        require_room(sum(unit.count for unit in self.unit), MOST_SQUADRONS, "squadrons")
        return self


class Side(Units, Stationed, SideOutline):
    doctrine: Annotated[Doctrine, about("How the computer plays it.")] = Doctrine.SEEK
    budget: Annotated[
        Budget | None, about("The points that it may spend, in place of the rules' budget.")
    ] = None
    tech_level: Annotated[
        TechLevel, about("That of its squadrons, unless they give their own.")
    ] = HIGHEST_TECH_LEVEL
    blanks: Annotated[Blanks, about('The "?" counters that it buys with nothing under them.')] = 0
    deliver_to: Annotated[
        Name | None, about("The system on whose main world its supply scores.")
    ] = None

    def bill(self, rules: Rules) -> list[Item]:
        """What the side pays for."""
        bought = [unit for unit in self.unit if not unit.granted]
        items = [
            Item(
                f"{unit.count} x {unit.name}",
                unit.count * pricing.price(unit, rules, unit.tech_level or self.tech_level),
            )
            for unit in bought
        ]
        covers = sum(unit.count for unit in bought if unit.covered)
        for kind, count in (("cover", covers), ("blank", self.blanks)):
            if count:
                items.append(Item(f"{count} x {kind}", count * rules.prices.counter))
        return items

    def illegalities(self, rules: Rules) -> Iterator[tuple[Place, str]]:
        for index, unit in enumerate(self.unit):
            faults = pricing.faults(unit, rules, unit.tech_level or self.tech_level)
            for fault in () if unit.granted else faults:
                yield ("unit", index, fault.capability.key), fault.problem
        bill, budget = self.bill(rules), self.budget or rules.budget
        if (spent := pricing.total(bill)) > budget:
            yield (), f"{spent:,} points are over the budget, {budget:,}: {pricing.spell(bill)}."


class Scenario(Outline[Side, Rules]):
    rounds: Rounds = 60
    system: Annotated[list[StarSystem], about("The star systems, each with its own board.")] = (
        Field(min_length=1, max_length=MOST_SYSTEMS)
    )

    @model_validator(mode="after")
    def _check_map_and_forces(self) -> Self:
        names, systems, holders = self.system_names, self.lay_out(), self.holders()
        for index, side in enumerate(self.side):
            with within("side", index):
                number_of("system", side.deliver_to, names, "deliver_to")
                home = self.home_of(index, systems, holders)
                for number, unit in enumerate(side.unit):
                    with within("unit", number):
                        unit.place(names, systems, home)
                if self.rules.illegal_forces == IllegalForces.REFUSE:
                    for path, problem in side.illegalities(self.rules):
                        advice = 'To list all such faults and play on, set illegal_forces="warn".'
                        raise Mistake(f"{problem} {advice}", *path)
        return self

    @property
    def system_names(self) -> list[str]:
        return [system.name for system in self.system]

    def lay_out(self) -> list[System]:
        systems = []
        for number, system in enumerate(self.system):
            with within("system", number):
                for other in self.system[:number]:
                    if fold(other.name) == fold(system.name):
                        raise Mistake("another system has this name.", "name")
                    if other.hex == system.hex:
                        raise Mistake(f"{other.name} is in hex {name_of(other.hex)} too.", "hex")
                systems.append(system.lay_out(number, self.rules))
        return systems

    def holders(self) -> list[int]:
        sides, holders = [side.name for side in self.side], []
        for number, system in enumerate(self.system):
            with within("system", number):
                holders.append(number_of("side", system.owner, sides, "owner"))
        return holders

    def home_of(self, side: int, systems: Sequence[System], holders: Sequence[int]) -> int:
        """Unless it says otherwise: its first world, or else its own edge of the first board."""
        number = number_of("system", self.side[side].system, self.system_names, "system")
        if number == NOBODY:
            number = holders.index(side) if side in holders else 0
        system = systems[number]
        edge = stride(system.star, side * DIRECTIONS // 2, system.radius)
        default = place_at(number, system.world if holders[number] == side else edge)
        return self.side[side].place(self.system_names, systems, default)
