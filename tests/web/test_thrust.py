"""Free movement on the board: a thrust is dragged, with its path previewed."""

from playwright.sync_api import expect


def test_dragging_the_inertia_marker_gives_a_thrust(club, visit):
    seat = club.start("joust/xingyun", players=("human", "doctrine"))["side-0"]
    while "launch?" not in club.state(seat)["html"]:
        club.send(seat, "doctrine").raise_for_status()
    club.send(seat, "6, 4").raise_for_status()
    page = visit(club.site + seat)
    cell = page.locator(".map .spot[data-answer='thrust, -165, 330']")
    page.locator(".map .handle").hover()
    page.mouse.down()
    cell.locator(".unseen").hover(force=True)
    expect(cell.locator(".preview")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".log")).to_contain_text("Strike 1 thrusts (-1.65, 3.3)")
