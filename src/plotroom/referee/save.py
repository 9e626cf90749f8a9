"""A saved game: one SQLite file of plain data. `docs/referee.md` describes the format.

Nothing is erased by undo. The `head` is the number of inputs in force, and a line stands if the
input that wrote it is in force and the one that struck it out, if any, is not.
"""

import contextlib
import json
import os
import sqlite3
import urllib.parse
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from plotroom.kernel.errors import InputError
from plotroom.kernel.files import replacing
from plotroom.kernel.records import NOBODY
from plotroom.referee.log import Entry

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"Plot")
LOCK_SECONDS = 20

_TABLES = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE game (name TEXT, scenario TEXT, seed INT, head INT, revision INT);
CREATE TABLE inputs (number INTEGER PRIMARY KEY, side INT, text TEXT, standing TEXT, line INT);
CREATE TABLE lines (
    id INTEGER PRIMARY KEY, input INT, struck INT, kind TEXT, round INT, phase TEXT, name TEXT,
    text TEXT, audience INT, side INT, key TEXT, by TEXT, details TEXT, state BLOB
);
CREATE TABLE dice (step TEXT PRIMARY KEY, faces TEXT);
CREATE TABLE plugins (name TEXT);
CREATE INDEX inputs_by_side ON inputs (side, number);
CREATE INDEX steps ON lines (id) WHERE kind = 'step';
CREATE INDEX struck_lines ON lines (struck) WHERE struck IS NOT NULL;
"""
_STANDS = "input <= :head AND (struck IS NULL OR struck > :head)"
_COLUMNS = "id, input, kind, round, phase, name, text, audience, side, key, by, details, state"
_LINE_TYPES = (int, int, str, int, str, str, str, int, int, str, str, str)
_MISFITS = (zlib.error, ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class SaveError(InputError):
    """The save cannot be read or written. It is as it was."""


@dataclass(slots=True)
class Line:
    """An entry of the log, with what it takes to play it again."""

    entry: Entry
    side: int = NOBODY  # that chose or threw
    key: str = ""  # names the choice, throw, result or step, however play comes to it
    answer: Any = None
    by: str = ""  # a kind of player, "forced" or "generated"
    state: bytes | None = None  # a step's snapshot
    id: int = 0
    input: int = 0


@dataclass(frozen=True)
class SavedInput:
    number: int
    side: int  # or `REFEREE`
    text: str
    settings: str
    line: int  # the id of the first line that it wrote


class Save:
    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self._db = connection
        self.name = name
        self.head = self.revision = 0

    @classmethod
    def in_memory(cls, name: str, scenario: dict[str, Any], seed: int | None) -> Self:
        db = sqlite3.connect(":memory:", isolation_level=None)
        db.executescript(_TABLES)
        db.execute("INSERT INTO game VALUES (?, ?, ?, 0, 0)", (name, _encode(scenario), seed))
        return cls(db, name)

    @classmethod
    def open(cls, path: Path) -> Self:
        _check_header(path)
        with _explained(str(path)):
            address = _address(path, "mode=rw")
            db = sqlite3.connect(
                address,
                timeout=LOCK_SECONDS,
                isolation_level=None,
                check_same_thread=False,
                uri=True,
            )
        save = cls(db, str(path))
        try:
            with _explained(save.name):
                db.executescript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA")
            with save.reading():
                [size] = save._one(
                    "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                )
                _check_header(path)
                if path.stat().st_size < size:
                    raise save.damage("it has been cut short")
        except SaveError:
            db.close()
            raise
        return save

    def write_to(self, path: Path, overwrite: bool) -> None:
        """Make the file whole beside its place, then move it in."""
        with _explained(str(path)), replacing(path) as draft:
            draft.touch()  # the system explains a missing folder better than SQLite does
            try:
                self._db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
            finally:
                _drop_journal(draft)
            path.touch(exist_ok=overwrite)
            _drop_journal(path)  # it belongs to an earlier game

    def close(self) -> None:
        self._db.close()

    @contextlib.contextmanager
    def reading(self, begin: str = "BEGIN") -> Iterator[None]:
        """One consistent look at the file. Blocks may nest."""
        if self._db.in_transaction:
            yield
            return
        with _explained(self.name), self._db:
            self._db.execute(begin)
            with self.decoding():
                self.head, self.revision = map(int, self._one("SELECT head, revision FROM game"))
            yield

    def writing(self) -> contextlib.AbstractContextManager[None]:
        """All that is written in the block is on disk when it ends, or none of it is."""
        return self.reading("BEGIN IMMEDIATE")

    @contextlib.contextmanager
    def decoding(self) -> Iterator[None]:
        """Whatever goes wrong in the block is the fault of what the file holds."""
        try:
            yield
        except _MISFITS as error:
            raise self.damage(error) from error

    def damage(self, cause: object) -> SaveError:
        return _damage(self.name, cause)

    def game(self) -> tuple[str, dict[str, Any], int | None]:
        """The scenario's name and data, and the seed."""
        with self.decoding():
            name, scenario, seed = self._one("SELECT name, scenario, seed FROM game")
            _require_types((name, seed or 0), (str, int))
            return name, dict(json.loads(scenario)), seed

    def plugins(self) -> list[str]:
        """The names of those that the game began with. Early saves do not say."""
        if not self._one("SELECT name FROM sqlite_master WHERE name = 'plugins'"):
            return []
        return [str(name) for [name] in self._db.execute("SELECT name FROM plugins")]

    def keep_plugins(self, names: Sequence[str]) -> None:
        self._db.executemany("INSERT INTO plugins VALUES (?)", zip(names))

    def input(self, number: int) -> SavedInput:
        with self.decoding():
            return _input(self._one("SELECT * FROM inputs WHERE number = :number", number=number))

    def inputs(self) -> list[SavedInput]:
        """Those in force, and those that redo would bring back."""
        with self.decoding():
            return list(map(_input, self._db.execute("SELECT * FROM inputs WHERE number > 0")))

    def last_number(self) -> int:
        return int(self._one("SELECT max(number) FROM inputs")[0])

    def inputs_of(self, side: int) -> tuple[int, int]:
        """How many of the inputs in force are this side's, and the number of the latest, or 0."""
        query = "SELECT count(*), max(number) FROM inputs WHERE side = :side AND number <= :head"
        count, latest = self._one(query, side=side)
        return count, latest or 0

    def lines(self, first: int = 0, last: int = 2**62) -> list[Line]:
        query = f"SELECT {_COLUMNS} FROM lines WHERE id BETWEEN :first AND :last AND {_STANDS}"
        values = {"first": first, "last": last, "head": self.head}
        rows = self._db.execute(f"{query} ORDER BY id", values).fetchall()
        with self.decoding():
            details = json.loads(f"[{','.join(row[11] for row in rows)}]")
            return [_line(row, *each) for row, each in zip(rows, details, strict=True)]

    def latest(self, kind: str, before: int = 2**62) -> int | None:
        """The id of the last line of a kind that stands, up to `before`."""
        index = "kind = 'step'" if kind == "step" else "kind = :kind"
        query = f"SELECT id FROM lines WHERE {index} AND id <= :before AND {_STANDS}"
        row = self._one(f"{query} ORDER BY id DESC LIMIT 1", kind=kind, before=before)
        return int(row[0]) if row else None

    def dice(self, step: str) -> dict[str, list[int]]:
        """Every die ever generated for a step, whether or not it stands."""
        row = self._one("SELECT faces FROM dice WHERE step = :step", step=step)
        with self.decoding():
            return dict(json.loads(row[0])) if row else {}

    def keep_dice(self, step: str, faces: dict[str, list[int]]) -> None:
        self._db.execute("REPLACE INTO dice VALUES (?, ?)", (step, _encode(faces)))

    def move_head(self, head: int) -> None:
        self.head, self.revision = head, self.revision + 1
        self._db.execute("UPDATE game SET head = ?, revision = ?", (self.head, self.revision))

    def forget_future(self) -> None:
        """Drop what redo would bring back."""
        for statement in (
            "DELETE FROM lines WHERE input > :head"
            " AND id >= (SELECT line FROM inputs WHERE number = :head + 1)",
            "UPDATE lines SET struck = NULL WHERE struck > :head",
            "DELETE FROM inputs WHERE number > :head",
        ):
            self._db.execute(statement, {"head": self.head})

    def add_input(self, number: int, side: int, text: str, settings: str) -> None:
        line = self._next_id()
        self._db.execute(
            "INSERT INTO inputs VALUES (?,?,?,?,?)", (number, side, text, settings, line)
        )
        self.move_head(number)

    def strike(self, first: int) -> None:
        """Strike out the lines from `first` on, but for the referee's notes."""
        statement = f"UPDATE lines SET struck = :head WHERE id >= :first AND {_STANDS}"
        self._db.execute(f"{statement} AND kind != 'note'", {"head": self.head, "first": first})

    def add_lines(self, lines: Sequence[Line], permanent: bool = False) -> None:
        """Add lines for the latest input. `permanent` ones outlast any undo."""
        for line_id, line in enumerate(lines, self._next_id()):
            line.id, line.input = line_id, 0 if permanent else self.head
        statement = f"INSERT INTO lines ({_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)"
        self._db.executemany(statement, map(_row, lines))
        if any(line.state for line in lines):  # the formats differ only in their snapshots
            self._db.execute(f"PRAGMA user_version = {FORMAT}")

    def _next_id(self) -> int:
        return int(self._one("SELECT coalesce(max(id), 0) + 1 FROM lines")[0])

    def _one(self, query: str, **values: object) -> Any:
        return self._db.execute(query, {"head": self.head, **values}).fetchone()


