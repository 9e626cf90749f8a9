"""What the rules ask a player."""

from typing import NamedTuple

from plotroom.games.dogfight.options import Band
from plotroom.games.dogfight.ratings import WeaponId
from plotroom.games.dogfight.records import AWAY, Battle, Maneuver, Prize
from plotroom.games.dogfight.rolls import chance_of_at_most
from plotroom.games.dogfight.words import band_name, maneuver_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.vocabulary import (
    Amount,
    EnemyId,
    Meaning,
    Named,
    OneOf,
    Ref,
    Refers,
    UnitId,
    Wording,
    YesNo,
    asks,
    means,
)

HOLD_FIRE = Named(NOBODY, "hold", "Hold fire")

_MANEUVERS = {
    Maneuver.MOVE: ("move", "just fly"),
    Maneuver.MOVE_AND_ATTACK: ("fire", "fire on the move"),
    Maneuver.ATTACK: ("halt", "fire with Acc, and give up the speed bonus"),
    Maneuver.STUNT: ("stunt", "risk a wipeout for a better Chase Roll"),
    Maneuver.STUNT_ESCAPE: ("stunt escape", "a stunt that the pursuer must match"),
    Maneuver.REVERSE: ("reverse", "turn hard on the pursuer"),
    Maneuver.EVADE: ("evade", "a better Dodge for a worse Chase Roll"),
    Maneuver.HIDE: ("hide", "win to escape or ambush, or be caught at close range"),
    Maneuver.FORCE: ("force", "drive an enemy out of control"),
    Maneuver.RAM: ("ram", "collide with an enemy"),
    Maneuver.MOBILITY_ESCAPE: ("slip", "go where the pursuer cannot"),
    Maneuver.MOBILITY_PURSUIT: ("cut", "take a short cut"),
    Maneuver.EMERGENCY_ACTION: ("recover", "regain control"),
    Maneuver.STOP: ("stop", "surrender as the quarry, or as the pursuer break off"),
}


@asks(
    "maneuver",
    "The whole side flies one maneuver, which helps or hinders its Chase Roll. Whoever wins that "
    "roll is on the enemy's tail next round, and may fire forward.",
    OneOf(
        {
            maneuver: Wording(value, f"{maneuver_name(maneuver)}: {effect}")
            for maneuver, (value, effect) in _MANEUVERS.items()
        }
    ),
    needs={
        "fire": "only with a weapon that bears and is in range.",
        "halt": "only with a weapon ready, and not for fighters.",
        "stunt escape": "only for a quarry, among obstacles.",
        "reverse": "only for a quarry.",
        "hide": "only for a quarry, with cover, and not close by.",
        "force": "only at Close range.",
        "ram": "only for a pursuer, at Close range.",
        "slip": "only for a quarry that can go where its pursuer cannot.",
        "cut": "only for a pursuer that can go where its quarry cannot.",
        "stop": "only once one side is on the other's tail.",
    },
)
class WhichManeuver(NamedTuple):
    leader: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Which maneuver does {cast.name(self.leader)} fly?"


@asks(
    "risk",
    "The penalty that each pilot takes on the stunt roll. More risk adds more to the Chase Roll, "
    "but a pilot who fails loses control, and may be wrecked.",
    Amount(),
)
class WhatRisk(NamedTuple):
    leader: UnitId
    piloting: int
    risk_per_bonus: int
    sure_success: int
    sure_failure: int

    def narrate(self, cast: Cast) -> str:
        return f"How much risk does {cast.name(self.leader)} take?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        odds, bonus = _odds(self, self.piloting - option), option // self.risk_per_bonus
        return Wording(str(option), f"{odds} for +{bonus} in the chase")


@asks(
    "high_g",
    "A stunt at high G gains a bonus. Each pilot then rolls HT, or tires and may black out.",
    YesNo("For an HT roll", "Spare the pilot"),
)
class WhetherHighGStunt(NamedTuple):
    leader: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Does {cast.name(self.leader)} fly the stunt at high G?"


