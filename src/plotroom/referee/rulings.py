"""A referee's rulings, read from the words in which they are typed."""

import dataclasses
import re
from dataclasses import dataclass
from typing import Any

from plotroom.kernel.errors import InputError, quote, unknown
from plotroom.kernel.house import SeenBy
from plotroom.kernel.schema import as_input_error, check_prose, fold
from plotroom.kernel.table import EVERYONE
from plotroom.kernel.view import REFEREE
from plotroom.referee.house_rulings import require_effect
from plotroom.referee.stage import Amendment, Stage
from plotroom.scenarios.document import fold_keys
from plotroom.scenarios.draft import read_value

LONGEST_RULING = 20_000
LONGEST_NOTE = 500
LARGEST_MODIFIER = 100

FORMS = {
    "modifier": "modifier +N [@LINE | for SIDE]",
    "dice": "dice [@LINE] FACES",
    "result": "result [@LINE] N",
    "cancel": "cancel [@LINE]",
    "destroy": "destroy UNIT",
    "revive": "revive UNIT",
    "set": "set UNIT.KEY=VALUE",
    "reinforce": 'reinforce SIDE COUNT UNIT, or reinforce SIDE {name = "Picket", ...}',
    "house": "house RULE=VALUE",
}


@dataclass(frozen=True)
class AddModifier:
    value: int
    note: str
    line: int | None  # of an earlier throw
    side: int | None  # whose next throw

    @property
    def label(self) -> str:
        return f"ruling: {self.note}" if self.note else "ruling"


@dataclass(frozen=True)
class CorrectDice:
    faces: str
    note: str
    line: int | None


@dataclass(frozen=True)
class ReplaceResult:
    value: int
    note: str
    line: int | None


Ruling = AddModifier | CorrectDice | ReplaceResult | Amendment


def read_ruling(text: str, stage: Stage, note: str = "") -> Ruling:
    """A ruling that is being made now, which must do what it says."""
    ruling = parse_ruling(text, stage, note)
    if isinstance(ruling, Amendment) and ruling.kind == "house":
        remark = require_effect(stage.scenario, stage.with_house_rules(ruling.data))
        return dataclasses.replace(ruling, text=f"{ruling.text} {remark}".strip())
    return ruling


def parse_ruling(text: str, stage: Stage, note: str = "") -> Ruling:
    """One of the `FORMS`. It may end with `because` and a note."""
    if len(text) > LONGEST_RULING:
        raise InputError(f"The ruling is over the limit of {LONGEST_RULING:,} characters.")
    text, _, reason = _one_line(text).partition(" because ")
    note = _one_line(note or reason).rstrip(".")
    if len(note) > LONGEST_NOTE:
        raise InputError(f"The note is over the limit of {LONGEST_NOTE} characters.")
    verb, _, rest = re.sub(r"^(?=[+-][0-9])", "modifier ", text).partition(" ")
    verb = verb.lower()
    if verb not in FORMS:
        raise InputError(unknown("ruling", verb, FORMS))
    if verb in ("destroy", "revive"):
        ruling: Ruling | None = _reversal(verb, rest, note, stage) if rest else None
    elif verb in ("set", "reinforce", "house"):
        ruling = _amendment(verb, rest, note, stage)
    else:
        ruling = _on_a_line(verb, rest, note, stage)
    if ruling is None:
        raise InputError(f"Cannot read {quote(text)}. The form is: {FORMS[verb]}")
    return ruling


def as_it_falls_due(ruling: Amendment, stage: Stage) -> Amendment:
    """The dice may have settled a unit's fate since it was made. Raises `InputError` if so."""
    verb = ruling.words.partition(" ")[0]
    if verb not in ("destroy", "revive"):
        return ruling
    return dataclasses.replace(ruling, data=_reversing(verb, stage.unit_of(ruling), stage))


def because(note: str) -> str:
    return f" because {note}" if note else ""


def ending(note: str) -> str:
    """The end of a sentence that tells a ruling."""
    return f" ({note})." if note else "."


def _one_line(text: str) -> str:
    with as_input_error():
        return " ".join(check_prose(text).split())


def _on_a_line(verb: str, rest: str, note: str, stage: Stage) -> Ruling | None:
    """A line is `@14`, or `line 14`: PowerShell drops a word that begins with `@`."""
    mention = re.search(r"(?:^| )@([0-9]{1,12})\b", rest) or re.search(
        r"(?i)(?:^| )line ([0-9]{1,12})\b", rest.partition(" for ")[0]
    )
    line = int(mention[1]) if mention else None
    rest = rest.replace(mention[0], "").strip() if mention else rest
    if verb == "dice":
        return CorrectDice(rest, note, line) if rest else None
    if verb == "cancel":
        return None if rest else ReplaceResult(0, note, line)
    if verb == "result":
        return ReplaceResult(int(rest), note, line) if re.fullmatch("[0-9]{1,12}", rest) else None
    if not (parts := re.fullmatch(r"([+-]?[0-9]{1,12})(?: for (.+))?", rest)):
        return None
    if abs(int(parts[1])) > LARGEST_MODIFIER:
        raise InputError(f"A modifier may be at most {LARGEST_MODIFIER} either way.")
    side = stage.scenario.side_number(parts[2]) if parts[2] else None
    return AddModifier(int(parts[1]), note, line, side)


