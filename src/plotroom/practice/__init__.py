"""Practice: the sides find their best mixtures of standing orders, before a verdict is given.

A verdict under one hand-written doctrine measures the doctrine. So each side searches for its best
reply to the other's mixture, and the mixtures are solved again, until neither gains. That is the
double oracle method. All of it is counted in battles and seeded, so it repeats on any machine.
"""

from plotroom.practice.effort import Effort
from plotroom.practice.entrant import Entrant
from plotroom.practice.result import Practice
from plotroom.practice.trainer import Trainer

__all__ = ["Effort", "Entrant", "Practice", "Trainer"]
