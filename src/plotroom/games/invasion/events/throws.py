"""What dice are thrown for, and what they come to."""

from typing import NamedTuple

from plotroom.games.invasion.words import boxes
from plotroom.kernel.cast import Cast
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import SideId, UnitId, result, throw

TABLE_DIE = 1000


class _Words(NamedTuple):
    purpose: str
    help: str


class Hazard(Choice):
    """One die, on which low succeeds."""

    CONCEALMENT = 0
    EXPOSURE = 1
    ACTIVATION = 2
    RESPONSE = 3
    SLEDS_LOST = 4
    MISSION = 5
    DISCOVERY = 6
    ESCAPE = 7
    PROMOTION = 8


_HAZARDS = {
    Hazard.CONCEALMENT: _Words(
        "Cover for {}", "A regiment tries to become concealed, or hidden. Low succeeds."
    ),
    Hazard.EXPOSURE: _Words(
        "Whether this round's fire can find {}", "Low lets this round's fire hit a concealed unit."
    ),
    Hazard.ACTIVATION: _Words(
        "Activation of {}",
        "A unit that was caught by a landing can do nothing until it throws low.",
    ),
    Hazard.RESPONSE: _Words(
        "Response of {} to the raid", "A unit that throws low fights the raiders at full strength."
    ),
    Hazard.SLEDS_LOST: _Words(
        "Whether a company of {} dies with its sleds",
        "The more of its sleds were shot down, the likelier a company is lost. Low kills it.",
    ),
    Hazard.MISSION: _Words(
        "Mission of {}", "Low succeeds. If it fails, the enemy may attack the commandos."
    ),
    Hazard.DISCOVERY: _Words(
        "Whether the observers of {} are found",
        "Observers who direct fire lose their cover on a low throw.",
    ),
    Hazard.ESCAPE: _Words(
        "Escape of {} overland",
        "Low takes commandos to friendly troops, with whatever they have won.",
    ),
    Hazard.PROMOTION: _Words(
        "Whether {} gains a grade",
        "A unit that has wiped out its opponents gains a grade on a low throw.",
    ),
}


@throw("One die, on which low succeeds.")
class Check(NamedTuple):
    unit: UnitId
    hazard: Hazard
    at_most: int

    def narrate(self, cast: Cast) -> str:
        purpose = _HAZARDS[self.hazard].purpose.format(cast.name(self.unit))
        return f"{purpose} (on {self.at_most} or less)"

    def explain(self) -> str:
        return _HAZARDS[self.hazard].help


class Trial(Choice):
    """Many like chances."""

    HITS = 0
    INTERCEPTIONS = 1
    STRAYS = 2
    PRECISE_HITS = 3
    SPOTTERS_LOST = 4
    SHOTS_DRAWN = 5
    CRAFT_DOWNED = 6
    COMPANY_SLEDS = 7
    HIDDEN_FOUND = 8
    CONCEALED_FOUND = 9
    RESISTANCE = 10


_TRIALS = {
    Trial.HITS: _Words("Hits by {}", "Each shot of a salvo may hit."),
    Trial.INTERCEPTIONS: _Words(
        "Missiles from {} shot down", "Point defense shoots at the missiles that would hit."
    ),
    Trial.STRAYS: _Words(
        "Hits by {} on its friends", "Hasty fire among your own troops may fall on them."
    ),
    Trial.PRECISE_HITS: _Words(
        "Hits by {} that pick out a company",
        "Spotted hits may skip a regiment's equipment, and kill its men.",
    ),
    Trial.SPOTTERS_LOST: _Words(
        "Spotters of {} caught in the fire", "Companies that call down nuclear fire may die in it."
    ),
    Trial.SHOTS_DRAWN: _Words(
        "Shots aimed at the craft of {}",
        "Fire at a landing falls on its craft at random, decoys included.",
    ),
    Trial.CRAFT_DOWNED: _Words(
        "Hits on the craft of {}", "Each shot may bring down a shuttle or a sled."
    ),
    Trial.COMPANY_SLEDS: _Words(
        "Lost sleds that were the next company's of {}",
        "Sleds that are shot down are shared at random among the companies.",
    ),
    Trial.HIDDEN_FOUND: _Words(
        "Searches by {} that would find a hidden unit",
        "Thrown whether or not anything is hidden there, so that it gives nothing away.",
    ),
    Trial.CONCEALED_FOUND: _Words(
        "Other searches by {} that find a concealed unit",
        "A concealed unit is easier to find than a hidden one.",
    ),
    Trial.RESISTANCE: _Words(
        "Companies of {} killed by the people",
        "A high-tech people fights back against troops that come among it.",
    ),
}


