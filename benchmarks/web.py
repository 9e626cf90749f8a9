"""The web table: a tap in the 1,500-fighter battle, and many games across a server's death."""

import contextlib
import re
import socket
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from playwright.sync_api import Page, sync_playwright

import plotroom
from benchmarks.measure import Row, start
from plotroom.web.keys import Keys
from tests import chromium

GAMES, INPUTS = 20, 30
TAPS = 21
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
        club = _Club(Path(scratch).resolve())
        yield from _taps(club)
        yield _restart(club)


class _Club:
    def __init__(self, folder: Path) -> None:
        self.folder, self.state = folder, folder / "state"
        self.keys = Keys(folder, self.state)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.client = httpx.Client(trust_env=False, timeout=60)

    def seat(self, name: str, scenario: plotroom.Scenario) -> str:
        """Begin a game against doctrine. Call this before `serving`."""
        players = {scenario.sides[1]: "doctrine"}
        plotroom.start(scenario, self.folder / name, players=players, seed=1).close()
        return f"http://127.0.0.1:{self.port}/seat/{self.keys.key_for(name, 'side-0')}"

    @contextlib.contextmanager
    def serving(self) -> Iterator[None]:
        """The server is killed, with no chance to tidy up."""
        options = ("--no-browser", "--port", self.port)
        with start("serve", self.folder, *options, PLOTROOM_STATE=str(self.state)) as server:
            try:
                self.insist("GET", f"http://127.0.0.1:{self.port}/static/mark.svg")
                yield
            finally:
                server.kill()

    def insist(self, method: str, url: str, body: object = None) -> httpx.Response:
        """Send it again until there is a reply, as a seat's page does."""
        for _ in range(600):
            with contextlib.suppress(httpx.TransportError):
                return self.client.request(method, url, json=body).raise_for_status()
            time.sleep(0.1)
        raise TimeoutError(url)


def _taps(club: _Club) -> Iterator[Row]:
    seats = {
        form: club.seat(f"{form}.plotroom", plotroom.load("highguard/carrier", set=changes))
        for form, changes in (("in squadrons", {}), ("singly", {"squadrons": False}))
    }
    with club.serving(), sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium.on_path(), args=chromium.FLAGS
        )
        for form, seat in seats.items():
            page = browser.new_page()
            page.goto(seat)
            for phase in ("formation", "combat"):
                while not re.search(f"round 2 . {phase}", page.text_content(".when") or ""):
                    _tap(page, "[data-answer='doctrine phase']")
                times = [_tap(page, "[data-doctrine]") for _ in range(TAPS)]
                measured = f"{statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
                yield Row(f"1,500 fighters {form}, {phase}: tap to new board", measured)
            whole = _tap(page, "[data-answer='doctrine phase']")
            yield Row(f"1,500 fighters {form}: doctrine finishes that combat", f"{whole:.0f} ms")
            page.close()


def _tap(page: Page, selector: str) -> float:
    page.wait_for_selector("#table:not([aria-busy=true])")
    if page.query_selector("[data-chances]"):
        page.wait_for_selector(".options small", timeout=300_000)  # as a player would
    time.sleep(THINKING)
    return float(page.evaluate(TIME_A_TAP, selector))


def _restart(club: _Club) -> Row:
    names = [f"game-{number}.plotroom" for number in range(GAMES)]
    seats = [club.seat(name, plotroom.load("squadrons/armada")) for name in names]
    made: list[str] = []

    def play(seat: str) -> None:
        shown = club.insist("GET", f"{seat}/state").json()
        for _ in range(INPUTS):
            given = {"stamp": shown["stamp"], "verb": "answer", "value": "doctrine"}
            shown = club.insist("POST", f"{seat}/input", given).json()
            made.append(seat)

    with ThreadPoolExecutor(GAMES) as pool:
        with club.serving():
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
