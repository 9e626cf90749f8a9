"""One battle of a lab job, played again with its board kept round by round."""

import functools

from plotroom.kernel.dice import MOST_RUNS
from plotroom.kernel.errors import require_between
from plotroom.kernel.view import REFEREE
from plotroom.lab.variants import Variant
from plotroom.referee.narrator import Narrator
from plotroom.referee.snapshots import restore, snapshot
from plotroom.referee.stage import Stage
from plotroom.web.boards import board_of, scene_of
from plotroom.web.jobs import Job
from plotroom.web.pages import render
from plotroom.web.seats import plain_player


class SampleBattle(Narrator):
    """It is played as it is made. Stop 0 is the start, and each later one is a round's end."""

    def __init__(self, job: Job, case: int, battle: int) -> None:
        require_between("battle", battle, 1, MOST_RUNS)
        sample = job.news.samples[case]
        players = {side: plain_player(player) for side, player in sample.players.items()}
        variant = Variant(sample.label, set=sample.changes, players=players)
        scenario, seats = variant.apply(job.scenario(), None)
        self._starts: dict[int, bytes] = {}  # by round
        super().__init__(Stage.set_up(scenario), seats)
        self.restart(sample.seed, battle - 1)
        self.play()

    def begin_phase(self) -> None:
        if self.stage.round not in self._starts:
            self._starts[self.stage.round] = snapshot(self.stage.battle)
        super().begin_phase()

    def frame(self, stop: int | None = None) -> dict[str, object]:
        """The board at a stop, or else as the battle ended."""
        stage, game, rounds = self.stage, self.stage.scenario.game, list(self._starts)
        when = "As it ended"
        if stop is not None and stop < len(rounds):
            stage = Stage.set_up(stage.scenario)
            restore(stage.battle, self._starts[rounds[stop]])
            when = f"After {game.round_name} {rounds[stop - 1]}" if stop else "At the start"
        scene = scene_of(stage, REFEREE)
        html = render("replay", view=scene.view, panels=board_of(game, scene), log=None)
        return {"last": len(rounds), "when": when, "html": html}


@functools.lru_cache(maxsize=2)
def sample_battle(job: Job, case: int, battle: int) -> SampleBattle:
    return SampleBattle(job, case, battle)
