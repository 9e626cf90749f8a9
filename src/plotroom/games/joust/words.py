"""Words that several questions and events share."""

from plotroom.games.joust.geometry import INCH
from plotroom.kernel.prose import counted


def word_fighters(count: int) -> str:
    return counted(count, "fighter")


def word_inches(length: int) -> str:
    return f'{round(length / INCH, 1):g}"'
