"""A model's keys as the boxes of a form or the columns of a spreadsheet."""

import functools
import math
import types
import typing
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from plotroom.formats.ehex import AS_DIGIT, DIGITS
from plotroom.kernel.errors import InputError
from plotroom.kernel.game import AnyGame
from plotroom.kernel.schema import Bounds, Choice, Model, check_prose
from plotroom.kernel.vocabulary.values import help_for, stats_in
from plotroom.scenarios.draft import read_value
from plotroom.scenarios.rulebook import spell


@dataclass(frozen=True)
class Field:
    key: str
    kind: Literal["text", "flag", "choice", "value", "stat", "names", "lines", "table", "tables"]
    default: Any = None
    is_required: bool = False
    choices: tuple[str, ...] = ()
    model: type[Model] | None = None  # of a table, or of each of the tables
    least: int = 0  # items in a list
    most: float = math.inf
    about: str = ""
    bounds: Bounds | None = None  # of a number
    is_factor: bool = False  # it is written as one digit or letter

    @property
    def help(self) -> str:
        return f"{self.about} From {self.bounds}.".strip() if self.bounds else self.about

    def read(self, typed: str) -> Any:
        """What someone typed, as a scenario would hold it."""
        if self.kind == "flag" or (self.kind == "stat" and typed.isalpha()):
            return {"true": True, "yes": True, "false": False, "no": False}.get(
                typed.lower(), typed
            )
        if self.kind in ("text", "choice"):
            return typed
        if self.kind == "lines" and not typed.startswith("["):
            return [line.strip() for line in typed.splitlines() if line.strip()]
        if self.kind == "names" and not typed.startswith("["):
            return [name.strip() for name in typed.split(",") if name.strip()]
        value = read_value(typed)
        return value if isinstance(value, int | float | list | dict) else typed

    def write(self, value: Any) -> str:
        """What `read` reads back as this value. Names go between commas, where that is enough."""
        if self.is_factor and type(value) is int and 0 <= value < len(DIGITS):
            return DIGITS[value]
        if self.kind in ("names", "lines") and isinstance(value, list | tuple) and value:
            plain = (", " if self.kind == "names" else "\n").join(map(as_typed, value))
            if self.read(plain) == list(value):
                return plain
        return as_typed(value)


def as_typed(value: Any) -> str:
    """What `Field.read` reads back as this value."""
    return "" if value is None else value if isinstance(value, str) else spell(value)


@functools.cache
def fields_of(model: type[Model]) -> dict[str, Field]:
    """With the name and count first. A key that only ever names a file is left out."""
    fields = {}
    for key, info in model.model_fields.items():
        kind = _bare(info.annotation)
        if kind is not types.NoneType:
            default = None if info.is_required() else info.get_default(call_default_factory=True)
            default = default.key if isinstance(default, Choice) else default
            form = _form(kind) | _lengths(info.metadata)
            form |= {"about": help_for(model, key), "bounds": _bounds(model, key)}
            form["is_factor"] = AS_DIGIT in (*info.metadata, *_notes(info.annotation))
            fields[key] = Field(key, default=default, is_required=info.is_required(), **form)
    return {key: fields[key] for key in ("name", "count") if key in fields} | fields


def sides_field(game: AnyGame) -> Field:
    schema: type[Model] = game.schema
    return fields_of(schema)["side"]


def side_model(game: AnyGame) -> type[Model]:
    model = sides_field(game).model
    assert model
    return model


def find_entry_model(game: AnyGame) -> type[Model] | None:
    """Of a `[[side.unit]]` table, whether or not the game takes reinforcements."""
    field = fields_of(side_model(game)).get("unit")
    return field.model if field else None


def entry_model(game: AnyGame) -> type[Model]:
    if not (model := find_entry_model(game)):
        raise InputError(f"{game.name} has no units that a scenario lists.")
    return model


def unit_model(game: AnyGame) -> type[Model]:
    field = fields_of(game.reinforcements).get("unit")
    if not (field and field.model):
        raise InputError(f"{game.name} has no kinds of unit to keep in a library.")
    return field.model


def _bare(annotation: Any) -> Any:
    """Without its validators, or the choice of None."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Annotated, typing.Union, types.UnionType):
        return _bare(arguments[0])
    return annotation or types.NoneType


def _bounds(model: type[Model], key: str) -> Bounds | None:
    if stat := stats_in(model).get(key):
        return stat.bounds
    info = model.model_fields[key]
    checks = (getattr(note, "func", None) for note in (*info.metadata, *_notes(info.annotation)))
    return next((check for check in checks if isinstance(check, Bounds)), None)


def _notes(annotation: Any) -> tuple[Any, ...]:
    """What annotates the first choice of a union."""
    if typing.get_origin(annotation) in (typing.Union, types.UnionType):
        return _notes(typing.get_args(annotation)[0])
    return getattr(annotation, "__metadata__", ())


def _is_prose(annotation: Any) -> bool:
    return any(getattr(note, "func", None) is check_prose for note in _notes(annotation))


def _lengths(constraints: Sequence[object]) -> dict[str, Any]:
    return {
        bound: getattr(constraint, name)
        for constraint in constraints
        for bound, name in (("least", "min_length"), ("most", "max_length"))
        if hasattr(constraint, name)
    }


def _form(kind: Any) -> dict[str, Any]:
    if typing.get_origin(kind) in (list, tuple, Sequence):
        item = _form(_bare(typing.get_args(kind)[0]))
        if _is_prose(typing.get_args(kind)[0]):
            return {"kind": "lines"}
        if item["kind"] == "table":
            return item | {"kind": "tables"}
        return {"kind": "names" if item["kind"] in ("text", "choice") else "value"}
    if isinstance(kind, type) and issubclass(kind, Model):
        return {"kind": "table", "model": kind}
    if isinstance(kind, type) and issubclass(kind, Choice):
        return {"kind": "choice", "choices": tuple(member.key for member in kind)}
    return {"kind": {str: "text", bool: "flag"}.get(kind, "value")}
