"""What each seat sees of a battle."""

from plotroom.games.squadrons.options import Rules
from plotroom.games.squadrons.records import Battle, Fleet, Phase, Squadron, Station
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Force, Piece, View, may_know


def view(battle: Battle, cast: Cast, viewer: int) -> View:
    return View(tuple(_force(battle, cast, fleet, viewer) for fleet in battle.fleets))


def _force(battle: Battle, cast: Cast, fleet: Fleet, viewer: int) -> Force:
    is_own = may_know(viewer, fleet.side)
    is_firing = battle.clock.phase == Phase.FIRE
    shows_targets = is_firing and (is_own or not fleet.is_sealed)
    own = (squadron for squadron in battle.squadrons if squadron.side == fleet.side)
    notes = list(cast.notes[fleet.side])
    if fleet.must_leave:
        notes.append("Must break off")
    if fleet.bonus_dice and is_own:
        notes.append(f"Bonus dice: {fleet.bonus_dice}")
    pieces = tuple(_piece(squadron, battle.rules, cast, shows_targets) for squadron in own)
    return Force(cast.sides[fleet.side], pieces, tuple(notes))


def _piece(squadron: Squadron, rules: Rules, cast: Cast, shows_targets: bool) -> Piece:
    if squadron.is_destroyed:
        return Piece(cast.name(squadron.number), {"station": "destroyed"})
    facts: dict[str, str | int] = {
        "station": squadron.station.words,
        "jump": squadron.current_jump,
        "attack": squadron.current_attack,
        "defense": f"{squadron.current_defense}({squadron.modifier})",
        "damage": f"{squadron.damage} of {squadron.endurance + 1}",
    }
    if rules.weapon_types:
        facts["type"] = squadron.type.words
    if rules.tech_modifier:
        facts["TL"] = squadron.tech_level
    if squadron.station == Station.ABOARD:
        facts["station"] = f"aboard {cast.name(squadron.tender)}"
    if shows_targets and squadron.is_present and squadron.target != NOBODY:
        facts["target"] = cast.name(squadron.target)
    return Piece(cast.name(squadron.number), facts)
