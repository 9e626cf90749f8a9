"""The lab's studies, as the browser runs them."""

import base64
import os
import sys
import time
from pathlib import Path

import pytest
from web.club import open_club

from plotroom.web import studies
from plotroom.web.studies import MOST_RUNNING

ENDLESS = {"kind": "sweep", "path": "Red.Cruiser.count", "values": "200..400", "seconds": 600}


def start(club, name="squadrons/even", **query):
    return club.host.post("/lab/jobs", params={"name": name}, json=query).json()


def news_of(club, job):
    news = {"version": "", "is_over": False}
    while not news["is_over"]:
        reply = club.host.get(f"/lab/jobs/{job['number']}/news", params={"seen": news["version"]})
        if reply.is_error:
            return
        if reply.json()["version"] != news["version"]:
            yield (news := reply.json())
        time.sleep(0.1)


@pytest.mark.parametrize(
    ("query", "finding"),
    [
        ({"kind": "odds"}, "Average losses"),
        ({"kind": "odds", "practice": "4000"}, "Range: "),
        ({"kind": "exploit", "side": "Red", "practice": "4000"}, "That is against Blue"),
        ({"kind": "compare", "variants": "pairing=sorted\nBlue.doctrine=stand"}, "pairing=sorted"),
        ({"kind": "balance", "path": "Red.Cruiser.count", "values": "1..12"}, "Red.Cruiser.count"),
        ({"kind": "matters", "only": "pairing"}, "pairing: best to unlimited"),
    ],
)
def test_a_study_ends_with_findings_and_a_battle_to_read(club, query, finding):
    job = start(club, seconds=0.3, **query)
    *_, news = news_of(club, job)
    assert news["status"] == "Finished", news["error"]
    assert finding in news["html"]
    assert "[b]Method[/b]" in news["links"]
    assert "," in club.host.get(f"/lab/jobs/{job['number']}/file?suffix=csv").text
    last = news["links"].count("case=") - 1
    assert "Round 1" in club.host.get(f"/lab/jobs/{job['number']}/battle?case={last}").text


def test_a_game_goes_on_beside_a_long_job_which_keeps_its_work_when_stopped(club):
    job = start(club, **ENDLESS)
    assert any("battles" in news["status"] for news in news_of(club, job))
    assert club.send(club.start("squadrons/duel")["side-0"], "line").json()["is_taken"]
    club.host.post(f"/lab/jobs/{job['number']}/cancel")
    *_, news = news_of(club, job)
    assert news["status"] == "Stopped early"
    assert "Blue score" in news["html"]


def test_a_job_and_its_sample_battles_outlast_the_table(tmp_path):
    with open_club(tmp_path) as club:
        job = start(club, kind="sweep", path="Red.Cruiser.count", values="8..9", seconds=0.1)
        *_, news = news_of(club, job)
    with open_club(tmp_path) as club:
        assert list(news_of(club, job)) == [news]
        page = club.host.get("/lab", params={"name": "squadrons/even", "job": job["number"]}).text
        assert "Sweep: Dreadnoughts" in page
        assert "8..9" in page
        first, last = (
            club.host.get(f"/lab/jobs/{job['number']}/board?case=1&stop={stop}").json()
            for stop in (0, 999)
        )
        assert (first["when"], last["when"]) == ("At the start", "As it ended")
        assert "out of the battle" not in first["html"]
        assert "out of the battle" in last["html"]
        assert start(club, kind="odds", seconds=0.1)["number"] == job["number"] + 1


def test_jobs_are_limited(club):
    assert "seconds" in start(club, kind="odds", seconds=10**6)["error"]
    jobs = [start(club, **ENDLESS | {"seconds": 600 - n}) for n in range(MOST_RUNNING + 1)]
    assert ["error" in job for job in jobs] == [False] * MOST_RUNNING + [True]


def test_a_variant_cannot_load_code(club):
    plugin, mark = club.folder / "plugin.py", club.folder / "ran"
    plugin.write_text(f"open({str(mark)!r}, 'w').close()")
    *_, news = news_of(club, start(club, kind="compare", variants=str(plugin)))
    assert "cannot name a file" in news["error"]
    assert not mark.exists()


def stop(club, job):
    club.host.post(f"/lab/jobs/{job['number']}/cancel")
    *_, news = news_of(club, job)
    return news


