"""What a newcomer is told."""

from plotroom.games.doubleblind.records import Battle, Phase
from plotroom.games.doubleblind.worlds import score_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Score, Term
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY


def goal(battle: Battle, cast: Cast, side: int) -> str:
    depot = battle.fleets[side].depot
    delivery = f", land supply on {cast.places[depot]}" if depot != NOBODY else ""
    return f"Lead after day {battle.clock.last_round}: hold worlds{delivery} and harm the enemy."


def scores(battle: Battle, cast: Cast, viewer: int) -> list[Score]:
    points = (score_of(battle, fleet) for fleet in battle.fleets)
    return [Score(each, counted(each, "point")) for each in points]


def hidden(battle: Battle, cast: Cast, viewer: int) -> str:
    others = (fleet for fleet in battle.fleets if fleet.side != viewer)
    blanks = (f"{cast.sides[fleet.side]} has {counted(fleet.blanks, 'blank')}" for fleet in others)
    return (
        f'What is under each "?": a squadron, or nothing. {", and ".join(blanks)}. '
        "Set-up, targets and where a jump ends are secret too."
    )


_MOVEMENT = 'Then sensors lift each "?" that is within their range.'
_VOLLEY = (
    "Both sides pick targets unseen, and all fire at once. Hits remove defense first. The owner "
    "places the rest."
)

GUIDE = Guide(
    goal=goal,
    scores=scores,
    hidden=hidden,
    phases={
        Phase.DEPLOYMENT: "Both sides set up unseen, near their starting hexes.",
        Phase.FIRST_MOVEMENT: f"Side one moves, and then side two. {_MOVEMENT}",
        Phase.FIRST_VOLLEY: _VOLLEY,
        Phase.SECOND_MOVEMENT: f"Side two moves, and then side one. {_MOVEMENT}",
        Phase.SECOND_VOLLEY: _VOLLEY,
        Phase.RESUPPLY: "Refuelling, repairs and deliveries.",
        Phase.TRANSIT: "Each jump goes on a day, and those that are due arrive.",
        Phase.NEW_COUNTERS: 'Each side gets another "?", to cover a squadron or to be a blank.',
    },
    figures={
        "counter": "Jump is top left, and maneuver top right. Along the bottom are sensors, "
        'attack, range and defense. A star is an admiral. A "?" after its number means that the '
        "enemy sees only a cover.",
        "map": "The blue-green disc is the main world. The last side to have the only armed "
        "squadrons in its hex holds it, and scores its tech level. Shaded hexes are too near the "
        "star to jump from.",
    },
    terms=(
        Term("?", "A cover. It hides a squadron, or is a blank.", r"(^|[\s\"])[?]|\d[?]"),
        Term("blank", 'A "?" with nothing under it, which keeps the enemy guessing.'),
        Term(
            "J M S A R D",
            "Jump, maneuver, sensors, attack, range and defense.",
            r"\bJ\d+ M\d",
        ),
        Term("point", "Each hit removes one from a squadron, and scores one for the enemy."),
    ),
)
