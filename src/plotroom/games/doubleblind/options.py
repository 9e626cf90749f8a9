"""The type and range of each value in `rules.toml`, which says what they mean."""

from typing import Annotated, Self

from pydantic import model_validator

from plotroom.formats.starports import Starport
from plotroom.kernel.schema import Choice, Mistake, Model, Whole, between, exactly

HIGHEST_TECH_LEVEL = 15
LOWEST_TECH_LEVEL = 11
HIGHEST_FACTOR = 1000
FASTEST = 12  # jump or maneuver
WIDEST_BOARD = 30  # hexes from the star to the edge
MOST_SQUADRONS = 60  # a side; each takes one bit of a counter's suspects
MOST_BLANKS = 39  # a side; with its squadrons, that keeps counters' numbers to two digits

Factor = Annotated[Whole, between(0, HIGHEST_FACTOR)]
Drive = Annotated[Whole, between(0, FASTEST)]
TechLevel = Annotated[Whole, between(LOWEST_TECH_LEVEL, 33)]
Points = Annotated[Whole, between(0, 100)]
Budget = Annotated[Whole, between(1, 10**9)]
Radius = Annotated[Whole, between(3, WIDEST_BOARD)]
Hexes = Annotated[Whole, between(0, WIDEST_BOARD)]
Blanks = Annotated[Whole, between(0, MOST_BLANKS)]

_EACH_TECH_LEVEL = exactly(5)  # from the highest down


class Capability(Choice):
    JUMP = 0
    MANEUVER = 1
    SENSORS = 2
    ATTACK = 3
    RANGE = 4
    DEFENSE = 5
    SUPPLY = 6


CAPABILITIES = tuple(Capability)


class ListName(Choice):
    LIST_1 = 0
    LIST_2 = 1
    LIST_3 = 2
    LIST_4 = 3


class LowTech(Choice):
    DEARER = 0
    FEWER_POINTS = 1


class Surcharge(Choice):
    ONCE = 0
    EACH_FACTOR = 1


class IllegalForces(Choice):
    REFUSE = 0
    WARN = 1


class SideOne(Choice):
    BY_ROLL = 0
    FIRST = 1
    SECOND = 2


class Exposure(Choice):
    SENSORS = 0
    WHEN_HIT = 1
    SENSORS_OR_HIT = 2


class Sight(Choice):
    EVERYWHERE = 0
    WHERE_PRESENT = 1


class Spotter(Choice):
    FIRER = 0
    ANY_FRIEND = 1


class Hits(Choice):
    AUTOMATIC = 0
    DICE = 1


class Allocation(Choice):
    OWNER = 0
    AUTOMATIC = 1


class Price(Model):
    """Of one capability."""

    first: Annotated[Whole, between(1, 100)] = 1
    further: Annotated[Whole, between(1, 100)] = 1
    surcharge: Annotated[tuple[Points, ...], _EACH_TECH_LEVEL] = (0,) * 5
    most: Annotated[tuple[Factor, ...], _EACH_TECH_LEVEL] = (HIGHEST_FACTOR,) * 5

    def worth(self, factor: int) -> int:
        """A factor's price at the highest tech level, which is also the hits that remove it."""
        return self.first + self.further * (factor - 1) if factor else 0

    def factor_for(self, points: int) -> int:
        """The highest factor that is worth no more than `points`."""
        return (points - self.first) // self.further + 1 if points >= self.first else 0


class PriceList(Model):
    jump: Price
    maneuver: Price
    sensors: Price
    attack: Price
    range: Price
    defense: Price
    supply: Price
    range_needs_sensors: bool

    def of(self, capability: Capability) -> Price:
        prices = (
            self.jump,
            self.maneuver,
            self.sensors,
            self.attack,
            self.range,
            self.defense,
            self.supply,
        )
        return prices[capability.value]


class Prices(Model):
    squadron: Points
    admiral: Points
    counter: Points
    list_1: PriceList
    list_2: PriceList
    list_3: PriceList
    list_4: PriceList


class BoardRules(Model):
    radius: Radius
    limit: Hexes
    world_orbit: Hexes
    gas_giant_orbit: Hexes


class Roles(Model):
    scout_sensors: Annotated[Whole, between(0, HIGHEST_FACTOR)]
    raider_drive: Annotated[Whole, between(0, FASTEST + 1)]


class Rules(Model):
    budget: Budget
    price_list: ListName
    prices: Prices
    low_tech: LowTech
    surcharge: Surcharge
    points_percent: Annotated[tuple[Annotated[Whole, between(1, 1000)], ...], _EACH_TECH_LEVEL]
    illegal_forces: IllegalForces

    board: BoardRules
    deployment_spread: Hexes
    side_one: SideOne
    side_one_needs: Annotated[Whole, between(1, 6)]
    jump_days: Annotated[Whole, between(1, 100)]
    jump_within_limit: bool
    needs_fuel: bool
    fuel_starport: Starport

    exposure: Exposure
    sight: Sight
    counters_a_day: Annotated[Whole, between(0, 10)]
    most_blanks: Blanks
    blank_maneuver: Drive
    blank_jump: Drive

    spotter: Spotter
    hits: Hits
    hit_needs: Annotated[Whole, between(1, 6)]
    admiral_hits: Points
    allocation: Allocation
    damage_order: tuple[Capability, ...]

    repair_order: tuple[Capability, ...]
    supply_repairs: Points
    base_repairs: Points
    delivery_score: Points

    roles: Roles

    @model_validator(mode="after")
    def _check_orders(self) -> Self:
        for key, left_out in (
            ("damage_order", Capability.DEFENSE),
            ("repair_order", Capability.SUPPLY),
        ):
            wanted = [capability for capability in Capability if capability != left_out]
            if sorted(getattr(self, key)) != wanted:
                names = ", ".join(capability.key for capability in wanted)
                raise Mistake(f"must name each of these once: {names}.", key)
        return self

    @property
    def tariff(self) -> PriceList:
        """The price list in force."""
        prices = self.prices
        return (prices.list_1, prices.list_2, prices.list_3, prices.list_4)[self.price_list.value]

    @property
    def sensors_expose(self) -> bool:
        return self.exposure != Exposure.WHEN_HIT

    @property
    def covers_draw_fire(self) -> bool:
        """Where weapons reach no further than sensors that expose, no cover is ever in reach."""
        if self.exposure == Exposure.SENSORS_OR_HIT:
            return not self.tariff.range_needs_sensors
        return self.exposure == Exposure.WHEN_HIT

    @property
    def needs_own_sensors(self) -> bool:
        """Whether a squadron's weapons reach no further than its own sensors."""
        return self.tariff.range_needs_sensors and self.spotter == Spotter.FIRER
