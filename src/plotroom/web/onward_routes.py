"""Taking a seat's ways onward. Each leads to the same side's seat in the other game."""

from collections.abc import Sequence

from fastapi import APIRouter, HTTPException, Request

from plotroom.campaign.table import stopping_rulings, to_table
from plotroom.kernel.errors import InputError
from plotroom.kernel.view import REFEREE
from plotroom.referee.table_battles import awaited_by, war_of
from plotroom.web.campaigns import begin_campaign, to_campaign
from plotroom.web.onward import has_a_part, is_in_charge
from plotroom.web.room import Room, Seat, TheCoach, TheRoom, TheSeat, is_host

routes = APIRouter(prefix="/seat/{key}/onward")


@routes.post("/next")
def next_battle(request: Request, room: TheRoom, seat: TheSeat) -> dict[str, str]:
    """If it has not begun, the host goes to the campaign, which is begun if there is none."""
    name, state = room.folder.campaign_with(seat.game.id) or ("", None)
    battles = state.battles if state else []
    own = next((n for n, each in enumerate(battles) if each.game_id == seat.game.id), 0)
    later = battles[own + 1 :]
    for count, battle in enumerate(later, 1):
        if seat.role.viewer < 0 or seat.role.name in battle.players:
            return _same_seat(room, seat, [each.save for each in later[:count]])
    if not is_host(request, room):
        return {"notice": "The game master has not begun your next battle yet."}
    if name:
        return to_campaign(name)
    return begin_campaign(room, seat.game.path, seat.game.scenario.title)


@routes.post("/battle")
def to_the_battle(room: TheRoom, coach: TheCoach, seat: TheSeat) -> dict[str, str]:
    with seat.game.changing(seat.role) as session:
        awaited = awaited_by(session.match)
        is_open = awaited and (awaited.is_in_play or is_in_charge(session))
        if not (awaited and is_open and session.may_act and has_a_part(session, awaited)):
            raise InputError("No battle is waiting for this seat.")
        battle = to_table(seat.game.path, coach=coach)
        seat.game.forget()
    return _same_seat(room, seat, [battle.save.name])


@routes.post("/keep")
def let_plotroom_fight(seat: TheSeat) -> dict[str, str]:
    tabletop = seat.game.scenario.game.tabletop
    with seat.game.changing(seat.role) as session:
        _require_charge(is_in_charge(session))
        if tabletop and (awaited := awaited_by(session.match)) and not awaited.is_sent:
            session.shared_with(REFEREE).answer(tabletop.keep)
    return {}


@routes.post("/stop")
def stop_at_battles(seat: TheSeat) -> dict[str, str]:
    with seat.game.changing(seat.role) as session:
        _require_charge(is_in_charge(session))
        for ruling in stopping_rulings(session):
            session.shared_with(REFEREE).rule(ruling)
    return {"notice": "The game stops at its battles, so that you can play them at the table."}


@routes.post("/war")
def back_to_the_war(room: TheRoom, seat: TheSeat) -> dict[str, str]:
    with seat.game.changing(seat.role) as session:
        if not (war := war_of(session)):
            raise InputError("This battle is no part of a war.")
    return _same_seat(room, seat, [war.name])


def _require_charge(is_in_charge: bool) -> None:
    if not is_in_charge:
        raise HTTPException(403, "Only the referee can do that.")


def _same_seat(room: Room, seat: Seat, saves: Sequence[str]) -> dict[str, str]:
    """In the last of the saves, by way of the others."""
    own, roles = seat.role, room.games.at(room.folder.save(saves[-1])).roles.values()
    same = (r for r in roles if (r.name, r.viewer >= 0) == (own.name, own.viewer >= 0))
    if not (role := next(same, None)):
        raise InputError("That game has no such seat. Ask the host for a link.")
    if not room.keys.leads_to(seat.game.path.name, saves):
        raise InputError("That game's links have been replaced. Ask the host for a new one.")
    return {"go": f"/seat/{room.keys.key_for(saves[-1], role.key)}"}
