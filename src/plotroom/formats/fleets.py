"""A side's `ships = "FILE"`, for any game that can make units of posted ship profiles."""

import functools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from plotroom.formats import usp
from plotroom.formats.importer import Data, Finding, Importer, Reading
from plotroom.formats.lines import Note, as_warnings
from plotroom.formats.ships import Profile, read_listing
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake, fold, within

MOST_FILES = 500  # a side

Remarks = Callable[[Profile], Iterable[str]]


def ships_importer(
    make_units: Callable[[Profile, Any], list[Data]], remarks: Remarks = lambda _: ()
) -> Importer:
    """`make_units` is given a profile and the game's rules. `remarks` adds to its warnings."""

    def read(text: str, rules: Any) -> Reading | None:
        listing = read_listing(text)
        if not (profiles := listing.profiles):
            return None
        units = [unit for profile in profiles for unit in make_units(profile, rules)]
        sides = [{"name": name, "unit": units} for name in ("Blue", "Red")]
        scenario = {"title": "A fleet against itself", "side": sides}
        return Reading(
            items=[profile.to_json() for profile in profiles],
            scenario=scenario,
            warnings=as_warnings([*listing.notes, *_doubts(profiles, remarks)]),
            findings=[Finding(each.line, each.name, each.summary) for each in profiles],
            found={each.name: each.usp.type or "Ship" for each in profiles if each.is_name_guessed},
            lines=listing.lines,
            weight=sum(profile.weight for profile in profiles),
        )

    expects = f"High Guard ship profiles, such as {usp.EXAMPLE}"
    return Importer(kind="ships", item="ship profile", expects=expects, read=read, expand=_expand)


def _doubts(profiles: list[Profile], remarks: Remarks) -> Iterator[Note]:
    first_lines: dict[tuple[str, str], int] = {}
    for profile in profiles:
        doubts = [*profile.doubts(), *remarks(profile)]
        first = first_lines.setdefault((profile.name, profile.usp.text), profile.line)
        if first != profile.line:
            doubts.append(f"it is on line {first} too, and both are counted.")
        yield from (Note(profile.line, f"{profile.name}: {doubt}") for doubt in doubts)


def _expand(scenario: Data, read: Callable[[str], Reading]) -> Data:
    sides = scenario.get("side")
    if not isinstance(sides, list):
        return scenario
    expanded, read = [], functools.cache(read)
    for index, side in enumerate(sides):
        with within("side", index, "ships"):
            has_file = isinstance(side, dict) and "ships" in side
            expanded.append(_add_ships(side, read) if has_file else side)
    return scenario | {"side": expanded}


def _add_ships(side: Data, read: Callable[[str], Reading]) -> Data:
    """A unit that the side lists under a class's name adds to that class, or overrides it.

    A ship whose name is only a guess also answers to its type.
    """
    files = side["ships"] if isinstance(side["ships"], list) else [side["ships"]]
    if not all(isinstance(file, str) for file in files):
        raise Mistake(f'expected the name of a file in "quotes", not {quote(side["ships"])}.')
    if len(files) > MOST_FILES:
        raise Mistake(f"it is over the limit of {MOST_FILES} files.")
    side = {key: value for key, value in side.items() if key != "ships"}
    units = side.setdefault("unit", [])
    if not isinstance(units, list) or not all(isinstance(unit, dict) for unit in units):
        return side  # for validation to explain
    units = side["unit"] = list(units)
    listed = {fold(str(unit.get("name"))): place for place, unit in enumerate(units)}
    for file in files:
        reading = read(file)
        for unit in reading.scenario["side"][0]["unit"]:
            name = unit["name"]
            key = fold(name if fold(name) in listed else reading.found.get(name, name))
            place = listed.pop(key, None)
            if place is None:
                units.append(unit)
            else:
                units[place] = _override(unit, units[place])
    return side


def _override(under: Data, over: Data) -> Data:
    tables = (
        key for key in over if isinstance(over[key], dict) and isinstance(under.get(key), dict)
    )
    return under | over | {key: under[key] | over[key] for key in tables}
