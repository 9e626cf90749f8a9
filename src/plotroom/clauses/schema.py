"""What a file of house rules may say, besides the game's own numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from plotroom.clauses.charts import Cells, read_cells
from plotroom.kernel.errors import quote
from plotroom.kernel.house import Each, End, SeenBy
from plotroom.kernel.schema import Mistake, Model, Name, Prose, Whole, about, between, fold

MOST_CLAUSES, MOST_STATS, MOST_TABLES, MOST_PARAMETERS = 100, 30, 50, 200
MOST_SETTINGS = 12  # in one clause
LONGEST_EXPRESSION = 500
LARGEST_STAT = 1_000_000

_KEYWORDS = r"and|or|not|if|else|is|yes|no|true|false|\d*d\d+"


def _as_text(value: object) -> object:
    return str(value).lower() if isinstance(value, int | float) else value


def _as_settings(value: object) -> object:
    """A table of stats, or one text, as a list of `stat = expression`."""
    if isinstance(value, str):
        return [line for line in value.splitlines() if line.strip()]
    return list(_spell_settings(value, "")) if isinstance(value, dict) else value


def _spell_settings(table: dict[str, Any], owner: str) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _spell_settings(value, f"{owner}{key}.")
        else:
            yield f"{owner}{key} = {_as_text(value)}"


def _check_number(value: object) -> bool | int | float:
    if not (isinstance(value, int | float) and abs(value) <= LARGEST_STAT):
        raise Mistake(
            f"expected true, false or a number up to {LARGEST_STAT:,}, not {quote(value)}."
        )
    return value


def _check_names(table: dict[str, Any]) -> dict[str, Any]:
    for name in table:
        if not re.fullmatch(r"[^\W\d_]\w{0,39}", name):
            raise Mistake("a name is a letter, then up to 39 letters, digits or spaces.", name)
        if re.fullmatch(_KEYWORDS, name):
            raise Mistake("expressions use this word. Choose another name.", name)
    return table


Expression = Annotated[Prose, Field(max_length=LONGEST_EXPRESSION), BeforeValidator(_as_text)]
Number = Annotated[Any, PlainValidator(_check_number)]
StatValue = Annotated[Whole, between(-LARGEST_STAT, LARGEST_STAT)]


class StatRule(Model):
    """A stat that every unit has, or every side. A number alone is its `start`."""

    start: Annotated[Number, about("Its value to begin with: a whole number, true or false.")] = 0
    least: Annotated[StatValue, about("The lowest that it can be.")] = -LARGEST_STAT
    most: Annotated[StatValue, about("The highest that it can be.")] = LARGEST_STAT
    of: Annotated[Literal["unit", "side"], about("Whether each unit has it, or each side.")] = (
        "unit"
    )
    seen_by: Annotated[SeenBy, about("Who may know it.")] = SeenBy.EVERYONE
    shown: Annotated[bool, about("False for a stat that only keeps a running sum.")] = True
    restored_by: Annotated[
        Literal["repair", "resupply", "nothing"],
        about("What puts it back between the battles of a campaign."),
    ] = "repair"
    help: Annotated[Prose, Field(max_length=300), about("What it means, for the players.")] = ""

    @model_validator(mode="before")
    @classmethod
    def _read_start_alone(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"start": _check_number(data)}

    @model_validator(mode="after")
    def _check_start(self) -> Self:
        if self.least > self.most:
            raise Mistake(f"this is over `most`, {self.most:,}.", "least")
        self.value_from(self.start)
        return self

    @property
    def is_yes_or_no(self) -> bool:
        return isinstance(self.start, bool)

    @property
    def bounds(self) -> tuple[int, int]:
        return (0, 1) if self.is_yes_or_no else (self.least, self.most)

    def value_from(self, given: object) -> int:
        least, most = self.bounds
        if isinstance(given, bool) != self.is_yes_or_no or not isinstance(given, int):
            expected = "true or false" if self.is_yes_or_no else "a whole number"
            raise Mistake(f"expected {expected}, not {quote(given)}.")
        if not least <= given <= most:
            raise Mistake(f"{given:,} is outside {least:,} to {most:,}.")
        return int(given)


class ClauseRule(Model):
    """A `[[clause]]` table."""

    name: Annotated[Name, about("What the log calls it.")]
    on: Annotated[Name, about("The hook at which it is tried.")]
    each: Annotated[
        Each, about("At a moment: whether it is tried once, or for each side or unit.")
    ] = Each.BATTLE
    when: Annotated[Expression, about("It does nothing unless this holds.")] = ""
    roll: Annotated[Expression, about("Worked out once, for the rest to use as `roll`.")] = ""
    modifier: Annotated[Expression, about("Added to a throw.")] = ""
    dice: Annotated[Expression, about("How many dice a throw has.")] = ""
    value: Annotated[Expression, about("What a result comes to.")] = ""
    forbid: Annotated[Expression, about("An option is ruled out if this holds of it.")] = ""
    set: Annotated[
        list[Annotated[Prose, Field(max_length=LONGEST_EXPRESSION)]],
        BeforeValidator(_as_settings),
        Field(max_length=MOST_SETTINGS),
        about("Changes to stats, made in order, such as `shaken = yes` or `target.hull -= 1`."),
    ] = []  # noqa: RUF012 - a model copies its defaults
    say: Annotated[
        Prose, Field(max_length=300), about("For the log. {unit} and {side} become names.")
    ] = ""
    end: Annotated[End, about("The battle ends so for the side, when the phase does.")] = End.NO
    off: Annotated[bool, about("True puts it out of force.")] = False

    @model_validator(mode="before")
    @classmethod
    def _refuse_declarations(cls, data: Any) -> Any:
        """In TOML, whatever follows a `[[clause]]` heading is that clause's."""
        for key in HouseRules.model_fields if isinstance(data, dict) else ():
            if key in data:
                raise Mistake("move this up, to before the first [[clause]].", key)
        return data


