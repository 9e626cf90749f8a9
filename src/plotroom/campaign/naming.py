"""Which units a game master's words mean."""

import re
from collections.abc import Iterable

from plotroom.campaign.records import Member, Side, State
from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.prose import counted, listed
from plotroom.kernel.schema import as_input_error, fold, index_of

Chosen = list[tuple[Side, list[Member]]]

_MOST_NAMED = 6


def side_named(state: State, name: str) -> Side:
    with as_input_error():
        return state.sides[index_of("side", name, [side.name for side in state.sides])]


def choose(state: State, who: Iterable[str], are_lost: bool = False) -> Chosen:
    """By side. Each of `who` is `all`, a side, a unit, a class, or so many of a class. A side's
    name may go before those. `#12` is the member with that number."""
    numbers = {member.number for words in who for member in _meant(state, words, are_lost)}
    by_side = ((side, [m for m in side.members if m.number in numbers]) for side in state.sides)
    return [(side, members) for side, members in by_side if members]


def choose_one(state: State, words: str) -> tuple[Side, Member]:
    found = [(side, member) for side, members in choose(state, [words]) for member in members]
    if len(found) != 1:
        raise InputError(f"{quote(words)} is {counted(len(found), 'unit')}. Name just one.")
    return found[0]


def is_known(state: State, words: str) -> bool:
    return any(_within(side, side.members, words) for side in state.sides)


def _meant(state: State, words: str, are_lost: bool) -> list[Member]:
    found = {}
    for side in state.sides:
        eligible = [member for member in side.members if (member.status == "lost") == are_lost]
        if fold(words) == fold(side.name):
            return eligible
        if members := eligible if fold(words) == "all" else _within(side, eligible, words):
            found[side.name] = members
    if len(found) > 1 and fold(words) != "all":
        example = quote(f"{next(iter(found))} {words}")
        raise InputError(f"{listed(found)} each have {quote(words)}. Say whose, as in {example}.")
    if not found and is_known(state, words):
        raise InputError(f"{quote(words)} is {'not ' * are_lost}lost.")
    if not found and fold(words) != "all":
        names = (name for side, m in state.members() for name in (side.name, m.kind, m.name))
        raise InputError(unknown("side, class or unit", words, names))
    return [member for members in found.values() for member in members]


def _within(side: Side, members: list[Member], words: str) -> list[Member]:
    whole = fold(words)
    for word in dict.fromkeys([whole, whole.removeprefix(f"{fold(side.name)}_")]):
        if found := [m for m in members if word in (f"#{m.number}", fold(m.name))]:
            return found
        if found := of_class(members, word):
            return found
        count, kind = split_count(word)
        if count and (found := of_class(members, kind)):
            if count > len(found):
                raise InputError(f"{quote(words)}: {side.name} has only {len(found):,}.")
            return found[:count]
    return []


def split_count(words: str) -> tuple[int | None, str]:
    """`2 Cruiser`, or `2 x Cruiser`."""
    parts = re.fullmatch(r"([0-9]{1,9})[ _]+(?:[x\u00d7][ _]+)?(.+)", words.strip())
    return (int(parts[1]), parts[2]) if parts else (None, words)


def is_called(kind: str, word: str) -> bool:
    return fold(word) in (fold(kind), f"{fold(kind)}s")


def of_class(members: Iterable[Member], word: str) -> list[Member]:
    return [member for member in members if is_called(member.kind, word)]


def named(members: list[Member]) -> str:
    is_few = len(members) <= _MOST_NAMED
    return listed(member.name for member in members) if is_few else counted(len(members), "unit")


def in_words(chosen: Chosen) -> str:
    """`Picket 1 and Picket 2 of Blue`."""
    return "; ".join(f"{named(members)} of {side.name}" for side, members in chosen)
