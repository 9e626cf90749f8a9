"""One class of ships, as a post describes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.formats import usp
from plotroom.kernel.prose import counted, which_hold

FASTEST_DRIVE = 6

_WORDS = {"tl": "TL", "energy_points": "EP"}


@dataclass(frozen=True)
class Profile:
    """One class of ships. What the text does not state is None."""

    line: int
    usp: usp.Usp
    name: str
    count: int
    is_introduced: bool  # by a class or a count
    is_name_guessed: bool
    batteries: dict[str, int] | None
    bearing: dict[str, int] | None
    figures: dict[str, float]  # such as `tons`, `tl` and `agility`
    has_frozen_watch: bool
    has_pulse_lasers: bool

    @property
    def corrected_drives(self) -> dict[str, int]:
        """Drives that cannot be right give way to the fastest, and to the stated energy points."""
        factors, figures = self.usp.factors, self.figures
        drives = {
            key: FASTEST_DRIVE for key in ("jump", "maneuver") if factors[key] > FASTEST_DRIVE
        }
        if drives and figures.get("energy_points") and figures.get("tons"):
            drives["power_plant"] = round(100 * figures["energy_points"] / figures["tons"])
        return drives

    @property
    def weight(self) -> int:
        """How many values were read: its string, its name, and the rest."""
        return 2 + len(self.figures) + len(self.batteries or ())

    def to_json(self) -> dict[str, Any]:
        item: dict[str, Any] = {"usp": self.usp.text, "type": self.usp.type}
        for key, value in self.usp.factors.items():
            is_computer = key == "computer"
            computer = {"computer_model": value, "computer_fib": self.usp.is_fib}
            item |= computer if is_computer else {key: value}
        if self.batteries is not None or self.figures.keys() - {"tons"}:
            item |= {"batteries": self.batteries, "batteries_bearing": self.bearing}
            item |= {"agility": self.figures.get("agility"), "crew_count": self.figures.get("crew")}
            item |= {"tons": self.figures.get("tons"), "tl": self.figures.get("tl")}
        return item | ({"class": self.name, "count": self.count} if self.is_introduced else {})

    @property
    def summary(self) -> str:
        """All that was read of it, for its owner to check."""
        parts = [counted(self.count, "ship"), self.usp.text]
        parts += (f"{_WORDS.get(key, key)} {value:,}" for key, value in self.figures.items())
        for weapon, count in (self.batteries or {}).items():
            bearing = (self.bearing or {}).get(weapon, count)
            parts.append(f"{weapon} x{count}" + (f" ({bearing} bear)" if bearing < count else ""))
        remarks = {"frozen watch": self.has_frozen_watch, "pulse lasers": self.has_pulse_lasers}
        return ", ".join([*parts, *which_hold(remarks)])

    def doubts(self) -> Iterator[str]:
        """Signs of a misprint, or of a string that follows other rules."""
        factors, tons = self.usp.factors, self.figures.get("tons")
        if tons and usp.size_of(tons) != factors["size"]:
            yield f"its size code does not fit its {tons:,} tons."
        if drives := self.corrected_drives:
            read_as = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in drives.items())
            yield f"no drive is rated over {FASTEST_DRIVE}, so it is taken to have {read_as}."
        if not factors["power_plant"]:
            yield "it has no power plant, so it can neither move nor fire."
        if not factors["computer"] and factors["size"]:
            yield "it has no computer."
        if self.figures.get("agility", 0) > factors["maneuver"]:
            yield "its agility is over its maneuver drive, which limits it."
