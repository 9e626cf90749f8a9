"""What a newcomer is told."""

from plotroom.games.homebrew.records import Battle, Phase
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Score, forces_left


def goal(battle: Battle, cast: Cast, side: int) -> str:
    return f"Destroy {cast.sides[1 - side]}, or win as this scenario's clauses say."


def scores(battle: Battle, cast: Cast, viewer: int) -> list[Score]:
    counts = ((len(force.units), force.units.capacity) for force in battle.forces)
    return [forces_left(left, fielded, left / fielded) for left, fielded in counts]


GUIDE = Guide(
    goal=goal,
    scores=scores,
    phases={
        Phase.STANCES: "Each unit takes a stance. Both sides choose unseen.",
        Phase.FIRE: "Each armed unit picks a target, and the scenario's clauses resolve the "
        "attacks. Destroyed units are removed when the phase ends.",
        Phase.RETURN_FIRE: "What is left of the second side attacks in its turn.",
    },
    figures={"card": "A card is a unit, with the stats that the scenario declares."},
)
