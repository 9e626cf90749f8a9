"""Run every check and test: `python check.py`. Arguments go to pytest."""

import subprocess
import sys

from launch import ROOT, SCRIPTS, install

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("python", "tests/chromium.py"),
    ("pytest", "-q", "--numprocesses=auto", *sys.argv[1:]),
)


def main() -> None:
    install("checks", "--editable", ".[dev]", "--constraint", "constraints.txt")
    failed = []
    for tool, *arguments in CHECKS:
        print(f"$ {tool}", *arguments, flush=True)
        if subprocess.run([SCRIPTS / tool, *arguments], cwd=ROOT).returncode:
            failed.append(tool)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
