"""The type and range of each value in `rules.toml`, which says what they mean."""

from typing import Annotated

from pydantic import Field

from plotroom.kernel.schema import Choice, Model, Whole, between, exactly

BANDS = 7
DAMAGE_TYPES = 8

Modifier = Annotated[Whole, between(-50, 50)]
Small = Annotated[Whole, between(0, 100)]
Positive = Annotated[Whole, between(1, 1000)]
Risk = Annotated[Whole, between(2, 40)]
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


class Fluke(Choice):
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
    chase_fluke: Fluke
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
    most_risk: Risk
    stunt_handling: bool
    critical_stunt_wrecks: bool
    high_g_stunt: HighGStunt
    high_g_stunt_bonus: Modifier
    reverse: Reverse
    reverse_penalty: Modifier
    reverse_margin: Small
    reverse_roll: Modifier
    hide: Penalties
    collision: Modifier
    least_closing_speed: Move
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
    criticals: Criticals
    warhead: Warhead
    airburst: Modifier
    near_misses: bool
    near_miss_dodge: Small
    near_miss_divisor: Positive
    fragments: Rounds
    fragment_dice: Positive
    fragment_adds: Modifier
    missile_accuracy: Modifier
    missile_ecm: Modifier
    missile_speed_rounds_up: bool

    # Dodging
    combat_reflexes: Modifier
    missile_dodge: Modifier
    countermeasure: Modifier
    ace_dodge: Modifier
    high_g_dodge: Modifier
    high_g_move: Move
    g_suit: Modifier

    # Damage
    major_wound: MajorWound
    major_wound_effect: WoundEffect
    incendiary: Modifier
    fire_damage: Small
    shock: Shock
    most_shock: Small
    crippled_handling: Modifier
    reeling: bool
    wounding: Wounding
    bail_out: Modifier

    # Prices
    craft_points: Positive
    skill_points: Small
    ht_points: Small
    reflexes_points: Small
