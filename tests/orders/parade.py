"""Blue's answers in the game of `drill`."""

from pathlib import Path

import plotroom
from plotroom.kernel.vocabulary.subjects import question_of
from plotroom.testing import Rigged


def drill(*orders):
    sides = [{"name": "Blue", "orders": list(orders)}, {"name": "Red"}]
    with plotroom.using(Path(__file__).with_name("drill")):
        return plotroom.load({"game": "drill", "side": sides})


def answers(question, *orders, rounds=1):
    """In the last round: those of Scout 1, Scout 2, Heavy Cruiser, and Hit and Run."""
    table = Rigged(drill(*orders)).step(rounds)
    asked = [each for each in table.decisions if question_of(each.subject).name == question]
    last = asked[-len(asked) // rounds :]
    return [table.game.word_option(each.subject, each.doctrine, table.cast).value for each in last]


def obeying(who_and_condition, rounds=1):
    """The places in that list of the ships that an order reaches."""
    stances = answers("stance", f"{who_and_condition}: stance fall back", rounds=rounds)
    return [place for place, stance in enumerate(stances) if stance == "fall_back"]
