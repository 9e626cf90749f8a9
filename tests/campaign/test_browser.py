"""Campaigns and battles at the table, in Chromium, with nothing typed."""

import pytest
import tomli_w
from campaign.fleets import ATTACK, WAIT, clash, rout, skirmish, units
from playwright.sync_api import expect
from web.club import MARKUP, open_club
from web.test_browser import act, kind_of_prompt

import plotroom


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def go(page, name):
    with page.expect_navigation():
        press(page, name)


def change(page, action, *arguments):
    revision = page.locator("[data-revision]").get_attribute("data-revision")
    action(*arguments)
    page.wait_for_selector(f"[aria-busy=false] [data-revision]:not([data-revision='{revision}'])")


def play_out(page):
    while kind_of_prompt(page) != "over":
        act(page, page.locator("[data-answer='doctrine round']").dispatch_event, "click")


def fight(page, number):
    page.get_by_label("Played by").last.select_option("doctrine")
    go(page, f"Start battle {number}")


def test_a_campaign_of_three_battles_across_a_restart(tmp_path, visit):
    scenario = skirmish()
    scenario["side"][1]["unit"][0] |= {"attack": 0, "defense": 1, "jump": 0}
    scenario["side"][0]["unit"][0] |= {"damage": 1, "attack": 30}
    (tmp_path / "skirmish.toml").write_text(tomli_w.dumps(scenario))

    def reinforce_red():
        expect(page.locator(".next")).to_contain_text("Nothing is left of Red")
        press(page.get_by_role("region", name="Red"), "Add forces")
        page.get_by_label("Class").select_option("rosters//Raider")
        change(page, press, page, "Add")

    with open_club(tmp_path) as club:
        port, page = club.host.base_url.port, visit(club.server.link)
        page.goto(f"{club.site}/scenario?name=skirmish.toml")
        page.get_by_label("Played by").last.select_option("doctrine")
        go(page, "Start the game")
        play_out(page)
        go(page, "Next battle")
        reinforce_red()
        change(page, page.get_by_label("Cruiser 3 fights").click)
        press(page, "Cruiser 1")
        change(page, press, page.locator("#sheet"), "Repair")
        fight(page, 2)
    with open_club(tmp_path, port):
        page.reload()
        play_out(page)
        go(page, "Next battle")
        reinforce_red()
        change(page, press, page, "Pick all")
        fight(page, 3)
        play_out(page)
        go(page, "Next battle")
        expect(page.locator(".battles li")).to_have_count(3)
    standing = plotroom.Campaign(tmp_path / "a-skirmish-1.campaign").show()
    assert [battle.losses["Red"] for battle in standing.battles] == [
        ["Raider 1", "Raider 2"],
        ["Raider 3"],
        ["Raider 4"],
    ]
    stories = {name: (u.condition, len(u.history)) for name, u in units(standing).items()}
    assert [stories[f"Cruiser {n}"] for n in (1, 2, 3)] == [
        ("", 5),
        ("damage 1", 4),
        ("damage 1", 3),
    ]


def test_a_war_with_a_battle_at_the_table_across_a_restart(tmp_path, visit):
    war = tmp_path / "war.plotroom"
    plotroom.start(clash(), war, seed=3, players={"Red": "doctrine"}).close()
    with open_club(tmp_path) as club:
        port, blue = club.host.base_url.port, club.seats(war.name)["side-0"]
        page = visit(club.site + blue)
        page.get_by_text("More", exact=True).click()
        page.get_by_text("Play its battles at the table").click()
        expect(page.locator("#toast")).to_contain_text("stops at its battles")
        club.send(blue, ATTACK).raise_for_status()
        go(page, "Send it to the table")
        expect(page.locator("h1")).to_contain_text("The battle of B")
    with open_club(tmp_path, port):
        page.reload()
        play_out(page)
        verdict = page.locator(".prompt h2").inner_text()
        go(page, "Back to the war")
        assert (page.url.endswith(blue), kind_of_prompt(page)) in {(True, "choice"), (True, "over")}
    with plotroom.resume(war, referee=True) as session:
        fought = next(entry for entry in session.show(since=1).log if entry.name == "fought")
    holder = "Blue" if "Blue" in verdict else "Red"
    assert f"{holder} holds the field at the table" in fought.text


