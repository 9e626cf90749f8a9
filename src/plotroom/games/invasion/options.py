"""The type and range of each value in `rules.toml`, which says what they mean."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from plotroom.games.invasion.kinds import FACINGS, GRADE_NAMES
from plotroom.kernel.errors import unknown
from plotroom.kernel.schema import Choice, Mistake, Model, Real, Whole, between, fold

COLUMNS = 5  # of the odds table
WORST_TAINT = 5
HIGHEST_TECH = 30
MOST_ON_A_FACING = 2000  # that a house rule may allow

Percent = Annotated[Whole, between(0, 100)]
GradePercent = Annotated[Whole, between(0, 40)]
D10 = Annotated[Whole, between(0, 10)]
Modifier = Annotated[Whole, between(-10, 10)]
Grade = Annotated[Whole, between(-2, 2)]
TechLevel = Annotated[Whole, between(-2, HIGHEST_TECH)]
Die = Annotated[Whole, between(2, 100)]
FacingNumber = Annotated[Whole, between(1, FACINGS)]
Few = Annotated[Whole, between(1, 20)]
Some = Annotated[Whole, between(1, 1000)]
Amount = Annotated[Whole, between(0, 10_000)]
Turns = Annotated[Whole, between(1, 120)]
Across = Annotated[Whole, between(1, 12)]
Farthest = Annotated[Whole, between(6, 100)]
Factor = Annotated[Real, between(0, 100)]
Money = Annotated[Real, between(0, 10**9)]
Cells = Annotated[tuple[Percent, ...], Field(min_length=COLUMNS, max_length=COLUMNS)]
BaseValues = Annotated[tuple[Factor, ...], Field(min_length=4, max_length=4)]
Multipliers = Annotated[tuple[Few, ...], Field(min_length=1, max_length=10)]
Caps = Annotated[tuple[Amount, ...], Field(min_length=WORST_TAINT + 1, max_length=WORST_TAINT + 1)]


def by_name(what: str, names: dict[str, int]) -> BeforeValidator:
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


NamedGrade = Annotated[
    Grade, by_name("grade", {name: grade for grade, name in GRADE_NAMES.items()})
]
UnitGrade = Annotated[NamedGrade, PlainSerializer(lambda grade: GRADE_NAMES[grade])]


class CoverCost(Choice):
    UPKEEP = 0
    FEE = 1


class Logistics(Choice):
    SUPPLIES = 0
    MONEY = 1


class TroopRules(Model):
    cfp: Factor
    cost: Factor
    lift: Few
    tech_level: TechLevel
    mounts: D10


class WhichTroops(Model):
    pcf: bool
    sec: bool
    pcfa: bool
    pcfv: bool
    pcft: bool
    pcfc: bool
    pcfz: bool


class SystemRules(Model):
    hs: Percent
    cost: Money
    cfp: Factor
    effect: Some


class MissileRules(Model):
    damage: Few
    range: Amount
    points: Percent
    cost: Money
    stopped_on: D10


class OddsRow(Model):
    attack: Some
    defense: Some
    attacker: Cells
    defender: Cells


class Search(Model):
    hidden: Percent
    concealed: Percent


class Intelligence(Model):
    names: D10
    sheet: D10
    hidden: D10


class PopulationClass(Model):
    up_to: Amount
    points: Some


OddsTable = Annotated[tuple[OddsRow, ...], Field(min_length=1, max_length=30)]
Classes = Annotated[tuple[PopulationClass, ...], Field(min_length=1, max_length=30)]


class Troops(Model):
    pcf: TroopRules
    sec: TroopRules
    pcfa: TroopRules
    pcfv: TroopRules
    pcft: TroopRules
    pcfc: TroopRules
    pcfz: TroopRules
    flying: WhichTroops
    driving: WhichTroops
    base_cfp: BaseValues
    cfp_a_level: Factor
    cost_a_cfp: Factor
    ind2_capacity: Factor
    prefab_lift: Factor
    armor_on_tanks: bool
    walker_cost: Factor
    zoot_research: Money


class Systems(Model):
    a: SystemRules
    d: SystemRules
    dc: SystemRules
    g: SystemRules
    r: SystemRules
    w: SystemRules
    rc: SystemRules
    wc: SystemRules
    laser: SystemRules
    f: SystemRules
    e: SystemRules
    p: SystemRules
    z: SystemRules
    m: SystemRules
    mg: SystemRules
    xr: SystemRules
    xrs: SystemRules
    cic: SystemRules
    jammer: SystemRules
    scs: SystemRules
    h: SystemRules
    q: SystemRules
    other: SystemRules


class Missiles(Model):
    bm: MissileRules
    sm: MissileRules
    cm: MissileRules
    sbm: MissileRules
    sprint: MissileRules
    beam: MissileRules
    primary: MissileRules
    ready_points: Amount
    antimatter: Few
    facings: Annotated[Whole, between(0, 3)]
    fort_range: Amount
    silo_next_range: bool
    silo_longest: Amount
    silo_cost: Money
    silo_field: Some
    silo_tech_level: TechLevel
    silo_research: Money


class Combat(Model):
    odds: OddsTable
    cap_losses: bool
    grade_percent: GradePercent
    small_up_to: Amount
    small_percent: Percent
    large_from: Amount
    large_percent: Percent
    box_cfp: Factor
    craft_cfp: Factor
    unsupplied_percent: Percent
    surprised_percent: Percent
    support_percent: Percent
    most_support_percent: Percent
    leader_bonus: Percent
    leaders_anywhere: bool
    command_from_afar: bool
    maneuver_percent: Percent
    homeworld_bonus: Modifier
    promotion: D10
    leader_escapes: D10
    leader_captured: D10
    hold_rounds: Few
    ruins_count: bool
    hidden_resist: bool
    mopping_up: Annotated[Real, between(1, 10**6)]


class Map(Model):
    hexes_across: Across
    foot: Few
    vehicles: Few
    air: Few
    far_flight: Few


class Fire(Model):
    turns_a_round: Turns
    burst: Turns
    salvo_table: bool
    close_range: Amount
    farthest: Farthest
    hit_close: D10
    hit_far: D10
    dispersal: D10
    sure_hit: D10
    sure_miss: Annotated[Whole, between(1, 11)]
    shots_a_missile: Few
    datalink_group: Few
    forts_jammed: bool
    field_down: Few
    in_atmosphere: Few
    collateral: Percent
    spotted_collateral: Percent
    hasty_collateral: Percent
    friendly_fire: D10
    spotter_risk: Percent
    precision: bool
    precision_needs: D10


class CoverRules(Model):
    needs: D10
    hiding: Modifier
    bulky: Modifier
    bulky_troops: WhichTroops
    commando: Modifier
    most_tech: D10
    exposed: Percent
    sensors: Search
    spotter_bonus: Percent
    plain_ship: Search
    company: Search
    cost: CoverCost
    upkeep: Factor
    fee_percent: Percent


class Landing(Model):
    shuttle_lift: Some
    sleds: Some
    decoys: Some
    hit_landing: D10
    hit_dropping: D10
    hit_sled: D10
    sled_risk: Percent
    commando_sled_risk: Percent
    shuttle_cost: Money
    sled_cost: Money
    surprise_by_facing: bool
    activation: D10
    activation_a_round: D10
    sure_activation: D10
    stood_down: Modifier
    general_quarters: Modifier
    all_sleds: Modifier


class Commandos(Model):
    missions: bool
    least_grade: Grade
    raid: Multipliers
    responders_die: Die
    first_responders: Few
    success: D10
    escape: D10
    ships_observed: Some
    observer_risk: Percent
    sabotage_die: Die
    intelligence: Intelligence
    prisoner_percent: Percent
    logistics: Logistics
    logistics_percent: Percent


class People(Model):
    classes: Classes
    most_on_a_facing: Annotated[Whole, between(1, MOST_ON_A_FACING)]
    industry_percent: Percent
    last_points: Some
    harm_a_company: Percent
    resistance: Percent
    resists_from: TechLevel
    militancy_resists: bool
    militancy_a_percent: Some
    garrison: Some
    equipment_percent: Percent
    backward_by: Few
    backward_percent: Percent
    moons: Some
    rebel_grade: Grade
    income: Factor


class Months(Model):
    upkeep: Percent
    reserve_upkeep: Percent
    mothball_upkeep: Percent
    build_concealed: Factor
    build_hidden: Factor
    site_percent: Annotated[Whole, between(1, 100)]
    repair: Percent
    silo_repair: Percent
    reactivation: Percent
    mothball_lag: D10
    mothball_grade: Grade
    conversion: Percent
    reserve_months: Amount
    reserve_militancy: Amount
    people_a_reserve: Some
    dilution: Percent


class Taint(Model):
    points_a_percent: Some
    many_levels: bool
    caps: Caps
    least_cap: Amount
    robust: bool
    people_a_crater: Some
    die_off: Percent
    repair_cost: Money


class Rules(Model):
    troops: Troops
    systems: Systems
    missiles: Missiles
    combat: Combat
    map: Map
    fire: Fire
    cover: CoverRules
    landing: Landing
    commandos: Commandos
    people: People
    months: Months
    taint: Taint
