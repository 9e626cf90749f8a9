"""A unit's smaller decisions: yes or no, and how many."""

from typing import NamedTuple

from plotroom.games.invasion.kinds import Quantity
from plotroom.games.invasion.records import Unit
from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Choice
from plotroom.kernel.table import Table, whether
from plotroom.kernel.vocabulary import Amount, Question, UnitId, YesNo, asks_by


class Query(Choice):
    """Answered yes or no."""

    LEAD_INITIATIVE = 0
    INTERCEPT = 1
    FIRE_ON_CRAFT = 2
    JOIN = 3
    MANEUVER = 4
    RESPOND = 5
    DISENGAGE = 6
    TAKE_PRISONERS = 7


_QUERIES = {
    Query.LEAD_INITIATIVE: "Does the leader with {} use his grade on the initiative?",
    Query.INTERCEPT: "Missiles have found {}. Does it use its point defense?",
    Query.FIRE_ON_CRAFT: "Does {} fire on the craft?",
    Query.JOIN: "Does {} join the defense?",
    Query.MANEUVER: "Does the leader with {} call for a war of maneuver?",
    Query.RESPOND: "Does {} try to respond to the raid?",
    Query.DISENGAGE: "Does {} try to disengage?",
    Query.TAKE_PRISONERS: "What has {} brought back?",
}


@asks_by(
    "query",
    {
        Query.LEAD_INITIATIVE: Question(
            "lead_initiative",
            "A leader's grade helps either the initiative or this round's combat rolls. The side "
            "with the initiative sees the enemy's orders first, and strikes first.",
            YesNo("On the initiative", "Keep it for combat"),
        ),
        Query.INTERCEPT: Question(
            "intercept",
            "A concealed unit can shoot at the missiles that have found it only by coming into "
            "the open.",
            YesNo("Break cover and intercept", "Stay concealed and take them"),
        ),
        Query.FIRE_ON_CRAFT: Question(
            "fire_on_craft",
            "A unit under cover may fire on shuttles and sleds as they come down, and is then "
            "seen.",
            YesNo("Break cover and fire", "Stay under cover"),
        ),
        Query.JOIN: Question(
            "join",
            "A unit that was not attacked may add its strength to the defense. It shares the "
            "losses, and loses its cover.",
            YesNo("Join, in the open", "Stay out of it"),
        ),
        Query.MANEUVER: Question(
            "maneuver",
            "Both sides throw a die and add their leaders. Part of the loser's troops sit out "
            "this combat.",
            YesNo("Maneuver", "Fight it out"),
        ),
        Query.RESPOND: Question(
            "respond",
            "A unit that is quick enough joins the fight against the raiders from the next round, "
            "and loses its cover.",
            YesNo("Respond, in the open", "Stay put"),
        ),
        Query.DISENGAGE: Question(
            "disengage",
            "Commandos who outroll their pursuers leave the fight, but are hunted until they get "
            "away.",
            YesNo("Run for it", "Fight on"),
        ),
        Query.TAKE_PRISONERS: Question(
            "take_prisoners",
            "Commandos who got away bring prisoners, who matter only in your campaign, or news of "
            "enemy units under cover.",
            YesNo("Prisoners, to help open communication", "A roll on the intelligence table"),
        ),
    },
)
class Whether(NamedTuple):
    unit: UnitId
    query: Query

    def narrate(self, cast: Cast) -> str:
        return _QUERIES[self.query].format(cast.name(self.unit))


def agrees(table: Table, unit: Unit, query: Query, doctrine: bool) -> bool:
    return whether(table, unit.side, Whether(unit.number, query), doctrine)


_QUANTITIES = {
    Quantity.RANGE: "At what range does {} stand off?",
    Quantity.MOUNTS: "How many of its mounts does {} fire at that target?",
    Quantity.VOLLEYS: "How many volleys does {} fire?",
    Quantity.CONTESTED_VOLLEYS: (
        "How many volleys does {} fire? More than one a round endangers friends and people."
    ),
    Quantity.REPLACEMENTS: "How many companies may {} take in?",
}


@asks_by(
    "quantity",
    {
        Quantity.RANGE: Question(
            "range",
            "How far off a ship stands. It is safe from weapons that cannot reach it, and can use "
            "only those that reach the ground.",
            Amount(),
        ),
        Quantity.MOUNTS: Question(
            "mounts",
            "How many weapons or silos fire at this target. The rest are kept for another.",
            Amount(),
        ),
        Quantity.VOLLEYS: Question(
            "volleys",
            "How many times a unit fires before the enemy may reply. Each volley uses ammunition.",
            Amount(),
        ),
        Quantity.CONTESTED_VOLLEYS: Question(
            "contested_volleys",
            "The same, where both sides have troops. More than one volley a round may hit your "
            "own, and kills more of the people.",
            Amount(),
        ),
        Quantity.REPLACEMENTS: Question(
            "replacements",
            "The companies that a regiment takes from another. Too many of a lower grade cost it "
            "a grade.",
            Amount(),
        ),
    },
)
class HowMany(NamedTuple):
    subject: UnitId
    quantity: Quantity

    def narrate(self, cast: Cast) -> str:
        return _QUANTITIES[self.quantity].format(cast.name(self.subject))


def how_many(
    table: Table, unit: Unit, quantity: Quantity, least: int, most: int, doctrine: int
) -> int:
    return table.measure(unit.side, HowMany(unit.number, quantity), least, most, doctrine)
