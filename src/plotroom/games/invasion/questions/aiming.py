"""What to fire, and at what."""

from typing import NamedTuple

from plotroom.games.invasion.geography import middle_of
from plotroom.games.invasion.kinds import Munition
from plotroom.games.invasion.records import Battle
from plotroom.games.invasion.targets import facing_named, is_people
from plotroom.games.invasion.words import place_name, target_name
from plotroom.kernel.cast import Cast
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice
from plotroom.kernel.vocabulary import (
    Meaning,
    Named,
    OneOf,
    PlaceId,
    Ref,
    Refers,
    SideId,
    UnitId,
    Wording,
    asks,
    means,
)


class Aim(Choice):
    """The targets that are not units."""

    CONCEALED = 0
    PEOPLE = 1


_CONCEALED = {Aim.CONCEALED: "A concealed unit"}
_AIMS = _CONCEALED | {Aim.PEOPLE: "The people"}
_NONE = Named(NOBODY, "none", "None")


_MUNITIONS = {
    Munition.NONE: "Nothing more",
    Munition.BM: "Basic missiles",
    Munition.SM: "Standard missiles",
    Munition.CM: "Capital missiles",
    Munition.SBM: "Strategic bombardment missiles",
    Munition.SPRINT: "Sprint missiles",
    Munition.BEAM: "Beams",
    Munition.PRIMARY: "Primary beams",
}


@asks(
    "fire",
    "What a unit that was ordered to bombard fires next. Heavier missiles reach farther and are "
    "harder to shoot down, but use more ammunition. Missiles are nuclear, and harm the people "
    "too.",
    OneOf(_MUNITIONS),
    limits="Only what it has the launchers and the ammunition for.",
)
class WhichMunition(NamedTuple):
    unit: UnitId
    ammunition: int

    def narrate(self, cast: Cast) -> str:
        left = f", with {self.ammunition:,} points of ammunition" if self.ammunition else ""
        return f"What does {cast.name(self.unit)} fire{left}?"


@asks(
    "target",
    "What a salvo is aimed at. Regiments are harder to hit than forts and ships. Fire at "
    "concealed units falls on one of them at random, and often finds nothing.",
    Ref(Refers.ENEMY),
    OneOf(_AIMS),
    Ref(Refers.PLACE),
    _NONE,
    limits="Only targets within reach. Hidden units cannot be fired on.",
)
class WhichTarget(NamedTuple):
    unit: UnitId
    munition: Munition

    def narrate(self, cast: Cast) -> str:
        return f"At what does {cast.name(self.unit)} fire its {_MUNITIONS[self.munition].lower()}?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return _word_target(option, cast)

    def meaning(self, battle: Battle, option: int) -> Meaning:
        return _meaning_of_target(battle, option)


@asks(
    "attack",
    "Whom your attackers on a facing fall on. You may name several, one by one, and other "
    "defenders may then join in. Naming nobody at first calls the attack off.",
    Ref(Refers.ENEMY),
    OneOf(_CONCEALED),
    Ref(Refers.PLACE),
    _NONE,
)
class WhomToAttack(NamedTuple):
    facing: PlaceId
    side: SideId
    is_first: bool

    def narrate(self, cast: Cast) -> str:
        what = "What" if self.is_first else "What else"
        return f"{what} does {cast.sides[self.side]} attack on {place_name(self.facing)}?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return _word_target(option, cast)

    def meaning(self, battle: Battle, option: int) -> Meaning:
        return _meaning_of_target(battle, option)

    def where(self, battle: Battle) -> int:
        return middle_of(battle.rules.map, self.facing)


@asks(
    "raid",
    "The one unit that commandos try to destroy. They fight at several times their strength at "
    "first, and must finish before help comes.",
    Ref(Refers.ENEMY),
    OneOf(_CONCEALED),
    Ref(Refers.PLACE),
)
class WhomToRaid(NamedTuple):
    unit: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"What does {cast.name(self.unit)} raid?"

    def word_option(self, option: int, cast: Cast) -> Wording:
        return _word_target(option, cast)

    def meaning(self, battle: Battle, option: int) -> Meaning:
        return _meaning_of_target(battle, option)


def _word_target(target: int, cast: Cast) -> Wording:
    label = target_name(target, cast)
    if target >= 0:
        return Wording(label, label)
    aim = Aim.PEOPLE if is_people(target) else Aim.CONCEALED
    return Wording(f"{aim.key} {facing_named(target) + 1}", label.capitalize())


def _meaning_of_target(battle: Battle, target: int) -> Meaning:
    if target >= 0:
        return means(unit=target)
    aim = Aim.PEOPLE if is_people(target) else Aim.CONCEALED
    return means(choice=aim, place=middle_of(battle.rules.map, facing_named(target)))
