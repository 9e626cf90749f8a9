"""A map's states, and which of them would fight on which side."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from plotroom.formats import sectors
from plotroom.formats.sectors import charted_space
from plotroom.games.war.options import New
from plotroom.games.war.setup.atlas import Atlas, clean
from plotroom.kernel.schema import LONGEST_NAME, fold

_TAKEN_NAMES = ("draw", "referee", "all")
_FOOTHOLD = 0.03  # of a sector's worlds, which makes a great power count however poor they are


@dataclass(eq=False)
class State:
    code: str
    name: str = ""
    codes: list[str] = field(default_factory=list)
    clients: list[str] = field(default_factory=list)
    """The codes of its client states."""
    worlds: list[int] = field(default_factory=list)
    """Its own, without those of its clients."""
    income: float = 0.0
    is_official: bool = False
    """Whether it is the state that has its code in Traveller's own setting."""

    @property
    def is_great_power(self) -> bool:
        return self.is_official and self.code in charted_space.GREAT_POWERS

    def is_province_of(self, other: "State") -> bool:
        return self.name.startswith(f"{other.name} (")


Camp = list[State]
"""Its leader is first."""


def states_of(atlas: Atlas, metadata: sectors.Metadata, paid: Sequence[float]) -> list[State]:
    """The richest first. `paid` is each world's income."""
    by_code: dict[str, list[str]] = {}
    for code in atlas.allegiances:
        if state_code := sectors.state_of(code, metadata):
            by_code.setdefault(state_code, []).append(code)
    old_clients = {
        code: patron
        for code, patron in charted_space.OLD_CLIENTS.items()
        if by_code.get(code) == [code] and patron in by_code
        if sectors.name_of(code, [code], metadata) == code
    }
    by_code = {state: codes for state, codes in by_code.items() if state not in old_clients}
    has_imperium = "Im" in by_code
    by_name: dict[str, State] = {}  # sectors from different hands give one state different codes
    for state_code, codes in by_code.items():
        modern = charted_space.OLD_CODES.get(state_code, state_code) if has_imperium else state_code
        name = sectors.name_of(state_code, codes, metadata)
        is_bare = name == state_code or name.casefold() in charted_space.PEOPLES
        name = charted_space.NAMES.get(modern, name) if is_bare else name
        is_official = charted_space.is_named(modern, name)
        code = modern if is_official else state_code
        state = by_name.setdefault(name, State(code, name, is_official=is_official))
        state.codes += codes
        state.worlds += (world for each in codes for world in atlas.allegiances[each])
    states = {state.code: state for state in by_name.values()}
    names = {code: state.name for code, state in states.items()}
    for code in atlas.allegiances:
        is_state = sectors.state_of(code, metadata)
        patron = old_clients.get(code) if is_state else sectors.patron_of(code, names, metadata)
        if patron in states:
            states[patron].clients.append(code)
    if len(by_name) == 1 and (corsairs := _corsairs(atlas, metadata)):
        by_name[corsairs.name] = corsairs
    for state in by_name.values():
        state.income = sum(paid[world] for world in state.worlds)
    ranked = sorted(by_name.values(), key=lambda state: (-state.income, -len(state.worlds)))
    _shorten_names(ranked)
    return ranked


def _corsairs(atlas: Atlas, metadata: sectors.Metadata) -> State | None:
    """They make a better enemy for a lone state than half of itself does."""
    codes = [code for code in charted_space.CORSAIRS if code in atlas.allegiances]
    codes = [code for code in codes if not sectors.state_of(code, metadata)]
    worlds = [world for code in codes for world in atlas.allegiances[code]]
    is_threat = len(worlds) >= _FOOTHOLD * len(atlas.systems)
    return State(codes[0], "Vargr Corsairs", codes, worlds=worlds) if is_threat else None


def _shorten_names(states: list[State]) -> None:
    """`Third Imperium, Domain of Deneb` loses its second part, unless that tells two apart."""
    wholes = [fold(state.name.partition(",")[0]) for state in states]
    for state, whole in zip(states, wholes, strict=True):
        first, _, rest = map(clean, state.name.replace(";", ",").partition(","))
        is_needed = rest and wholes.count(whole) > 1
        name = f"{first} ({rest.replace(',', '')})" if is_needed else first
        state.name = name[: LONGEST_NAME - 7].strip() or state.code
    taken = [*(fold(state.name) for state in states), *_TAKEN_NAMES]
    for place, state in enumerate(states):
        if taken.count(fold(state.name)) > 1:
            state.name += f" {place + 1}"


def camps_of(states: list[State], atlas: Atlas, rules: New) -> tuple[Camp, Camp]:
    """A famous feud, or else the two richest of two or more states.

    Each other state of some size joins whichever camp is the poorer. The small stay neutral.
    A part in a feud is judged by one sector's share of the map, so that it holds on a wider one.
    """
    worlds = len(atlas.systems) / len(atlas.sectors)

    def having(percent: float) -> list[State]:
        least = max(rules.least_income, states[0].income * percent / 100)
        return [state for state in states if state.income >= least]

    large = having(max(rules.least_percent, rules.joining_percent))
    powers = [s for s in states if s.is_great_power and len(s.worlds) >= _FOOTHOLD * worlds]
    able = list(dict.fromkeys([*having(rules.least_percent / len(atlas.sectors)), *powers]))
    feuds = [
        (_members(able, ours), _members(able, theirs))
        for one, other in charted_space.FEUDS
        for ours, theirs in ((one, other), (other, one))
    ]
    feuds = [(a, b) for a, b in feuds if states[0] in a and set(b) & {*large, *powers}]
    first, second = max(
        feuds,
        key=lambda feud: sum(len(state.worlds) for state in feud[1]),
        default=([states[0]], [_rival_of(states)]),
    )
    first, second = first[: rules.most_factions // 2], second[: rules.most_factions // 2]
    for state in large:
        if state not in first + second and len(first + second) < rules.most_factions:
            own = [camp for camp in (first, second) if state.is_province_of(camp[0])]
            min(own or (first, second), key=income_of).append(state)
    return first, second


def _rival_of(states: list[State]) -> State:
    """The richest's, which is one of its own provinces only if there is nobody else."""
    return next((state for state in states[1:] if not state.is_province_of(states[0])), states[1])


def _members(states: list[State], codes: Sequence[str]) -> Camp:
    members = (state for state in states if state.is_official and state.code in codes)
    return sorted(members, key=lambda state: not state.is_great_power)


def income_of(camp: Camp) -> float:
    return sum(state.income for state in camp)
