"""Two phones at once, and a game by post."""

from playwright.sync_api import expect
from web.club import MARKUP


def test_two_phones_answer_at_once_and_each_tab_says_when(club, visit):
    seats = club.start("squadrons/even")
    blue, red = seats["side-0"], seats["side-1"]
    assert "To move: Blue, Red" in club.host.get("/").text
    page, before = visit(club.site + red, width=390), club.state(blue)
    assert "Your turn" in page.title()
    club.send(blue, "reserve")
    assert club.send(
        red, "reserve", stamp=page.locator("#table").get_attribute("data-stamp")
    ).json()["is_taken"]
    club.send(blue, verb="undo")
    assert club.state(blue)["html"].count("Dreadnought 1 stand") >= before["html"].count("1 stand")
    before = club.state(blue)
    club.send(red, "doctrine phase")
    assert club.state(blue) == before
    expect(page).to_have_title("Red: Dreadnoughts against cruisers · Plotroom")
    assert "To move: Blue<" in club.host.get("/").text
    club.send(blue, "doctrine phase")
    expect(page).to_have_title("● Your turn · Red: Dreadnoughts against cruisers · Plotroom")


def test_the_referee_copies_digests_and_pastes_replies(club, visit):
    seats = club.start("doubleblind/even")
    page = visit(f"{club.site}{seats['referee']}/mail", width=390)
    sent = page.get_by_label("plain text, to copy").nth(1).input_value()
    page.get_by_label("A reply").fill(sent.replace(") =", f") = {MARKUP}", 1))
    page.get_by_role("button", name="Take this turn").click()
    expect(page.locator("form .problem")).to_contain_text("none of it was taken")
    page.get_by_label("A reply").fill(sent.replace(") =", ") = 0917", 1))
    page.get_by_role("button", name="Take this turn").click()
    expect(page.locator("#toast")).to_contain_text("Took Red's turn: 1 answer")
    expect(page.get_by_text("To move")).to_have_count(1)
    assert "For Red" not in club.guest.get(f"{seats['side-0']}/mail").text
    assert club.guest.get(f"{seats['spectator']}/mail").status_code == 403


def test_every_seat_may_check_a_blind_game_once_it_is_over(club):
    seats = club.start("doubleblind/even")
    audit = f"{seats['side-0']}/audit"
    assert club.guest.get(audit).status_code == 400
    club.send(seats["referee"], "doctrine", verb="player", note="all", is_agreed=True)
    assert "every result follows from the dice" in club.guest.get(audit).text
    assert (
        "Where in Kestrel does R1" in club.guest.get(f"{seats['side-0']}/export?format=record").text
    )
