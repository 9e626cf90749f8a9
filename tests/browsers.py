"""The browsers of the tests: Chromium, and Safari's engine as Debian builds it.

`python tests/browsers.py` installs what it can.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")

# It is to reach nothing but the table.
CHROMIUM_FLAGS = ("--disable-background-networking", "--disable-component-update", "--disable-quic")

WEBKIT_PACKAGES = ("webkit2gtk-driver", "xvfb", "fonts-dejavu-core")
ZOOM = 1.25  # since its window cannot be as narrow as a phone
PAINTING_SECONDS = 1
NO_WEBKIT = (
    "WebKit is not installed, so its tests are skipped. They need Debian or Ubuntu, and: "
    f"sudo apt-get install {' '.join(WEBKIT_PACKAGES)}"
)


def chromium() -> str | None:
    """None leaves it to Playwright to use its own download."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def webkit() -> str | None:
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        return None
    return next(map(str, Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")), None)


@contextlib.contextmanager
def open_webkit(width: int, height: int):
    """On a screen of its own, since it has no headless mode. Playwright cannot drive it.

    It is sized once: with no window manager, a later change of size may never be answered.
    Yields its driver, and a function that photographs the page: the driver's own often hangs.
    """
    from PIL import ImageGrab
    from selenium import webdriver
    from selenium.webdriver.webkitgtk.service import Service

    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1500x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            settings = os.environ | {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "GDK_BACKEND": "x11",
                "GDK_DPI_SCALE": str(ZOOM),
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # slow, without a graphics card
            }
            options = webdriver.WebKitGTKOptions()
            options.binary_location = webkit()
            options.add_argument("--automation")
            service = Service(shutil.which("WebKitWebDriver"), env=settings)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.command_executor.client_config.timeout = 120
                right, bottom = round(width * ZOOM), round(height * ZOOM)
                driver.set_window_size(right, bottom)

                def photograph(file: Path) -> None:
                    time.sleep(PAINTING_SECONDS)
                    top = bottom - round(driver.execute_script("return innerHeight") * ZOOM)
                    ImageGrab.grab((0, top, right, bottom), xdisplay=settings["DISPLAY"]).save(file)

                yield driver, photograph
        finally:
            server.terminate()


def apt_get(*packages: str) -> None:
    """Only where that needs no password."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for task in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.run(["apt-get", "-qq", *task], env=quietly, stdout=subprocess.DEVNULL)


def main() -> None:
    if not webkit():
        apt_get(*WEBKIT_PACKAGES)
    if not webkit():
        print(NO_WEBKIT)
    if not chromium():
        apt_get("chromium")
    download = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    if not chromium() and subprocess.run(download).returncode:
        sys.exit("Chromium could not be installed. Put one on PATH.")


if __name__ == "__main__":
    main()
