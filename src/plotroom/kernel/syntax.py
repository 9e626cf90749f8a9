"""Python's parser, for use from any thread."""

import ast
import threading

# Early releases of Python 3.11 and 3.12 raise SystemError if two threads parse at once.
_ONE_AT_A_TIME = threading.Lock()


def parse_module(source: str | bytes) -> ast.Module:
    with _ONE_AT_A_TIME:
        return ast.parse(source)


def parse_expression(source: str) -> ast.expr:
    with _ONE_AT_A_TIME:
        return ast.parse(source, mode="eval").body