@throw("Many like chances, settled with one throw. The lower it is, the more succeed.")
class Tries(NamedTuple):
    unit: UnitId
    trial: Trial
    tries: int
    ways: int
    out_of: int

    def narrate(self, cast: Cast) -> str:
        purpose = _TRIALS[self.trial].purpose.format(cast.name(self.unit))
        if self.tries == 1 and self.out_of <= TABLE_DIE:
            return f"{purpose} (on {self.ways} or less)"
        return f"{purpose} ({self.tries:,} tries at {self.ways} in {self.out_of}, by the table)"

    def explain(self) -> str:
        return f"{_TRIALS[self.trial].help} The lower the throw, the more there are."


@result("How many of those chances came off.")
class Successes(NamedTuple):
    unit: UnitId
    trial: Trial

    def narrate(self, cast: Cast) -> str:
        return _TRIALS[self.trial].purpose.format(cast.name(self.unit))


class Throw(Choice):
    """The first few concern a side, and the rest a unit."""

    INITIATIVE = 0
    MANEUVER = 1
    COMBAT = 2
    ODD_HIT = 3
    VICTIM = 4
    PURSUIT = 5
    RESPONDERS = 6
    DISENGAGEMENT = 7
    SABOTAGE = 8
    INTELLIGENCE = 9
    LEADERS_FATE = 10
    SITE = 11


_THROWS = {
    Throw.INITIATIVE: _Words(
        "Initiative of {}", "The higher side gives its orders last, and fires and attacks first."
    ),
    Throw.MANEUVER: _Words(
        "Maneuver of {}", "The lower side leaves part of its troops out of this combat."
    ),
    Throw.COMBAT: _Words(
        "Attack by {}", "Picks a column of the odds table. High is good for the attacker."
    ),
    Throw.ODD_HIT: _Words(
        "The odd fraction of a hit on {}", "A fraction of a hit is the chance of a whole one."
    ),
    Throw.VICTIM: _Words(
        "Which unit of {} is under the fire",
        "Picks at random among the units that the fire could fall on.",
    ),
    Throw.PURSUIT: _Words(
        "Pursuit by {}", "Commandos get away only if they throw higher than this."
    ),
    Throw.RESPONDERS: _Words(
        "Units that may respond to {}",
        "The higher, the more units may try to come to the aid of the raiders' target.",
    ),
    Throw.DISENGAGEMENT: _Words(
        "Disengagement of {}", "Commandos leave the fight if they throw higher than their pursuers."
    ),
    Throw.SABOTAGE: _Words(
        "Sabotage by {}", "The damage to the facing's industry, and then to its people."
    ),
    Throw.INTELLIGENCE: _Words(
        "Intelligence from {}", "The higher, the more is learned of the units under cover there."
    ),
    Throw.SITE: _Words(
        "Where doctrine would hide {}",
        "The computer hides its units at random, so that you cannot foresee where.",
    ),
    Throw.LEADERS_FATE: _Words(
        "Fate of the leader with {}",
        "His unit is destroyed. Low takes him to another, and high kills him.",
    ),
}


@throw("One throw, on which the number itself counts.")
class Roll(NamedTuple):
    subject: int  # a side or a unit
    throw: Throw

    def narrate(self, cast: Cast) -> str:
        is_a_sides = self.throw <= Throw.PURSUIT
        whose = cast.sides[self.subject] if is_a_sides else cast.name(self.subject)
        return _THROWS[self.throw].purpose.format(whose)

    def explain(self) -> str:
        return _THROWS[self.throw].help


@result("The odds table gives a percentage of the boxes that a side has in the fight.")
class CombatHits(NamedTuple):
    side: SideId
    percent: int
    boxes: int

    def narrate(self, cast: Cast) -> str:
        return f"Hits on {cast.sides[self.side]}, {self.percent}% of {boxes(self.boxes)}"


@throw("A low throw turns the month's nuclear fire into lasting harm, and fewer people can live.")
class TaintRoll(NamedTuple):
    damage: int
    at_most: int

    def narrate(self, cast: Cast) -> str:
        return f"Taint from {self.damage:,} points of nuclear damage (on {self.at_most} or less)"


@throw("The garrison is too small. On a low throw, the people raise troops of their own.")
class RevoltRoll(NamedTuple):
    at_most: int

    def narrate(self, cast: Cast) -> str:
        return f"Revolt (on {self.at_most} or less)"
