"""The language of conditions and amounts means what Python would, and holds nothing else."""

import contextlib
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plotroom.kernel.expressions.code import (
    LARGEST,
    UNKNOWN,
    Instruction,
    Op,
    evaluate,
    no_functions,
)
from plotroom.kernel.expressions.parser import MOST_TOKENS, Term, parse
from plotroom.kernel.schema import Mistake, fold

NAMES = ("a", "b", "c", "hits_left", "class", "fog")


class Names:
    functions = ()

    def term(self, path):
        if fold(".".join(path)) not in NAMES:
            raise Mistake("unknown name")
        return Term((Instruction(Op.NAME, 1.0, first=NAMES.index(fold(path[0]))),))

    def call(self, function, argument):
        raise Mistake("unknown function")

    cell = call


def value_of(text, a=2, b=3, c=0):
    code, values = parse(text, Names()), (a, b, c, 7, 8, UNKNOWN)
    return evaluate(
        code, [0.0] * len(code), lambda scope, name: float(scope[name.first]), no_functions, values
    )


def joined(form, *parts):
    return st.tuples(*parts).map(lambda each: form.format(*each))


def signs(text):
    return st.sampled_from(text.split())


def arithmetic(inner):
    return st.one_of(
        joined("{} {} {}", inner, signs("+ - *"), inner),
        joined("{} {} ({})", inner, signs("/ // %"), inner),
        joined("{}({})", st.sampled_from(["", "-", "+", "abs"]), inner),
        joined("{}({}, {})", signs("min max"), inner, inner),
    )


def logic(inner):
    return joined("{} {} {}", inner, signs("and or"), inner) | joined("not ({})", inner)


COMPARING = signs("< <= == != >= >")
SUMS = st.recursive(signs("a b c 0 1 2 7 0.5 12"), arithmetic, max_leaves=5)
COMPARISONS = joined("{} {} {}", SUMS, COMPARING, SUMS) | joined(
    "{} {} {} {} {}", signs("a 1"), COMPARING, SUMS, COMPARING, signs("b 2")
)
CONDITIONS = st.recursive(COMPARISONS, logic, max_leaves=3)
EXPRESSIONS = SUMS | CONDITIONS | joined("{} if {} else {}", SUMS, COMPARISONS, SUMS)
SMALL = st.integers(-9, 9)


@settings(max_examples=400)
@given(EXPRESSIONS, SMALL, SMALL, SMALL)
def test_it_agrees_with_python(text, a, b, c):
    try:
        expected = eval(text, {"a": a, "b": b, "c": c})
    except ZeroDivisionError:
        value_of(text, a, b, c)  # which must not raise
    else:
        assert value_of(text, a, b, c) == pytest.approx(float(expected))


@given(COMPARING, SMALL, SMALL)
def test_a_name_compared_with_a_number_is_exact_at_the_boundary(sign, a, limit):
    assert value_of(f"a {sign} {limit}", a) == eval(f"{a} {sign} {limit}")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Hits Left - 1", 6),
        ('"hits-left" * 2', 14),
        ("class", 8),
        ("a = 2 AND b <> 2", 1),
        ("a is not 2", 0),
        ("a ≤ 2 and b ≥ 3 and c ≠ 1 and a =< 2 and b => 3", 1),
        ("50% * hits_left", 3.5),
        ("hits_left % 4", 3),
        ("a > 50% and b", 1),
        ("007 + .5", 7.5),
        ("yes + true + no", 2),
        ("a and b", 1),
        ("max(a, b, hits_left)", 7),
    ],
)
def test_it_reads_what_people_type(text, value):
    assert value_of(text) == value


@pytest.mark.parametrize(
    "text",
    [
        *("a / c", "a // c", "a % c", f"{LARGEST:.0f} * a", "1 / 0.0000000000000001"),
        *("fog + 1", "-fog", "not fog", "fog > 1", "fog != fog", "min(fog, 1)", "0 * fog"),
        *("1 if fog else 1", "fog and 1", "fog or 0"),
    ],
)
def test_what_has_no_value_is_unknown_and_so_is_what_follows(text):
    assert math.isnan(value_of(text))


@pytest.mark.parametrize(
    ("text", "value"), [("fog and 0", 0), ("fog or a", 1), ("a if b else fog", 2)]
)
def test_the_unknown_does_not_spoil_what_it_cannot_change(text, value):
    assert value_of(text) == value


@pytest.mark.parametrize(
    "text",
    [
        *("", "a +", "(a", "()", "a, b", "1 2", "a ** b", "a << 1", "a & b", "~a", "a @ b", "..."),
        *("a[0]", "[a]", "{a}", "'a'", "a; b", "a := 1", "lambda: 1", "a if b", "a in b", "1e9"),
        *("0x10", "1j", "1_000", "None", "a.b.c", "(1).real", "a.__class__", "a # b", "a\x00"),
        *("min(a)", "abs(a, b)", "abs()", "max(*a)", "min(a, key=b)", "a(b)(c)", "open(a)"),
        *('__import__("os")', "(a for a in b)", "\u0663 + 1"),
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(Mistake):
        parse(text, Names())


@settings(max_examples=300)
@given(st.text() | st.lists(signs('a b 1 . , ( ) + - * % = < " min not if else is')).map(" ".join))
def test_any_text_is_either_read_or_refused(text):
    with contextlib.suppress(Mistake):
        assert isinstance(value_of(text), float)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("a" + " + a" * (MOST_TOKENS // 2), f"over {MOST_TOKENS}"),
        ("(" * 100_000, f"over {MOST_TOKENS}"),
        ("9" * 400, "too large"),
        ("a < (" * 19 + "b" + ") < c" * 19, "too involved"),
    ],
    ids=["long", "deep", "huge", "doubling"],
)
def test_input_past_a_limit_is_refused(text, complaint):
    with pytest.raises(Mistake, match=complaint):
        parse(text, Names())


def test_the_longest_and_the_deepest_that_are_allowed_are_read():
    half = MOST_TOKENS // 2 - 1
    assert value_of("a" + " + a" * half) == 2 * (half + 1)
    assert value_of("(" * half + "a" + ")" * half) == 2
    assert value_of("-" * (MOST_TOKENS - 1) + "a") == -2
