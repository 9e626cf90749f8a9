"""Which state a world's allegiance code stands for."""

import re

from plotroom.formats.sectors.metadata import Allegiance, Metadata

_NEVER_A_STATE = re.compile(r"[-?]*|(?:Na|Cs)(?:[A-Z].)?")
_BY_CUSTOM_NO_STATE = ("Va", "Dr", "Zc", "Cz", "Wi", "Wild", "Xx", "XX", "XXXX", "na", "NA")
_NAME_OF_NO_STATE = re.compile(
    r"\b(?:non\W?aligned|unaligned|clients?|unclaimed)\b"
    r"|^\W?(?:unknown|unexplored|uninhabited|wilds|independents?(?: worlds?| systems?)?)\W?$",
    re.IGNORECASE,
)
_PROVINCE = re.compile(r"(As|Hv|Im|Kk|So|Zh)[A-Z].")  # of a great power


def state_of(code: str, metadata: Metadata) -> str | None:
    """The code of the state, or `None` for a world that is unaligned, a client or unknown."""
    if not _is_state(code, metadata):
        return None
    if base := metadata.allegiances.get(code, Allegiance("")).base:
        # A base may be only a people, as `Va` is for states that are at war with each other.
        return base if _is_state(base, metadata) else code
    province = _PROVINCE.fullmatch(code)
    return province[1] if province else code


def _is_state(code: str, metadata: Metadata) -> bool:
    if _NEVER_A_STATE.fullmatch(code):
        return False
    name = metadata.allegiances.get(code, Allegiance("")).name
    return not _NAME_OF_NO_STATE.search(name) if name else code not in _BY_CUSTOM_NO_STATE
