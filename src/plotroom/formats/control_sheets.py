"""The notation of Starfire control sheets: `[3] Sx4Ax4Z(BbS)(III)DM2 [5/2]`.

A sheet is a list of codes, one for each box from left to right. A code is written here without its
parentheses: `BbS`, `PCFv-6`.
"""

import itertools
import re
from collections.abc import Sequence

from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

MOST_BOXES = 1000  # on one sheet
EXAMPLE = "DD(PCFv-6)W(PCFv-6)"

TROOPS = ("PCF", "SEC", "PCFa", "PCFv", "PCFt", "PCFc", "PCFz")
EARLY_TECH = {"PI": -2, "Ind1": -1, "Ind2": 0}

_TYPES = {name.casefold(): name for name in (*TROOPS, *EARLY_TECH)}
_COMPANY = re.compile(r"(PCF[a-z]?|SEC) *-? *(?:(?:HT|TL) *)?(\d{1,2}|PI|Ind[12])", re.IGNORECASE)
_CODE = r"[?!](?:(?!x\d)[a-z0-9]){0,2}|[A-Z](?:(?!x\d)[a-z0-9]){0,3}"
_ITEM = re.compile(
    rf"(?:\((?P<group>[^()]{{1,60}})\)|(?P<code>SCS|{_CODE})[+>-]*)"
    r"(?: *[x*\N{MULTIPLICATION SIGN}] *(?P<times>\d{1,9}))?[\s,;]*"
)
TURN_MODE = re.compile(r"\[ *\d{1,2} *\]|^\( *\d{1,2} *\)")
MARK = re.compile(r"[\[(] *\d{1,2}(?: */ *\d{1,2})? *[\])]")
SPEED = re.compile(f"{MARK.pattern}$")
TROOPS_NAMED = re.compile(r"\( *(?:PCF|SEC)", re.IGNORECASE)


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
    text = SPEED.sub("", " ".join(text.split()).removesuffix(".")).strip()
    turn_mode = TURN_MODE.match(text)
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
    if TROOPS_NAMED.match(f"({text}"):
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
