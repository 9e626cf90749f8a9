"""Names for the things that rules know by number."""

from plotroom.games.invasion.kinds import FACINGS, Munition, Station
from plotroom.games.invasion.targets import facing_named, is_people
from plotroom.kernel.cast import Cast
from plotroom.kernel.hexes import name_of
from plotroom.kernel.prose import counted

STATIONS = {
    Station.GROUNDED: "grounded on",
    Station.ATMOSPHERE: "in the atmosphere over",
    Station.ORBIT: "in orbit over",
    Station.STANDING_OFF: "standing off",
}


def place_name(place: int) -> str:
    return f"facing {place + 1}" if place < FACINGS else f"hex {name_of(place)}"


def planet_name(cast: Cast) -> str:
    return cast.regions[0].name


def target_name(target: int, cast: Cast) -> str:
    if target >= 0:
        return cast.name(target)
    who = "the people of" if is_people(target) else "a concealed unit on"
    return f"{who} {place_name(facing_named(target))}"


def shots_of(munition: Munition, shots: int) -> str:
    if munition <= Munition.SBM:
        return f"{shots:,} {munition.name}"
    nouns = {Munition.SPRINT: "sprint missile", Munition.BEAM: "beam shot"}
    return counted(shots, nouns.get(munition, "primary beam shot"))


def figure(amount: float) -> str:
    """`22.5`, `1,200`."""
    return f"{amount:,.1f}".removesuffix(".0")


def boxes(count: int) -> str:
    return counted(count, "box", "boxes")


def companies(count: int) -> str:
    return counted(count, "company", "companies")
