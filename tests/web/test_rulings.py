"""Rulings by picking, and the end of a battle."""

from playwright.sync_api import expect
from web.test_browser import PHONE, act


def test_a_unit_is_destroyed_revived_and_changed_by_picking(club, visit):
    seats = club.start("squadrons/even")
    club.send(seats["referee"], "doctrine phase, doctrine phase")
    page = visit(club.site + seats["referee"], **PHONE)

    def rule(action, **picks):
        page.get_by_role("button", name="Ruling").tap()
        page.get_by_label("Action").select_option(label=action)
        for name, value in picks.items():
            page.locator(f"#ruling [name={name}]").select_option(label=value)
        act(page, page.get_by_role("button", name="Rule", exact=True).tap)

    rule("Destroy a unit", living="Picket 1")
    expect(page.locator(".scores")).to_contain_text("6 of 7 left")
    rule("Bring a unit back")
    rule("Bring in reinforcements", **{"class": "Blue: Picket"})
    expect(page.locator(".scores")).to_contain_text("8 of 8 left")
    rule("Change a rule", rule="pairing", chosen="sorted")
    expect(page.locator(".log")).to_contain_text("pairing = sorted")


def test_someone_alone_rules_from_their_own_seat(club, visit):
    seats = club.start("squadrons/even")
    page = visit(club.site + seats["side-0"], **PHONE)
    expect(page.locator("#open-ruling")).to_be_hidden()
    club.send(seats["side-1"], "doctrine", verb="player", note="Red", is_agreed=True)
    page.locator("#open-ruling").tap()
    page.get_by_label("Action").select_option(label="Destroy a unit")
    act(page, page.get_by_role("button", name="Rule", exact=True).tap)
    assert "Still to take effect" in page.locator(".prompt").inner_text()
    act(page, page.get_by_role("button", name="Undo").tap)
    assert "Still to take effect" not in page.locator(".prompt").inner_text()


def test_against_a_person_a_final_answer_asks_first(club, visit):
    seat = club.start("squadrons/even")["side-0"]
    club.send(seat, ", ".join(["line"] * 5))
    page = visit(club.site + seat, asks_first=True, **PHONE)
    reserve, asking = page.locator(".options [data-answer=reserve]"), page.locator("#consent")
    act(page, reserve.tap)
    stamp = club.state(seat)["stamp"]
    reserve.tap()
    expect(asking).to_contain_text("In reserve?")
    asking.get_by_role("button", name="Cancel").tap()
    assert club.state(seat)["stamp"] == stamp
    reserve.tap()
    asking.get_by_label("Do not ask again").check()
    act(page, asking.get_by_role("button", name="Confirm").tap)
    assert page.evaluate("localStorage.length") == 1


def test_a_throw_in_the_whole_report_leads_to_its_correction(club, visit):
    seat = club.start("squadrons/even", ["doctrine", "doctrine"])["referee"]
    page = visit(f"{club.site}{seat}/report")
    page.locator(".story summary", has_text="throws").first.click()
    page.locator("[data-kind=throw]").first.click()
    expect(page.locator("#ruled")).to_contain_text("Tactics of Blue")
    page.locator("#ruling").get_by_role("button", name="6", exact=True).click()
    expect(page.get_by_label("In words", exact=True).last).to_have_value("dice @2 6")


def test_a_battle_ends_with_a_summary_that_can_be_copied(club, visit):
    seat = club.start("squadrons/duel", ["doctrine", "doctrine"])["spectator"]
    page = visit(club.site + seat, permissions=["clipboard-read"])
    expect(page.locator("#summary")).to_contain_text("Turning points")
    page.get_by_role("button", name="Forum post").click()
    page.get_by_role("button", name="Copy").first.click()
    assert "[b]Losses[/b]" in page.evaluate("navigator.clipboard.readText()")
