"""Scenarios that were deleted or saved over. They are kept, so that there is a way back."""

import itertools
import shutil
import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from plotroom.kernel.errors import InputError
from plotroom.scenarios.document import Document

FOLDER = "earlier-scenarios"


@dataclass(frozen=True)
class Earlier:
    key: str
    name: str  # that its file had
    title: str
    put_away: datetime


class Bin:
    def __init__(self, folder: Path) -> None:
        self._folder, self._path = folder, folder / FOLDER

    def copy_in(self, file: Path) -> None:
        self._path.mkdir(exist_ok=True)
        names = (self._path / f"{stamp} {file.name}" for stamp in itertools.count(int(time.time())))
        shutil.copyfile(file, next(name for name in names if not name.exists()))

    def contents(self) -> list[Earlier]:
        """The latest first."""
        files = sorted(self._path.glob("* *.toml"), reverse=True)
        parts = ((file, file.name.partition(" ")) for file in files)
        return [
            Earlier(file.name, name, _title_in(file) or name, datetime.fromtimestamp(int(stamp)))
            for file, (stamp, _, name) in parts
            if stamp.isdecimal() and len(stamp) == 10
        ]

    def restore(self, key: str) -> str:
        """Whatever now has its name takes its place here. Return that name."""
        if not (earlier := next((each for each in self.contents() if each.key == key), None)):
            raise InputError("That scenario has been brought back already.")
        if (file := self._folder / earlier.name).exists():
            self.copy_in(file)
        (self._path / key).replace(file)
        return earlier.name


def _title_in(file: Path) -> str:
    try:
        return str(Document.read(file).data.get("title", ""))
    except InputError:
        return ""
