"""Run every check and test: `python check.py`. Arguments go to pytest."""

import subprocess
import sys

from launch import PYTHON, ROOT, environment, install

CHECKS = {
    "ruff check": ("-m", "ruff", "check"),
    "ruff format": ("-m", "ruff", "format", "--check"),
    "mypy": ("-m", "mypy"),
    "lint-imports": ("-c", "from importlinter import cli; cli.lint_imports_command()"),
    "bytecode": ("-m", "compileall", "-q", "-j0", "src"),  # once, not in each test's process
    "browsers": ("tests/browsers.py",),
    "pytest": ("-m", "pytest", "-q", "-rfEs", "--numprocesses=auto", *sys.argv[1:]),
}


def main() -> None:
    install("dev")
    failed = []
    for name, arguments in CHECKS.items():
        print(f"== {name}", flush=True)
        if subprocess.run([PYTHON, *arguments], cwd=ROOT, env=environment()).returncode:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
