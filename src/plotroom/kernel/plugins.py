"""Plug-ins: Python files that replace a rule or add a game. Each is loaded only on request."""

import contextlib
import dataclasses
import inspect
import os
import re
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from plotroom.kernel.editions import STANDARD, Edition, Plugin, edition_of, is_plugin, load_edition
from plotroom.kernel.errors import InputError, PlotroomError
from plotroom.kernel.files import read_text
from plotroom.kernel.game import Game
from plotroom.kernel.lost_imports import directions

Rule = TypeVar("Rule", bound=Callable[..., Any])

_IN_USE: ContextVar[Edition | None] = ContextVar("edition", default=None)


def in_use() -> Edition:
    """The edition in which games are found just now."""
    return _IN_USE.get() or Edition()


def using(*files: str | os.PathLike[str]) -> contextlib.AbstractContextManager[None]:
    """Within the block, find games as these plug-ins, and any already in use, leave them.

    A plug-in is a program, with all of your rights. A scenario that is loaded in the block keeps
    its plug-ins afterwards. An exception in a plug-in's code becomes an `InputError`.
    """
    return adding(files, to=in_use())


@contextlib.contextmanager
def adding(files: Iterable[str | os.PathLike[str]], to: Edition | None) -> Iterator[None]:
    """`using`, on top of a given edition. None is the standard one."""
    plugins = (*(to.plugins if to else ()), *map(read_plugin, files))
    with _blaming_plugins(plugins):
        edition = load_edition(plugins) if plugins else None
        for module in edition.modules if edition else ():
            _check(module)
        token = _IN_USE.set(edition)
        try:
            yield
        finally:
            _IN_USE.reset(token)


def replaces(rule: Callable[..., Any] | property) -> Callable[[Rule], Rule]:
    """In a plug-in: use the decorated function wherever a game uses `rule`, which is one of the
    game's functions, methods or properties. The plug-in's own name for `rule` keeps its meaning."""
    original = rule.fget if isinstance(rule, property) else rule
    edition = edition_of(original.__module__) if inspect.isfunction(original) else None
    if not (edition and original):
        raise TypeError("a plug-in can replace only a game's functions, methods and properties.")

    def replace(function: Rule) -> Rule:
        expected = list(inspect.signature(original).parameters)
        if len(inspect.signature(function).parameters) != len(expected):
            raise TypeError(f"{function.__name__} must take ({', '.join(expected)}).")
        for module in edition.games_modules():
            _rebind(module, rule, property(function) if isinstance(rule, property) else function)
        vars(edition.modules[-1])["__replaces_rules__"] = True
        return function

    return replace


def needed_for(game: Game[Any, Any], edition: Edition | None) -> list[str]:
    """The names of the edition's plug-ins that replace a rule, or that add this game."""
    loaded = zip(edition.plugins, map(vars, edition.modules), strict=True) if edition else ()
    return [
        plugin.name
        for plugin, names in loaded
        if "__replaces_rules__" in names or names["GAME"].name == game.name
    ]


def _rebind(owner: ModuleType | type, old: object, new: Any) -> None:
    for name, value in list(vars(owner).items()):
        if value is old:
            setattr(owner, name, new)
        elif isinstance(value, Game):
            changes = {key: new for key, part in vars(value).items() if part is old}
            setattr(owner, name, dataclasses.replace(value, **changes))
        elif isinstance(value, type) and value.__module__ == owner.__name__:
            _rebind(value, old, new)


def read_plugin(file: str | os.PathLike[str]) -> Plugin:
    path = Path(file, "__init__.py") if os.path.isdir(file) else Path(file)  # noqa: PTH112
    if path.suffix != ".py":
        raise InputError(f"{path}: a plug-in is a Python file, ending in .py, or a game's folder.")
    source = read_text(path)
    return Plugin(str(path.resolve()), source)


def _check(plugin: ModuleType) -> None:
    game = vars(plugin).get("GAME")
    if game is None and "__replaces_rules__" not in vars(plugin):
        problem = "does nothing. Mark a function with @replaces, or define GAME."
    elif game is None:
        return
    elif not isinstance(game, Game):
        problem = "GAME must be a plotroom.kernel.game.Game."
    elif not re.fullmatch(r"[a-z0-9]+(_[a-z0-9]+)*", game.name):
        problem = f"its game is named for its folder, {game.name!r}. Use only a-z, 0-9 and _."
    elif not (game.folder / "rules.toml").is_file():
        problem = f"its game has no {game.folder / 'rules.toml'}."
    else:
        return
    raise InputError(f"{plugin.__file__}: {problem}")


@contextlib.contextmanager
def _blaming_plugins(plugins: tuple[Plugin, ...]) -> Iterator[None]:
    try:
        yield
    except PlotroomError:
        raise
    except Exception as error:
        paths = {plugin.path for plugin in plugins}
        places = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename in paths or is_plugin(frame.f_globals.get("__name__", ""))
        ]
        cause = re.sub(rf"{STANDARD}_[0-9a-f]+", STANDARD, str(error))
        if isinstance(error, SyntaxError) and error.filename and (places or plugins):
            places, cause = [(error.filename, error.lineno or 1)], error.msg
        if not places:
            raise
        path, line = places[-1]
        problem = f"{path}, line {line}: {type(error).__name__}: {cause}"
        source = next((plugin.source for plugin in plugins if plugin.path == path), "")
        raise InputError("\n".join([problem, *directions(error, source, line)])) from error
