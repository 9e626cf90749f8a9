"""Finding a data file's metadata among the files beside it."""

import contextlib
from functools import lru_cache, reduce
from pathlib import Path, PureWindowsPath

from plotroom.formats.sectors.metadata import Metadata
from plotroom.formats.sectors.metadata_xml import read_metadata
from plotroom.kernel.errors import InputError
from plotroom.kernel.files import read_text
from plotroom.kernel.schema import as_input_error

_MOST_FILES_REMEMBERED = 1024


def find_metadata(path: Path) -> Metadata:
    """The sector's own XML, filled from its entry in the folder's index.

    Raises `InputError` if its own XML is malformed. Other files that cannot be read are passed by.
    """
    files = {file.name.casefold(): file for file in sorted(path.parent.glob("*.[xX][mM][lL]"))}
    name, namesake = path.name.casefold(), f"{path.stem}.xml".casefold()
    singles: list[Metadata] = []
    indexed: list[Metadata] = []
    for file in files.values():
        with contextlib.suppress(InputError):
            entries = _entries(file)
            is_index = len(entries) > 1 or any(entry.metadata_file for entry in entries)
            (indexed if is_index else singles).extend(entries)
    listed = [entry for entry in indexed if _key(entry.data_file) == name]
    listed = listed or [entry for entry in indexed if _key(entry.metadata_file) == namesake]
    found: list[Metadata] = []
    for key in (namesake, *(_key(entry.metadata_file) for entry in listed[:1])):
        if key in files and len(entries := _entries(files[key])) == 1:
            found += entries
    found = found or [entry for entry in singles if _key(entry.data_file) == name][:1]
    return reduce(Metadata.filled_from, [*found, *listed[:1]], Metadata())


def _key(reference: str) -> str:
    """A file's name, whichever slashes and letter case it was written with."""
    return PureWindowsPath(reference).name.casefold()


def _entries(file: Path) -> tuple[Metadata, ...]:
    if not file.is_file():
        return ()
    status = file.stat()
    return _read(file.absolute(), (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=_MOST_FILES_REMEMBERED)
def _read(file: Path, _version: tuple[int, int]) -> tuple[Metadata, ...]:
    """Remembered, so that a map of many sectors reads their folder once."""
    with as_input_error(str(file)):
        return read_metadata(read_text(file)) or ()
