"""A saved game: rows of plain data, each with a checksum. `docs/referee.md` describes the format.

Nothing is erased by undo. The `head` is the number of inputs in force, and a line stands if the
input that wrote it is in force and the one that struck it out, if any, is not.
"""

import contextlib
import itertools
import json
import secrets
import sqlite3
import uuid
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from plotroom.kernel.records import NOBODY
from plotroom.referee import save_file
from plotroom.referee.log import Entry
from plotroom.referee.save_file import FORMAT, LINE_COLUMNS, SaveError, checksum, explained

LAST = 2**62
"""Beyond the id of any line."""

_STANDS = "input <= :head AND (struck IS NULL OR struck > :head)"
_LINE_TYPES = (int, int, str, int, str, str, str, int, int, str, str, str)
_MISFITS = (zlib.error, ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(slots=True)
class Line:
    """An entry of the log, with what it takes to play it again."""

    entry: Entry
    side: int = NOBODY  # that chose or threw
    key: str = ""  # names the choice, throw, result or step, however play comes to it
    answer: Any = None
    by: str = ""  # a kind of player, "forced", "generated" or "order"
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
    """Call its methods inside `reading` or `writing`. A file is open only for that long, so
    nothing that was read from it outlasts its being replaced."""

    _db: sqlite3.Connection

    def __init__(self, name: str, place: Path | sqlite3.Connection) -> None:
        self.name = name
        self.id = ""  # of the game: the same in every copy
        self.head = 0
        self.revision = 0  # another after each change, to this copy or any other
        self.fingerprint = ""  # of the game as the block began, whatever file it is in
        self._place = place
        self._is_open = self._is_upgraded = False
        self._checked: tuple[int, ...] | None = None  # the file's signature, when it was sound
        self._fixed_checksum = 0  # of all that never changes

    @classmethod
    def new(cls, name: str, scenario: dict[str, Any], seed: int | None, plugins: list[str]) -> Self:
        """In memory."""
        save = cls(name, db := save_file.in_memory())
        db.executescript(save_file.TABLES)
        db.execute("INSERT INTO game VALUES (?, ?, ?, 0, 0)", (name, _encode(scenario), seed))
        save_file.upgrade(db, str(uuid.uuid4()))
        db.executemany("INSERT INTO plugins VALUES (?)", zip(plugins))
        save._db = db
        save._seal()
        return save

    @classmethod
    def at(cls, path: Path) -> Self:
        with explained(str(path)):
            return cls(str(path), path.resolve(strict=True))

    def peek_id(self) -> str:
        """Without the cost of checking the whole file."""
        with explained(self.name), self._connected() as self._db, self.decoding():
            return self._read_id()

    def copy(self) -> Self:
        """In memory, to change without changing this one."""
        self._db.backup(db := save_file.in_memory())
        return type(self)(self.name, db)

    def write_to(self, path: Path, overwrite: bool) -> None:
        """A save that is in memory, outside any block."""
        save_file.write_copy(self._db, path, overwrite)

    def close(self) -> None:
        if isinstance(self._place, sqlite3.Connection):
            self._place.close()

    @contextlib.contextmanager
    def reading(self) -> Iterator[None]:
        """One consistent look. Blocks may nest."""
        with contextlib.nullcontext() if self._is_open else self._transaction("BEGIN"):
            yield

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        """All that is written in the block is on disk when it ends, or none of it is."""
        with self._transaction("PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE"):
            if not self._is_upgraded:
                save_file.upgrade(self._db, self.id)
                self._seal()
            yield
        with contextlib.suppress(OSError):  # it is written, whatever has become of the file since
            self._checked = self._signature()

    @contextlib.contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with explained(self.name), self._connected() as self._db, self._db:
            self._db.executescript(begin)
            self._is_open = True
            try:
                with self.decoding():
                    self._read_head()
                yield
            finally:
                self._is_open = False

    def _connected(self) -> contextlib.AbstractContextManager[sqlite3.Connection]:
        if isinstance(self._place, sqlite3.Connection):
            return contextlib.nullcontext(self._place)
        if self._signature() != self._checked:
            save_file.check_header(self._place, self.name)
        return contextlib.closing(save_file.connect(self._place))

    def _signature(self) -> tuple[int, ...]:
        return save_file.signature_of(self._place) if isinstance(self._place, Path) else ()

    def _read_head(self) -> None:
        [format] = self._one("PRAGMA user_version")
        head, revision = self._one("SELECT head, revision FROM game")
        _require_types((head, revision), (int, int))
        signature, self._is_upgraded = self._signature(), format == FORMAT
        # The older formats count their changes, and two copies may have made as many.
        now = revision if self._is_upgraded else hash((revision, *signature))
        if (signature, now) != (self._checked, self.revision):
            self._check_whole()
            self._checked = signature
        self.head, self.revision, self.fingerprint = head, now, f"{self.id} {revision}"
        self._check_head()

    def _check_whole(self) -> None:
        if isinstance(self._place, Path):
            save_file.check_structure(self._db, self._place, self.name)
        if self._has_id() != self._is_upgraded:
            raise self.damage("it is not in the format that it claims")
        self._fixed_checksum = self._sum_fixed()
        self._check_head()
        if self.id not in ("", game_id := self._read_id()):
            raise SaveError(f"{self.name}: now holds another game. Open it again.")
        self.id = game_id

    def _check_head(self) -> None:
        self._rows(":fixed, head, revision", "game", fixed=self._fixed_checksum)

    def _has_id(self) -> bool:
        return bool(self._one("SELECT 1 FROM pragma_table_info('game') WHERE name = 'id'"))

    def _read_id(self) -> str:
        """That of an older save is derived from how its game began, which never changes."""
        if self._has_id():
            return str(self._one("SELECT id FROM game")[0])
        opening = self._db.execute("SELECT details FROM lines WHERE input = 0 AND kind != 'note'")
        return str(uuid.uuid5(uuid.NAMESPACE_OID, _encode([self.game(), opening.fetchall()])))

    def _sum_fixed(self) -> int:
        if not self._is_upgraded:
            return 0
        tables = self._db.execute("SELECT sql FROM sqlite_master WHERE sql > '' ORDER BY name")
        game = self._one("SELECT name, scenario, seed, id FROM game")
        return checksum(*game, *self.plugins(), *(sql for [sql] in tables))

    def _seal(self) -> None:
        self._is_upgraded = True
        self._fixed_checksum = self._sum_fixed()
        self._write_head()

    @contextlib.contextmanager
    def decoding(self) -> Iterator[None]:
        """Whatever goes wrong in the block is the fault of what the file holds."""
        try:
            yield
        except _MISFITS as error:
            raise self.damage(error) from error

    def damage(self, cause: object) -> SaveError:
        return save_file.damage(self.name, cause)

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

    def input(self, number: int) -> SavedInput:
        with self.decoding():
            return self._inputs("number = :number", number=number)[0]

    def inputs(self) -> list[SavedInput]:
        """Those in force, and those that redo would bring back."""
        with self.decoding():
            return self._inputs("number > 0")

    def _inputs(self, condition: str, **values: object) -> list[SavedInput]:
        rows = self._rows(
            "number, side, text, standing, line", f"inputs WHERE {condition}", **values
        )
        for row in rows:
            _require_types(row, (int, int, str, str, int))
        return [SavedInput(*row) for row in rows]

    def last_number(self) -> int:
        return int(self._one("SELECT max(number) FROM inputs")[0])

    def inputs_of(self, side: int) -> tuple[int, int]:
        """How many of the inputs in force are this side's, and the number of the latest, or 0."""
        query = "SELECT count(*), max(number) FROM inputs WHERE side = :side AND number <= :head"
        count, latest = self._one(query, side=side)
        return count, latest or 0

    def inputs_since_news(self) -> dict[int, int]:
        """The side of each input in force, after the last to write more than choices and notes."""
        news = f"SELECT input FROM lines WHERE kind NOT IN ('choice', 'note') AND {_STANDS}"
        span = f"number > ({news} ORDER BY id DESC LIMIT 1) AND number <= :head"
        query = f"SELECT number, side FROM inputs WHERE {span}"
        return dict(self._db.execute(query, {"head": self.head}))

    def lines(self, first: int = 0, last: int = LAST, as_of: int | None = None) -> list[Line]:
        """Those that stand, or that stood after an earlier input."""
        head = self.head if as_of is None else as_of
        future = "coalesce((SELECT line FROM inputs WHERE number = :head + 1), :last + 1)"
        condition = (
            "id BETWEEN :first AND :last AND (struck IS NULL OR struck > :head)"
            f" AND (input <= :head OR id < {future} OR kind = 'note')"  # in case `input` is damaged
        )
        lines = self._lines(condition, first=first, last=last, head=head)
        return [line for line in lines if line.input <= head]

    def lines_numbered(self, ids: Sequence[int]) -> list[Line]:
        """In that order, whether or not they stand."""
        found = self._lines("id IN (SELECT value FROM json_each(:ids))", ids=_encode(ids))
        with self.decoding():
            return list(map({line.id: line for line in found}.__getitem__, ids))

    def notes(self) -> list[Line]:
        return self._lines("kind = 'note' AND input <= :head")

    def _lines(self, condition: str, **values: object) -> list[Line]:
        rows = self._rows(LINE_COLUMNS, f"lines WHERE {condition} ORDER BY id", **values)
        with self.decoding():
            details = json.loads(f"[{','.join(row[11] for row in rows)}]")
            return [_line(row, *each) for row, each in zip(rows, details, strict=True)]

    def latest(self, kind: str, before: int = LAST) -> int | None:
        """The id of the last line of a kind that stands, up to `before`."""
        index = "kind = 'step'" if kind == "step" else "kind = :kind"
        query = f"SELECT id FROM lines WHERE {index} AND id <= :before AND {_STANDS}"
        row = self._one(f"{query} ORDER BY id DESC LIMIT 1", kind=kind, before=before)
        return int(row[0]) if row else None

    def first_step_after(self, round: int) -> Line:
        """The line of the first step of any later round, of which there must be one."""
        with self.decoding():
            steps = self._db.execute(
                f"SELECT id, round FROM lines WHERE kind = 'step' AND {_STANDS} ORDER BY id DESC",
                {"head": self.head},
            )
            first = min(id for id, _ in itertools.takewhile(lambda step: step[1] > round, steps))
            return self.lines(self.latest("step", first - 1) or 0, first)[-1]

    def dice(self, step: str) -> dict[str, list[int]]:
        """Every die ever generated for a step, whether or not it stands."""
        rows = self._rows("step, faces", "dice WHERE step = :step", step=step)
        with self.decoding():
            return dict(json.loads(rows[0][1])) if rows else {}

    def keep_dice(self, step: str, faces: dict[str, list[int]]) -> None:
        self._db.execute("REPLACE INTO dice VALUES (?,?,?)", _sealed(step, _encode(faces)))

    def move_head(self, head: int) -> None:
        self.head, self.revision = head, secrets.randbits(62)
        self._write_head()

    def _write_head(self) -> None:
        row = _sealed(self._fixed_checksum, self.head, self.revision)[1:]
        self._db.execute("UPDATE game SET head = ?, revision = ?, checksum = ?", row)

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
        self.keep_input(SavedInput(number, side, text, settings, self._next_id()))

    def keep_input(self, latest: SavedInput) -> None:
        self._db.execute(
            "REPLACE INTO inputs VALUES (?,?,?,?,?,?)", _sealed(*vars(latest).values())
        )
        self.move_head(latest.number)

    def strike(self, first: int) -> None:
        """Strike out the lines from `first` on, but for the referee's notes."""
        statement = f"UPDATE lines SET struck = :head WHERE id >= :first AND {_STANDS}"
        self._db.execute(f"{statement} AND kind != 'note'", {"head": self.head, "first": first})

    def add_lines(self, lines: Sequence[Line], permanent: bool = False) -> None:
        """Add lines for the latest input. `permanent` ones outlast any undo."""
        for line_id, line in enumerate(lines, self._next_id()):
            line.id, line.input = line_id, 0 if permanent else self.head
        statement = f"INSERT INTO lines ({LINE_COLUMNS}, checksum) VALUES ({'?,' * 13}?)"
        self._db.executemany(statement, map(_row, lines))

    def _next_id(self) -> int:
        return int(self._one("SELECT coalesce(max(id), 0) + 1 FROM lines")[0])

    def _one(self, query: str, **values: object) -> Any:
        return self._db.execute(query, {"head": self.head, **values}).fetchone()

    def _rows(self, columns: str, source: str, **values: object) -> list[Any]:
        """Each is checked as it is read, so a long game costs no more than a short one."""
        values["head"] = self.head
        if not self._is_upgraded:
            return self._db.execute(f"SELECT {columns} FROM {source}", values).fetchall()
        found = self._db.execute(f"SELECT {columns}, checksum FROM {source}", values).fetchall()
        rows = [row[:-1] for row in found]
        if list(itertools.starmap(checksum, rows)) != [row[-1] for row in found]:
            raise self.damage("a checksum fails")
        return rows


def _sealed(*row: object) -> tuple[object, ...]:
    return *row, checksum(*row)


def _row(line: Line) -> tuple[object, ...]:
    entry = line.entry
    told = (entry.kind, entry.round, entry.phase, entry.name, entry.text, int(entry.audience))
    details = _encode((entry.facts, line.answer))
    return _sealed(
        line.id, line.input, *told, int(line.side), line.key, line.by, details, line.state
    )


def _require_types(row: Sequence[object], types: tuple[type, ...]) -> None:
    """SQLite keeps any value in any column."""
    if tuple(map(type, row)) != types:
        raise TypeError("a value is of the wrong kind")


def _line(row: Any, facts: dict[str, Any], answer: Any) -> Line:
    _require_types((*row[:-1], facts), (*_LINE_TYPES, dict))
    number, input, kind, round, phase, name, text, audience, side, key, by, _, state = row
    entry = Entry(round, phase, kind, name, text, facts, audience)
    return Line(entry, side, key, answer, by, state, number, input)
