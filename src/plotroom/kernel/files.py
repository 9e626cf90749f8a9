"""Reading and writing users' files."""

import contextlib
import os
import shutil
import uuid
from collections.abc import Iterator
from pathlib import Path

from plotroom.kernel.errors import InputError

LARGEST_FILE = 4 * 2**20


def read_text(path: Path, limit: int = LARGEST_FILE) -> str:
    """A file's text, with `\\n` for line ends, from UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes

    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"{path}: is over the limit of {limit // 2**20} MB.")
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10)
    # Valid UTF-8 is UTF-8, even if it is so full of symbols that Windows-1252 looks tidier.
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        raise InputError(f"{path}: is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def for_spreadsheets(text: str) -> str:
    """Excel takes a file for UTF-8 only if it begins with this mark."""
    return f"\ufeff{text}"


def write_text(
    path: Path,
    text: str | bytes,
    overwrite: bool = False,
    *,
    private: bool = False,
    backup: bool = False,
) -> None:
    """Write a file whole, or not at all. The options are those of `replacing`."""
    is_stream = overwrite and path.exists() and not path.is_file()  # such as a pipe
    writer = replacing(path, overwrite=overwrite, private=private, backup=backup)
    try:
        with contextlib.nullcontext(path) if is_stream else writer as draft:
            if isinstance(text, bytes):
                draft.write_bytes(text)
            else:
                draft.write_text(text, encoding="utf-8", errors="replace")
    except FileExistsError:
        raise InputError(f"{path}: already exists. Choose another name, or use --force.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {_cause_of(error, path)}") from None


def _cause_of(error: OSError, path: Path) -> str:
    """As a sentence. Windows denies access to any file that another program has open."""
    may_be_open = isinstance(error, PermissionError) and os.access(path, os.W_OK)
    advice = " If another program has it open, such as a spreadsheet, close it and try again."
    return f"{error.strerror}.{advice * may_be_open}"


@contextlib.contextmanager
def replacing(
    path: Path, *, overwrite: bool = True, private: bool = False, backup: bool = False
) -> Iterator[Path]:
    """An empty file beside `path` to write in. It is moved in whole, if the block succeeds.

    A `private` file is only ever readable by its owner. A `backup` of the old file is `NAME.bak`.
    Without `overwrite`, a file that is there raises `FileExistsError`.
    """
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.parent / f".{uuid.uuid4().hex}.draft"
    try:
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if backup and path.exists():
            with replacing(Path(f"{path}.bak"), private=private) as copy:
                shutil.copyfile(path, copy)
        if not overwrite:
            path.touch(exist_ok=False)  # claims the name, which no rename does on every system
        if not private:
            with contextlib.suppress(OSError):  # there may be no older file, or no modes
                shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
