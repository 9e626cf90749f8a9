"""Progress, on standard error."""

import math
import shutil
import sys
import time
from typing import TYPE_CHECKING, Self

import typer

from plotroom.kernel.prose import counted

if TYPE_CHECKING:
    from plotroom import Progress

_LONGEST_SILENCE = 30  # seconds


class Ticker:
    """Rewrites one line in a terminal. Elsewhere it adds a line now and then."""

    def __init__(self) -> None:
        self._is_terminal = sys.stderr.isatty()
        self._interval = 0.1 if self._is_terminal else 1.0
        self._last_shown = time.monotonic()
        self._width_shown = 0
        self._has_estimated = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._width_shown:
            self._rewrite("")

    def show(self, progress: "Progress") -> None:
        if progress.is_compiling and not progress.runs:
            typer.echo("Compiling the rules. This is done once, and takes a while.", err=True)
            self._last_shown = math.inf
        elif progress.provisional and not self._has_estimated:
            self._has_estimated = True
            typer.echo(f"First estimate, provisional: {progress.provisional}.", err=True)
        elif progress.is_compiling:
            margin = math.ceil(100 * max(share.margin for share in progress.outcomes.values()))
            typer.echo(f"First estimate (+/-{margin}%) from {_figures(progress)}", err=True)
        elif self._last_shown == math.inf:  # the wait for the compiler does not count
            self._last_shown = time.monotonic()
        elif time.monotonic() - self._last_shown >= self._interval:
            self._last_shown = time.monotonic()
            line = f"{progress.done:4.0%}  {_figures(progress)}"
            if self._is_terminal:
                self._rewrite(line[: shutil.get_terminal_size().columns - 3])
            else:
                typer.echo(line, err=True)
                self._interval = min(1.5 * self._interval, _LONGEST_SILENCE)

    def _rewrite(self, line: str) -> None:
        blank = " " * (self._width_shown + 2)  # and the ^C that a terminal echoes
        typer.echo(f"\r{blank}\r{line}", nl=False, err=True)
        self._width_shown = len(line)


def _figures(progress: "Progress") -> str:
    if early := progress.provisional:
        return f"{progress.stage}. Provisional: {early}"
    shares = ", ".join(f"{name} {share.share:.1%}" for name, share in progress.outcomes.items())
    battles = counted(progress.runs, "battle") if progress.runs else ""
    return ": ".join(filter(None, (battles, progress.stage, shares)))
