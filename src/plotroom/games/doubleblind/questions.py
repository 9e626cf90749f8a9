"""What the rules ask a player. Counters are given by tag, and a blank's `squadron` is `NOBODY`."""

from typing import NamedTuple

from plotroom.games.doubleblind.options import Capability
from plotroom.games.doubleblind.records import (
    FIRST_JUMP,
    HOLD,
    SHOW,
    TAGS_A_SIDE,
    Battle,
    Spending,
    side_of,
    tag_of,
)
from plotroom.games.doubleblind.starmap import place_at, system_of
from plotroom.games.doubleblind.words import as_owned, label_of, name_place, spell_place
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import distance, name_of
from plotroom.kernel.prose import counted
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


class Travel(Choice):
    HEX = 0
    JUMP = 1


class Use(Choice):
    COVER = 0
    BLANK = 1


_A_HEX = Ref(Refers.PLACE)
_A_SYSTEM = Ref(Refers.PLACE, "Make for {}")
_STAY = Named(NOBODY, "stay", "Stay in whatever system they are in")


@asks("start", "A blank is set up near the starting hex of one of its side's squadrons.", _A_HEX)
class WhichStart(NamedTuple):
    counter: int

    def narrate(self, cast: Cast) -> str:
        return f"Around which starting hex is {as_owned(self.counter, NOBODY, cast)} set up?"

    def word_option(self, place: int, cast: Cast) -> Wording:
        return _word_place("Around", place, cast)

    def where(self, battle: Battle) -> int:
        return battle.fleets[side_of(self.counter)].home


