"""Editions: the games as they stand under a list of plug-ins.

An edition imports every game afresh, under a name of its own, and its plug-ins change only that
copy. So two editions share the kernel and nothing else, and the standard games are never touched.
"""

import builtins
import hashlib
import importlib
import pickle
import sys
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

STANDARD = "plotroom"
_GAMES = f"{STANDARD}.games"


class Plugin(NamedTuple):
    path: str
    source: str

    @property
    def name(self) -> str:
        """Its file's, or its folder's: the same on any machine."""
        path = Path(self.path)
        return path.parent.name if path.name == "__init__.py" else path.name


@dataclass
class Edition:
    name: str = STANDARD  # of its top package
    plugins: tuple[Plugin, ...] = ()
    modules: list[ModuleType] = field(default_factory=list)  # the plug-ins, once run

    def games_modules(self) -> list[ModuleType]:
        """Those of its own copies that have been imported so far."""
        loaded = sys.modules.copy().items()
        return [module for name, module in loaded if name.startswith(f"{self.name}.games.")]


_EDITIONS: dict[str, Edition] = {}
_LOADING = threading.RLock()


def edition_of(module: str) -> Edition | None:
    """The edition that a module belongs to, unless that is the standard one."""
    return _EDITIONS.get(module.partition(".")[0])


def is_plugin(module: str) -> bool:
    """Whether this is the name of a plug-in, or of a file that it imports from beside it."""
    return edition_of(module) is not None and module.partition(".")[2].startswith("plugin")


def load_edition(plugins: Sequence[Plugin]) -> Edition:
    """Run the plug-ins, in order, unless the same ones have been run already."""
    digest = hashlib.sha256(repr(tuple(plugins)).encode()).hexdigest()
    edition = Edition(f"{STANDARD}_{digest[:20]}", tuple(plugins))
    with _LOADING:
        if _EDITIONS.setdefault(edition.name, edition) is edition:
            try:
                _run_plugins(edition)
            except BaseException:
                _forget(edition)
                raise
        return _EDITIONS[edition.name]


def dumps(value: object) -> bytes:
    """A pickle for another process, with the plug-ins that it refers to."""
    payload = pickle.dumps(value)
    editions = _EDITIONS.copy().values()
    return pickle.dumps(([e.plugins for e in editions if e.name.encode() in payload], payload))


def loads(data: bytes) -> Any:
    needed, payload = pickle.loads(data)
    for plugins in needed:
        load_edition(plugins)
    return pickle.loads(payload)


def _run_plugins(edition: Edition) -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    standard = importlib.import_module(STANDARD)
    top = _new_package(edition.name, list(standard.__path__))
    vars(top)["__getattr__"] = standard.__getattribute__
    for number, plugin in enumerate(edition.plugins):
        module = _new_package(f"{edition.name}.plugin{number}", [str(Path(plugin.path).parent)])
        module.__file__ = plugin.path
        edition.modules.append(module)
        exec(compile(plugin.source, plugin.path, "exec"), vars(module))


def _forget(edition: Edition) -> None:
    for name in sys.modules.copy():
        if edition_of(name) is edition:
            del sys.modules[name]
    del _EDITIONS[edition.name]


def _new_package(name: str, path: list[str]) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__package__, module.__path__ = name, path
    _redirect_imports(module)
    return module


def _redirect_imports(module: ModuleType) -> None:
    """Make `plotroom.games` mean, within this module, its own edition's copy."""
    top = module.__name__.partition(".")[0]

    def import_own(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if not level and f"{name}.".startswith(f"{_GAMES}."):
            name = top + name.removeprefix(STANDARD)
        return builtins.__import__(name, globals, locals, fromlist, level)

    vars(module)["__builtins__"] = vars(builtins) | {"__import__": import_own}


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        _redirect_imports(module)
        super().exec_module(module)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if edition_of(name) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec
