"""What each seat sees of a fight."""

from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.records import Battle, Craft, Flight
from plotroom.games.dogfight.target_numbers import Aside, dodge_target, flying_target
from plotroom.games.dogfight.words import band_name, maneuver_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import which_hold
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Chart, Force, Piece, View, may_know
from plotroom.kernel.vocabulary import facts_of


def view(battle: Battle, cast: Cast, viewer: int) -> View:
    forces = tuple(_force(battle, cast, flight, viewer) for flight in battle.flights)
    ladder = "  ".join(
        f"[{band_name(band).upper()}]" if band == battle.band else band_name(band) for band in Band
    )
    return View(forces, (situation(battle, cast),), (Chart("Range", (ladder,)),))


def situation(battle: Battle, cast: Cast) -> str:
    where = f"at {band_name(battle.band)} range"
    if battle.clock.is_over:
        return f"The fight ended {where}."
    if battle.pursuer == NOBODY:
        return f"Neither side is on the other's tail, {where}."
    pursuer, quarry = cast.sides[battle.pursuer], cast.sides[1 - battle.pursuer]
    return f"{pursuer} is on the tail of {quarry}, {where}."


def maneuver_seen(flight: Flight, viewer: int) -> str:
    if flight.has_declared or (flight.is_sealed and may_know(viewer, flight.side)):
        return maneuver_name(flight.maneuver, flight.risk, flight.is_high_g)
    return ""


def _force(battle: Battle, cast: Cast, flight: Flight, viewer: int) -> Force:
    notes = list(cast.notes[flight.side])
    if flight.flying:
        target = flying_target(Aside(viewer), battle, flight, True)
        arc = "Its forward weapons bear" if flight.may_fire else "Its forward weapons do not bear"
        notes.append(f"{cast.name(flight.flying[0])} leads, with a Chase Roll of {target}")
        notes.append(arc + ", at matched speed" * flight.has_matched_speed)
    if flight.flying and (maneuver := maneuver_seen(flight, viewer)):
        notes.append(f"Maneuver: {maneuver}")
    own = (craft for craft in battle.craft if craft.side == flight.side)
    pieces = tuple(_piece(battle, cast, craft, viewer) for craft in own)
    return Force(cast.sides[flight.side], pieces, tuple(notes))


def _piece(battle: Battle, cast: Cast, craft: Craft, viewer: int) -> Piece:
    if craft.is_lost:
        return Piece(cast.name(craft.number), {"state": state_of(craft)})
    facts = facts_of(craft, battle.rules, viewer, viewer == craft.side)
    facts["state"] = state_of(craft)
    facts["dodge"] = dodge_target(Aside(craft.side), battle, craft, False)
    facts["shots"] = shots_left(craft, cast)
    return Piece(cast.name(craft.number), facts)


def shots_left(craft: Craft, cast: Cast) -> str:
    limited = (mount for mount in craft.mounts if mount.is_limited)
    return ", ".join(f"{cast.parts[mount.weapon.name]} {mount.shots}" for mount in limited)


def state_of(craft: Craft) -> str:
    if not craft.is_flying:
        return craft.status.words + ", pilot lost" * craft.is_pilot_lost
    return ", ".join(troubles_of(craft)) or "flying"


def troubles_of(craft: Craft) -> list[str]:
    troubles = {
        "crippled": craft.hp <= 0,
        "on fire": craft.is_burning,
        "slowed": craft.is_slowed,
        "helpless": craft.is_helpless,
        "ambushed": craft.is_surprised,
        "close call": craft.has_close_call,
        "recovering": craft.is_recovering,
    }
    return which_hold(troubles)
