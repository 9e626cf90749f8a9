"""Our own files and commands, spoilt as slips of the hand and other programs might spoil them."""

import contextlib
import copy
import re

import plotroom

NUMBERS = (
    *("0", "-1", "1", "7", "99", "1000", "10001", "1.5", "-0", "1e308", "nan", "inf", "0x10"),
    *(str(2**31), str(2**63), str(-(2**63) - 1), "9" * 5000, "\u0663", "\u00b2", "1_0", "1,000"),
)
SCRAPS = (
    *"\"'[]{}=.,;:#@+-*/\\|()<>%x \t\n\0\x1b\u00df\u0130\u212a\u2028\ufeff\U0001f680",
    *('""', "[]", "{}", "[[]]", "[{}]", "{a = 1}", "true", "1979-05-27", "07:32:00", "..", "all"),
    *(" because ", " for ", "[" * 3000, "a." * 3000, "A" * 300),
)
VALUES = (None, True, -1, 0, 1, 99, 2**63, 1.5, 1e308, "", "x", "\0", "\ud800", [], {}, [[]], [{}])


def explained():
    """Bad input may be refused, with a message. Any other exception fails the test."""
    return contextlib.suppress(plotroom.InputError)


def spoil_text(text, rng):
    """One to three changes, each to a number, a word or a line."""
    for _ in range(rng.choice([1, 1, 2, 3])):
        pattern = rng.choice([r"\d+", r"\d+", r"\w+", r"\w+", r"(?s:.)", r"(?<==).+", r".+\n?"])
        if found := list(re.finditer(pattern, text)):
            old, other = rng.choice(found), rng.choice(found)[0]
            new = rng.choice([rng.choice(NUMBERS), rng.choice(SCRAPS), other, old[0] * 2, ""])
            text = text[: old.start()] + new + text[old.end() :]
    return text


def spoil_data(data, rng):
    """A copy with one value dropped, or replaced by junk or by another of its values."""
    data = copy.deepcopy(data)
    if not (slots := list(_slots(data))):
        return rng.choice(VALUES)
    (owner, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
    owner[key] = copy.deepcopy(rng.choice([*VALUES, *[other[other_key]] * 4]))
    if rng.random() < 0.1:
        del owner[key]
    return data


def _slots(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _slots(data[key])
