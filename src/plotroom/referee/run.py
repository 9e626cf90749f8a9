"""One battle between computer players, told in full."""

import dataclasses
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.dice import MOST_RUNS, choose_seed, faces_of
from plotroom.kernel.errors import require_between
from plotroom.kernel.simulation import Simulation
from plotroom.kernel.table import EVERYONE, Subject
from plotroom.kernel.view import REFEREE, View
from plotroom.players import Players, seat_computers, simulation_for
from plotroom.referee.clerk import Clerk, Decision, Fall, Result, Throw
from plotroom.referee.log import Entry, Scribe
from plotroom.scenarios.scenario import Source, load


@dataclass(frozen=True)
class Report:
    scenario: str
    title: str
    seed: int
    battle: int
    outcome: str | None  # the winner's name, or "draw"
    rounds: int
    round_name: str
    events: list[Entry]
    board: View  # as the battle ended
    warnings: list[str]

    def to_json(self) -> dict[str, Any]:
        events = [entry.to_json() for entry in self.events]
        return vars(self) | {"events": events, "board": dataclasses.asdict(self.board)}


def run(
    scenario: Source,
    *,
    seed: int | None = None,
    battle: int = 1,
    players: Players | None = None,
) -> Report:
    """Play and narrate one battle: the same that `odds` plays as that number, with that seed."""
    scenario, seed = load(scenario), choose_seed(seed)
    require_between("battle", battle, 1, MOST_RUNS)
    game, (state, cast) = scenario.game, scenario.set_up()
    simulation = simulation_for(seat_computers(scenario, players))
    simulation.restart(seed, battle - 1)
    scribe = Scribe(game, cast, state.clock)
    table = Narrator(simulation, scribe)
    while not state.clock.is_over:
        scribe.turn_page()
        game.step(table, state)
    return Report(
        scenario=scenario.name,
        title=scenario.title,
        seed=seed,
        battle=battle,
        outcome=scribe.outcome(),
        rounds=state.clock.round,
        round_name=game.round_name,
        events=[*table.log, scribe.ending(state)],
        board=game.view(state, cast, REFEREE),
        warnings=cast.warnings,
    )


class Narrator(Clerk):
    """Takes its dice and choices from a simulation, and logs what comes of them."""

    def __init__(self, simulation: Simulation, scribe: Scribe) -> None:
        super().__init__()
        self.log: list[Entry] = []
        self._simulation = simulation
        self._scribe = scribe

    def throw(self, throw: Throw) -> Fall:
        dice = self._simulation.dice
        if throw.is_pool:
            faces = faces_of(dice.pool(throw.dice, 0))
        else:
            faces = [dice.die(throw.sides) for _ in range(throw.dice)]
        fall = Fall(tuple(faces), sum(faces))
        self.log.append(self._scribe.throw(throw, fall))
        return fall

    def asking(self, side: int) -> bool:
        return self._simulation.asking(side)

    def decide(self, decision: Decision) -> int:
        side, question, options = decision.side, decision.subject, decision.options
        if decision.is_measure:
            return self._simulation.measure(
                side, question, options[0], options[-1], decision.doctrine
            )
        for option in options:
            self._simulation.offer(option)
        return self._simulation.choose(side, question, decision.doctrine)

    def confirm(self, result: Result) -> int:
        self.log.append(self._scribe.result(result, result.value))
        return result.value

    def tell(self, event: Subject, to: int = EVERYONE) -> None:
        self.log.append(self._scribe.event(event, to))
