"""What a newcomer is told."""

from collections import Counter

from plotroom.games.war import situation
from plotroom.games.war.allegiance import is_friend
from plotroom.games.war.display.outlook import outlook_of
from plotroom.games.war.questions import WhichWorld
from plotroom.games.war.records import Phase, Status, War
from plotroom.kernel.cast import Cast
from plotroom.kernel.guide import Guide, Remark, Score, Term
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY


def goal(war: War, cast: Cast, side: int) -> str:
    if war.factions[side].charter.is_pretender:
        return "Take the throne's capital, and outlast the other claimants."
    return "Break the enemy's Will, or lead on points: take worlds, raid and destroy squadrons."


def scores(war: War, cast: Cast, viewer: int) -> list[Score | None]:
    """Points are counted only at the end, from what no one government knows."""
    worlds = Counter(outlook_of(war, viewer).holders)
    return [
        None
        if known.status == Status.LOYAL
        else Score(worlds[side], counted(worlds[side], "world"))
        for side, known in enumerate(war.standings)
    ]


def hidden(war: War, cast: Cast, viewer: int) -> str:
    return (
        "All that has not yet reached your capital. Fleets, your own too, are shown where they "
        "were last reported, and an enemy that nobody has sighted is not shown."
    )


def remark(war: War, cast: Cast, question: object, world: int) -> Remark | None:
    """A world's owner, distance and worth. The nearest come first, and one's own last."""
    if not isinstance(question, WhichWorld):
        return None
    side = war.fleets[question.fleet].side
    holder, start = war.factions[side].holders[world], situation.locate(war, side, question.fleet)
    away = int(situation.parsecs(war, side, start, world))
    facts = [
        "neutral" if holder == NOBODY else cast.sides[holder],
        counted(away, "parsec"),
        f"TL {situation.tech_level(war, side, world)}",
        f"{situation.wealth(war, side, world):.2f} RP",
    ]
    is_ours = is_friend(war, side, holder)
    if not is_ours:
        facts.append(f"{situation.siege_weeks(war, side, world)}-week siege")
    is_idle = is_ours and not situation.besieged(war, side, world)
    return Remark(", ".join(facts), away + len(war.systems) * is_idle)


GUIDE = Guide(
    goal=goal,
    scores=scores,
    hidden=hidden,
    remark=remark,
    phases={
        Phase.OPERATIONS: "Each week, letters arrive and councils sit. Then fleets jump, fight "
        "where they meet, lay siege and repair. Each quarter, income is collected and Will is "
        "reckoned.",
    },
    figures={
        "card": "A card is a fleet, as it last reported, or a class of squadron.",
        "map": "Larger dots have more people. A ring is a capital, a dashed one a siege, a "
        "triangle a naval base and a square a garrison. A counter gives a fleet's strength. 5w "
        "beside it means that the news is five weeks old, and a pale one is a month old or more.",
        "counter": "A counter is a fleet, or marks who holds a world.",
        "graph": "Each line is one side's, as its own government knew it.",
    },
    terms=(
        Term(
            "Will",
            "A side's resolve. It falls with time and losses, and rises with victories. When it "
            "is low the side cannot attack, and at last it leaves the war.",
            r"\bWill \d|\byour Will\b",
        ),
        Term("TL", "Tech level, which is also what a world scores when it is taken."),
        Term("RP", "Resource points: money."),
        Term("staff", "It gives orders to every fleet that has none of yours, by your policy."),
        Term("council", "Your government. You are asked only when it sits."),
        Term("garrison", "Squadrons that stay at one world."),
        Term("siege", "A world falls to an armed fleet that stays long enough.", "siege"),
        Term("3/4/8(-1)", "Jump, Attack, Defense and its modifier.", r"\d+/\d+/\d+"),
    ),
)
