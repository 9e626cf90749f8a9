"""What a ship is built with: the factors of its profile, and the rest of its design."""

import functools
from dataclasses import dataclass
from typing import Annotated

from plotroom.formats.ehex import Factor
from plotroom.formats.usp import Computer
from plotroom.games.highguard.options import HIGHEST_FACTOR, HIGHEST_SPINAL, SIZES
from plotroom.kernel.schema import Choice, Real, Whole, between
from plotroom.kernel.vocabulary import Shown, Stat

MOST_UNITS = 20_000  # ships and single craft, a side
UNLIMITED = -1  # shots

Light = Annotated[Factor, between(0, HIGHEST_FACTOR)]
Heavy = Annotated[Factor, between(0, HIGHEST_SPINAL)]
Count = Annotated[Whole, between(0, 10_000)]
People = Annotated[Whole, between(0, 10**7)]
Tons = Annotated[Real, between(0, 10**8)]
Skill = Annotated[Whole, between(0, 15)]
Configuration = Annotated[Factor, between(1, HIGHEST_FACTOR)]

unlisted = functools.partial(Stat, shown=Shown.NEVER)
"""A stat that the board leaves out, or sums up with others."""


class System(Choice):
    """The factors of a ship's profile."""

    SAND = 0
    REPULSOR = 1
    LASER = 2
    ENERGY = 3
    PARTICLE = 4
    MESON = 5
    MISSILE = 6
    MESON_SCREEN = 7
    NUCLEAR_DAMPER = 8
    BLACK_GLOBE = 9
    JUMP = 10
    MANEUVER = 11
    POWER_PLANT = 12
    COMPUTER = 13
    ARMOR = 14
    CONFIGURATION = 15


SYSTEMS = tuple(System)
WEAPONS = SYSTEMS[: System.MESON_SCREEN]
SCREENS = SYSTEMS[System.MESON_SCREEN : System.JUMP]
REPAIRABLE = SYSTEMS[: System.ARMOR]
OFFENSIVE = (System.MESON, System.PARTICLE, System.MISSILE, System.ENERGY, System.LASER)
ACTIVE_DEFENSES = (System.REPULSOR, System.SAND, System.LASER, System.ENERGY)
PASSIVE_DEFENSES = (System.NUCLEAR_DAMPER, System.MESON_SCREEN, System.CONFIGURATION)


FACTORS = {
    System.COMPUTER: Annotated[
        Computer,
        Stat(
            "Its model. The better of two has the edge in all fire between them.",
            shown=Shown.RATING,
            now="effective",
        ),
    ],
    System.ARMOR: Annotated[
        Factor,
        Stat("Added to damage throws against it, which makes them milder.", shown=Shown.RATING),
    ],
    System.CONFIGURATION: Annotated[
        Configuration, unlisted("Its shape, which can foil a meson gun.")
    ],
    System.JUMP: Annotated[Factor, unlisted("Its jump drive, in parsecs, for getting away.")],
    System.MANEUVER: Annotated[Factor, unlisted("Its maneuver drive, which limits its agility.")],
    System.POWER_PLANT: Annotated[Factor, unlisted("Powers its guns, agility and jumps.")],
    System.SAND: Annotated[Light, unlisted("Sandcasters, which stop beams and missiles.")],
    System.MESON_SCREEN: Annotated[Light, unlisted("A screen that stops meson guns.")],
    System.NUCLEAR_DAMPER: Annotated[Light, unlisted("A screen that stops nuclear missiles.")],
    System.BLACK_GLOBE: Annotated[Light, unlisted("A screen that blunts all fire, in and out.")],
    System.REPULSOR: Annotated[Light, unlisted("Repulsors, which stop missiles.")],
    System.LASER: Annotated[Light, unlisted("Lasers, which attack, or shoot down missiles.")],
    System.ENERGY: Annotated[Light, unlisted("Plasma or fusion guns, for short range only.")],
    System.PARTICLE: Annotated[Heavy, unlisted("Particle accelerators, which only armor resists.")],
    System.MESON: Annotated[Heavy, unlisted("Meson guns, which ignore armor.")],
    System.MISSILE: Annotated[Light, unlisted("Missiles, which need no power.")],
}


@dataclass(frozen=True, slots=True)
class Turret:
    """One kind of weapon on a small craft."""

    mounts: int = 0  # on each craft
    shots: int = UNLIMITED  # that each craft carries
    factors: tuple[int, ...] = (0,)  # by the number of weapons that fire together


@dataclass(frozen=True, slots=True)
class Design:
    """What no damage changes."""

    fuel: float  # in full tanks
    agility: int
    power_plant: int  # that gives this agility
    is_squadron: bool
    turrets: tuple[Turret, ...]  # by weapon
    is_objective: bool
    exposed_from: int  # the first round in which it can be attacked
    is_stealthed: bool  # it can be attacked only at short range

    # These two shape its turrets and squadrons as it is built, so no ruling can change them.
    size: Annotated[
        Factor,
        between(0, SIZES - 1),
        unlisted(
            "Its size code. Large is easy to hit, but hard to cripple. 0 is a small craft.",
            is_fixed=True,
        ),
    ] = 0
    tl: Annotated[
        Factor,
        unlisted("Tech level, which can raise a small craft's weapon factors.", is_fixed=True),
    ] = 0

    tons: Annotated[Real, between(1, 10**8), unlisted("Its tonnage.")] = 1.0
    is_fib: Annotated[
        bool, unlisted("Whether its computer is fiber-optic, and so safe from radiation.")
    ] = False
    is_nuclear: Annotated[
        bool, unlisted("Whether its missiles are nuclear, which do more damage.")
    ] = False
    is_pulse: Annotated[
        bool, unlisted("Whether its lasers are pulse lasers, which do more damage.")
    ] = False
    is_fusion: Annotated[
        bool, unlisted("Whether its energy weapons are fusion guns, not plasma.")
    ] = False
    crew: Annotated[People, unlisted("Its crew, who help a little in a boarding action.")] = 0
    marines: Annotated[People, unlisted("Its marines, who help most in a boarding action.")] = 0
    troops: Annotated[People, unlisted("Its other troops, for boarding.", key="ships_troops")] = 0
    ship_tactics: Annotated[
        Skill, unlisted("Its captain's skill, which can add to its computer.")
    ] = 0
    pilot: Annotated[Skill, unlisted("Its pilot's skill, which can add to its agility.")] = 0
    launch_tubes: Annotated[Count, unlisted("Each handles many craft a round.")] = 0
    capacity: Annotated[
        Whole, between(0, MOST_UNITS), unlisted("The craft that it has room for.")
    ] = 0
    capacitor_tons: Annotated[
        Tons, unlisted("Tons of extra capacitors, for a black globe.", key="capacitors")
    ] = 0.0

    @property
    def has_boxes(self) -> bool:
        """Whether damage marks off boxes instead of systems."""
        return self.is_squadron or self.is_objective
