"""Random small scenarios for `plotroom verify`. The pieces start close, so that they fight."""

from random import Random
from typing import Any


def scenario(rng: Random) -> dict[str, Any]:
    rules = {
        "most_interceptors": rng.choice([0, 2, 500, 500]),
        "launches": rng.choice([1, 6, 6]),
        "most_groups": rng.choice([0, 2, 3, 3]),
        "fixed_delta": rng.choice([0, 0, 0, 7]),
        "ship_reach": rng.choice([1.5, 1.5, 4]),
        "group_reach": rng.choice([0, 1, 3]),
        "landing": {"least_attackers": rng.randint(0, 3), "most_defenders": rng.randint(0, 3)},
    }
    sides = [side(rng, name) for name in ("Blue", "Red")]
    return {"game": "joust", "rounds": rng.choice([1, 3, 3, 4]), "rules": rules, "side": sides}


def side(rng: Random, name: str) -> dict[str, Any]:
    units = [ship(rng, "Carrier") | {"fighters": rng.randint(2, 8)}]
    if rng.random() < 0.3:
        units.append(ship(rng, "Freighter") | {"patrol": rng.randint(0, 3)})
    if rng.random() < 0.6:
        group = {"name": "Vanguard", "kind": "strike", "fighters": rng.randint(1, 6)}
        velocity = [rng.uniform(-5, 2), rng.uniform(-3, 3)]
        units.append(group | {"spent": rng.random() < 0.3, "at": spot(rng), "velocity": velocity})
    return {
        "name": name,
        "unit": units,
        "doctrine": rng.choice(["balanced", "balanced", "screen", "reckless"]),
        "fighter_thrust": rng.choice([0, 4, 4, 6, 20]),
    }


def ship(rng: Random, name: str) -> dict[str, Any]:
    way: dict[str, Any] = rng.choice(
        [
            {"orbit": {"at": spot(rng)}},
            {"at": spot(rng), "velocity": [0, rng.uniform(-2, 2)]},
            {"route": [spot(rng) for _ in range(5)]},
        ]
    )
    return way | {
        "name": name,
        "hull": rng.choice([1, 3, 16]),
        "point_defense": rng.randint(0, 3),
        "burns": [{"turn": rng.randint(1, 6)}],
        "coasts": rng.random() < 0.8,
    }


def spot(rng: Random) -> list[float]:
    return [rng.uniform(7, 12), rng.uniform(-3, 3)]
