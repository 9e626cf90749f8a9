"""Every game's folder has the shape that docs/architecture.md describes."""

import ast

from support import every_game

from plotroom.games import find_game

MODULES = "arbitrary events guide invariants options picture questions records secrets sequence"
FOLDERS = ("doctrine", "setup", "display")
HOMES = {
    "schema": "setup.schema",
    "set_up": "setup.set_up",
    "survivors": "setup.survivors",
    "amend": "setup.rulings",
    "step": "sequence",
    "word_ending": "display.endings",
    "view": "display.board",
    "reimagine": "secrets",
}


@every_game
def test_it_has_the_usual_files(game):
    folder = find_game(game).folder
    assert set(MODULES.split()) <= {path.stem for path in folder.iterdir()}
    assert (folder / "scenarios/even.toml").is_file()
    assert not (folder / "narration.py").exists()
    for name in FOLDERS:
        package = ast.parse((folder / name / "__init__.py").read_bytes())
        assert (bool(ast.get_docstring(package)), len(package.body)) == (True, 1)


@every_game
def test_its_parts_are_in_the_usual_places(game):
    homes = {name: getattr(find_game(game), name).__module__ for name in HOMES}
    assert homes == {name: f"plotroom.games.{game}.{home}" for name, home in HOMES.items()}
