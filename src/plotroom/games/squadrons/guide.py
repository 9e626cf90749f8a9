"""What a newcomer is told."""

from plotroom.games.squadrons.records import Battle, Phase, Station
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Score, Term, forces_left


def goal(battle: Battle, cast: Cast, side: int) -> str:
    return f"Destroy {cast.sides[1 - side]}, or make it jump out of the system."


def scores(battle: Battle, cast: Cast, viewer: int) -> list[Score]:
    return [_score(battle, side) for side in range(2)]


def _score(battle: Battle, side: int) -> Score:
    own = [each for each in battle.squadrons if each.side == side]
    left = [each for each in own if not each.is_destroyed and each.station != Station.ESCAPED]
    strength = sum(each.hits_left for each in left) / sum(each.endurance + 1 for each in own)
    return forces_left(len(left), len(own), strength)


GUIDE = Guide(
    goal=goal,
    scores=scores,
    phases={
        Phase.DEPLOYMENT: "Each side puts each squadron in its line or its reserve. Tenders in "
        "reserve may then launch their riders.",
        Phase.FIRE: "Each armed squadron in a line picks a target. All the dice at one target are "
        "thrown together, and it throws its Defense once. A defense die stops one attack die that "
        "is no higher. Each die that gets through does 1 damage, or 2 if it is a six. Both sides "
        "fire at once.",
        Phase.RESERVE: "Squadrons in reserve that did not fire throw to repair. Riders go aboard "
        "their tenders, and any squadron here that was not attacked may jump out.",
    },
    figures={
        "card": "A card is a squadron. Each point of damage marks a box, and the last box destroys "
        "it. A Defense of 3(-2) is three dice, with 2 taken from each.",
    },
    terms=(
        Term(
            "down to 1/2/6",
            "A squadron's Jump, Attack and Defense after damage.",
            r"\d+/\d+/\d+",
        ),
        Term("rider", "A squadron with no jump drive, which a tender carries."),
        Term("tender", "A squadron that carries riders."),
        Term("Fleet Tactics", "An admiral's skill, added to his die in the contest of tactics."),
        Term("Aggressiveness", "Both admirals' together are the winner's bonus attack dice."),
    ),
)
