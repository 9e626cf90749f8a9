"""The type and range of each value in `rules.toml`, which says what they mean."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.kernel.schema import Choice, Mistake, Model, Whole, between, exactly

BANDS = 7
DAMAGE_TYPES = 8
WOUNDING_UNIT = 30
LOWEST_ROLL, HIGHEST_ROLL = 3, 18
STEPS = 6  # of the speed table, to go ten times as far
MOST_MULTIPLES = 20  # of its HP, that a craft could go below 0

Modifier = Annotated[Whole, between(-50, 50)]
Small = Annotated[Whole, between(0, 100)]
Positive = Annotated[Whole, between(1, 1000)]
Risk = Annotated[Whole, between(1, 40)]
ThreeDice = Annotated[Whole, between(LOWEST_ROLL - 1, HIGHEST_ROLL + 1)]
Move = Annotated[Whole, between(1, 10**6)]
Yards = Annotated[Whole, between(0, 10**9)]
Rounds = Annotated[Whole, between(1, 10_000)]  # of ammunition, in one burst

ByBand = Annotated[tuple[Yards, ...], exactly(BANDS)]
Penalties = Annotated[tuple[Modifier, ...], exactly(BANDS)]
Shots = Annotated[tuple[Rounds, ...], Field(max_length=40)]
Wounding = Annotated[tuple[Small, ...], exactly(DAMAGE_TYPES)]


class Band(Choice):
    CLOSE = 0
    SHORT = 1
    MEDIUM = 2
    LONG = 3
    EXTREME = 4
    DISTANT = 5
    BEYOND_VISUAL = 6


class Detection(Choice):
    NONE = 0
    RADAR = 1
    CONTEST = 2


class FirstFire(Choice):
    ANYONE = 0
    NOBODY = 1
    ROLL_OFF = 2


class Initiative(Choice):
    BLIND = 0
    SPEED = 1


class Roles(Choice):
    WINNER = 0
    FIXED = 1
    ADVANTAGE = 2


class Tie(Choice):
    PREVIOUS = 0
    NEITHER = 1
    BOTH = 2


class ChaseFluke(Choice):
    FAILS = 0
    RAW = 1


class Closest(Choice):
    REBOUND = 0
    FLOOR = 1
    FREE = 2


class RadarRoll(Choice):
    FIRST_ROUND = 0
    EVERY_ROUND = 1
    BEYOND_VISUAL = 2
    NEVER = 3


class Formation(Choice):
    CLUMSIEST = 0
    LEADER = 1


class HighGStunt(Choice):
    OFF = 0
    CHASE = 1
    STUNT = 2


class Reverse(Choice):
    DOGFIGHT = 0
    REMOVED = 1
    ACTION = 2
    STUNT = 3


class GunSpeed(Choice):
    RANGE_ONLY = 0
    WORSE = 1
    SUMMED = 2
    WORST_OF_THREE = 3


class GunAccuracy(Choice):
    NONE = 0
    CAPPED = 1
    FULL = 2


class Criticals(Choice):
    NO_DODGE = 0
    TABLE = 1
    IGNORED = 2


class Critical(Choice):
    """What the critical hit table adds."""

    NOTHING = 0
    TRIPLE_DAMAGE = 1
    DOUBLE_DAMAGE = 2
    MAXIMUM_DAMAGE = 3
    HALF_DR = 4
    MAJOR_WOUND = 5
    DOUBLE_SHOCK = 6


CriticalRows = Annotated[tuple[Critical, ...], exactly(HIGHEST_ROLL - LOWEST_ROLL + 1)]


class Warhead(Choice):
    BLAST = 0
    FRAGMENTS = 1


class MajorWound(Choice):
    EACH_HIT = 0
    BURST = 1


class WoundEffect(Choice):
    DISABLES = 0
    HALVES_MOVE = 1


class Shock(Choice):
    CHASE = 0
    EVERYTHING = 1
    NONE = 2


class Rules(Model):
    # Success rolls
    sure_success: ThreeDice
    sure_failure: ThreeDice
    critical_margin: Positive
    highest_critical_success: ThreeDice
    expert_target: Small
    least_target: ThreeDice
    speed_table: Annotated[tuple[Positive, ...], exactly(STEPS)]
    odd_move: Move
    odd_move_bonus: Small

    # Contact
    detection: Detection
    first_fire: FirstFire
    initiative: Initiative
    ambush_reflexes: Modifier
    ambush_penalty: Modifier

    # The chase
    roles: Roles
    tie: Tie
    margin_per_band: Positive
    most_shifts: Small
    chase_fluke: ChaseFluke
    closest: Closest
    closest_band: Band
    escape_past: Band
    band_yards: ByBand
    band_penalties: Penalties
    radar_roll: RadarRoll
    radar_success: Modifier
    radar_failure: Modifier
    capital_speed: Modifier
    formation: Formation

    # Maneuvers
    move_and_attack: Modifier
    emergency_action: Modifier
    fighters_attack: bool
    stop_draws: bool
    most_risk: Risk
    risk_per_bonus: Risk
    stunt_handling: bool
    critical_stunt_wrecks: bool
    high_g_stunt: HighGStunt
    high_g_stunt_bonus: Modifier
    reverse: Reverse
    reverse_penalty: Modifier
    reverse_margin: Small
    reverse_roll: Modifier
    hide: Penalties
    hide_band: Band
    collision: Modifier
    least_closing_speed: Move
    collision_divisor: Annotated[Whole, between(10, 10**6)]
    mobility_pursuit: Modifier
    evade: bool
    evade_chase: Modifier
    evade_dodge: Modifier

    # Attacks
    gun_speed: GunSpeed
    gun_accuracy: GunAccuracy
    fixed_mount: Modifier
    sights: Modifier
    radar_lock: Modifier
    targeting_computer: Modifier
    rapid_fire: Shots
    per_class: Modifier
    after_dodge: Modifier
    after_wipeout: bool
    gunslinger: bool
    gunslinger_attack: Modifier
    criticals: Criticals
    critical_table: CriticalRows
    warhead: Warhead
    airburst: Modifier
    near_misses: bool
    near_miss_margin: Small
    near_miss_dodge: Small
    near_miss_divisor: Positive
    fragments: Rounds
    fragment_dice: Positive
    fragment_adds: Modifier
    missile_accuracy: Modifier
    missile_ecm: Modifier
    missile_speed_percent: Small
    missile_speed_rounds_up: bool

    # Dodging
    dodge_divisor: Positive
    combat_reflexes: Modifier
    missile_dodge: Modifier
    countermeasure: Modifier
    ace_dodge: Modifier
    high_g_dodge: Modifier
    tired_divisor: Positive
    high_g_move: Move
    g_suit: Modifier

    # Damage
    major_wound: MajorWound
    major_wound_divisor: Positive
    major_wound_effect: WoundEffect
    incendiary: Modifier
    sure_ignition: Positive
    fire_damage: Small
    fire_adds: Modifier
    shock: Shock
    shock_divisor: Positive
    most_shock: Small
    crippled_handling: Modifier
    reeling: bool
    reeling_divisor: Positive
    destroyed_at: Annotated[Whole, between(0, MOST_MULTIPLES)]
    explosive_margin: Small
    half_range_divisor: Positive
    wounding: Wounding
    bail_out: Modifier

    # Prices
    craft_points: Positive
    skill_points: Small
    ht_points: Small
    reflexes_points: Small

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.sure_failure <= max(self.sure_success, self.highest_critical_success):
            raise Mistake("a roll cannot both succeed and be sure to fail.", "sure_failure")
        if list(self.speed_table) != sorted(self.speed_table):
            raise Mistake("each step must be at least as far as the one before.", "speed_table")
        return self
