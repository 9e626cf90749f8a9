"""Dividing a post among its ships: each profile's string, and the lines that belong with it."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from plotroom.formats import usp
from plotroom.formats.lines import Line, Note
from plotroom.formats.posts import LONGEST_LINE
from plotroom.formats.ships import battery_lines, figures
from plotroom.kernel.errors import quote

_GAP = r"(?:[ ./_]|--?|  )"
_SPACED = re.compile(
    rf"(?<![0-9A-Z])([0-9A-Z]{{7}}){_GAP}([0-9A-Z]{{6}}){_GAP}([0-9A-Z]{{5}}){_GAP}([0-9A-Z])(?!\S)"
)
_DAMAGED = re.compile(
    r"\b(?:[A-Z][A-Z0-9]{1,3}-)?\w{6,8}-\w{5,7}-\w{4,6}-\w\b"  # a digit too many or too few
    r"|\b[A-Z][A-Z0-9]{0,3}-(?:[A-Z0-9]{7}-[A-Z0-9]{1,12}|[A-Z0-9]{12,20})\b[A-Z0-9-]{0,20}"
    r"|\b[A-Z0-9]{7}-[A-Z0-9]{6}\b[A-Z0-9-]{0,20}|\b[A-Z0-9]{6}-[A-Z0-9]{5}-[A-Z0-9]\b",
    re.ASCII,
)
_FRAGMENT = re.compile(
    r"(?i)\b[0-9A-Z]{6,7}[-/ ][0-9A-Z]{5,6}\b|\b[A-Z]{2}-[0-9A-Z]{7}-|\b[0-9A-Z]{19}\b"
)
_OPENS_A_CARD = re.compile(r"\s*(?:(?:ship|class|name|(?:ship|class) name)\s*[:=]|infobox)", re.I)
_LABELLED = re.compile(r"\s*(?:usp|profile)\s*[:=]", re.IGNORECASE)
_LONGEST_STRING = 40
_LONGEST_TITLE = 5  # words
_MOST_PIECES = 4  # of a string that is wrapped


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
    start, figures_lead = 0, False
    for (place, string), (end, following) in itertools.pairwise(
        itertools.chain(strings, [(len(lines), None)])
    ):
        assert string
        text, shares_its_line = string.string, end == place
        stop = following.start() if following and shares_its_line else len(text)
        before, after = text[start : string.start()], text[string.end() : stop]
        gap = [Line(n, line[:LONGEST_LINE]) for n, line in lines[place + 1 : end]]
        if lead is None:
            lead = _first_lead(lines[:place])
            figures_lead = bool(lead) and figures.is_only_figures(lines[place - 1].text)
        body, next_lead = _divide(gap, following.string, figures_lead) if following else (gap, [])
        yield Block(
            line=lines[place].number,
            string=string,
            lead=[Line(n, line[:LONGEST_LINE]) for n, line in lead if line],
            before=before[-LONGEST_LINE:],
            after=after[:LONGEST_LINE],
            body=[line for line in body if line.text],
        )
        lead, start = next_lead, stop if shares_its_line else 0


def fragments(lines: list[Line]) -> Iterator[Note]:
    """What may be the remains of a string, on lines that have none."""
    for number, text in _unwrapped(lines):
        parts = (found[0] for found in _FRAGMENT.finditer(text[:LONGEST_LINE]))
        part = next((p for p in parts if sum(map(str.isdecimal, p)) >= len(p) / 3), None)
        if part and not battery_lines.is_one(text) and not any(_strings(text)):
            yield Note(number, f"{quote(part)} looks like part of a profile, and is not used.")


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
    following = {place: filled[n + 1 : n + _MOST_PIECES] for n, place in enumerate(filled)}
    joined = set[int]()
    for place, (number, text) in enumerate(lines):
        if place in joined:
            continue
        rest = ""
        for count, below in enumerate(following.get(place, ()), 1):
            rest += lines[below].text.lstrip()
            if _breaks_a_string(text, rest):
                text += rest
                joined.update(following[place][:count])
                break
            if len(rest) > _LONGEST_STRING:
                break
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


def _divide(gap: list[Line], following: str, figures_lead: bool) -> tuple[list[Line], list[Line]]:
    """The lines between two strings: those of the ship above, and those of the ship below.

    `figures_lead` is whether this post has a ship's figures above its string.
    """
    cut = next((n for n, line in enumerate(gap) if _OPENS_A_CARD.match(line.text)), None)
    blanks = [place for place, line in enumerate(gap) if not line.text]
    if cut is None and blanks and _LABELLED.match(following):
        cut = blanks[-1]  # the string is one line of a card
    last = gap[blanks[-1] + 1 :] if blanks else []
    if cut is None and last and not any(battery_lines.is_one(line.text) for line in last):
        is_headed = len(last[0].text.split()) <= _LONGEST_TITLE and not _is_data(last[0].text)
        is_headed &= not last[0].text.endswith((":", ".")) or "class" in last[0].text.lower()
        cut = blanks[-1] if figures_lead or is_headed else None
    if cut is None:
        cut = max((place + 1 for place, line in enumerate(gap) if _is_data(line.text)), default=0)
    return gap[:cut], gap[cut:]


def _first_lead(above: list[Line]) -> list[Line]:
    """A long preamble is not about the first ship."""
    return [line for line in above if line.text][-60:]


def _is_data(text: str) -> bool:
    is_heading = re.search(r"(?i)\bclass\b(?! ?[=:] ?\d)", text) and "=" not in text
    return battery_lines.is_one(text) or (figures.has_any(text) and not is_heading)
