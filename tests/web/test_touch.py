"""Maps under a finger, with real touch events."""

import pytest
from playwright.sync_api import expect
from web.test_browser import PHONE, act, only_save

import plotroom


def middle_of(shape):
    box = shape.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, start, end):
    screen = page.context.new_cdp_session(page)
    steps = [{key: start[key] + (end[key] - start[key]) * n / 4 for key in "xy"} for n in range(5)]
    for kind, finger in zip(["touchStart", *["touchMove"] * 4], steps, strict=True):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def inputs(club):
    return plotroom.show(only_save(club), referee=True).inputs


@pytest.fixture
def helm(club):
    """A seat that is asked for a strike group's course."""
    seat = club.start("joust/xingyun", players=("human", "doctrine"))["side-0"]
    while "launch?" not in club.state(seat)["html"]:
        club.send(seat, "doctrine").raise_for_status()
    club.send(seat, "6, 4").raise_for_status()
    return club.site + seat


def test_a_finger_drags_the_marker_and_the_move_waits_to_be_confirmed(club, helm, visit):
    page, before = visit(helm, **PHONE), inputs(club)
    cell = page.locator(".map .spot[data-answer='thrust, -165, 330']")
    grip, goal = middle_of(page.locator(".map .handle")), middle_of(cell.locator(".unseen"))
    swipe(page, grip | {"x": grip["x"] + 20}, goal)
    expect(cell.locator(".preview")).to_be_visible()
    assert inputs(club) == before
    act(page, page.get_by_role("button", name="Confirm").tap)
    expect(page.locator(".log")).to_contain_text("Strike 1 thrusts (-1.65, 3.3)")
    act(page, page.get_by_role("button", name="Undo").tap)
    assert inputs(club) == before


def test_a_mouse_drags_it_too(helm, visit):
    page = visit(helm)
    cell = page.locator(".map .spot[data-answer='thrust, -165, 330']")
    page.locator(".map .handle").hover()
    page.mouse.down()
    cell.locator(".unseen").hover(force=True)
    expect(cell.locator(".preview")).to_be_visible()
    page.mouse.up()
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("Strike 1 thrusts (-1.65, 3.3)")


def test_a_listed_course_is_previewed_and_a_target_is_not_covered(club, helm, visit):
    page, before = visit(helm, **PHONE), inputs(club)
    course = page.locator(".options button").first
    expect(course).to_be_in_viewport(ratio=1)
    course.tap()
    expect(page.locator(".map .preview.picked")).to_be_in_viewport()
    page.get_by_role("button", name="Cancel").tap()
    page.touchscreen.tap(**middle_of(page.locator("[data-about^=Beijing] .ring")))
    expect(page.locator("#confirm")).to_contain_text("Return to Beijing")
    assert inputs(club) == before


def test_a_hex_takes_two_taps_and_a_swipe_elsewhere_pans(club, visit):
    seat = club.start("doubleblind/even", ["human", "doctrine"])["side-0"]
    while "go from" not in club.state(seat)["html"]:
        club.send(seat, "doctrine").raise_for_status()
    page, before = visit(club.site + seat, **PHONE), inputs(club)
    hex = page.locator(".map .spot:not([data-answer=hold]) .offer").last
    assert min(hex.bounding_box()[key] for key in ("width", "height")) >= 32
    page.touchscreen.tap(**middle_of(hex))
    expect(page.locator("#confirm")).to_contain_text("Move")
    assert inputs(club) == before
    act(page, lambda: page.touchscreen.tap(**middle_of(hex)))
    viewport = page.locator(".viewport").first
    was, corner = viewport.evaluate("box => box.scrollLeft"), viewport.bounding_box()
    start = {"x": corner["x"] + 120, "y": corner["y"] + 20}
    swipe(page, start, start | {"x": start["x"] + (100 if was > 50 else -100)})
    expect(viewport).not_to_have_js_property("scrollLeft", was)
    assert inputs(club) == before + 1


def test_a_phone_shows_every_target_at_once(club, visit):
    seat = club.start("squadrons/even", ["human", "doctrine"])["side-0"]
    club.send(seat, "line for side")
    page = visit(club.site + seat, **PHONE)
    expect(page.locator(".options small").last).to_contain_text("mean damage")
    for option in page.locator(".options button").all():
        expect(option).to_be_in_viewport(ratio=0.95)
