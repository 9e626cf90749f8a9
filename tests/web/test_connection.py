"""Pages stay with the table, whatever becomes of the network."""

from playwright.sync_api import expect
from web.relay import Relay

import plotroom


def test_any_number_of_windows_keep_up(club, visit):
    seats = club.start("squadrons/even")
    player = visit(club.site + seats["side-0"])
    watchers = [player.context.new_page() for _ in range(7)]  # a browser has six connections
    for page in watchers:
        page.goto(club.site + seats["referee"])
    player.locator("[data-doctrine]").click()
    for page in watchers:
        expect(page.locator(".prompt h2")).to_contain_text("Dreadnought 2")


def test_a_phone_sees_that_its_connection_has_died_and_loses_no_tap(club, visit):
    seat = club.start("squadrons/even")["side-0"]
    with Relay() as relay:
        relay.target = club.host.base_url.port
        page = visit("about:blank", width=390, height=500)
        page.clock.install()
        page.goto(f"http://127.0.0.1:{relay.port}{seat}")
        page.mouse.wheel(0, 10_000)
        relay.is_silent = True
        with page.expect_request("**/input"):
            page.locator("[data-doctrine]").click()
        page.clock.run_for(10_000)
        expect(page.locator("#offline")).to_be_in_viewport()
        relay.is_silent = False
        page.clock.run_for(15_000)
        expect(page.locator(".prompt h2")).to_contain_text("Dreadnought 2")
        expect(page.locator("#offline")).to_be_hidden()
    [save] = club.folder.glob("*.plotroom")
    assert plotroom.show(save).inputs == 1


def test_a_proxys_own_error_page_is_not_taken_for_a_refusal(club, visit):
    seats = club.start("squadrons/even")
    page = visit(club.site + seats["referee"])
    page.route("**/seat/**", lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
    expect(page.locator("#offline")).to_be_visible()
    club.send(seats["side-0"], "line")
    page.unroute_all()
    expect(page.locator(".prompt h2")).to_contain_text("Dreadnought 2")


def test_a_dialog_does_not_hide_that_the_connection_has_died(club, visit):
    page = visit(club.site + club.start("squadrons/even")["side-0"], width=390, height=500)
    page.locator("#open-orders").click()
    dialog, notice = page.locator("dialog[open]"), "e => getComputedStyle(e, '::before').content"
    assert dialog.evaluate(notice) == "none"
    page.route("**/version*", lambda route: route.abort())
    expect(page.locator("#offline")).to_be_visible()
    assert page.locator("#offline").inner_text() in dialog.evaluate(notice)


def test_a_game_that_is_busy_is_not_taken_for_a_dead_connection(club):
    seat = club.start("squadrons/even")["side-0"]
    before = club.guest.get(f"{seat}/version").json()
    [save] = club.folder.glob("*.plotroom")
    game = club.server.room.games.at(save)
    with game.changing(game.roles["referee"]) as session:
        session.answer("line")
        assert club.guest.get(f"{seat}/version").json() == before
    assert club.guest.get(f"{seat}/version").json() != before
