"""What each attack on offer in a live game would do."""

from plotroom.lab.distribution import Distribution, option_odds
from plotroom.referee.base_table import Decision
from plotroom.referee.session import Session
from plotroom.referee.stage import Stage

MOST_OPTIONS = 60


def chances(session: Session) -> dict[str, Distribution]:
    """By the value of each option that is an attack, among the open prompt's first sixty."""
    request = session.open_prompt().request
    return chances_at(session.match.now.stage, request)


def chances_at(stage: Stage, request: object) -> dict[str, Distribution]:
    """It only reads the stage, so a game can move on meanwhile."""
    if not isinstance(request, Decision) or request.is_measure:
        return {}
    game, question = stage.scenario.game, request.subject
    return {
        game.word_option(question, option, stage.cast).value: odds
        for option in request.options[:MOST_OPTIONS]
        if (odds := option_odds(game, stage.battle, stage.cast, question, option))
    }
