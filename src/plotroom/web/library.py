"""A game's library of units, as the browser changes it."""

import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

from plotroom.kernel.errors import InputError
from plotroom.kernel.files import for_spreadsheets, write_text
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import fold
from plotroom.scenarios import library
from plotroom.scenarios.library import MOST_UNITS, Unit
from plotroom.web.consent import Consent

_CHANGING = threading.Lock()


@dataclass(frozen=True)
class Library:
    file: Path
    game: AnyGame

    def units(self) -> list[Unit]:
        is_there = self.file.exists()
        return library.read_library(self.file, self.game, self.file.name) if is_there else []

    def text(self, units: list[Unit]) -> str:
        title = library.read_title(self.file) if self.file.exists() else []
        return for_spreadsheets(library.library_text(units, self.game, title))

    def add(self, units: list[Unit], consent: Consent) -> list[str]:
        """Return the names of the units that these replace."""
        with _CHANGING:
            shelf = {fold(str(unit["name"])): unit for unit in self.units()}
            replaced = {}
            for unit in units:
                name = library.check_unit(unit, self.game, "unit")
                old = shelf.get(fold(name))
                new = shelf[fold(name)] = library.for_library(unit, old)
                if old and (lost := library.losses(old, new)):
                    replaced[name] = f"{old['name']} there has {', '.join(lost)}."
            if replaced:
                consent.require("Replace what is in your library?", "Replace", *replaced.values())
            self._keep(list(shelf.values()))
            return list(replaced)

    def remove(self, name: str) -> None:
        with _CHANGING:
            self._keep([unit for unit in self.units() if fold(str(unit["name"])) != fold(name)])

    def _keep(self, units: list[Unit]) -> None:
        """The last version that differed is kept as a backup."""
        if len(units) > MOST_UNITS:
            raise InputError(f"A library holds at most {MOST_UNITS:,} units.")
        text = self.text(units)
        with tempfile.TemporaryDirectory() as scratch:  # to refuse what could not be read back
            write_text(trial := Path(scratch, "trial"), text)
            units = library.read_library(trial, self.game, self.file.name)
        if units != self.units():
            write_text(self.file, text, overwrite=True, backup=True)
