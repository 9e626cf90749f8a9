"""Traveller's extended digits: 0 to 9, then letters without I and O."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake, Whole, between

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"


def _read_factor(value: Any) -> Any:
    if not isinstance(value, str) or value.strip().isdecimal():
        return value
    digit = value.strip().upper()
    if len(digit) != 1 or digit not in DIGITS:
        raise Mistake(f"{quote(value)} is not a factor. Use a number, or a letter but I or O.")
    return DIGITS.index(digit)


AS_DIGIT = BeforeValidator(_read_factor)

Factor = Annotated[Whole, AS_DIGIT, between(0, len(DIGITS) - 1)]
"""Written as a number or as its digit: 27 or "T"."""
