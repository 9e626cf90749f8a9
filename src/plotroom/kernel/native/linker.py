"""Collect each function's code as Numba writes it, and join them once.

Left to itself, Numba joins every function to all that it calls and makes machine code of the
result, so a rule ten calls deep is compiled ten times. None of that code would ever run here.
"""

from typing import Any

from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target

from plotroom.kernel.native.machine import llvm


class Part(JITCodeLibrary):
    """One function's code, and the parts that it calls."""

    def __init__(self, codegen: Any, name: str) -> None:
        super().__init__(codegen, name)
        self.sources: list[Any] = []
        self.callees: list[Part] = []

    def add_ir_module(self, source: Any) -> None:
        self.sources.append(source)

    def add_linking_library(self, callee: Any) -> None:
        if isinstance(callee, Part):  # and not Numba's runtime, which rules may not need
            self.callees.append(callee)

    def finalize(self) -> None:
        pass

    def get_pointer_to_function(self, name: str) -> int:
        return 0


def collect_parts() -> None:
    """From now on, each function that Numba compiles is a `Part`, and cannot be called."""
    cpu_target.target_context.refresh()  # Numba's own runtime has to be real
    codegen = cpu_target.target_context.codegen()
    codegen._library_class = Part
    codegen.set_env = lambda name, environment: None


def link(entry: Part) -> Any:
    """One LLVM module with all that the entry calls."""
    parts = [entry]
    for part in parts:
        parts += (callee for callee in dict.fromkeys(part.callees) if callee not in parts)
    sources = (cgutils.normalize_ir_text(str(each)) for part in parts for each in part.sources)
    return _join(list(map(llvm().parse_assembly, sources)))


def _join(modules: list[Any]) -> Any:
    """By halves, since joining one module to another costs the size of both."""
    if len(modules) == 1:
        return modules[0]
    whole = _join(modules[::2])
    whole.link_in(_join(modules[1::2]))
    return whole
