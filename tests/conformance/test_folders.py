"""Every game's folder has the shape that docs/architecture.md describes."""

from pathlib import Path

from conformance.harness import every_game

from plotroom.games import find_game

ROOT = Path(__file__).parents[2]
MODULES = """board doctrine events invariants legality narration options picture records rulings
schema secrets sequence set_up survivors"""
HOMES = {
    "schema": "schema.Scenario",
    "set_up": "set_up.set_up",
    "step": "sequence.step",
    "count_losses": "sequence.count_losses",
    "narrate": "narration.narrate",
    "word_ending": "narration.word_ending",
    "view": "board.view",
    "reimagine": "secrets.reimagine",
    "survivors": "survivors.survivors",
    "unit_values": "rulings.UnitValues",
    "set_values": "rulings.set_values",
    "amend": "rulings.amend",
}


@every_game
def test_it_has_the_usual_files(game):
    folder = find_game(game).folder
    files = [f"{module}.py" for module in MODULES.split()]
    files += ["rules.toml", "template.toml", "scenarios/even.toml"]
    assert [name for name in files if not (folder / name).is_file()] == []


@every_game
def test_its_parts_are_in_the_usual_places(game):
    parts = {name: getattr(find_game(game), name) for name in HOMES}
    homes = {name: f"{part.__module__}.{part.__name__}" for name, part in parts.items()}
    assert homes == {name: f"plotroom.games.{game}.{home}" for name, home in HOMES.items()}


@every_game
def test_it_has_a_page_and_a_study(game):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert f"(docs/games/{game}.md)" in readme
    assert f"(docs/studies/{game}.md)" in readme
