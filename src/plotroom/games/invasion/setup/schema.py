"""What a scenario may say."""

import math
from collections.abc import Iterable
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from plotroom.formats.control_sheets import EARLY_TECH, MOST_BOXES, read_boxes
from plotroom.games.invasion import records
from plotroom.games.invasion.geography import facing_of, is_place, middle_of
from plotroom.games.invasion.kinds import (
    DEFENDER,
    ENVIRONMENTS,
    FACINGS,
    INVADER,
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
from plotroom.games.invasion.options import (
    MOST_ON_A_FACING,
    WORST_TAINT,
    Amount,
    FacingNumber,
    Money,
    Rules,
    TechLevel,
    by_name,
)
from plotroom.games.invasion.people import most_industry
from plotroom.games.invasion.records import Design
from plotroom.games.invasion.setup import designs
from plotroom.kernel.errors import unknown
from plotroom.kernel.hexes import Hex
from plotroom.kernel.outline import MOST_ROUNDS, Outline, Rounds, SideOutline
from plotroom.kernel.schema import Mistake, Model, Name, Whole, about, between, within
from plotroom.kernel.units import Entry
from plotroom.kernel.vocabulary import StatOf

MOST_UNITS = 300  # a side
MOST_PEOPLE = FACINGS * MOST_ON_A_FACING
LONGEST_SHEET = 20 * MOST_BOXES


def _check_sheet(text: str) -> str:
    if not read_boxes(text):
        raise Mistake("a sheet needs at least one box.")
    return text


def _check_mission(order: Order) -> Order:
    if order not in MISSIONS:
        raise Mistake(unknown("mission", order.key, (mission.key for mission in MISSIONS)))
    return order


_ENVIRONMENTS = {name: level for level, name in enumerate(ENVIRONMENTS)}

NamedTech = Annotated[TechLevel, by_name("tech level", EARLY_TECH)]
Level = Annotated[Whole, between(0, WORST_TAINT), by_name("environment", _ENVIRONMENTS)]
Heads = Annotated[Whole, between(0, MOST_PEOPLE)]
Sheet = Annotated[str, Field(max_length=LONGEST_SHEET), AfterValidator(_check_sheet)]
BoxNumbers = Annotated[list[Annotated[Whole, between(1, MOST_BOXES)]], Field(max_length=MOST_BOXES)]
ByFacing = Annotated[list[Heads], Field(min_length=FACINGS, max_length=FACINGS)]

STAT = StatOf(records.Unit)
STARTING = (Status.READY, Status.MOTHBALLED, Status.PLANNED)


class Unit(Entry):
    """Like units."""

    count: Annotated[Whole, between(1, MOST_UNITS), about("How many units like this.")] = 1
    sheet: Annotated[
        Sheet | None,
        about("Its control sheet: a box for each system and company, as in DD(PCFv-6)x4."),
    ] = None
    kind: Annotated[
        Kind | None, about("Needed only for a walker, or for a ship that has no engines.")
    ] = None
    silos: Annotated[
        Annotated[Whole, between(1, MOST_BOXES)] | None,
        about("In place of a sheet: so many hidden missile silos, which an (SCS) fires."),
    ] = None
    missile: Annotated[Munition, about("What is in its silos: BM, SM, CM or SBM.")] = Munition.SM
    grade: Annotated[int | None, STAT] = None
    leader: Annotated[int | None, STAT] = None
    facing: Annotated[
        FacingNumber | None, about("Where it starts. Troops that have no place start aboard.")
    ] = None
    hex: Annotated[Hex | None, about("Where it starts on the detailed map.")] = None
    deploy: Annotated[
        list[FacingNumber],
        about("It starts hidden, on whichever of these facings its owner picks."),
    ] = Field(default=[], max_length=FACINGS)
    cover: Annotated[Cover | None, STAT] = None
    readiness: Annotated[Readiness, STAT] = Readiness.NORMAL
    station: Annotated[Station | None, STAT] = None
    field_down: Annotated[bool, STAT] = True
    status: Annotated[Status, STAT] = Status.READY
    reserve: Annotated[bool, STAT] = False
    months_away: Annotated[int, STAT] = 0
    arrives: Annotated[int, STAT] = 1
    lost: Annotated[
        BoxNumbers, about("The boxes that are already crossed out, counting from the left.")
    ] = Field(default=[])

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
        if self.status not in STARTING:
            raise Mistake(unknown("status", self.status.key, (s.key for s in STARTING)), "status")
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
    doctrine: Annotated[Doctrine, about("How the computer plays it.")] = Doctrine.PRUDENT
    tech_level: Annotated[
        NamedTech, about("Of its people, forts and ships: a number, or PI, Ind1 or Ind2.")
    ] = 6
    militancy: Annotated[
        Whole, between(1, 100), about("How warlike its race is. The most warlike have no reserves.")
    ] = 50
    antimatter: Annotated[bool, about("Whether its missiles have heavier warheads.")] = False
    hawk: Annotated[bool, about("Whether its missiles can reach any facing.")] = False
    shuttles: Annotated[Amount, about("They land troops, or else support a ground fight.")] = 0
    fighters: Annotated[Amount, about("They support a ground fight.")] = 0
    sleds: Annotated[Amount, about("One-way craft for air-mobile troops, and hard to hit.")] = 0
    decoys: Annotated[Amount, about("Empty sleds, which draw fire from the real ones.")] = 0
    bays: Annotated[Amount, about("Boat bay points, which launch sleds and decoys.")] = 0
    funds: Annotated[Money, about("MCr in hand, for when months are played.")] = 0.0
    income: Annotated[Money, about("MCr a month from off the planet.")] = 0.0
    home_people: Annotated[Heads, about("An invader's PU at home, which limit its reserves.")] = (
        3200
    )
    colonists: Annotated[Heads, about("PU that settle each month, if there is room.")] = 0
    stations: Annotated[
        Amount, about("Each can repair a point of the planet's damage a month.")
    ] = 0


def _spread(total: int) -> list[int]:
    return [total // FACINGS + (facing < total % FACINGS) for facing in range(FACINGS)]


def _spread_if_whole(value: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, int):
        return value
    if not 0 <= value <= MOST_PEOPLE:
        raise Mistake(f"{value} is outside 0 to {MOST_PEOPLE:,}.")
    return _spread(value)


class Planet(Model):
    name: Annotated[Name, about("What it is called.")] = "the planet"
    people: Annotated[
        ByFacing,
        BeforeValidator(_spread_if_whole),
        about("Population units (PU): a total to spread evenly, or a list of six by facing."),
    ] = Field(default=_spread(400))
    industry: Annotated[
        ByFacing, BeforeValidator(_spread_if_whole), about("Industrial units (IU), likewise.")
    ] = Field(default=_spread(0))
    atmosphere: Annotated[bool, about("Ships can enter it, and beams cannot fire through it.")] = (
        True
    )
    homeworld: Annotated[
        bool, about("Whether it is the defender's, who then maneuvers better.")
    ] = False
    environment: Annotated[
        Level, about("From benign, 0, to toxic, 5. A worse one holds fewer people.")
    ] = 0
    taint: Annotated[Level, about("Lasting harm from nuclear fire, on the same scale.")] = 0
    craters: Annotated[Heads, about("Each leaves room for one PU less.")] = 0
    rebuilt: Annotated[Heads | None, about("How far the repair of its taint has got, in PU.")] = (
        None
    )
    moons: Annotated[Amount, about("Inhabited moons and asteroids, which need a garrison too.")] = 0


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
    rounds_a_month: Annotated[
        Whole,
        between(0, MOST_ROUNDS),
        about("Play upkeep, building, garrisons and taint after so many rounds. 0 is never."),
    ] = 0
    objective: Annotated[Objective, about("What the invader must do.")] = Objective.CONQUEST
    missions: Annotated[
        list[Annotated[Order, AfterValidator(_check_mission)]],
        about("For a raid: any of raid, observe, intelligence, sabotage, assist and logistics."),
    ] = Field(default=[])
    forces_known: Annotated[
        bool, about("Whether each player knows what units the other has, though not where.")
    ] = False
    planet: Annotated[Planet, about("The world that is fought over.")] = Field(
        default_factory=Planet
    )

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
