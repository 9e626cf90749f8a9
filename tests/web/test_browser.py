"""The table as people use it, in Chromium."""

import html
import re
import tomllib

import pytest
from playwright.sync_api import expect
from web.club import MARKUP, duel, open_club, upload

import plotroom
from plotroom.formats.usp import EXAMPLE
from plotroom.web.paper import sheet

PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}


def act(page, action, *arguments):
    """Make an input, and wait for the prompt that follows it."""
    table = page.locator("#table")
    stamp = table.get_attribute("data-stamp")
    action(*arguments)
    page.wait_for_selector(f"#table[aria-busy=false]:not([data-stamp='{stamp}'])")


def kind_of_prompt(page):
    return page.locator(".prompt").get_attribute("data-kind")


def only_save(club):
    [save] = club.folder.glob("*.plotroom")
    return save


def test_a_game_is_played_to_its_end_by_keyboard(club, visit):
    page = visit(club.server.link)
    with page.expect_navigation():  # and its scripts
        page.get_by_role("link", name="Four Tigress").press("Enter")
    page.get_by_role("button", name="Start the game").press("Enter")
    expect(page.locator(".prompt [data-doctrine]")).to_be_focused()
    while kind_of_prompt(page) != "over":
        act(page, page.keyboard.press, "Enter")
    outcome = plotroom.show(only_save(club)).outcome
    expect(page.locator(".prompt h2")).to_contain_text(outcome)
    page.locator(".log summary", has_text="throws").last.press("Enter")
    expect(page.locator(".log .dice").last).to_be_visible()
    page.get_by_role("button", name="Replay").press("Enter")
    expect(page.locator("#when")).to_contain_text("After round")
    page.keyboard.press("Home")
    expect(page.locator("#when")).to_have_text("At the start")


def test_a_phone_taps_the_board_and_keys_in_real_dice(club, visit):
    (club.folder / "duel.toml").write_text(duel())
    seats = club.start("duel.toml", ["human", "doctrine"], ["typed", "generated"])
    page = visit(club.site + seats["side-0"], **PHONE)
    act(page, page.get_by_role("button", name="Doctrine finishes this phase").tap)
    expect(page.locator(".options small").first).to_contain_text("mean damage")
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#hint")).to_contain_text("From here, Blue wins")
    act(page, page.locator(".board [data-answer='Red Cruiser 2']").tap)
    expect(page.locator(".board")).to_contain_text("Firing on Red Cruiser 2")
    question = page.locator(".prompt h2").inner_text()
    page.reload()
    expect(page.locator(".prompt h2")).to_have_text(question)
    while kind_of_prompt(page) != "dice":
        act(page, page.get_by_role("button", name="Doctrine finishes this phase").tap)
    count = plotroom.show(only_save(club)).prompt.dice
    for face in "1" + " " + "5" * (count - 1):
        page.locator(f"[data-face='{face.strip()}']").tap()
    act(page, page.locator("[data-face='5']").tap)
    log = plotroom.show(only_save(club), side="Blue").log
    assert [5] * count in [entry.facts.get("faces") for entry in log]


def test_an_unfinished_throw_is_never_taken_for_a_total(club, visit):
    seat = club.start("dogfight/even", ["doctrine", "doctrine"], ["typed", "typed"])["referee"]
    while 'data-dice="3"' not in club.state(seat)["html"]:
        club.send(seat, "roll")
    page, enter = visit(club.site + seat, **PHONE), "Enter dice"
    stamp = club.state(seat)["stamp"]
    page.locator("[data-face='4']").tap()
    page.get_by_role("button", name=enter).tap()
    assert "1 of 3 dice" in page.get_by_label("Your dice").evaluate("box => box.validationMessage")
    assert club.state(seat)["stamp"] == stamp
    page.get_by_label("Their total").fill("11")
    act(page, page.get_by_role("button", name=enter).tap)
    [throw, *_] = (e for e in plotroom.show(only_save(club), referee=True).log if e.kind == "throw")
    assert (throw.facts["faces"], throw.facts["total"]) == ([], 11)


def test_a_typed_number_is_not_joined_to_doctrines(club, visit):
    seat = club.start("joust/even", ["human", "doctrine"])["side-0"]
    while 'data-kind="number"' not in club.state(seat)["html"]:
        club.send(seat, "doctrine")
    page = visit(club.site + seat)
    page.locator(".measure [name=value]").focus()
    page.keyboard.type("1")
    act(page, page.keyboard.press, "Enter")
    with plotroom.resume(only_save(club), referee=True) as session:
        assert session.inputs()[-1]["text"] == "1"


