"""A weapon as GURPS' tables print it: `6dx5(5) burn sur`, RoF `12!`, Range `1/3 mi`."""

import re
from collections.abc import Callable
from typing import Any

from plotroom.formats.numbers import readings_of
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake, within

Figures = dict[str, Any]
Remarks = list[str]

_OTHER_NAMES = {"explosive": "ex", "exp": "ex", "incendiary": "inc", "burning": "burn"}
_OTHER_NAMES |= {"crushing": "cr", "cutting": "cut", "impaling": "imp", "piercing": "pi"}
_OTHER_NAMES |= {"tbb": "burn"}
_AS_CRUSHING = {"tox": "toxic", "cor": "corrosion", "fat": "fatigue"}
_NOT_PLAYED = {"sur": "surge", "rad": "radiation", "dkb": "double knockback", "cyc": "cycles"}
_NOT_PLAYED |= {"nkb": "no knockback", "nbt": "no blunt trauma", "dbt": "double blunt trauma"}
_FOOTNOTE = re.compile(r"[\u2020\u2021\u00a7\u00b6]|\*+(?! ?\d)|\[\d[\d, ]*\]")
_FRAGMENTS = re.compile(r"\[[^\[\]]*\]")
_BETWEEN_WORDS = re.compile(r"(?<![a-z])(?=[a-z]{2})(?!dx|inf)|[,;](?!\d)")
_LATE_DIVISOR = re.compile(r"^([^(]*?)( [a-z]{2}[^(]*)(\([^()]*\))")  # as in `7d pi (2)`
_BLANK = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "n/a")
_YARDS = {"": 1, "y": 1, "yd": 1, "yard": 1, "mi": 1760, "mile": 1760, "ft": 1 / 3, "feet": 1 / 3}
_YARDS |= {"m": 1 / 0.9144, "km": 1000 / 0.9144}
_DISTANCE = re.compile(r"(\d[\d.,]*)([a-z]*?)s?\.?")
_BURST = r"(\d{1,9})(?:[x\u00d7](\d{1,4}))?[!#]*"


def read_weapon(printed: Figures) -> tuple[Figures, Remarks]:
    """Its figures in plain numbers, and how it is played wherever the game has no such rule.

    What is in no known notation is left for validation to explain.
    """
    figures, remarks = dict(printed), Remarks()
    for key, read in _READERS.items():
        if key in printed and (isinstance(printed[key], str) or key == "range"):
            with within(key):
                text = _FOOTNOTE.sub("", str(figures.pop(key))[:200].lower()).strip()
                if text in _BLANK and key != "damage":
                    continue
                found = read(key, text, remarks)
                if twice := [other for other in found if other != key and other in printed]:
                    raise Mistake(f"this gives {twice[0]}, which is given too.")
            figures |= found or {key: printed[key]}
    return figures, remarks


def _damage(key: str, text: str, remarks: Remarks) -> Figures:
    remarks += (f"its fragments, {found}, are not played" for found in _FRAGMENTS.findall(text))
    text = re.sub(r"tight[ -]beam", "", _FRAGMENTS.sub(" ", text)).replace("(1/2)", "(0.5)")
    dice, *rest = _BETWEEN_WORDS.split(_LATE_DIVISOR.sub(r"\1\3\2", text))
    words = []
    for word in " ".join(rest).split():
        if word in _NOT_PLAYED:
            remarks.append(f"{_NOT_PLAYED[word]} is not played")
        elif word in _AS_CRUSHING:
            remarks.append(f"{_AS_CRUSHING[word]} damage is played as crushing")
            words.append("cr")
        else:
            words.append(_OTHER_NAMES.get(word, word))
    return {key: " ".join([dice.strip(), *words])}


def _rate(key: str, text: str, remarks: Remarks) -> Figures:
    """`12!` is full auto only, `3x9` is three shots of nine pellets, and `3/12` is two modes."""
    modes = [re.fullmatch(_BURST, mode) for mode in text.replace(" ", "").split("/")]
    rates = [int(mode[1]) * int(mode[2] or 1) for mode in modes if mode]
    if len(rates) < len(modes):
        return {}
    if len(rates) == 2 and rates[0] == 1:
        advice = f"If it is a second mode, give rof = {rates[1]}"
        remarks.append(f"RoF {text} is taken as slow fire, and is played as 1. {advice}")
        return {key: 1}
    if len(rates) > 1 or not text.strip("!#").isdecimal():
        remarks.append(f"RoF {text} is played as {max(rates)}")
    return {key: max(rates)}


def _ranges(key: str, text: str, remarks: Remarks) -> Figures:
    """`1,000/3,000`, `1mi/3mi` or `1/3 mi`. A single range is the greatest."""
    written = text.replace(" ", "").split("/")
    parts = [_DISTANCE.fullmatch(part) for part in written[written[0] in _BLANK :]]
    distances = [part for part in parts if part and part[2] in _YARDS and readings_of(part[1])]
    if len(distances) < len(parts) or len(parts) > (2 if key == "range" else 1):
        example = '"1000/3000" or "1/3 mi"' if key == "range" else '3000 or "2 mi"'
        raise Mistake(f"expected yards or miles, such as {example}, not {quote(text)}.")
    yards = [_in_yards(each[1], each[2] or distances[-1][2]) for each in distances]
    keys = ("half_range", "max_range")[-len(yards) :] if key == "range" else (key,)
    return dict(zip(keys, yards, strict=True))


def _in_yards(number: str, unit: str) -> int:
    """No table has thousandths of a yard, so there `1.500` is fifteen hundred."""
    readings = readings_of(number)
    return round((max(readings) if _YARDS[unit] < 2 else readings[0]) * _YARDS[unit])


def _first_figure(key: str, text: str, remarks: Remarks) -> Figures:
    """Acc `6+2` has a scope, Rcl `1/4` is for shot and slugs, and Shots `30+1(3)` a reload time."""
    if not (found := re.fullmatch(r"(\d[\d,]{0,12})(?:\+(\d{1,3}))? ?([(/].{1,12})?", text)):
        return {}
    value = int(found[1].replace(",", "")) + int(found[2] or 0)
    if found[2] or found[3]:
        remarks.append(f"{key.capitalize()} {text} is played as {value}")
    return {key: value} if readings_of(found[1])[:1] == [value - int(found[2] or 0)] else {}


_READERS: dict[str, Callable[[str, str, Remarks], Figures]] = {
    "damage": _damage,
    "rof": _rate,
    **dict.fromkeys(("range", "min_range", "half_range", "max_range"), _ranges),
    **dict.fromkeys(("acc", "rcl", "shots"), _first_figure),
}
