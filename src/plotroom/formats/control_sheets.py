"""Starfire control sheets, as players post them: `[3] Sx4Ax4Z(BbS)(III)DM2 [5/2]`.

A sheet is a list of codes, one for each box from left to right. A code is written here without its
parentheses: `BbS`, `PCFv-6`.
"""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from plotroom.formats.listing import LONGEST_LINE, tidy_lines
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import LONGEST_NAME, Mistake

MOST_BOXES = 1000  # on one sheet
MOST_SHEETS = 200
EXAMPLE = "DD(PCFv-6)W(PCFv-6)"

TROOPS = ("PCF", "SEC", "PCFa", "PCFv", "PCFt", "PCFc", "PCFz")
EARLY_TECH = {"PI": -2, "Ind1": -1, "Ind2": 0}

_TYPES = {name.casefold(): name for name in (*TROOPS, *EARLY_TECH)}
_COMPANY = re.compile(r"(PCF[a-z]?|SEC) *-? *(?:(?:HT|TL) *)?(\d{1,2}|PI|Ind[12])", re.IGNORECASE)
_CODE = r"[?!](?:(?!x\d)[a-z0-9]){0,2}|[A-Z](?:(?!x\d)[a-z0-9]){0,3}"
_ITEM = re.compile(
    rf"(?:\((?P<group>[^()]{{1,60}})\)|(?P<code>SCS|{_CODE})[+>-]*)"
    r"(?: *[x\N{MULTIPLICATION SIGN}] *(?P<times>\d{1,9}))?[\s,;]*"
)
_TURN_MODE = re.compile(r"\[ *\d{1,2} *\]|^\( *\d{1,2} *\)")
_MARK = re.compile(r"[\[(] *\d{1,2}(?: */ *\d{1,2})? *[\])]")
_SPEED = re.compile(f"{_MARK.pattern}$")
_SUMMARY = re.compile(r"\b(?:Trg:|Cost:|HTK\b)")
_TROOPS_NAMED = re.compile(r"\( *(?:PCF|SEC)", re.IGNORECASE)
_FAMILIAR = re.compile(r"[ADEFGHIJLMPQRSWXYZ][a-z0-9]{0,2}|[?!].*|.*-.*|BbS|CIC|SCS")
_FEWEST_BARE_BOXES = 3


@dataclass
class Sheet:
    name: str  # or nothing
    line: int
    boxes: list[str] = field(default_factory=list)
    speed: int | None = None
    stated_boxes: int | None = None

    def doubts(self) -> Iterator[str]:
        if self.stated_boxes not in (None, len(self.boxes)):
            yield f"it says {self.stated_boxes} HTK, but has {len(self.boxes)} boxes."
        engines = sum(map(is_engine, self.boxes))
        if self.speed and self.speed > engines:
            yield f"it says speed {self.speed}, but has {engines} engines."


def is_engine(code: str) -> bool:
    return code[0] in "IJ"


def company(code: str) -> tuple[str, int] | None:
    """The troop type and tech level of a company's code. Pre-industrial is -2, and Ind2 is 0."""
    troop, dash, level = code.partition("-")
    return (troop, EARLY_TECH[level] if level in EARLY_TECH else int(level)) if dash else None


def company_code(troop: str, tech_level: int) -> str:
    early = {level: name for name, level in EARLY_TECH.items()}
    return f"{troop}-{early.get(tech_level, tech_level)}"


def read_boxes(text: str) -> list[str]:
    """One sheet, with or without its turn mode and speed. Raises `Mistake`."""
    text = _SPEED.sub("", " ".join(text.split()).removesuffix(".")).strip()
    turn_mode = _TURN_MODE.match(text)
    text = text[turn_mode.end() :].strip() if turn_mode else text
    boxes: list[str] = []
    position = 0
    while position < len(text):
        if not (item := _ITEM.match(text, position)):
            raise Mistake(
                f"cannot read {quote(text[position : position + 12])}. A box is a capital and up "
                "to three small letters or digits, as in Dc, or a company, as in (PCFv-6)."
            )
        codes = [item["code"]] if item["code"] else _read_group(item["group"].strip())
        times = int(item["times"] or 1)
        if len(boxes) + times * len(codes) > MOST_BOXES:
            raise Mistake(f"a sheet may have at most {MOST_BOXES:,} boxes.")
        boxes += codes * times
        position = item.end()
    return boxes


