"""Load a compiled program and call it."""

import ctypes
import threading
from typing import Any

from plotroom.kernel.errors import RuleFault
from plotroom.kernel.native.image import Image
from plotroom.kernel.native.machine import ENTRY, llvm, target_machine

_SUCCESS = (0, -2)  # Numba's statuses for "returned a value" and "returned None"
_LOADING = threading.Lock()


class NativeFunction:
    """A program's entry point. Calls release the GIL, so threads may share it."""

    def __init__(self, object_code: bytes) -> None:
        with _LOADING:
            binding = llvm()
            # An engine to itself, so that two programs never share code by name.
            self._engine = binding.create_mcjit_compiler(
                binding.parse_assembly(""), target_machine()
            )
            self._engine.add_object_file(binding.ObjectFileRef.from_data(object_code))
            self._engine.finalize_object()
            self._address = self._engine.get_function_address(ENTRY)

    def __call__(self, *arguments: Image[Any] | int) -> None:
        # Numba passes the places of the return value and of an exception first.
        result, exception = ctypes.c_int64(), ctypes.c_int64()
        words = [ctypes.addressof(result), ctypes.addressof(exception)]
        words += [each.address if isinstance(each, Image) else each for each in arguments]
        prototype = ctypes.CFUNCTYPE(ctypes.c_int32, *[ctypes.c_int64] * len(words))
        if prototype(self._address)(*words) not in _SUCCESS:
            raise RuleFault(
                "The compiled rules failed, as on dividing by zero, using an index out of range, "
                "overfilling a roster or making a number of over 18 figures."
            )
