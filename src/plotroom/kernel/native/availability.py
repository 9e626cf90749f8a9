"""Whether this computer has the compiler. Without it, everything runs on the plain engine."""

import functools
import importlib.util
import logging
import os

from plotroom.kernel.native.machine import llvm

NO_COMPILER = (
    "Numba, the compiler, is not available on this computer, so Plotroom uses its plain engine. "
    "Everything works, but it plays far fewer battles: odds are rougher, and the computer weaker."
)


def can_compile() -> bool:
    """The first no comes with a warning, unless the user has chosen the plain engine."""
    if os.environ.get("PLOTROOM_ENGINE", "").lower() == "plain":
        return False
    if not _is_installed():
        logging.getLogger("plotroom").warning(NO_COMPILER)
        os.environ["PLOTROOM_ENGINE"] = "plain"  # so that no child process says it again
    return _is_installed()


@functools.cache
def _is_installed() -> bool:
    try:
        llvm()
        return importlib.util.find_spec("numba") is not None
    except (ImportError, OSError):  # the latter if the system lacks a library that it needs
        return False
