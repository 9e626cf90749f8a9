"""A target is a unit's number, or a negative one for a facing's concealed units or its people."""

_CONCEALED, _PEOPLE = -10, -20


def concealed_on(facing: int) -> int:
    return _CONCEALED - facing


def people_of(facing: int) -> int:
    return _PEOPLE - facing


def is_people(target: int) -> bool:
    return target <= _PEOPLE


def facing_named(target: int) -> int:
    """By a target that is not a unit."""
    return (_PEOPLE if is_people(target) else _CONCEALED) - target
