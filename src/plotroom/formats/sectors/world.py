"""One line of a sector file, and what its codes mean."""

import re
from dataclasses import dataclass

from plotroom.formats.ehex import DIGITS
from plotroom.formats.sectors.coordinates import subsector_of

UWP = r"[A-HXY?][0-9A-Z?]{6}-[0-9A-Z?-]"
PBG = r"[0-9A-FX?]{3}"

_STARPORT, _SIZE, _ATMOSPHERE, _HYDROGRAPHICS, _POPULATION, _GOVERNMENT, _LAW, _, _TECH = range(9)
_MULTIPLIER, _BELTS, _GAS_GIANTS = range(3)
_VALUES = {digit: value for value, digit in enumerate(DIGITS) if digit != "X"}  # X is unknown
_WET_ATMOSPHERES = "23456789DEF"  # under the others, seas are ice or are not water
_REMARK = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|[^\s,;/])+")

_OLD_BASES = {"A": "NS", "2": "NS", "B": "NW", "Q": "M", "U": "RT", "X": "W", "Y": "D", "Z": "KM"}
_OLD_BASES |= dict.fromkeys("GJLP", "K")
# T5 files use these letters too, in other senses.
_REUSED_BASES = {"F": "KM", "H": "CK"}
_REUSED_BASES_OF = {"So": {"F": "K", "K": "KM"}, "Sc": {"H": "H"}}
_CEPHEUS_BASES = {"P": "C", "G": "SC"}


@dataclass(frozen=True)
class World:
    """The fields are as the file has them. A property is `None` if the file does not know it."""

    hex: str
    name: str
    uwp: str
    bases: str = ""
    zone: str = ""
    pbg: str = ""
    allegiance: str = ""
    remarks: str = ""
    stars: str = ""
    line: int = 0
    legacy: bool = False
    """Whether it is from a legacy SEC file, where one letter stands for all its bases."""
    is_cepheus: bool = False
    """Whether its bases have the Cepheus Engine's letters."""

    @property
    def starport(self) -> str | None:
        port = self.uwp[_STARPORT]
        return None if port == "?" or self.uwp == "XXXXXXX-X" else port

    @property
    def population_digit(self) -> int | None:
        return _VALUES.get(self.uwp[_POPULATION])

    @property
    def population(self) -> int | None:
        exponent, multiplier = self.population_digit, self._pbg_digit(_MULTIPLIER)
        if exponent is None or multiplier is None:
            return None
        return int(max(multiplier, 1) * 10**exponent) if exponent else multiplier

    @property
    def least_pbg(self) -> str:
        """What is assumed if it has no PBG: the fewest people that its UWP allows."""
        return "???" if self.population_digit is None else f"{min(self.population_digit, 1)}??"

    @property
    def government(self) -> int | None:
        digit = self.uwp[_GOVERNMENT]
        if digit == "X" and self.population_digit is not None and self.uwp[_LAW] != "X":
            return DIGITS.index(digit)  # amid known digits, it is the Droyne's government
        return _VALUES.get(digit)

    @property
    def tech_level(self) -> int | None:
        return _VALUES.get(self.uwp[_TECH])

    @property
    def gas_giants(self) -> int | None:
        return self._pbg_digit(_GAS_GIANTS)

    @property
    def has_water(self) -> bool:
        """Whether it is known to have seas that ships can refuel from."""
        seas = _VALUES.get(self.uwp[_HYDROGRAPHICS], 0)
        return seas > 0 and self.uwp[_ATMOSPHERE] in _WET_ATMOSPHERES

    @property
    def base_codes(self) -> str:
        """A T5 letter for each base."""
        meanings = _OLD_BASES
        if self.legacy:
            meanings = meanings | _REUSED_BASES | _REUSED_BASES_OF.get(self.allegiance[:2], {})
        if self.is_cepheus:
            meanings = meanings | _CEPHEUS_BASES
        letters = "".join(meanings.get(code, code) for code in self.bases.upper())
        return "".join(dict.fromkeys(filter(str.isalpha, letters)))

    @property
    def codes(self) -> tuple[str, ...]:
        """The remarks, one by one. Spaces or commas divide them, except within brackets."""
        return tuple(_REMARK.findall(self.remarks))

    @property
    def is_anomaly(self) -> bool:
        """Whether it is a feature of the map, and not a world."""
        return "{anomaly}" in self.remarks.casefold()

    @property
    def subsector(self) -> str:
        return subsector_of(self.hex)

    @property
    def summary(self) -> str:
        """What a war takes from it, for its owner to check."""
        facts = {
            "population": "unknown" if self.population is None else f"{self.population:,}",
            "gas giants": self.gas_giants,
            "bases": self.base_codes,
            "zone": self.zone,
            "allegiance": self.allegiance.strip("-"),
        }
        known = (f"{name} {fact}" for name, fact in facts.items() if fact)
        return ", ".join([f"{self.hex} {self.uwp}", *known])

    def _pbg_digit(self, place: int) -> int | None:
        pbg = self.pbg or self.least_pbg
        return _VALUES.get(pbg[place]) if re.fullmatch(PBG, pbg) else None
