"""The web table: a tap in the 1,500-fighter battle, and many games across a server's death."""

import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import plotroom
from benchmarks.club import Club
from benchmarks.measure import Row
from tests import browsers

GAMES, INPUTS = 20, 30
TAPS = 11
AT_ONCE = 100  # milliseconds
THINKING = 0.3  # seconds between taps: the least that the page allows a finger

# From the click until the frame with the new board has been painted.
TIME_A_TAP = """selector => new Promise((done) => {
  const began = performance.now();
  const painted = () => setTimeout(() => done(performance.now() - began));
  new MutationObserver((_, observer) => (observer.disconnect(), requestAnimationFrame(painted)))
    .observe(document.querySelector("#table"), { childList: true });
  document.querySelector(selector).click();
})"""


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        club = Club(Path(scratch).resolve())
        yield from _taps(club)
        yield _restart(club)


def _taps(club: Club) -> Iterator[Row]:
    with club.serving(), sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=browsers.chromium(), args=browsers.CHROMIUM_FLAGS
        )
        for form, changes in (("in squadrons", {}), ("singly", {"squadrons": False})):
            seat = club.begin(f"{form}.plotroom", plotroom.load("highguard/carrier", set=changes))
            page = browser.new_page(base_url=str(club.client.base_url))
            page.goto(seat)
            while not re.search("round 2 . combat", page.text_content(".when") or ""):
                _tap(page, "[data-answer='doctrine phase']")
            times = [_tap(page, "[data-doctrine]") for _ in range(TAPS)]
            typical = statistics.median(times)
            measured = f"{typical:.0f} ms, slowest {max(times):.0f} ms"
            yield Row(f"1,500 fighters {form}: a tap in combat", measured, gap=typical / AT_ONCE)
            whole = _tap(page, "[data-answer='doctrine phase']")
            yield Row(f"1,500 fighters {form}: doctrine finishes that combat", f"{whole:.0f} ms")
            page.close()


def _tap(page: Page, selector: str) -> float:
    page.wait_for_selector("#table:not([aria-busy=true])")
    if page.query_selector("[data-chances]"):
        page.wait_for_selector(".options small", timeout=300_000)  # as a player would
    time.sleep(THINKING)
    return float(page.evaluate(TIME_A_TAP, selector))


def _restart(club: Club) -> Row:
    names = [f"game-{number}.plotroom" for number in range(GAMES)]
    made: list[str] = []

    def play(seat: str) -> None:
        shown = club.insist("GET", f"{seat}/state").json()
        for _ in range(INPUTS):
            given = {"stamp": shown["stamp"], "verb": "answer", "value": "doctrine"}
            shown = club.insist("POST", f"{seat}/input", given).json()
            made.append(seat)

    with ThreadPoolExecutor(GAMES) as pool:
        with club.serving():
            seats = [club.begin(name, plotroom.load("squadrons/armada")) for name in names]
            games = [pool.submit(play, seat) for seat in seats]
            while len(made) < GAMES * INPUTS / 2 and not any(game.done() for game in games):
                time.sleep(0.01)
        with club.serving():
            for game in games:
                game.result()
    kept = [plotroom.show(club.folder / name).inputs for name in names]
    lost, doubled = (sum(max(0, sign * (INPUTS - n)) for n in kept) for sign in (1, -1))
    case = f"{GAMES} games at once, {len(made)} inputs, server killed midway"
    return Row(case, f"{lost} lost, {doubled} doubled")
