"""Where a game defines what a plug-in has looked for in the wrong file."""

import ast
from collections.abc import Iterator
from pathlib import Path

from plotroom.kernel.editions import STANDARD
from plotroom.kernel.syntax import parse_module

_PACKAGE = Path(__file__).parents[1]


def directions(error: Exception, source: str, line: int) -> list[str]:
    """A sentence for each place that has a name which this line failed to get from a game."""
    if not isinstance(error, ImportError | AttributeError):
        return []
    module, names = _sought(error, source, line)
    match module.split("."):
        case [top, "games", game, *_] if top.startswith(STANDARD):
            found = _definitions(_PACKAGE / "games" / game)
            return [f"{name} is in {place}." for name, place in found if name in names]
    return []


def _sought(error: ImportError | AttributeError, source: str, line: int) -> tuple[str, list[str]]:
    if isinstance(error, AttributeError):
        return getattr(error.obj, "__name__", ""), [error.name or ""]
    for node in ast.walk(parse_module(source)):
        if isinstance(node, ast.ImportFrom) and node.lineno == line:
            return node.module or "", [alias.name for alias in node.names]
    module = error.name or ""
    return module, [module.rpartition(".")[2]]


def _definitions(folder: Path) -> Iterator[tuple[str, str]]:
    """Each file, function and class, with the module to import it from."""
    for file in sorted(folder.rglob("*.py")):
        *package, stem = STANDARD, *file.relative_to(_PACKAGE).with_suffix("").parts
        yield stem, ".".join(package)
        module = ".".join([*package, stem]).removesuffix(".__init__")
        for node in parse_module(file.read_bytes()).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                yield node.name, module
