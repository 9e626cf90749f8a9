"""The words that introduce a ship in a fleet listing: `Seventy-five Eurisko class:`."""

import re
from dataclasses import dataclass

from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_SMALL = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ADDENDS = {word: value for value, word in enumerate(_SMALL, 1)}
_ADDENDS |= {word: 10 * value for value, word in enumerate(_TENS, 2)} | {"a": 1, "an": 1, "and": 0}
_MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 1000}

_WORD = rf"(?:{'|'.join([*_ADDENDS, *_MULTIPLIERS])})\b"
_DIGITS = r"\d{1,3}(?:,\d{3})+|\d{1,9}"
_COUNT = rf"(?P<count>{_DIGITS}|(?!and\b){_WORD}(?:[ -]{_WORD}){{0,8}})"
_TIMES = "[x\u00d7]"
_NAME = r"(?P<name>[^\W_][^:;=]{0,80}?)"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT}(?: ?{_TIMES})? {_NAME}[ -]class\b[^.]{{0,40}}",
        rf"{_COUNT} ?{_TIMES} {_NAME}",
        rf"{_NAME}(?:[ -]class)?,? \(?{_TIMES} ?(?P<count>{_DIGITS})\)?",
        rf"{_NAME}(?:[ -]class)? \({_COUNT}(?: ships?| craft)?\)",
    )
)
_PLAIN_FORM = re.compile(rf"{_COUNT} (?!(?-i:[a-z])){_NAME}", re.IGNORECASE)
_CLASS_FORMS = (
    re.compile(rf"class: {_NAME}", re.IGNORECASE),
    re.compile(rf"(?:the )?{_NAME}[ -]class(?: [\w ]{{0,30}})?", re.IGNORECASE),
)
_TONNAGE = re.compile(r"(?<![\d,])\d[\d,]{0,10}[ -]?[kd]?tons?\b", re.IGNORECASE)
_SHIPYARD_LINES = 5  # from `Class:` down to the string
_LONGEST_PLAIN_HEADING = 4  # words


@dataclass(frozen=True)
class Heading:
    name: str
    count: int


def read_heading(above: list[str], before: str, after: str) -> Heading | None:
    """From the lines above a profile's string, and the text on either side of it."""
    nearest = [_trim(text) for text in (before, *above[-1:])]
    for text in nearest:
        forms = [*_FORMS, _PLAIN_FORM] if len(text.split()) <= _LONGEST_PLAIN_HEADING else _FORMS
        for form in forms:
            if found := form.fullmatch(text):
                return Heading(found["name"], _read_count(found["count"]))
    times = re.search(rf"(?i)(?:^|[\s(]){_TIMES} ?({_DIGITS})\)?$", after)
    times = times or re.fullmatch(rf"(?i)\s*({_DIGITS}) ?{_TIMES}\s*", before)
    count = _read_count(times[1]) if times else 1
    for form, texts in zip(_CLASS_FORMS, (above[-_SHIPYARD_LINES:], nearest), strict=True):
        for text in texts:
            if found := form.fullmatch(_trim(text)):
                return Heading(found["name"], count)
    return Heading("", count) if times else None


def _trim(text: str) -> str:
    return " ".join(_TONNAGE.sub("", text).split()).strip(" :;.,=-*_")


def _read_count(text: str) -> int:
    total = group = 0
    for word in re.split("[ -]", text.lower().replace(",", "")):
        if word in _MULTIPLIERS:
            group = max(group, 1) * _MULTIPLIERS[word]
        else:
            group += int(word) if word.isdecimal() else _ADDENDS[word]
        if word == "thousand":
            total, group = total + group, 0
    if total + group == 0:
        raise Mistake(f"its count is {quote(text)}. Leave the class out, or give it ships.")
    return total + group
