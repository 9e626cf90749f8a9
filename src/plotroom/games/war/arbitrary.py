"""Random small wars for `plotroom verify`."""

from random import Random
from typing import Any

CODES = ("Aa", "Bb", "Cc")


def scenario(rng: Random) -> dict[str, Any]:
    codes = CODES[: rng.choice([2, 2, 3])]
    sides = [side(rng, code) for code in codes]
    if len(sides) == 3 and rng.random() < 0.5:
        sides[2]["ally_of"] = "Aa"
    if rng.random() < 0.3:
        sides[0] |= {"will": 30, "aggressiveness": 3}
        sides += [{"name": name, "pretender_to": "Aa", "fleets": 1} for name in ("Ivo", "Jax")]
    rules = {
        "news": {"percent": rng.choice([0, 100, 100, 300]), "courier_jump": rng.choice([1, 4])},
        "will": {"weariness": rng.choice([1, 1, 30]), "secession_needs": rng.choice([1, 6])},
        "economy": {"remote_parsecs": rng.choice([2, 20]), "upkeep_percent": rng.choice([10, 300])},
        "yards": {"weeks": rng.choice([1, 48]), "weeks_per_point": 0},
        "mothballs": {"weeks": rng.choice([1, 26])},
        "upsets": {"disaster": rng.choice([2, 5]), "triumph": rng.choice([9, 12])},
        "revolts": {"needs": 2, "fleet_percent": 1, "province_parsecs": rng.choice([1, 6])},
        "victory": {"stalemate": rng.choice([0, 50]), "decisive": rng.choice([0, 0, 20])},
        "battle": {"tech_modifier": rng.choice([0, -1])},
    }
    sector = {"name": "Test", "x": rng.randint(-2, 2), "worlds": worlds(rng, codes)}
    rounds = rng.choice([1, 15, 30, 45])
    return {"game": "war", "rounds": rounds, "rules": rules, "sector": [sector], "side": sides}


def worlds(rng: Random, codes: tuple[str, ...]) -> str:
    size = rng.choice([4, 6, 12])
    hexes = [f"{column:02}{row:02}" for column in range(1, size) for row in range(1, size)]
    lines = ["Hex\tName\tUWP\tBases\tPBG\tAllegiance"]
    for number, hex in enumerate(rng.sample(hexes, rng.randint(len(codes), 9))):
        is_capital = number < len(codes)
        uwp = "A867A99-E" if is_capital else rng.choice(["B565787-C", "C100467-9", "X000000-0"])
        allegiance = codes[number] if is_capital else rng.choice([*codes, "Na"])
        pbg = rng.choice(["101", "200", "???"][: 2 if is_capital else 3])
        lines.append("\t".join([hex, f"W{number}", uwp, rng.choice("N--"), pbg, allegiance]))
    return "\n".join(lines)


def side(rng: Random, code: str) -> dict[str, Any]:
    units = [unit(rng, f"Class {letter}") for letter in "AB"[: rng.randint(1, 2)]]
    if rng.random() < 0.3:
        units[0]["capacity"] = rng.randint(1, 2)
        units.append(unit(rng, "Rider") | {"jump": 0, "rider": True})
    units[-1]["mothballed"] = rng.choice([0, 0, 3])
    table: dict[str, Any] = {"name": code, "allegiances": [code], "unit": units}
    table |= {"doctrine": rng.choice(["offensive", "offensive", "defensive", "raiding"])}
    table |= {"aggressiveness": rng.randint(1, 3), "fleets": rng.randint(1, 3)}
    if rng.random() < 0.2:
        home = f"W{CODES.index(code)}"
        table["recall"] = {"week": rng.randint(1, 9), "to": home, "leaves": rng.random() < 0.5}
    return table | {"off_map_income": rng.choice([0, 0, 30])}


def unit(rng: Random, name: str) -> dict[str, Any]:
    defense = rng.choice([0, 2, 4, 10])
    return {
        "name": name,
        "count": rng.randint(0, 5),
        "jump": rng.choice([0, 1, 2, 3, 3, 6, 9]),
        "attack": rng.choice([0, 3, 5, 8]),
        "defense": defense,
        "modifier": rng.choice([0, -1, -3]),
        "damage": rng.choice([0, 0, defense // 2]),
    }
