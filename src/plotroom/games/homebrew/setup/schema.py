"""What a scenario may say, besides its clauses and their stats."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.games.homebrew import records
from plotroom.games.homebrew.options import MOST_STANCES, MOST_UNITS, Rules
from plotroom.kernel.outline import Outline, SideOutline
from plotroom.kernel.schema import Mistake, Model, Name, Whole, about, between, fold
from plotroom.kernel.units import Entry, require_room
from plotroom.kernel.vocabulary import StatOf


class Unit(Entry):
    count: Annotated[Whole, between(1, MOST_UNITS), about("How many units like this.")] = 1
    armed: Annotated[bool, StatOf(records.Unit)] = True


class Units(Model):
    unit: list[Unit] = Field(min_length=1, max_length=MOST_UNITS)

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        require_room(sum(unit.count for unit in self.unit), MOST_UNITS, "units")
        return self


class Side(Units, SideOutline):
    doctrine: Annotated[records.Doctrine, about("How the computer picks its targets.")] = (
        records.Doctrine.CONCENTRATE
    )


class Scenario(Outline[Side, Rules]):
    stances: Annotated[
        list[Name],
        Field(max_length=MOST_STANCES),
        about("Each unit takes one of these each round. Doctrine takes the first."),
    ] = []  # noqa: RUF012 - a model copies its defaults

    @model_validator(mode="after")
    def _check_stances_differ(self) -> Self:
        if len(set(map(fold, self.stances))) < len(self.stances):
            raise Mistake("two of these have the same name.", "stances")
        return self
