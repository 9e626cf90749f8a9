"""Random small scenarios for `plotroom verify`."""

from random import Random
from typing import Any

SIDES = ("Blue", "Red")
SYSTEMS = {"Alpha": "0101", "Beta": "0201", "Far Gamma": "0403"}


def scenario(rng: Random) -> dict[str, Any]:
    rules = {
        "illegal_forces": "warn",
        "board": {"radius": rng.choice([3, 4]), "limit": rng.randint(0, 2), "world_orbit": 2},
        "needs_fuel": rng.random() < 0.6,
        "jump_days": rng.choice([1, 1, 2, 7]),
        "counters_a_day": rng.choice([0, 1, 1, 2]),
        "most_blanks": rng.choice([0, 2, 3]),
        "blank_maneuver": rng.choice([0, 1, 3]),
        "blank_jump": rng.choice([0, 3, 3]),
        "deployment_spread": rng.randint(0, 2),
    }
    names = list(SYSTEMS)[: rng.randint(1, 3)]
    return {
        "game": "doubleblind",
        "rounds": rng.choice([1, 3, 5]),
        "rules": rules,
        "system": [system(rng, name) for name in names],
        "side": [side(rng, name, names) for name in SIDES],
    }


def system(rng: Random, name: str) -> dict[str, Any]:
    return {
        "name": name,
        "hex": SYSTEMS[name],
        "owner": rng.choice([*SIDES, None]),
        "starport": rng.choice("ADX"),
        "base": rng.random() < 0.5,
        "gas_giant": rng.random() < 0.7,
    }


def side(rng: Random, name: str, systems: list[str]) -> dict[str, Any]:
    return {
        "name": name,
        "doctrine": rng.choice(["seek", "seek", "guard"]),
        "tech_level": rng.randint(11, 16),
        "blanks": rng.randint(0, 2),
        "system": rng.choice(systems[:2]),
        "deliver_to": rng.choice([None, None, *systems]),
        "unit": [unit(rng, f"Class {letter}", systems) for letter in "ABC"[: rng.randint(1, 3)]],
    }


def unit(rng: Random, name: str, systems: list[str]) -> dict[str, Any]:
    return {
        "name": name,
        "count": rng.choice([1, 1, 2]),
        "jump": rng.choice([0, 1, 3, 12]),
        "maneuver": rng.choice([0, 1, 2, 2, 5]),
        "sensors": rng.choice([0, 1, 2, 4]),
        "attack": rng.choice([0, 1, 3, 5, 1000]),
        "range": rng.choice([0, 1, 2, 4]),
        "defense": rng.choice([1, 1, 4, 9]),
        "supply": rng.choice([0, 0, 2, 8]),
        "lost": {"defense": rng.choice([0, 0, 1])},
        "admiral": rng.random() < 0.3,
        "covered": rng.random() < 0.8,
        "system": rng.choice([None, None, None, *systems]),
    }
