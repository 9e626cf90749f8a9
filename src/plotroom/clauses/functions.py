"""Dice and tables, as a clause's expression has them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from plotroom.clauses.charts import Cells
from plotroom.kernel.clauses.functions import MOST_DICE
from plotroom.kernel.dice import LARGEST_REAL_DIE
from plotroom.kernel.errors import quote, unknown
from plotroom.kernel.expressions.code import Op
from plotroom.kernel.expressions.parser import Term, applied
from plotroom.kernel.house import Function
from plotroom.kernel.schema import Mistake, fold
from plotroom.orders.terms import among


class Usage(NamedTuple):
    function: Function
    form: str
    help: str
    least: int  # arguments


FUNCTIONS = {
    usage.function.key: usage
    for usage in (
        Usage(Function.DICE, "dice(N, SIDES)", "The sum of N dice. 2d6 is dice(2, 6).", 2),
        Usage(
            Function.HITS, "hits(N, NEEDS)", "How many of N six-sided dice show NEEDS or more.", 2
        ),
        Usage(Function.HIGHEST, "highest(N)", "The highest of N six-sided dice.", 1),
        Usage(
            Function.PAIRED,
            "paired(ATTACK, DEFENSE, MODIFIER)",
            "So many six-sided dice on each side, highest against highest: the pairs that the "
            "attack wins. Ties go to the defense. Any MODIFIER is added to each defense die.",
            2,
        ),
        Usage(
            Function.UNSTOPPED,
            "unstopped(ATTACK, DEFENSE, MODIFIER)",
            "The same dice: the attack dice that are left when each defense die has stopped one "
            "that is no higher, at the defender's choice.",
            2,
        ),
        Usage(
            Function.SHOWING,
            "showing(FACE)",
            "How many dice of the clause's last hits, highest or attack show FACE or more.",
            1,
        ),
        Usage(
            Function.BLOCKING,
            "blocking(FACE)",
            "How many of its last defense dice score FACE or more.",
            1,
        ),
    )
}


def dice_function(name: str, arguments: Sequence[Term]) -> Term:
    usage = FUNCTIONS[name]
    if not usage.least <= len(arguments) <= usage.form.count(",") + 1:
        raise Mistake(f"write {usage.form}.")
    count, sides, *_ = (*map(_constant, arguments), 1)
    if count > MOST_DICE:
        raise Mistake(f"a throw may have at most {MOST_DICE:,} dice.")
    if usage.function == Function.DICE and not 1 <= sides <= LARGEST_REAL_DIE:
        raise Mistake(f"a die has 1 to {LARGEST_REAL_DIE:,} sides.")
    return Term(applied(usage.function, arguments))


def _constant(term: Term) -> float:
    """1, if it is not known until the battle."""
    return term.code[0].number if [step.op for step in term.code] == [Op.NUMBER] else 1


def table_cell(tables: Mapping[str, Cells], name: str, indices: Sequence[Term]) -> Term:
    if not (table := tables.get(fold(name))):
        raise Mistake(unknown("table", name, tables))
    if len(indices) != 1 + bool(table.columns):
        form = "[ROW, COLUMN]" if table.columns else "[ROW]"
        raise Mistake(f"{quote(name)} is read as {name}{form}.")
    words = {word: number for number, word in enumerate(table.words)}
    code = applied(Function.CELL, indices, list(tables).index(fold(name)))
    return Term(code, among(words) if words else None)
