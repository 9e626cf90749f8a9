"""How each side's dice have fallen, against the normal range."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import NormalDist

from plotroom.kernel.view import seat_name
from plotroom.referee.log import Entry

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Luck:
    """One side's dice of one size. Fair dice average from `low` to `high` 19 times in 20."""

    side: str
    sides: int
    dice: int
    mean: float
    low: float
    high: float
    verdict: str  # "low", "normal" or "high"
    faces: dict[int, int]  # of the throws that were not given as totals


def luck(entries: Iterable[Entry], sides: Sequence[str]) -> list[Luck]:
    throws = defaultdict(list)
    for entry in entries:
        if entry.kind == "throw" and not entry.is_seed:
            throws[entry.facts["thrown_by"], entry.facts["sides"]].append(entry.facts)
    report = []
    for (side, size), made in sorted(throws.items()):
        dice = sum(throw["dice"] for throw in made)
        mean = sum(throw["total"] for throw in made) / dice
        reach = _Z * math.sqrt((size**2 - 1) / 12 / dice)
        low, high = max(1, (size + 1) / 2 - reach), min(size, (size + 1) / 2 + reach)
        verdict = "low" if mean < low else "high" if mean > high else "normal"
        faces = Counter(face for throw in made for face in throw["faces"])
        name = seat_name(sides, side)
        report.append(Luck(name, size, dice, mean, low, high, verdict, dict(sorted(faces.items()))))
    return report
