"""The solution of a game of two sides, each of which picks a row or a column in secret."""

from collections.abc import Sequence


def safest_mix(payoffs: Sequence[Sequence[float]]) -> list[float]:
    """The shares of the rows that make their worst payoff against any column the highest."""
    from scipy.optimize import linprog

    # The unknowns are the shares, and then the payoff that they guarantee.
    rows = len(payoffs)
    guarantees = [[*(-payoff for payoff in column), 1] for column in zip(*payoffs, strict=True)]
    bounds = [*[(0, 1)] * rows, (None, None)]
    found = linprog(
        [0] * rows + [-1], guarantees, [0] * len(guarantees), [[1] * rows + [0]], [1], bounds
    )
    return [round(float(share), 6) for share in found.x[:rows]]
