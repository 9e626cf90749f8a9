"""A campaign's file, where a scenario is expected. It stands for its next battle."""

import contextlib
import os
from pathlib import Path

from plotroom.kernel.errors import InputError

SUFFIX = ".campaign"
MARK = b"Camp"
MARK_AT = slice(68, 72)  # in SQLite's header


def is_campaign(source: str | os.PathLike[str]) -> bool:
    """Whether it is a file that is meant as one, rather than as a scenario or a save."""
    path = Path(source)
    with contextlib.suppress(OSError, ValueError):
        if path.is_file() and header_of(path)[MARK_AT] == MARK:
            return True
    return path.suffix == SUFFIX


def refuse_campaign(source: object) -> None:
    """It would know nothing of a battle that was begun as a scenario."""
    if isinstance(source, str | os.PathLike) and is_campaign(source):
        problem = "is a campaign. `plotroom campaign fight` begins its next battle."
        raise InputError(f"{os.fspath(source)}: {problem}")


def header_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)
