"""Practice for the points of a sweep."""

import itertools
import math
from collections.abc import Sequence

from plotroom.lab.cases import Case
from plotroom.lab.job import Job, Result
from plotroom.practice import Entrant, Practice, Trainer
from plotroom.practice.series import CHOOSING, SEARCHING, Place, practise_series

MOST_PRACTISED = 36  # points


def practise_grid(
    job: Job[Result], entrants: Sequence[Entrant], shape: Sequence[int]
) -> list[Case]:
    """The last axis changes fastest. On a large grid, the points of a coarser one practise, and
    each of the others takes the tactics of the nearest of those."""
    cells = dict(zip(itertools.product(*map(range, shape)), entrants, strict=True))
    lines = [_spread(size, most) for size, most in zip(shape, _coarse(shape), strict=True)]
    coarse = {cell: cells[cell] for cell in itertools.product(*lines)}

    def place(cell: tuple[int, ...]) -> Place:
        return tuple(n / max(size - 1, 1) for n, size in zip(cell, shape, strict=True))

    def drill(trainer: Trainer, wanted: Sequence[Entrant]) -> list[Practice]:
        return practise_series(trainer, wanted, [place(c) for c in coarse if coarse[c].sides])

    cost = min(len(coarse), SEARCHING + CHOOSING)
    practised = dict(zip(coarse, job.practise(list(coarse.values()), drill, cost), strict=True))

    def nearest(cell: tuple[int, ...]) -> Case:
        return practised[tuple(map(_nearest, cell, lines))]

    return [
        practised.get(cell) or Case.untried(entrant).borrowing(nearest(cell).practice)
        for cell, entrant in cells.items()
    ]


def _coarse(shape: Sequence[int]) -> list[int]:
    """How many values of each axis to practise at."""
    sizes = list(shape)
    while math.prod(sizes) > MOST_PRACTISED:
        sizes[sizes.index(max(sizes))] -= 1
    return sizes


def _spread(size: int, most: int) -> list[int]:
    return [round(n * (size - 1) / max(most - 1, 1)) for n in range(most)]


def _nearest(index: int, line: list[int]) -> int:
    return min(line, key=lambda other: abs(other - index))
