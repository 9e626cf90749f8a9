"""Which functions read each of a game's rules. It is worked out from their source."""

import ast
import functools
import inspect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plotroom.kernel.schema import Model
from plotroom.kernel.syntax import parse_module

Key = tuple[type[Model] | None, str]
"""A rule or a group of rules: the model that holds it, if that is known, and its name there."""


@dataclass(frozen=True)
class Reader:
    function: str  # with its class, if it is a method
    file: str
    line: int  # on which it first reads the rule


def readers_of(rules: type[Model], folder: Path, names: list[str]) -> dict[str, list[Reader]]:
    """By dotted name. A rule that is not read by name has the readers of the group around it."""
    found = _reads_in(rules, folder)
    return {
        name: next((list(found[key].values()) for key in _keys(rules, name) if key in found), [])
        for name in names
    }


@functools.lru_cache(maxsize=16)
def _reads_in(rules: type[Model], folder: Path) -> dict[Key, dict[tuple[str, str], Reader]]:
    """Each reader is there once, by its file and function."""
    models = list(_models_in(rules))
    homes = {folder: rules}
    for model in models:  # a game may take in another's rules
        home = Path(inspect.getfile(model)).parent
        if (home / "rules.toml").is_file():
            homes.setdefault(home, model)
    found: defaultdict[Key, dict[tuple[str, str], Reader]] = defaultdict(dict)
    for home, root in homes.items():
        by_name = {model.__name__: model for model in _models_in(root)}
        for file in sorted(home.rglob("*.py"), key=lambda file: (len(file.parts), file)):
            for name, function, owner in _functions(parse_module(file.read_bytes())):
                reads = _Reads(root, by_name, function, owner)
                for key, line in reads.lines.items():
                    found[key].setdefault((str(file), name), Reader(name, str(file), line))
    return dict(found)


def _model_at(model: type[Model] | None, name: str) -> type[Model] | None:
    kind = model.model_fields[name].annotation if model and name in model.model_fields else None
    return kind if isinstance(kind, type) and issubclass(kind, Model) else None


def _models_in(model: type[Model]) -> Iterator[type[Model]]:
    yield model
    for inner in filter(None, (_model_at(model, name) for name in model.model_fields)):
        yield from _models_in(inner)


def _keys(model: Any, name: str) -> list[Key]:
    """The surest first: the rule's own, those of the groups around it, and their bare names."""
    keys: list[Key] = []
    for word in name.split("."):
        keys.insert(0, (model, word))
        model = _model_at(model, word)
    return [*keys, *((None, word) for _, word in keys)]


def _functions(module: ast.Module) -> Iterator[tuple[str, ast.FunctionDef, str]]:
    for node in module.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node, ""
        elif isinstance(node, ast.ClassDef):
            methods = (each for each in node.body if isinstance(each, ast.FunctionDef))
            yield from ((f"{node.name}.{each.name}", each, node.name) for each in methods)


class _Reads(ast.NodeVisitor):
    """Follows the rules through one function's parameters and variables."""

    def __init__(
        self,
        root: type[Model],
        models: dict[str, type[Model]],
        function: ast.FunctionDef,
        owner: str,
    ) -> None:
        self.lines: dict[Key, int] = {}
        self._root = root
        self._holding: dict[str, type[Model] | None] = {"rules": root, "self": models.get(owner)}
        for parameter in function.args.args:
            if parameter.annotation:
                kind = ast.unparse(parameter.annotation).rpartition(".")[2]
                self._holding[parameter.arg] = models.get(kind)
        self.visit(function)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit(node.value)
        pairs = [(node.targets[0], node.value)]
        if isinstance(node.targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):
            pairs = list(zip(node.targets[0].elts, node.value.elts, strict=False))
        self._holding |= {
            target.id: self._model(value) for target, value in pairs if isinstance(target, ast.Name)
        }

    def visit_Attribute(self, node: ast.Attribute) -> None:
        self.lines.setdefault((self._model(node.value), node.attr), node.lineno)
        self.generic_visit(node)

    def _model(self, node: ast.expr) -> type[Model] | None:
        if isinstance(node, ast.Name):
            return self._holding.get(node.id)
        if not isinstance(node, ast.Attribute):
            return None
        return self._root if node.attr == "rules" else _model_at(self._model(node.value), node.attr)
