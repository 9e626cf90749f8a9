"""`functools.cache` for functions of a type. Type checkers do not know that types are hashable."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

Answer = TypeVar("Answer")


def per_type(function: Callable[[Any], Answer]) -> Callable[[Any], Answer]:
    return functools.cache(function)
