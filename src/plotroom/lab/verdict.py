"""A side's score and its range, in words."""

from collections.abc import Iterator

from plotroom.lab.play import TO_NARROW
from plotroom.reports.figures import Estimate

WIDE = 0.15  # a range that leaves a question open
NEAR = 0.1  # to even, for a fight that is called so

RANGE_MEANS = "A range allows for the dice, and for what a last search for better orders gained."
DICE_ONLY = "These intervals allow only for the dice. They hold for the tactics that were played."


def is_wide(score: Estimate) -> bool:
    return score.high - score.low > WIDE


def verdict(sides: dict[str, Estimate]) -> str:
    """From the score and range of each side that could be named as the winner."""
    even = 1 / len(sides)
    leader = max(sides, key=lambda side: sides[side].value)
    is_ahead = all(sides[leader].low > each.high for side, each in sides.items() if side != leader)
    is_near = all(even - NEAR <= each.low and each.high <= even + NEAR for each in sides.values())
    if any(map(is_wide, sides.values())):
        open_size = f"The advantage is with {leader}, but its size is an open question."
        return open_size if is_ahead else "The question is open."
    if is_near:
        return f"Nearly even, with an edge to {leader}." if is_ahead else "An even fight."
    return f"The advantage is with {leader}." if is_ahead else "No one side is clearly ahead."


def how_to_narrow(ranged: Estimate, by_dice: Estimate) -> Iterator[str]:
    if is_wide(ranged):
        if by_dice.high - by_dice.low > (ranged.high - ranged.low) / 2:
            yield "That range is wide, since few battles were counted. Give it more seconds."
        else:
            yield f"That range is wide, since practice did not settle it. {TO_NARROW}"
