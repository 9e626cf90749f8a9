"""The ways from a seat to another game: a campaign's next battle, a war's battle, and back."""

from dataclasses import dataclass
from typing import Literal

from plotroom.kernel.view import REFEREE
from plotroom.referee.position import Position
from plotroom.referee.session import Session
from plotroom.referee.table_battles import Awaited, awaited_by, war_of


@dataclass(frozen=True)
class Way:
    verb: Literal["next", "war", "battle", "keep"]
    label: str


@dataclass(frozen=True)
class Onward:
    news: str = ""
    ways: tuple[Way, ...] = ()
    may_download: bool = False  # the battle, as a scenario


def onward_from(session: Session, seen: Position) -> Onward:
    """A side learns of a war's battle only once it is to fight it, unless it plays alone."""
    if seen.outcome and war_of(session):
        return Onward("", (Way("war", "Back to the war"),))
    if seen.outcome:
        return Onward("", (Way("next", "Next battle"),) * session.scenario.game.has_survivors)
    if not (session.may_act and (awaited := awaited_by(session.match))):
        return Onward()
    title = awaited.scenario.title
    if awaited.is_in_play:
        joining = Onward(f"{title} is at the table.", (Way("battle", "Go to the battle"),))
        return joining if has_a_part(session, awaited) else Onward()
    if not is_in_charge(session):
        return Onward()
    if not has_a_part(session, awaited):  # it stopped here before he was left alone
        return Onward("", (Way("keep", "Play on"),) * (not awaited.is_sent))
    sending = Way("battle", "Send it to the table")
    if session.viewer == REFEREE:
        return Onward("", (sending,), may_download=True)
    keeping = (Way("keep", "Let Plotroom fight it"),) * (not awaited.is_sent)
    return Onward(f"{title} is about to be fought.", (sending, *keeping))


def has_a_part(session: Session, awaited: Awaited) -> bool:
    own = session.scenario.sides[session.viewer] if session.viewer >= 0 else None
    return session.viewer == REFEREE or own in awaited.scenario.sides


def is_in_charge(session: Session) -> bool:
    """The referee is, and so is someone who plays alone."""
    return session.may_act and session.may_undo_freely
