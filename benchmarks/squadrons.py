"""`squadrons` against C, and against itself at ten times the size.

The C program is `baseline.c`, or the one that BASELINE names, which takes the same arguments.
"""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import REPEATS, Row, fastest_odds, figure, growth, rate, seconds_per_round

TIGRESS = {"name": "Tigress", "jump": 4, "attack": 4, "defense": 10, "modifier": 0}
ATLANTIC = {"name": "Atlantic", "jump": 4, "attack": 8, "defense": 4, "modifier": -3}


def battle(blue: int, red: int, doctrine: str = "prudent") -> dict[str, object]:
    sides = [
        {"name": name, "doctrine": doctrine, "unit": [unit | {"count": count}]}
        for name, unit, count in (("Blue", TIGRESS, blue), ("Red", ATLANTIC, red))
    ]
    return {"game": "squadrons", "side": sides}


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        baseline = os.environ.get("BASELINE") or _compile_baseline(Path(folder))
        for blue, red in ((1, 1), (20, 24), (200, 240)):
            ours = rate(fastest_odds(battle(blue, red, "stand")))
            gap = _rate_in_c(baseline, blue, red) / ours if baseline else 0
            ratio = f"{1 / gap:.2f} x C" if baseline else "no C compiler"
            yield Row(f"{blue} v {red}, `stand`", f"{figure(ours)} battles a second", ratio, gap)
    for blue, red in ((20, 24), (200, 240), (10, 200), (100, 2)):
        small, large = (seconds_per_round(battle(blue * n, red * n)) for n in (1, 10))
        yield growth(f"{10 * blue:,} v {10 * red:,}, `prudent`", small, large, f"{blue} v {red}")


def _compile_baseline(folder: Path) -> str | None:
    if not shutil.which("cc"):
        return None
    source, program = Path(__file__).with_name("baseline.c"), str(folder / "baseline")
    subprocess.run(["cc", "-O3", "-march=native", source, "-o", program], check=True)
    return program


def _rate_in_c(program: str, blue: int, red: int) -> float:
    arguments = [program, 3_000_000 // blue]
    for count, unit in ((blue, TIGRESS), (red, ATLANTIC)):
        arguments += [count, unit["attack"], unit["defense"], unit["modifier"]]
    outputs = (subprocess.check_output(list(map(str, arguments))) for _ in range(REPEATS))
    return max(float(json.loads(output)["battles_per_second"]) for output in outputs)
