"""Readings that no one line can settle: they depend on what the whole file does."""

import bisect
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from plotroom.formats.lines import Line, Note
from plotroom.formats.sectors.coordinates import SUBSECTORS, in_subsector, subsector_of
from plotroom.formats.sectors.layout import Cells, is_ticked
from plotroom.formats.sectors.world import World
from plotroom.kernel.errors import quote
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Mistake

_SUBSECTOR_HEADING = re.compile(r"(?i:sub-?sector)[: ]+([A-P])\b")
_NO_STATE = re.compile("Na|NaHu|NaXX|-*")


class Entry(NamedTuple):
    world: World
    cells: Cells


def apply_customs(entries: list[Entry], lines: list[Line], notes: list[Note]) -> list[World]:
    """The worlds as the file means them. Each such reading is stated once, in `notes`."""
    _check_is_one_sector(entries)
    worlds = [world for world, _ in entries]
    worlds = _with_sector_hexes(worlds, _subsectors(entries, lines), notes)
    worlds = _with_pirates(worlds, lines, notes)
    notes += _likely_slips(worlds)
    return _with_pbgs(worlds, [cells.get("giants", "") for _, cells in entries], notes)


def _check_is_one_sector(entries: list[Entry]) -> None:
    owners: dict[str, str] = {}
    for world, cells in entries:
        sector = cells.get("sector", "")
        if sector and (first := owners.setdefault(world.hex, sector)) != sector:
            raise Mistake(
                f"line {world.line}: it holds several sectors, such as {quote(first)} and "
                f"{quote(sector)}. Give each a file of its own."
            )


def _subsectors(entries: list[Entry], lines: list[Line]) -> list[str]:
    """Each world's letter: from its column, or from headings that divide the file."""
    if any("subsector" in cells for _, cells in entries):
        return [cells.get("subsector", "").upper() for _, cells in entries]
    headings = [(n, found[1]) for n, text in lines if (found := _SUBSECTOR_HEADING.search(text))]
    headings.insert(0, (0, ""))
    letters = [headings[bisect.bisect(headings, (world.line,)) - 1][1] for world, _ in entries]
    return letters if len(set(letters)) > 1 else []


def _with_sector_hexes(worlds: list[World], letters: list[str], notes: list[Note]) -> list[World]:
    """Some files number each subsector's hexes from 0101."""
    if not ({"A"} != set(letters) <= set(SUBSECTORS) and letters):
        return worlds
    if any(subsector_of(world.hex) != "A" for world in worlds):
        return worlds
    moved = [
        replace(world, hex=in_subsector(letter, world.hex))
        for world, letter in zip(worlds, letters, strict=True)
    ]
    old, new = next((a, b) for a, b in zip(worlds, moved, strict=True) if a.hex != b.hex)
    note = f"hexes are numbered by subsector, so this {old.hex} is the sector's {new.hex}."
    notes.append(Note(old.line, note))
    return moved


def _with_pirates(worlds: list[World], lines: list[Line], notes: list[Note]) -> list[World]:
    """`P` and `G` are Droyne and Vargr naval bases, but pirates' in the Cepheus Engine."""
    marked = [world for world in worlds if not set("PG").isdisjoint(world.bases)]
    is_cepheus = any(_NO_STATE.fullmatch(world.allegiance) for world in marked)
    if not (marked and (is_cepheus or any("cepheus" in text.casefold() for _, text in lines))):
        return worlds
    note = (
        "base P is taken as a pirate base, and G as scouts and pirates, as in the Cepheus Engine."
    )
    notes.append(Note(marked[0].line, note))
    return [replace(world, is_cepheus=True) for world in worlds]


def _likely_slips(worlds: list[World]) -> Iterator[Note]:
    """Real maps have states whose codes differ only by case, so they are kept apart."""
    counts = Counter(world.allegiance for world in worlds)
    usual = {code.casefold(): code for code, _ in reversed(counts.most_common())}
    for world in worlds:
        code, other = world.allegiance, usual[world.allegiance.casefold()]
        if counts[code] == 1 and code != other:
            yield Note(world.line, f"{quote(code)} is taken as another state than {quote(other)}.")


def _with_pbgs(worlds: list[World], giants: list[str], notes: list[Note]) -> list[World]:
    """Without a PBG, a population is the least that its UWP allows."""
    lacking = [world for world in worlds if not world.pbg and world.population_digit is not None]
    if lacking:
        who = "it has" if len(lacking) == 1 else f"{counted(len(lacking), 'world')} from here have"
        unknown = "" if any(giants) else ", and gas giants are unknown"
        note = f"{who} no PBG, so the population's multiplier is taken as 1{unknown}."
        notes.append(Note(lacking[0].line, note))
    if not any(giants):
        return worlds
    return [
        replace(world, pbg=world.pbg or world.least_pbg[:2] + _number_of(cell))
        for world, cell in zip(worlds, giants, strict=True)
    ]


def _number_of(giants: str) -> str:
    if re.fullmatch("[0-9]", giants):
        return giants
    return "1" if is_ticked(giants) else "0"
