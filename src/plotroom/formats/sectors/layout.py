"""What the layouts share: a line's cells, and the world that they make."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from plotroom.formats.ehex import DIGITS
from plotroom.formats.lines import PLAIN_DASHES, Line, Note
from plotroom.formats.sectors.coordinates import COLUMNS, ROWS, is_in_sector
from plotroom.formats.sectors.world import PBG, UWP, World
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

DASH = r"[-\u2010-\u2015\u2212]"
WRITTEN_UWP = rf"[A-HXY?][0-9A-Z?]{{6}} ?{DASH} ?(?:[0-2][0-9]|[0-9A-Z?]|{DASH})"
"""With any dash, and with a tech level that may be a number."""

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\xa0\u2028\u2029]")
_UWP_PARTS = re.compile(r"(.{7})[ -]{0,3}?([0-2][0-9]|[^ ])")
_BASE_WORDS = {"nav": "N", "sco": "S", "way": "W", "dep": "D", "mil": "M", "arm": "M"}
_BASE_WORDS |= {"cor": "C", "pir": "C", "non": "", "bas": "", "sta": "", "and": ""}
_ZONE_WORDS = {"amber": "A", "red": "R", "green": "", "none": ""}

Cells = dict[str, str]
"""A line's text, by the name of its field in `World`. It may also have its `sector`, the
letter of its `subsector`, its number of gas `giants`, and a `doubt` about how it was divided."""


@dataclass(frozen=True)
class Layout:
    """How one file sets out its worlds."""

    rows: list[Line]
    split: Callable[[str], Cells | None]
    """Gives `None` for a line not meant as a world, and raises `Mistake` for a damaged one."""
    legacy: bool = False
    header: int = 0
    """Its line, if there is one."""
    notes: Sequence[Note] = ()


def make_world(cells: Mapping[str, str], line: int, legacy: bool) -> World:
    """Raises `Mistake` unless there is a hex and a UWP."""
    fields = {field: _tidy(text) for field, text in cells.items()}
    hex, pbg = (_as_typed(fields.get(field, "")) for field in ("hex", "pbg"))
    hex = re.sub(r"^([1-3])[,. '\u2019\u202f](?=[0-9]{3}$)", r"\1", hex)
    if not re.fullmatch("[0-9]{3,4}", hex) or not is_in_sector(hex):
        raise Mistake(f"{quote(hex)} is not a hex from 0101 to {COLUMNS}{ROWS}.")
    zone = fields.get("zone", "")
    return World(
        hex=hex.zfill(4),
        name=fields.get("name", ""),
        uwp=_read_uwp(fields.get("uwp", "")),
        bases=_read_bases(fields.get("bases", "")),
        zone=_ZONE_WORDS.get(zone.casefold(), zone),
        pbg=pbg.zfill(3) if pbg.isdecimal() else pbg.upper(),
        allegiance=_read_code(fields.get("allegiance", "")),
        remarks=fields.get("remarks", ""),
        stars=fields.get("stars", ""),
        line=line,
        legacy=legacy,
    )


def is_ticked(cell: str) -> bool:
    return cell.casefold() not in ("", "-", "0", "n", "no", "none", "false")


def _as_typed(cell: str) -> str:
    """A spreadsheet takes a hex or a PBG for a number, and may add decimals or an exponent."""
    cell = re.sub(r"^'|[.,]0{1,2}$", "", unicodedata.normalize("NFKC", cell))
    is_scientific = re.fullmatch(r"[1-9][.,][0-9]{2,9}E\+0[1-3]", cell)
    return f"{float(cell.replace(',', '.')):g}" if is_scientific else cell


def _tidy(cell: str) -> str:
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", cell)).strip()
    return "" if text.translate(PLAIN_DASHES) == "-" else text


def _read_code(text: str) -> str:
    code = unicodedata.normalize("NFKC", text).translate(PLAIN_DASHES)
    return code.removesuffix(".") if len(code) > 2 else code


def _read_uwp(text: str) -> str:
    if text.isascii() or text.translate(PLAIN_DASHES).isascii():
        parts = _UWP_PARTS.fullmatch(text.translate(PLAIN_DASHES).upper())
        level = parts and (DIGITS[int(parts[2])] if len(parts[2]) == 2 else parts[2])
        if parts and re.fullmatch(UWP, uwp := f"{parts[1]}-{level}"):
            return uwp
    raise Mistake(f"{quote(text)} is not a UWP, such as 'B564789-A'.")


def _read_bases(text: str) -> str:
    """Letters are as they are. Words, as in `Naval, Scout`, become letters."""
    if not re.search(r"[A-Za-z][a-z]{2}|(?i:nav|scout)", text):
        return text
    words = re.findall(r"[^\W\d_]+", text)
    return "".join(_BASE_WORDS.get(w[:3].lower(), w if len(w) == 1 else "?") for w in words)


def doubts(world: World, cells: Cells) -> Iterator[str]:
    """What had to be left unknown or unused, in a world that could be read."""
    if strays := re.findall("[IO]|-$", world.uwp):
        yield f"{strays[0]!r} in {world.uwp} is not a digit, so that value is unknown."
    if world.pbg and not re.fullmatch(PBG, world.pbg):
        yield f"{quote(world.pbg)} is not a PBG, so population and gas giants are unknown."
    if "?" in world.bases and "?" not in cells["bases"]:
        yield f"some of the bases {quote(cells['bases'])} are of no known kind, and are not used."
    if doubt := cells.get("doubt"):
        yield doubt
