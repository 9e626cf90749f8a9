"""Writing a clause in the browser."""

import tomllib

from playwright.sync_api import expect
from web.club import MARKUP

import plotroom


def test_a_clause_is_written_checked_shown_at_work_and_saved(club, visit):
    page = visit(club.server.link)
    page.goto(f"{club.site}/edit?name=squadrons/duel")
    page.get_by_role("heading", name="New rules").click()
    page.locator("[name=declarations]").fill("parameters.cap = 1\nstats.fuel = 3")
    page.locator("[name=declarations]").blur()
    page.locator("[name='side.0.unit.0.fuel']").fill("8")
    page.get_by_role("button", name="Add a clause").click()
    page.locator("[name='rules.clause.0.name']").fill(MARKUP)
    page.locator("[name='rules.clause.0.on']").select_option("damage")
    value = page.locator("[name='rules.clause.0.value']")
    value.fill("min(cpa, ")
    page.get_by_role("button", name="value", exact=True).click()
    page.keyboard.type(")")
    expect(page.locator("#verdict")).to_contain_text("unknown name 'cpa'. Did you mean 'cap'?")
    value.fill("min(cap, value)")
    expect(page.locator(".sample .own").first).to_contain_text(f"{MARKUP}: ")
    page.get_by_role("button", name="Save and open").click()
    expect(page.get_by_text("on damage; value = min(cap, value).")).to_be_visible()
    (file,) = club.folder.glob("*.toml")
    assert tomllib.loads(file.read_text("utf-8"))["side"][0]["unit"][0]["fuel"] == 8


def test_the_form_keeps_a_whole_system(club, visit):
    page = visit(club.server.link)
    page.goto(f"{club.site}/edit?name=homebrew/even")
    page.get_by_role("button", name="Save and open").click()
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    (file,) = club.folder.glob("*.toml")
    assert plotroom.load(file).to_data() == plotroom.load("homebrew/even").to_data()


def test_a_slip_in_a_stats_name_loses_no_units_value(club, visit):
    page = visit(club.server.link)
    page.goto(f"{club.site}/edit?name=homebrew/even")
    box = page.locator("[name=declarations]")
    declared = box.input_value()
    box.fill(declared.replace("armor", "armour"))
    box.blur()
    expect(page.locator("[name='side.0.unit.0.armour']")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("'armor'")
    box.fill(declared)
    box.blur()
    expect(page.locator("[name='side.0.unit.0.armour']")).to_have_count(0)
    expect(page.locator("[name='side.0.unit.0.armor']")).to_have_value("1")
