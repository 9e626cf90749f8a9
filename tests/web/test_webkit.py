"""Every game and kind of page in Safari's engine. `--screenshots FOLDER` keeps their pictures."""

# ruff: noqa: E501

import browsers
import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from support import every_game
from web.club import open_club
from web.test_lab import news_of, start

import plotroom

pytestmark = pytest.mark.skipif(not browsers.webkit(), reason=browsers.NO_WEBKIT)

WINDOWS = {"phone": (390, 880), "laptop": (1280, 840)}

FAULTS = """
const faults = [], root = document.documentElement;
const isPaper = root.matches(".paper");
if (!isPaper && root.scrollWidth > root.clientWidth) faults.push("the page is too wide");
const pieces = [...document.querySelectorAll("svg.card, svg.counter, svg.graph")]
  .filter((piece) => !piece.closest("details:not([open])"))
  .map((piece) => [piece.getAttribute("aria-label"), piece.getBoundingClientRect()]);
for (const [place, [name, a]] of pieces.entries()) {
  for (const [other, b] of pieces.slice(0, place)) {
    const shared = (near, far) => Math.min(a[far], b[far]) - Math.max(a[near], b[near]);
    if (shared("left", "right") > 1 && shared("top", "bottom") > 1) faults.push(`${name} covers ${other}`);
  }
}
for (const picture of document.querySelectorAll(".viewport svg, figure svg, details[open] .code svg")) {
  const { width, height } = picture.getBoundingClientRect();
  const isShown = !picture.closest("details:not([open])") && getComputedStyle(picture.parentElement).display !== "none";
  if (isShown && Math.min(width, height) < 60) faults.push("a picture is squashed");
}
for (const note of document.querySelectorAll("#toast, #offline")) if (!note.hidden) faults.push(note.textContent);
return faults.slice(0, 5);
"""


class Safari:
    def __init__(self, driver, club, keep_picture):
        self.driver, self.club, self._keep_picture = driver, club, keep_picture
        driver.get(club.server.link)

    def open(self, path):
        self.driver.get(self.club.site + path)
        self.wait_until("document.readyState === 'complete'")

    def wait_until(self, condition):
        WebDriverWait(self.driver, 60, 0.05).until(lambda _: self.ask(condition))

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def find(self, selector):
        self.wait_until(f"document.querySelector({selector!r})?.getClientRects().length")
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def press(self, selector):
        """By the keyboard, since the driver's clicks do not allow for the zoom."""
        self.find(selector).send_keys(Keys.ENTER)

    def check(self, name):
        self._keep_picture(name)
        assert self.driver.execute_script(FAULTS) == [], name


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PLOTROOM_STATE", str(tmp_path_factory.mktemp("state")))
        patch.setenv("PLOTROOM_ENGINE", "plain")  # so that no page waits for the compiler
        with open_club(folder := tmp_path_factory.mktemp("club")) as club:
            plotroom.start("squadrons/duel", folder / "duel.plotroom").close()
            (folder / "squadrons-units.csv").write_text("name,attack,defense\nTigress,4,10")
            yield club


@pytest.fixture(scope="module", params=WINDOWS)
def safari(request, club):
    device, folder = request.param, request.config.getoption("screenshots")
    width, height = WINDOWS[device]

    def keep_picture(name):
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            photograph(folder / f"{name}-{device}.png")

    with browsers.open_webkit(width, height) as (driver, photograph):
        safari = Safari(driver, club, keep_picture)
        assert safari.ask("innerWidth") == pytest.approx(width, abs=20)
        yield safari


@every_game
def test_a_game_is_shown_and_played(safari, game):
    seat = safari.club.start(f"{game}/even")["referee"]
    for _ in range(3):
        safari.club.send(seat, "doctrine phase")
    safari.open(seat)
    stamp = safari.club.state(seat)["stamp"]
    safari.press(".prompt [data-answer='doctrine phase']")
    safari.wait_until("document.querySelector('#table[aria-busy=false]')")
    assert safari.club.state(seat)["stamp"] != stamp
    safari.check(game)
    safari.open(f"{seat}/sheets")
    safari.check(f"{game}-sheets")


def test_the_hosts_pages(safari):
    pages = {
        "home": "/",
        "scenario": "/scenario?name=highguard/even",
        "editor": "/edit?name=highguard/even",
        "library": "/library/squadrons",
        "lab": "/lab?name=squadrons/even",
        "error": "/scenario?name=none",
        "seats": "/game?name=duel.plotroom",
    }
    for name, path in pages.items():
        safari.open(path)
        if name == "seats":
            safari.press("details[name] summary")
        safari.check(name)


def test_a_seats_dialogs_and_pages(safari):
    seat = safari.club.start("squadrons/even")["referee"]
    safari.club.send(seat, "doctrine round")
    for name, shown in {
        "ruling": "#ruling",
        "orders": "dialog[open]",
        "replay": "#frame svg",
    }.items():
        safari.open(seat)
        safari.press(f"#open-{name}")
        safari.find(shown)
        safari.check(name)
    for name in ("report", "post"):
        safari.open(f"{seat}/{name}")
        safari.check(name)


def test_real_dice_are_entered_on_the_keypad(safari):
    seat = safari.club.start("squadrons/even", dice=["typed", "typed"])["referee"]
    safari.open(seat)
    safari.check("dice")
    stamp = safari.club.state(seat)["stamp"]
    safari.press("[data-face='4']")
    safari.wait_until(f"document.querySelector('#table').dataset.stamp !== {stamp!r}")


def test_the_checks_would_see_cards_as_wide_as_their_grid(safari):
    safari.open(safari.club.start("highguard/even")["referee"])
    safari.ask("document.querySelectorAll('svg.card').forEach((c) => (c.style.width = 'auto'))")
    assert any("covers" in fault for fault in safari.driver.execute_script(FAULTS))


@pytest.mark.parametrize(
    "query",
    [{"kind": "odds"}, {"kind": "sweep", "path": "Red.Cruiser.count", "values": "4..7"}],
    ids=lambda query: query["kind"],
)
def test_the_lab(safari, query):
    job = start(safari.club, seconds=0.2, **query)
    *_, news = news_of(safari.club, job)
    assert news["status"] == "Finished", news["error"]
    safari.open(f"/lab?name=squadrons/even&job={job['number']}")
    safari.driver.execute_script("arguments[0].scrollIntoView()", safari.find("#result *"))
    safari.check(query["kind"])
    safari.open(f"/lab/jobs/{job['number']}/battle")
    safari.check(f"{query['kind']}-battle")
