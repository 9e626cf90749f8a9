"""What a newcomer is told."""

from plotroom.games.dogfight.events.throws import Check, SuccessRoll
from plotroom.games.dogfight.records import Battle, Goal, Phase
from plotroom.games.dogfight.rolls import highest_success
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Score, Term, forces_left

_CONTESTS = (Check.CHASE, Check.JAMMING)


def goal(battle: Battle, cast: Cast, side: int) -> str:
    enemy = cast.sides[1 - side]
    if battle.flights[side].goal == Goal.ESCAPE:
        return f"Get away from {enemy}, by opening the range past Beyond Visual."
    if battle.flights[1 - side].goal == Goal.ESCAPE:
        return f"Shoot {enemy} down before it gets away."
    return f"Shoot {enemy} down, or drive it off."


def scores(battle: Battle, cast: Cast, viewer: int) -> list[Score]:
    return [_score(battle, side) for side in range(2)]


def _score(battle: Battle, side: int) -> Score:
    own = [craft for craft in battle.craft if craft.side == side]
    left = [craft for craft in own if not craft.is_lost]
    strength = sum(max(craft.hp, 0) for craft in left) / sum(craft.frame.hp for craft in own)
    return forces_left(len(left), len(own), strength)


def at_most(battle: Battle, purpose: object, target: int) -> int | None:
    """In a contest, only the margin counts."""
    is_pass_or_fail = isinstance(purpose, SuccessRoll) and purpose.test not in _CONTESTS
    return highest_success(battle.rules, target) if is_pass_or_fail else None


_ACTION = "Each of its craft rolls its stunt, or fires. Damage applies at once."

GUIDE = Guide(
    goal=goal,
    scores=scores,
    at_most=at_most,
    phases={
        Phase.CONTACT: "Before the first round: who sees whom, and who may fire.",
        Phase.UPKEEP: "Craft burn. Those with no HP left roll to stay up, and their pilots may "
        "bail out.",
        Phase.MANEUVERS: "The quarry declares its maneuver, and then the pursuer. With no "
        "pursuer, both choose blind.",
        Phase.PURSUER: f"The side that is on the other's tail acts. {_ACTION}",
        Phase.QUARRY: f"The side that is pursued acts. {_ACTION}",
        Phase.CHASE: "Both leaders make a Chase Roll. The better margin is the next round's "
        "pursuer. Winning by 5 moves the range a band, and by 10 two.",
    },
    figures={
        "card": "A card is a craft and its pilot. Each box is a tenth of its HP. Under the boxes "
        "are the shots that each weapon has left.",
        "map": "One side stays at the left, and the other is in the band of range between them. "
        "The pursuer points at its quarry's tail. Each band gives its penalty to guns.",
    },
    terms=(
        Term("Chase Roll", "Piloting, plus the craft's Handling, its speed and the maneuver."),
        Term("pursuer", "The side on the other's tail. Only it may fire forward weapons."),
        Term("quarry", "The side with the other on its tail."),
        Term("dodge", "Roll this or less to cancel a hit, and one more for each point under it."),
        Term(
            "6dx10",
            "Damage: throw that many dice, and multiply. A number in brackets divides the armor.",
            r"\d+d(x\d|[+-]\d|\(| [a-z])",
        ),
        Term(
            "cr, ex, burn, pi, imp",
            "Kinds of damage: crushing, explosive, burning, piercing and impaling.",
            r"\b(cr|ex|burn|pi|imp)\b",
        ),
        Term("DR", "Damage Resistance: armor, which is taken from the damage of each hit."),
        Term("HT", "Health. A craft rolls it to keep flying, and a pilot to bear high G."),
        Term("Acc", "Accuracy, which a weapon adds when its craft holds steady to aim."),
        Term("SM", "Size Modifier. A larger craft is easier to hit."),
        Term("ECM", "Jamming, which makes missiles miss."),
        Term("Hnd/SR", "Handling, added to Piloting; and the worst failure that is no wreck."),
        Term("Rcl", "Recoil. A burst hits once more for each Rcl by which the roll is made."),
        Term("wipeout", "A failed stunt. A narrow one is a close call, and a bad one a wreck."),
        Term("static", "It has no speed bonus this round, and cannot move the range."),
    ),
)
