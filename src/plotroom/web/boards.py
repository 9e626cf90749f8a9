"""Asking a game for its pictures."""

from typing import Any

from plotroom.games import optional_part
from plotroom.kernel.game import AnyGame
from plotroom.kernel.picture import Panel, Picture, Scene
from plotroom.kernel.view import ONLOOKER
from plotroom.lab.odds_result import Odds
from plotroom.referee.scenes import opening_scene
from plotroom.scenarios.scenario import Scenario


def picture_of(game: AnyGame) -> Picture[Any] | None:
    """A game without one is shown as the tables and charts of its view."""
    picture: Picture[Any] | None = optional_part(game, "picture", "PICTURE")
    return picture


def chances_of(scenario: Scenario, odds: Odds) -> list[Panel]:
    picture = picture_of(scenario.game)
    if not (picture and picture.chances and odds.places):
        return []
    shares = {
        key: [each.chances[key].share for each in odds.places] for key in odds.places[0].chances
    }
    return list(picture.chances(opening_scene(scenario, ONLOOKER), shares))


def board_of(game: AnyGame, scene: Scene[Any]) -> list[Panel]:
    picture = picture_of(game)
    return list(picture.board(scene)) if picture else []
