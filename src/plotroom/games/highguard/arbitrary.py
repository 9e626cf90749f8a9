"""Random small scenarios for `plotroom verify`."""

from random import Random
from typing import Any


def scenario(rng: Random) -> dict[str, Any]:
    rules = {
        "stalemate_rounds": rng.choice([2, 10]),
        "squadron": {"size": rng.choice([2, 10, 10])},
        "crew": {"repair_needs": rng.choice([4, 9]), "rounds_to_wake": rng.choice([1, 2])},
        "break_off": {"losing_percent": rng.choice([0, 25, 100])},
    }
    sides = [side(rng, name) for name in ("Blue", "Red")]
    for key in ("home", "wins_on_time"):
        rng.choice(sides)[key] = rng.random() < 0.25
    return {"game": "highguard", "rounds": rng.choice([1, 5, 10]), "rules": rules, "side": sides}


def side(rng: Random, name: str) -> dict[str, Any]:
    units = [ship(rng, f"Class {letter}") for letter in "AB"[: rng.randint(1, 2)]]
    if rng.random() < 0.6:
        carried = {"carried_by": "Class A", "launched": rng.random() < 0.3}
        units.append(rng.choice([craft, craft, ship])(rng, "Rider") | rng.choice([carried, {}]))
    if rng.random() < 0.2:
        objective = {"hits": rng.randint(1, 9), "from_round": rng.randint(1, 3)}
        objective["stealthed"] = rng.random() < 0.5
        units.append({"name": "Depot", "size": rng.choice([0, 5]), "objective": objective})
    return {
        "name": name,
        "unit": units,
        "doctrine": rng.choice(["prudent", "prudent", "stand"]),
        "fleet_tactics": rng.choice([0, 0, 3]),
        "haven": rng.choice([1, 1, 3]),
    }


def ship(rng: Random, name: str) -> dict[str, Any]:
    unit: dict[str, Any] = {
        "name": name,
        "count": rng.randint(1, 2),
        "size": rng.choice([1, 4, 10, 19, 32]),
        "configuration": rng.randint(1, 9),
        "jump": rng.choice([0, 1, 4]),
        "maneuver": rng.randint(0, 6),
        "power_plant": rng.choice([1, 2, 6, 9]),
        "agility": rng.randint(0, 4),
        "computer": rng.randint(3, 7),
        "armor": rng.choice([0, 3, 9, 15, 33]),
        "launch_tubes": rng.choice([0, 1]),
        "marines": rng.choice([0, 30]),
        "pilot": rng.choice([0, 3]),
        "batteries": {},
    }
    for key in ("fib", "nuclear", "pulse", "fusion", "frozen_watch", "spare_bridge"):
        unit[key] = rng.random() < 0.5
    for screen in ("meson_screen", "nuclear_damper", "black_globe"):
        unit[screen] = rng.choice([0, 0, 1, 9])
    for weapon in rng.sample(["sand", "repulsor", "laser", "energy", "missile"], rng.randint(1, 4)):
        unit[weapon], unit["batteries"][weapon] = rng.randint(1, 9), rng.randint(1, 3)
    return unit | {rng.choice(["particle", "meson"]): rng.choice([0, 0, 4, 10, 27])}


def craft(rng: Random, name: str) -> dict[str, Any]:
    weapons = ["missile", "sand", rng.choice(["pulse_laser", "beam_laser", "fusion", "particle"])]
    return {
        "name": name,
        "count": rng.choice([1, 4, 12]),
        "tl": rng.randint(7, 15),
        "mounts": {weapon: rng.randint(1, 3) for weapon in rng.sample(weapons, 2)},
        "shots": {"missile": rng.choice([0, 2, 5]), "sand": 2},
        "computer": rng.randint(0, 7),
        "agility": rng.randint(0, 6),
        "maneuver": 6,
        "armor": rng.choice([0, 6, 13]),
    }