def test_handing_a_side_to_the_computer_asks_first_and_can_be_undone(club, visit):
    page = visit(club.site + club.start("squadrons/duel", ["human", "doctrine"])["side-0"])
    page.get_by_text("Players and dice").click()
    page.get_by_label("Played by").select_option("doctrine")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_label("Played by")).to_have_value("human")
    assert plotroom.show(only_save(club)).inputs == 0
    page.get_by_label("Played by").select_option("doctrine")
    act(page, page.get_by_role("button", name="Hand it over").click)
    assert kind_of_prompt(page) == "over"
    act(page, page.get_by_role("button", name="Undo").click)
    assert plotroom.show(only_save(club)).players["Blue"] == "human"


def test_a_double_tap_counts_once_and_can_be_undone(club, visit):
    page = visit(club.site + club.start("squadrons/even")["side-0"])
    act(page, lambda: page.locator("[data-doctrine]").dblclick(delay=40))
    assert plotroom.show(only_save(club)).inputs == 1
    act(page, page.get_by_role("button", name="Undo").click)
    assert plotroom.show(only_save(club)).inputs == 0


def test_a_ruling_reaches_the_spectators(club, visit):
    seats = club.start("squadrons/duel")
    referee, spectator = (visit(club.site + seats[role]) for role in ("referee", "spectator"))
    referee.get_by_role("button", name="Ruling").click()
    referee.locator("#ruling [name=value]").fill("set Nobody.damage=3")
    referee.keyboard.press("Enter")
    expect(referee.locator("#ruling .problem")).to_contain_text("unknown unit")
    referee.locator("#ruling [name=value]").fill("set Tigress.damage=3")
    referee.keyboard.press("Enter")
    expect(spectator.get_by_role("img", name=re.compile("Tigress.*3 of 11"))).to_be_visible()


def test_a_referee_corrects_a_die_on_a_phone_and_is_told_what_that_undid(club, visit):
    page = visit(club.site + club.start("joust/even", dice=["typed", "typed"])["referee"], **PHONE)
    page.locator(".prompt h2").tap(trial=True)  # the map does not cover it
    for face in "92":
        act(page, page.locator(f"[data-face='{face}']").tap)
    act(page, page.locator(".prompt [data-doctrine]").tap)
    page.locator(".latest").tap()
    page.locator(".log summary", has_text="throws").first.tap()
    page.locator("[data-kind=throw]").first.tap()
    expect(page.locator("#ruled")).to_contain_text("1d10: 9")
    page.locator("#ruling").get_by_role("button", name="1", exact=True).tap()
    page.get_by_role("button", name="Rule", exact=True).tap()
    expect(page.locator("#consent")).to_contain_text("hold 1 later input")
    page.get_by_role("button", name="Cancel", exact=True).tap()
    assert plotroom.show(only_save(club), referee=True).inputs == 3
    expect(page.locator("#table")).to_have_attribute("aria-busy", "false")
    page.get_by_role("button", name="Rule", exact=True).tap()
    act(page, page.get_by_role("button", name="Rule anyway").tap)
    expect(page.locator(".prompt .notice")).to_contain_text("1 later input")


def test_a_tap_while_the_server_is_down_is_taken_when_it_returns(tmp_path, visit):
    with open_club(tmp_path) as club:
        page = visit(club.site + club.start("squadrons/even")["side-0"])
    page.locator("[data-doctrine]").click()
    expect(page.locator("#offline")).to_be_visible()
    with open_club(tmp_path, club.host.base_url.port):
        expect(page.locator(".prompt h2")).to_contain_text("Dreadnought 2")
    assert plotroom.show(only_save(club)).inputs == 1


class Player:
    """A seat at a blind game, which keeps all that it receives."""

    def __init__(self, visit, address):
        self.page, self.received, self.versions = visit("about:blank"), [], set()
        self.page.on("requestfinished", self.keep)
        self.page.goto(address)
        self.listen()

    def listen(self):
        """Wait until it has asked for news twice, so that one question was begun since now."""
        for _ in range(2):
            self.page.wait_for_event("requestfinished", lambda request: "/version" in request.url)

    def keep(self, request):
        response = request.response()
        is_json = "json" in response.headers["content-type"]
        body = response.json().get("html", response.text()) if is_json else response.text()
        if "/version" in request.url:
            self.versions.add(body)
        self.received.append(html.unescape(f"{response.headers} {body}"))

    def catch_up(self, club):
        version = club.state(self.page.url.removeprefix(club.site))["version"]
        expect(self.page.locator("#table")).to_have_attribute("data-version", version)


