"""The few rules that are not clauses."""

from plotroom.kernel.schema import Choice, Model

MOST_UNITS = 2_000  # a side
MOST_STANCES = 12


class Fire(Choice):
    TOGETHER = 0
    IN_TURN = 1


class Rules(Model):
    fire: Fire
