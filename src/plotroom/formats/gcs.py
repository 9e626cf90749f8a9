"""GURPS characters as GCS saves them: JSON, in format versions 1 to 5."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from plotroom.kernel.errors import quote
from plotroom.kernel.schema import Mistake

NEWEST_VERSION = 5
MOST_OBJECTS = 100_000
MOST_SKILLS = 1_000  # and as many bonuses to them, since each is tested against each
LONGEST_TEXT = 1_000  # of those that are read
ATTRIBUTES = ("st", "dx", "iq", "ht", "will", "per", "basic_speed", "fp", "hp")

_DIFFICULTIES = {"e": 0, "a": -1, "h": -2, "vh": -3, "w": -3}
_ADJUSTMENTS = {"will": "will", "per": "per", "basic_speed": "speed", "fp": "FP", "hp": "HP"}
_FEATURES_READ = ("attribute_bonus", "skill_bonus")
_SKILL_NAME = re.compile(r"(.*?)(?:/TL ?[0-9^]*)?(?: ?\(([^()]*)\))?", re.IGNORECASE)
_LARGEST_NUMBER = 10**9


@dataclass(frozen=True)
class Skill:
    name: str
    specialization: str | None
    level: int

    def __str__(self) -> str:
        return f"{self.name} ({self.specialization})" if self.specialization else self.name


@dataclass(frozen=True)
class Character:
    version: int
    name: str
    attributes: dict[str, float]  # whole numbers are ints
    traits: tuple[str, ...]  # those that are switched on
    skills: tuple[Skill, ...]

    def has(self, trait: str) -> bool:
        return trait.casefold() in map(str.casefold, self.traits)


class _Part(BaseModel):
    """GCS leaves out what is empty or zero, and stores much that is not read here."""

    model_config = ConfigDict(
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        str_max_length=LONGEST_TEXT,
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value not in (None, "")}

    @model_validator(mode="after")
    def _check_numbers(self) -> Self:
        for key, value in self:
            if isinstance(value, float) and abs(value) > _LARGEST_NUMBER:
                raise ValueError(f"{key} is too large")
        return self


class _Test(_Part):
    compare: str = "any"
    qualifier: str = ""

    def passes(self, text: str, owner: "_Row") -> bool:
        text, word = text.casefold(), owner.filled(self.qualifier).casefold()
        tests = {
            ("is", "is_not"): text == word,
            ("contains", "does_not_contain"): word in text,
            ("starts_with", "does_not_start_with"): text.startswith(word),
            ("ends_with", "does_not_end_with"): text.endswith(word),
        }
        for (yes, no), holds in tests.items():
            if self.compare in (yes, no):
                return holds == (self.compare == yes)
        return True


class _Feature(_Part):
    type: str = ""
    amount: float = 0
    per_level: bool = False
    attribute: str = ""
    limitation: str = "none"
    selection_type: str = "skills_with_name"
    name: _Test | str = _Test()
    specialization: _Test | str = _Test()
    tags: _Test = _Test()
    category: _Test = _Test()

    @model_validator(mode="before")
    @classmethod
    def _skip_other_kinds(cls, data: Any) -> Any:
        """Each kind has keys of its own sort: an `amount` may be `x2`."""
        is_other = isinstance(data, dict) and data.get("type") not in _FEATURES_READ
        return {} if is_other else data

    @property
    def is_for_skills(self) -> bool:
        return self.type == "skill_bonus" and self.selection_type == "skills_with_name"


class _Calc(_Part):
    """What GCS worked out as it saved."""

    value: float | None = None
    level: float | None = None


class _Default(_Part):
    points: float = 0
    adjusted_level: float | None = None


class _Row(_Part):
    """A trait, a modifier, a skill, or a container of them."""

    id: str = ""
    type: str = ""
    name: str = ""
    specialization: str = ""
    disabled: bool = False
    levels: float = 0
    points: float = 0
    difficulty: str = ""
    tags: list[str] = []
    categories: list[str] = []
    replacements: dict[str, str] = {}
    calc: _Calc = _Calc()
    defaulted_from: _Default = _Default()
    features: list[_Feature] = []
    modifiers: list["_Row"] = []
    children: list["_Row"] = []

    def filled(self, text: str) -> str:
        """With each `@Key@` replaced, on one line."""
        text = re.sub(r"@([^@]+)@", lambda key: self.replacements.get(key[1], key[0]), text)
        return _one_line(text[:LONGEST_TEXT])

    @property
    def is_skill(self) -> bool:
        """Rather than a container or a technique. From version 5 only the id tells."""
        return self.type == "skill" if self.type else not self.id.startswith(("S", "q"))


class _Attribute(_Part):
    attr_id: str = ""
    adj: float = 0
    calc: _Calc = _Calc()


class _Profile(_Part):
    name: str = ""


class _Settings(_Part):
    base_will_and_per_on_10: bool = False


class _Sheet(_Part):
    version: int
    profile: _Profile = _Profile()
    settings: _Settings = _Settings()
    attributes: list[_Attribute] = []
    advantages: list[_Row] = []
    traits: list[_Row] = []
    skills: list[_Row] = []


_Bonus = tuple[_Feature, _Row, float]
"""A feature, the trait that has it, and what it adds."""


def read_character(text: str) -> Character | None:
    """None if the text is not from GCS. Raises `Mistake` if it is, but cannot be used."""
    if re.match(r"\s*(<\?xml[^>]*>\s*)?<character\b", text):
        raise Mistake("this is from GCS before 4.20. Open it in GCS 4.37, and save it again.")
    if '"version"' not in text:
        return None
    if not re.match(r"\s*\{", text):
        if not ('"profile"' in text and "{" in text):
            return None
        text = text[text.index("{") : text.rfind("}") + 1]  # it was pasted from a post
    if text.count("{") > MOST_OBJECTS:
        raise Mistake(f"it is over the limit of {MOST_OBJECTS:,} JSON objects.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Mistake(f"this looks like a GCS file, but is not valid JSON: {error}.") from None
    kind = data.get("type", "character")
    if kind != "character" or not data.keys() & {"profile", "attributes", "DX"}:
        if data.keys() & {"rows", "traits", "advantages", "skills"}:
            raise Mistake("this is a GCS template or library, not a character sheet.")
        return None
    try:
        sheet = _Sheet.model_validate(data)
    except ValidationError as failure:
        first = failure.errors()[0]
        place = " > ".join(
            str(key + 1 if isinstance(key, int) else key) for key in first["loc"][:8]
        )
        raise Mistake(f"{place}: {first['msg']}.") from None
    if not 1 <= sheet.version <= NEWEST_VERSION:
        raise Mistake(f"GCS format {sheet.version} is unknown. 1 to {NEWEST_VERSION} can be read.")
    return _character(sheet, data)


def _character(sheet: _Sheet, data: dict[str, Any]) -> Character:
    traits = list(_enabled(sheet.advantages + sheet.traits))
    bonuses = [bonus for trait in traits for bonus in _bonuses(trait)]
    attributes = _attributes(sheet, data, bonuses)
    rows = [row for row in _enabled(sheet.skills) if row.is_skill]
    bonuses = [bonus for bonus in bonuses if bonus[0].is_for_skills]
    if max(len(rows), len(bonuses)) > MOST_SKILLS:
        raise Mistake(f"it is over the limit of {MOST_SKILLS:,} skills, or bonuses to them.")
    skills = []
    for row in rows:
        if (level := _level(row, attributes, bonuses)) is not None:
            # Some players type it all as its name: `Piloting/TL10 (Aerospace)`.
            parts = _SKILL_NAME.fullmatch(row.filled(row.name))
            name, typed = parts.groups() if parts else (row.name, None)
            skills.append(Skill(name, row.filled(row.specialization) or typed, level))
    names = tuple(trait.filled(trait.name) for trait in traits)
    return Character(sheet.version, _one_line(sheet.profile.name), attributes, names, tuple(skills))


def _one_line(text: str) -> str:
    """Without control characters, or the lone surrogates that JSON allows."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())