def _amendment(verb: str, rest: str, note: str, stage: Stage) -> Amendment | None:
    words, reason = f"{verb} {rest}{because(note)}", ending(note)
    cast, is_blind = stage.cast, stage.scenario.game.is_blind
    if verb == "reinforce":
        if not (found := _reinforcements(rest, stage)):
            return None
        side, units = found
        names = ", ".join(f"{unit.get('count', 1)} x {unit.get('name')}" for unit in units)
        text = f"{cast.sides[side]} is reinforced by {names}{reason}"
        return Amendment(
            "reinforce", side, "", {"unit": units}, words, text, side if is_blind else EVERYONE
        )
    # A unit's name may hold an equals sign, and a rule's value may.
    path, sign, value = rest.partition("=") if verb == "house" else rest.rpartition("=")
    if not sign:
        return None
    data: Any = fold_keys(read_value(value.strip()), verb)
    if verb == "house":
        text = f"the house rule is now {path.strip()} = {value.strip()}{reason}"
        return Amendment("house", 0, "", {fold(path): data}, words, text, EVERYONE)
    name, dot, key = path.rpartition(".")
    if not dot:
        return None
    stat, values = stage.scenario.house.stats.get(fold(key)), {fold(key): data}
    change = f"is set to {value.strip()}{reason}"
    if stat and stat.of == "side":
        side = stage.scenario.side_number(name)
        text = f"the {key.strip()} of {cast.sides[side]} {change}"
        ruling = Amendment("set", side, "", values, words, text, EVERYONE)
    else:
        unit = _find_unit(name, stage)
        text = f"the {key.strip()} of {cast.name(unit)} {change}"
        ruling = _setting(stage, unit, values, words, text)
    if stat and stat.seen_by != SeenBy.EVERYONE:
        audience = ruling.side if stat.seen_by == SeenBy.OWNER else REFEREE
        return dataclasses.replace(ruling, audience=audience)
    return ruling


def _reversal(verb: str, name: str, note: str, stage: Stage) -> Amendment:
    name = stage.cast.name(unit := _find_unit(name, stage))
    text = f"{name} is {'brought back' if verb == 'revive' else 'destroyed'}{ending(note)}"
    return _setting(
        stage, unit, _reversing(verb, unit, stage), f"{verb} {name}{because(note)}", text
    )


def _reversing(verb: str, unit: int, stage: Stage) -> dict[str, Any]:
    is_revival = verb == "revive"
    name, fate = stage.cast.name(unit), stage.scenario.game.fate(stage.battle, unit)
    if not fate:
        raise InputError(
            f"{name} is not a unit that can be {verb.rstrip('e')}ed. Try `reinforce` or `set`."
        )
    if fate.is_destroyed != is_revival:
        raise InputError(f"{name} is {'not' if is_revival else 'already'} destroyed.")
    return dict(fate.reversal)


def _setting(stage: Stage, unit: int, values: dict[str, Any], words: str, text: str) -> Amendment:
    side, name = stage.cast.units[unit].side, stage.cast.units[unit].name
    audience = side if stage.scenario.game.is_blind else EVERYONE
    return Amendment("set", side, name, values, words, text, audience)


def _find_unit(name: str, stage: Stage) -> int:
    cast = stage.cast
    for number, unit in enumerate(cast.units):
        side = cast.sides[unit.side]
        if fold(name) in map(
            fold, (cast.name(number), f"{side} {unit.name}", f"{side}.{unit.name}")
        ):
            return number
    raise InputError(unknown("unit", name, map(cast.name, range(len(cast.units)))))


def _reinforcements(text: str, stage: Stage) -> tuple[int, list[dict[str, Any]]] | None:
    """Inline TOML tables, or more of a unit that the side began with."""
    if parts := re.fullmatch(r"(.+?) ([\[{].*)", text):
        units = fold_keys(read_value(parts[2]), "reinforce")
        units = units if isinstance(units, list) else [units]
        is_readable = all(isinstance(unit, dict) for unit in units)
        return (stage.scenario.side_number(parts[1]), units) if is_readable else None
    for side, table in enumerate(stage.scenario.to_data()["side"]):
        form = rf"(?i){re.escape(table['name'])} (?:([0-9]{{1,9}}) (?:x )?)?(.+)"
        if parts := re.fullmatch(form, text):
            units = {fold(unit["name"]): unit for unit in table["unit"]}
            if unit := units.get(name := fold(parts[2])) or units.get(name.removesuffix("s")):
                return side, [stage.scenario.game.detach(unit) | {"count": int(parts[1] or 1)}]
            raise InputError(unknown("unit", parts[2], (unit["name"] for unit in table["unit"])))
    return None
