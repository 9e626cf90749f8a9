"""The play screen explains itself."""

from playwright.sync_api import expect
from web.test_browser import PHONE


def test_a_newcomer_finds_the_goal_the_rule_and_the_key(club, visit):
    seat = club.start("highguard/even", ["human", "doctrine"])["side-0"]
    page = visit(club.site + seat, **PHONE)
    expect(page.locator("#progress")).to_contain_text("1 of ")
    page.locator(".log").scroll_into_view_if_needed()
    expect(page.get_by_text("Goal:")).to_be_in_viewport()

    page.locator(".rule summary").tap()
    expect(page.locator(".rule")).to_contain_text("Carriers launch and recover")
    page.locator(".rule summary").tap()

    page.locator("svg.card").first.tap()
    expect(
        page.locator("#explanation").get_by_text("maneuver drive and power plant")
    ).to_be_visible()
    expect(page.locator("#explanation").get_by_text("which a black globe stores")).to_be_hidden()
    page.get_by_role("button", name="All the rules").tap()
    expect(page.locator("#guide [aria-current]")).to_contain_text("Formation")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.locator("#guide")).to_contain_text("How to win")


def test_a_spectator_can_read_the_rules_but_not_the_prompt(club):
    seat = club.start("doubleblind/even")["spectator"]
    assert "Red has 3 blanks" in club.guest.get(f"{seat}/guide").json()["html"]
    assert club.guest.get(f"{seat}/progress").status_code == 403
