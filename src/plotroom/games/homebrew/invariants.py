"""What must be true between any two steps."""

from collections.abc import Iterator

from plotroom.games.homebrew.records import Battle


def invariants(battle: Battle) -> Iterator[tuple[bool, str]]:
    for force in battle.forces:
        present = [u.number for u in battle.units if u.side == force.side and u.is_present]
        yield force.units == present, "the roster lists all who are present"
        yield bool(present) or battle.clock.is_over, "the battle ends when a side is gone"
        yield not force.is_sealed, "nothing stays sealed"
