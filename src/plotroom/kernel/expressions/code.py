"""An expression as data, and the one evaluator that plays it, plain or compiled.

Every value is a float. What is not known, or has no value, is `UNKNOWN`, and so is all that
follows from it.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from plotroom.kernel.schema import Choice

UNKNOWN = math.nan
LARGEST = 1e15  # a float holds every whole number up to here

ARGUMENTS = 3

Scope = TypeVar("Scope")


class Op(Choice):
    NUMBER = 0
    NAME = 1  # times `number`
    WITHIN = 2  # whether a name is from `number` to `highest`: most conditions, in one step
    NEGATE = 3
    NOT = 4
    ABS = 5
    IF = 6
    AND = 7
    OR = 8
    ADD = 9
    SUBTRACT = 10
    MULTIPLY = 11
    DIVIDE = 12
    FLOOR_DIVIDE = 13
    REMAINDER = 14
    MIN = 15
    MAX = 16
    LESS = 17
    AT_MOST = 18
    MORE = 19
    AT_LEAST = 20
    EQUAL = 21
    UNEQUAL = 22
    APPLY = 23  # a function of the scope's, such as a throw of dice, to `ARGUMENTS` operands
    SKIP = 24  # the next `first`, unless the truth of the value `second` from the top is `source`


@dataclass(frozen=True, slots=True)
class Instruction:
    op: Op
    number: float = 0.0

    # A name's, which mean what its scope says.
    source: int = 0
    first: int = 0
    second: int = 0

    highest: float = 0.0


Code = tuple[Instruction, ...]
"""Each operation comes after its operands."""


def evaluate(
    code: Code,
    stack: list[float],
    look_up: Callable[[Scope, Instruction], float],
    apply: Callable[[Scope, Instruction, float, float, float], float],
    scope: Scope,
) -> float:
    """`stack` is working space, as long as the code."""
    top, skipping = -1, 0
    for instruction in code:
        op = instruction.op
        if skipping:
            skipping -= 1
        elif op <= Op.WITHIN:
            top += 1
            name = 1.0 if op == Op.NUMBER else look_up(scope, instruction)
            stack[top] = operand(instruction, name)
        elif op < Op.IF:
            stack[top] = _of_one(op, stack[top])
        elif op == Op.IF:
            top -= 2
            test = stack[top]
            stack[top] = test if math.isnan(test) else stack[top + (1 if test else 2)]
        elif op < Op.APPLY:
            top -= 1
            stack[top] = _of_two(op, stack[top], stack[top + 1])
        elif op == Op.APPLY:
            top -= 2
            stack[top] = apply(scope, instruction, stack[top], stack[top + 1], stack[top + 2])
        elif not _is_so(stack[top - instruction.second], instruction.source > 0):
            top += 1
            stack[top], skipping = UNKNOWN, instruction.first
    return stack[0]


def no_functions(scope: Scope, function: Instruction, a: float, b: float, c: float) -> float:
    """The `apply` of a scope that has none."""
    return UNKNOWN


def _is_so(value: float, truth: bool) -> bool:
    return is_true(value) if truth else value == 0


def operand(instruction: Instruction, name: float) -> float:
    """What an instruction that takes nothing from the stack gives, from the value of its name."""
    if instruction.op != Op.WITHIN or math.isnan(name):
        return instruction.number * name
    return float(instruction.number <= name <= instruction.highest)


def is_true(value: float) -> bool:
    return value > 0 or value < 0


def _of_one(op: Op, value: float) -> float:
    if op == Op.NOT:
        return value if math.isnan(value) else float(value == 0)
    return -value if op == Op.NEGATE else abs(value)


def _of_two(op: Op, left: float, right: float) -> float:
    if op == Op.AND and (left == 0 or right == 0):
        return 0.0
    if op == Op.OR and (is_true(left) or is_true(right)):
        return 1.0
    if math.isnan(left) or math.isnan(right):
        return UNKNOWN
    if op >= Op.LESS:
        return float(_compare(op, left, right))
    if op <= Op.OR:
        return float(op == Op.AND)
    value = _calculate(op, left, right)
    return value if abs(value) <= LARGEST else UNKNOWN


def _compare(op: Op, left: float, right: float) -> bool:
    if left == right:
        return op == Op.AT_MOST or op == Op.AT_LEAST or op == Op.EQUAL
    if left < right:
        return op == Op.LESS or op == Op.AT_MOST or op == Op.UNEQUAL
    return op == Op.MORE or op == Op.AT_LEAST or op == Op.UNEQUAL


def _calculate(op: Op, left: float, right: float) -> float:
    if op == Op.ADD:
        return left + right
    if op == Op.SUBTRACT:
        return left - right
    if op == Op.MULTIPLY:
        return left * right
    if op == Op.MIN or op == Op.MAX:
        return left if (left < right) == (op == Op.MIN) else right
    if right == 0 or abs(left) > LARGEST * abs(right):
        return UNKNOWN
    if op == Op.DIVIDE:
        return left / right
    whole = float(math.floor(left / right))
    return whole if op == Op.FLOOR_DIVIDE else left - whole * right
