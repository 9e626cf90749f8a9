"""What is declared once is known everywhere."""

import json
import shutil
import subprocess
import sys
import textwrap
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Annotated, NamedTuple

import pytest
from pydantic import ValidationError

from plotroom.games import find_game
from plotroom.kernel.cast import Cast, Group
from plotroom.kernel.records import NOBODY
from plotroom.kernel.schema import Choice, Model, Whole, about, between
from plotroom.kernel.view import ONLOOKER, REFEREE
from plotroom.kernel.vocabulary import (
    Each,
    EnemyId,
    Known,
    Named,
    OneOf,
    Part,
    Question,
    Ref,
    Refers,
    Shown,
    SideId,
    Stat,
    StatOf,
    UnitId,
    YesNo,
    asks,
    asks_by,
    assign,
    carried,
    event,
    facts_of,
    given,
    stats_of,
    subjects,
)
from plotroom.kernel.vocabulary.values import help_for, values_model

Small = Annotated[Whole, between(0, 9)]
Mood = Choice("Mood", ["CALM", "VERY_CROSS"], start=0)
Arc = Choice("Arc", ["FORE", "AFT"], start=0)


@dataclass(frozen=True)
class Crew:
    skill: Annotated[Small, Stat("How good they are.", label="Sk")] = 1


@dataclass
class Ship:
    number: int
    guns: Annotated[Small, Stat("Its dice.", shown=Shown.RATING, now="guns_left")]
    damage: Annotated[Small, Stat("Its hurt.", shown=Shown.UNUSUAL)] = 0
    mood: Annotated[Mood, Stat("Its temper.", needs="morale")] = Mood.CALM
    fuel: Annotated[Small, Stat("Its range.", seen_by=Known.OWNER)] = 5
    is_cursed: Annotated[bool, Stat("Its doom.", seen_by=Known.REFEREE, is_fixed=True)] = True
    crew: Annotated[Crew, Part()] = Crew()
    armor: Annotated[list[Small], Each({arc: Stat("Plate.", shown=Shown.NEVER) for arc in Arc})] = (
        field(default_factory=lambda: [3, 2])
    )

    @property
    def guns_left(self) -> Annotated[int, Stat("What damage has left.", shown=Shown.NEVER)]:
        return self.guns - self.damage


class Entry(Model):
    guns: Annotated[int, StatOf(Ship)]
    damage: Annotated[int, StatOf(Ship), about("From its last battle.")] = 0
    mood: Annotated[Mood | None, StatOf(Ship)] = None


VALUES = values_model(Ship, Model)
RULES = SimpleNamespace(morale=False)


def test_fields_parts_items_and_properties_are_stats():
    keys = "guns damage mood fuel cursed skill fore aft guns_left"
    assert list(stats_of(Ship)) == keys.split()


def test_two_stats_cannot_share_a_key():
    @dataclass
    class Muddled:
        lost: Annotated[int, Stat("How many.")]
        is_lost: Annotated[bool, Stat("Whether.")]

    with pytest.raises(TypeError, match="two stats called 'lost'"):
        stats_of(Muddled)


@pytest.mark.parametrize(
    ("viewer", "secrets"),
    [(1, {}), (ONLOOKER, {}), (0, {"fuel": 5}), (REFEREE, {"fuel": 5, "cursed": "yes"})],
)
def test_a_board_shows_each_viewer_what_he_may_know(viewer, secrets):
    assert facts_of(Ship(0, 4), RULES, viewer, viewer == 0) == {"guns": 4, "Sk": 1} | secrets


def test_a_card_shows_what_is_left_what_is_unusual_and_what_a_rule_needs():
    facts = facts_of(Ship(0, 4, 1, Mood.VERY_CROSS), SimpleNamespace(morale=True), 1, False)
    assert facts.ratings() == (("guns", 3),)
    assert facts.remarks() == ("damage 1", "very cross", "Sk 1")


def test_a_scenarios_key_takes_its_range_and_help_from_the_stat():
    with pytest.raises(ValidationError, match="10 is outside 0 to 9"):
        Entry(guns=10)
    assert [help_for(Entry, key) for key in ("guns", "damage")] == [
        "Its dice.",
        "From its last battle.",
    ]


def test_stats_go_into_a_battle_and_come_out_as_they_were_written():
    ship = Ship(0, **given(Entry(guns=4, mood="Very Cross")))
    assert carried(ship, Entry) == {"guns": 4, "mood": "very_cross"}
    ship.damage = 2
    assert carried(ship, Entry) == {"guns": 4, "damage": 2, "mood": "very_cross"}


