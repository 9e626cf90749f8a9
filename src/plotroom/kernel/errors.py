"""The errors that Plotroom reports to people."""

import difflib
from collections.abc import Iterable

MOST_CHOICES_LISTED = 24
LONGEST_QUOTE = 60


class PlotroomError(Exception):
    """A failure whose message is written for the user."""


class InputError(PlotroomError):
    """Bad input. The message names its place and cause, and nothing was changed."""


class CompileError(PlotroomError):
    """A game's rules use something that cannot be compiled."""


class RuleFault(PlotroomError):
    """Compiled rules failed while running: a bug in the game, not in the scenario."""


def quote(value: object) -> str:
    """A user's value, short and safe to print."""
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def unknown(what: str, word: object, valid: Iterable[str]) -> str:
    """Say that `word` is not a valid `what`, and name the nearest that is."""
    choices = {choice.casefold(): choice for choice in valid}
    message = f"unknown {what} {quote(word)}."
    typed = str(word)[:LONGEST_QUOTE].casefold()
    for nearest in difflib.get_close_matches(typed, choices, n=1, cutoff=0.5):
        message += f" Did you mean {choices[nearest]!r}?"
    if 0 < len(choices) <= MOST_CHOICES_LISTED:
        message += f" Valid: {', '.join(choices.values())}."
    return message


def require_between(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise InputError(f"{name}: {quote(value)} is outside {least:,} to {most:,}.")