def _read_group(text: str) -> list[str]:
    """A company, an engine room of several boxes, or one system with a long name."""
    if parts := _COMPANY.fullmatch(text):
        troop, level = _TYPES.get(parts[1].casefold()), parts[2].casefold()
        if troop:
            return [
                company_code(troop, int(level) if level.isdigit() else EARLY_TECH[_TYPES[level]])
            ]
    if _TROOPS_NAMED.match(f"({text}"):
        raise Mistake(
            f"({text}) is not a company. Give one of {', '.join(TROOPS)}, and a tech level, as in "
            "(PCFv-6) or (PCF-Ind2)."
        )
    if re.fullmatch(r"(?:[IJ][a-z0-9\N{MULTIPLICATION SIGN}]* *)+", text):
        return read_boxes(text)
    if not re.fullmatch(r"[A-Za-z?!][A-Za-z0-9]{0,6}", text):
        raise Mistake(f"cannot read ({text}) as a company, an engine room or a system.")
    return [text]


def spell(boxes: Sequence[str]) -> str:
    """A sheet as players write it, which `read_boxes` reads back."""
    parts = []
    for code, run in itertools.groupby(boxes):
        is_bare = re.fullmatch(_CODE, code) and code != "C"  # which could end up in SCS
        written, times = code if is_bare else f"({code})", len(list(run))
        is_short = times <= (3 if is_bare else 1)
        parts.append(written * times if is_short else f"{written}x{times}")
    return "".join(parts)


def read_sheets(text: str) -> list[Sheet]:
    """Every sheet in a post. One may run over several lines; a blank line, a title or a speed ends
    it. Raises `Mistake` for a line that is surely part of a sheet, but cannot be read."""
    sheets: list[Sheet] = []
    title, is_open = "", False
    for number, line in enumerate(map(str.strip, tidy_lines(text)), 1):
        if _SUMMARY.search(line):
            stated = re.search(r"\b(\d{1,4}) HTK", line)
            if stated and sheets:
                sheets[-1].stated_boxes = int(stated[1])
            is_open = False
            continue
        heading, body = _split(line[:LONGEST_LINE] if len(line) > 20 * MOST_BOXES else line)
        try:
            boxes = _boxes_in(body, is_open and not heading)
        except Mistake as mistake:
            raise Mistake(f"line {number}: {mistake}") from None
        if not boxes:
            title, is_open = line or title, False
            continue
        if heading or not is_open or _TURN_MODE.match(body):
            sheets.append(Sheet(_name_in(heading or title), number))
        sheets[-1].boxes += boxes
        speed = _SPEED.search(body.removesuffix("."))
        sheets[-1].speed = int(re.findall(r"\d+", speed[0])[0]) if speed else None
        title, is_open = "", not speed
        if len(sheets) > MOST_SHEETS or len(sheets[-1].boxes) > MOST_BOXES:
            raise Mistake(
                f"line {number}: a file may have {MOST_SHEETS} sheets of {MOST_BOXES:,} boxes."
            )
    return sheets


def _split(line: str) -> tuple[str, str]:
    """Whatever stands before a turn mode or a colon, and the rest as far as a speed."""
    if turn_mode := _TURN_MODE.search(line.removesuffix(".")[:-3]):
        speed = _MARK.search(line, turn_mode.end())
        end = speed.end() if speed else None
        return line[: turn_mode.start()].strip(), line[turn_mode.start() : end]
    heading, _, body = line.rpartition(":")
    return heading.strip(), body.strip()


def _boxes_in(body: str, is_continued: bool) -> list[str]:
    """Nothing, if it is prose. Short words look like codes, so most must be familiar ones."""
    is_framed = _TURN_MODE.match(body) and _SPEED.search(body.removesuffix("."))
    has_company = _TROOPS_NAMED.search(body)
    is_prose = re.search(r"(?:^|\s)[a-z]{2}|[a-z]{5}", body)
    opens_with_company = _TROOPS_NAMED.search(body.partition(" ")[0])
    if opens_with_company or ((is_framed or has_company) and not is_prose):
        return read_boxes(body)
    try:
        boxes = read_boxes(body)
    except Mistake:
        return []
    is_long = is_continued or has_company or len(boxes) >= _FEWEST_BARE_BOXES
    familiar = sum(bool(_FAMILIAR.fullmatch(code)) for code in boxes)
    return boxes if is_long and 4 * familiar >= 3 * len(boxes) else []


def _name_in(heading: str) -> str:
    name = re.split(r"[ -]class\b|,", heading, flags=re.IGNORECASE)[0]
    return " ".join(name.split()).strip(":")[:LONGEST_NAME]