def _enabled(rows: list[_Row]) -> Iterator[_Row]:
    for row in rows:
        if not row.disabled:
            yield row
            yield from _enabled(row.children)


def _bonuses(trait: _Row) -> Iterator[_Bonus]:
    for owner in (trait, *_enabled(trait.modifiers)):
        levels = owner.levels or trait.levels
        for feature in owner.features:
            yield feature, trait, feature.amount * (levels if feature.per_level else 1)


def _attributes(sheet: _Sheet, data: dict[str, Any], bonuses: list[_Bonus]) -> dict[str, float]:
    """As stored, or else from what was bought."""
    stored = {row.attr_id.lower(): row.calc.value for row in sheet.attributes}
    bought = dict.fromkeys(ATTRIBUTES, 0.0) | {r.attr_id.lower(): r.adj for r in sheet.attributes}
    if sheet.version == 1:
        bought |= {key: _number(data, key.upper(), 10) - 10 for key in ATTRIBUTES[:4]}
        bought |= {key: _number(data, f"{old}_adj", 0) for key, old in _ADJUSTMENTS.items()}
    elif missing := [key.upper() for key in ("dx", "iq", "ht") if key not in stored]:
        raise Mistake(f"the character has no {' or '.join(missing)}.")
    for feature, _, amount in bonuses:
        key = feature.attribute.lower().replace("perception", "per")
        key = "basic_speed" if key == "speed" else key
        if feature.type == "attribute_bonus" and feature.limitation == "none" and key in bought:
            bought[key] += amount
    values: dict[str, float] = {}
    for key in ATTRIBUTES:
        value = stored.get(key)
        value = _base(key, values, sheet.settings) + bought[key] if value is None else value
        values[key] = int(value) if value == int(value) else value
    return values


