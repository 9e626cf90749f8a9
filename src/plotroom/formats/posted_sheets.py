"""Finding control sheets in a post, among titles and remarks that could be read as boxes too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from plotroom.formats import counts
from plotroom.formats.control_sheets import (
    MARK,
    MOST_BOXES,
    SPEED,
    TROOPS_NAMED,
    TURN_MODE,
    is_engine,
    read_boxes,
)
from plotroom.formats.lines import Note, Unreadable
from plotroom.formats.posts import LONGEST_LINE, tidy_lines
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import LONGEST_NAME, Mistake

MOST_SHEETS = 200

_SUMMARY = re.compile(r"\b(?:Trg:|Cost:|HTK\b)")
_FAMILIAR = re.compile(r"[ADEFGHIJLMPQRSWXYZ][a-z0-9]{0,2}|[?!].*|.*-.*|BbS|CIC|SCS")
_FEWEST_BARE_BOXES = 3
_LONGEST_HEADING = 5  # words
_TOKEN = re.compile(r"(?:\([^()]{0,60}\)|\[[^\[\]]{0,9}\]|\S)+")
_BEGINS_A_REMARK = re.compile(
    r"""(?!x\d*$)[a-z]|[-<=]{1,3}(?:$|[A-Za-z]{2})|[/#*~"']"""
    r"|\((?!PCF|SEC|pcf|sec)(?:[a-z]|\w+ [a-z])"
    r"|\(?[A-Z][a-z]{4}|\d+(?:[a-z]{2}|$)"
)
_UNPRONOUNCEABLE = re.compile(r"^(.)\1|(.)\2\2|AA|II|HH|WW|Q(?!U)|[AEIOU]{4}|[^AEIOUY]{5}|^SA+H")
_SHEET_LIKE = re.compile(r"(?<!\S)(?=\S*(?:SS|AA|II|DD|[SAI]x\d))(?=(?:\S*?[A-Z]){5})\S{6,}")


@dataclass
class Sheet:
    name: str  # or nothing
    line: int
    boxes: list[str] = field(default_factory=list)
    count: int = 1
    speed: int | None = None
    stated_boxes: int | None = None

    def doubts(self) -> Iterator[str]:
        if self.stated_boxes not in (None, len(self.boxes)):
            yield f"it says {self.stated_boxes} HTK, but has {len(self.boxes)} boxes."
        engines = sum(map(is_engine, self.boxes))
        if self.speed and self.speed > engines:
            yield f"it says speed {self.speed}, but has {engines} engines."


@dataclass
class Post:
    sheets: list[Sheet] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    lines: set[int] = field(default_factory=set)
    """Those that it explains."""


class _Row(NamedTuple):
    """A line, taken apart."""

    number: int
    text: str
    heading: str = ""
    body: str = ""
    remark: str = ""


def read_post(text: str) -> Post:
    """A sheet may run over several lines; a blank line, a title, a remark or a speed ends it.

    Raises `Unreadable` for a line that is surely part of a sheet, but cannot be read.
    """
    post, faults = Post(), []
    rows = [_take_apart(number, line.strip()) for number, line in tidy_lines(text)]
    title, is_open = _Row(0, ""), False
    for row, below in zip(rows, [*rows[1:], _Row(0, "")], strict=True):
        if stated := _SUMMARY.search(row.text) and re.search(r"\b(\d{1,4}) HTK", row.text):
            for sheet in post.sheets[-1:]:
                sheet.stated_boxes = int(stated[1])
        try:
            boxes = _boxes_in(row, below, is_open and not row.heading, post.notes)
        except Mistake as mistake:
            faults.append(f"line {row.number}: {mistake}")
            post.lines.add(row.number)
            continue
        if not boxes:
            is_title = row.text and not _SUMMARY.search(row.text)
            title, is_open = row if is_title else title, False
            continue
        if row.heading or not is_open or _begins_anew(row.body, boxes, post.sheets[-1]):
            post.sheets.append(_headed(row.heading or title.text, row.number))
        is_open = _add(row, boxes, post)
        title = _Row(0, "")
        if len(post.sheets) > MOST_SHEETS or len(post.sheets[-1].boxes) > MOST_BOXES:
            limit = f"a file may have {MOST_SHEETS} sheets of {MOST_BOXES:,} boxes."
            faults.append(f"line {row.number}: {limit}")
            break
    if faults:
        raise Unreadable(faults[0], post.lines)
    return post


