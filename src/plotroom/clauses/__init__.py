"""Clauses: house rules that are more than numbers, from a designer's words to records."""

from plotroom.clauses.hooks import HookPoint, hooks_of
from plotroom.clauses.house import Starts, carry_over, give_starts, give_values, lay_house
from plotroom.clauses.schema import HouseRules

__all__ = [
    "HookPoint",
    "HouseRules",
    "Starts",
    "carry_over",
    "give_starts",
    "give_values",
    "hooks_of",
    "lay_house",
]
