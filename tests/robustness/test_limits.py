"""Input that would take a parser minutes or gigabytes is refused, and bad paths are explained."""

import json
import os

import pytest
from formats.test_listing import SKIFF
from robustness.test_readers import CHARACTER
from support import command

import plotroom
from plotroom.formats import fleets, gcs
from plotroom.kernel import files


@pytest.mark.parametrize(
    "text",
    [
        "a." * 30_000 + "a = 1",
        "[" + "'a' . " * 30_000 + "a]",
        "a = {" + '"\\"".' * 30_000 + "a = 1}",
        "game = 0x" + "f" * 5_000,
    ],
    ids=["key", "heading", "inline", "number"],
)
def test_unwieldy_toml(write, text):
    with pytest.raises(plotroom.InputError, match="far too long"):
        plotroom.load(write(text))


def test_prose_may_have_any_number_of_dots(write):
    path = plotroom.new("squadrons/duel", write(""), overwrite=True)
    assert plotroom.load(write(f"# {'.' * 200} {'So it goes. ' * 200}\n{path.read_text()}")).sides


@pytest.mark.parametrize(
    "sheet",
    [
        {"traits": [{}] * gcs.MOST_OBJECTS},
        {"skills": [{}] * (gcs.MOST_SKILLS + 1)},
        {"traits": [{"features": [{"type": "skill_bonus"}] * (gcs.MOST_SKILLS + 1)}]},
        {"traits": [{"name": "@a@" * gcs.LONGEST_TEXT}]},
    ],
    ids=["objects", "skills", "bonuses", "text"],
)
def test_an_unwieldy_character(write, sheet):
    with pytest.raises(plotroom.InputError, match=r"over the limit|at most"):
        plotroom.import_file(write(json.dumps(CHARACTER | sheet), "ida.gcs"))


def test_too_many_named_files(write):
    path = write(SKIFF, "skiff.txt")
    sides = [{"name": name, "ships": [path.name] * (fleets.MOST_FILES + 1)} for name in "AB"]
    with pytest.raises(plotroom.InputError, match="over the limit"):
        plotroom.load({"game": "highguard", "side": sides}, folder=path.parent)


@pytest.mark.parametrize("words", [("new", "{}.toml", "x.toml"), ("serve", "{}", "--no-browser")])
def test_an_impossible_file_name(words, tmp_path):
    done = command(*(word.format("a" * 5_000) for word in words), cwd=tmp_path)
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)


def test_a_file_outlasts_a_failure_to_overwrite_it(write, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    path = write("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(plotroom.InputError, match="No space"):
        files.write_text(path, "new", overwrite=True)
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]
