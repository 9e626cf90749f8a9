"""For the lab: one volley. Its effects are whatever the clauses do to stats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plotroom.games.homebrew import events
from plotroom.games.homebrew.records import Battle
from plotroom.kernel.cast import Cast
from plotroom.kernel.playtest import AnyLab, Attack, Lab
from plotroom.kernel.table import Table


@dataclass(slots=True)
class Volley:
    firers: list[int]
    target: int


def announce_volley(table: Table, volley: Volley) -> tuple[int]:
    for firer in volley.firers:
        table.tell(events.Attack(firer, volley.target))
    table.tell(events.Volley(volley.target, len(volley.firers)))
    return (0,)


def attacks(battle: Battle, cast: Cast, firers: Sequence[int], target: int) -> Iterator[Attack]:
    if armed := [firer for firer in firers if battle.units[firer].is_armed]:
        title = f"both in the stance {cast.parts[0]}" if cast.parts else "one volley"
        yield Attack(title, (), announce_volley, Volley(armed, target))


LAB: AnyLab = Lab(attacks=attacks)
