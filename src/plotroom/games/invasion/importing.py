"""Units from posted control sheets."""

from plotroom.formats import control_sheets
from plotroom.formats.importer import Data, Finding, Importer, Reading
from plotroom.formats.lines import Note, as_warnings
from plotroom.formats.posted_sheets import Sheet, read_post
from plotroom.games.invasion.kinds import FACINGS, Kind
from plotroom.games.invasion.setup.designs import likely_kind, only_boxes, unknown_codes
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import Model

_LANDING_FORCE = {"name": "Landing force", "count": FACINGS, "sheet": "(PCFa-6)x6"}
_GARRISON = {"name": "Garrison", "sheet": "(PCF-6)x6", "facing": 1}
_SHUTTLES = 18


def _read(text: str, rules: Model) -> Reading | None:
    """Ships join a stock landing force. Regiments and forts defend, a facing each."""
    post = read_post(text)
    if not (sheets := post.sheets):
        return None
    ships: list[Data] = []
    defenders: list[Data] = []
    units: list[Data] = []
    for sheet in sheets:
        kind = likely_kind(sheet.boxes)
        unit = {
            "name": _name_of(sheet),
            **({"count": sheet.count} if sheet.count > 1 else {}),
            "kind": kind.key,
            "sheet": control_sheets.spell(sheet.boxes),
        }
        if kind == Kind.SHIP:
            ships.append(unit)
        else:
            defenders.append(unit | {"facing": len(defenders) % FACINGS + 1})
        units.append(unit)
    sides = [
        {"name": "Blue", "shuttles": _SHUTTLES, "unit": [*ships, _LANDING_FORCE]},
        {"name": "Red", "unit": defenders or [_GARRISON]},
    ]
    doubts = [Note(s.line, f"{_name_of(s)}: {doubt}") for s in sheets for doubt in _doubts(s)]
    return Reading(
        items=[{"boxes": sheet.boxes} for sheet in sheets],
        scenario={"title": "An invasion", "side": sides},
        warnings=as_warnings([*post.notes, *doubts]),
        units=units,
        findings=[Finding(sheet.line, _name_of(sheet), _summary(sheet)) for sheet in sheets],
        lines=post.lines,
        weight=len(post.lines) + sum(bool(sheet.name) for sheet in sheets),
    )


def _summary(sheet: Sheet) -> str:
    kind, boxes = likely_kind(sheet.boxes).words, counted(len(sheet.boxes), "box", "boxes")
    kind += f" x{sheet.count}" * (sheet.count > 1)
    return f"{kind}, {boxes}: {control_sheets.spell(sheet.boxes)}"


def _name_of(sheet: Sheet) -> str:
    return sheet.name or likely_kind(sheet.boxes).words.capitalize()


def _doubts(sheet: Sheet) -> list[str]:
    unknown = unknown_codes(sheet.boxes)
    return [*sheet.doubts(), *[only_boxes(unknown)] * bool(unknown)]


IMPORTER = Importer(
    kind="sheet",
    item="control sheet",
    expects=f"Starfire control sheets, such as {control_sheets.EXAMPLE}",
    read=_read,
    expand=lambda scenario, read: scenario,  # a sheet is short enough to write in the scenario
)
