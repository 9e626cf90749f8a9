"""Any legal play of a game ends, and keeps the game's invariants."""

from typing import Self

from plotroom.kernel.primitives import clone
from plotroom.kernel.schema import fold
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.players.base_table import Decision
from plotroom.scenarios.forces import check as read_forces
from plotroom.testing.checking import (
    Cases,
    NotApplicable,
    check,
    require,
    require_equal,
    require_none,
)
from plotroom.testing.wanderer import Wanderer

BATTLES = 40


class _Reader(Wanderer):
    def answer(self, decision: Decision) -> int:
        question, words, _, _ = self.prompt(decision)
        require(question, f"{decision.subject} has no words.")
        is_distinct = len({fold(word.value) for word in words}) == len(words)
        require(is_distinct, f"{question} An option is offered twice, or two read alike.")
        return super().answer(decision)


class _Amender(Wanderer):
    def step(self, count: int = 1) -> Self:
        self.game.amend(self.battle, self.scenario.outline.rules)
        return super().step(count)


class _Copier(Wanderer):
    def step(self, count: int = 1) -> Self:
        self.battle = clone(self.battle)
        self.writer.clock = self.battle.clock
        return super().step(count)


@check("Random play ends, keeps the invariants, and has words for all that happens")
def random_play(cases: Cases) -> None:
    for scenario, seed in cases.take(BATTLES):
        table = _Reader(scenario, seed, whimsy=(0, 0.2, 1)[seed % 3]).play_out()
        clock = table.battle.clock
        require(1 <= clock.round <= clock.last_round, f"It ends in round {clock.round}.")
        log = [*table.log, table.writer.ending(table.battle)]
        wordless = (entry.name for entry in log if not entry.text or "None" in entry.text)
        require_none("These have no words, or say None", wordless)
        for viewer in (REFEREE, ONLOOKER, *range(len(table.cast.sides))):
            for force in table.view(viewer).forces:
                force.table()


@check("A ruling that changes nothing leaves the battle as it was")
def empty_ruling(cases: Cases) -> None:
    for scenario, seed in cases.take(BATTLES // 2):
        amended, plain = _Amender(scenario, seed).play_out(), Wanderer(scenario, seed).play_out()
        require_equal(amended.log, plain.log, "`amend` changes the log")
        require_equal(amended.view(), plain.view(), "`amend` changes the board")


@check("The records hold everything, so a step plays the same from a copy of them")
def records(cases: Cases) -> None:
    for scenario, seed in cases.take(BATTLES // 4):
        copied, plain = _Copier(scenario, seed).play_out(), Wanderer(scenario, seed).play_out()
        require_equal(copied.log, plain.log, "Something outside the records changes the log")


@check("The survivors make a valid scenario")
def survivors(cases: Cases) -> None:
    has_any = False
    for scenario, seed in cases.take(BATTLES // 2):
        table, data = Wanderer(scenario, seed).play_out(), scenario.to_data()
        for number, side in enumerate(data["side"]):
            if left := cases.game.survivors(table.battle, table.cast, number):
                side["unit"], has_any = left, True
        read_forces(data)
    if not has_any:
        raise NotApplicable("It gives no `survivors`.")


CHECKS = (random_play, empty_ruling, records, survivors)
