"""The page on which a game is played by post: digests to copy, and a box for replies."""

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from plotroom.kernel.view import REFEREE
from plotroom.reports.markup import MESSAGES
from plotroom.web.pages import render
from plotroom.web.room import Seat, TheSeat

routes = APIRouter(prefix="/seat/{key}/mail")


class Pasted(BaseModel):
    text: list[str]
    side: list[str] = [""]  # empty if its form is to say


def _sides_of(seat: Seat) -> dict[str, int]:
    viewer, sides = seat.role.viewer, seat.game.scenario.sides
    if viewer < 0 and viewer != REFEREE:
        raise HTTPException(403, "A digest is for one side. Take its seat, or the referee's.")
    return {name: side for side, name in enumerate(sides) if viewer in (side, REFEREE)}


@routes.get("", response_class=HTMLResponse)
def mail_page(seat: TheSeat) -> str:
    with seat.game.looking(seat.role) as session:
        seen, awaited = session.with_news(0), session.awaited
        people = {name: n for name, n in _sides_of(seat).items() if seen.players[name] == "human"}
        digests = {
            name: {format: session.shared_with(side).digest(format) for format in MESSAGES}
            for name, side in people.items()
        }
    due = [name for name in awaited if name in people or seat.role.viewer == REFEREE]
    return render("mail", seat=seat, position=seen, sides=people, digests=digests, due=due)


@routes.post("")
def take_reply(seat: TheSeat, pasted: Pasted) -> dict[str, str]:
    _sides_of(seat)
    with seat.game.changing(seat.role) as session:
        receipt = session.reply("".join(pasted.text), side="".join(pasted.side) or None)
    return {"go": f"/seat/{seat.key}/mail", "notice": str(receipt)}
