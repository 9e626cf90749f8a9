"""The pieces from which orders and clauses make their names."""

from collections.abc import Callable, Mapping
from typing import Any

from plotroom.kernel.cast import Cast
from plotroom.kernel.errors import unknown
from plotroom.kernel.expressions.code import Instruction, Op
from plotroom.kernel.expressions.parser import Term
from plotroom.kernel.orders.records import Spans
from plotroom.kernel.schema import Choice, Mistake, fold
from plotroom.kernel.vocabulary import Refers


def name_in(source: int, first: int = 0, second: int = 0) -> Instruction:
    return Instruction(Op.NAME, 1.0, int(source), int(first), int(second))


def summed(source: int, spans: Spans) -> Term:
    """The sum of a name over each run of units."""
    first, *others = (name_in(source, *span) for span in zip(spans[::2], spans[1::2], strict=True))
    return Term((first, *(step for each in others for step in (each, Instruction(Op.ADD)))))


def words_of(kind: Any, cast: Cast) -> dict[str, int]:
    """Those that stand for the values of a `Choice`, or for a cast's sides, places or parts."""
    if isinstance(kind, type) and issubclass(kind, Choice):
        return {member.key: int(member) for member in kind}
    names = {Refers.SIDE: cast.sides, Refers.PLACE: cast.places, Refers.PART: cast.parts}
    return {name: number for number, name in enumerate(names.get(kind, ()))}


def words_for(kind: Any, cast: Cast) -> Callable[[str], Spans] | None:
    return among(words) if (words := words_of(kind, cast)) else None


def among(words: Mapping[str, int]) -> Callable[[str], Spans]:
    def called(word: str) -> Spans:
        for each, number in words.items():
            if fold(each) == fold(word):
                return number, number + 1
        raise Mistake(unknown("choice", word, words))

    return called
