"""Find a Chromium for the browser tests, or install one: `python tests/chromium.py`."""

import os
import shutil
import subprocess
import sys

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# It is to reach nothing but the table.
FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def on_path() -> str | None:
    """None leaves it to Playwright to use its own download."""
    return next(filter(None, map(shutil.which, NAMES)), None)


def provide() -> bool:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not on_path() and is_root and shutil.which("apt-get"):
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for task in (["update"], ["install", "--yes", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *task], env=quietly, stdout=subprocess.DEVNULL)
    download = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    return bool(on_path()) or subprocess.run(download).returncode == 0


if __name__ == "__main__":
    sys.exit(0 if provide() else "Chromium could not be installed. Put one on PATH.")
