"""What Tab offers. It lists folders and imports no game, so that it answers at once."""

import glob
import sys
from collections.abc import Iterable
from pathlib import Path

from plotroom.kernel.errors import InputError

_GAMES = Path(__file__).parents[1] / "games"


def refuse_to_install_on_windows(arguments: list[str]) -> None:
    """Typer would set PowerShell's execution policy to `Unrestricted`, and not say so."""
    if sys.platform == "win32" and "--install-completion" in arguments:
        raise InputError(
            "On Windows that would let PowerShell run any script, so nothing was changed. "
            "Type this in PowerShell, or add it to your profile:\n"
            "  plotroom --show-completion | Out-String | Invoke-Expression"
        )


def games() -> list[str]:
    return sorted(path.parent.name for path in _GAMES.glob("*/rules.toml"))


def scenarios(incomplete: str) -> list[str]:
    return _with_files(_shelf("scenarios"), incomplete)


def games_and_scenarios(incomplete: str) -> list[str]:
    return _with_files([*games(), *_shelf("scenarios")], incomplete)


def presets(incomplete: str) -> list[str]:
    return _with_files(_shelf("presets"), incomplete)


def scripts(incomplete: str) -> list[str]:
    return _with_files(_shelf("scripts"), incomplete)


def _shelf(name: str) -> list[str]:
    return sorted(f"{path.parts[-3]}/{path.stem}" for path in _GAMES.glob(f"*/{name}/*.*"))


def _with_files(bundled: Iterable[str], incomplete: str) -> list[str]:
    """Given nothing, a shell completes files by itself, and does that better."""
    names = [name for name in bundled if name.startswith(incomplete)]
    return [*names, *sorted(glob.glob(f"{glob.escape(incomplete)}*"))] if names else []  # noqa: PTH207
