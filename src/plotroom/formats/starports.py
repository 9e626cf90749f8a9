"""Traveller's classes of starport."""

from plotroom.kernel.schema import Choice


class Starport(Choice):
    """From the best to none at all."""

    A = 0
    B = 1
    C = 2
    D = 3
    E = 4
    X = 5
