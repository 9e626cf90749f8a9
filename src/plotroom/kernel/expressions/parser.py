"""From an expression as a person writes it to `Code`.

Python's parser finds its shape. First, though, every name is taken out: a name here may have
spaces in it or be one of Python's own words, and its case does not matter.
"""

import ast
import contextlib
import dataclasses
import functools
import itertools
import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.expressions.code import ARGUMENTS, LARGEST, Code, Instruction, Op
from plotroom.kernel.schema import Mistake, fold
from plotroom.kernel.syntax import parse_expression

MOST_TOKENS = 120

_KEYWORD = r"(?:and|or|not|if|else|is)\b"
_TYPESET = "\N{MULTIPLICATION SIGN}\N{DIVISION SIGN}\N{MINUS SIGN}\N{EN DASH}"
_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<dice>[0-9]{{0,9}}d[0-9]{{1,9}}\b(?!\s+(?!{_KEYWORD})\w))
      | (?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+))(?P<percent>\s*%(?!\s*(?!{_KEYWORD})[\w(]))?
      | (?P<sign>is\s+not\b|{_KEYWORD}|//|[<>=!]=|=[<>]|<>|[-+*/%<>=(),.≤≥≠\[\]{_TYPESET}])
      | "(?P<quoted>[^"]*)"
      | (?P<name>[^\W\d]\w*(?:\s+(?!{_KEYWORD})\w+)*)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_SPELLINGS = {"=": "==", "is": "==", "is not": "!=", "<>": "!=", "≠": "!="}
_SPELLINGS |= {"=<": "<=", "≤": "<=", "=>": ">=", "≥": ">="}
_SPELLINGS |= dict(zip(_TYPESET, "*/--", strict=True))
_OPERATIONS: dict[type[ast.AST], Op] = {
    ast.USub: Op.NEGATE,
    ast.Not: Op.NOT,
    ast.And: Op.AND,
    ast.Or: Op.OR,
    ast.Add: Op.ADD,
    ast.Sub: Op.SUBTRACT,
    ast.Mult: Op.MULTIPLY,
    ast.Div: Op.DIVIDE,
    ast.FloorDiv: Op.FLOOR_DIVIDE,
    ast.Mod: Op.REMAINDER,
    ast.Lt: Op.LESS,
    ast.LtE: Op.AT_MOST,
    ast.Gt: Op.MORE,
    ast.GtE: Op.AT_LEAST,
    ast.Eq: Op.EQUAL,
    ast.NotEq: Op.UNEQUAL,
}
_FUNCTIONS = {"min": Op.MIN, "max": Op.MAX, "abs": Op.ABS}
_TRUTHS = {"yes": 1, "true": 1, "no": 0, "false": 0}


class Term(NamedTuple):
    code: Code
    called: Callable[[str], Sequence[int]] | None = None
    """If it is compared with words: the runs of numbers that one stands for, each as its first
    and the one after its last. Raises `Mistake`."""


class Names(Protocol):
    """What an expression may mention. Each method raises `Mistake` for what it does not know."""

    @property
    def functions(self) -> Collection[str]:
        """Those of numbers. With `dice` among them, `2d6` is `dice(2, 6)`."""

    def term(self, path: tuple[str, ...]) -> Term:
        """A name, or names with dots between."""

    def call(self, function: str, path: tuple[str, ...]) -> Term:
        """A function of one name, such as `count(Cruiser)`."""

    def apply(self, function: str, arguments: Sequence[Term]) -> Term:
        """One of its `functions`."""

    def cell(self, table: str, indices: Sequence[Term]) -> Term:
        """`table[row]`, or `table[row, column]`."""


def number(value: float) -> Code:
    return (Instruction(Op.NUMBER, float(value)),)


def applied(source: int, arguments: Sequence[Term], first: int = 0) -> Code:
    """A function of the scope's. Any arguments that it lacks are 0."""
    operands = (step for argument in arguments for step in argument.code)
    blanks = number(0) * (ARGUMENTS - len(arguments))
    return (*operands, *blanks, Instruction(Op.APPLY, source=source, first=first))


def has_functions(code: Code) -> bool:
    return any(step.op == Op.APPLY for step in code)


