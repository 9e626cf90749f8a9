"""The wait while the computer practises."""

from playwright.sync_api import expect
from web.test_browser import PHONE, only_save

import plotroom

WATCH, STOP = ({"Plotroom-Practice": wish} for wish in ("watch", "stop"))


def test_the_computer_is_practised_and_the_wait_can_be_cut_short(club, visit, monkeypatch):
    monkeypatch.setenv("PLOTROOM_PRACTICE", "9000000000")
    page = visit(club.server.link, **PHONE)
    page.goto(f"{club.site}/scenario?name=squadrons/even")
    page.get_by_role("button", name="Start the game").tap()
    expect(page.locator("#practice output")).to_contain_text("battles")
    assert not list(club.folder.glob("*.plotroom"))
    page.get_by_role("button", name="Go on with what it has found").tap()
    expect(page.locator(".prompt h2")).to_contain_text("Dreadnought 1")
    with plotroom.resume(only_save(club)) as game:
        assert (game.has_practised, game.show().players["Red"]) == (True, "practised")


def test_a_side_that_is_written_is_offered_as_written(club):
    (club.folder / "set.toml").write_text(
        "game = 'squadrons'\n"
        + "".join(
            f"[[side]]\nname = '{name}'\norders = []\nunit = [{{name='A', attack=2, defense=2}}]\n"
            for name in ("Blue", "Red")
        )
    )
    page = club.host.get("/scenario", params={"name": "set.toml"}).text
    assert 'value="doctrine" selected' in page


def test_a_hint_waits_for_practice_once(club, monkeypatch):
    seat = club.start("squadrons/even", ["human", "doctrine"])["side-0"]
    monkeypatch.setenv("PLOTROOM_PRACTICE", "9000000000")
    assert club.guest.get(f"{seat}/hint", headers=WATCH).status_code == 425
    assert club.send(seat, "line").json()["is_taken"]
    for headers in (STOP, WATCH):
        assert "practised tactics" in club.guest.get(f"{seat}/hint", headers=headers).json()["html"]