def _base(key: str, values: dict[str, float], settings: _Settings) -> float:
    if key == "basic_speed":
        return (values["dx"] + values["ht"]) / 4
    mind = "" if settings.base_will_and_per_on_10 else "iq"
    return values.get({"will": mind, "per": mind, "fp": "ht", "hp": "st"}.get(key, ""), 10)


def _number(data: dict[str, Any], key: str, default: float) -> float:
    try:
        return _Attribute.model_validate({"adj": data.get(key, default)}).adj
    except ValidationError:
        raise Mistake(f"{key}: expected a number, not {quote(data[key])}.") from None


def _level(row: _Row, attributes: dict[str, float], bonuses: list[_Bonus]) -> int | None:
    """As stored, or else from its points, its default and the character's traits."""
    if row.calc.level is not None:
        return math.floor(row.calc.level) if row.calc.level > 0 else None
    attribute, _, difficulty = row.difficulty.lower().partition("/")
    if attribute not in attributes or difficulty not in _DIFFICULTIES:
        return None
    points = row.points / 3 if difficulty == "w" else row.points
    levels = (
        [] if row.defaulted_from.adjusted_level is None else [row.defaulted_from.adjusted_level]
    )
    if points >= 1:
        points += max(0, row.defaulted_from.points)
        gain = 1 + points // 4 if points >= 2 else 0
        levels.append(attributes[attribute] + _DIFFICULTIES[difficulty] + gain)
    if not levels:
        return None
    bonus = sum(amount for feature, trait, amount in bonuses if _applies(feature, trait, row))
    return math.floor(max(levels) + bonus)


def _applies(feature: _Feature, trait: _Row, skill: _Row) -> bool:
    tags = skill.tags + skill.categories or [""]
    tests = (
        (feature.name, [skill.filled(skill.name)]),
        (feature.specialization, [skill.filled(skill.specialization)]),
        (feature.tags, tags),
        (feature.category, tags),
    )
    return all(
        isinstance(test, _Test) and any(test.passes(text, trait) for text in texts)
        for test, texts in tests
    )
