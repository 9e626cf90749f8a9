"""What each seat sees of a battle. The scenario's own stats are added to this."""

from plotroom.games.homebrew.records import Battle, Phase, Unit
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.view import Force, Piece, View, may_know
from plotroom.kernel.vocabulary import facts_of


def view(battle: Battle, cast: Cast, viewer: int) -> View:
    pieces: tuple[list[Piece], list[Piece]] = [], []
    for unit in battle.units:
        pieces[unit.side].append(_piece(battle, cast, unit, viewer))
    return View(tuple(map(Force, cast.sides, map(tuple, pieces))))


def _piece(battle: Battle, cast: Cast, unit: Unit, viewer: int) -> Piece:
    if unit.is_destroyed:
        return Piece(cast.name(unit.number), {"status": "destroyed"})
    facts = facts_of(unit, battle.rules, viewer, viewer == unit.side)
    if battle.stances and battle.clock.phase != Phase.STANCES:
        facts["stance"] = cast.parts[unit.stance]
    is_picking = battle.forces[unit.side].is_sealed and may_know(viewer, unit.side)
    if is_picking and unit.target != NOBODY:
        facts["target"] = cast.name(unit.target)
    return Piece(cast.name(unit.number), facts)
