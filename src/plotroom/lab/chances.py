"""What each attack on offer in a live game would do."""

from plotroom.lab.distribution import Distribution, option_odds
from plotroom.referee.clerk import Decision
from plotroom.referee.session import Session

MOST_OPTIONS = 60


def chances(session: Session) -> dict[str, Distribution]:
    """By the value of each option that is an attack, among the open prompt's first sixty."""
    request, now = session.open_prompt().request, session.match.now
    if not isinstance(request, Decision) or request.is_measure:
        return {}
    game, stage, question = now.scribe.game, now.stage, request.subject
    return {
        game.word_option(question, option, stage.cast).value: odds
        for option in request.options[:MOST_OPTIONS]
        if (odds := option_odds(game, stage.battle, stage.cast, question, option))
    }
