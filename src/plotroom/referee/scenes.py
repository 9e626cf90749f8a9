"""A battle as a picture is given it: at one moment, for one viewer."""

from dataclasses import dataclass
from typing import Any

from plotroom.kernel.picture import Scene
from plotroom.kernel.view import View
from plotroom.players.base_table import Decision
from plotroom.referee.log import Entry
from plotroom.referee.stage import Stage
from plotroom.scenarios.scenario import Scenario


@dataclass(frozen=True)
class Frame:
    """One stop in looking back over a battle. Stop 0 is the start."""

    stop: int
    last: int
    when: str
    scene: Scene[Any]
    log: list[Entry]  # since the stop before


def opening_scene(scenario: Scenario, viewer: int) -> Scene[Any]:
    return scene_of(Stage.set_up(scenario), viewer)


def scene_of(
    stage: Stage, viewer: int, decision: Decision | None = None, view: View | None = None
) -> Scene[Any]:
    """Give the `decision` only if it is the viewer's to make, and the `view` if it is to hand."""
    game, battle, cast = stage.scenario.game, stage.battle, stage.cast
    view = view or game.view(battle, cast, viewer)
    if decision is None:
        return Scene(battle, cast, viewer, view)
    options = [decision.doctrine, *(() if decision.is_measure else decision.options)]
    answers = {option: game.word_option(decision.subject, option, cast).value for option in options}
    return Scene(battle, cast, viewer, view, decision.subject, answers)