class HouseRules(Model):
    parameters: Annotated[
        dict[str, Number], Field(max_length=MOST_PARAMETERS), AfterValidator(_check_names)
    ] = {}  # noqa: RUF012
    stats: Annotated[
        dict[str, StatRule], Field(max_length=MOST_STATS), AfterValidator(_check_names)
    ] = {}  # noqa: RUF012
    tables: Annotated[
        dict[str, Annotated[Cells, PlainValidator(read_cells)]],
        Field(max_length=MOST_TABLES),
        AfterValidator(_check_names),
    ] = {}  # noqa: RUF012
    clause: list[ClauseRule] = Field(default=[], max_length=MOST_CLAUSES)

    @model_validator(mode="after")
    def _check_names_differ(self) -> Self:
        names = [fold(clause.name) for clause in self.clause]
        for number, name in enumerate(names):
            if name in names[:number]:
                raise Mistake("another clause has this name.", "clause", number, "name")
        for name, times in Counter([*self.parameters, *self.stats, *self.tables]).most_common(1):
            if times > 1:
                raise Mistake(f"{quote(name)} is two of a parameter, a stat and a table.")
        return self

    def __bool__(self) -> bool:
        return bool(self.parameters or self.stats or self.tables or self.clause)

    @property
    def has_secrets(self) -> bool:
        return any(stat.seen_by != SeenBy.EVERYONE for stat in self.stats.values())

    def to_data(self) -> dict[str, Any]:
        """As a file would have them, without what goes without saying."""
        data = {
            "parameters": dict(self.parameters),
            "stats": {name: _stat_data(stat) for name, stat in self.stats.items()},
            "tables": {name: cells.to_data() for name, cells in self.tables.items()},
            "clause": [each.model_dump(mode="json", exclude_defaults=True) for each in self.clause],
        }
        return {key: value for key, value in data.items() if value}


def _stat_data(stat: StatRule) -> Any:
    others = stat.model_dump(mode="json", exclude_defaults=True, exclude={"start"})
    return {"start": stat.start} | others if others else stat.start