def _add(row: _Row, boxes: list[str], post: Post) -> bool:
    """Add a line to the last sheet. Return whether the next line may go on with it."""
    sheet, speed = post.sheets[-1], SPEED.search(row.body.removesuffix("."))
    sheet.boxes += boxes
    sheet.speed = int(re.findall(r"\d+", speed[0])[0]) if speed else None
    post.lines.add(row.number)
    count, rest = _counted(row.remark)
    if count and sheet.count == 1 and not re.search(r"\w", rest):
        sheet.count = count
    elif re.search(r"\d|[A-Z]{2}", row.remark) or _read_if_boxes(row.remark):
        post.notes.append(Note(row.number, f"{quote(row.remark)} is taken as a remark."))
    return not (speed or row.remark)


def _begins_anew(body: str, boxes: list[str], above: Sheet) -> bool:
    """A ship's shields and armor come first, so any that follow engines are another ship's."""
    is_ship = boxes[0][0] in "SA" and boxes[0] != "SCS" and "-" not in boxes[0]
    has_engines = any(map(is_engine, boxes)) and any(map(is_engine, above.boxes))
    return bool(TURN_MODE.match(body)) or (is_ship and has_engines)


def _take_apart(number: int, text: str) -> _Row:
    """A heading ends at a turn mode or a colon, or else where its words give way to boxes."""
    if not text or _SUMMARY.search(text):
        return _Row(number, text)
    text = text[:LONGEST_LINE] if len(text) > 20 * MOST_BOXES else text
    if turn_mode := TURN_MODE.search(text.removesuffix(".")[:-3]):
        heading, rest = text[: turn_mode.start()], text[turn_mode.start() :]
        if speed := MARK.search(rest, len(turn_mode[0])):
            remark = rest[speed.end() :].strip(" .")
            return _Row(number, text, heading.strip(), rest[: speed.end()], remark)
    else:
        heading, rest = _split_heading(text)
    end = _start_of_remark(rest)
    return _Row(number, text, heading.strip(" :-"), rest[:end].strip(), rest[end:].strip())


def _split_heading(text: str) -> tuple[str, str]:
    tokens = list(_TOKEN.finditer(text))
    first = next((token for token in tokens if _is_surely_boxes(token[0])), None)
    colon = text.rfind(":", 0, first.start() if first else None)
    if colon >= 0:
        return text[:colon], text[colon + 1 :].strip()
    if first and first is not tokens[0]:
        name = text[: first.start()]
        is_name = len(name.split()) <= _LONGEST_HEADING and not name[0].islower()
        if is_name and (_is_words(name) or not _read_if_boxes(name)):
            return name, text[first.start() :]
    return "", text


def _is_surely_boxes(token: str) -> bool:
    is_compact = _SHEET_LIKE.match(token) and not _is_words(token) and _read_if_boxes(token)
    return bool(TROOPS_NAMED.search(token) or is_compact)


def _start_of_remark(text: str) -> int:
    tokens = list(_TOKEN.finditer(text))
    for place, token in enumerate(tokens[1:], 1):
        is_repeat = token[0].isdecimal() and tokens[place - 1][0] in "x\N{MULTIPLICATION SIGN}"
        following = tokens[place + 1][0] if place + 1 < len(tokens) else ""
        # Where codes are run together, a word that stands apart is not one of them.
        stands_apart = len(tokens[place - 1][0]) > 6 or re.match("[a-z]{2}", following)
        if _BEGINS_A_REMARK.match(token[0]) and not is_repeat:
            return token.start()
        if _is_word(token[0]) and (stands_apart or len(token[0]) > 3):
            return token.start()
    return len(text)


