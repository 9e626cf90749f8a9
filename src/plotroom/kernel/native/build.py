"""Get a program as machine code: from memory, from the cache, or from the compiler's process."""

import contextlib
import importlib.metadata
import os
import subprocess
import sys
import tempfile
from typing import Self

from plotroom.kernel import cache, editions
from plotroom.kernel.errors import CompileError, InputError
from plotroom.kernel.native.loader import NativeFunction
from plotroom.kernel.native.machine import processor
from plotroom.kernel.native.program import Program
from plotroom.kernel.stopping import GLANCE, obey_stop

PLUGIN_AT_FAULT = 3  # the compiler's exit status

_LOADED: dict[str, NativeFunction] = {}
_KIND = "rules"


def _key(program: Program) -> object:
    tools = [importlib.metadata.version(name) for name in ("numba", "llvmlite")]
    return program.fingerprint, tools, processor()


class Build:
    """A program on its way to being callable. Leaving the `with` block stops the compiler."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._compiler: subprocess.Popen[bytes] | None = None
        if program.fingerprint in _LOADED:
            return
        if object_code := cache.fetch(_KIND, _key(program)):
            _LOADED[program.fingerprint] = NativeFunction(object_code)
        else:
            self._start_compiler()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._compiler:
            self._compiler.kill()
            self._compiler.wait()
            self._output.close()
            self._errors.close()

    @property
    def is_compiling(self) -> bool:
        return self._compiler is not None and self._compiler.poll() is None

    def function(self) -> NativeFunction:
        """Wait for the program."""
        fingerprint = self._program.fingerprint
        if self._compiler and fingerprint not in _LOADED:
            while self.is_compiling:
                obey_stop()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._compiler.wait(GLANCE)
            failed = self._compiler.returncode
            stream = self._errors if failed else self._output
            stream.seek(0)
            product = stream.read()
            if failed:
                error = InputError if failed == PLUGIN_AT_FAULT else CompileError
                raise error(product.decode(errors="replace").strip())
            cache.store(_KIND, _key(self._program), product)
            _LOADED[fingerprint] = NativeFunction(product)
        return _LOADED[fingerprint]

    def _start_compiler(self) -> None:
        # The user's own Numba settings must not change what goes into the cache.
        environment = {key: value for key, value in os.environ.items() if "NUMBA_" not in key}
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)
        environment["NUMBA_OPT"] = "0"  # the compiler optimises once, when it has the whole
        environment["PYTHONIOENCODING"] = "utf-8"
        flags = ["-P", *["-O"] * sys.flags.optimize]
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        with tempfile.TemporaryFile() as order:
            order.write(editions.dumps(self._program))
            order.seek(0)
            self._compiler = subprocess.Popen(
                [sys.executable, *flags, "-m", f"{__package__}.compiler"],
                stdin=order,
                stdout=self._output,
                stderr=self._errors,
                env=environment,
            )
