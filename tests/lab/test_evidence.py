"""Any result can be repeated by someone else: from its evidence, or from its post."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest
from support import blue_and_red, command

import plotroom
from plotroom import Variant, cli
from plotroom.lab import recipe
from plotroom.lab.evidence import Evidence
from plotroom.practice import memory
from plotroom.scenarios.catalogue import bundled

EVEN = "squadrons/even"
PLUGIN = Path(__file__).parents[2] / "docs/examples/glancing_blows.py"
SHIP = {"name": "[b]Ship <i>", "count": 2, "attack": 4, "defense": 3}
HOME_MADE = {
    "game": "squadrons",
    "rules": {"six_damage": 3, "matchups": {"spinal": [1, 2, 3, 4, 5]}},
    "side": blue_and_red([SHIP], [SHIP | {"name": "Mk. 2"}], ({"doctrine": "prudent"}, ())),
}
STUDIES = {
    "odds": lambda s: plotroom.odds(s, seconds=0.05, practice=1000),
    "exploit": lambda s: plotroom.exploit(s, "Red", runs=50, practice=1000),
    "exact": lambda s: plotroom.exact(s, most_paths=50, runs=200, engine="plain"),
    "sweep": lambda s: plotroom.sweep(s, {"rounds": range(1, 6, 2), "pairing": ""}, seconds=0.05),
    "compare": lambda s: plotroom.compare(
        s, [Variant.parse("house.toml; Red.player=random")], seconds=0.05
    ),
    "balance": lambda s: plotroom.balance(s, 'Red."Mk. 2".count', [1, 2, 5], runs=50, side="Red"),
    "matters": lambda s: plotroom.matters(s, only=["six", "count"], seconds=0.05, practice=1000),
    "playtest": lambda s: plotroom.playtest(s, sample=5, seconds=0.05),
    "design": lambda s: plotroom.design(s, candidates=6, answers=1, runs=5),
}


@pytest.fixture
def run(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as leaving:
            cli.run_command(list(map(str, words)))
        return leaving.value.code, *capsys.readouterr()

    return run


def figures(data):
    return data | dict.fromkeys(("seconds", "workers"))


@pytest.mark.parametrize("kind", STUDIES)
def test_a_study_repeats_from_its_evidence_and_its_post(kind, run, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(memory, "recall", lambda key: None)
    house = write("repair_needs = 3", "house.toml")
    found = STUDIES[kind](HOME_MADE)
    house.unlink()
    monkeypatch.setenv("PLOTROOM_PRACTICE", "0.001x")

    code, out, err = run("rerun", write(found.to_evidence(), "proof"), "--json")
    assert (code, figures(json.loads(out))) == (0, figures(json.loads(json.dumps(found.to_json()))))
    assert "agree" in err

    post = found.to_post("bbcode")
    assert "2 x Mk. 2, 0/4/3(0)" in post
    for name, text in re.findall(r"(?s)save this as (\S+):\n\[code]\n(.*?)\n\[/code]", post):
        write(text, name)
    *_, line, _ = post.splitlines()
    code, out, _ = run(*shlex.split(line)[1:], "--evidence", "again")
    again = Evidence.read(tmp_path / "again")
    assert again.scenarios[0].data == found.evidence().scenarios[0].data
    assert again.settings.given() == found.evidence().settings.given()
    assert [each.rules[0].data for each in again.variants] == [{"repair_needs": 3}] * (
        kind == "compare"
    )


def test_exact_chances_that_needed_no_dice_agree_with_their_evidence():
    found = plotroom.exact("squadrons/duel", firers=["Tigress"])
    assert not found.used_dice
    assert plotroom.rerun(found.evidence()).agrees
    assert "--seed" not in found.to_post("bbcode")


def test_a_post_gives_a_bundled_scenario_by_name_with_its_changes():
    scenario = plotroom.load(EVEN, set={"Red.Cruiser.count": 5, "pairing": "sorted"})
    post = plotroom.odds(scenario, runs=5, seed=1).to_post("markdown")
    assert f"plotroom odds {EVEN} --set pairing=sorted --set Red.Cruiser.count=5 --runs 5" in post


@pytest.mark.parametrize("name", bundled())
def test_any_scenario_can_be_written_out_for_a_post(name):
    scenario, files = plotroom.load(name), recipe._Files()
    text = files[files.add("battle", recipe._in_brief(scenario))]
    blank = {"description": ""}
    assert plotroom.load(tomllib.loads(text)).to_data() | blank == scenario.to_data() | blank


@pytest.fixture
def evidence():
    return json.loads(plotroom.odds(EVEN, runs=100, seed=1, practice=1000).to_evidence())


def test_other_figures_are_named_with_what_has_changed(evidence, run, write):
    evidence["result"]["scores"]["Blue"]["value"] = 0.999
    code, out, _ = run("rerun", write(json.dumps(evidence)))
    assert code == 1
    assert "the file has been edited" in out
    assert "scores > Blue > value was 0.999" in out

    evidence["version"] = "0.0.1"
    evidence["code"]["the doctrine of squadrons"] = "other"
    evidence["result"]["tactics"]["Red"] = [{"weight": 1, "orders": ["all: station reserve"]}]
    del evidence["scenarios"][0]["data"]["rules"]["tech_modifier"]
    said = " ".join(plotroom.rerun(write(json.dumps(evidence))).agreement.findings())
    for words in (
        "0.0.1",
        "in the doctrine of squadrons",
        "had not: tech_modifier",
        "other tactics",
    ):
        assert words in said


def test_figures_that_were_cut_from_the_file_do_not_agree(evidence, write):
    del evidence["result"]["scores"]
    assert not plotroom.rerun(write(json.dumps(evidence))).agrees
    assert not plotroom.rerun(write(json.dumps(evidence | {"result": {}, "code": {}}))).agrees


def test_no_report_offers_a_command_from_the_file(evidence, write):
    evidence["result"]["command"] = "echo planted"
    again = plotroom.rerun(write(json.dumps(evidence)))
    assert again.agrees
    assert "planted" not in again.study.to_html() + again.study.to_post() + str(
        again.study.sheets()
    )


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"plotroom_evidence": 2}, "later Plotroom"),
        ({"settings": {"cluster": "elsewhere"}}, "later Plotroom"),
        ({"settings": {"budget": 5}}, "do not suit `odds`"),
        ({"settings": {"runs": -1}}, "runs: -1"),
        ({"scenarios": []}, "damaged"),
        ({"version": "1. All figures agree"}, "damaged"),
        (
            {"scenarios": [{"name": "x", "data": {"game": "squadrons", "library": "a.csv"}}]},
            "folder",
        ),
        ({"plugins": [{"name": str(PLUGIN), "digest": ""}]}, "give each with --plugin"),
    ],
)
def test_bad_evidence_is_refused(evidence, write, change, complaint):
    with pytest.raises(plotroom.InputError, match=complaint):
        plotroom.rerun(write(json.dumps(evidence | change)))


def test_a_plugin_must_be_given_again(write):
    with plotroom.using(PLUGIN):
        file = write(plotroom.odds(EVEN, runs=5, engine="plain").to_evidence())
        assert plotroom.rerun(file).agrees
    done = command("rerun", file)
    assert (done.returncode, PLUGIN.name in done.stderr) == (2, True)


def test_a_stopped_study_has_no_evidence():
    def stop(progress):
        if progress.runs and not progress.is_compiling:
            raise KeyboardInterrupt

    with pytest.raises(plotroom.Interrupted) as caught:
        plotroom.odds(EVEN, runs=10**9, progress=stop)
    with pytest.raises(plotroom.InputError, match="stopped early"):
        caught.value.result.to_evidence()
