"""The two lines under a ship profile that count its batteries. They are seldom aligned."""

import re
from typing import NamedTuple

from plotroom.formats import usp
from plotroom.formats.ehex import DIGITS
from plotroom.formats.lines import Line
from plotroom.kernel.errors import quote
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Mistake

Counts = dict[str, int]

_LABEL = re.compile(
    r"\s*(?:(?P<bearing>(?:bat(?:t|ts|tery|teries)?\.? +)?bear(?:ing)?)|bat(?:t|ts|tery|teries)?)"
    r"\b(?:\.| ?[:=])?",
    re.IGNORECASE,
)
_OTHER_FIGURES = re.compile(
    r"\b(?:crew|tl|tech level|agility)\b|\btl\d|\b(?:[a-z]{3,20} )?[a-z]{2,20} ?[=:]", re.IGNORECASE
)
_PROSE = re.compile(r"\s*[A-Za-z]?[a-z]{2,}\b ?[a-z,]")
_BLANKS = "0.-_"
_SLOTS = [name for group in usp.GROUPS for name in (*group, "-")]


class Batteries(NamedTuple):
    counts: Counts | None
    bearing: Counts | None
    spare: list[Line]
    """Lines of counts that came after the ship had its own."""


def is_one(text: str) -> bool:
    label = _LABEL.match(text)
    return bool(label and not _PROSE.match(_counts_in(text, label))) or bool(_substitutions([text]))


def figures_in(text: str) -> str:
    """A line without its counts of batteries, if it has any."""
    label = _LABEL.match(text)
    return text[label.end() + len(_counts_in(text, label)) :] if label else text


def read(string: usp.Usp, column: int, lines: list[Line]) -> Batteries:
    """`column` is where the string's digits begin."""
    key = _substitutions([line.text for line in lines])
    found: dict[bool, Counts] = {}
    spare = []
    for line in lines:
        label = _LABEL.match(line.text)
        if not label or _PROSE.match(text := _counts_in(line.text, label)):
            continue
        if bool(label["bearing"]) in found:
            spare.append(line)
            continue
        counts = _pair(string, " " * label.end() + text.upper(), column)
        found[bool(label["bearing"])] = {w: _read_count(n, key) for w, n in counts.items()}
    batteries, bearing = found.get(False, found.get(True)), found.get(True)
    for weapon, count in (bearing or {}).items():
        if batteries and count > batteries[weapon]:
            raise Mistake(f"it has more {weapon} batteries bearing than it has batteries.")
    return Batteries(batteries, bearing, spare)


def _counts_in(text: str, label: re.Match[str]) -> str:
    return _OTHER_FIGURES.split(text[label.end() :])[0]


def _substitutions(lines: list[str]) -> Counts:
    """A key such as `Y = 40 Z = 50`, which overrides those letters' own values."""
    pairs = (pair for line in lines for pair in re.findall(r"\b([A-Z]) ?= ?(\d{1,5})\b", line))
    return {letter: int(count) for letter, count in pairs if letter in DIGITS[DIGITS.index("S") :]}


def _pair(string: usp.Usp, text: str, column: int) -> dict[str, str]:
    """Give each weapon its count: in order if there are just enough, or else by column."""
    weapons, words = string.weapons, text.split()
    digits = "".join(words)
    readings = [] if set(digits) & set(_BLANKS) else [list(digits)]
    readings.append([word for word in words if word.strip(_BLANKS)])
    readings.append([digit for digit in digits if digit not in _BLANKS])
    for counts in readings:
        is_plain = all(
            len(count) == 1 or (count.isdecimal() and count[0] != "0") for count in counts
        )
        if len(counts) == len(weapons) and is_plain:
            return dict(zip(weapons, counts, strict=True))
    under = dict(zip(_SLOTS, text[column:], strict=False))
    if all(under.get(weapon, " ") not in " " + _BLANKS for weapon in weapons):
        return {weapon: under[weapon] for weapon in weapons}
    raise Mistake(
        f"it has {counted(len(weapons), 'weapon')} ({', '.join(weapons) or 'none'}), which the "
        f"battery counts {quote(' '.join(words))} do not match. Give one count for each, in order."
    )


def _read_count(text: str, key: Counts) -> int:
    if text.isdecimal() and len(text) <= 5:
        return int(text)
    if len(text) != 1 or text not in DIGITS:
        raise Mistake(f"{quote(text)} is not a count of batteries.")
    return key.get(text, DIGITS.index(text))
