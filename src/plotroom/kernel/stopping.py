"""Stop compiled rules from another thread. They cannot be interrupted, so they watch a flag."""

import ctypes


class StopFlag:
    """A word of memory, which loops read with `primitives.is_raised` before each step."""

    def __init__(self) -> None:
        self._word = ctypes.c_int64()

    @property
    def address(self) -> int:
        return ctypes.addressof(self._word)

    @property
    def is_set(self) -> bool:
        return bool(self._word.value)

    def set(self) -> None:
        self._word.value = 1
