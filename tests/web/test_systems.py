"""What the table must allow for on Windows and on old iPhones."""

import asyncio
import mimetypes
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.club import open_club
from web.test_lab import news_of, start

import plotroom
from plotroom.kernel.native.availability import NO_COMPILER

PACKAGE = Path(plotroom.__file__).parent
SOURCES = sorted(p for p in PACKAGE.rglob("*") if p.suffix in (".css", ".html", ".js"))

# What came after iOS 15.5, by MDN's tables, and breaks a page that lacks it
NEWER_STYLE = (
    r"(^|[\s{])&|color-mix|light-dark|\dcq[whib]|container-type|@container|@scope|subgrid"
    r"|@media[^{]*[<>]|:user-(in)?valid|:popover-open|:modal|\(from "
)
NEWER_SCRIPT = (
    r"\(\?<[=!]|\.to(Sorted|Reversed|Spliced)\(|\.groupBy\(|withResolvers|AbortSignal\.|fromAsync"
    r"|requestSubmit|showPicker|Popover|checkVisibility|URL\.(canP|p)arse|\.(keys|values)\(\)\.\w"
)
NEEDS_HTTPS = r"randomUUID|crypto\.subtle|navigator\.(clipboard|share|wakeLock)\b(?!\?)"


def test_every_page_suits_the_oldest_iphone_and_plain_http():
    faults = []
    for path in SOURCES:
        text = path.read_text("utf-8")
        if path.suffix == ".js":
            faults += [
                (path.name, m[0]) for m in re.finditer(f"{NEWER_SCRIPT}|{NEEDS_HTTPS}", text)
            ]
            continue
        styles = re.findall(r"(?s)<style>(.*?)</style>", text) if path.suffix == ".html" else [text]
        unguarded = re.sub(r"(?ms)^@supports .*?^}", "", "\n".join(styles))
        faults += [(path.name, found[0]) for found in re.finditer(NEWER_STYLE, unguarded)]
    assert faults == []


def test_without_its_newer_styles_a_map_still_fits_and_zooms(club, visit):
    def without_newer_styles(route):
        route.fulfill(
            content_type="text/css",
            body=club.guest.get(route.request.url).text.replace("@supports", "@supports not"),
        )

    page = visit("about:blank", width=390)
    page.route("**/*.css", without_newer_styles)
    page.goto(club.site + club.start("war/even")["side-0"])
    map = page.locator(".viewport svg").first
    width = map.bounding_box()["width"]
    page.locator(".zoom button").first.click()
    assert 200 < width < map.bounding_box()["width"]
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert page.locator(".chip .emblem").evaluate("e => getComputedStyle(e).fill") != "rgb(0, 0, 0)"


def test_an_iphone_curls_no_quotes_shows_one_code_and_loses_no_form(club, visit):
    page = visit(club.site + club.start("squadrons/duel")["referee"])
    assert not page.locator("#ruling [name=value]").evaluate("box => box.spellcheck")
    page.goto(club.server.link)
    page.goto(f"{club.site}/game?name={next(club.folder.iterdir()).name}")
    for fold in page.get_by_text("Code and link").all()[:2]:
        fold.click()
    expect(page.locator("details[open]")).to_have_count(1)
    page.goto(f"{club.site}/edit?name=squadrons/duel")
    page.locator("[name='side.0.name']").fill("Green")
    page.get_by_role("link", name="Plotroom").click()
    page.get_by_role("button", name="Leave").click()
    expect(page.get_by_text("Choose a battle")).to_be_visible()


def test_windows_gets_the_event_loop_that_outlasts_a_reset(club, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert club.server.config.get_loop_factory() is asyncio.SelectorEventLoop


def test_windows_registry_cannot_unstyle_a_page(tmp_path):
    kinds = {"site.css": "text/css", "seat.js": "text/javascript", "mark.svg": "image/svg+xml"}
    for name in kinds:
        mimetypes.add_type("text/plain", Path(name).suffix)
    with open_club(tmp_path) as club:
        for name, kind in kinds.items():
            assert club.guest.get(f"/static/{name}").headers["content-type"].startswith(kind)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_save_is_held_open_only_while_it_is_read_since_windows_could_not_move_it(club):
    club.state(club.start("squadrons/even")["side-0"])
    [save] = club.folder.iterdir()
    assert save not in [link.resolve() for link in Path("/proc/self/fd").iterdir()]


def test_without_a_compiler_the_table_says_so_and_its_studies_run(tmp_path, monkeypatch):
    monkeypatch.setenv("PLOTROOM_ENGINE", "plain")
    with open_club(tmp_path) as club:
        assert NO_COMPILER in club.host.get("/").text
        job = start(club, kind="compare", variants="pairing=sorted", seconds=0.3)
        *_, news = news_of(club, job)
    assert news["status"] == "Finished", news["error"]
