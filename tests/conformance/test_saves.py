"""Saves that earlier releases made."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest
from support import every_game

import plotroom
from plotroom.testing.checks.saves import story


@every_game
def test_the_committed_save_opens_whole_and_plays_on(game, tmp_path, request):
    """The fixture was saved by the first release of its game. It is never written again."""
    kept = Path(__file__).parents[1] / "games" / game / "saved.plotroom"
    told = kept.with_suffix(".txt")
    if request.config.getoption("--record") and not kept.exists():
        with plotroom.start(f"{game}/even", kept, seed=1, referee=True) as session:
            session.answer("doctrine round")
            session.rule("modifier +1 because it was a good try")
            while session.show().round < 2:
                session.answer("doctrine")
            told.write_text("\n".join(story(session.show(since=1).log)) + "\n", encoding="utf-8")
    with plotroom.resume(shutil.copy(kept, tmp_path), referee=True) as session:
        assert story(session.show(since=1).log) == told.read_text(encoding="utf-8").splitlines()
        assert session.undo(to=0).round == 1
        assert session.seat(players={"all": "doctrine"}).outcome


@pytest.fixture(scope="module")
def released():
    """Saves of formats 1 and 2, each with what the release that made it showed of it."""
    with tarfile.open(Path(__file__).with_name("released_saves.tar.xz")) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def gist(position):
    prompt = position["prompt"] or {}
    options = prompt.get("options", ()) if prompt.get("kind") == "choice" else ()
    asked = [prompt.get(key) for key in ("side", "kind", "dice", "sides", "least", "most")]
    log = [entry["text"] for entry in position["log"]]
    return position["round"], position["outcome"], asked, [each["value"] for each in options], log


@every_game
def test_released_saves_open_at_the_same_prompt_and_play_to_the_end(game, released, tmp_path):
    for name in (name for name in released if game in name and name.endswith(".plotroom")):
        path, shown = tmp_path / name, json.loads(released[name.replace(".plotroom", ".json")])
        path.write_bytes(released[name])
        with plotroom.resume(path, referee=True) as session:
            position = session.show(since=0)
            assert gist(position.to_json()) == gist(shown), name
            assert path.read_bytes() == released[name]
            session.rule(f"house rounds={position.round + 2}")  # to be quick
            position = session.seat(players={"all": "doctrine"}, dice={"all": "generated"})
            while not position.outcome:
                position = session.answer("doctrine round")
