"""Sector files: as the map that a scenario names, or as a war to propose."""

import dataclasses
from collections.abc import Callable
from pathlib import Path

from plotroom.formats import sectors
from plotroom.formats.importer import Data, FileText, Finding, Importer, Reading
from plotroom.formats.sectors.coordinates import SUBSECTORS
from plotroom.games.war.options import Rules
from plotroom.games.war.setup.atlas import MOST_SECTORS, write_worlds
from plotroom.games.war.setup.proposal import Map, propose
from plotroom.kernel.errors import quote
from plotroom.kernel.schema import LONGEST_NAME, Mistake, within

_ITEM = ("hex", "name", "uwp", "bases", "zone", "pbg", "allegiance")


def _read(text: FileText, rules: Rules) -> Reading | None:
    if described := sectors.read_metadata(text):
        text = FileText.read_all(_data_file(text.path, described))[0]
    if (sector := sectors.read_sector(text)) is None:
        return None
    path = text.path
    metadata = sectors.find_metadata(path).filled_from(sector.metadata)
    metadata = dataclasses.replace(metadata, name=(metadata.name or path.stem)[:LONGEST_NAME])
    items = [{key: getattr(world, key) for key in _ITEM} for world in sector.worlds]
    return Reading(
        items=items,
        scenario={},
        warnings=[*sector.warnings, *metadata.warnings],
        found=Map(path, _table(sector, metadata), metadata),
        findings=[Finding(w.line, w.name or w.hex, w.summary) for w in sector.worlds],
        source=text,
        lines=None if described else sector.lines,
        weight=len(_ITEM)
        + len(sector.lines)
        + sum(bool(value) for item in items for value in item.values()),
    )


def _data_file(path: Path, described: tuple[sectors.Metadata, ...]) -> Path:
    """The worlds that a file of metadata is about."""
    if len(described) > 1:
        raise Mistake("it is an index of many sectors. Name the data file of one of them.")
    named = Path(described[0].data_file).name.casefold()
    beside = [file for file in sorted(path.parent.iterdir()) if file.suffix.lower() != ".xml"]
    found = [file for file in beside if file.name.casefold() == named]
    found += [file for file in beside if file.stem.casefold() == path.stem.casefold()]
    if not found:
        raise Mistake(
            "it is a sector's metadata, without the file of its worlds. Give the two together."
        )
    return found[0]


def _table(sector: sectors.Sector, metadata: sectors.Metadata) -> Data:
    worlds = (dataclasses.replace(w, pbg=w.pbg or w.least_pbg) for w in sector.worlds)
    table: Data = {"name": metadata.name, "worlds": write_worlds(worlds)}
    if metadata.position:
        table |= dict(zip("xy", metadata.position, strict=True))
    if metadata.subsectors:
        names = (metadata.subsectors.get(letter, "").strip() or letter for letter in SUBSECTORS)
        table["subsectors"] = [name[:LONGEST_NAME] for name in names]
    return table


def _expand(scenario: Data, read: Callable[[str], Reading]) -> Data:
    """Each of `sectors` is a file's name, or a table of that `file` with its `x` and `y`."""
    if (named := scenario.get("sectors")) is None:
        return scenario
    named = named if isinstance(named, list) else [named]
    listed = scenario.get("sector", [])
    if len(named) > MOST_SECTORS:
        raise Mistake(f"is over its limit of {MOST_SECTORS}.", "sectors")
    tables = list(listed) if isinstance(listed, list) else [listed]
    for index, entry in enumerate(named):
        with within("sectors", index):
            given = dict(entry) if isinstance(entry, dict) else {"file": entry}
            if not isinstance(file := given.pop("file", None), str):
                raise Mistake(f'expected the name of a file in "quotes", not {quote(entry)}.')
            tables.append(read(file).found.table | given)
            if len(named) > 1 and not {"x", "y"} <= tables[-1].keys():
                raise Mistake(
                    f"{file} does not say where it lies. Put its XML metadata beside it, or "
                    f'give {{ file = "{file}", x = 0, y = 1 }}.'
                )
    return {key: value for key, value in scenario.items() if key != "sectors"} | {"sector": tables}


IMPORTER = Importer(
    kind="sector",
    item="world",
    expects="a Traveller Map sector, with lines such as 0101 Aster A788899-C",
    read=_read,
    expand=_expand,
    propose=propose,
)