def parse(text: str, names: Names) -> Code:
    """Raises `Mistake` for anything outside the language."""
    return read_term(text, names).code


def read_term(text: str, names: Names) -> Term:
    return _Parser(text, names).whole


class _Parser:
    def __init__(self, text: str, names: Names) -> None:
        self._names = names
        self._words: list[str] = []
        advice = "Use numbers, names, + - * /, comparisons, and, or, not, min, max and abs."
        if re.search(r"(?i)\bif\b", text):
            advice += " A choice is written: A if CONDITION else B."
        self._refusal = Mistake(f"{quote(text.strip())} cannot be read. {advice}")
        try:
            tree = parse_expression(self._as_python(text.strip()))
        except SyntaxError:
            raise self._refusal from None
        self.whole = self._term(tree)

    def _as_python(self, text: str) -> str:
        tokens: list[str] = []
        place = 0
        while place < len(text):
            if not (token := _TOKEN.match(text, place)):
                raise self._refusal
            if len(tokens) == MOST_TOKENS:
                raise Mistake(f"{quote(text)} has over {MOST_TOKENS} numbers, names and signs.")
            tokens.append(self._spell(token))
            place = token.end()
        return " ".join(tokens)

    def _spell(self, token: re.Match[str]) -> str:
        if token["number"]:
            if (value := float(token["number"])) > LARGEST:
                raise Mistake(f"{quote(token['number'])} is too large a number.")
            return repr(value / 100 if token["percent"] else value)
        if token["sign"]:
            sign = " ".join(token["sign"].lower().split())
            return _SPELLINGS.get(sign, sign)
        is_throw = token["dice"] and "dice" in self._names.functions
        self._words.append(
            "dice" if is_throw else token["dice"] or token["name"] or token["quoted"]
        )
        name = f"_{len(self._words) - 1}"
        if not is_throw:
            return name
        count, _, sides = token["dice"].lower().partition("d")
        return f"{name}({float(count or 1)}, {float(sides)})"

    def _word(self, name: str) -> str:
        return self._words[int(name[1:])]

    def _term(self, node: ast.expr) -> Term:
        match node:
            case ast.Constant(float(value)):
                return Term(number(value))
            case ast.Name(name) if fold(self._word(name)) in _TRUTHS:
                return Term(number(_TRUTHS[fold(self._word(name))]))
            case ast.Name() | ast.Attribute():
                return self._names.term(self._path(node))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self._term(operand)
            case ast.UnaryOp(op, operand):
                return self._apply(_OPERATIONS[type(op)], self._term(operand))
            case ast.BinOp(left, op, right):
                return self._apply(_OPERATIONS[type(op)], self._term(left), self._term(right))
            case ast.BoolOp(op, operands):
                for before, operand in itertools.pairwise(operands):
                    self._require_whole_comparison(before, operand)
                return self._chain(_OPERATIONS[type(op)], list(map(self._term, operands)))
            case ast.Compare(first, ops, others):
                if any(isinstance(n, ast.Call) and self._throws(n) for n in _within(others[:-1])):
                    raise Mistake("dice between two comparisons would be thrown twice. Use `roll`.")
                pairs = zip(ops, [first, *others], others, strict=False)
                return self._chain(Op.AND, [self._comparison(*each) for each in pairs])
            case ast.IfExp(test, body, otherwise):
                either = _only_if(True, self._term(body)), _only_if(False, self._term(otherwise), 1)
                return self._apply(Op.IF, self._term(test), *either)
            case ast.Call(ast.Name(function), arguments, []):
                return self._call(fold(self._word(function)), arguments)
            case ast.Subscript(ast.Name(table), index):
                indices = index.elts if isinstance(index, ast.Tuple) else [index]
                return self._names.cell(self._word(table), list(map(self._term, indices)))
        raise self._refusal

    def _require_whole_comparison(self, before: ast.expr, operand: ast.expr) -> None:
        """`roll == 5 or 6` would always hold."""
        if isinstance(before, ast.Compare) and isinstance(operand, ast.Constant):
            raise Mistake(
                "a number after `and` or `or` is compared with nothing. Write each comparison in "
                "full, as in round == 5 or round == 6."
            )

    def _path(self, node: ast.expr) -> tuple[str, ...]:
        match node:
            case ast.Name(name):
                return (self._word(name),)
            case ast.Attribute(ast.Name(owner), name):
                return self._word(owner), self._word(name)
        raise self._refusal

    def _throws(self, call: ast.Call) -> bool:
        name = call.func
        return isinstance(name, ast.Name) and fold(self._word(name.id)) in self._names.functions

    def _call(self, function: str, arguments: list[ast.expr]) -> Term:
        match _FUNCTIONS.get(function), arguments:
            case Op.ABS, [operand]:
                return self._apply(Op.ABS, self._term(operand))
            case (Op.MIN | Op.MAX) as op, [_, _, *_]:
                return self._chain(op, list(map(self._term, arguments)))
            case None, _ if function in self._names.functions:
                return self._names.apply(function, list(map(self._term, arguments)))
            case None, [ast.Name() | ast.Attribute() as argument]:
                return self._names.call(function, self._path(argument))
            case None, _:
                raise Mistake(unknown("function", function, [*_FUNCTIONS, *self._names.functions]))
        raise self._refusal

    def _comparison(self, op: ast.cmpop, left: ast.expr, right: ast.expr) -> Term:
        """A choice is compared with one of its words: `station == reserve`."""
        subject = self._term(left)
        operation = _OPERATIONS[type(op)]
        if not (subject.called and isinstance(right, ast.Name)):
            return self._apply(operation, subject, self._term(right))
        try:
            numbers = subject.called(self._word(right.id))
        except Mistake as mistake:
            with contextlib.suppress(Mistake):  # as in `winner == side`
                return self._apply(operation, subject, self._term(right))
            raise mistake from None
        ends = [Term(number(end)) for end in numbers]
        if operation not in (Op.EQUAL, Op.UNEQUAL) or numbers[-1] - numbers[0] == 1:
            return self._apply(operation, subject, ends[0])
        runs = [
            self._apply(
                Op.AND, self._apply(Op.AT_LEAST, subject, first), self._apply(Op.LESS, subject, end)
            )
            for first, end in zip(ends[::2], ends[1::2], strict=True)
        ]
        is_among = self._chain(Op.OR, runs)
        return is_among if operation == Op.EQUAL else self._apply(Op.NOT, is_among)

    def _chain(self, op: Op, terms: list[Term]) -> Term:
        def join(left: Term, right: Term) -> Term:
            is_logic = op in (Op.AND, Op.OR)
            return self._apply(op, left, _only_if(op == Op.AND, right) if is_logic else right)

        return functools.reduce(join, terms)

    def _apply(self, op: Op, *operands: Term) -> Term:
        code = (*(step for operand in operands for step in operand.code), Instruction(op))
        if len(code) > 100 * MOST_TOKENS:  # `a < b < c` has `b` twice
            raise Mistake("the expression is too involved. Split it.")
        return Term(_shortened(code))


