"""While a side has been told the same things, it sees the same things and its doctrine does the
same things, whatever its enemies have chosen. Each game tests for itself what it tells."""

from collections.abc import Iterable
from random import Random

from plotroom.kernel.primitives import clone
from plotroom.kernel.table import EVERYONE
from plotroom.players.base_table import Decision
from plotroom.scenarios.scenario import Scenario
from plotroom.testing.checking import Cases, NotApplicable, check, require_equal
from plotroom.testing.wanderer import Wanderer

PAIRS = 60


class Witness(Wanderer):
    """Keeps all that one side receives. Its enemies change their minds from choice `fork` on."""

    def __init__(self, scenario: Scenario, seed: int, viewer: int, fork: int | None = None) -> None:
        super().__init__(scenario, seed, whimsy=0.3)
        self.viewer, self.fork = viewer, fork
        self.told_so_far = self.entries_read = self.enemy_choices = 0
        self.has_forked = False
        self.seen: dict[object, object] = {}  # by a hash of all that it had been told
        self.seen_since_fork: set[object] = set()

    def hear(self, news: object) -> None:
        self.told_so_far = hash((self.told_so_far, repr(news)))

    def look(self, what: str, sight: object) -> None:
        for entry in self.log[self.entries_read :]:
            if entry.audience in (EVERYONE, self.viewer):
                self.hear(entry)
        self.entries_read = len(self.log)
        moment = (self.told_so_far, self.writer.round, self.writer.phase, what)
        self.seen[moment] = sight
        if self.has_forked:
            self.seen_since_fork.add(moment)

    def answer(self, decision: Decision) -> int:
        answer, view = super().answer(decision), self.view(self.viewer)
        if decision.side == self.viewer:
            guess = clone(self.battle)
            self.game.reimagine(guess, self.viewer, Random(0))
            imagined = self.game.view(guess, self.cast, self.viewer)
            require_equal(view, imagined, "`view` shows something that `reimagine` overwrites")
            self.look("prompt", {"prompt": self.prompt(decision), "view": view, "guess": guess})
            self.hear(answer)
            return answer
        self.look("waiting", {"view": view})
        self.enemy_choices += 1
        if self.fork is not None and self.enemy_choices >= self.fork:
            other = Random(self.enemy_choices).choice(decision.options)
            self.has_forked |= other != answer
            return other
        return answer


@check("A choice that a side is not told of changes nothing that it sees, is offered or guesses")
def hidden_choices(cases: Cases) -> None:
    compare_twins(cases.take(PAIRS))


def compare_twins(cases: Iterable[tuple[Scenario, int]]) -> None:
    compared = 0
    for scenario, seed in cases:
        viewer = seed % len(scenario.sides)
        truth = Witness(scenario, seed, viewer).play_out()
        other = Witness(scenario, seed, viewer, Random(seed).randint(0, truth.enemy_choices))
        while not other.battle.clock.is_over:
            other.step()
            if other.seen and next(reversed(other.seen)) not in truth.seen and other.has_forked:
                break  # it has been told of a difference
        for moment in other.seen_since_fork & truth.seen.keys():
            problem = f"{scenario.sides[viewer]} can tell what an enemy chose in secret"
            require_equal(truth.seen[moment], other.seen[moment], problem)
            compared += 1
    if not compared:
        raise NotApplicable("No choice stays hidden until the next.")


CHECKS = (hidden_choices,)
