"""Tools for testing rules."""

import json
import os
import subprocess
import sys

import plotroom
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE
from plotroom.referee.base_table import BaseTable, Rolled
from plotroom.referee.log import LogWriter


class Rigged(BaseTable):
    """A battle played with given dice and choices.

    `dice` holds one entry per throw: a list of faces, or a total. `choices` maps a question, such
    as `WhichTarget(0, 4)`, to its answer; doctrine answers the rest. Give a list of pairs where
    two kinds of question hold the same numbers, since a dict would take them for one.
    """

    def __init__(self, scenario, dice=(), choices=None):
        super().__init__()
        self.scenario = plotroom.load(scenario)
        self.battle, self.cast = self.scenario.set_up()
        self.writer = LogWriter(self.scenario.game, self.cast, self.battle.clock)
        self.dice = list(dice)
        self.choices = choices or {}
        self.log, self.events, self.throws, self.decisions = [], [], [], []

    def step(self, count=1):
        for _ in range(count):
            assert not self.battle.clock.is_over
            self.writer.begin_phase()
            self.scenario.game.step(self, self.battle)
            broken = [
                claim for holds, claim in self.scenario.game.invariants(self.battle) if not holds
            ]
            assert not broken
        return self

    def play_out(self):
        while not self.battle.clock.is_over:
            self.step()
        return self

    def up_to(self, phase):
        while self.battle.clock.phase != phase:
            self.step()
        return self

    def through(self, phase):
        return self.up_to(phase).step()

    def view(self, viewer=REFEREE):
        return self.scenario.game.view(self.battle, self.cast, viewer)

    def thrown(self, kind):
        return [throw for throw in self.throws if type(throw.subject) is kind]

    def asked(self, kind):
        return [d.subject for d in self.decisions if type(d.subject) is kind]

    def told(self, kind):
        return [event for event in self.events if type(event) is kind]

    def options(self, question):
        """The options that were last offered for a question."""
        return [list(d.options) for d in self.decisions if same(d.subject, question)][-1]

    def by_value(self, decision):
        """A decision's options, by what a person types."""
        word = self.scenario.game.word_option
        return {word(decision.subject, o, self.cast).value: o for o in decision.options}

    def next_dice(self, throw):
        assert self.dice, f"no dice left for {throw}"
        return self.dice.pop(0)

    def answer(self, decision):
        pairs = self.choices.items() if isinstance(self.choices, dict) else self.choices
        given = (answer for asked, answer in pairs if same(asked, decision.subject))
        return next(given, decision.doctrine)

    def throw(self, throw):
        dice = self.next_dice(throw)
        if isinstance(dice, int):
            assert throw.dice <= dice <= throw.dice * throw.sides, throw
            fall = Rolled((), dice)
        else:
            assert len(dice) == throw.dice, throw
            fall = Rolled(tuple(dice), sum(dice))
        self.throws.append(throw)
        self.log.append(self.writer.throw(throw, fall))
        return fall

    def asking(self, side, question=()):
        return True

    def decide(self, decision):
        self.decisions.append(decision)
        answer = self.answer(decision)
        assert decision.doctrine in decision.options, f"doctrine's pick is not offered: {decision}"
        assert answer in decision.options, decision
        return answer

    def confirm(self, result):
        assert 0 <= result.value <= result.most, result
        self.log.append(self.writer.result(result))
        return result.value

    def tell(self, event, to=EVERYONE):
        self.events.append(event)
        self.log.append(self.writer.event(event, to))


def blue_and_red(blue, red, extras=((), ()), **shared):
    """A scenario's two sides, from their units."""
    return [
        {"name": name, "unit": list(units)} | shared | dict(extra or ())
        for name, units, extra in zip(("Blue", "Red"), (blue, red), extras, strict=True)
    ]


def same(first, second):
    """Named tuples of different kinds compare equal, so compare their kinds too."""
    return type(first) is type(second) and first == second


def command(*arguments, env=None, **options):
    """Run `plotroom` in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "plotroom", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=600,
        **options,
    )


def as_json(*arguments):
    done = command(*arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
