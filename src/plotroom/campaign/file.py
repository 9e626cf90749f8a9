"""The SQLite file that holds a campaign: each change, with the whole state that it led to."""

import contextlib
import sqlite3
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plotroom.campaign.records import State
from plotroom.kernel.errors import InputError
from plotroom.referee import save_file
from plotroom.referee.save_file import SaveError, checksum, damage, explained
from plotroom.scenarios.campaign_files import MARK, MARK_AT, header_of

FORMAT = 1
CHANGES_KEPT = 200
LARGEST_STATE = 2**27

_FORMAT_AT = slice(60, 64)  # in SQLite's header
_TABLES = f"""
PRAGMA application_id = {int.from_bytes(MARK)};
PRAGMA user_version = {FORMAT};
CREATE TABLE campaign (head INT, revision INT, checksum INT);
CREATE TABLE changes (number INTEGER PRIMARY KEY, text TEXT, state BLOB, checksum INT);
INSERT INTO campaign VALUES (0, 0, {checksum(0, 0)});
"""


class Journal:
    """The changes, within one transaction. Those up to `head` are in force."""

    def __init__(self, db: sqlite3.Connection, name: str) -> None:
        self._db, self._name = db, name
        self.head, self.revision = self._checked("head, revision", "campaign")

    def last_change(self) -> str:
        return str(self._change()[1])

    def state(self) -> State:
        try:
            packed = self._change()[2]
            return State.model_validate_json(zlib.decompressobj().decompress(packed, LARGEST_STATE))
        except (ValueError, TypeError, zlib.error):
            raise damage(self._name, "its rosters cannot be read") from None

    def has(self, number: int) -> bool:
        query = "SELECT 1 FROM changes WHERE number = ?"
        return bool(self._db.execute(query, (number,)).fetchone())

    def add(self, text: str, state: State) -> None:
        if len(whole := state.model_dump_json().encode()) > LARGEST_STATE:
            raise InputError(f"A campaign may come to {LARGEST_STATE // 2**20} MB at most.")
        row = self.head + 1, text, zlib.compress(whole)
        kept = self.head - CHANGES_KEPT + 1, self.head
        self._db.execute("DELETE FROM changes WHERE number NOT BETWEEN ? AND ?", kept)
        self._db.execute("INSERT INTO changes VALUES (?, ?, ?, ?)", (*row, checksum(*row)))
        self.move_to(self.head + 1)

    def move_to(self, head: int) -> None:
        row = self.head, self.revision = head, self.revision + 1
        query = "UPDATE campaign SET head = ?, revision = ?, checksum = ?"
        self._db.execute(query, (*row, checksum(*row)))

    def _change(self) -> list[Any]:
        return self._checked("number, text, state", "changes WHERE number = ?", self.head)

    def _checked(self, columns: str, source: str, *values: object) -> list[Any]:
        found = self._db.execute(f"SELECT {columns}, checksum FROM {source}", values).fetchone()
        if not found or checksum(*found[:-1]) != found[-1]:
            raise damage(self._name, "a row is not as it was written")
        return list(found[:-1])


def create(path: Path, changes: list[tuple[str, State]], overwrite: bool) -> None:
    with contextlib.closing(save_file.in_memory()) as db:
        db.executescript(_TABLES)
        journal = Journal(db, str(path))
        for text, state in changes:
            journal.add(text, state)
        save_file.write_copy(db, path, overwrite)


@contextlib.contextmanager
def opened(path: Path, to_write: bool = False) -> Iterator[Journal]:
    """All that is written in the block is on disk when it ends, or none of it is."""
    with explained(str(path)):
        _check_header(path)
        with contextlib.closing(save_file.connect(path)) as db, db:
            db.executescript("PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE" if to_write else "BEGIN")
            yield Journal(db, str(path))


def _check_header(path: Path) -> None:
    """Look without touching, since SQLite may write to any database that it opens."""
    header = header_of(path)
    if header[MARK_AT] != MARK:
        raise SaveError(f"{path}: is not a Plotroom campaign. `plotroom campaign new` makes one.")
    save_file.require_known_format(str(path), int.from_bytes(header[_FORMAT_AT]), FORMAT)