def check_secrets(club, players):
    with plotroom.resume(only_save(club), referee=True) as session:
        truth = session.show(since=0)
    for side, player in enumerate(players):
        player.catch_up(club)
        received, enemy = "\n".join(player.received), 1 - side
        public = {entry.text for entry in truth.log if entry.audience != enemy}
        secrets = {entry.text for entry in truth.log if entry.audience == enemy} - public
        assert secrets
        assert not [secret for secret in secrets if secret in received]
        assert players[enemy].page.url.rpartition("/")[2] not in received
        for piece in truth.board.forces[enemy].pieces:
            if piece.facts.get("is") == "blank" or "covered" in piece.facts.get("notes", ""):
                faces = re.findall(rf'aria-label="{piece.name}, (.)', player.page.content())
                assert set(faces) <= {"?"}


def test_two_seats_of_a_blind_game_never_receive_each_others_secrets(club, visit):
    seats = club.start("doubleblind/even")
    players = [Player(visit, club.site + seats[f"side-{side}"]) for side in (0, 1)]
    first, second = sorted(players, key=lambda player: kind_of_prompt(player.page) == "waiting")

    hex = first.page.locator(".map .spot").first
    hex.click()
    act(first.page, first.page.get_by_role("button", name="Confirm").click)
    second.listen()
    assert len(second.versions) == 1

    has_dragged = False
    while kind_of_prompt(first.page) != "over":
        page = next(each.page for each in players if kind_of_prompt(each.page) != "waiting")
        if not has_dragged and "go from" in page.locator(".prompt h2").inner_text():
            goal = page.locator(".map .spot:not([data-answer=hold])").last
            name, has_dragged = goal.get_attribute("data-answer"), True
            page.locator(".map .handle").drag_to(goal)
            act(page, page.keyboard.press, "Enter")
            expect(page.locator(".log")).to_contain_text(f"to {name}")
        span = "round" if has_dragged else "phase"
        page.locator(f"[data-answer='doctrine {span}']").press("Enter")
        act(page, page.get_by_role("button", name="Play on").click)
        check_secrets(club, players)
    for player in players:
        player.page.get_by_role("button", name="Replay").click()
        expect(player.page.locator("#when")).to_contain_text("After day")
        player.page.keyboard.press("Home")
        expect(player.page.locator("#when")).to_have_text("At the start")
        assert all(re.fullmatch('{"version":"[0-9a-f]{20}"}', each) for each in player.versions)
    check_secrets(club, players)


def test_a_sweep_is_charted_and_leads_to_a_sample_battle(club, visit):
    page = visit(club.server.link)
    page.goto(f"{club.site}/lab?name=squadrons/even")
    page.get_by_label("Sweep").check()
    page.get_by_label("Values", exact=True).fill("2..9")
    page.get_by_label("Seconds").fill("1")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#status")).to_have_text("Finished")
    expect(page.locator("#result figure svg:visible")).to_contain_text("Red.Cruiser.count")
    expect(page.locator("#result tr")).to_have_count(9)
    page.get_by_role("link", name="Red.Cruiser.count = 9").click()
    expect(page.locator(".story")).to_contain_text("Cruiser 9")
    page.locator("#stop").press("Home")
    expect(page.locator("#when")).to_have_text("At the start")
    expect(page.get_by_role("img", name="Cruiser 9")).to_be_visible()


