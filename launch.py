"""Run Plotroom from this folder: `python launch.py odds squadrons/duel`.

The first run installs it in `.venv` beside this file, and any run mends that if it is broken.
`python launch.py --python ARGUMENTS` runs that environment's Python instead.
"""

from __future__ import annotations  # so that an old Python gets as far as saying that it is old

import contextlib
import hashlib
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECORD = VENV / "plotroom.json"
LOCK = ROOT / ".venv.lock"

OLDEST_PYTHON = (3, 11)
COMPILER = ("llvmlite", "numba")
LONGEST_INSTALLATION = 3600  # seconds


def environment() -> dict[str, str]:
    """The source is named outright, since Python skips a `.pth` file that iCloud has hidden."""
    paths = filter(None, (str(ROOT / "src"), os.environ.get("PYTHONPATH")))
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


def install(extra: str = "") -> None:
    """See that `.venv` works, and holds Plotroom and any extra as these project files have them."""
    inputs = [(ROOT / file).read_text("utf-8") for file in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(repr(inputs).encode()).hexdigest()
    if _installed().get(extra) == wanted:
        return
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Plotroom needs Python 3.11 or later: https://www.python.org/downloads/")
    _say(f"Installing into {VENV}. This is done once, needs the internet, and takes a few minutes.")
    try:
        # A second double click waits here. SQLite's lock suits any system, and ends with us.
        with contextlib.closing(sqlite3.connect(LOCK, LONGEST_INSTALLATION)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if _installed().get(extra) != wanted:
                _install(extra, wanted)
    except sqlite3.OperationalError as error:
        sys.exit(f"Cannot install in {ROOT}: {error}. Copy it to a folder of your own.")


def _install(extra: str, wanted: str) -> None:
    if not (installed := _installed()):
        base = getattr(sys, "_base_executable", sys.executable)  # not the one that is to be cleared
        _require(_run(base, "-m", "venv", "--clear", VENV))
    _install_requirements(extra)
    _require(_pip("--no-deps", "--editable", "."))
    for link in _site_packages().glob("*plotroom*.pth"):
        # Python 3.11 on Windows misreads any accent in it, and so it must not name this folder.
        link.write_text(os.path.relpath(ROOT / "src", link.parent), "ascii")
    packages = [each for each in _site_packages().iterdir() if "-" not in each.name]
    record = {
        "python": _python(),
        "parts": [str(each.relative_to(VENV)) for each in packages if each.name != "__pycache__"],
        "installed": {**installed, "": wanted, extra: wanted},
    }
    RECORD.write_text(json.dumps(record), "ascii")


def _installed() -> dict[str, str]:
    """The project files' digest, by extra. It is empty if `.venv` has lost its Python or a part."""
    try:
        record = json.loads(RECORD.read_text("ascii"))
        is_whole = all((VENV / part).exists() for part in record["parts"])
        return record["installed"] if is_whole and record["python"] == _python() else {}
    except (OSError, ValueError, KeyError):
        return {}


def _python() -> str:
    """The Python on which `.venv` rests. An upgrade may have replaced it, or taken it away."""
    settings = (VENV / "pyvenv.cfg").read_text("utf-8").splitlines()
    base = Path(dict(line.partition(" = ")[::2] for line in settings)["executable"])
    PYTHON.stat()
    return str((base if os.name == "nt" else PYTHON).resolve(strict=True))


def _install_requirements(extra: str) -> None:
    """The tested versions, if this computer has them. Failing that others, or no compiler."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    everything = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    essentials = [each for each in everything if not each.startswith(COMPILER)]
    for requirements in (everything, essentials):
        for pins in (["--constraint", "constraints.txt"], []):
            done = _pip("--only-binary=:all:", *pins, *requirements)
            # To pip, a package that it could not reach does not exist. Do not settle for less.
            if done.returncode and "Retrying (" in done.stdout:
                sys.exit(f"{done.stdout}\nCheck the internet connection, and start again.")
            if not re.search("No matching distribution|ResolutionImpossible", done.stdout):
                _require(done)
                if not pins:
                    _say("Not every tested version exists for this computer, so others are used.")
                return
    _require(done)


def _site_packages() -> Path:
    return next(VENV.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"))


def _pip(*arguments: str) -> subprocess.CompletedProcess[str]:
    return _run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments)


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, **output)


def _require(done: subprocess.CompletedProcess[str]) -> None:
    if done.returncode:
        sys.exit(f"{done.stdout}\nThe installation failed, as above. The next start tries again.")


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def main() -> None:
    install()
    is_python = sys.argv[1:2] == ["--python"]
    arguments = sys.argv[2:] if is_python else ["-P", "-m", "plotroom", *sys.argv[1:]]
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execve(PYTHON, command, environment())
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is Plotroom's to handle
    sys.exit(subprocess.run(command, env=environment()).returncode)


if __name__ == "__main__":
    main()
