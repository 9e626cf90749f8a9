"""Data assembled from several sources, which can say where each mistake came from."""

import contextlib
import copy
import itertools
import typing
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.schema import Mistake, Model, Place, UnknownKey, as_input_error, fold, within
from plotroom.scenarios.document import Document, fold_keys, holds, parse_toml

MOST_MISTAKES_SHOWN = 5
MOST_PATHS_SHOWN = 3

Valid = TypeVar("Valid", bound=Model)
Part = TypeVar("Part", bound=Model)

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": 'text in "quotes"',
    "model": "a table",
    "dict": "a table",
    "list": "a list, or tables headed with [[double brackets]]",
    "tuple": "a list",
    "is": "a list, or tables headed with [[double brackets]]",
    "sequence": "a list, or tables headed with [[double brackets]]",
}


class Draft(typing.Generic[Valid]):
    def __init__(self, model: type[Valid], document: Document) -> None:
        self.data: dict[str, Any] = copy.copy(document.data)
        self._model = model
        self._origins: list[Callable[[Place], str | None]] = [document.cite]

    def lay(self, key: str, document: Document, start: Place = ()) -> None:
        """Lay the table at `start` in a document over this draft's table `key`."""
        table: Any = document.data
        for step in start:
            table = table[step]
        try:
            self.data[key] = merged(self.data.get(key), table)
        except Mistake as mistake:
            where = document.cite(start + mistake.path), " > ".join(map(str, mistake.path))
            raise InputError(": ".join((*where, str(mistake)))) from None

        def cite(place: Place) -> str | None:
            is_ours = place[:1] == (key,) and holds(table, _before_first_index(place[1:]))
            return document.cite(start + place[1:]) if is_ours else None

        self._origins.append(cite)

    def set(self, path: str, value: object) -> Place:
        """Change one value, and say where. A string is read as TOML if it can be."""
        origin = f"--set {path}"
        with as_input_error(origin):
            changed = self._put(split_path(path), fold_keys(read_value(value), origin))
        self._origins.append(lambda place: origin if place[: len(changed)] == changed else None)
        return changed

    def validate(self, context: object = None) -> Valid:
        return self.validate_part(self._model, self.data, (), context)

    def validate_part(
        self, model: type[Part], data: Any, at: Place = (), context: object = None
    ) -> Part:
        """Some of what stands at a place in this draft."""
        try:
            return model.model_validate(data, context=context)
        except ValidationError as failure:
            errors = _first_causes(failure.errors(include_url=False))
            lines = [self._complaint(error, at) for error in errors[:MOST_MISTAKES_SHOWN]]
            if len(errors) > len(lines):
                lines.append(f"... and {len(errors) - len(lines)} more.")
            raise InputError("\n".join(lines)) from None

    def describe(self, place: Place, problem: str) -> str:
        origin = next(filter(None, (cite(place) for cite in reversed(self._origins))))
        return ": ".join(filter(None, (origin, self._spell(place), problem)))

    @contextlib.contextmanager
    def citing(self) -> Iterator[None]:
        """Report any `Mistake` raised inside the block at its place in this draft."""
        try:
            yield
        except Mistake as mistake:
            raise InputError(self.describe(mistake.path, str(mistake))) from None

    def _complaint(self, error: ErrorDetails, at: Place) -> str:
        """A key that is unknown at the top, or among the rules, may belong to the other."""
        place, problem = _explain(error)
        place = at + place
        if isinstance(error.get("ctx", {}).get("error"), UnknownKey) and not at:
            key, is_rule = str(place[-1]), place[0] == "rules"
            own_path = ".".join(map(str, place[1:]))
            paths = [path for path in _paths_to(self.data.get("rules"), key) if path != own_path]
            if paths and is_rule:
                problem = f"unknown key {quote(key)}. Did you mean {_either(paths)}?"
            elif paths and len(place) == 1:
                problem += f" A house rule, such as {_either(paths)}, goes under [rules]."
            elif is_rule and key in self._model.model_fields:
                problem = f"{quote(key)} belongs at the top of the scenario, before any [table]."
        return self.describe(place, problem)

    def _spell(self, place: Place) -> str:
        """`side 'Blue' > unit 2 > attack`."""
        words: list[str] = []
        node: Any = self.data
        for key in place:
            node = node[key] if holds(node, (key,)) else None
            if isinstance(key, int):
                name = node.get("name") if isinstance(node, dict) else None
                words[-1] += f" {quote(name) if isinstance(name, str) else key + 1}"
            else:
                words.append(key if key.isprintable() and len(key) < 40 else quote(key))
        return " > ".join(words)

    def _put(self, words: list[str], value: object) -> Place:
        table, place = self._follow(words)
        table[place[-1]] = value
        return place

    def _follow(self, words: list[str]) -> tuple[Any, Place]:
        """From the top, copying what is passed, to the table that holds the last of them."""
        node: Any = self.data
        kind: Any = self._model
        place: list[str | int] = []
        keys: list[str | int] = []
        while True:
            keys = keys or list(_step(node, kind, words.pop(0)))
            key = keys.pop(0)
            place.append(key)
            if not (keys or words):
                return node, tuple(place)
            if isinstance(key, str):
                kind = _model_in(kind.model_fields[key].annotation)
            node[key] = copy.copy(node[key]) if holds(node, (key,)) else {}
            node = node[key]


