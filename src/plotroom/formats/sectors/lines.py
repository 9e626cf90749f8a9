"""What the layouts share: a file's numbered lines, and the checks on each world."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from plotroom.formats.sectors.coordinates import COLUMNS, ROWS, is_in_sector
from plotroom.formats.sectors.world import PBG, UWP, World
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\xa0\u2028\u2029]")

Cells = dict[str, str]
"""A line's text, by the name of its field in `World`."""


class Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Layout:
    """How one file sets out its worlds."""

    rows: list[Line]
    split: Callable[[str], Cells | None]
    """Gives `None` for a line not meant as a world, and raises `Mistake` for a damaged one."""
    legacy: bool = False


def make_world(cells: Mapping[str, str], line: int, legacy: bool) -> World:
    """Raises `Mistake` unless there is a hex and a UWP."""
    fields = {field: _tidy(text) for field, text in cells.items()}
    uwp = fields.pop("uwp", "")
    # A spreadsheet takes hexes and PBGs for numbers: it drops leading zeros, and may add decimals.
    hex, pbg = (re.sub(r"[.,]0{1,2}$", "", fields.pop(field, "")) for field in ("hex", "pbg"))
    if not re.fullmatch("[0-9]{3,4}", hex) or not is_in_sector(hex):
        raise Mistake(f"{quote(hex)} is not a hex from 0101 to {COLUMNS}{ROWS}.")
    if not re.fullmatch(UWP, uwp, re.IGNORECASE | re.ASCII):
        raise Mistake(f"{quote(uwp)} is not a UWP, such as 'B564789-A'.")
    return World(
        hex=hex.zfill(4),
        name=fields.pop("name", ""),
        uwp=uwp.upper(),
        pbg=pbg.zfill(3) if pbg.isdecimal() else pbg.upper(),
        line=line,
        legacy=legacy,
        **fields,
    )


def _tidy(cell: str) -> str:
    text = _UNPRINTABLE.sub(" ", cell).strip()
    return "" if text in ("-", "\N{EN DASH}") else text


def doubts(world: World, cells: Cells) -> list[str]:
    """What had to be left unknown in a world that could be read."""
    found = []
    if strays := re.findall("[IO]|-$", world.uwp):
        found.append(f"{strays[0]!r} in {world.uwp} is not a digit, so that value is unknown.")
    if world.pbg and not re.fullmatch(PBG, world.pbg):
        found.append(f"{quote(world.pbg)} is not a PBG, so population and gas giants are unknown.")
    elif world.legacy and "pbg" not in cells:
        found.append("it has no PBG, so population, gas giants and allegiance are unknown.")
    return found
