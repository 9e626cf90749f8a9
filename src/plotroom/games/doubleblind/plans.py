"""Doctrine's notes, which are secret."""

from dataclasses import dataclass, field

from plotroom.kernel.hexes import NOWHERE
from plotroom.kernel.records import NOBODY, Roster


@dataclass(slots=True)
class Contact:
    """What doctrine expects of an enemy counter."""

    attack: float = 0.0
    hits: float = 0.0
    cargo: float = 0.0
    reach: int = 0  # these are the worst that it could be
    speed: int = 0
    jump: int = 0
    likes: int = 0  # the covers that it stands for

    def clear(self) -> None:
        self.attack = self.hits = self.cargo = 0.0
        self.reach = self.speed = self.jump = self.likes = 0

    def copy_from(self, other: "Contact") -> None:
        self.attack, self.hits, self.cargo = other.attack, other.hits, other.cargo
        self.reach, self.speed, self.jump = other.reach, other.speed, other.jump


@dataclass(slots=True)
class Theatre:
    """Doctrine's appreciation of one system."""

    appeal: float = 1.0  # random, which keeps the enemy guessing
    attack: float = 0.0  # of its own warships and scouts
    hits: float = 0.0
    enemy_attack: float = 0.0
    enemy_hits: float = 0.0
    enemy_cargo: float = 0.0
    leader: int = NOBODY  # counters
    convoy: int = NOBODY
    focus: int = NOBODY
    hunts: bool = False  # the main body goes for the focus, and not for the world
    pace: int = 0
    rally: int = NOWHERE  # where the main body ends this move
    exit: int = NOBODY  # the system to which its leader will jump
    stragglers: int = 0  # not yet ready to jump

    @property
    def odds(self) -> float:
        return self.attack * self.hits / (self.enemy_attack * self.enemy_hits + 1)

    def expect(self, contact: Contact) -> None:
        self.enemy_attack += contact.attack
        self.enemy_hits += contact.hits
        self.enemy_cargo += contact.cargo


@dataclass(slots=True)
class Plan:
    contacts: list[Contact] = field(default_factory=list)  # by enemy counter
    covers: Roster = field(default_factory=Roster)  # one for each set of suspects
    theatres: list[Theatre] = field(default_factory=list)  # by system
    objective: int = NOBODY  # systems: the main body's, and the raiders'
    raid: int = NOBODY
    bearing: int = 0  # from which to approach today
    moves_last: bool = False
    lead: int = 0  # in points
