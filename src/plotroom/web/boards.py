"""Asking a game for its pictures."""

from typing import Any

from plotroom.games import optional_part
from plotroom.kernel.game import AnyGame
from plotroom.kernel.picture import Panel, Picture, Scene
from plotroom.kernel.view import ONLOOKER, View
from plotroom.lab.odds_result import Odds
from plotroom.referee.base_table import Decision
from plotroom.referee.stage import Stage
from plotroom.scenarios.scenario import Scenario


def picture_of(game: AnyGame) -> Picture[Any] | None:
    """A game without one is shown as the tables and charts of its view."""
    picture: Picture[Any] | None = optional_part(game, "picture", "PICTURE")
    return picture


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


def chances_of(scenario: Scenario, odds: Odds) -> list[Panel]:
    picture = picture_of(scenario.game)
    if not (picture and picture.chances and odds.places):
        return []
    shares = {
        key: [each.chances[key].share for each in odds.places] for key in odds.places[0].chances
    }
    return list(picture.chances(scene_of(Stage.set_up(scenario), ONLOOKER), shares))


def board_of(game: AnyGame, scene: Scene[Any]) -> list[Panel]:
    picture = picture_of(game)
    return list(picture.board(scene)) if picture else []
