"""A game's library of units, as the browser changes it. Rows that are not touched stay as typed."""

import threading
from dataclasses import dataclass
from pathlib import Path

from plotroom.formats.importer import FileText
from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import for_spreadsheets, read_text, write_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import as_input_error, fold
from plotroom.scenarios import library
from plotroom.scenarios.library import Entry, Library, Unit
from plotroom.scenarios.library_edits import EMPTY, with_rows, with_units

_CHANGING = threading.Lock()


@dataclass(frozen=True)
class Shelf:
    file: Path
    game: AnyGame

    def text(self) -> str:
        return (read_text(self.file) if self.file.exists() else "") or EMPTY

    def read(self) -> Library:
        """Raises `InputError` only for a fault of the whole file."""
        return self._parse(self.text())

    def units(self) -> list[Unit]:
        """Those that can be used. The library's own page says what is wrong with the rest."""
        try:
            return self.read().units
        except InputError:
            return []

    def losses(self, units: list[Unit]) -> dict[str, str]:
        """What adding these would overwrite, by each unit's name."""
        return {
            str(new["name"]): f"{old['name']} there has {', '.join(lost)}."
            for old, new in self._replacements(units, self.read())
            if old and (lost := library.losses(old, new))
        }

    def add(self, units: list[Unit]) -> None:
        with _CHANGING:
            text, known = self.text(), self.read()
            changed = [new for old, new in self._replacements(units, known) if new != old]
            self._keep(with_units(text, known, changed, self.game) if changed else text)

    def rewrite(self, name: str, line: int | None, cells: list[str]) -> None:
        """Give a row new cells. With none, it is removed."""
        with _CHANGING:
            text, known = self.text(), self.read()
            self._keep(with_rows(text, known, {_find(known, name, line).row.line: cells}))

    def _replacements(self, units: list[Unit], known: Library) -> list[tuple[Unit | None, Unit]]:
        shelved, pairs = {fold(entry.name): entry.unit for entry in known.entries if entry.unit}, {}
        for unit in units:
            name = library.check_unit(unit, self.game, str(unit.get("name", "unit")))
            if fold(name) in pairs:
                raise InputError(f"Two of these are called {quote(name)}. Rename one of them.")
            old = shelved.get(fold(name))
            pairs[fold(name)] = old, library.for_library(unit | {"name": name}, old)
        return list(pairs.values())

    def _parse(self, text: str) -> Library:
        with as_input_error(self.file.name):
            known = library.parse_library(FileText(text), self.game)
        if not known:
            raise InputError(library.no_headings(self.file.name))
        return known

    def _keep(self, text: str) -> None:
        """The last version that differed is kept as a backup."""
        if text != self.text():
            self._parse(text)  # to refuse what could not be read back
            write_text(self.file, for_spreadsheets(text), overwrite=True, backup=True)


def _find(known: Library, name: str, line: int | None) -> Entry:
    for entry in known.entries:
        if fold(entry.name) == fold(name) and line in (None, entry.row.line):
            return entry
    raise InputError(f"The library has changed, and {quote(name)} is not there. Reload the page.")
