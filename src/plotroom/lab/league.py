"""What a table of results between builds says. Rows score against columns, from 0 to 1."""

import itertools
from collections.abc import Sequence

from plotroom.lab.intervals import EVEN
from plotroom.practice.matrix_game import safest_mix
from plotroom.reports.figures import Estimate

_LEAST_WEIGHT = 0.01

Results = Sequence[Sequence[Estimate]]


def best_mix(results: Results) -> list[float]:
    """How often to field each build, so that no build in the table has the advantage."""
    shares = safest_mix([[each.value for each in row] for row in results])
    weights = [share if share >= _LEAST_WEIGHT else 0.0 for share in shares]
    return [round(weight / sum(weights), 4) for weight in weights]


def beats(results: Results, first: int, second: int) -> bool:
    return results[first][second].side_of(EVEN) > 0


def unbeaten(results: Results) -> list[int]:
    builds = range(len(results))
    return [build for build in builds if not any(beats(results, other, build) for other in builds)]


def cycles(results: Results) -> list[tuple[int, int, int]]:
    """Threes in which each surely beats the next, and the last the first. The sharpest lead."""

    def links(ring: tuple[int, int, int]) -> list[tuple[int, int]]:
        return list(itertools.pairwise([*ring, ring[0]]))

    threes = itertools.permutations(range(len(results)), 3)
    rings = [(a, b, c) for a, b, c in threes if a < min(b, c)]
    sure = [ring for ring in rings if all(beats(results, *link) for link in links(ring))]
    return sorted(sure, key=lambda ring: -min(results[a][b].value for a, b in links(ring)))
