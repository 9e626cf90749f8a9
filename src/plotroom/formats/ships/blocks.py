"""Dividing a post among its ships: each profile's string, and the lines that belong with it."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from plotroom.formats import usp
from plotroom.formats.lines import Line
from plotroom.formats.posts import LONGEST_LINE
from plotroom.formats.ships import battery_lines, figures

_SPACED = re.compile(
    r"(?<![0-9A-Z])([0-9A-Z]{7})[ -]([0-9A-Z]{6})[ -]([0-9A-Z]{5})[ -]([0-9A-Z])(?!\S)"
)
_DAMAGED = re.compile(
    r"\b(?:[A-Z][A-Z0-9]{1,3}-)?\w{6,8}-\w{5,7}-\w{4,6}-\w\b"  # a digit too many or too few
    r"|\b[A-Z][A-Z0-9]{0,3}-(?:[A-Z0-9]{7}-[A-Z0-9]{1,12}|[A-Z0-9]{12,20})\b[A-Z0-9-]{0,20}"
    r"|\b[A-Z0-9]{7}-[A-Z0-9]{6}\b[A-Z0-9-]{0,20}|\b[A-Z0-9]{6}-[A-Z0-9]{5}-[A-Z0-9]\b",
    re.ASCII,
)
_OPENS_A_CARD = re.compile(r"\s*(?:(?:ship|class|name|(?:ship|class) name)\s*[:=]|infobox)", re.I)
_LABELLED = re.compile(r"\s*(?:usp|profile)\s*[:=]", re.IGNORECASE)
_LONGEST_STRING = 40


@dataclass(frozen=True)
class Block:
    line: int
    string: re.Match[str]
    lead: list[Line]
    """The lines above that may introduce it. None is blank."""
    before: str
    after: str
    """The text on either side of the string, on its own line."""
    body: list[Line]

    @property
    def is_damaged(self) -> bool:
        return self.string.re is _DAMAGED


def find_blocks(lines: list[Line]) -> Iterator[Block]:
    lines = list(_unwrapped(lines))
    strings = ((place, found) for place, line in enumerate(lines) for found in _strings(line.text))
    lead: list[Line] | None = None
    start = 0
    for (place, string), (end, following) in itertools.pairwise(
        itertools.chain(strings, [(len(lines), None)])
    ):
        assert string
        text, shares_its_line = string.string, end == place
        stop = following.start() if following and shares_its_line else len(text)
        before, after = text[start : string.start()], text[string.end() : stop]
        gap = [Line(n, line[:LONGEST_LINE]) for n, line in lines[place + 1 : end]]
        body, next_lead = _divide(gap, following.string) if following else (gap, [])
        if lead is None:
            lead = _first_lead(lines[:place])
        yield Block(
            line=lines[place].number,
            string=string,
            lead=[Line(n, line[:LONGEST_LINE]) for n, line in lead if line],
            before=before[-LONGEST_LINE:],
            after=after[:LONGEST_LINE],
            body=[line for line in body if line.text],
        )
        lead, start = next_lead, stop if shares_its_line else 0


def _strings(text: str) -> Iterator[re.Match[str]]:
    """The sound ones, or else one that is damaged."""
    sound = filter(_is_mostly_digits, usp.PATTERN.finditer(text))
    if first := next(sound, None):
        return itertools.chain([first], sound)
    return itertools.islice(filter(_is_mostly_digits, _DAMAGED.finditer(text)), 1)


def _is_mostly_digits(found: re.Match[str]) -> bool:
    return sum(map(str.isdecimal, found[0])) >= 6


def _unwrapped(lines: list[Line]) -> Iterator[Line]:
    """With each string whole on one line, and dashes between its groups."""
    filled = [place for place, line in enumerate(lines) if line.text]
    following = dict(itertools.pairwise(filled))
    joined = set()
    for place, (number, text) in enumerate(lines):
        if place in joined:
            continue
        if place in following and _breaks_a_string(text, lines[following[place]].text.lstrip()):
            text += lines[following[place]].text.lstrip()
            joined.add(following[place])
        yield Line(number, _SPACED.sub(_with_dashes, text))


def _with_dashes(found: re.Match[str]) -> str:
    return "-".join(found.groups()) if _is_mostly_digits(found) else found[0]


def _breaks_a_string(above: str, below: str) -> bool:
    tail, head = above[-_LONGEST_STRING:], below[:_LONGEST_STRING]
    if tail.count("-") + head.count("-") < 3:
        return False
    for whole in filter(_is_mostly_digits, usp.PATTERN.finditer(tail + head)):
        start = whole.start() if tail.endswith("-") else whole.start("digits")
        was_whole = re.search(r"\w{5}(?:-| - )\w{1,2}$", tail) and usp.PATTERN.search(tail)
        if start < len(tail) < whole.end() and not was_whole:
            return True
    return False


def _divide(gap: list[Line], following: str) -> tuple[list[Line], list[Line]]:
    """The lines between two strings: those of the ship above, and those of the ship below."""
    cut = next((n for n, line in enumerate(gap) if _OPENS_A_CARD.match(line.text)), None)
    blanks = [place for place, line in enumerate(gap) if not line.text]
    if cut is None and blanks and _LABELLED.match(following):
        cut = blanks[-1]  # the string is one line of a card
    if cut is None:
        cut = max((place + 1 for place, line in enumerate(gap) if _is_data(line.text)), default=0)
    return gap[:cut], gap[cut:]


def _first_lead(above: list[Line]) -> list[Line]:
    """A long preamble is not about the first ship."""
    return [line for line in above if line.text][-60:]


def _is_data(text: str) -> bool:
    is_heading = re.search(r"(?i)\bclass\b(?! ?[=:] ?\d)", text) and "=" not in text
    return battery_lines.is_one(text) or (figures.has_any(text) and not is_heading)