def test_a_double_click_starts_one_study(club):
    assert start(club, **ENDLESS) == start(club, **ENDLESS)


def test_a_study_stopped_while_the_rules_compile_keeps_its_first_estimate(club, monkeypatch):
    monkeypatch.setenv("PLOTROOM_CACHE", str(club.folder / "empty"))
    job = start(club, "dogfight/even", kind="odds")
    assert any("wins" in news["html"] for news in news_of(club, job))
    news = stop(club, job)
    assert news["status"] == "Stopped early"
    assert "Interrupted" in news["html"]
    assert "outcomes" in club.host.get(f"/lab/jobs/{job['number']}/file?suffix=csv").text


def test_a_study_that_is_running_when_the_table_closes_is_kept(tmp_path):
    with open_club(tmp_path) as club:
        job = start(club, **ENDLESS)
        assert any(news["html"] for news in news_of(club, job))
    with open_club(tmp_path) as club:
        assert start(club, kind="odds", seconds=0.1) != job
        address, deadline = f"/lab/jobs/{job['number']}/file?suffix=csv", time.monotonic() + 100
        while club.host.get(address).status_code == 404 and time.monotonic() < deadline:
            time.sleep(0.1)
        assert "Blue.score" in club.host.get(address).text


def test_a_refusal_takes_no_results_place(club, monkeypatch):
    monkeypatch.setattr(studies, "MOST_KEPT", 1)
    kept = start(club, kind="odds", seconds=0.1)
    *_, result = news_of(club, kept)
    twice = {"path": "rounds", "values": "1..4", "second_path": "rounds", "second_values": "7..9"}
    for query in ({"kind": "compare", "variants": "typo"}, {"kind": "sweep", **twice}):
        *_, news = news_of(club, start(club, **query))
        assert news["status"] == "Refused"
        assert "Refused" not in news["recent"]
    assert "same value twice" in news["error"]
    assert list(news_of(club, kept)) == [result]


def test_the_comparison_on_offer_differs_from_the_scenario(club):
    (club.folder / "house.toml").write_text(
        'game = "squadrons"\nrules = { pairing = "sorted" }\n'
        'side = [{ name = "A", unit = [{ name = "X", attack = 1, defense = 1 }] },\n'
        '        { name = "B", unit = [{ name = "Y", attack = 1, defense = 1 }] }]'
    )
    page = club.host.get("/lab", params={"name": "house.toml"}).text
    assert "pairing=best" in page
    assert "pairing=sorted" not in page


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_study_leaves_standard_input_free_for_libraries_and_can_still_be_stopped(club):
    job = start(club, **ENDLESS)
    news = news_of(club, job)
    next(each for each in news if each["done"])
    process = club.server.room.studies.find(job["number"])._process
    assert Path(f"/proc/{process.pid}/fd/0").readlink() == Path(os.devnull)
    club.host.post(f"/lab/jobs/{job['number']}/cancel")
    assert list(news)[-1]["status"].startswith("Stopped")


def test_evidence_from_the_browser_reruns_when_it_is_opened(club):
    job = start(club, kind="balance", path="Red.Cruiser.count", values="5..7", seed=7, runs=20)
    *_, news = news_of(club, job)
    assert (
        "plotroom balance squadrons/even --vary Red.Cruiser.count=5..7 --runs 20" in news["links"]
    )
    assert club.host.get(f"/lab/jobs/{job['number']}/file?suffix=xlsx").content.startswith(b"PK")
    evidence = club.host.get(f"/lab/jobs/{job['number']}/file?suffix=json").content
    file = {"name": "proof.json", "content": base64.b64encode(evidence).decode()}
    address = club.host.post("/upload", json=file).json()["go"]
    assert "from evidence" in club.host.get(address).text
    *_, news = news_of(club, {"number": address.rpartition("=")[2]})
    assert "figures agree" in news["html"]
    assert not list(club.folder.glob("*.toml"))


def test_a_battle_that_a_rule_decided_is_shown_beside_the_same_without_it(club):
    job = start(club, "squadrons/duel", kind="compare", variants="six_damage=1", runs=200, seed=1)
    *_, news = news_of(club, job)
    assert "twins?rule=0" in news["links"]
    page = club.host.get(f"/lab/jobs/{job['number']}/twins?rule=0").text
    assert "Victory for Blue" in page
    assert "Victory for Red" in page
