"""`plotroom verify`, as the author of a plug-in meets it."""

import shutil

import pytest
from pages import ROOT, text_of
from support import as_json, command

import plotroom
from plotroom.testing import arbitrary, verify
from plotroom.testing.scenarios import with_legal_rules
from plotroom.testing.suite import CHECKS

BROADSIDE = ROOT / "docs/examples/broadside"


@pytest.fixture
def spoil(tmp_path):
    """A copy of the example whose `step` ends with these lines."""

    def spoil(*lines):
        folder = shutil.copytree(BROADSIDE, tmp_path / "broadside")
        body = "".join(f"    {line}\n" for line in ("GOOD.step(table, battle)", *lines))
        with (folder / "__init__.py").open("a", encoding="utf-8") as file:
            file.write(f"\nGOOD, MEMORY = GAME, []\ndef spoilt(table, battle):\n{body}")
            file.write("import dataclasses\nGAME = dataclasses.replace(GOOD, step=spoilt)\n")
        return folder

    return spoil


def test_the_example_passes_without_pytest(tmp_path):
    (tmp_path / "pytest.py").write_text("raise ImportError")
    done = command("verify", "broadside", "--plugin", BROADSIDE, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    for check in ("random_play", "saves", "compiled", "search"):
        assert f"ok   {check}:" in done.stdout


def test_a_crash_is_shown_with_its_line_and_its_scenario(spoil):
    folder = spoil("1 // 0")
    done = command("verify", "broadside", "--plugin", folder)
    line = (folder / "__init__.py").read_text("utf-8").splitlines().index("    1 // 0") + 1
    assert done.returncode == 1
    for said in ("FAIL random_play", "ZeroDivisionError", f"__init__.py, line {line}"):
        assert said in done.stdout
    assert "arbitrary('broadside', 0)" in done.stdout
    assert "`random_play` must pass first" in done.stdout


@pytest.mark.parametrize(
    ("check", "line", "reason"),
    [
        ("random_play", "battle.clock.resume(); battle.clock.round += 1", "past its last round"),
        (
            "records",
            "MEMORY.append(1); battle.ships[0].guns = 1 + len(MEMORY) % 7",
            "outside the records",
        ),
    ],
)
def test_a_broken_promise_fails_its_check(spoil, check, line, reason):
    with plotroom.using(spoil(line)):
        [finding] = verify("broadside", only=check)
    assert (finding.status, reason in finding.reason) == ("failed", True)


def test_a_view_that_shows_a_secret_is_caught(write):
    plugin = """
import plotroom
from plotroom.games.squadrons.display.board import view
from plotroom.kernel.view import REFEREE

@plotroom.replaces(view)
def tell_all(battle, cast, viewer):
    return view(battle, cast, REFEREE)
"""
    with plotroom.using(write(plugin, "leak.py")):
        for check in ("hidden_choices", "surfaces"):
            assert [finding.status for finding in verify("squadrons", check)] == ["failed"]


def test_a_games_own_maker_of_scenarios_is_used(tmp_path):
    folder = shutil.copytree(BROADSIDE, tmp_path / "broadside")
    maker = text_of("docs/testing.md").partition("```py\n")[2].partition("```")[0]
    (folder / "arbitrary.py").write_text(maker, encoding="utf-8")
    with plotroom.using(folder):
        assert len({repr(arbitrary("broadside", seed).outline) for seed in range(5)}) == 5


def test_only_the_rule_that_makes_a_scenario_illegal_is_left_out():
    values = {"pairing": "sorted", "six_damage": 99, "return_fire": False}
    kept = with_legal_rules("squadrons/duel", values).house_rules
    assert kept == {"pairing": "sorted", "return_fire": False}


def test_one_check_can_be_run_as_json():
    [finding] = as_json("verify", "squadrons", "--only", "numbering")["checks"]
    assert (finding["check"], finding["status"]) == ("numbering", "passed")
    assert "Did you mean 'records'" in command("verify", "squadrons", "--only", "record").stderr


def test_the_manual_lists_every_check():
    assert [name for name in CHECKS if f"| `{name}` |" not in text_of("docs/testing.md")] == []
