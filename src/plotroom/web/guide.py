"""A game's rules, as a seat's page gives them."""

from plotroom.games import find_guide
from plotroom.kernel.game import AnyGame
from plotroom.kernel.guide import Term
from plotroom.kernel.vocabulary.subjects import declared_in, short_name
from plotroom.referee.session import Session
from plotroom.referee.teaching import key_to
from plotroom.scenarios.rulebook import rulebook_of, spell
from plotroom.web.pages import render


def guide_for(session: Session) -> str:
    game, rules = session.scenario.game, session.scene().battle.rules
    return render(
        "guide",
        game=game,
        scenario=session.scenario,
        guide=find_guide(game),
        briefing=session.briefing(),
        phase=session.with_news(0).phase,
        key=key_to(game),
        subjects=_subjects(game),
        rules=[(rule, spell(value)) for rule, value in rulebook_of(game).in_force(rules)],
    )


def _subjects(game: AnyGame) -> dict[str, list[Term]]:
    declared = declared_in(game.vocabulary)
    questions = (question for each in declared.values() for question in each.questions.values())
    throws = ((kind, each) for kind, each in declared.items() if each.kind == "throw")
    return {
        "What you may be asked": [
            Term(each.name.replace("_", " "), each.help) for each in questions
        ],
        "What dice are thrown for": [
            Term(short_name(kind).replace("_", " "), each.help) for kind, each in throws
        ],
    }