def test_a_ruling_reaches_frozen_parts_and_items_and_changes_no_other_unit():
    ship, sister = Ship(0, 4), Ship(1, 4)
    assign(ship, VALUES(guns=0, skill=7, aft=9))
    assert (ship.guns, ship.crew.skill, ship.armor, ship.fuel) == (0, 7, [3, 9], 5)
    assert sister == Ship(1, 4)


@pytest.mark.parametrize("values", [{"cursed": False}, {"guns_left": 1}, {"aft": 10}])
def test_a_ruling_is_refused_what_is_fixed_derived_or_out_of_range(values):
    with pytest.raises(ValidationError):
        VALUES(**values)


@asks("ram", "Whom it rams.", Ref(Refers.ENEMY, "Ram {}"), Named(NOBODY, "nobody", "Sheer off"))
class WhomToRam(NamedTuple):
    side: SideId
    ship: UnitId


@asks_by(
    "arc",
    {
        Arc.FORE: Question("bow", "The bow guns.", YesNo("Fire", "Wait")),
        Arc.AFT: Question("stern", "The stern guns.", OneOf({Mood.VERY_CROSS: "Let fly"})),
    },
)
class WhatToFire(NamedTuple):
    arc: Arc


@event("A ship is struck.", "detail")
class Struck(NamedTuple):
    ship: EnemyId


@pytest.mark.parametrize(
    ("question", "option", "wording"),
    [
        (WhomToRam(0, 0), 1, ("Bolt", "Ram Bolt")),
        (WhomToRam(0, 0), NOBODY, ("nobody", "Sheer off")),
        (WhatToFire(Arc.FORE), False, ("no", "Wait")),
        (WhatToFire(Arc.AFT), Mood.VERY_CROSS, ("very_cross", "Let fly")),
    ],
)
def test_options_are_worded_from_their_declaration(question, option, wording):
    cast = Cast(["Blue", "Red"])
    for side, name in enumerate(("Ace", "Bolt")):
        cast.enlist(Group(name, side, 1, ""))
    assert subjects.word_option(question, option, cast) == wording


def test_a_subject_has_its_help_its_weight_and_its_unit():
    assert subjects.explain(WhatToFire(Arc.AFT)) == "The stern guns."
    assert (subjects.explain(Struck(1)), subjects.weigh(Struck(1))) == (
        "A ship is struck.",
        "detail",
    )
    assert subjects.unit_in_question(WhomToRam(0, 5)) == 5
    assert subjects.unit_in_question(WhatToFire(Arc.AFT)) == NOBODY


TWO_EDITS = {
    "records.py": (
        "    endurance: int = 0",
        '    morale: Annotated[Rating, Stat("Its will to fight.")] = 3\n',
    ),
    "setup/schema.py": ("    rider: Annotated", "    morale: Annotated[int, STAT] = 3\n"),
}
SIGHTINGS = """
    import json, tomllib
    import plotroom, plotroom.games
    from plotroom.scenarios.fields import fields_of, unit_model
    from plotroom.testing import Rigged

    plotroom.games.__path__.insert(0, "games")
    orders = ["all if morale < 3: station reserve"]
    scenario = plotroom.load("squadrons/even", set={"Blue.Picket.morale": 1, "Blue.orders": orders})
    with plotroom.start(scenario, "game.plotroom", referee=True) as game:
        game.rule("set Cruiser 1.morale=9")
        left = tomllib.loads(game.export("scenario"))["side"]
    table = Rigged(scenario, dice=[1, 1]).step()
    sheets = plotroom.sheet(scenario)
    print(json.dumps({
        "board": table.view().forces[0].pieces[-1].facts["morale"],
        "cards": "morale 1" in sheets,
        "order": len(table.battle.first.reserve),
        "survivors": [[unit.get("morale") for unit in side["unit"]] for side in left],
        "form": fields_of(unit_model(scenario.game))["morale"].help,
        "phrasebook": "Its will to fight." in str(plotroom.phrasebook("squadrons").to_json()),
    }))
"""


def test_a_new_plain_stat_takes_two_edits_and_then_appears_everywhere(tmp_path):
    folder = shutil.copytree(find_game("squadrons").folder, tmp_path / "games/squadrons")
    for name, (before, line) in TWO_EDITS.items():
        source = (folder / name).read_text("utf-8")
        (folder / name).write_text(source.replace(before, line + before), "utf-8")
    script = [sys.executable, "-c", textwrap.dedent(SIGHTINGS)]
    assert json.loads(subprocess.check_output(script, cwd=tmp_path)) == {
        "board": 1,
        "cards": True,
        "order": 3,
        "survivors": [[None, 1], [9, None, None]],
        "form": "Its will to fight. From 0 to 100.",
        "phrasebook": True,
    }
