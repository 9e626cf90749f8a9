"""What each attack on offer in a live game would do."""

from typing import Any

from plotroom.kernel.game import AnyGame
from plotroom.kernel.picture import Scene
from plotroom.lab.distribution import Distribution, option_odds
from plotroom.players.base_table import Decision
from plotroom.referee.session import Session

MOST_OPTIONS = 60


def chances(session: Session) -> dict[str, Distribution]:
    """By the value of each option that is an attack, among the open prompt's first sixty."""
    request = session.open_prompt().request
    return chances_at(session.scenario.game, session.scene(), request)


def chances_at(game: AnyGame, scene: Scene[Any], request: object) -> dict[str, Distribution]:
    """It only reads the scene, so a game can move on meanwhile."""
    if not isinstance(request, Decision) or request.is_measure:
        return {}
    question = request.subject
    return {
        game.word_option(question, option, scene.cast).value: odds
        for option in request.options[:MOST_OPTIONS]
        if (odds := option_odds(game, scene.battle, scene.cast, question, option))
    }
