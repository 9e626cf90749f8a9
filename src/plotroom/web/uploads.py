"""Files from the browser. What was understood of them is shown before it is used."""

import contextlib
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.game import AnyGame
from plotroom.kernel.prose import counted
from plotroom.kernel.schema import LONGEST_NAME
from plotroom.scenarios.importing import Import, Units, import_units
from plotroom.web.consent import Consent
from plotroom.web.pages import render
from plotroom.web.room import Upload

_DEVICE = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d) *|")  # no file's name, on Windows


@dataclass(frozen=True)
class Uploads:
    """In a folder of their own, for readers that take a path and look beside it."""

    folder: Path
    paths: list[Path]

    def plain(self, message: str) -> str:
        """Without this folder, or advice to name a file in a scenario, which a browser cannot."""
        message = re.sub(r': \w+ = \{ file = "FILE".*?}', ", type it in under Change", message)
        return message.replace(f"{self.folder}{os.sep}", "")

    def confirm(
        self, found: Import | Units, consent: Consent, question: str, verb: str, *details: str
    ) -> None:
        if not consent.is_agreed:
            html = render("understood", found=found, plain=self.plain)
            consent.require(question, verb, *details, html=html)


@contextlib.contextmanager
def received(files: Sequence[Upload]) -> Iterator[Uploads]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        uploads = Uploads(folder, [folder / _safe_name(file.name) for file in files])
        for path, file in zip(uploads.paths, files, strict=True):
            if path.exists():
                raise InputError(f"Two of these files are called {quote(path.name)}.")
            path.write_bytes(file.content)
        try:
            yield uploads
        except InputError as error:
            raise InputError(uploads.plain(str(error))) from None


@contextlib.contextmanager
def units_in(file: Upload | None, game: AnyGame) -> Iterator[tuple[Uploads, Units]]:
    if file is None:
        raise InputError("Choose a file, or paste its text.")
    with received([file]) as uploads:
        yield uploads, import_units(uploads.paths[0], game)


def units_added(found: Units) -> str:
    return f"Added {counted(len(found.units), 'unit')}."


def _safe_name(name: str) -> str:
    """As near to its own as may be, since a map is named for its file, and its XML for the map."""
    path = PureWindowsPath(name)
    stem = re.sub(r"[^\w '(),&+-]", "", path.stem)[:LONGEST_NAME].strip()
    suffix = path.suffix if re.fullmatch(r"\.[A-Za-z0-9]{1,8}", path.suffix) else ""
    return (f"{stem}_" if _DEVICE.fullmatch(stem) else stem) + suffix
