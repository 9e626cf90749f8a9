"""The labelled numbers round a ship profile: `Crew=310. Low Berths: 160. TL E. 32,000 tons`.

A label is read whole, so that `Emergency Agility` is not taken for `Agility`.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from plotroom.formats import usp
from plotroom.formats.ehex import DIGITS
from plotroom.formats.lines import Line, Note
from plotroom.formats.numbers import plain, readings_of
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_LABELS = {
    "agility": "agility|agl|agil",
    "crew": "crew|crew size|complement",
    "low": "low|low ?berths?|low passengers|low passages?",
    "marines": "marines?",
    "troops": "troops",
    "fuel": "fuel|fuel tankage|fuel tanks?|fuel capacity",
    "energy_points": "eps?|energy points",
    "tons": "tonnage|d?tons|displacement|size|hull",
    "tl": "tl|tech|tech(?:nology|nological)? ?level",
    "count": "count|qty|quantity|number|ships|number (?:in class|of ships|built)",
}
_KEYS = {key: re.compile(labels) for key, labels in _LABELS.items()}
_WHOLE = ("agility", "crew", "low", "marines", "troops", "tl", "count")
_IDLE_WORDS = re.compile(
    r"^(?:(?:.*class|total|normal|standard|internal|ship's|a|an|the|its|with|and) )+"
)
_NO_PART_IN_BATTLE = re.compile(
    r"\b(?:m?cr|cost|price|fees?|cargo|passengers?|staterooms?|era|year|craft|sections"
    r"|security detail|usp|architect|backups|ref|canon|blueprint|jump|maneuver|g)$|^cost\b|^\w$"
)
_DROP_TANKS = re.compile(r"\bl-?hyd|\bdrop ?tank", re.IGNORECASE)
_FEATURES = {
    "frozen_watch": re.compile(r"(?i)(no )?frozen watch(\s?[=:]\s?(?:no|none|0)\b)?"),
    "pulse_lasers": re.compile(r"(?i)(no )?pulse lasers?(\s?[=:]\s?(?:no|none|0)\b)?"),
}

_NUMBER = r"\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?(?!\d|,\d| ?k?d?tons?\b(?! ?[=:]))|\d(?:[\d.,]*\d)?"
_WORD = r"[a-z][a-z']{0,20}(?:-[a-z]{2,20})?"
_FIGURE = re.compile(
    rf"(?<![\w'])(?P<label>(?:{_WORD} ){{0,3}}?{_WORD})(?: ?\((?P<aside>[^()\n]{{1,30}})\))?"
    rf"(?P<sign> {{0,20}}[=:]\s{{0,20}}| ?- ?| of | |(?<=\btl))"
    rf"(?P<value>{_NUMBER}|[a-hj-l]\b(?![-']))(?P<scale> ?[km](?=d?ton|\b))?",
    re.IGNORECASE,
)
_COUNTED = re.compile(
    r"(?<![\w.,=:-])(?<![=:] )(?P<value>\d{1,3}(?:[ .]\d{3})+(?= ?d?ton)|\d(?:[\d.,]*\d)?)[ -]?"
    r"(?:(?P<scale>[km])?(?:d?tons?|dt)|(?P<label>marines|troops|crew|low berths|ships))"
    r"\b(?! ?[=:-]? ?\d| ?[=:]| of )",
    re.IGNORECASE,
)
_SCALES = {"": 1, "k": 10**3, "m": 10**6}


class _Stated(NamedTuple):
    line: int
    text: str
    key: str  # or nothing, if its label is unknown
    value: str
    scale: int


@dataclass
class Figures:
    values: dict[str, float] = field(default_factory=dict)
    """By the keys of `_LABELS`."""
    features: set[str] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)


def has_any(text: str) -> bool:
    is_feature = any(pattern.search(text) for pattern in _FEATURES.values())
    return is_feature or any(_statements([Line(0, text)]))


def read_figures(lines: list[Line], remarks: list[Line], string: usp.Usp) -> Figures:
    """Of two values, the first is kept. Those among the `remarks` are only pointed out."""
    figures = Figures()
    for name, pattern in _FEATURES.items():
        mentions = (found for line in lines for found in pattern.finditer(line.text))
        if any(not (found[1] or found[2]) for found in mentions):
            figures.features.add(name)
    for stated in sorted(_statements(lines), key=lambda each: each.key != "tons"):
        figures.lines.add(stated.line)
        if note := _take(stated, figures.values, string):
            figures.notes.append(Note(stated.line, f"{quote(stated.text)} {note}"))
    for stated in _statements(remarks):
        if stated.key not in ("", "tons", *figures.values):
            note = f"{quote(stated.text)} is not used, since it is in a remark."
            figures.notes.append(Note(stated.line, note))
    return figures


def _take(stated: _Stated, values: dict[str, float], string: usp.Usp) -> str:
    """Add it to the values. Return what the user should know of it."""
    if not stated.key:
        why = "Drop tanks are not played." if _DROP_TANKS.search(stated.text) else ""
        return f"is not used. {why}".strip()
    if stated.value.isalpha():
        readings: list[float] = [DIGITS.index(stated.value.upper())]
    else:
        readings = [plain(round(n * stated.scale, 6)) for n in readings_of(stated.value)]
    if not readings:
        raise Mistake(f"the number in {quote(stated.text)} is unclear. Write it as 1,234.5 is.")
    value = next(filter(_test_of(stated.key, values, string), readings), readings[0])
    if values.setdefault(stated.key, value) != value:
        return f"is not used, since {values[stated.key]:,} is given too."
    return f"is taken as {value:,}, which suits the ship." if value != readings[0] else ""


def _test_of(key: str, values: dict[str, float], string: usp.Usp) -> Callable[[float], bool]:
    """Whether a value suits the ship. That tells if `6.440` is six, or six thousand."""
    size = string.factors["size"]
    tons = values.get("tons") or usp.assumed_tons(size)
    if key == "tons":
        return lambda value: usp.size_of(value) == size
    if key in _WHOLE:
        return lambda value: isinstance(value, int) and value <= 2 * tons
    return lambda value: tons / 500 <= value <= 2 * tons


def _statements(lines: list[Line]) -> Iterator[_Stated]:
    """A number with a known label, or anything else that is written like one."""
    for (number, text), following in zip(lines, [*lines[1:], Line(0, "")], strict=False):
        if text.endswith(("=", ":")) and re.match(r"\s*\d[\d.,]*(?:\.?$|\. |  )", following.text):
            text += following.text.lstrip()  # the line was wrapped
        for pattern in _FEATURES.values():
            text = pattern.sub(";", text)
        taken = []
        for found in _FIGURE.finditer(text):
            if (key := _key_of(found)) is not None:
                yield _Stated(number, found[0], key, found["value"], _scale(found, key))
            if key is not None or found["sign"].strip() in ("=", ":"):
                taken.append(range(*found.span("value")))
        for found in _COUNTED.finditer(text):
            if not any(found.start() in span for span in taken):
                key = _lookup((found["label"] or "tons").lower())
                yield _Stated(number, found[0], key, found["value"], _scale(found, key))


def _scale(found: re.Match[str], key: str) -> int:
    return _SCALES[(found["scale"] or "").strip().lower()] if key == "tons" else 1


def _key_of(found: re.Match[str]) -> str | None:
    """Nothing for a figure that is not known, and `None` for words that are no figure at all."""
    label = _IDLE_WORDS.sub("", found["label"].lower())
    aside = (found["aside"] or "").lower()
    key = _lookup(label) if re.fullmatch("|d?tons|total", aside) else ""
    is_assigned = found["sign"].strip() in ("=", ":")
    if found["value"].isalpha():
        return key if key == "tl" and (is_assigned or found["sign"] != " of ") else None
    if key in ("tons", "count") and not is_assigned:
        return key if label in ("tonnage", "displacement") else None
    if key:
        return key
    if _NO_PART_IN_BATTLE.search(label):
        return None
    if is_assigned:
        return ""
    last = _lookup(label.rpartition(" ")[2])
    return "" if last and last not in ("tons", "count") else None


def _lookup(label: str) -> str:
    return next((key for key, labels in _KEYS.items() if labels.fullmatch(label)), "")