@asks(
    "deploy",
    "A counter is set up near its starting hex, unseen until all have been.",
    _A_HEX,
    limits="Only hexes near its starting hex.",
)
class WhereToDeploy(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId

    def narrate(self, cast: Cast) -> str:
        counter = as_owned(self.counter, self.squadron, cast)
        return f"Where in {cast.places[self.system]} does {counter} start?"

    def word_option(self, hex: int, cast: Cast) -> Wording:
        return _word_hex(hex)

    def meaning(self, battle: Battle, hex: int) -> Meaning:
        return means(place=place_at(self.system, hex))

    def where(self, battle: Battle) -> int:
        return self.system


@asks(
    "move",
    "A counter moves a hex for each point of maneuver, or else jumps to another system. How far a "
    '"?" moves tells the enemy what it cannot be.',
    OneOf({Travel.HEX: "Move on this board", Travel.JUMP: "Jump to a system"}),
    Ref(Refers.PLACE),
    Named(HOLD, "hold", "Stay"),
    limits="Hexes within its maneuver. It can jump only with the drive and the fuel, and clear "
    "of the star.",
)
class WhereToMove(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId
    hex: int

    def narrate(self, cast: Cast) -> str:
        place = spell_place(self.system, self.hex, cast)
        return f"Where does {as_owned(self.counter, self.squadron, cast)} go from {place}?"

    def word_option(self, order: int, cast: Cast) -> Wording:
        if order >= FIRST_JUMP:
            system = cast.places[order - FIRST_JUMP]
            return Wording(f"jump {system}".replace(" ", "-"), f"Jump to {system}")
        steps = distance(self.hex, order)
        return Wording(name_of(order), f"Move {steps}, to {name_of(order)}" if steps else "Stay")

    def meaning(self, battle: Battle, order: int) -> Meaning:
        if order >= FIRST_JUMP:
            return means(Travel.JUMP, place=order - FIRST_JUMP)
        return means(Travel.HEX, place=place_at(self.system, order))

    def where(self, battle: Battle) -> int:
        return place_at(self.system, self.hex)


@asks("arrive", "A counter that jumps picks, in secret, the hex where it will come out.", _A_HEX)
class WhereToArrive(NamedTuple):
    counter: int
    squadron: UnitId
    system: PlaceId

    def narrate(self, cast: Cast) -> str:
        counter = as_owned(self.counter, self.squadron, cast)
        return f"Where in {cast.places[self.system]} will {counter} arrive?"

    def word_option(self, hex: int, cast: Cast) -> Wording:
        return _word_hex(hex)

    def meaning(self, battle: Battle, hex: int) -> Meaning:
        return means(place=place_at(self.system, hex))

    def where(self, battle: Battle) -> int:
        return self.system


@asks(
    "target",
    "A squadron fires its whole attack at one counter in range. Both sides choose unseen, and fire "
    'at once. To fire, it gives up its "?".',
    Ref(Refers.ENEMY),
    Ref(Refers.PLACE),  # all that is known of a target that is covered
    Named(HOLD, "hold", "Hold fire"),
    Named(SHOW, "show", 'Hold fire, and give up the "?"'),
    limits="Only counters within its range.",
)
class WhichTarget(NamedTuple):
    counter: int
    squadron: UnitId

    def narrate(self, cast: Cast) -> str:
        return f"What does {as_owned(self.counter, self.squadron, cast)} fire on?"

    def word_option(self, number: int, cast: Cast) -> Wording:
        label = label_of(tag_of(1 - side_of(self.counter), number), cast)
        return Wording(label, f"Fire on {label}")

    def meaning(self, battle: Battle, number: int) -> Meaning:
        target = battle.fleets[1 - side_of(self.counter)].counters[number]
        return means(place=target.place) if target.is_covered else means(unit=target.squadron)


@asks(
    "lose",
    "Once a squadron has no defense left, its owner picks what each further hit removes.",
    OneOf({each: f"A point of {each.key}" for each in Capability}),
)
class WhichCapability(NamedTuple):
    counter: int
    squadron: UnitId
    hits: int

    def narrate(self, cast: Cast) -> str:
        counter = as_owned(self.counter, self.squadron, cast)
        return f"{counter} has {counted(self.hits, 'hit')} to place. What takes the next?"


@asks(
    "spend",
    "Supply repairs and refuels the squadrons in its hex. What is spent cannot be delivered.",
    OneOf(
        {
            Spending.BOTH: "On fuel and on repairs",
            Spending.FUEL: "Only on fuel",
            Spending.REPAIRS: "Only on repairs",
            Spending.NOTHING: "Keep it all",
        }
    ),
)
class HowToSpendSupply(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"How does {cast.sides[self.side]} spend supply today, where it is needed?"


@asks(
    "new_counter",
    'Each day brings a new "?". It can hide a squadron that is face up, or be a blank that keeps '
    "the enemy guessing.",
    OneOf({Use.COVER: "Cover a squadron", Use.BLANK: "Place a blank"}),
    Ref(Refers.UNIT),
    Ref(Refers.PLACE),
    Named(HOLD, "none", "Do without it"),
)
class WhereToPlaceCounter(NamedTuple):
    """An option is the number of a counter to cover, or else a place, which is always larger."""

    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f'What does {cast.sides[self.side]} do with its new "?" counter?'

    def word_option(self, order: int, cast: Cast) -> Wording:
        if order >= TAGS_A_SIDE:
            return _word_place("A blank at", order, cast)
        label = label_of(tag_of(self.side, order), cast)
        return Wording(label, f"Cover {label}")

    def meaning(self, battle: Battle, order: int) -> Meaning:
        if order >= TAGS_A_SIDE:
            return means(Use.BLANK, place=order)
        return means(Use.COVER, unit=battle.fleets[self.side].counters[order].squadron)

    def where(self, battle: Battle) -> int:
        return _system_of_main_body(battle, self.side)


@asks(
    "objective",
    "The system that the main body makes for. It gathers, refuels and jumps together on the way.",
    _A_SYSTEM,
    _STAY,
    settles=("move", "arrive"),
)
class WhichObjective(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Which system does the main body of {cast.sides[self.side]} make for?"

    def where(self, battle: Battle) -> int:
        return _system_of_main_body(battle, self.side)


@asks(
    "raid",
    "The system that the squadrons in the raider role make for, apart from the main body.",
    _A_SYSTEM,
    _STAY,
    settles=("move", "arrive"),
)
class WhereToRaid(NamedTuple):
    side: SideId

    def narrate(self, cast: Cast) -> str:
        return f"Which system do the raiders of {cast.sides[self.side]} make for?"

    def where(self, battle: Battle) -> int:
        return _system_of_main_body(battle, self.side)


def _system_of_main_body(battle: Battle, side: int) -> int:
    """Where most of its counters are."""
    fleet = battle.fleets[side]
    best = system_of(fleet.home)
    for system in range(len(fleet.present)):
        if len(fleet.present[system]) > len(fleet.present[best]):
            best = system
    return best


def _word_hex(hex: int) -> Wording:
    return Wording(name_of(hex), f"Hex {name_of(hex)}")


def _word_place(lead: str, place: int, cast: Cast) -> Wording:
    name = name_place(place, cast)
    return Wording(name.replace(" ", "-"), f"{lead} {name}")