def _row(line: Line) -> tuple[object, ...]:
    entry = line.entry
    told = (entry.kind, entry.round, entry.phase, entry.name, entry.text, entry.audience)
    details = _encode((entry.facts, line.answer))
    return line.id, line.input, *told, line.side, line.key, line.by, details, line.state


def _require_types(row: Sequence[object], types: tuple[type, ...]) -> None:
    """SQLite keeps any value in any column, and has no checksums."""
    if tuple(map(type, row)) != types:
        raise TypeError("a value is of the wrong kind")


def _input(row: Any) -> SavedInput:
    _require_types(row, (int, int, str, str, int))
    return SavedInput(*row)


def _line(row: Any, facts: dict[str, Any], answer: Any) -> Line:
    _require_types((*row[:-1], facts), (*_LINE_TYPES, dict))
    number, input, kind, round, phase, name, text, audience, side, key, by, _, state = row
    entry = Entry(round, phase, kind, name, text, facts, audience)
    return Line(entry, side, key, answer, by, state, number, input)


def is_save(path: Path) -> bool:
    """Whether a file is meant as a save, rather than as a scenario."""
    with contextlib.suppress(SaveError):
        _check_header(path)
        return True
    return path.suffix == ".plotroom"


def _drop_journal(path: Path) -> None:
    Path(f"{path.resolve()}-journal").unlink(missing_ok=True)


def _address(path: Path, query: str) -> str:
    """`Path.as_uri` names the host of a Windows network drive, and SQLite refuses that."""
    return f"file:{urllib.parse.quote(os.fsencode(path.resolve(strict=True)), safe='')}?{query}"


def _check_header(path: Path) -> None:
    """Look without touching, since SQLite may write to any database that it opens."""
    with _explained(str(path)):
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
        raise SaveError(f"{path}: is not a Plotroom save. `plotroom start` makes one.")
    if version > FORMAT:
        raise SaveError(
            f"{path}: was saved by a newer Plotroom, in format {version}. This one reads up to "
            f"{FORMAT}: upgrade it."
        )


@contextlib.contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except FileExistsError:
        raise SaveError(f"{name}: already exists. Choose another name, or use --force.") from None
    except (sqlite3.OperationalError, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        hint = " Is the disk full?" if "I/O" in str(error) else ""
        raise SaveError(f"{name}: cannot be used: {cause}.{hint} Nothing was changed.") from None
    except sqlite3.DatabaseError as error:
        raise _damage(name, error) from None


def _damage(name: str, cause: object) -> SaveError:
    return SaveError(f"{name}: is damaged ({cause}). Nothing was changed.")
