"""Zooming and panning, on a map far larger than the screen."""

import pytest
from playwright.sync_api import expect

import plotroom
from plotroom.kernel.picture import Figure, Panel, Picture, svg
from plotroom.web import boards, paper


def wide_map(scene):
    body = svg.group(
        svg.circle((1750, 2000), 26, "near"),
        svg.circle((1750, 2000), 200, "far"),
        svg.spot(["doctrine"], "Everywhere", svg.rect(0, 0, 7000, 4000, "unseen")),
    )
    return [Panel("Sector", [Figure("map", "Sector", 7000, 4000, body, scale=0.05)])]


@pytest.fixture
def seat(club, monkeypatch):
    for module in (boards, paper):
        monkeypatch.setattr(module, "picture_of", lambda _: Picture(board=wide_map, paper=wide_map))
    return club.site + club.start("squadrons/even")["side-0"]


def middle_of(shape):
    box = shape.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def zoom_out(page):
    for _ in range(8):
        page.get_by_label("Zoom out").click()
    expect(page.locator(".far")).to_be_visible()
    expect(page.locator(".near")).to_be_hidden()
    assert page.locator(".map").bounding_box()["width"] < page.viewport_size["width"]


def test_a_mouse_zooms_about_its_pointer_and_pans_without_answering(club, seat, visit):
    page = visit(seat)
    zoom_out(page)
    x, y = middle_of(page.locator(".far"))
    page.mouse.move(x, y)
    page.keyboard.down("Control")
    for _ in range(8):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(page.locator(".far")).to_be_hidden()
    assert middle_of(page.locator(".near")) == pytest.approx((x, y), abs=26)
    before = middle_of(page.locator(".near"))
    page.mouse.down()
    page.mouse.move(x + 90, y + 40, steps=3)
    page.mouse.up()
    after = middle_of(page.locator(".near"))
    assert after == pytest.approx((before[0] + 90, before[1] + 40), abs=2)
    assert plotroom.show(next(club.folder.glob("*.plotroom"))).inputs == 0
    page.goto(f"{seat}/sheets")
    expect(page.locator(".near")).to_be_visible()
    expect(page.locator(".far")).to_be_hidden()


def test_two_fingers_zoom_the_map_and_not_the_page(seat, visit):
    page = visit(seat, 390, 844, has_touch=True, is_mobile=True)
    zoom_out(page)
    x, y = middle_of(page.locator(".far"))
    screen = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 5), ("touchMove", 30), ("touchMove", 80)):
        fingers = [{"x": x + way * reach, "y": y} for way in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator(".near")).to_be_visible()
    assert page.evaluate("visualViewport.scale") == 1
