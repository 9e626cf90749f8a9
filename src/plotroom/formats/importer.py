"""The contract between other programs' files and the games that can use them.

A game that reads such files has a module `importing.py`, which exports an `Importer` as `IMPORTER`.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self, TypeAlias

from pydantic import BeforeValidator

from plotroom.formats.workbooks import Rows, is_workbook, read_workbook
from plotroom.kernel.errors import quote
from plotroom.kernel.files import read_text
from plotroom.kernel.schema import Mistake, as_input_error

Data: TypeAlias = dict[str, Any]


def _refuse_file(value: Any) -> None:
    if value is not None:
        raise Mistake("files are read only when a scenario is loaded. List what they hold instead.")


NamedFile = Annotated[None, BeforeValidator(_refuse_file)]
"""A key that names files, and is gone by the time that the scenario is validated."""


class FileText(str):
    """A file's text, and where it is from, for a format that keeps more in the files beside it."""

    path: Path
    name: str  # for messages
    sheet: str = ""
    rows: Rows | None = None
    """Of a workbook's sheet. The text then has a line for each, with tabs between its cells."""

    @classmethod
    def read_all(cls, path: Path, name: str = "") -> list[Self]:
        """A file's one text, or one for each sheet of a workbook. Raises `InputError`."""
        name = name or str(path)
        if not is_workbook(path):
            text = cls(read_text(path))
            text.path, text.name = path, name
            return [text]
        with as_input_error(name):
            sheets = read_workbook(path)
        texts = []
        for sheet, rows in sheets.items():
            text = cls("\n".join("\t".join(" ".join(c.split()) for c in row) for row in rows))
            text.path, text.sheet, text.rows = path, sheet, rows
            text.name = f"{name}, sheet {quote(sheet)}" if len(sheets) > 1 else name
            texts.append(text)
        return texts


@dataclass(frozen=True)
class Assumed:
    """In a `Reading`'s scenario: a value that the file does not give. It is printed as a remark."""

    value: Any


class Finding(NamedTuple):
    """A ship, a world or the like, as it was understood."""

    line: int  # or 0, if it is the whole file
    name: str
    meaning: str


@dataclass(frozen=True)
class Reading:
    items: list[Data]  # as the file has them
    scenario: Data  # that uses them, without its `game`
    warnings: list[str]
    found: Any = None  # whatever else its importer needs of it
    units: list[Data] | None = None  # the file's own, if they are not those of the first side
    findings: Sequence[Finding] = ()
    summary: str = ""  # what there is to say of the whole, besides its warnings
    source: FileText | None = None  # that the findings are in, if the file only led to it
    lines: Collection[int] | None = None  # those that it explains, if it may not be all of them
    weight: float | None = None  # how many values it takes from those, if not one from each


@dataclass(frozen=True, kw_only=True)
class Importer:
    kind: str
    item: str = "item"
    """What such a file lists, as in "3 worlds"."""

    expects: str
    """What such a file looks like, to follow the word "Expected"."""

    read: Callable[[FileText, Any], Reading | None]
    """Given a file's text and the game's rules. None if it is not of this kind; `Mistake` if it is,
    but cannot be understood. Of several readers, the one that explains most has the file."""

    expand: Callable[[Data, Callable[[str], Reading]], Data]
    """Given a scenario that is not yet validated, and a way to read a file that it names: a copy
    that holds what those files do, and names none. These readings have no `Assumed` values.
    It may strike out warnings that the scenario has answered, and may raise `Mistake`."""

    join: Callable[[Sequence[Reading]], Data] | None = None
    """One scenario for the readings of several sheets of a workbook."""

    propose: Callable[[Sequence[Reading], Path, Any], Reading] | None = None
    """In place of the readings' own: one scenario that names all their files, to be kept in the
    given folder, under the given rules. Readings that `found` the same are of one map."""
