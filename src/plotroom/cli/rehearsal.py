"""Practice before a single battle, as the terminal shows it."""

import shutil
import sys
import time
from typing import TYPE_CHECKING, Annotated, Self

import typer

if TYPE_CHECKING:
    from plotroom import PracticeProgress

PracticeBudget = Annotated[
    str | None,
    typer.Option(
        metavar="BUDGET",
        help="How long the computer practises: battles, a multiple of the lab's usual such as 2x, "
        "or 0 for not at all.",
    ),
]

_QUIET_SECONDS = 0.5  # in which practice that has been done before is found


class PracticeLine:
    """On standard error. It rewrites one line in a terminal, and elsewhere says once what goes on.

    If practice `may_be_cut`, Ctrl-C goes on with what has been found.
    """

    def __init__(self, may_be_cut: bool = False) -> None:
        self._advice = " Ctrl-C goes on with what it has found." * may_be_cut
        self._is_terminal = sys.stderr.isatty()
        self._first_called: float | None = None
        self._said: set[str] = set()
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._width:
            self._rewrite("")

    def __call__(self, progress: "PracticeProgress") -> None:
        self._first_called = self._first_called or time.monotonic()
        if time.monotonic() - self._first_called < _QUIET_SECONDS:
            return
        self._say_once(f"The computer is practising this scenario.{self._advice}")
        if progress.is_compiling:
            self._say_once("Compiling the rules. This is done once, and takes a while.")
        elif self._is_terminal and progress.battles:
            self._rewrite(f"{progress.done:4.0%}  {progress.battles:,} battles")

    def _say_once(self, words: str) -> None:
        if words not in self._said:
            self._said.add(words)
            typer.echo(words, err=True)

    def _rewrite(self, line: str) -> None:
        blank = " " * (self._width + 2)  # and the ^C that a terminal echoes
        line = line[: shutil.get_terminal_size().columns - 3]
        typer.echo(f"\r{blank}\r{line}", nl=False, err=True)
        self._width = len(line)
