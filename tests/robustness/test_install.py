"""What an installed copy needs, in any shell and on any system."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import command

import plotroom
from plotroom.cli import completion

ROOT = Path(__file__).parents[2]


def test_the_wheel_holds_every_file():
    builder = pytest.importorskip("hatchling.builders.wheel").WheelBuilder(str(ROOT))
    held = {file.distribution_path for file in builder.recurse_included_files()}
    own = (path for path in ROOT.glob("src/plotroom/**/[!.]*") if "__pycache__" not in path.parts)
    assert held == {str(path.relative_to(ROOT / "src")) for path in own if path.is_file()}


def test_tab_offers_every_game_and_scenario():
    listings = plotroom.list_scenarios()
    assert set(completion.games()) == {listing.game for listing in listings}
    assert {listing.name for listing in listings} <= set(completion.scenarios(""))


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("odds squadrons/d", ["squadrons/duel"]),
        ("new squadrons", ["squadrons", "squadrons/duel", "squadrons.toml"]),
        ("rules squ", ["squadrons"]),
        ("run x --rules dogfight/ps", ["dogfight/psi-wars"]),
        ("odds my", []),
    ],
)
def test_completion_as_bash_asks_for_it(line, offered, write):
    """With nothing offered, the shell completes files itself."""
    asking = {"COMP_WORDS": f"plotroom {line}", "COMP_CWORD": str(len(line.split()))}
    asking |= {"_PLOTROOM_COMPLETE": "complete_bash", "PYTHONPROFILEIMPORTTIME": "1"}
    done = command(env=asking, cwd=write("", "squadrons.toml").parent)
    assert set(offered) <= set(done.stdout.split())
    assert bool(offered) == bool(done.stdout.split())
    assert "plotroom.games" not in done.stderr


@pytest.mark.parametrize(
    ("setting", "shown"),
    [
        ({"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}, "\u0141odz".encode()),
        ({"PYTHONIOENCODING": "cp1252"}, rb"\u0141odz"),
    ],
    ids=["redirected", "chosen"],
)
def test_a_narrow_local_encoding_loses_no_name(setting, shown):
    words = ["check", "squadrons/duel", "--set", r'Blue.name="\u0141odz"']
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONIOENCODING"}
    run = [sys.executable, "-m", "plotroom", *words]
    assert shown in subprocess.check_output(run, env=environment | setting)


def test_a_save_may_be_anywhere(tmp_path):
    path = tmp_path / "50% of \u0141odz #1 & more" / "a=b.plotroom"
    path.parent.mkdir()
    plotroom.start("squadrons/duel", path).close()
    assert plotroom.show(path).round == 1
    assert list(path.parent.iterdir()) == [path]
