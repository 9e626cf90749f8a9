"""What a game tells a newcomer is complete, and gives away no secret."""

import re
from random import Random

from plotroom.games import find_guide
from plotroom.kernel.guide import Guide
from plotroom.kernel.primitives import clone
from plotroom.kernel.view import ONLOOKER
from plotroom.kernel.vocabulary.subjects import declared_in
from plotroom.players.base_table import Decision
from plotroom.referee.stage import Stage
from plotroom.referee.teaching import briefing, lesson
from plotroom.testing.checking import Cases, NotApplicable, check, require_equal, require_none
from plotroom.testing.wanderer import Wanderer

BATTLES = 6
LOOKS_A_BATTLE = 10


class _Pupil(Wanderer):
    looks = 0

    def answer(self, decision: Decision) -> int:
        if (
            decision.side >= 0
            and self.looks < LOOKS_A_BATTLE
            and self.luck(decision).random() < 0.2
        ):
            self.looks += 1
            self.game.reimagine(guess := clone(self.battle), decision.side, Random(self.looks))
            told = (self.shown(battle, decision) for battle in (self.battle, guess))
            require_equal(next(told), next(told), "The guide tells a secret")
        return super().answer(decision)

    def shown(self, battle: object, decision: Decision) -> list[object]:
        stage = Stage(self.scenario, battle, self.cast)
        briefings = (briefing(self.game, battle, self.cast, n) for n in (decision.side, ONLOOKER))
        return [*briefings, lesson(self.game, stage, decision)]


@check("Its guide covers each phase, and its goals, scores and lessons keep secrets")
def guide(cases: Cases) -> None:
    game = cases.game
    if (given := find_guide(game)) == Guide():
        raise NotApplicable("It has no guide.py, so only its questions and stats are explained.")
    require_none("These phases have no help", (p.key for p in game.phases if p not in given.phases))
    for term in given.terms:
        re.compile(term.sought)
    for each in declared_in(game.vocabulary).values():
        for question in each.questions.values():
            strays = {*question.effects, *question.needs} - question.labels.keys()
            require_none(f"These are no choices of {question.name!r}", strays)
    for scenario, seed in cases.take(BATTLES):
        _Pupil(scenario, seed).play_out()


CHECKS = (guide,)
