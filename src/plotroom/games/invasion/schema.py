"""What a scenario may say."""

import math
from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from plotroom.formats.control_sheets import EARLY_TECH, MOST_BOXES, read_boxes
from plotroom.games.invasion import designs
from plotroom.games.invasion.geography import facing_of, is_place, middle_of
from plotroom.games.invasion.kinds import (
    ENVIRONMENTS,
    GRADE_NAMES,
    MISSIONS,
    Cover,
    Doctrine,
    Kind,
    Munition,
    Objective,
    Order,
    Readiness,
    Station,
    Status,
)
from plotroom.games.invasion.options import MOST_ON_A_FACING, WORST_TAINT, Amount, Money, Rules
from plotroom.games.invasion.people import most_industry
from plotroom.games.invasion.records import DEFENDER, FACINGS, INVADER, Design
from plotroom.kernel.errors import unknown
from plotroom.kernel.hexes import Hex
from plotroom.kernel.outline import MOST_ROUNDS, Outline, Rounds, SideOutline
from plotroom.kernel.schema import Mistake, Model, Name, Whole, between, fold, within

MOST_UNITS = 300  # a side
MOST_PEOPLE = FACINGS * MOST_ON_A_FACING
LONGEST_SHEET = 20 * MOST_BOXES


def _named(what: str, names: dict[str, int]) -> BeforeValidator:
    """A number that may also be given by its name."""

    def read(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        word = fold(value).removeprefix("ht").removeprefix("tl").strip("_")
        if word.lstrip("+").isdecimal() or value.strip().lstrip("-").isdecimal():
            return value.strip() if "-" in value else word
        if word not in (folded := {fold(name): number for name, number in names.items()}):
            raise Mistake(unknown(what, value, names))
        return folded[word]

    return BeforeValidator(read)


def _check_sheet(text: str) -> str:
    if not read_boxes(text):
        raise Mistake("a sheet needs at least one box.")
    return text


def _check_mission(order: Order) -> Order:
    if order not in MISSIONS:
        raise Mistake(unknown("mission", order.key, (mission.key for mission in MISSIONS)))
    return order


_GRADES = {name: grade for grade, name in GRADE_NAMES.items()}
_ENVIRONMENTS = {name: level for level, name in enumerate(ENVIRONMENTS)}

Grade = Annotated[Whole, between(-2, 2), _named("grade", _GRADES)]
UnitGrade = Annotated[Grade, PlainSerializer(lambda grade: GRADE_NAMES[grade])]
TechLevel = Annotated[Whole, between(-2, designs.HIGHEST_TECH), _named("tech level", EARLY_TECH)]
Level = Annotated[Whole, between(0, WORST_TAINT), _named("environment", _ENVIRONMENTS)]
FacingNumber = Annotated[Whole, between(1, FACINGS)]
Heads = Annotated[Whole, between(0, MOST_PEOPLE)]
Sheet = Annotated[str, Field(max_length=LONGEST_SHEET), AfterValidator(_check_sheet)]
BoxNumbers = Annotated[list[Annotated[Whole, between(1, MOST_BOXES)]], Field(max_length=MOST_BOXES)]
ByFacing = Annotated[list[Heads], Field(min_length=FACINGS, max_length=FACINGS)]

_STARTING = (Status.READY, Status.MOTHBALLED, Status.PLANNED)


class Unit(Model):
    name: Name
    count: Annotated[Whole, between(1, MOST_UNITS)] = 1
    sheet: Sheet | None = None
    kind: Kind | None = None
    silos: Annotated[Whole, between(1, MOST_BOXES)] | None = None
    missile: Munition = Munition.SM
    grade: UnitGrade | None = None
    leader: Grade | None = None
    facing: FacingNumber | None = None
    hex: Hex | None = None
    deploy: Annotated[list[FacingNumber], Field(max_length=FACINGS)] = Field(default=[])
    cover: Cover | None = None
    readiness: Readiness = Readiness.NORMAL
    station: Station | None = None
    field_down: bool = True
    status: Status = Status.READY
    reserve: bool = False
    months_away: Amount = 0
    arrives: Annotated[Whole, between(1, MOST_ROUNDS)] = 1
    lost: BoxNumbers = Field(default=[])

    @model_validator(mode="after")
    def _check_what_it_is(self) -> Self:
        if (self.sheet is None) == (self.silos is None):
            raise Mistake('give it either a sheet, such as "(PCF-6)x8", or a number of silos.')
        if self.kind and (self.kind == Kind.SILOS) != (self.silos is not None):
            raise Mistake("silos are given by their number, and all else by its sheet.", "kind")
        if not Munition.BM <= self.missile <= Munition.SBM:
            raise Mistake("a silo holds a BM, an SM, a CM or an SBM.", "missile")
        if self.deploy and (self.facing or self.hex):
            raise Mistake("give it either a place, or the facings to deploy it among.", "deploy")
        if self.deploy and self.cover not in (None, Cover.HIDDEN):
            raise Mistake("a unit that is deployed in secret starts hidden.", "cover")
        if self.status not in _STARTING:
            raise Mistake(unknown("status", self.status.key, (s.key for s in _STARTING)), "status")
        return self

    @property
    def is_placed(self) -> bool:
        return bool(self.facing or self.hex or self.deploy)

    def sort(self) -> Kind:
        if self.sheet is None:
            return Kind.SILOS
        if self.kind is not None:
            return self.kind
        likely = designs.likely_kind(read_boxes(self.sheet))
        return Kind.SHIP if likely == Kind.FORT and self.station is not None else likely

    def plans(self, rules: Rules, tech_level: int) -> list[Design]:
        """One for each unit that it makes. Silos are split into fields."""
        if self.silos is None:
            sheets = [read_boxes(self.sheet or "")]
        else:
            size = rules.missiles.silo_field
            sheets = [[designs.SILO] * min(size, left) for left in range(self.silos, 0, -size)]
        kind = self.sort()
        return [
            designs.design(rules, kind, each, tech_level, self.missile) for each in sheets
        ] * self.count

    def place(self, rules: Rules) -> int:
        return self.hex or middle_of(rules.map, (self.facing or min(self.deploy, default=1)) - 1)

    def check(self, rules: Rules, has_atmosphere: bool) -> None:
        [design, *_] = self.plans(rules, 0)
        with within("sheet"):
            designs.check_design(rules, design)
        self._check_whereabouts(rules, design.kind, has_atmosphere)
        is_regiment = design.kind == Kind.REGIMENT
        if not is_regiment and (self.reserve or self.status == Status.MOTHBALLED):
            raise Mistake("only a regiment can be in the reserves, or in mothballs.")
        if self.lost and self.status == Status.PLANNED:
            raise Mistake("it has yet to be built.", "lost")
        if max(self.lost, default=0) > len(design.boxes):
            raise Mistake(f"it has only {len(design.boxes)} boxes.", "lost")
        vital = set(design.ranked or range(len(design.boxes)))
        if vital <= {number - 1 for number in self.lost}:
            raise Mistake("that would destroy it.", "lost")

    def _check_whereabouts(self, rules: Rules, kind: Kind, has_atmosphere: bool) -> None:
        if self.hex is not None and (
            rules.map.hexes_across == 1 or not is_place(rules.map, self.hex)
        ):
            raise Mistake("that is not on the map. See the rule map.hexes_across.", "hex")
        if self.hex and self.facing and facing_of(rules.map, self.hex) != self.facing - 1:
            raise Mistake(f"that is on facing {facing_of(rules.map, self.hex) + 1}.", "hex")
        if kind == Kind.SHIP and self.deploy:
            raise Mistake("a ship cannot be hidden. Give it a facing.", "deploy")
        if kind != Kind.SHIP and self.station is not None:
            raise Mistake("only a ship has a station.", "station")
        if self.station == Station.ATMOSPHERE and not has_atmosphere:
            raise Mistake("this planet has no atmosphere.", "station")
        if not self.is_placed and kind in (Kind.FORT, Kind.SILOS):
            raise Mistake("'facing' is missing. If this is a ship, say kind = \"ship\".")
        if self.cover and (kind == Kind.SHIP or not self.is_placed):
            raise Mistake("only a ground unit on a facing can take cover.", "cover")
        if self.cover == Cover.CONCEALED and kind == Kind.SILOS:
            raise Mistake("silos are hidden until they are found.", "cover")
        if self.status == Status.MOTHBALLED and not self.is_placed:
            raise Mistake("'facing' is missing. Mothballs are kept on the planet.")
        if self.status == Status.PLANNED and kind == Kind.SHIP:
            raise Mistake("ships are not built here. Use 'arrives'.", "status")
        is_grounded = self.station == Station.GROUNDED if kind == Kind.SHIP else self.is_placed
        if self.arrives > 1 and (is_grounded or self.status != Status.READY):
            raise Mistake("only ships in flight, and troops aboard, can arrive later.", "arrives")


class Units(Model):
    unit: list[Unit] = Field(min_length=1, max_length=MOST_UNITS)

    def check(self, rules: Rules, has_atmosphere: bool, serving: int = 0) -> None:
        for index, unit in enumerate(self.unit):
            serving += unit.count * math.ceil((unit.silos or 1) / rules.missiles.silo_field)
            if serving > MOST_UNITS:
                raise Mistake(f"a side may have at most {MOST_UNITS} units.", "unit", index)
            with within("unit", index):
                unit.check(rules, has_atmosphere)


class Side(Units, SideOutline):
    doctrine: Doctrine = Doctrine.PRUDENT
    tech_level: TechLevel = 6
    militancy: Annotated[Whole, between(1, 100)] = 50
    antimatter: bool = False
    hawk: bool = False
    shuttles: Amount = 0
    fighters: Amount = 0
    sleds: Amount = 0
    decoys: Amount = 0
    bays: Amount = 0
    funds: Money = 0.0
    income: Money = 0.0
    home_people: Heads = 3200  # an invader's, which limit its reserves
    colonists: Heads = 0
    stations: Amount = 0


def _spread(total: int) -> list[int]:
    return [total // FACINGS + (facing < total % FACINGS) for facing in range(FACINGS)]


def _spread_if_whole(value: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, int):
        return value
    if not 0 <= value <= MOST_PEOPLE:
        raise Mistake(f"{value} is outside 0 to {MOST_PEOPLE:,}.")
    return _spread(value)


class Planet(Model):
    name: Name = "the planet"
    people: Annotated[ByFacing, BeforeValidator(_spread_if_whole)] = Field(default=_spread(400))
    industry: Annotated[ByFacing, BeforeValidator(_spread_if_whole)] = Field(default=_spread(0))
    atmosphere: bool = True
    homeworld: bool = False
    environment: Level = 0
    taint: Level = 0
    craters: Heads = 0
    rebuilt: Heads | None = None
    moons: Amount = 0


def check_population(rules: Rules, facings: Iterable[tuple[int, int]]) -> None:
    """Of each facing's PU and IU."""
    for facing, (people, industry) in enumerate(facings, 1):
        if people > (most := rules.people.most_on_a_facing):
            raise Mistake(f"facing {facing} is over the limit of {most} PU.", "people")
        if industry > most_industry(rules, people):
            share = f"{rules.people.industry_percent}%".replace("50%", "half")
            raise Mistake(f"facing {facing} has over {share} as many IU as PU.", "industry")


class Scenario(Outline[Side, Rules]):
    """The first side invades, and the second defends."""

    rounds: Rounds = 48
    rounds_a_month: Annotated[Whole, between(0, MOST_ROUNDS)] = 0
    objective: Objective = Objective.CONQUEST
    missions: list[Annotated[Order, AfterValidator(_check_mission)]] = Field(default=[])
    forces_known: bool = False
    planet: Planet = Field(default_factory=Planet)

    @model_validator(mode="after")
    def _check_forces(self) -> Self:
        if bool(self.missions) != (self.objective == Objective.RAID):
            raise Mistake('objective = "raid" and a list of missions go together.', "missions")
        if self.missions and not self.rules.commandos.missions:
            raise Mistake("the rule commandos.missions forbids them.", "missions")
        with within("planet"):
            check_population(self.rules, zip(self.planet.people, self.planet.industry, strict=True))
        homes = {INVADER: self.side[INVADER].home_people, DEFENDER: sum(self.planet.people)}
        for index, side in enumerate(self.side):
            with within("side", index):
                side.check(self.rules, self.planet.atmosphere)
                self._check_reserves(side, homes[index])
                least = self.rules.missiles.silo_tech_level
                if side.tech_level < least and any(unit.silos for unit in side.unit):
                    names = {level: name for name, level in EARLY_TECH.items()}
                    needed = names.get(least, f"tech level {least}")
                    raise Mistake(f"silos need {needed} or better.", "tech_level")
        return self

    def _check_reserves(self, side: Side, home_people: int) -> None:
        rules = self.rules.months
        plans = (plan for unit in side.unit if unit.reserve for plan in unit.plans(self.rules, 0))
        companies, most = (
            sum(len(plan.ranked) for plan in plans),
            home_people // rules.people_a_reserve,
        )
        if companies and side.militancy >= rules.reserve_militancy:
            raise Mistake(f"it must be under {rules.reserve_militancy} for reserves.", "militancy")
        if companies > most:
            raise Mistake(f"its home world supports {most} companies of reserves, not {companies}.")
