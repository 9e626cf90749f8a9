"""This computer's processor, as LLVM sees it."""

import functools
from typing import Any

ENTRY = "plotroom_entry"
"""The one symbol that a compiled program exports."""


@functools.cache
def llvm() -> Any:
    """llvmlite's binding, imported only when something is to be simulated."""
    import llvmlite.binding as binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    return binding


@functools.cache
def processor() -> tuple[str, str, str]:
    """The target triple, the processor's name and its features."""
    binding = llvm()
    try:
        features = binding.get_host_cpu_features().flatten()
    except RuntimeError:  # documented for hosts whose features LLVM cannot read
        features = ""
    return binding.get_process_triple(), binding.get_host_cpu_name(), features


def target_machine() -> Any:
    """A new target, set up for loading code into this process as Numba's own is."""
    triple, name, features = processor()
    target = llvm().Target.from_triple(triple)
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(
        cpu=name, features=features, opt=3, reloc=relocation, codemodel="jitdefault", jit=True
    )
