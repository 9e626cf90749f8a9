"""A battle, carried to the table; and its result, carried back."""

from typing import Any

from plotroom.games.squadrons import records as squadrons
from plotroom.games.war.arena import draw_up, opponents
from plotroom.games.war.battles import keep_damage
from plotroom.games.war.questions import WhetherAtTheTable, WhoHoldsTheField
from plotroom.games.war.records import War
from plotroom.games.war.setup.survivors import ratings_of
from plotroom.games.war.words import name_in_battle
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Tabletop
from plotroom.kernel.primitives import clone
from plotroom.kernel.records import NOBODY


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
        "rounds": war.rules.battle_rounds,
        "rules": war.rules.battle.model_dump(mode="json"),
        "side": [_side(war, cast, side, line) for side, line in lines],
    }


def _side(war: War, cast: Cast, side: int, line: squadrons.Fleet) -> dict[str, Any]:
    table: dict[str, Any] = {"name": cast.sides[side], "haven": line.haven}
    if line.has_admiral:
        table["admiral"] = {"tactics": line.tactics, "aggressiveness": line.aggressiveness}
    table["unit"] = [
        {"name": name_in_battle(cast, war.squadrons[war.arena.enlisted[number]].design, number)}
        | ratings_of(squadron := war.arena.battle.squadrons[number])
        | {"tech_level": squadron.tech_level, "damage": squadron.damage}
        for number in line.present
    ]
    return table


def result(war: War, cast: Cast, fought: squadrons.Battle) -> list[str]:
    """Who holds the field, then each squadron's damage: just what Plotroom would have made of the
    same battle. Squadrons that a ruling brought into it are no part of the war."""
    war, world = clone(war), war.contacts[-1]
    draw_up(war, world, *(sides := opponents(war, world)))
    is_stormed = fought.clock.winner == fought.second.side
    drawn_up = war.arena.battle.squadrons[: len(war.arena.enlisted)]
    for own, other in zip(drawn_up, fought.squadrons, strict=False):
        own.damage = own.endurance + 1 if other.is_destroyed else min(other.damage, own.endurance)
        own.station = other.station
    keep_damage(war, 1 - is_stormed)
    damage = (war.squadrons[number].damage for number in war.arena.enlisted)
    return [cast.sides[sides[is_stormed]], *map(str, damage)]


TABLETOP = Tabletop(
    house_rules=(("table_battles", 1),),
    question=WhetherAtTheTable,
    parties=lambda question: (question.defender, question.attacker),
    send="table",
    keep="plotroom",
    first_of_result=WhoHoldsTheField,
    result=result,
)
