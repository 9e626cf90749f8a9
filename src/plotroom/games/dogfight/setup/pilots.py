"""A pilot's numbers from a GCS character, and the skill or default behind each."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from plotroom.formats.gcs import Character, Skill
from plotroom.kernel.errors import unknown
from plotroom.kernel.schema import Mistake, fold


@dataclass(frozen=True)
class Need:
    """A skill that a pilot uses, and what stands in for it."""

    skill: str
    specialties: Mapping[str, int]  # those that serve, and at what penalty
    any_other: int | None
    attribute: str
    untrained: int
    kindred: str
    """A pattern for the specialties, of a setting's own, that serve in full."""


_ELECTRONICS = "Electronics Operation"
_FAST_CRAFT = ("High-Performance Airplane", "Aerospace", "High-Performance Spacecraft")
_SLOW_CRAFT = ("Light Airplane", "Heavy Airplane", "Low-Performance Spacecraft")
_GUNS = ("Machine Gun", "Cannon", "Beams", "Rockets")

NEEDS = {
    "piloting": Need(
        "Piloting",
        dict.fromkeys(_FAST_CRAFT, 0) | dict.fromkeys(_SLOW_CRAFT, -2),
        -5,
        "iq",
        -6,
        "^star|space|fighter|interceptor",
    ),
    "gunner": Need(
        "Gunner", dict.fromkeys(_GUNS, 0), -4, "dx", -4, "beam|blaster|laser|cannon|railgun"
    ),
    "artillery": Need("Artillery", {"Guided Missile": 0}, None, "iq", -5, "missile|torpedo"),
    "sensors": Need(_ELECTRONICS, {"Sensors": 0}, -4, "iq", -5, "sensor|radar"),
    "electronic_warfare": Need(
        _ELECTRONICS, {"Electronic Warfare": 0}, -4, "iq", -5, "^e(?:w|cm)$|jam"
    ),
}
_SELDOM_NEEDED = "electronic_warfare"


class Rating(NamedTuple):
    level: int
    basis: str
    is_default: bool


class Reckoning(NamedTuple):
    pilot: dict[str, Any]  # a unit's `pilot` table
    notes: list[str]
    warnings: list[str]


def dossier(character: Character) -> dict[str, Any]:
    """All of a character that matters in a cockpit, as plain data."""
    names = {fold(need.skill) for need in NEEDS.values()}
    skills = [skill for skill in character.skills if fold(skill.name) in names]
    skills.sort(key=lambda skill: (skill.name, skill.specialization or ""))
    return {
        "version": character.version,
        "name": character.name,
        "attributes": character.attributes,
        "combat_reflexes": character.has("Combat Reflexes") or character.has("Enhanced Time Sense"),
        "skills": [vars(skill) for skill in skills],
    } | ({"gunslinger": True} if character.has("Gunslinger") else {})


def rate_pilot(dossier: Mapping[str, Any], wishes: Mapping[str, Any]) -> Reckoning:
    """A wish that is a word names the specialty to use. Any other replaces the file's value."""
    scores, skills = dossier["attributes"], [Skill(**skill) for skill in dossier["skills"]]
    pilot: dict[str, Any] = {}
    notes, warnings = [f"Flown by {dossier['name'] or 'a pilot with no name'}"], []
    for key, need in NEEDS.items():
        wish, label = wishes.get(key), key.replace("_", " ").title()
        if wish is not None and (not isinstance(wish, str) or wish.strip().isdecimal()):
            pilot[key] = wish
            notes.append(f"{label} {wish}: given in the scenario")
            continue
        own = [skill for skill in skills if fold(skill.name) == fold(need.skill)]
        best = _chosen(key, own, wish) if wish else max(_ratings(need, own, scores), key=_merit)
        pilot[key] = max(1, best.level)
        notes.append(f"{label} {pilot[key]}: {best.basis}")
        if best.is_default and key != _SELDOM_NEEDED:
            warnings.append(f"{notes[-1]}.{_hint(key, own)}")
    pilot |= {key: math.floor(scores[key]) for key in ("dx", "iq", "ht", "will", "fp")}
    pilot |= {
        "basic_speed": scores["basic_speed"],
        "combat_reflexes": dossier["combat_reflexes"],
        "gunslinger": "gunslinger" in dossier,
    }
    others = {key: wish for key, wish in wishes.items() if key not in NEEDS}
    return Reckoning(pilot | others, notes, warnings)


def _ratings(need: Need, own: list[Skill], scores: Mapping[str, float]) -> Iterator[Rating]:
    penalties = {fold(name): penalty for name, penalty in need.specialties.items()} | {"": 0}
    for skill in own:
        specialty = fold(skill.specialization or "")
        is_kindred = re.search(need.kindred, specialty)
        penalty = penalties.get(specialty, 0 if is_kindred else need.any_other)
        if penalty:
            basis = f"default from {skill} {skill.level}, {penalty}"
            yield Rating(skill.level + penalty, basis, True)
        elif penalty == 0:
            yield Rating(skill.level, str(skill), False)
    score = math.floor(scores[need.attribute])
    basis = f"default from {need.attribute.upper()} {score}, {need.untrained}"
    yield Rating(score + need.untrained, basis, True)


def _merit(rating: Rating) -> tuple[int, bool]:
    return rating.level, not rating.is_default


def _chosen(key: str, own: list[Skill], specialty: str) -> Rating:
    for skill in own:
        if fold(skill.specialization or "") == fold(specialty):
            return Rating(skill.level, f"{skill}, as chosen", False)
    known = (skill.specialization for skill in own if skill.specialization)
    raise Mistake(unknown(f"{NEEDS[key].skill} specialty", specialty, known), key)


def _hint(key: str, own: list[Skill]) -> str:
    if not own:
        return ""
    best = max(own, key=lambda skill: skill.level)
    return f' To use {best} in full: pilot = {{ file = "FILE", {key} = "{best.specialization}" }}.'
