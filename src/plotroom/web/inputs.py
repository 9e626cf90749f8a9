"""What a seat may send, and what it is asked first."""

from typing import Literal

from plotroom.kernel.errors import InputError
from plotroom.players import KINDS, Player
from plotroom.referee.position import Position
from plotroom.referee.session import Session
from plotroom.web.consent import Consent
from plotroom.web.room import Coach

_PACE = "It plays on at once, and to the end of the game if no person is left."


class Input(Consent):
    stamp: str
    verb: Literal["answer", "undo", "redo", "ruling", "player", "dice", "order", "move", "withdraw"]
    value: str = ""
    note: str = ""  # why a ruling is made, or whose seat or orders change
    span: Literal["phase", "round", "always"] = "always"
    number: int = 0  # of an order
    to: int = 0

    def make(self, session: Session, coach: Coach) -> Position:
        side = self.note or None
        match self.verb:
            case "answer":
                return session.answer(self.value)
            case "undo":
                return session.undo()
            case "redo":
                return session.redo()
            case "ruling":
                return self._rule(session)
            case "player":
                if plain_player(self.value) != "human":
                    self.require(f"Hand {side} to the computer?", "Hand it over", _PACE)
                if Player(self.value).needs_practice:
                    practise(session, coach)
                return session.seat(players={self.note: self.value})
            case "dice":
                if self.value == "generated":
                    pace = "That includes any throw that it is waiting for now."
                    self.require(f"Let Plotroom throw for {side}?", "Let it throw", pace)
                return session.seat(dice={self.note: self.value})
            case "order":
                return self._order(session, side)
            case "move":
                return session.move_order(self.number, self.to, side=side)
            case "withdraw":
                return session.withdraw(self.number, side=side)

    def _rule(self, session: Session) -> Position:
        effect = None if self.is_agreed else session.preview(self.value, note=self.note)
        if effect and (effect.dropped or effect.held):
            self.require("Make this ruling?", "Rule anyway", *effect.notice.splitlines())
        return session.rule(self.value, note=self.note)

    def _order(self, session: Session, side: str | None) -> Position:
        texts = [line for line in self.value.splitlines() if line.strip()]
        if self.span == "always" and session.would_hand_over(texts, side):
            self.require("Leave every choice to doctrine?", "Leave them", _PACE)
        return session.order(*texts, span=self.span, side=side)


def practise(session: Session, coach: Coach) -> None:
    if not session.has_practised and (tactics := coach(session.scenario)):
        session.practise(tactics=tactics)


def plain_player(name: str) -> str:
    """A search with a budget of its own could keep the server busy for hours."""
    if name not in KINDS:
        raise InputError(f"A player is one of: {', '.join(KINDS)}.")
    return name