def _within(nodes: Sequence[ast.expr]) -> Iterator[ast.AST]:
    return (part for node in nodes for part in ast.walk(node))


def _only_if(truth: bool, term: Term, depth: int = 0) -> Term:
    """No dice are thrown, and no table is read, for a part whose value is not needed."""
    if not has_functions(term.code):
        return term
    skip = Instruction(Op.SKIP, source=int(truth), first=len(term.code), second=depth)
    return Term((skip, *term.code))


def _shortened(code: Code) -> Code:
    """One instruction, for a name that is only negated or compared with a number."""
    match code:
        case (Instruction(Op.NAME, sign) as name, Instruction(Op.NEGATE)):
            return (dataclasses.replace(name, number=-sign),)
        case (Instruction(Op.NAME, 1) as name, Instruction(Op.NUMBER, limit), Instruction(op)):
            below, above = math.nextafter(limit, -math.inf), math.nextafter(limit, math.inf)
            ranges = {
                Op.LESS: (-math.inf, below),
                Op.AT_MOST: (-math.inf, limit),
                Op.EQUAL: (limit, limit),
                Op.AT_LEAST: (limit, math.inf),
                Op.MORE: (above, math.inf),
            }
            if op in ranges:
                lowest, highest = ranges[op]
                return (dataclasses.replace(name, op=Op.WITHIN, number=lowest, highest=highest),)
    return code
