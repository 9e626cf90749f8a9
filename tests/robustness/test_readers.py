"""Whatever is done to a file or an option, it is read or it is explained."""

import json
import re

import pytest
from conformance.harness import arbitrary, every_game
from formats.test_gcs import GLIDING, KNACK
from formats.test_importing import FLEET
from formats.test_listing import SHIPYARD
from robustness.extremes import places_in
from robustness.mutation import NUMBERS, SCRAPS, explained, spoil_data, spoil_text

import plotroom
from plotroom.games import find_game, game_names
from plotroom.lab.axes import read_values, varied
from plotroom.scenarios.importing import importer_of
from plotroom.scenarios.rulebook import spell

CHARACTER = {
    "version": 5,
    "profile": {"name": "Ida Voss"},
    "attributes": [{"attr_id": key, "adj": 2, "calc": {"value": 12}} for key in ("dx", "iq", "ht")],
    "traits": [{"name": "Knack", "levels": 2, "features": [KNACK], "modifiers": [{"name": "x"}]}],
    "skills": [GLIDING, {"name": "Gunner", "specialization": "Beams", "calc": {"level": 14}}],
}


def own_files(game):
    """Without remarks, since a change to one is wasted."""
    folder = find_game(game).folder
    paths = [folder / "template.toml", *sorted(folder.glob("scenarios/*.toml"))]
    return [re.sub(r"(?m)^\s*#.*\n", "", path.read_text(encoding="utf-8")) for path in paths]


@every_game
def test_a_spoilt_scenario(game, tries, write):
    texts = own_files(game)
    for rng in tries(30):
        with explained():
            assert plotroom.check(write(spoil_text(rng.choice(texts), rng))).sides


@every_game
def test_a_scenario_with_values_of_the_wrong_kind(game, tries):
    for rng in tries(30):
        data = arbitrary(game, rng.randrange(1000)).to_data()
        rules = data.pop("rules")
        is_rule = rng.random() < 0.3
        data = data | {"rules": spoil_data(rules, rng)} if is_rule else spoil_data(data, rng)
        with explained():
            assert plotroom.check({"rules": rules} | data).sides


@every_game
def test_spoilt_house_rules(game, tries, write):
    lines = [f"{rule.name} = {spell(rule.value)}\n" for rule in plotroom.rules(game).rules]
    scenario = arbitrary(game, 0)
    for rng in tries(20):
        text = spoil_text("".join(rng.sample(lines, min(2, len(lines)))), rng)
        with explained():
            assert plotroom.check(plotroom.load(scenario, rules=write(text))).sides


@every_game
def test_spoilt_changes_and_axes(game, tries):
    scenario = arbitrary(game, 1)
    places = list(places_in(scenario.to_data()))
    for rng in tries(30):
        path = ".".join(str(key + 1) if type(key) is int else key for key in rng.choice(places))
        values = rng.choice(["1..3", "0..1:0.25", "1,2", "", *rng.sample(NUMBERS + SCRAPS, 3)])
        path, _, values = spoil_text(f"{path}={values}", rng).partition("=")
        with explained():
            assert plotroom.check(plotroom.load(scenario, set={path: values})).sides
        with explained():
            assert varied(scenario, {path: read_values(scenario, path, values)[-1]}).sides


@pytest.mark.parametrize("game", [name for name in game_names() if importer_of(find_game(name))])
def test_a_spoilt_import(game, tries, write):
    """What is imported can be read back."""
    for rng in tries(30):
        for text in (
            spoil_text(rng.choice([FLEET, SHIPYARD, json.dumps(CHARACTER)]), rng),
            json.dumps(spoil_data(CHARACTER, rng)),
        ):
            with explained():
                imported = plotroom.import_file(write(text, "theirs.txt"), game=game)
                try:
                    plotroom.check(write(imported.toml))
                except plotroom.InputError as error:
                    assert "not valid TOML" not in str(error)  # noqa: PT017
