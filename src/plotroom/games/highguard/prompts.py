"""Questions and their options in words."""

from plotroom.games.highguard import events as e
from plotroom.games.highguard.legality import split_salvo_option
from plotroom.games.highguard.options import spell_damage
from plotroom.games.highguard.records import FULLY_ON, Posture, Range, Station, System
from plotroom.kernel.cast import Cast
from plotroom.kernel.game import Wording
from plotroom.kernel.narration import yes_or_no
from plotroom.kernel.prose import counted
from plotroom.kernel.records import NOBODY
from plotroom.kernel.table import Subject

_POSTURES = {
    Posture.FIGHT: "Fight normally",
    Posture.EVADE: "Use emergency agility, and fire only missiles and sand",
    Posture.RUN: "Break off by acceleration",
    Posture.FLEE: "Break off by acceleration, with emergency agility",
    Posture.JUMP: "Put power into a jump",
}


def batteries(count: int, weapon: System) -> str:
    return counted(count, f"{weapon.words} battery", f"{weapon.words} batteries")


def question(subject: Subject, cast: Cast) -> str | None:
    name = cast.name
    match subject:
        case e.WhichStation(unit):
            return f"Where does {name(unit)} stand this round?"
        case e.WhetherToLaunch(unit):
            return f"Is {name(unit)} launched?"
        case e.WhetherToLand(unit, carrier):
            return f"Does {name(unit)} land on {name(carrier)}?"
        case e.WhichRange(side):
            return f"{cast.sides[side]} has the initiative. What is the range?"
        case e.WhichPosture(unit):
            return f"What does {name(unit)} do this round?"
        case e.WhichFlicker(unit):
            return f"How does {name(unit)} set its black globe?"
        case e.WhoFires(target):
            return f"{name(target)} is presented as a target. What fires at it?"
        case e.HowManyFire(firer, weapon, target):
            return f"How many {weapon.words} batteries does {name(firer)} fire at {name(target)}?"
        case e.HowManyDefend(target, defense, firer, weapon, hits):
            attack = f"{counted(hits, f'{weapon.words} hit')} from {name(firer)}"
            return f"How many {defense.words} batteries does {name(target)} use against {attack}?"
        case e.WhichSystem(target, effect, amount):
            return f"{spell_damage(effect, amount).capitalize()}: what is hit on {name(target)}?"
        case e.WhetherToPursue(unit, agility):
            return f"Does {name(unit)} leave this action to pursue, at agility {agility}?"
        case e.WhomToBoard(unit):
            return f"Does {name(unit)} board a ship that is adrift?"
    return None


def word_option(subject: Subject, option: int, cast: Cast) -> Wording:
    match subject:
        case e.WhichStation() | e.WhetherToLaunch() if option == Station.ABOARD:
            return Wording("aboard", "Stay aboard")
        case e.WhichStation() | e.WhetherToLaunch():
            return Wording(Station(option).key, f"To the {Station(option).words}")
        case e.WhetherToLand():
            return yes_or_no(option, "Land", "Stay out")
        case e.WhetherToPursue():
            return yes_or_no(option, "Pursue", "Let them go")
        case e.WhichRange():
            return Wording(Range(option).key, f"{Range(option).words.capitalize()} range")
        case e.WhichPosture():
            return Wording(Posture(option).key, _POSTURES[Posture(option)])
        case e.WhichFlicker() if option in (0, FULLY_ON):
            return Wording("on", "Fully on") if option else Wording("off", "Off")
        case e.WhichFlicker():
            return Wording(f"{10 * option}%", f"Flicker at {10 * option}%")
        case e.WhoFires() if option == NOBODY:
            return Wording("done", "Nothing more")
        case e.WhoFires():
            firer, weapon = split_salvo_option(option)
            name = cast.units[firer].name
            return Wording(f"{name} {weapon.key}", f"Fire the {weapon.words} batteries of {name}")
        case e.HowManyFire(_, weapon) | e.HowManyDefend(_, weapon):
            return Wording(str(option), batteries(option, weapon))
        case e.WhichSystem():
            return Wording(System(option).key, System(option).words.capitalize())
        case e.WhomToBoard() if option == NOBODY:
            return Wording("no", "Board nobody")
    return Wording(f"board {cast.units[option].name}", f"Board {cast.name(option)}")
