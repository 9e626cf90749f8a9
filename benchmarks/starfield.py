"""Invented sectors, for wars of any size: `sector_text(seed)` is a T5 tab file.

Worlds are thrown on the classic 2d6 tables, with changes that keep sectors alike in wealth.
Populations are dealt in their exact proportions. Worlds of a billion or more have low multipliers,
and tend to have the best starports and technology.
"""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from plotroom.formats.ehex import DIGITS
from plotroom.formats.sectors.coordinates import COLUMNS, ROWS, subsector_of
from plotroom.kernel.hexes import column_of, hex_at, name_of

UNALIGNED = "NaXX"
HEXES = [hex_at(column + 1, row + 1) for column in range(COLUMNS) for row in range(ROWS)]
POPULOUS = 9  # the population digit of a billion
HIGHEST_TECH = 15

_STARPORTS = "AAABBCCDEEX"  # by 2d6, from 2
_POPULATIONS = sorted(map(sum, itertools.product(range(6), repeat=2)))
_HIGHEST_MULTIPLIER = {9: 5, 10: 2}  # by population digit; otherwise 9
_PORT_TECH = {"A": 6, "B": 4, "C": 2, "X": -4}
_ONSETS = "b br c d dr f g h k kh l m n p r s sh st t th tr v w y z"
_VOWELS = "a a a e e e i i o o u ai ia"
_ENDINGS = "l m n nd ne r ra rn s sk ss th x"


@dataclass
class System:
    hex: int
    name: str
    starport: str
    size: int
    atmosphere: int
    hydrographics: int
    population: int
    government: int
    law: int
    tech_level: int
    multiplier: int
    belts: int
    gas_giants: int
    naval_base: bool
    allegiance: str = UNALIGNED
    seat: str = ""  # Cx, Cs or Cp

    def standing(self) -> tuple[bool, bool, int, int]:
        """Its claim to be a capital."""
        people = self.multiplier * 10**self.population
        return self.population >= POPULOUS, self.starport == "A", people, self.tech_level

    def row(self) -> tuple[str, ...]:
        nature = (self.size, self.atmosphere, self.hydrographics)
        digits = "".join(DIGITS[n] for n in (*nature, self.population, self.government, self.law))
        return (
            name_of(self.hex),
            self.name,
            f"{self.starport}{digits}-{DIGITS[self.tech_level]}",
            "N" * self.naval_base,
            f"{'Hi' * (self.population >= POPULOUS)} {self.seat}".strip(),
            f"{self.multiplier}{self.belts}{self.gas_giants}",
            self.allegiance,
        )


def halves(hex: int) -> str:
    """Two states, with two columns of unaligned worlds between them."""
    beyond = column_of(hex) - COLUMNS // 2
    return "SpLg" if beyond < 0 else "TrEm" if beyond > 1 else UNALIGNED


def sector_text(
    seed: int, allegiance: Callable[[int], str] = halves, worlds: int = 440, seat: str = "Cx"
) -> str:
    """A sector whose hexes belong to the states that `allegiance` names.

    Each state's best world is marked with `seat`: give "Cs" if their capitals are in other sectors.
    """
    dice = Random(seed)
    systems = throw_systems(dice, dice.sample(HEXES, worlds))
    for system in systems:
        system.allegiance = allegiance(system.hex)
    for capital in _best_of_each(systems, lambda system: system.allegiance):
        make_capital(capital, seat)
    mark_subsector_capitals(systems)
    return as_tab(systems)


def as_tab(systems: Iterable[System]) -> str:
    header = ("Hex", "Name", "UWP", "Bases", "Remarks", "PBG", "Allegiance")
    return "".join("\t".join(row) + "\n" for row in [header, *sorted(s.row() for s in systems)])


def throw_systems(dice: Random, hexes: Sequence[int]) -> list[System]:
    count = len(hexes)
    populations = [_POPULATIONS[n * len(_POPULATIONS) // count] for n in range(count)]
    dice.shuffle(populations)
    dealt = zip(hexes, invent_names(dice, count), populations, strict=True)
    return [_throw_system(dice, *each) for each in dealt]


def invent_names(dice: Random, count: int) -> list[str]:
    """All different."""
    onsets, vowels, endings = _ONSETS.split(), _VOWELS.split(), _ENDINGS.split()
    names: dict[str, None] = {}
    while len(names) < count:
        syllables = [dice.choice(onsets) + dice.choice(vowels) for _ in range(2)]
        names["".join([*syllables, dice.choice(endings)]).capitalize()] = None
    return list(names)


def make_capital(system: System, seat: str) -> None:
    system.seat, system.starport, system.naval_base = seat, "A", True
    system.tech_level = max(system.tech_level, 12)


def mark_subsector_capitals(systems: Iterable[System]) -> None:
    """A state's best world in each subsector where it has no seat yet."""
    for best in _best_of_each(systems, lambda s: s.allegiance + subsector_of(name_of(s.hex))):
        best.seat = best.seat or "Cp"


def _best_of_each(systems: Iterable[System], group: Callable[[System], str]) -> list[System]:
    rising = sorted(systems, key=lambda system: (bool(system.seat), system.standing()))
    return list({group(s): s for s in rising if s.allegiance != UNALIGNED}.values())


def _throw_system(dice: Random, hex: int, name: str, population: int) -> System:
    def throw(modifier: int = 0, most: int = 15) -> int:
        return max(0, min(dice.randint(1, 6) + dice.randint(1, 6) + modifier, most))

    port_modifier = 0 if population < POPULOUS else -3 if population == POPULOUS else -8
    starport = _STARPORTS[throw(port_modifier - 2)]
    size = throw(-2)
    atmosphere = throw(size - 7) if size else 0
    dryness = 0 if 2 <= atmosphere <= 9 else 4
    hydrographics = throw(atmosphere - 7 - dryness, most=10) if size > 1 else 0
    government = throw(population - 7, most=13) if population else 0
    tech_level = (
        dice.randint(1, 6)
        + _PORT_TECH.get(starport, 0)
        + (size <= 1)
        + (size <= 4)
        + (not 4 <= atmosphere <= 9)
        + max(hydrographics - 8, 0)
        + (1 <= population <= 5)
        + 2 * max(population - 8, 0)
        + {0: 1, 5: 1, 13: -2}.get(government, 0)
    )
    if starport == "A" and population >= POPULOUS:
        tech_level = max(tech_level, 12)
    return System(
        hex=hex,
        name=name,
        starport=starport,
        size=size,
        atmosphere=atmosphere,
        hydrographics=hydrographics,
        population=population,
        government=government,
        law=throw(government - 7) if population else 0,
        tech_level=max(0, min(tech_level, HIGHEST_TECH)) if population else 0,
        multiplier=dice.randint(1, _HIGHEST_MULTIPLIER.get(population, 9)) if population else 0,
        belts=max(0, dice.randint(1, 6) - 3),
        gas_giants=dice.randint(1, 4) if throw() <= 9 else 0,
        naval_base=starport in "AB" and throw() >= 8,
    )
