"""A squadron's ratings, worked out from its ships' High Guard statistics."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import model_validator

from plotroom.formats.ehex import DIGITS, Factor
from plotroom.formats.usp import LOWEST_SPINAL, Computer
from plotroom.games.squadrons.options import Rating, RatingRules, Tons, Weakness
from plotroom.kernel.schema import Mistake, Model, Name, Whole, about, between

PROTECTIONS = ("agility", "armor", "nuclear_damper", "meson_screen", "computer")

Mounts = Annotated[Whole, between(0, 10**7)]


class Ship(Model):
    """Like ships in a squadron. Equipment that is not stated is absent."""

    name: Annotated[Name, about("What the working calls it.")] = "ship"
    count: Annotated[Whole, between(1, 10_000), about("How many the squadron has.")] = 1
    tons: Annotated[Tons, about("Its displacement, which gives Defense.")]
    jump: Annotated[Rating, about("Its jump drive. A squadron has that of its slowest ship.")] = 0
    meson_spinal: Annotated[Factor, about("Its spinal meson gun, which gives Attack.")] = 0
    particle_spinal: Annotated[Factor, about("Its spinal particle accelerator.")] = 0
    missile_turrets: Annotated[Mounts, about("They give Attack where there is no meson gun.")] = 0
    missile_bays: Annotated[Mounts, about("The same, for bays.")] = 0
    agility: Annotated[Factor, about("Too little lowers the squadron's modifier.")] = 0
    armor: Annotated[Factor, about("Too little lowers the squadron's modifier.")] = 0
    nuclear_damper: Annotated[Factor, about("Too little lowers the squadron's modifier.")] = 0
    meson_screen: Annotated[Factor, about("Too little lowers the squadron's modifier.")] = 0
    computer: Annotated[Computer, about("Too little lowers the squadron's modifier.")] = 0

    @model_validator(mode="after")
    def _check_spinal_mount(self) -> Self:
        for key in ("meson_spinal", "particle_spinal"):
            if 0 < getattr(self, key) < LOWEST_SPINAL:
                raise Mistake('a spinal mount is factor "A" or more. Leave out bays.', key)
        if self.meson_spinal and self.particle_spinal:
            raise Mistake("a ship has only one spinal mount.", "particle_spinal")
        return self


@dataclass(frozen=True)
class Ratings:
    jump: int
    attack: int
    defense: int
    modifier: int
    working: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @property
    def stats(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("jump", "attack", "defense", "modifier")}

    def __str__(self) -> str:
        return f"{self.jump}/{self.attack}/{self.defense}({self.modifier})"


def rate(ships: Sequence[Ship], rules: RatingRules) -> Ratings:
    capitals = [ship for ship in ships if is_capital(ship, rules)]
    if (hulls := sum(ship.count for ship in capitals)) > rules.most_capital_ships:
        raise Mistake(
            f"a squadron holds at most {rules.most_capital_ships} capital ships, not {hulls}. "
            "For several like squadrons, raise the unit's own count."
        )
    jump = min(ship.jump for ship in ships)
    attack, attack_working = _missile_attack(ships, rules)
    warnings = []
    if any(ship.meson_spinal for ship in ships):
        missiles = attack
        attack, attack_working = _meson_attack(ships, rules)
        if missiles > attack:
            warnings.append(
                f"its meson guns give Attack {attack}; without them its missiles would give "
                f"{missiles}."
            )
    defense, defense_working = _defense(capitals, rules)
    penalties = min(
        (_penalties(ship, rules) for ship in capitals or ships), key=lambda row: sum(row.values())
    )
    modifier = sum(penalties.values())
    terms = [f"{key.replace('_', ' ')} {value:+}" for key, value in penalties.items() if value]
    working = (
        f"Jump {jump}: the lowest drive",
        f"Attack {attack}: {attack_working}",
        f"Defense {defense}: {defense_working}",
        f"Modifier {modifier}: {', '.join(terms) or 'no weak protection'}",
    )
    return Ratings(jump, attack, defense, modifier, working, tuple(warnings))


def is_capital(ship: Ship, rules: RatingRules) -> bool:
    return bool(ship.meson_spinal or ship.particle_spinal) or ship.tons >= rules.capital_tons


def _exact(share: float) -> Fraction:
    return Fraction(str(share))


def _meson_attack(ships: Sequence[Ship], rules: RatingRules) -> tuple[int, str]:
    total, terms = Fraction(), []
    for ship in ships:
        if ship.meson_spinal:
            is_heavy = ship.meson_spinal >= rules.heavy_meson_from
            each = rules.heavy_meson if is_heavy else rules.light_meson
            total += ship.count * _exact(each)
            terms.append(f"{ship.count} meson {DIGITS[ship.meson_spinal]} at {each:g}")
    return math.floor(total), ", ".join(terms)


def _missile_attack(ships: Sequence[Ship], rules: RatingRules) -> tuple[int, str]:
    used = possible = 0
    for index, ship in enumerate(ships):
        hardpoints = max(1, ship.tons // rules.tons_per_hardpoint)
        missiles = ship.missile_turrets + ship.missile_bays * rules.hardpoints_per_bay
        if missiles > hardpoints:
            raise Mistake(f"its missiles need {missiles} hardpoints; it has {hardpoints}.", index)
        used += ship.count * missiles
        possible += ship.count * hardpoints
    percent = math.floor(Fraction(100 * used, possible) + Fraction(1, 2))
    attack = max((row.attack for row in rules.missiles if percent >= row.percent), default=0)
    return attack, f"missiles on {percent}% of {possible:,} hardpoints"


def _defense(capitals: Sequence[Ship], rules: RatingRules) -> tuple[int, str]:
    least = _exact(rules.least_defense_per_hull)
    tons = sum(ship.count * ship.tons for ship in capitals)
    hulls = sum(ship.count for ship in capitals)
    points = max(Fraction(tons, rules.tons_per_defense), hulls * least)
    if rules.floor_each_hull:
        each = [s.count * max(Fraction(s.tons, rules.tons_per_defense), least) for s in capitals]
        points = sum(each, Fraction())
    working = f"{tons:,} tons in {hulls} capital {'hull' if hulls == 1 else 'hulls'}"
    return min(math.floor(points), rules.most_defense), working


def _penalties(ship: Ship, rules: RatingRules) -> dict[str, int]:
    def penalty(factor: int, rows: Sequence[Weakness]) -> int:
        matching = [row.modifier for row in rows if factor <= row.up_to]
        return sum(matching) if rules.stack_rows else min(matching, default=0)

    return {key: penalty(getattr(ship, key), getattr(rules, key)) for key in PROTECTIONS}
