"""What does not change in a fight: a craft's figures, its pilot's and its weapons'."""

import functools
import re
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import model_validator

from plotroom.games.dogfight.options import MOST_MULTIPLES, Modifier, Move
from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.schema import Choice, Mistake, Model, Real, Whole, between
from plotroom.kernel.vocabulary import Refers, Shown, Stat

MOST_HP = 10**6
MOST_INJURY = (1 + MOST_MULTIPLES) * MOST_HP
MOST_FP = 1000
MOST_DICE = 100
MOST_TIMES = 10_000

Level = Annotated[Whole, between(1, 50)]
HitPoints = Annotated[Whole, between(1, MOST_HP)]
Armor = Annotated[Whole, between(0, MOST_HP)]
Ecm = Annotated[Whole, between(-50, 0)]
WeaponId = Annotated[int, Refers.PART]

_figure = functools.partial(Stat, shown=Shown.NEVER)  # its class's summary has these


class Size(Choice):
    FIGHTER = 0
    CORVETTE = 1
    CAPITAL = 2


class Fragility(Choice):
    NONE = 0
    COMBUSTIBLE = 1
    FLAMMABLE = 2
    EXPLOSIVE = 3


class Airframe(Model):
    size: Annotated[Size, _figure("Its class. Only a fighter cannot halt to aim.")] = Size.FIGHTER
    move: Annotated[
        Move, _figure("Top speed in yards a second, which helps in the chase and against fire.")
    ]
    handling: Annotated[Modifier, _figure("Added to its Chase Rolls and its Dodge.")]
    sr: Annotated[
        Whole,
        between(0, 20),
        _figure("Stability Rating: a stunt that fails by more than this wrecks it."),
    ] = 4
    sm: Annotated[Modifier, _figure("Size Modifier: added to attacks on it.")]
    hp: Annotated[HitPoints, _figure("Its hit points when it is unhurt.", key="full_hp")]
    dr: Annotated[Armor, _figure("Damage Resistance: armor, which is taken off each hit.")] = 0
    ht: Annotated[Level, _figure("Health: what it rolls against to survive damage.")] = 11
    fragility: Annotated[Fragility, _figure("How readily it burns or explodes.")] = Fragility.NONE
    ecm: Annotated[Ecm, _figure("Jamming: a penalty to missiles that are fired at it.")] = 0
    radar: Annotated[
        Whole,
        between(0, 10**6),
        _figure("Its radar's range in miles. A lock helps guns, and allows fire beyond sight."),
    ] = 0
    targeting_computer: Annotated[bool, _figure("Whether it has one, to improve a radar lock.")] = (
        False
    )
    countermeasures: Annotated[
        Whole, between(0, 2), _figure("How many aids it has to dodging missiles.")
    ] = 0

    @model_validator(mode="before")
    @classmethod
    def _read_table_notation(cls, data: Any) -> Any:
        """A vehicle table has `ht = "11f"`, `handling = "+3/4"` and `move = "20/600"`."""
        if not isinstance(data, dict):
            return data
        if ht := _written_as(r"(\d+)([cfx]{1,3})", data.get("ht")):
            fragility = Fragility(max(map(" cfx".index, ht[2])))
            data = {"fragility": fragility, **data, "ht": ht[1]}
        if handling := _written_as(r"([+-]?\d+)/(\d+)", data.get("handling")):
            if str(data.get("sr", handling[2])) != handling[2]:
                raise Mistake("this gives a Stability Rating, but `sr` gives another.", "handling")
            data = {**data, "handling": handling[1], "sr": handling[2]}
        if move := _written_as(r"[\d.]+/(\d[\d,]*)", data.get("move")):
            data = {**data, "move": move[1].replace(",", "")}  # acceleration plays no part
        return data


def _plain(text: str) -> str:
    return " ".join(re.sub("[\u2212\u2013]", "-", text).lower().split())


def _written_as(pattern: str, value: object) -> re.Match[str] | None:
    return re.fullmatch(pattern, _plain(value).replace(" ", "")) if isinstance(value, str) else None


