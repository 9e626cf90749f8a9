"""Ship profiles as players post them: bare strings, blocks, fleet listings and Shipyard's text."""

import html
import itertools
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from plotroom.formats import battery_lines, usp
from plotroom.formats.ehex import DIGITS
from plotroom.formats.headings import Heading, read_heading
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import LONGEST_NAME, Mistake

MOST_PROFILES = 200
LONGEST_LINE = 2_000  # that is searched for anything but a profile
FASTEST_DRIVE = 6

_MARKUP = re.compile(
    r"\[/?(?:b|i|u|code|pre|font|size|color|quote|url|indent|tt)(?:[= ][^\]\n]{0,200})?\]"
    r"|</?[a-z][a-z0-9]{0,9}(?:\s[^<>\n]{0,200})?/?>|\*\*|'''|`+|\{\{|\}\}|[\u200b\u00ad\ufeff]"
    r"|\x1b\[[\d;]{0,20}m",
    re.IGNORECASE,
)
_BREAKS = re.compile(r"<br\s?/?>\n?|</(?:p|div|tr)>", re.IGNORECASE)
_MARGIN = re.compile(r"^[\s>#*:|=]+")
_ALMOST_A_PROFILE = re.compile(r"\b[A-Z][A-Z0-9]{1,3}-\w{6,8}-\w{5,7}-\w{4,6}-\w\b", re.ASCII)
_NUMBER = r"(\d{1,3}(?:[, ]\d{3}){1,3}(?:\.\d{1,9})?(?!\d)|\d{1,12}(?:\.\d{1,9})?(?!,?\d))"
_TONS = re.compile(rf"(?<![\d.,]){_NUMBER.replace('[, ]', ',')}[ -]?([km]?)d?ton", re.IGNORECASE)
_SCALES = {"": 1, "k": 10**3, "m": 10**6}
_LABELS = {
    "agility": "agility",
    "crew": "crew",
    "low": "low",
    "marines": "marines",
    "troops": "troops",
    "fuel": "fuel",
    "energy_points": "ep",
    "tons": "tonnage|tons",
}


@dataclass(frozen=True)
class Profile:
    """One class of ships. What the text does not state is None."""

    line: int
    usp: usp.Usp
    name: str
    heading: Heading | None
    batteries: dict[str, int] | None
    bearing: dict[str, int] | None
    figures: dict[str, float]  # by the keys of `_LABELS`, and `tl`
    has_frozen_watch: bool
    has_pulse_lasers: bool

    @property
    def count(self) -> int:
        return self.heading.count if self.heading else 1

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
        return item | ({"class": self.name, "count": self.count} if self.heading else {})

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


def read_profiles(text: str) -> list[Profile]:
    """Every ship in a text, which may hold much else. Raises `Mistake`, naming the line."""
    lines = tidy_lines(text)
    found = list(itertools.islice(_find_strings(lines), MOST_PROFILES + 1))
    if len(found) > MOST_PROFILES:
        raise Mistake(f"it is over the limit of {MOST_PROFILES} profiles.")
    profiles, start = [], 0
    for (index, match), (end, _) in itertools.pairwise([*found, (len(lines), None)]):
        above = [line for line in lines[start:index] if line.strip()]
        start = index + 1
        if match and not (above and re.fullmatch(r"(?i)\s*with drop ?tanks\W*", above[-1])):
            try:
                profiles.append(_read_block(index + 1, match, above, lines[start:end]))
            except Mistake as mistake:
                raise Mistake(f"line {index + 1}: {mistake}") from None
    return profiles


def tidy_lines(text: str) -> list[str]:
    """A post's lines, without their markup and quote marks."""
    return [_tidy(line) for line in _BREAKS.sub("\n", text).split("\n")]


def _tidy(line: str) -> str:
    """Plain text, in the columns that it was shown in."""
    line = unicodedata.normalize("NFKC", html.unescape(_MARKUP.sub("", line)))
    line = line.translate(usp.PLAIN_DASHES).expandtabs()
    line = _MARGIN.sub(lambda margin: " " * len(margin[0]), line).replace("|", " ")
    return line.rstrip() if line.isprintable() else "".join(filter(str.isprintable, line)).rstrip()


