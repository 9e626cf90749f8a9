import browsers
import pytest
from playwright.sync_api import expect, sync_playwright
from web.club import open_club

PATIENCE = 120_000  # milliseconds: enough to compile a game's rules on a busy machine
NO_ASKING = "try { localStorage['plotroom: final answers need no confirming'] = 'yes' } catch {}"


@pytest.fixture(autouse=True)
def private_state(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("PLOTROOM_STATE", str(tmp_path_factory.mktemp("state")))


@pytest.fixture
def club(tmp_path):
    with open_club(tmp_path) as club:
        yield club


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=browsers.chromium(), args=browsers.CHROMIUM_FLAGS
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Open an address on a device of its own. Any script error or alert fails the test."""
    contexts, faults = [], []

    def visit(address, width=1280, height=800, asks_first=False, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        if not asks_first:
            contexts[-1].add_init_script(NO_ASKING)
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults
