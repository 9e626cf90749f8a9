"""What each seat can see and do."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from web.club import answers_in, open_club

import plotroom
from plotroom.kernel.plugins import using
from plotroom.kernel.view import View
from plotroom.referee.log import Entry
from plotroom.web.folder import slug
from plotroom.web.pages import render

EXAMPLE = Path(__file__).parents[2] / "docs/examples/broadside/__init__.py"


def inputs(club):
    return plotroom.show(next(club.folder.glob("*.plotroom")), referee=True).inputs


def test_an_input_sent_many_times_at_once_counts_once(club):
    seat = club.start("squadrons/even")["side-0"]
    given = {"stamp": club.state(seat)["stamp"], "verb": "answer", "value": "line"}
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda _: club.guest.post(f"{seat}/input", json=given), range(6))
    assert sum(reply.json()["is_taken"] for reply in replies) == inputs(club) == 1


@pytest.mark.parametrize(
    ("role", "given", "refusal"),
    [
        ("side-1", {"verb": "undo"}, "Only the referee"),
        ("side-1", {"verb": "player", "value": "random", "note": "Blue"}, "Only Blue"),
        ("side-0", {"verb": "ruling", "value": "modifier +3"}, "Only the referee"),
        ("side-0", {"verb": "player", "value": "search:600s", "note": "Blue"}, "one of"),
        ("side-0", {"value": "sideways"}, "Unknown option"),
        ("spectator", {"value": "line"}, "only watch"),
        ("spectator", {"verb": "undo"}, "only watch"),
    ],
)
def test_a_seat_can_do_only_what_is_its_own(club, role, given, refusal):
    seats = club.start("squadrons/even")
    club.send(seats["side-0"], "line")
    error = club.send(seats[role], is_agreed=True, **given).json()["error"]
    assert refusal in error
    assert "--" not in error
    assert inputs(club) == 1


def test_a_post_can_start_at_a_later_round(club):
    seat = club.start("squadrons/even", ["doctrine", "doctrine"])["referee"]
    post = club.guest.get(f"{seat}/post?since=2").text
    assert "[b]Round 2: fire[/b]" in post
    assert "## Round 2: fire" in post
    assert "Round 1:" not in post


def test_only_the_referee_is_offered_the_names_of_units(club):
    seats = club.start("doubleblind/even")
    assert "Corsair" in club.guest.get(f"{seats['referee']}/rulings").text
    assert club.guest.get(f"{seats['side-0']}/rulings").status_code == 403


def test_others_get_neither_a_sides_prompt_nor_advice_on_it(club):
    seats = club.start("squadrons/even")
    club.send(seats["side-1"], "doctrine phase")
    assert "waiting for Blue" in club.send(seats["side-1"], "line").json()["error"]
    assert "line" in answers_in(club.state(seats["side-0"]))
    for seat in (seats["side-1"], seats["spectator"]):
        assert not answers_in(club.state(seat))
        assert "Where does Dreadnought" not in club.guest.get(f"{seat}/export?format=markdown").text
        assert "Where does Dreadnought" not in club.guest.get(f"{seat}/post").text
        assert club.guest.get(f"{seat}/hint").is_error
        assert club.guest.get(f"{seat}/chances").is_error
        assert club.guest.get(f"{seat}/export?format=script").is_error


def everything(club, seat):
    """But for a hint, which goes by the clock. The tests of sealing compare those."""
    paths = ["", "/state", "/report", "/sheets", "/replay?stop=0", "/replay?stop=99"]
    paths += ["/post", "/export?format=bbcode", "/export?format=scenario", "/chances"]
    replies = (club.guest.get(seat + path) for path in paths)
    return [(r.status_code, r.text, {**r.headers, "date": ""}) for r in replies]


@pytest.mark.parametrize("scenario", ["squadrons/even", "highguard/even", "doubleblind/even"])
def test_secret_orders_change_no_byte_that_another_seat_receives(club, scenario):
    seats = club.start(scenario)
    asked, other = sorted(("side-0", "side-1"), key=lambda r: not answers_in(club.state(seats[r])))
    before = [everything(club, seats[role]) for role in (other, "spectator")]
    for _ in range(2):
        club.send(seats[asked], answers_in(club.state(seats[asked]))[1]).raise_for_status()
    assert [everything(club, seats[role]) for role in (other, "spectator")] == before


def test_the_terminal_and_the_table_share_a_save(club):
    save = club.folder / "begun elsewhere.plotroom"
    plotroom.start("squadrons/even", save).close()
    seat = club.seats(save.name)["side-0"]
    before = club.guest.get(f"{seat}/version").json()["version"]
    plotroom.answer(save, "reserve", side="Blue")
    after = club.guest.get(f"{seat}/version").json()["version"]
    assert before != after == club.state(seat)["version"]
    assert "Dreadnought 2" in club.state(seat)["html"].partition("</h2>")[0]
    club.send(seat, verb="undo")
    assert inputs(club) == 0


def test_the_replay_shows_each_step_as_it_stood(club):
    seat = club.start("squadrons/even", ["doctrine", "doctrine"])["spectator"]
    first, last = (club.guest.get(f"{seat}/replay?stop={n}").json() for n in (0, 10**6))
    assert (first["when"], last["stop"]) == ("At the start", first["last"])
    assert "out of the battle" not in first["html"]
    board = re.compile(r'<div class="standings">.*The forces as tables', re.DOTALL)
    assert board.search(last["html"])[0] == board.search(club.state(seat)["html"])[0]


def test_a_game_without_a_picture_is_played_from_its_view(tmp_path):
    with using(EXAMPLE), open_club(tmp_path) as club:
        seat = club.start("broadside/even", ["doctrine", "doctrine"])["referee"]
        assert re.search(r'data-keep="tables" open>.*<table>', club.state(seat)["html"], re.DOTALL)
        assert "<table>" in club.guest.get(f"{seat}/sheets").text


def test_a_game_without_units_has_no_library(tmp_path):
    with using(EXAMPLE), open_club(tmp_path) as club:
        assert "no kinds of unit" in club.host.get("/library/broadside").text


def test_damaged_files_are_listed_and_explained(club):
    (club.folder / "torn.plotroom").write_text("not a game")
    (club.folder / "torn.toml").write_text("game = ")
    assert "torn.toml" in club.host.get("/").text
    error = club.host.get("/game?name=torn.plotroom").json()["error"]
    assert error.startswith("torn.plotroom: is not a Plotroom save")
    assert "not valid TOML" in club.host.get("/scenario?name=torn.toml").json()["error"]


def test_what_an_input_returns_is_what_a_restarted_table_shows(tmp_path):
    with open_club(tmp_path) as club:
        seat = club.start("squadrons/even")["referee"]
        for value in ("reserve", "doctrine phase", "doctrine phase", "doctrine"):
            club.send(seat, value).raise_for_status()
        reply = club.send(seat, "set Picket 1.damage=1", "ruling").raise_for_status().json()
    with open_club(tmp_path) as club:
        assert club.state(seat)["html"] == reply["html"]


def test_a_file_is_named_by_its_title_without_the_accents():
    assert slug("Xìngyùn, Oz's way") == "xingyun-ozs-way"


def test_weeks_of_routine_news_share_a_heading():
    kinds = ["routine", "routine", "news", "routine"]
    log = [Entry(week, "operations", kind, "", "") for week, kind in enumerate(kinds, 1)]
    page = render("replay", view=View(()), panels=[], log=log, round_name="week")
    assert re.findall("<h3>(Week.*?)</h3>", page) == [
        "Weeks 1 to 2",
        "Week 3: operations",
        "Week 4: operations",
    ]
