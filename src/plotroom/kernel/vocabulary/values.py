"""Stats on their way between a unit's record and a scenario or a ruling."""

import types
import typing
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import Field, GetCoreSchemaHandler, create_model
from pydantic_core import CoreSchema

from plotroom.kernel.caching import per_type
from plotroom.kernel.schema import Choice, Model, stated
from plotroom.kernel.vocabulary.stats import Stat, UnitStat, stats_of


@dataclass(frozen=True)
class StatOf:
    """Annotates a scenario's key, which takes its range and help from the stat of that name.

    STAT = StatOf(Squadron)
    jump: Annotated[int, STAT] = 0
    """

    record: type

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        kind = stats_of(self.record)[handler.field_name or ""].kind
        is_optional = types.NoneType in typing.get_args(source)
        return handler.generate_schema(kind | None if is_optional else kind)


@per_type
def stats_in(model: type[Model]) -> Mapping[str, UnitStat]:
    """Those of a model's keys that are a record's stats."""
    return {
        key: stats_of(note.record)[key]
        for key, field in model.model_fields.items()
        for note in field.metadata
        if isinstance(note, StatOf)
    }


def help_for(model: type[Model], key: str) -> str:
    """What a key means: by its own `about`, or its stat, or else the key that it narrows."""
    field = model.model_fields[key]
    stats = (note for note in field.metadata if isinstance(note, Stat))
    stat = stats_in(model).get(key) or next(stats, None)
    bases = (base for base in model.__bases__ if key in getattr(base, "model_fields", ()))
    inherited = (help_for(base, key) for base in bases)
    return field.description or (stat.help if stat else next(inherited, ""))


def given(entry: Model) -> dict[str, Any]:
    """The stats that a scenario's entry gives, as keywords for the record that has those fields."""
    return {
        str(stat.path[0]): value
        for key, stat in stats_in(type(entry)).items()
        if len(stat.path) == 1 and (value := getattr(entry, key)) is not None
    }


def carried(unit: Any, entry: type[Model]) -> dict[str, Any]:
    """A unit's stats as a scenario's entry would give them, less those that go without saying."""
    values = ((key, stat.get(unit)) for key, stat in stats_in(entry).items())
    return {
        key: value.key if isinstance(value, Choice) else value
        for key, value in values
        if value != entry.model_fields[key].default
    }


def values_model(record: type, others: type[Model]) -> type[Model]:
    """What a referee may set: the keys of `others`, and every stat that can be set."""
    keys: dict[str, Any] = {
        key: (stat.kind | None, Field(None, description=stat.help))
        for key, stat in stats_of(record).items()
        if stat.is_settable and key not in others.model_fields
    }
    return create_model("UnitValues", __base__=others, **keys) if keys else others


def assign(unit: Any, values: Model) -> dict[str, Any]:
    """Give a unit those of a ruling's values that are stats it can be given. Return them all."""
    stats, ruled = stats_of(type(unit)), stated(values)
    for key, stat in stats.items():
        if key in ruled and stat.is_settable:
            stat.set(unit, ruled[key])
    return ruled
