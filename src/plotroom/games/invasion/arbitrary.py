"""Random small scenarios for `plotroom verify`."""

from random import Random
from typing import Any

REGIMENTS = (
    "(PCF-6)x5",
    "(PCFa-7)x4",
    "A(PCFa-6)x2",
    "(PCFa-7)x4",
    "(PCFc-7)x2",
    "(PCFc-9)x3",
    "(PCFt-5)x3",
    "(PCFz-9)(SEC-Ind1)",
    "DD(PCFv-6)W(PCFv-6)M2?j(CIC)(PCFv-9)",
)
FORTS = ("Ax3DDcWGMg", "AA(SCS)", "ZLPRcM")
SHIPS = ("SSAXrDWZ(II)", "ARcRcLPM1I", "?jDWcI")
MISSIONS = ("raid", "observe", "intelligence", "sabotage", "assist", "logistics")


def scenario(rng: Random) -> dict[str, Any]:
    objective = rng.choice(["conquest", "conquest", "occupation", "raid"])
    facings = rng.choice([[1], [1, 2], [1, 2], [1, 4, 6]])
    people = [rng.choice([1, 20, 200]) * (facing in facings) for facing in range(1, 7)]
    invaders = [regiment(rng, rng.choice([None, None, *facings])) for _ in range(rng.randint(1, 3))]
    if objective == "raid":
        invaders.append({"sheet": "(PCFc-8)x2"})
    invaders += [{"sheet": rng.choice(SHIPS)} for _ in range(rng.randint(0, 2))]
    defenders = [defender(rng, rng.choice(facings)) for _ in range(rng.randint(2, 4))]
    return {
        "game": "invasion",
        "rounds": rng.choice([2, 4, 6]),
        "rounds_a_month": rng.choice([0, 1, 2, 3]),
        "objective": objective,
        "forces_known": rng.random() < 0.5,
        "missions": rng.sample(MISSIONS, 2) if objective == "raid" else [],
        "rules": {
            "map": {"hexes_across": rng.choice([1, 1, 1, 2, 3]), "foot": 2},
            "fire": {"turns_a_round": rng.choice([1, 5]), "burst": rng.choice([2, 3])},
            "taint": {"points_a_percent": 1},
        },
        "planet": {
            "people": people,
            "industry": [each // 3 for each in people],
            "atmosphere": rng.random() < 0.7,
            "homeworld": rng.random() < 0.5,
            "taint": rng.choice([0, 0, 2, 5]),
            "moons": rng.choice([0, 7]),
        },
        "side": [side(rng, "Blue", invaders), side(rng, "Red", defenders)],
    }


def side(rng: Random, name: str, units: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "name": name,
        "doctrine": rng.choice(["prudent", "prudent", "stand", "ruthless"]),
        "tech_level": rng.choice([0, 6, 9]),
        "antimatter": rng.random() < 0.2,
        "hawk": rng.random() < 0.2,
        "shuttles": rng.choice([0, 3, 9, 9]),
        "fighters": rng.choice([0, 2]),
        "sleds": rng.choice([0, 50]),
        "decoys": rng.choice([0, 40]),
        "bays": rng.choice([2, 6]),
        "funds": rng.choice([0, 100, 3000]),
        "colonists": rng.choice([0, 9]),
        "stations": rng.choice([0, 2]),
        "unit": [
            unit | {"name": f"{name} {letter}"}
            for unit, letter in zip(units, "ABCDEF", strict=False)
        ],
    }


def regiment(rng: Random, facing: int | None) -> dict[str, Any]:
    unit: dict[str, Any] = {
        "sheet": rng.choice(REGIMENTS),
        "count": rng.choice([1, 1, 2]),
        "facing": facing,
        "leader": rng.choice([None, None, -1, 2]),
        "readiness": rng.choice(["normal", "stood down", "general quarters"]),
        "status": rng.choice(["ready"] * 6 + ["planned", "mothballed" if facing else "ready"]),
        "grade": rng.choice([None, "crack", "elite"]),
    }
    unit["lost"] = rng.choice([[], [], [1]]) if unit["status"] != "planned" else []
    if facing:
        return unit | {"cover": rng.choice(["open", "open", "concealed", "hidden"])}
    is_late = unit["status"] == "ready" and rng.random() < 0.2
    return unit | {"reserve": rng.random() < 0.2, "months_away": 5, "arrives": 1 + is_late}


def defender(rng: Random, facing: int | None) -> dict[str, Any]:
    fixed: dict[str, Any] = {"facing": facing, "status": rng.choice(["ready"] * 4 + ["planned"])}
    return rng.choice(
        [regiment(rng, facing)] * 5
        + [
            fixed
            | {"sheet": rng.choice(FORTS), "cover": rng.choice(["open", "concealed", "hidden"])},
            fixed | {"sheet": rng.choice(FORTS), "kind": rng.choice(["fort", "walker"])},
            fixed | {"silos": rng.choice([3, 12]), "missile": rng.choice(["BM", "SBM"])},
            {"sheet": rng.choice(REGIMENTS + FORTS), "deploy": [facing, 2], "count": 2},
            {"facing": facing, "sheet": rng.choice(SHIPS), "station": "grounded"},
        ]
    )
