"""Run Plotroom from a clone: `python launch.py odds squadrons/duel`.

The first run installs it in `.venv` beside this file. Nothing else on the machine changes.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)


def install(name: str, *requirements: str) -> None:
    """Install into `.venv`, unless that was already done for these project files."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Plotroom needs Python 3.11 or later: https://www.python.org/downloads/")
    inputs = [(ROOT / file).read_bytes() for file in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(repr((inputs, ROOT)).encode()).hexdigest()
    stamp = VENV / f"{name}.installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. This is done once.", file=sys.stderr)
    for command in (
        [sys.executable, "-m", "venv", str(VENV)],
        [str(SCRIPTS / "python"), "-m", "pip", "install", "--quiet", *requirements],
    ):
        if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
            sys.exit("The installation failed; see the message above.")
    stamp.write_text(wanted)


def main() -> None:
    install("plotroom", "--editable", ".")
    command = [str(SCRIPTS / "plotroom"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is Plotroom's to handle
    sys.exit(subprocess.run(command).returncode)


if __name__ == "__main__":
    main()