def _is_word(token: str) -> bool:
    """Whether it can be said aloud, as `RAIDER` can and `SSAAHQIIIL` cannot."""
    token = token.strip(",.;:!")
    if not re.fullmatch(r"[A-Z]{3,}|[A-Z]?[a-z]{2,}", token) or len(token) < 3:
        return False
    return bool(re.search("[AEIOUY]", token.upper())) and not _UNPRONOUNCEABLE.search(token.upper())


def _is_words(text: str) -> bool:
    tokens = re.split(r"[\s-]+", text.strip())
    is_marked = re.search(r"[(\[]|[x\N{MULTIPLICATION SIGN}]\d", text)
    spoken = sum(len(token) for token in tokens if _is_word(token))
    return not is_marked and 2 * spoken >= sum(map(len, tokens)) > 0


def _read_if_boxes(text: str) -> list[str]:
    try:
        return read_boxes(text)
    except Mistake:
        return []


def _boxes_in(row: _Row, below: _Row, is_continued: bool, notes: list[Note]) -> list[str]:
    """Nothing, if it is prose. Short words look like codes, so most must be familiar ones."""
    body = row.body
    is_framed = TURN_MODE.match(body) and SPEED.search(body.removesuffix("."))
    has_company = TROOPS_NAMED.search(body)
    is_prose = re.search(r"(?:^|\s)[a-z]{2}|[a-z]{5}", body)
    if TROOPS_NAMED.search(body.partition(" ")[0]) or ((is_framed or has_company) and not is_prose):
        return read_boxes(body)
    boxes = _read_if_boxes(body)
    is_long = (is_continued and not row.remark) or len(boxes) >= _FEWEST_BARE_BOXES
    is_familiar = 4 * sum(bool(_FAMILIAR.fullmatch(code)) for code in boxes) >= 3 * len(boxes)
    if not (boxes and is_long and is_familiar):
        notes += _lookalikes(row) if body else ()
        return []
    is_above_a_sheet = not below.heading and _opens_a_sheet(below.body)
    could_be_a_title = re.fullmatch(r"[A-Z]{2,}(?: [A-Z]+)*", row.text) and not re.match(
        "S ?[SA]|A ?A", body
    )
    is_word = _is_words(body) and not row.heading
    if not (is_word or (could_be_a_title and is_above_a_sheet and not is_continued)):
        return boxes
    if body.isupper() and not row.remark and not (is_word and is_above_a_sheet):
        advice = "If it is boxes, put a space after each."
        notes.append(Note(row.number, f"{quote(body)} is taken as a title. {advice}"))
    return []


def _lookalikes(row: _Row) -> Iterator[Note]:
    text = row.text[:LONGEST_LINE]
    for found in _SHEET_LIKE.finditer(text):
        if not (_is_words(found[0]) or re.search("[a-z]{4}", found[0])):
            note = f"{quote(found[0])} looks like a control sheet, but is not read as one."
            yield Note(row.number, note)
    if text.islower() and text.isalpha() and _is_surely_boxes(text.upper()):
        yield Note(row.number, f"{quote(text)} is not used. If it is boxes, give them capitals.")


def _opens_a_sheet(body: str) -> bool:
    return bool(TURN_MODE.match(body)) or _is_surely_boxes(body.partition(" ")[0])


def _headed(heading: str, line: int) -> Sheet:
    count, heading = _counted(heading)
    name = re.split(r"[ -]class\b|,", heading, flags=re.IGNORECASE)[0]
    return Sheet(" ".join(name.split()).strip(":= ")[:LONGEST_NAME].strip(), line, count=count or 1)


def _counted(text: str) -> tuple[int | None, str]:
    """A count, as in `3 x Bulwark`, and the other words. A sentence may be counting anything."""
    found = counts.find_marked(text[:LONGEST_LINE])
    rest = counts.without(found) if found else text
    if not (found and found["count"].strip("0,")) or len(rest.split()) > _LONGEST_HEADING:
        return None, text
    return counts.read_count(found["count"]), rest
