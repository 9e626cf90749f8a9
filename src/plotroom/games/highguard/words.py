"""Words that questions, events and the board share."""

from plotroom.games.highguard.profile import System
from plotroom.games.highguard.records import Posture
from plotroom.kernel.prose import counted

POSTURE_WORDS = {
    Posture.FIGHT: "fighting",
    Posture.EVADE: "using emergency agility",
    Posture.RUN: "breaking off",
    Posture.FLEE: "breaking off with emergency agility",
    Posture.JUMP: "preparing to jump",
}

_EQUIPMENT = {
    System.SAND: "sandcaster",
    System.ENERGY: "energy weapon",
    System.PARTICLE: "particle accelerator",
    System.MESON: "meson gun",
    System.MISSILE: "missile battery",
    System.JUMP: "jump drive",
    System.MANEUVER: "maneuver drive",
}


def equipment(system: System) -> str:
    return _EQUIPMENT.get(system, system.words)


def batteries_of(count: int, weapon: System) -> str:
    return counted(count, f"{weapon.words} battery", f"{weapon.words} batteries")