def test_a_battle_is_set_up_without_a_file(club, visit):
    page = visit(club.server.link)
    page.goto(f"{club.site}/edit?name=highguard/even")
    count, verdict = page.locator("[name='side.0.unit.0.count']"), page.locator("#verdict")
    count.fill("many")
    expect(verdict).to_contain_text("expected a whole number")
    count.fill("3")
    expect(verdict).to_contain_text("3 \N{MULTIPLICATION SIGN} Cruiser")
    page.get_by_role("button", name="To library").first.click()
    page.get_by_label("Add from your library").last.select_option("Cruiser")
    expect(verdict.locator("li b", has_text="Cruiser")).to_have_count(2)
    page.get_by_role("button", name="Paste units").first.click()
    page.get_by_label("As they were posted").fill(f"Gazelle {EXAMPLE}")
    page.get_by_role("button", name="Read them").click()
    expect(page.locator("#consent .finding")).to_contain_text(f"Line 1: Gazelle {EXAMPLE}")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(verdict).to_contain_text("Gazelle")
    page.get_by_text("House rules").click()
    page.locator("[name='rules.squadrons']").select_option("no")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download TOML").click()
    page.get_by_role("button", name="Save and open").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    [saved] = club.folder.glob("*.toml")
    assert saved.read_text("utf-8") == download.value.path().read_text("utf-8")
    assert plotroom.load(saved).house_rules == {"squadrons": False}


def test_the_form_gives_back_every_bundled_scenario_unchanged(club, visit):
    page = visit(club.server.link)
    for listing in plotroom.list_scenarios():
        page.goto(f"{club.site}/edit?name={listing.name}")
        boxes = page.evaluate("Object.fromEntries(new FormData(document.forms.form))")
        reply = club.host.post(f"/edit/{listing.game}/toml", json={"boxes": boxes}).json()
        read_back = plotroom.load(tomllib.loads(reply["text"]))
        assert read_back.to_data() == plotroom.load(listing.name).to_data()


def test_markup_in_names_stays_text_on_every_page_of_a_phone(club, visit):
    text = duel(name=MARKUP, side=MARKUP[:-1] + '">', title=MARKUP)
    scenario = club.host.post("/upload", json=upload("duel.toml", text)).json()["go"]
    query = scenario.partition("?")[2]
    units = upload("a.csv", f"name,attack,defense\n{MARKUP},1,1")
    club.host.post("/library/squadrons/upload", json=units | {"is_agreed": True})
    seat = club.start(query.removeprefix("name="), ["human", "doctrine"])["side-0"]
    club.send(seat, "doctrine phase")
    page = visit(club.server.link, **PHONE)
    pages = ["/", scenario, f"/edit?{query}", "/library/squadrons", seat, f"{seat}/report"]
    pages += [f"/game?name={only_save(club).name}", f"/scenario?name={MARKUP}", f"/lab?{query}"]

    def check():
        expect(page.locator("body")).to_contain_text(MARKUP)
        assert not page.locator("img[src=x]").count()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], page.url

    for address in pages:
        page.goto(club.site + address)
        check()
    page.get_by_role("button", name="Run").tap()
    expect(page.locator("#status")).to_have_text("Finished")
    check()
    page.goto(f"{club.site}{seat}/sheets")
    expect(page.locator("h2").first).to_contain_text("<img")
    assert not page.locator("img").count()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_prints_on_a_page_of_its_own(visit, paper):
    page = visit("about:blank")
    page.set_content(sheet("doubleblind/raid"))
    pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
    assert pages == page.locator("section:not(.counters)").count()


def test_a_rule_is_picked_tested_and_posted_on_a_phone(club, visit):
    page = visit(club.server.link, width=390)
    page.goto(f"{club.site}/lab?name=squadrons/duel")
    page.get_by_label("Sweep").check()
    page.get_by_label("Vary").select_option("pairing")
    expect(page.get_by_label("Values", exact=True)).to_have_value("best,sorted,unlimited")
    page.get_by_label("Compare").check()
    page.get_by_role("combobox", name="Change").select_option("pairing")
    expect(page.locator(".picker:visible small")).to_contain_text("Which defense die meets")
    page.locator("#chosen").select_option("unlimited")
    page.get_by_label("Seconds").fill("1")
    page.get_by_role("button", name="Run").click()
    expect(page.locator("#result .findings")).to_contain_text("With pairing=unlimited")
    expect(page.locator("#job")).to_have_attribute("aria-busy", "false")
    assert page.locator("#result figure text:visible").first.bounding_box()["height"] > 11
    assert "--variant pairing=unlimited" in page.get_by_label("BBCode, to copy").input_value()
    page.reload()
    expect(page.get_by_label("Variants")).to_have_value("pairing=unlimited")
    page.get_by_role("combobox", name="Change").select_option("return_fire")
    page.get_by_role("button", name="Add it").click()
    expect(page.get_by_label("Variants")).to_have_value("pairing=unlimited\nreturn_fire=false")
