"""The compiler bridge: run plain Python rules as machine code.

Numba runs in a process of its own and only on a cold cache. Its product is an object file, which
llvmlite loads and which is called, free of the GIL, on records laid out as `Image`s.
"""

from plotroom.kernel.native.availability import can_compile
from plotroom.kernel.native.build import Build
from plotroom.kernel.native.image import Image
from plotroom.kernel.native.loader import NativeFunction
from plotroom.kernel.native.program import Checks, Program

__all__ = ["Build", "Checks", "Image", "NativeFunction", "Program", "can_compile"]
