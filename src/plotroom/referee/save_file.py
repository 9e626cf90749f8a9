"""The SQLite file that holds a save: its format, and what can be wrong with it."""

import contextlib
import os
import sqlite3
import urllib.parse
import zlib
from collections.abc import Iterator
from pathlib import Path

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import replacing

FORMAT = 3
APPLICATION_ID = int.from_bytes(b"Plot")
LOCK_SECONDS = 20

TABLES = f"""
PRAGMA application_id = {APPLICATION_ID};
CREATE TABLE game (name TEXT, scenario TEXT, seed INT, head INT, revision INT);
CREATE TABLE inputs (number INTEGER PRIMARY KEY, side INT, text TEXT, standing TEXT, line INT);
CREATE TABLE lines (
    id INTEGER PRIMARY KEY, input INT, struck INT, kind TEXT, round INT, phase TEXT, name TEXT,
    text TEXT, audience INT, side INT, key TEXT, by TEXT, details TEXT, state BLOB
);
CREATE TABLE dice (step TEXT PRIMARY KEY, faces TEXT);
CREATE INDEX inputs_by_side ON inputs (side, number);
CREATE INDEX steps ON lines (id) WHERE kind = 'step';
CREATE INDEX struck_lines ON lines (struck) WHERE struck IS NOT NULL;
"""
"""Those of format 1. Every save, old or new, is then upgraded in the same way."""

LINE_COLUMNS = "id, input, kind, round, phase, name, text, audience, side, key, by, details, state"
_CHECKED = {
    "inputs": "number, side, text, standing, line",
    "lines": LINE_COLUMNS,
    "dice": "step, faces",
}


class SaveError(InputError):
    """The save cannot be read or written. It is as it was."""


def checksum(*row: object) -> int:
    """CRC-32 of the values, with tabs between. Only the last may be a snapshot."""
    if isinstance(state := row[-1], bytes):
        return zlib.crc32(state, checksum(*row[:-1]))
    return zlib.crc32(("%s\t" * len(row) % row).encode(errors="replace"))


def upgrade(db: sqlite3.Connection, game_id: str) -> None:
    """From format 1 or 2, inside a transaction."""
    db.create_function("checksum", -1, checksum)
    db.execute("CREATE TABLE IF NOT EXISTS plugins (name TEXT)")
    db.execute("ALTER TABLE game ADD COLUMN id TEXT")
    db.execute("ALTER TABLE game ADD COLUMN checksum INT")
    db.execute("UPDATE game SET id = ?", (game_id,))
    for table, columns in _CHECKED.items():
        db.execute(f"ALTER TABLE {table} ADD COLUMN checksum INT")
        db.execute(f"UPDATE {table} SET checksum = checksum({columns})")
    db.execute(f"PRAGMA user_version = {FORMAT}")


def in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)


def connect(path: Path) -> sqlite3.Connection:
    """One that cannot be written is opened for reading."""
    db = sqlite3.connect(_address(path, "mode=rw"), LOCK_SECONDS, isolation_level=None, uri=True)
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA fullfsync = ON")  # a Mac's usual sync stops short of the disk
    return db


def require_room(path: Path, overwrite: bool) -> None:
    """Refuse at once what `write_copy` would refuse after a long wait."""
    with explained(str(path)):
        if path.exists() and not overwrite:
            raise FileExistsError


def write_copy(db: sqlite3.Connection, path: Path, overwrite: bool) -> None:
    with explained(str(path)), replacing(path, overwrite=overwrite) as draft:
        try:
            db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
        finally:
            _drop_journal(draft)
        if overwrite or not path.exists():
            _drop_journal(path)  # it belongs to an earlier game


def signature_of(path: Path) -> tuple[int, ...]:
    """Changes when a file is written or replaced."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def is_save(path: Path) -> bool:
    """Whether a file is meant as a save, rather than as a scenario."""
    with contextlib.suppress(SaveError):
        check_header(path, str(path))
        return True
    return path.suffix == ".plotroom"


def check_header(path: Path, name: str) -> None:
    """Look without touching, since SQLite may write to any database that it opens."""
    with explained(name):
        address = _address(path, "immutable=1")
        with contextlib.closing(sqlite3.connect(address, uri=True)) as db:
            try:
                [application], [version] = (
                    db.execute(f"PRAGMA {name}").fetchone()
                    for name in ("application_id", "user_version")
                )
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorname == "SQLITE_CORRUPT":
                    return  # perhaps only half written, which opening it mends
                application = version = 0
    if application != APPLICATION_ID:
        raise SaveError(f"{name}: is not a Plotroom save. `plotroom start` makes one.")
    require_known_format(name, version, FORMAT)


def require_known_format(name: str, version: int, latest: int) -> None:
    if version > latest:
        raise SaveError(
            f"{name}: was saved by a newer Plotroom, in format {version}. This one reads up to "
            f"{latest}: upgrade it."
        )


def check_structure(db: sqlite3.Connection, path: Path, name: str) -> None:
    """That no row is lost, and that the indexes agree with the rows. Checksums see to the rest."""
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    [size] = db.execute(query).fetchone()
    check_header(path, name)
    if path.stat().st_size < size:
        raise damage(name, "it has been cut short")
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise damage(name, "its pages do not agree")


@contextlib.contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise SaveError(f"{name}: already exists. Choose another name, or use --force.") from None
    except OSError as error:
        raise _unusable(name, f"{error.strerror or error}.") from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorname", "SQLITE_ERROR")  # text that is not UTF-8 has none
        if code.startswith("SQLITE_READONLY"):
            raise _unusable(name, "it is read-only. Play on in a copy.") from None
        if code == "SQLITE_ERROR" or not isinstance(error, sqlite3.OperationalError):
            raise damage(name, quote(str(error))) from None
        hint = " Is the disk full?" if code.startswith("SQLITE_IOERR") else ""
        raise _unusable(name, f"{error}.{hint}") from None


def damage(name: str, cause: object) -> SaveError:
    return SaveError(f"{name}: is damaged ({cause}). Nothing was changed.")


def _unusable(name: str, cause: str) -> SaveError:
    return SaveError(f"{name}: cannot be used: {cause} Nothing was changed.")


def _drop_journal(path: Path) -> None:
    Path(f"{path.resolve()}-journal").unlink(missing_ok=True)


def _address(path: Path, query: str) -> str:
    """`Path.as_uri` names the host of a Windows network drive, and SQLite refuses that."""
    return f"file:{urllib.parse.quote(os.fsencode(path.resolve(strict=True)), safe='')}?{query}"
