"""Random small scenarios for `plotroom verify`."""

from random import Random
from typing import Any

from plotroom.games.dogfight.options import Band


def scenario(rng: Random) -> dict[str, Any]:
    rules = {
        "margin_per_band": rng.choice([5, 5, 2]),
        "fire_damage": rng.choice([0, 1, 10]),
        "after_dodge": rng.choice([0, -4]),
        "per_class": rng.choice([0, -5]),
        "crippled_handling": rng.choice([0, -2]),
        "roles": rng.choice(["winner", "winner", "advantage"]),
        "ace_dodge": 1,
        "fragments": rng.choice([3, 100]),
        "closest": rng.choice(["rebound", "free"]),
        "detection": rng.choice(["none"] * 4 + ["contest"]),
    }
    if rng.random() < 0.35:  # nobody gains the tail, so that every round is chosen blind
        rules |= {"roles": "advantage", "margin_per_band": 99, "detection": "none"}
    sides = [side(rng, name) for name in ("Blue", "Red")]
    for role in ({"goal": "escape"}, {"pursuer": True}, {"hides": True}):
        if rng.random() < 0.2:
            rng.choice(sides).update(role)
    return {
        "game": "dogfight",
        "rounds": rng.choice([1, 3, 6, 10]),
        "range": rng.choice([Band.CLOSE, *Band]).key,
        "cover": rng.random() < 0.4,
        "obstacles": rng.random() < 0.4,
        "rules": rules,
        "side": sides,
    }


def side(rng: Random, name: str) -> dict[str, Any]:
    return {
        "name": name,
        "doctrine": rng.choice(["bold", "prudent", "reverser"]),
        "mobility": rng.random() < 0.15,
        "unit": [unit(rng, f"Type {letter}") for letter in "AB"[: rng.randint(1, 2)]],
    }


def unit(rng: Random, name: str) -> dict[str, Any]:
    hp = rng.choice([1, 100, 100, 400, 10**6])
    return {
        "name": name,
        "count": rng.randint(1, 2),
        "size": rng.choice(["fighter", "fighter", "corvette", "capital"]),
        "move": rng.choice([1, 150, 600, 600, 750, 10**6]),
        "handling": rng.randint(-3, 4),
        "sr": rng.choice([0, 4, 4]),
        "sm": rng.choice([4, 6, 13]),
        "hp": hp,
        "dr": rng.choice([0, 5, 60]),
        "ht": rng.choice([11, "11c", "12f", "9x"]),
        "ecm": rng.choice([0, -3, -12]),
        "radar": rng.choice([0, 50, 75]),
        "injury": rng.choice([0, 0, 0, hp]),
        "fatigue": rng.choice([0, 0, 7]),
        "burning": rng.random() < 0.1,
        "pilot": {
            "piloting": rng.choice([3, 12, 15, 16, 18]),
            "gunner": rng.choice([10, 16, 20]),
            "ht": rng.choice([6, 11, 12]),
            "basic_speed": rng.choice([5, 5, 6.25]),
            "electronic_warfare": 14,
            "combat_reflexes": rng.random() < 0.5,
            "gunslinger": rng.random() < 0.3,
        },
        "weapon": [weapon(rng, f"weapon {letter}") for letter in "abc"[: rng.randint(0, 3)]],
    }


def weapon(rng: Random, name: str) -> dict[str, Any]:
    entry = {
        "name": name,
        "damage": rng.choice(["6dx3 pi++", "6dx10 cr ex", "1d-5 pi-", "3dx5(2) burn"]),
        "acc": 5,
        "shots": rng.choice([0, 2, 150, None]),
        "max_range": rng.choice([5300, 10**6]),
    }
    if rng.random() < 0.3:
        entry |= {"turret": True, "count": rng.randint(1, 2), "skill": 15}
    if rng.random() < 0.4:
        return entry | {"missile": True, "min_range": rng.choice([0, 1100])}
    return entry | {"rof": rng.choice([1, 20, 100]), "rcl": 2, "half_range": 1250}
