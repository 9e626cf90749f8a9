"""What each seat sees of a battle."""

from plotroom.games.squadrons.options import Rules
from plotroom.games.squadrons.records import Battle, Fleet, Phase, Squadron, Station
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Force, Piece, View, may_know
from plotroom.kernel.vocabulary import facts_of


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
    pieces = tuple(_piece(each, battle.rules, cast, viewer, shows_targets) for each in own)
    return Force(cast.sides[fleet.side], pieces, tuple(notes))


def _piece(squadron: Squadron, rules: Rules, cast: Cast, viewer: int, shows_targets: bool) -> Piece:
    if squadron.is_destroyed:
        return Piece(cast.name(squadron.number), {"station": "destroyed"})
    facts = facts_of(squadron, rules, viewer, viewer == squadron.side)
    if squadron.station == Station.ABOARD:
        facts["station"] = f"aboard {cast.name(squadron.tender)}"
    if shows_targets and squadron.is_present and squadron.target != NOBODY:
        facts["target"] = cast.name(squadron.target)
    return Piece(cast.name(squadron.number), facts)
