"""Attack dice against defense dice. A defense die stops an attack die that is no higher."""

from plotroom.kernel.dice import Pool


def through_best_pairs(attack: Pool, defense: Pool) -> int:
    """Paired well, the defense fails only by its worst shortfall of dice at any face or over."""
    through = 0
    for face in range(1, 7):
        through = max(through, attack.at_least(face) - defense.at_least(face))
    return through


def higher_in_sorted_pairs(attack: Pool, defense: Pool, pairs: int) -> int:
    """Highest meets highest. In how many of the first `pairs` the attack die is not stopped."""
    higher = 0
    for face in range(1, 7):
        first_unmet = max(attack.at_least(face + 1), defense.at_least(face))
        higher += max(0, min(attack.at_least(face), pairs) - first_unmet)
    return higher