@asks(
    "target",
    "The pilot may fire one forward weapon at one enemy, which may then dodge.",
    Ref(Refers.ENEMY, "Attack {}"),
    HOLD_FIRE,
)
class WhichTarget(NamedTuple):
    firer: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.firer)} attack?"


@asks(
    "weapon",
    "A gun fires a burst, and hits more easily from close by. A missile ignores range, but is "
    "spent whether or not it hits.",
    Ref(Refers.PART, "Fire the {}"),
    HOLD_FIRE,
    limits="Only forward weapons that have shots left, and are in range.",
)
class WhichWeapon(NamedTuple):
    firer: UnitId
    target: EnemyId

    def narrate(self, cast: Cast) -> str:
        return f"Which weapon does {cast.name(self.firer)} fire at {cast.name(self.target)}?"


@asks(
    "turrets",
    "Turrets fire whoever is on whose tail. Like turrets keep to one target until it falls.",
    Ref(Refers.ENEMY, "Attack {}"),
    HOLD_FIRE,
)
class WhichTurretTarget(NamedTuple):
    firer: UnitId
    weapon: WeaponId

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.firer)} attack with its {cast.parts[self.weapon]}?"


@asks(
    "strike",
    "The enemy that the leader tries to force or ram. If it is hit, it rolls to keep control. A "
    "ram also damages both craft.",
    Ref(Refers.ENEMY, "Attack {}"),
)
class WhomToStrike(NamedTuple):
    leader: UnitId
    maneuver: Maneuver

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.leader)} {self.maneuver.words}?"


@asks(
    "dodge",
    "A dodge at high G is easier. The pilot then rolls HT, or tires and may black out.",
    OneOf({False: Wording("plain", "A plain dodge"), True: Wording("high-g", "At high G")}),
)
class WhichDodge(NamedTuple):
    craft: UnitId
    dodge: int
    high_g_dodge: int
    fp: int
    sure_success: int
    sure_failure: int

    def narrate(self, cast: Cast) -> str:
        return f"How does {cast.name(self.craft)} dodge, with {self.fp} FP left?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        if option:
            return Wording("high-g", f"{_odds(self, self.high_g_dodge)}, and then an HT roll")
        return Wording("plain", _odds(self, self.dodge))


def _odds(question: WhatRisk | WhichDodge, target: int) -> str:
    highest = max(question.sure_success, min(target, question.sure_failure - 1))
    return f"Roll {target} or less ({chance_of_at_most(highest):.0%})"


@asks(
    "win",
    "A clear win in the chase buys a change of range, or a better position to fire from.",
    OneOf(
        {
            Prize.RANGE: "Move the range",
            Prize.ADVANTAGE: "Get on the enemy's tail, at the price of one band",
            Prize.MATCH_SPEED: Wording(
                "match", "Match speed on the enemy's tail, to fire with Acc"
            ),
        }
    ),
)
class WhichPrize(NamedTuple):
    leader: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"How does {cast.name(self.leader)} use the win?"


@asks(
    "range",
    "The side that has outflown the other may close or open the range. Guns need it close, and "
    "missiles do not. Leaving concedes the fight, unless the side's goal is to escape.",
    OneOf({band: Wording(band.words, band_name(band)) for band in Band}),
    Ref(Refers.PLACE),
    Named(AWAY, "escape", "Leave the fight"),
    limits="The wider the win in the chase, the farther the range can move.",
)
class WhichRange(NamedTuple):
    leader: UnitId
    band: int

    def narrate(self, cast: Cast) -> str:
        return f"Which range does {cast.name(self.leader)} go to from {band_name(self.band)}?"

    def meaning(self, battle: Battle, option: int) -> Meaning:
        return means(choice=option, place=option)


@asks(
    "bail_out",
    "The pilot of a burning or crippled craft may leave before it explodes. The craft is lost.",
    YesNo("Abandon the craft", "Fly on"),
)
class WhetherToBailOut(NamedTuple):
    craft: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"Does the pilot of {cast.name(self.craft)} bail out?"
