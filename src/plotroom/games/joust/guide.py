"""What a newcomer is told."""

from plotroom.games.joust.options import Objective
from plotroom.games.joust.records import Battle, Phase
from plotroom.games.joust.scoring import score
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Score, Term
from plotroom.kernel.prose import counted


def goal(battle: Battle, cast: Cast, side: int) -> str:
    rules, landing = battle.rules, ""
    if rules.objective == Objective.LANDING:
        landing = f", {rules.landing.points} for {'stopping' if side else 'making'} the landing"
    worth = f"{rules.points.fighter} a fighter, {rules.points.hull} a hull box{landing}"
    return f"Lead after turn {battle.clock.last_round}. Kills score {worth}."


def scores(battle: Battle, cast: Cast, viewer: int) -> list[Score]:
    points = (score(battle, side) for side in range(2))
    return [Score(each, counted(each, "point")) for each in points]


GUIDE = Guide(
    goal=goal,
    scores=scores,
    phases={
        Phase.GRAVITY: "Each strike group's inertia marker is pulled towards the star.",
        Phase.INITIATIVE: "The higher die chooses who moves first. Momentum wins a tie.",
        Phase.LAUNCH: "Both sides give orders unseen. A carrier launches fighters into its "
        "patrol, and any of the patrol may leave as a strike group.",
        Phase.MOVEMENT: "Ships follow their routes. Then the sides take turns to move one strike "
        "group, which fights whatever it passes. A path that enters the star destroys it.",
        Phase.RECOVERY: "Fighters that touch a friendly ship try to land, or join its patrol.",
        Phase.END: "Recovered fighters are rearmed. After the last turn the battle is scored.",
    },
    figures={
        "card": "A card is a ship, with a box for each point of hull, or a strike group.",
        "map": "A ringed emblem is a ship, with its armed patrol after a plus sign. A numbered "
        "chit is a strike group, pale if it is spent. A cross is an inertia marker. Numbers on a "
        "route are turns, and on a ring round the star, its pull.",
    },
    terms=(
        Term(
            "delta",
            "How fast two pieces pass: the inches between their inertia markers. A shot or a "
            "landing needs a die that reaches it.",
        ),
        Term("marker", "Where a piece will be after its next move, if it adds no thrust."),
        Term("thrust", "The inches by which a strike group may shift its marker, as (x, y)."),
        Term("patrol", "Fighters that stay with their ship, to defend it."),
        Term("strike group", "Fighters that fly freely, and can attack."),
        Term("joust", "A pass between two groups of fighters. The mover fires first."),
        Term("Momentum", "It wins a tie for the initiative, and then changes hands."),
    ),
)