def _find_strings(lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    for index, line in enumerate(lines):
        matches = (match for match in usp.PATTERN.finditer(line) if _is_mostly_digits(match[0]))
        is_found = False
        for match in matches:
            is_found = True
            yield index, match
        almost = None if is_found else _ALMOST_A_PROFILE.search(line)
        if almost and _is_mostly_digits(almost[0]):
            raise Mistake(
                f"line {index + 1}: {quote(almost[0])} has a digit too many or too few. A profile "
                f"has groups of 7, 6, 5 and 1, as in {usp.EXAMPLE}."
            )


def _is_mostly_digits(text: str) -> bool:
    return sum(map(str.isdecimal, text)) >= 6


def _read_block(number: int, match: re.Match[str], above: list[str], below: list[str]) -> Profile:
    string = usp.decode(match[0])
    before = match.string[max(0, match.start() - LONGEST_LINE) : match.start()]
    after = match.string[match.end() : match.end() + LONGEST_LINE]
    if following := usp.PATTERN.search(after):
        after = after[: following.start()]
    before = "" if usp.PATTERN.search(before) else before
    below = [line[:LONGEST_LINE] for line in itertools.takewhile(_is_same_ship, below) if line]
    above = [line[:LONGEST_LINE] for line in above]
    heading = read_heading(above, before, after)
    batteries, bearing = battery_lines.read(string, match.start("digits"), below)
    statistics = "\n".join([after, *itertools.takewhile(_is_not_a_note, below)])
    figures = _read_figures(statistics)
    if tons := _read_tons(f"{after};{before}", string.factors["size"]):
        figures["tons"] = tons
    if level := _read_tech_level(statistics) or _read_tech_level("".join(_preamble(above))):
        figures["tl"] = level
    name = (heading and heading.name) or _name_in(before, string.type) or string.type or "Ship"
    return Profile(
        line=number,
        usp=string,
        name=name[:LONGEST_NAME].strip(),
        heading=heading,
        batteries=batteries,
        bearing=bearing,
        figures=figures,
        has_frozen_watch=bool(re.search(r"(?i)(?<!no )frozen watch", statistics)),
        has_pulse_lasers=bool(re.search(r"(?i)pulse lasers?", statistics)),
    )


def _is_same_ship(line: str) -> bool:
    return not re.match(r"(?i)\s*(ship|class)\s*:", line)


def _is_not_a_note(line: str) -> bool:
    return not re.match(r"(?i)\s*(notes?|comments?)\b", line)


def _preamble(above: list[str]) -> list[str]:
    """Shipyard gives the tech level above the string as well as below."""
    return [line for line in above[-2:] if re.match(r"(?i)\s*tech level", line)]


def _read_figures(text: str) -> dict[str, float]:
    figures = {}
    for key, label in _LABELS.items():
        stated = re.search(rf"(?i)\b(?:{label})(?: ?[=:-] {{0,9}}| )(?=\d)", text)
        if stated and (number := re.match(_NUMBER, text[stated.end() :])):
            figures[key] = _read_number(number[1])
        elif stated:
            value = text[stated.start() :].split("\n")[0][:20]
            raise Mistake(f"the number in {quote(value)} is unclear. Write it as 1,234.5 is.")
    return figures


def _read_tons(text: str, size: int) -> float | None:
    """The size code tells whether `12.000` or `12 000` is twelve thousand."""
    stated = _TONS.search(text)
    if not stated:
        return None
    scale = _SCALES[stated[2].lower()]
    tons = _read_number(stated[1], scale)
    for start in (stated.start(1), text.rfind(" ", 0, max(0, stated.start(1) - 1)) + 1):
        grouped = re.fullmatch(r"\d{1,3}([. ]\d{3})+", text[start : stated.end(1)])
        other = _read_number(grouped[0].replace(".", ""), scale) if grouped else tons
        if usp.size_of(other) == size != usp.size_of(tons):
            return other
    return tons


def _read_tech_level(text: str) -> int | None:
    stated = re.search(r"(?i)\b(?:TL|tech level) ?[=:-]? {0,9}(\d\d?|[A-HJ-L])\b", text)
    if not stated:
        return None
    return int(stated[1]) if stated[1].isdecimal() else DIGITS.index(stated[1].upper())


def _read_number(text: str, scale: int = 1) -> float:
    number = round(float(re.sub("[, ]", "", text)) * scale, 6)
    return int(number) if number.is_integer() else number


def _name_in(before: str, kind: str) -> str:
    """`BC-9514 Kinunir` and `TB-Garter` both begin with the type."""
    name = re.sub(rf"(?i)^(\d+[.)] |{kind}-(\d+\b)?)", "", before.strip())
    name = " ".join(re.sub(r"(?i)\bUSP\b", "", name).split()).strip(" :;,=-(\"'")
    return name if len(name.split()) <= 4 else ""
