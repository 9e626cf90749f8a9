"""Random small scenarios for `plotroom verify`."""

from random import Random
from typing import Any


def scenario(rng: Random) -> dict[str, Any]:
    rules = {
        "six_damage": rng.choice([1, 2, 2, 3]),
        "repair_needs": rng.choice([1, 5, 5, 7]),
        "recovery_rounds": rng.choice([1, 1, 2]),
        "tech_modifier": rng.choice([0, 0, -1]),
        "break_off_percent": rng.choice([1, 10, 25, 100]),
    }
    sides = [side(rng, name) for name in ("Blue", "Red")]
    return {"game": "squadrons", "rounds": rng.choice([1, 8, 30]), "rules": rules, "side": sides}


def side(rng: Random, name: str) -> dict[str, Any]:
    units = [unit(rng, f"Class {letter}") for letter in "ABC"[: rng.randint(1, 3)]]
    if rng.random() < 0.5:
        units[0]["capacity"] = rng.randint(3, 4)
        riders = unit(rng, "Rider") | {"jump": 0}
        units.append(riders | rng.choice([{"carried_by": "Class A"}, {"rider": True}]))
    side: dict[str, Any] = {"name": name, "unit": units, "haven": rng.choice([1, 1, 3])}
    if rng.random() < 0.5:
        side["admiral"] = {"tactics": rng.randint(0, 4), "aggressiveness": rng.randint(1, 3)}
    return side | {"doctrine": rng.choice(["prudent", "prudent", "stand"])}


def unit(rng: Random, name: str) -> dict[str, Any]:
    defense = rng.choice([0, 1, 4, 7, 10, 100])
    return {
        "name": name,
        "count": rng.randint(1, 3),
        "jump": rng.randint(0, 6),
        "attack": rng.choice([0, 1, 3, 5, 8, 100]),
        "defense": defense,
        "modifier": rng.choice([0, 0, -1, -3, -11, 2]),
        "tech_level": rng.choice([12, 15]),
        "type": rng.choice(["balanced", "spinal", "missile", "escort", "fighter"]),
        "damage": rng.choice([0, 0, defense // 2]),
    }
