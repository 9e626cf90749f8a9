"""A TOML text as data that still knows its lines."""

import bisect
import contextlib
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.files import read_text
from plotroom.kernel.schema import Place, fold

DEEPEST_NESTING = 20
_LONGEST_TEXT_SEARCHED = 100_000  # finding a line parses the text about ten times

# A key of very many parts takes tomllib gigabytes, and a very long number cannot be printed.
_KEY_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_UNWIELDY = re.compile(rf"(?:{_KEY_PART}){{100}}|0[xob][\da-fA-F_]{{1000}}")

# A key such as `-2 to 3`, whose signs matter.
_NUMBERS = re.compile(r"(?i)(?=.*\d)(?:[-+\u2013\u2212<>=≤≥.\d\s]|to|up|or|less|more)+")

# Each sign is sought in the faulty line, with tomllib's complaint on a second line.
_HINTS = (
    ("[\u201c\u201d\u2018\u2019]", 'Use straight quotes ("), not curly ones.'),
    ("[\u2212\u2013\u00a0]", "Retype its dashes and spaces: they are not the plain ones."),
    (r"^(?!\s*\[)[^=\n]*\n", "Write `key = value`, or start a remark with #."),
    (r"\nCannot overwrite", "This key is given twice. Is a [[heading]] missing above it?"),
    (r"(?i)^[^#\n]*=\s*(true|false|yes|no)\b.*\nInvalid v", "Write true or false, in lower case."),
    (r"^[^#\n]*=\s*\(.*\nInvalid value", "Put a list in [square brackets]."),
    (r"^[^=\n]*=\s*-?\d+,\d", "Write a number without commas, as in 75000 or 1.5."),
    (r"\nInvalid value", 'Put words in "quotes".'),
    (r'^[^="\n]*=[^"\n]*\nExpected newline', 'Put anything but a plain number in "quotes".'),
)


@dataclass(frozen=True)
class Document:
    name: str
    data: dict[str, Any]  # with folded keys
    text: str = ""

    @classmethod
    def read(cls, path: Path, name: str = "") -> Self:
        return cls.parse(read_text(path), name or str(path))

    @classmethod
    def parse(cls, text: str, name: str) -> Self:
        try:
            return cls(name, fold_keys(parse_toml(text), name), text)
        except ValueError as error:
            raise InputError(f"{name}: is not valid TOML: {_explain(error, text)}") from None

    def cite(self, place: Place) -> str:
        """The document's name, with the line on which `place`, or the table around it, starts."""
        while place and not holds(self.data, place):
            place = place[:-1]
        if not place or not 0 < len(self.text) <= _LONGEST_TEXT_SEARCHED:
            return self.name
        lines = self.text.split("\n")
        index = bisect.bisect(
            range(len(lines)), False, key=lambda last: holds(_parse_start(lines[: last + 1]), place)
        )
        return f"{self.name}, line {index + 1}"


def parse_toml(text: str) -> dict[str, Any]:
    """Raises `ValueError`."""
    with contextlib.suppress(RecursionError):
        if not _UNWIELDY.search(text):
            return tomllib.loads(text)
    raise ValueError


def holds(data: Any, place: Place) -> bool:
    try:
        for key in place:
            data = data[key]
    except (LookupError, TypeError):
        return False
    return True


def nest(dotted: Mapping[str, Any]) -> dict[str, Any]:
    """`{"a.b": 1}` as `{"a": {"b": 1}}`."""
    nested: dict[str, Any] = {}
    for name, value in dotted.items():
        *groups, key = name.split(".")
        table = nested
        for group in groups:
            table = table.setdefault(group, {})
        table[key] = value
    return nested


def flatten(nested: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """The reverse of `nest`."""
    dotted: dict[str, Any] = {}
    for key, value in nested.items():
        is_table = isinstance(value, dict)
        dotted |= flatten(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
    return dotted


def fold_keys(data: Any, name: str, depth: int = 0) -> Any:
    """A copy in which `Carried By` is `carried_by`."""
    if depth > DEEPEST_NESTING:
        raise InputError(f"{name}: is nested more than {DEEPEST_NESTING} deep.")
    if isinstance(data, list | tuple):
        return [fold_keys(item, name, depth + 1) for item in data]
    if not isinstance(data, Mapping):
        return data
    folded = {}
    for key, value in data.items():
        word = str(key).strip() if _NUMBERS.fullmatch(str(key)) else fold(str(key))
        if word in folded:
            raise InputError(f"{name}: {quote(key)} is spelt two ways in one table. Keep to one.")
        folded[word] = fold_keys(value, name, depth + 1)
    return folded


def _parse_start(lines: list[str]) -> Any:
    """The data in a document's first lines, which may stop inside an array or a string."""
    for closer in ("", "]", "]}]", '"""', "'''"):
        with contextlib.suppress(tomllib.TOMLDecodeError, InputError):
            return fold_keys(tomllib.loads("\n".join([*lines, closer])), "")
    return {}


def _explain(error: Exception, text: str) -> str:
    if not isinstance(error, tomllib.TOMLDecodeError):
        return "a value is far too long, or too deeply nested."
    number = str(error).partition("(at line ")[2].partition(",")[0]
    if not number:
        return f"{error}."
    line = text.split("\n")[int(number) - 1]
    hint = next((f" {hint}" for sign, hint in _HINTS if re.search(sign, f"{line}\n{error}")), "")
    return f"{error}: {quote(line.strip())}.{hint}"
