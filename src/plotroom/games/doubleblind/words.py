"""Words for counters, places and factors."""

from plotroom.games.doubleblind.records import TAGS_A_SIDE
from plotroom.games.doubleblind.starmap import hex_of, system_of
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import name_of
from plotroom.kernel.records import NOBODY


def initial_of(side: int, cast: Cast) -> str:
    """The letter on a side's counters: that of its name, if that tells the sides apart."""
    initials = [name[0].upper() for name in cast.sides]
    are_usable = len(set(initials)) > 1 and all(len(i) == 1 and "A" <= i <= "Z" for i in initials)
    return initials[side] if are_usable else "AB"[side]


def label_of(tag: int, cast: Cast) -> str:
    """`B4`."""
    side, number = divmod(tag, TAGS_A_SIDE)
    return f"{initial_of(side, cast)}{number}"


def spell_face(*factors: int) -> str:
    """`J5 M3 S2 A4 R2 D2`, in the order of a printed counter, and then any supply."""
    *printed, supply = factors
    text = " ".join(f"{letter}{factor}" for letter, factor in zip("JMSARD", printed, strict=True))
    return f"{text}, supply {supply}" if supply else text


def spell_place(system: int, hex: int, cast: Cast) -> str:
    return f"{cast.places[system]} {name_of(hex)}"


def name_place(place: int, cast: Cast) -> str:
    return spell_place(system_of(place), hex_of(place), cast)


def as_seen(tag: int, squadron: int, cast: Cast) -> str:
    """A counter as both sides see it."""
    label = label_of(tag, cast)
    return f"{label}?" if squadron == NOBODY else f"{label} {cast.name(squadron)}"


def as_owned(tag: int, squadron: int, cast: Cast) -> str:
    """A counter as its owner knows it."""
    return f"{label_of(tag, cast)} ({'a blank' if squadron == NOBODY else cast.name(squadron)})"
