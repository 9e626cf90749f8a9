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
    rf"(?P<value>{_NUMBER}|[a-hj-l]\b(?![-']))(?P<scale> ?[km](?=d?t(?:on|\b)|\b))?",
    re.IGNORECASE,
)
_COUNTED = re.compile(
    r"(?<![\w.,=:-])(?<![=:] )(?P<value>\d{1,3}(?:[ .]\d{3})+(?= ?d?ton)|\d(?:[\d.,]*\d)?)[ -]?"
    r"(?:(?P<scale>[km])?(?:d?tons?|dt|(?<=k)t)|(?P<label>marines|troops|crew|low berths|ships))"
    r"\b(?:(?<=(?-i:tons))(?= \d)|(?! ?[=:-]? ?\d| ?[=:]| of ))",
    re.IGNORECASE,
)
_LABELLED = re.compile(
    rf"(?i)(?:^|[.,;] |  )\s*(?P<label>(?:{_WORD} ){{0,2}}{_WORD}) ?[=:] ?[^\s;]+"
)
_NONE = re.compile(r"(?i)[=:] ?(?:no|none|nil|n/a|-+|\?+)\W*$")
_SENTENCE = re.compile(r"\b[a-z]+,? [a-z]+\b")
_SCALES = {"": 1, "k": 10**3, "m": 10**6}


class _Stated(NamedTuple):
    line: int
    text: str
    key: str  # or nothing, if its label is unknown
    value: str
    scale: int
    lead: str
    """What comes before it in its sentence."""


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


def without(text: str) -> str:
    """A line's other words."""

    def rest_of(found: re.Match[str]) -> str:
        idle = _IDLE_WORDS.match(found["label"].lower())
        return f"{found[0][: idle.end() if idle else 0]};" if _is_figure(found) else found[0]

    return _COUNTED.sub(";", _FIGURE.sub(rest_of, text))


def is_only_figures(text: str) -> bool:
    return has_any(text) and not re.search(
        r"[^\W\d]{2}", re.sub(r"\bk?d?tons?\b", "", without(text))
    )


def read_figures(lines: list[Line], remarks: list[Line], string: usp.Usp) -> Figures:
    """Of two values, the first is kept. Those among the `remarks` are only pointed out."""
    figures = Figures()
    for name, pattern in _FEATURES.items():
        mentions = (found for line in lines for found in pattern.finditer(line.text))
        if any(not (found[1] or found[2]) for found in mentions):
            figures.features.add(name)
    for stated in sorted(_statements(lines), key=lambda each: each.key != "tons"):
        figures.lines.add(stated.line)
        is_new = stated.key not in figures.values
        note = _take(stated, figures.values, string)
        if is_new and not note and _SENTENCE.search(without(stated.lead)):
            note = "is taken from a sentence, which may be about another ship."
        if note:
            figures.notes.append(Note(stated.line, f"{quote(stated.text)} {note}"))
    figures.notes += _unread(lines, figures)
    for stated in _statements(remarks):
        if stated.key not in ("", "tons", *figures.values):
            note = f"{quote(stated.text)} is not used, since it is in a remark."
            figures.notes.append(Note(stated.line, note))
    return figures


def _unread(lines: list[Line], figures: Figures) -> Iterator[Note]:
    """Known labels with no number after them, and drop tanks that no label has shown."""
    noted = {note.line for note in figures.notes}
    for number, text in lines:
        for found in _LABELLED.finditer(text):
            key = _lookup(found["label"].lower())
            is_worded = found["label"].lower() in ("hull", "size", "ships")
            if key and key not in figures.values and not (is_worded or _NONE.search(found[0])):
                written = quote(found[0].strip(" .,;"))
                yield Note(number, f"{written} is not used. Give it as a plain number.")
        if number not in noted and _DROP_TANKS.search(text) and has_any(text):
            yield Note(number, "drop tanks are not played.")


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
                yield _stated(number, found, key)
            if _is_figure(found):
                taken.append(range(*found.span("value")))
        for found in _COUNTED.finditer(text):
            if not any(found.start() in span for span in taken):
                key = _lookup((found["label"] or "tons").lower())
                yield _stated(number, found, key)


def _is_figure(found: re.Match[str]) -> bool:
    """Whether it is used or not."""
    return _key_of(found) is not None or found["sign"].strip() in ("=", ":")


def _stated(line: int, found: re.Match[str], key: str) -> _Stated:
    is_large = key in ("tons", "fuel", "energy_points")
    scale = _SCALES[(found["scale"] or "").strip().lower()] if is_large else 1
    lead = found.string[: found.start()].rpartition(". ")[2]
    return _Stated(line, found[0], key, found["value"], scale, lead)


def _key_of(found: re.Match[str]) -> str | None:
    """Nothing for a figure that is not known, and `None` for words that are no figure at all."""
    label = _IDLE_WORDS.sub("", found["label"].lower())
    aside = (found["aside"] or "").lower()
    key = _lookup(label) if re.fullmatch("|d?tons|total", aside) else ""
    is_assigned = found["sign"].strip() in ("=", ":")
    if found["value"].isalpha():
        return key if key == "tl" and (is_assigned or found["sign"] != " of ") else None
    if key in ("tons", "count") and not is_assigned:
        is_first = not found.string[: found.start()].rstrip()[-1:].isalnum()
        is_label = label in ("tonnage", "displacement", "qty", "quantity")
        return key if is_label or (is_first and found["label"] == "Tons") else None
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
