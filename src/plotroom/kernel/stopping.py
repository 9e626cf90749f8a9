"""Work that Ctrl-C can stop, even while it is in compiled rules.

Python hears Ctrl-C only in its main thread, and only between two of its own instructions. So the
main thread hands such work to others and waits, and they watch a flag that it sets on leaving.
"""

import concurrent.futures
import contextvars
import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Self, TypeVar

GLANCE = 0.1
"""The longest wait at a stretch, in seconds. On Windows, Ctrl-C cannot break into one."""

Answer = TypeVar("Answer")


class StopFlag:
    """A word of memory, which loops read with `primitives.is_raised` before each step."""

    def __init__(self) -> None:
        self._word = ctypes.c_int64()
        self.address = ctypes.addressof(self._word)

    def set(self) -> None:
        self._word.value = 1

    def obey(self) -> None:
        if self._word.value:
            raise CancelledError


_NEVER = StopFlag()
_FLAG = contextvars.ContextVar("stop flag", default=_NEVER)


def obey_stop() -> None:
    """Give up, if whoever asked for this thread's work no longer wants it."""
    _FLAG.get().obey()


def run_loop(loop: Callable[..., None], *arguments: object) -> None:
    """Call a loop whose last argument is the address of a flag. It finishes, or raises."""
    flag = _FLAG.get()
    loop(*arguments, flag.address)
    flag.obey()


class StoppablePool:
    """Threads whose work stops when the `with` block is left. One within another stops with it."""

    def __init__(self, size: int) -> None:
        self._pool = ThreadPoolExecutor(size)
        self._is_outermost = _FLAG.get() is _NEVER
        self._flag = StopFlag() if self._is_outermost else _FLAG.get()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._is_outermost:
            self._flag.set()
        self._pool.shutdown(wait=False, cancel_futures=True)

    def submit(self, work: Callable[[], Answer]) -> Future[Answer]:
        context = contextvars.copy_context()
        context.run(_FLAG.set, self._flag)
        return self._pool.submit(context.run, work)


def wait_for(future: Future[Answer]) -> Answer:
    while not future.done():
        concurrent.futures.wait([future], GLANCE)
    return future.result()


def stoppably(work: Callable[[], Answer]) -> Answer:
    """Do some work and wait for it. Only the main thread has to hand it to another."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    with StoppablePool(1) as pool:
        return wait_for(pool.submit(work))