def onward(client, seat, verb):
    return client.post(f"{seat}/onward/{verb}", json={})


def test_players_learn_of_a_battle_only_when_the_referee_sends_it(club):
    with plotroom.start(clash(table_battles=1), club.folder / "w.plotroom", referee=True) as war:
        war.answer(ATTACK, WAIT)
    seats = club.seats("w.plotroom")
    for role in ("side-0", "side-1", "spectator"):
        assert "The battle of" not in club.state(seats[role])["html"]
        assert all(onward(club.guest, seats[role], v).is_error for v in ("battle", "keep", "stop"))
    onward(club.guest, seats["referee"], "battle").raise_for_status()
    [battle] = club.folder.glob("w-week-*")
    assert "Go to the battle" in club.state(seats["side-0"])["html"]
    assert "The battle of" not in club.state(seats["spectator"])["html"]
    blue = onward(club.guest, seats["side-0"], "battle").json()["go"]
    assert blue == club.seats(battle.name)["side-1"]  # it attacks
    assert onward(club.guest, blue, "war").json()["go"] == seats["side-0"]


def test_a_players_link_leads_on_to_his_own_seat_until_links_are_replaced(club, reach):
    first = club.seats(rout(reach).battles[0].save)
    assert "has not begun" in onward(club.guest, first["side-1"], "next").json()["notice"]
    reach.add("Red", "Raider")
    second = reach.fight().name
    assert onward(club.guest, first["side-1"], "next").json()["go"] == club.seats(second)["side-1"]
    club.host.post("/game/renew", params={"name": second}).raise_for_status()
    assert "replaced" in onward(club.guest, first["side-1"], "next").json()["error"]


@pytest.mark.parametrize("page", ["/campaign", "/campaign/unit", "/campaign/offers", "/lab"])
def test_its_pages_are_the_hosts_and_names_stay_text(club, reach, page):
    reach.set({"title": MARKUP})
    reach.rename("#2", MARKUP)
    reach.add(MARKUP, {"name": MARKUP, "attack": 1, "defense": 1}, new_side=True)
    reach.pick(out=["Red"])
    asked = {"name": reach.path.name, "number": 2, "side": MARKUP}
    assert club.guest.get(page, params=asked).status_code == 403
    shown = club.host.get(page, params=asked).raise_for_status().text
    assert "&lt;img" in shown
    assert "<img src=x" not in shown


def test_each_of_the_pages_forms_makes_its_change(club, reach, write):
    write("name,attack,defense\nMonitor,5,9\n", "squadrons-units.csv")
    forms = {
        "Set the damage of Cruiser 1 of Blue to 2.": {"who": "#2", "key": "damage", "value": "2"},
        "Gave 1 round of repair to Cruiser 1 of Blue.": {"who": "Blue", "periods": "1"},
        "Renamed Cruiser 1 of Blue to Ajax.": {"who": "#2", "value": "Ajax"},
        "Struck off Ajax of Blue.": {"who": "#2"},
        "Brought back Ajax of Blue.": {"who": "#2"},
        "Undone: Brought back Ajax of Blue.": {},
        "Added Keep to Red.": {"who": "Red", "offer": "library//Monitor", "value": "Keep"},
        "Added 9 units to Green.": {"who": "Green", "offer": "squadrons/even//", "is_new": "true"},
        "Set Blue.haven to 2.": {"key": "Blue.haven", "value": "2"},
    }
    verbs = ["set", "repair", "rename", "strike", "revive", "undo", "add", "add", "set"]
    for revision, (verb, (notice, form)) in enumerate(zip(verbs, forms.items(), strict=True), 1):
        asked = {"name": reach.path.name, "expect": revision}
        reply = club.host.post("/campaign/change", params=asked, json=form | {"verb": verb})
        assert reply.json().get("notice") == notice, reply.text


def test_a_war_can_be_started_so_that_it_stops_at_its_battles(club, write):
    write(tomli_w.dumps(clash()), "war.toml")
    seating = {"players": ["human", "human"], "dice": [], "stops": ["true"]}
    club.host.post("/start", params={"name": "war.toml"}, json=seating).raise_for_status()
    [war] = club.folder.glob("*.plotroom")
    assert plotroom.answer(war, ATTACK, WAIT, referee=True).prompt.side == "referee"
