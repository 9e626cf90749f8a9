"""The `--plugin` option, which every command takes."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

PluginFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--plugin", metavar="FILE.py", help="Run this Python, to replace a rule or add a game."
    ),
]


def all_with_plugins(commands: typer.Typer) -> typer.Typer:
    for command in commands.registered_commands:
        command.callback = command.callback and with_plugins(command.callback)
    for group in commands.registered_groups:
        if group.typer_instance:
            all_with_plugins(group.typer_instance)
    return commands


def with_plugins(command: Callable[..., object]) -> Callable[..., object]:
    """The same command, which also takes `--plugin` and runs with those plug-ins in use."""

    @functools.wraps(command)
    def run(plugin_files: list[Path] | None = None, **given: Any) -> object:
        from plotroom.kernel.plugins import using

        with using(*plugin_files or ()):
            return command(**given)

    signature = inspect.signature(command, eval_str=True)
    option = inspect.Parameter(
        "plugin_files", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=PluginFiles
    )
    parameters = [*signature.parameters.values(), option]
    vars(run)["__signature__"] = signature.replace(parameters=parameters)
    return run
