"""A side's navy, carried into its next war; and a battle, carried to the table."""

from collections import Counter
from typing import Any

from plotroom.games.squadrons import records as squadrons
from plotroom.games.war.arena import draw_up, opponents
from plotroom.games.war.muster import navy_of
from plotroom.games.war.records import Design, War
from plotroom.kernel.cast import Cast
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import LONGEST_NAME


def survivors(war: War, cast: Cast, side: int) -> list[dict[str, Any]]:
    """By class, and repaired."""
    counts = Counter(squadron.design for squadron in navy_of(war, side))
    return [
        _ratings(design) | {"name": cast.groups[number].name, "count": counts[number]}
        for number, design in enumerate(war.designs)
        if design.side == side or counts[number]
    ][:100]


def _ratings(rated: Design | squadrons.Squadron) -> dict[str, Any]:
    ratings = {key: getattr(rated, key) for key in ("jump", "attack", "defense", "modifier")}
    return ratings | {"type": rated.type.key}


def engagement(war: War, cast: Cast) -> dict[str, Any] | None:
    """The next battle as a scenario of `squadrons`. With the war's seed, it falls out the same."""
    if not war.contacts:
        return None
    war, world = clone(war), war.contacts[-1]
    sides = opponents(war, world)
    if sides[1] == NOBODY:
        return None
    draw_up(war, world, *sides)
    lines = zip(sides, war.arena.battle.fleets, strict=True)
    return {
        "game": "squadrons",
        "title": f"The battle of {cast.places[world]}, week {war.clock.round}",
        "rules": war.rules.battle.model_dump(mode="json"),
        "side": [_side(war, cast, side, line) for side, line in lines],
    }


def _side(war: War, cast: Cast, side: int, line: squadrons.Fleet) -> dict[str, Any]:
    table: dict[str, Any] = {"name": cast.sides[side], "haven": line.haven}
    if line.has_admiral:
        table["admiral"] = {"tactics": line.tactics, "aggressiveness": line.aggressiveness}
    table["unit"] = [
        {"name": name_in_battle(cast, war.squadrons[war.arena.enlisted[number]].design, number)}
        | _ratings(squadron := war.arena.battle.squadrons[number])
        | {"tech_level": squadron.tech_level, "damage": squadron.damage}
        for number in line.present
    ]
    return table


def name_in_battle(cast: Cast, design: int, number: int) -> str:
    return f"{cast.groups[design].name[: LONGEST_NAME - 6]} {number + 1}"
