"""What a scenario may say."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field, model_validator

from plotroom.formats.importer import NamedFile
from plotroom.games.war.options import MOST_FACTIONS, YEAR, Rules
from plotroom.games.war.setup.atlas import MOST_SECTORS, Atlas, Sector, atlas_of
from plotroom.games.war.setup.charters import Outset, draw_charters
from plotroom.games.war.setup.sides import Side
from plotroom.kernel.outline import Outline, Rounds
from plotroom.kernel.schema import Mistake, about, within

MOST_KNOWLEDGE = 2_000_000  # factions times worlds


class Scenario(Outline[Side, Rules]):
    rounds: Annotated[Rounds, about("The most weeks that the war lasts.")] = 20 * YEAR
    sectors: Annotated[
        NamedFile, about("Its map: sector files, bundled maps, or `{ file, x, y }` to place one.")
    ] = None
    sector: Annotated[
        tuple[Sector, ...],
        Field(max_length=MOST_SECTORS),
        about("A sector that is written out in the scenario itself."),
    ] = ()
    side: Sequence[Side] = Field(min_length=2, max_length=MOST_FACTIONS)

    @property
    def atlas(self) -> Atlas:
        return atlas_of(self.sector)

    @property
    def outset(self) -> Outset:
        return draw_charters(self.atlas, self.rules, self.side)

    @model_validator(mode="after")
    def _check_the_map_and_the_sides(self) -> Self:
        if not self.sector:
            raise Mistake('it has no map. Name one, as in sectors = ["war/twins"].')
        places: dict[tuple[int, int], str] = {}
        for index, sector in enumerate(self.sector):
            if (sector.x, sector.y) in places:
                other = places[sector.x, sector.y]
                raise Mistake(f"{other} is at this position too.", "sector", index)
            places[sector.x, sector.y] = sector.name
        if len(self.side) * len(self.atlas.sites) > MOST_KNOWLEDGE:
            raise Mistake(f"its factions times its worlds are over the limit, {MOST_KNOWLEDGE:,}.")
        for number, side in enumerate(self.side):
            for index, unit in enumerate(side.unit):
                with within("side", number, "unit", index):
                    unit.under(self.rules).ratings(self.rules.battle)
        _ = self.outset
        return self