def split_path(path: str) -> list[str]:
    """`Blue."Mk. 2".count` in three parts."""
    pieces = path.split('"')
    marked = [p if n % 2 else p.replace(".", "\0") for n, p in enumerate(pieces)]
    return "".join(marked).split("\0")


def read_value(value: object) -> object:
    if not isinstance(value, str):
        return value
    try:
        return parse_toml(f"value = {value}")["value"]
    except ValueError:
        return value


def _step(node: Any, kind: Any, word: str) -> Place:
    """The keys that one word of a path stands for. Names and rules may skip their table's key."""
    if isinstance(node, list):
        ways = [*_named(node), *((str(index + 1), (index,)) for index in range(len(node)))]
    elif isinstance(node, dict) and kind:
        ways = [(key, (key,)) for key in kind.model_fields]
        if isinstance(node.get("rules"), dict):
            ways += [(key, ("rules", key)) for key in node["rules"]]
        for key in (key for key in kind.model_fields if isinstance(node.get(key), list)):
            ways += [(name, (key, *place)) for name, place in _named(node[key])]
    else:
        raise Mistake(f"what comes before {quote(word)} is a single value.")
    matches = [place for name, place in ways if fold(name) == fold(word)]
    if not matches and (paths := _either(_paths_to(node, word))):
        raise Mistake(f"unknown name {quote(word)}. Did you mean {paths}?")
    if not matches and isinstance(node, list) and not any(_named(node)):
        raise Mistake(_no_row(word, node))
    if not matches:
        raise Mistake(unknown("name", word, (name for name, _ in ways)))
    if len(matches) > 1 and isinstance(matches[0][-1], int):
        raise Mistake(f"{quote(word)} could mean several. Give its number instead, as in unit.2.")
    return matches[0]


def _named(tables: list[Any]) -> Iterator[tuple[str, Place]]:
    for index, table in enumerate(tables):
        if isinstance(table, dict) and "name" in table:
            yield str(table["name"]), (index,)


def _paths_to(node: Any, word: str, above: str = "") -> Iterator[str]:
    """Where a name is found further down, as `--set` would spell it."""
    for key, value in node.items() if isinstance(node, dict) else ():
        named = _named(value) if isinstance(value, list) else ()
        for name, item in [(name, value[index]) for name, (index,) in named] or [(key, value)]:
            if fold(name) == fold(word):
                yield above + name
            yield from _paths_to(item, word, above if name == "rules" else f"{above}{name}.")


def _either(paths: Iterable[str]) -> str:
    return " or ".join(map(quote, itertools.islice(paths, MOST_PATHS_SHOWN)))


def _no_row(word: str, rows: list[Any]) -> str:
    return f"there is no row {quote(word)}. Rows count from 1 to {len(rows):,}."


def _model_in(annotation: Any) -> type[Model] | None:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(_model_in, typing.get_args(annotation))), None)


def merged(under: Any, over: Any) -> Any:
    """A list is replaced whole, unless a table names some of its rows by number."""
    if not (isinstance(under, dict | list) and isinstance(over, dict)):
        return over
    is_list = isinstance(under, list)
    both = {str(n): row for n, row in enumerate(under, 1)} if is_list else dict(under)
    for key, value in over.items():
        with within(key):
            if isinstance(under, list) and key not in both:
                raise Mistake(_no_row(key, under))
            both[key] = merged(both.get(key), value)
    return list(both.values()) if is_list else both


def _before_first_index(place: Place) -> Place:
    """All that is in a list is put down to the last layer that changed it."""
    return place[: next((n for n, key in enumerate(place) if isinstance(key, int)), None)]


def _first_causes(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """Pydantic also calls a list too short when its items were refused."""
    outer = {error["loc"][:end] for error in errors for end in range(len(error["loc"]))}
    return [e for e in errors if e["type"] != "too_short" or e["loc"] not in outer]


def _explain(error: ErrorDetails) -> tuple[Place, str]:
    place, kind, context = error["loc"], error["type"], error.get("ctx", {})
    if isinstance(mistake := context.get("error"), Mistake):
        return place + mistake.path, str(mistake)
    if kind == "missing":
        return place[:-1], f"{place[-1]!r} is missing."
    if kind == "too_short":
        return place, f"needs at least {context['min_length']}, and has {context['actual_length']}."
    if kind in ("too_long", "string_too_long"):
        return place, f"is over its limit of {context['max_length']:,}."
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        return place, f"expected {expected}, not {quote(error['input'])}."
    return place, f"{error['msg']}."