class Pilot(Model):
    piloting: Annotated[
        Level, _figure("Skill for Chase Rolls and stunts, and the basis of Dodge.")
    ] = 12
    gunner: Annotated[Level, _figure("Skill with guns.")] = 12
    artillery: Annotated[Level, _figure("Skill with missiles.")] = 12
    sensors: Annotated[
        Level, _figure("Skill with radar, to find the enemy and to help in the chase.")
    ] = 12
    electronic_warfare: Annotated[Level, _figure("Skill at hiding from radar.")] = 8
    dx: Annotated[Level, _figure("Dexterity, for bailing out.")] = 10
    iq: Annotated[Level, _figure("Intelligence, for keeping his head in an ambush.")] = 10
    ht: Annotated[Level, _figure("The pilot's Health, for bearing high G.", key="pilot_ht")] = 10
    will: Annotated[Level, _figure("For staying conscious with no fatigue points left.")] = 10
    fp: Annotated[
        Whole,
        between(0, MOST_FP),
        _figure("Fatigue points when rested. 0 is the same as HT.", key="full_fp"),
    ] = 0
    basic_speed: Annotated[
        Real, between(0, 100), _figure("Reaction speed, which can decide who acts first.")
    ] = 5.0
    combat_reflexes: Annotated[
        bool, _figure("Whether he has this trait, which helps to dodge and in an ambush.")
    ] = False
    gunslinger: Annotated[
        bool, _figure("Whether he is an ace, who can fire during other maneuvers.")
    ] = False
    g_suit: Annotated[bool, _figure("Whether he wears one, to help him bear high G.")] = False

    @property
    def full_fp(self) -> int:
        return self.fp if self.fp else self.ht


TYPES = ("pi-", "pi", "pi+", "pi++", "imp", "cut", "cr", "burn")  # as in the rule `wounding`
PIERCING, CRUSHING, BURNING = (TYPES.index(name) for name in ("pi", "cr", "burn"))
_FIERY = ("ex", "inc")
_IGNORES_ARMOR = MOST_HP + 1
_NOTATION = re.compile(
    r"(\d{1,9})d6? ?(?:([+-]) ?(\d{1,3}))? ?(?:[x*\u00d7] ?(\d[\d,]{0,8}))? ?"
    r"(?:\((\d{1,3}|0?[.,](?:5|25?|1)|\u221e|inf)\))? ?(.*)"
)


class Damage(NamedTuple):
    dice: int
    adds: int
    times: int
    divisor: int  # of armor. One below zero multiplies it: -2 is GURPS' (0.5).
    type: int  # a place in `TYPES`
    is_incendiary: bool


def read_damage(text: str) -> Damage:
    """`6dx3 pi++`, `6d+1 pi`, `6dx10(2) cr ex`."""
    if not (parts := _NOTATION.fullmatch(_plain(text))):
        raise Mistake(f'expected damage such as "6dx3 pi++" or "6dx5(2) cr ex", not {quote(text)}.')
    dice, times = int(parts[1]), int((parts[4] or "1").replace(",", ""))
    divisor = _read_divisor(parts[5] or "1")
    if not (1 <= dice <= MOST_DICE and 1 <= times <= MOST_TIMES and divisor):
        raise Mistake(
            f"{quote(text)} needs 1 to {MOST_DICE} dice, a multiplier of 1 to {MOST_TIMES:,} "
            "and a divisor that is not 0."
        )
    words = parts[6].split()
    for word in words:
        if word not in TYPES + _FIERY:
            raise Mistake(unknown("damage type", word, TYPES + _FIERY))
    kind = next((TYPES.index(word) for word in words if word in TYPES), CRUSHING)
    is_incendiary = kind == BURNING or any(word in _FIERY for word in words)
    adds = int(parts[2] + parts[3]) if parts[2] else 0
    return Damage(dice, adds, times, divisor, kind, is_incendiary)


def _read_divisor(text: str) -> int:
    if text in ("\u221e", "inf"):
        return _IGNORES_ARMOR
    return int(text) if text.isdecimal() else -round(1 / float(text.replace(",", ".")))


def armor_against(damage: Damage, dr: int) -> int:
    return dr // damage.divisor if damage.divisor > 0 else dr * -damage.divisor


def spell_damage(damage: Damage) -> str:
    adds = f"{damage.adds:+}" if damage.adds else ""
    times = f"x{damage.times}" if damage.times > 1 else ""
    number = damage.divisor if damage.divisor > 0 else -1 / damage.divisor
    divisor = {1: "", _IGNORES_ARMOR: "(inf)"}.get(damage.divisor, f"({number})")
    fire = "" if damage.type == BURNING else " ex" if damage.type == CRUSHING else " inc"
    return f"{damage.dice}d{adds}{times}{divisor} {TYPES[damage.type]}{fire * damage.is_incendiary}"


@dataclass(frozen=True, slots=True)
class Weapon:
    name: WeaponId
    missile: bool
    turret: bool
    count: int  # of turrets, which each make an attack
    skill: int  # of a turret's crew; 0 is the pilot's
    acc: int
    rof: int
    rcl: int
    min_range: int
    half_range: int
    max_range: int
    dice: int
    adds: int
    times: int
    divisor: int
    type: int
    is_incendiary: bool

    @property
    def damage(self) -> Damage:
        return Damage(self.dice, self.adds, self.times, self.divisor, self.type, self.is_incendiary)
