"""High Guard's Universal Ship Profile: a string such as `CA-K1446F3-641100-50J04-0`."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from plotroom.formats.ehex import DIGITS
from plotroom.formats.lines import PLAIN_DASHES
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake, Whole, between

EXAMPLE = "CA-K1446F3-641100-50J04-0"
LOWEST_SPINAL = DIGITS.index("A")

GROUPS = (
    ("size", "configuration", "jump", "maneuver", "power_plant", "computer", "crew"),
    ("armor", "sand", "meson_screen", "nuclear_damper", "black_globe", "repulsor"),
    ("laser", "energy", "particle", "meson", "missile"),
    ("fighter_squadrons",),
)
WEAPONS = ("sand", "repulsor", "laser", "energy", "particle", "meson", "missile")
"""The factors that come in batteries, in the order of the string."""

TONS_FROM = (
    *range(0, 1_000, 100),
    *range(1_000, 10_000, 1_000),
    *(10_000, 20_000, 30_000, 40_000, 50_000, 75_000, 100_000, 200_000, 300_000, 400_000),
    *(500_000, 700_000, 900_000, 1_000_000),
)
"""The least tonnage of each size code, from 0 to Y."""

SMALL_CRAFT_TONS = 50

PATTERN = re.compile(
    r"(?<![0-9A-Z])(?:(?P<type>[0-9A-Z]{1,4})(?: ?- ?))?"
    r"(?P<digits>[0-9A-Z]{7} ?- ?[0-9A-Z]{6} ?- ?[0-9A-Z]{5}(?:(?:-| - )[0-9A-Z]{1,2})?)"
    r"(?![0-9A-Z])",
    re.IGNORECASE | re.ASCII,
)

_FIBER_OPTIC = "ABCDEFGHJ"
_BIS = {"R": 1, "S": 2}


@dataclass(frozen=True)
class Usp:
    text: str  # in capitals, with plain dashes
    type: str
    factors: dict[str, int]  # by the names in `GROUPS`; the computer is its model
    is_fib: bool

    @property
    def weapons(self) -> list[str]:
        return [weapon for weapon in WEAPONS if self.factors[weapon]]


def decode(text: str) -> Usp:
    """Raises `Mistake`. The type, and the last digit, may be left out."""
    found = PATTERN.fullmatch(text.translate(PLAIN_DASHES).strip())
    if not found:
        raise Mistake(
            f"{quote(text)} is not a ship profile. It needs groups of 7, 6, 5 and 1 digits, "
            f"as in {EXAMPLE}."
        )
    kind, groups = (found["type"] or "").upper(), found["digits"].upper().replace(" ", "")
    hull, defenses, weapons, squadrons = [*groups.split("-"), "0"][:4]
    if stray := set(groups) & set("IO"):
        raise Mistake(f"{quote(text)} has the letter {min(stray)}. Is it meant for a 1 or a 0?")
    values = [DIGITS.index(digit) for digit in hull + defenses + weapons]
    values.append(int(squadrons) if squadrons.isdecimal() else DIGITS.index(squadrons[0]))
    factors = dict(zip((name for group in GROUPS for name in group), values, strict=True))
    computer = hull[GROUPS[0].index("computer")]
    factors["computer"] = _computer_model(computer, text)
    return Usp(f"{kind}-{groups}".lstrip("-"), kind, factors, computer in _FIBER_OPTIC)


def _computer_model(digit: str, text: str) -> int:
    if digit.isdecimal():
        return int(digit)
    if digit in _FIBER_OPTIC:
        return _FIBER_OPTIC.index(digit) + 1
    if digit in _BIS:
        return _BIS[digit]
    raise Mistake(f"{quote(text)} has computer {digit}. Computers are 0 to 9, A to J, R or S.")


def size_of(tons: float) -> int:
    return sum(tons >= least for least in TONS_FROM) - 1


def assumed_tons(size: int) -> int:
    """For a ship that gives only its size code."""
    return TONS_FROM[min(size, len(TONS_FROM) - 1)] or SMALL_CRAFT_TONS


def _read_computer(value: Any) -> Any:
    model = re.fullmatch(r"(?i)\s*(\d)\W*(fib|bis)\s*", value) if isinstance(value, str) else None
    return model[1] if model else value


Computer = Annotated[Whole, BeforeValidator(_read_computer), between(0, 9)]
"""A model number. A "9fib" or a "2bis" counts as its model."""

UspText = Annotated[str, Field(max_length=60), AfterValidator(lambda text: decode(text).text)]
