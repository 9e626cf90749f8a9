"""Words that several events, questions and displays share."""

from plotroom.games.war.records import Design, Mission, Policy
from plotroom.kernel.cast import Cast
from plotroom.kernel.prose import counted, which_hold
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import LONGEST_NAME

AIMS = {
    Policy.ADVANCE: "take the enemy's worlds",
    Policy.DEFEND: "guard and free its own worlds",
    Policy.RAID: "raid the enemy's worlds",
    Policy.HOLD: "move no fleet but on the council's own orders",
    Policy.SUE: "sue for peace, and give up any claim to victory",
}


def orders(cast: Cast, mission: int, target: int) -> str:
    if mission == Mission.JOIN:
        return f"join {cast.units[target].name}"
    if mission == Mission.DIVIDE or target == NOBODY:
        return Mission(mission).words
    link = {Mission.ADVANCE: " on", Mission.REPAIR: " at", Mission.DEPART: " by"}
    return f"{Mission(mission).words}{link.get(Mission(mission), '')} {cast.places[target]}"


def meeting(cast: Cast, attacker: int, attacking: int, defender: int, defending: int) -> str:
    invaders = f"{cast.sides[attacker]}, with {counted(attacking, 'squadron')}"
    return f"{invaders}, meets {cast.sides[defender]}, with {defending}"


def squadron_of(cast: Cast, design: int) -> str:
    return f"{cast.groups[design].name} squadron"


def name_in_battle(cast: Cast, design: int, number: int) -> str:
    return f"{cast.groups[design].name[: LONGEST_NAME - 6]} {number + 1}"


def remarks_on(design: Design) -> list[str]:
    roles = {"rider": design.is_rider, f"carries {design.capacity}": design.capacity}
    return [design.type.words, *which_hold(roles), f"{design.price} RP"]
