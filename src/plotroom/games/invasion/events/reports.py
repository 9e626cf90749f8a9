"""Brief news of one unit."""

from typing import NamedTuple

from plotroom.games.invasion.kinds import GRADE_NAMES, Order
from plotroom.games.invasion.records import Unit
from plotroom.games.invasion.words import place_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Choice
from plotroom.kernel.table import Table
from plotroom.kernel.vocabulary import UnitId, event
from plotroom.kernel.vocabulary.subjects import Weight


class News(Choice):
    """Of a unit."""

    ARRIVES = 0
    LEADS = 1
    CONCEALED = 2
    HIDDEN = 3
    SURFACES = 4
    CEASES_FIRE = 5
    DESTROYED = 6
    SILOS_SPENT = 7
    LEADER_JOINS = 8
    LEADER_CAPTURED = 9
    LEADER_KILLED = 10
    SUPPORTS = 11
    LANDS = 12
    CALLS_SHUTTLES = 13
    LIFTS_OFF = 14
    ACTIVATES = 15
    RESPONDS = 16
    JOINS = 17
    RAIDS = 18
    CONFRONTS = 19
    DISENGAGES = 20
    CAUGHT = 21
    SUCCEEDS = 22
    PRISONERS = 23
    IDENTIFIED = 24
    SHEET_SEEN = 25
    REACHES = 26
    PINNED = 27
    REGRADED = 28
    UNSUPPLIED = 29
    RESUPPLIED = 30
    RELOADED = 31
    ENTERS_SERVICE = 32
    DISBANDED = 33
    RISES = 34
    DEPLOYS = 35
    FAILS = 36
    LOSES_CRAFT = 37
    SPOTTERS_HIT = 38
    RESISTED = 39
    FINDS_NOBODY = 40


_NEWS = {
    News.DEPLOYS: "{unit} is deployed in secret on {place}.",
    News.FAILS: "{unit} bungles its mission.",
    News.LOSES_CRAFT: "{unit} has {amount} of its craft shot down.",
    News.SPOTTERS_HIT: "Spotters of {unit} are caught in the fire.",
    News.RESISTED: "The people turn on {unit}.",
    News.FINDS_NOBODY: "{unit} finds nothing left there for its mission.",
    News.ARRIVES: "{unit} arrives.",
    News.LEADS: "The leader with {unit} uses his grade, {amount:+}, on the initiative.",
    News.CONCEALED: "{unit} is now concealed.",
    News.HIDDEN: "{unit} is now hidden.",
    News.SURFACES: "{unit} comes out of hiding, and is concealed.",
    News.CEASES_FIRE: "{unit} fires no more this round.",
    News.DESTROYED: "{unit} is destroyed.",
    News.SILOS_SPENT: "The silos of {unit} stand empty.",
    News.LEADER_JOINS: "A leader of grade {amount:+} joins {unit}.",
    News.LEADER_CAPTURED: "The leader with {unit} is captured.",
    News.LEADER_KILLED: "The leader with {unit} is killed.",
    News.SUPPORTS: "{unit} lays on non-nuclear fire from {amount} of its mounts.",
    News.LANDS: "{unit} is down on {place}.",
    News.CALLS_SHUTTLES: "{unit} calls for shuttles, which will take a round to come.",
    News.LIFTS_OFF: "{unit} lifts off.",
    News.ACTIVATES: "{unit} activates.",
    News.RESPONDS: "{unit} stands to against the raiders.",
    News.JOINS: "{unit} joins the defense.",
    News.CAUGHT: "{unit} is caught, and must fight.",
    News.PRISONERS: "{unit} brings back prisoners: communication is now at +{amount}%.",
    News.IDENTIFIED: "{unit} is identified, under cover on {place}.",
    News.SHEET_SEEN: "The sheet of {unit} is seen. Boxes left: {amount}.",
    News.REACHES: "{unit} reaches {place}.",
    News.PINNED: "{unit} was attacked, and makes no progress.",
    News.UNSUPPLIED: "{unit} is out of maintenance.",
    News.RESUPPLIED: "{unit} is back in maintenance.",
    News.RELOADED: "{unit} is reloaded to {amount} points.",
    News.ENTERS_SERVICE: "{unit} enters service.",
    News.DISBANDED: "{unit} has no men left, and is disbanded.",
    News.RISES: "The people revolt, and {unit} take the field on {place}.",
}


_SUCCESSES = {
    Order.RAID: "has destroyed its target",
    Order.INTELLIGENCE: "has what it came for, and must now get away with it",
    Order.SABOTAGE: "has set its charges",
    Order.ASSIST: "opens the way: this round's attack here is one row better",
    Order.LOGISTICS: "has wrecked next month's supplies on this facing",
}


@event("Something befalls a unit. The enemy hears of it only if the unit is in the open.")
class Report(NamedTuple):
    unit: UnitId
    news: News
    amount: int

    def narrate(self, cast: Cast) -> str:
        unit, amount = cast.name(self.unit), self.amount
        match self.news:
            case News.RAIDS:
                return f"{unit} falls on {cast.name(amount)}."
            case News.CONFRONTS:
                return f"{unit} catches {cast.name(amount)} at its work."
            case News.DISENGAGES:
                return f"{unit} {'breaks away, and is hunted' if amount else 'is in the clear'}."
            case News.SUCCEEDS:
                return f"{unit} {_SUCCESSES[Order(amount)]}."
            case News.REGRADED:
                return f"{unit} is now {GRADE_NAMES[amount]}."
        return _NEWS[self.news].format(unit=unit, amount=amount, place=place_name(amount))

    def weigh(self) -> Weight:
        return "detail" if self.news in (News.CEASES_FIRE, News.LEADS) else "event"


def report(table: Table, unit: Unit, news: News, amount: int) -> None:
    """Tell whoever may know of the unit."""
    table.tell(Report(unit.number, news, amount), unit.audience)
