"""Building blocks for validating what users write: models, named choices, numbers and names."""

import contextlib
import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    model_validator,
)
from pydantic_core import core_schema

from plotroom.kernel.errors import InputError, quote, unknown

LONGEST_NAME = 60
LONGEST_PROSE = 4000

Place = tuple[str | int, ...]
"""A place in nested data: keys, and indices from 0."""


class Mistake(ValueError):
    """Raised by a validator, with the path from its own table down to what is wrong."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


class UnknownKey(Mistake):
    """The last step of its path is no key of that table."""


@contextlib.contextmanager
def within(*path: str | int) -> Iterator[None]:
    """Place any `Mistake` raised inside the block under `path`."""
    try:
        yield
    except Mistake as mistake:
        raise Mistake(str(mistake), *path, *mistake.path) from None


@contextlib.contextmanager
def as_input_error(origin: str = "") -> Iterator[None]:
    """Report any `Mistake` raised inside the block as one in that option or file."""
    try:
        yield
    except Mistake as mistake:
        raise InputError(f"{origin}: {mistake}" if origin else str(mistake)) from None


_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


@functools.lru_cache(maxsize=2**16)
def fold(word: str) -> str:
    """The spelling by which keys and names are matched, whatever their case and separators,
    and however a phone has curled their quotation marks."""
    word = unicodedata.normalize("NFC", word).translate(_STRAIGHT)
    return re.sub(r"[\s_-]+", "_", word.strip().casefold())


class Choice(IntEnum):
    """An option that is a number to the rules and a name to people."""

    @functools.cached_property
    def value(self) -> int:
        """`Enum`'s own takes two calls each time, which tells in a rule's inner loop."""
        return int(self)

    @functools.cached_property
    def key(self) -> str:
        """As written in files: `round_limit`."""
        return self.name.lower()

    @functools.cached_property
    def words(self) -> str:
        """As written in sentences: `round limit`."""
        return self.key.replace("_", " ")

    @classmethod
    def named(cls, name: object) -> Self:
        for member in cls:
            if member is name or member.key == fold(str(name)):
                return member
        raise Mistake(unknown("choice", name, (member.key for member in cls)))

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        by_key = core_schema.plain_serializer_function_ser_schema(lambda member: member.key)
        return core_schema.no_info_plain_validator_function(cls.named, serialization=by_key)


class Model(BaseModel):
    """A table in a user's file. It refuses keys that it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        valid = cls.model_fields
        for key in data if isinstance(data, dict) else ():
            if key not in valid:
                raise UnknownKey(unknown("key", key, valid), key)
        return data


def _read_number(value: Any) -> Any:
    if isinstance(value, bool):
        raise Mistake(f"expected a number, not {str(value).lower()}.")
    return value


def check_prose(text: str) -> str:
    text = text.replace("\r\n", "\n")
    if any(unicodedata.category(char) in ("Cc", "Cs") and char not in "\n\t" for char in text):
        raise Mistake(f"{quote(text)} contains a control character.")
    return text.strip()


def _check_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(check_prose(name).split()))
    if not name:
        raise Mistake("a name cannot be empty.")
    return name


Whole = Annotated[int, BeforeValidator(_read_number)]
"""A whole number. Always bound it: `Annotated[Whole, between(0, 6)]`."""

Real = Annotated[float, BeforeValidator(_read_number)]

Name = Annotated[
    str, Field(max_length=LONGEST_NAME, coerce_numbers_to_str=True), AfterValidator(_check_name)
]
Prose = Annotated[str, Field(max_length=LONGEST_PROSE), AfterValidator(check_prose)]


@dataclass(frozen=True, eq=False)  # or `typing` would take 0 to 1 for 0.0 to 1.0
class Bounds:
    least: float
    most: float

    def __call__(self, value: float) -> float:
        if not self.least <= value <= self.most:
            nearest = self.least if value < self.least else self.most
            raise Mistake(
                f"{quote(value)} is outside {self}. The nearest valid value is {nearest:,}."
            )
        return value

    def __str__(self) -> str:
        return f"{self.least:,} to {self.most:,}"


def between(least: float, most: float) -> AfterValidator:
    """Bounds for a number. Compiled rules check nothing, so every number needs them."""
    return AfterValidator(Bounds(least, most))


def about(help: str) -> Any:
    """What a key means, for forms and the docs: `Annotated[Name, about("What it is called.")]`."""
    return Field(description=help)


def exactly(count: int) -> Any:
    """The length of a list that rules index without a check."""
    return Field(min_length=count, max_length=count)


def stated(model: Model) -> dict[str, Any]:
    """Its values that are not None."""
    return {key: value for key, value in model if value is not None}


def index_of(what: str, name: str, names: Sequence[str], *path: str | int) -> int:
    """Find a name, whatever its case and separators."""
    folded = list(map(fold, names))
    if fold(name) not in folded:
        raise Mistake(unknown(what, name, names), *path)
    return folded.index(fold(name))
