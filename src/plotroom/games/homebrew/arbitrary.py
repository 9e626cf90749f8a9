"""Random small scenarios for `plotroom verify`: the bundled systems, with other forces."""

import tomllib
from pathlib import Path
from random import Random
from typing import Any

_FOLDER = Path(__file__).parent


def scenario(rng: Random) -> dict[str, Any]:
    file = rng.choice([_FOLDER / "template.toml", *sorted(_FOLDER.glob("scenarios/*.toml"))])
    data = tomllib.loads(file.read_text("utf-8"))
    data["rounds"] = rng.choice([1, 4, 12])
    for unit in (unit for side in data["side"] for unit in side["unit"]):
        unit["count"] = rng.randint(1, 3)
    return data
