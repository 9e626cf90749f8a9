"""Pilots from GCS characters."""

import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from plotroom.formats.gcs import read_character
from plotroom.formats.importer import Data, Finding, Importer, Reading
from plotroom.games.dogfight.setup.pilots import dossier, rate_pilot
from plotroom.kernel.errors import quote
from plotroom.kernel.files import read_text
from plotroom.kernel.schema import LONGEST_NAME, Mistake, Model, within

_DUEL = Path(__file__).parent / "scenarios" / "maverick.toml"


def _read(text: str, rules: Model) -> Reading | None:
    """The scenario puts the character in the cockpit of the bundled duel's first craft."""
    if not (character := read_character(text)):
        return None
    item = dossier(character)
    pilot, notes, warnings = rate_pilot(item, {})
    ours, theirs = tomllib.loads(read_text(_DUEL))["side"]
    name = character.name[:LONGEST_NAME] or "Pilot"
    unit = ours["unit"][0] | {"name": name, "pilot": pilot, "notes": notes}
    sides = [{"name": "Blue", "unit": [unit]}, theirs | {"name": "Red"}]
    scenario = {"title": f"{name} against a MiG", "side": sides}
    return Reading([item], scenario, warnings, findings=[Finding(0, name, "; ".join(notes[1:]))])


def _expand(scenario: Data, read: Callable[[str], Reading]) -> Data:
    def seat(unit: Data) -> Data:
        with within("pilot"):
            return _seat_pilot(unit, read)

    return _each(scenario, "side", lambda side: _each(side, "unit", seat))


def _each(table: Data, key: str, change: Callable[[Data], Data]) -> Data:
    """Whatever is not a list of tables is left for validation to explain."""
    if not isinstance(table.get(key), list):
        return table
    changed = []
    for index, inner in enumerate(table[key]):
        with within(key, index):
            changed.append(change(inner) if isinstance(inner, dict) else inner)
    return table | {key: changed}


def _seat_pilot(unit: Data, read: Callable[[str], Reading]) -> Data:
    """From `pilot = "FILE"`, or `pilot = { file = "FILE", piloting = "Shuttles", ... }`."""
    given: Any = unit.get("pilot")
    wishes = {"file": given} if isinstance(given, str) else given
    if not isinstance(wishes, dict) or "file" not in wishes:
        return unit
    wishes = dict(wishes)
    if not isinstance(file := wishes.pop("file"), str):
        raise Mistake(f'expected the name of a file in "quotes", not {quote(file)}.', "file")
    reading = read(file)
    pilot, notes, reading.warnings[:] = rate_pilot(reading.items[0], wishes)
    own = unit.get("notes", [])
    return unit | {"pilot": pilot, "notes": [*notes, *own] if isinstance(own, list) else own}


IMPORTER = Importer(
    kind="pilot", item="pilot", expects="a character saved by GCS", read=_read, expand=_expand
)
