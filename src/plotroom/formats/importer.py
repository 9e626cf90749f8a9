"""The contract between other programs' files and the games that can use them.

A game that reads such files has a module `importing.py`, which exports an `Importer` as `IMPORTER`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from plotroom.kernel.schema import Model

Data: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Assumed:
    """In a `Reading`'s scenario: a value that the file does not give. It is printed as a remark."""

    value: Any


@dataclass(frozen=True)
class Reading:
    items: list[Data]  # as the file has them
    scenario: Data  # that uses them, without its `game`
    warnings: list[str]


@dataclass(frozen=True, kw_only=True)
class Importer:
    kind: str
    expects: str
    """What such a file looks like, to follow the word "Expected"."""

    read: Callable[[str, Model], Reading | None]
    """Given a file's text and the game's rules. None if it is not of this kind; `Mistake` if it is,
    but cannot be understood."""

    expand: Callable[[Data, Callable[[str], Reading]], Data]
    """Given a scenario that is not yet validated, and a way to read a file that it names: a copy
    that holds what those files do, and names none. These readings have no `Assumed` values.
    It may strike out warnings that the scenario has answered, and may raise `Mistake`."""
