"""Which state a world's allegiance code stands for, what it is called, and whose client it is."""

import re
from collections.abc import Iterable

from plotroom.formats.sectors import charted_space
from plotroom.formats.sectors.metadata import Allegiance, Metadata

_NEVER_A_STATE = re.compile(r"[-?]*|(?:Na|Cs)(?:[A-Z].)?")
_BY_CUSTOM_NO_STATE = ("Va", "Dr", "Zc", "Cz", "Wi", "Wild", "Xx", "XX", "XXXX", "na", "NA")
_NAME_OF_NO_STATE = re.compile(
    r"\b(?:non\W?aligned|unaligned|clients?|unclaimed)\b"
    r"|^\W?(?:unknown|unexplored|uninhabited|wilds|independents?(?: worlds?| systems?)?)\W?$",
    re.IGNORECASE,
)
_PROVINCE = re.compile(r"(As|Hv|Im|Kk|So|Zh)[A-Z].")  # of a great power
_SAYS_NOTHING = {"client", "clients", "state", "states", "of", "the"}


def state_of(code: str, metadata: Metadata) -> str | None:
    """The code of the state, or `None` for a world that is unaligned, a client or unknown."""
    if not _is_state(code, metadata):
        return None
    stated = _stated(code, metadata)
    if stated.base:
        # A base may be only a people, as `Va` is for states that are at war with each other.
        base = charted_space.MEMBERS.get(stated.base, stated.base)
        return base if _is_state(stated.base, metadata) else code
    if province := _PROVINCE.fullmatch(code):
        return province[1]
    return code if stated.name else charted_space.MEMBERS.get(code, code)


def name_of(state: str, codes: Iterable[str], metadata: Metadata) -> str:
    """From the map's allegiances, the official setting, the map's borders, or else its code.

    `codes` are those of its parts, whose names begin with its own: `Third Imperium, Domain of Sol`.
    """
    codes = list(codes)
    parts = [name for code in codes if (name := _stated(code, metadata).name)]
    wholes = [name.partition(",")[0] for name in parts]
    known, label = charted_space.NAMES.get(state), metadata.labels.get(state)
    names = [
        _stated(state, metadata).name,
        wholes[0] if len(set(wholes)) == 1 and (not known or "," in parts[0]) else "",
        *((label, known) if len(state) < 4 else (known, label)),
        *wholes,
        *map(metadata.labels.get, codes),
    ]
    return next(filter(None, names), state)


def patron_of(code: str, names: dict[str, str], metadata: Metadata) -> str | None:
    """The state whose clients have this code, among those that are given with their names."""
    name = _stated(code, metadata).name
    if not (words := _words(name) - _SAYS_NOTHING):
        custom = charted_space.PATRONS.get(code, code[2:] if code.startswith("Cs") else None)
        return custom if custom in names else None
    if "client" not in name.casefold():
        return None
    named = {charted_space.PEOPLES.get(word) for word in words}
    patrons = [state for state, own in names.items() if state in named or words <= _words(own)]
    return patrons[0] if len(patrons) == 1 else None


def _words(name: str) -> set[str]:
    return set(re.findall(r"[\w']+", name.casefold()))


def _stated(code: str, metadata: Metadata) -> Allegiance:
    return metadata.allegiances.get(code, Allegiance(""))


def _is_state(code: str, metadata: Metadata) -> bool:
    if _NEVER_A_STATE.fullmatch(code):
        return False
    name = _stated(code, metadata).name
    return not _NAME_OF_NO_STATE.search(name) if name else code not in _BY_CUSTOM_NO_STATE
