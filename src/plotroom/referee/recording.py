"""One battle between computer players, with its board kept round by round."""

from collections.abc import Sequence

from plotroom.kernel.dice import MOST_RUNS
from plotroom.kernel.errors import require_between
from plotroom.kernel.view import REFEREE
from plotroom.players import Player
from plotroom.players.tactics import Tactics
from plotroom.referee.narrator import Narrator
from plotroom.referee.scenes import Frame, scene_of
from plotroom.referee.snapshots import restore, snapshot
from plotroom.referee.stage import Stage
from plotroom.scenarios.scenario import Scenario


class Recording:
    """The same battle that `run` and `odds` play as that number, with that seed."""

    def __init__(
        self,
        scenario: Scenario,
        seats: Sequence[Player],
        seed: int,
        battle: int,
        tactics: Sequence[Tactics] | None = None,
    ) -> None:
        require_between("battle", battle, 1, MOST_RUNS)
        self._table = _Recorder(Stage.set_up(scenario), seats, tactics)
        self._table.restart(seed, battle - 1)
        self._table.play()
        self.scenario = scenario
        self.log = self._table.story()
        self.plans = self._table.plans()

    def frame(self, stop: int | None = None) -> Frame:
        """Each stop after the first is a round's end. By default, the battle's."""
        stage, starts = self._table.stage, self._table.starts
        rounds, when = list(starts), "As it ended"
        stop = len(rounds) if stop is None else min(stop, len(rounds))
        if stop < len(rounds):
            stage = Stage.set_up(self.scenario)
            restore(stage.battle, starts[rounds[stop]])
            round_name = self.scenario.game.round_name
            when = f"After {round_name} {rounds[stop - 1]}" if stop else "At the start"
        log = [entry for entry in self.log if stop and entry.round == rounds[stop - 1]]
        return Frame(stop, len(rounds), when, scene_of(stage, REFEREE), log)


class _Recorder(Narrator):
    def __init__(
        self, stage: Stage, seats: Sequence[Player], tactics: Sequence[Tactics] | None
    ) -> None:
        self.starts: dict[int, bytes] = {}  # a snapshot of each round's
        super().__init__(stage, seats, tactics)

    def begin_phase(self) -> None:
        if self.stage.round not in self.starts:
            self.starts[self.stage.round] = snapshot(self.stage.battle)
        super().begin_phase()
